"""Delivers hits that a kernel has worked out beforehand.

A hit is due to be computed just before its delivery. The kernel's answer is that same answer for
as long as no collider has been edited and neither entity has moved. Otherwise the table finds it.

Hits are planned a batch at a time. So an edit spoils only the rest of its batch, and in a crowd
too large for the processor's cache, what a batch needs is fetched together and is still there.
"""

from __future__ import annotations

import math
from array import array
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from bge_core.arrays import FloatArray, IntArray, floats, grow, ints
from bge_core.collision.contacts import TOUCHING, Hit
from bge_core.collision.pairing import (
    BOX,
    COLLIDER_SIZE,
    DETECTS,
    HAS_OWN_TEST,
    IS_LIVE,
    MEMBER_OF,
    OWNER,
    QUIRKS,
    RADIUS,
    SHAPE_SIZE,
)
from bge_core.host.kernels import kernel
from bge_core.math.vec3 import Vec3
from bge_core.raster.machine import LongArray, pixels_at, prefetch
from bge_core.tables.bodies import ACTIVITY, BODY_SIZE, STATE_SIZE

if TYPE_CHECKING:
    from bge_core.collision.table import Collisions

# A batch ends with the collider whose pairs take it to this many.
_BATCH = 256
# Fewer colliders than this stay in the cache anyway.
_CROWD = 5000
# A pair's answer: x and y from the other's entity to this one's, the normal, and the depth.
_ANSWER_SIZE = 5


class HitDelivery:
    """One game's plan for a batch of pairs."""

    def __init__(self) -> None:
        self._rows = ints(0)
        """For each pair, its two colliders' rows."""
        self._places = ints(0)
        """Where its two bodies start."""
        self._spans = ints(0)
        """How many pairs, from this one on, the table is to take together if it is asked."""
        self._answers = floats(0)
        self._addresses = (array("q"), array("q"))
        """By row, where colliders and entities were in memory. Only a hint, never read through."""
        self._addressed_version = -1

    def deliver(self, table: Collisions, least_activity: int) -> None:
        """Do what `table.deliver_pairs` would do for all of its pairs."""
        room = _BATCH + len(table._by_row)
        if table._pair_count > 0 and room > len(self._spans):
            grow(self._rows, 2 * room)
            grow(self._places, 2 * room)
            grow(self._spans, room)
            grow(self._answers, room * _ANSWER_SIZE)
        is_crowded = _CROWD <= len(table._by_row) <= table._pair_count
        if is_crowded and self._addressed_version != table._version:
            self._addressed_version = table._version
            self._addresses = (
                array("q", map(id, table._by_row)),
                array("q", map(id, table._entities)),
            )
        start = 0
        while start < table._pair_count:
            start += self._deliver_batch(table, start, least_activity)

    def _deliver_batch(self, table: Collisions, start: int, least_activity: int) -> int:
        """Deliver the hits of some pairs from `start`, and return the number of pairs."""
        values = table.bodies.values
        count = plan_hits(
            values,
            table.bodies.state,
            least_activity,
            table._colliders,
            table._shapes,
            table._pairs,
            table._order,
            start,
            table._pair_count,
            self._rows,
            self._places,
            self._spans,
            self._answers,
            *self._addresses,
        )
        version = table._version
        spans = self._spans[:count]
        gather = itemgetter(*self._rows[: 2 * count])
        plan: Any = zip(
            range(count),
            *[iter(self._places[: 2 * count])] * 2,
            *[iter(gather(table._by_row))] * 2,
            *[iter(gather(table._entities))] * 2,
            *[iter(self._answers[: count * _ANSWER_SIZE])] * _ANSWER_SIZE,
            strict=True,
        )
        blank = object.__new__
        for i, at, other_at, mine, other, entity, met, x, y, normal_x, normal_y, depth in plan:
            if (
                depth > TOUCHING
                and table._version == version
                and values[at] - values[other_at] == x
                and values[at + 1] - values[other_at + 1] == y
            ):
                # The two constructors would take as long as all the rest.
                hit = blank(Hit)
                hit.collider = mine
                hit.other_collider = other
                hit.entity = met
                hit.normal = normal = blank(Vec3)
                normal.x = normal_x
                normal.y = normal_y
                normal.z = 0.0
                hit.depth = depth
                hit.tile = None
                entity.on_collision(hit)
            elif spans[i] > 0:
                table.deliver_pairs(start + i, start + i + spans[i], least_activity)
        return count


@kernel
def _solve(shapes: FloatArray, mine: int, other: int, answers: FloatArray, at: int) -> None:
    """`find_hit` without joined sides, to the last bit."""
    x = answers[at]
    y = answers[at + 1]
    to_left = x + shapes[mine + BOX + 3] - shapes[other + BOX]
    to_right = shapes[other + BOX + 3] - x - shapes[mine + BOX]
    to_bottom = y + shapes[mine + BOX + 4] - shapes[other + BOX + 1]
    to_top = shapes[other + BOX + 4] - y - shapes[mine + BOX + 1]
    radius = shapes[mine + RADIUS] + shapes[other + RADIUS]
    gap_x = radius - to_right if to_right < radius else min(to_left - radius, 0.0)
    gap_y = radius - to_top if to_top < radius else min(to_bottom - radius, 0.0)
    depth = min(to_top, to_bottom, to_right, to_left)
    normal_x = 0.0
    normal_y = 0.0
    if not (depth > TOUCHING and to_left + to_right + to_bottom + to_top < math.inf):
        depth = 0.0
    elif gap_x != 0.0 and gap_y != 0.0:
        distance = math.sqrt(gap_x * gap_x + gap_y * gap_y)
        depth = radius - distance if distance > 0.0 else 0.0
        if depth > 0.0:
            normal_x = gap_x / distance
            normal_y = gap_y / distance
    elif depth in (to_top, to_bottom):
        normal_y = 1.0 if depth == to_top else -1.0
    else:
        normal_x = 1.0 if depth == to_right else -1.0
    answers[at + 2] = normal_x
    answers[at + 3] = normal_y
    answers[at + 4] = depth


@kernel
def plan_hits(
    bodies: FloatArray,
    state: IntArray,
    least_activity: int,
    colliders: IntArray,
    shapes: FloatArray,
    pairs: IntArray,
    order: IntArray,
    start: int,
    pair_count: int,
    rows: IntArray,
    places: IntArray,
    spans: IntArray,
    answers: FloatArray,
    collider_addresses: LongArray,
    entity_addresses: LongArray,
) -> int:
    """Plan the batch of pairs from `start`, and return its length.

    A depth of 0 leaves a pair to the table. A collider that meets a rectangle and anything else
    may meet a seam, so the table takes its pairs together.
    """
    end = min(start + _BATCH, pair_count)
    while end < pair_count and pairs[2 * order[end]] == pairs[2 * order[end - 1]]:
        end += 1
    count = end - start
    for i in range(count):
        pair = 2 * order[start + i]
        other = pairs[pair + 1]
        rows[2 * i] = pairs[pair]
        rows[2 * i + 1] = other
        prefetch(colliders, other * COLLIDER_SIZE)
        prefetch(shapes, other * SHAPE_SIZE + BOX)
        prefetch(shapes, other * SHAPE_SIZE + RADIUS)
    for i in range(2 * count):
        place = colliders[rows[i] * COLLIDER_SIZE + OWNER] * BODY_SIZE
        places[i] = place
        prefetch(bodies, place)
        if rows[i] < len(entity_addresses):
            prefetch(pixels_at(collider_addresses[rows[i]], 1), 0)
            prefetch(pixels_at(entity_addresses[rows[i]], 1), 0)
    for i in range(count):
        at = i * _ANSWER_SIZE
        answers[at] = bodies[places[2 * i]] - bodies[places[2 * i + 1]]
        answers[at + 1] = bodies[places[2 * i] + 1] - bodies[places[2 * i + 1] + 1]
        answers[at + 4] = 0.0
        spans[i] = 0
    first = 0
    while first < count:
        row = rows[2 * first]
        mine = row * COLLIDER_SIZE
        end = first
        is_all_round = True
        while end < count and rows[2 * end] == row:
            is_all_round &= shapes[rows[2 * end + 1] * SHAPE_SIZE + RADIUS] != 0.0
            end += 1
        if (
            (is_all_round or end == first + 1)
            and colliders[mine + QUIRKS] == 0
            and state[colliders[mine + OWNER] * STATE_SIZE + ACTIVITY] >= least_activity
        ):
            for i in range(first, end):
                spans[i] = 1
                other = rows[2 * i + 1]
                there = other * COLLIDER_SIZE
                if (
                    colliders[there + IS_LIVE] != 0
                    and colliders[there + QUIRKS] & HAS_OWN_TEST == 0
                    and colliders[mine + DETECTS] & colliders[there + MEMBER_OF] != 0
                ):
                    _solve(shapes, row * SHAPE_SIZE, other * SHAPE_SIZE, answers, i * _ANSWER_SIZE)
        else:
            spans[first] = end - first
        first = end
    return count
