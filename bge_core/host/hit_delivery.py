"""Delivers hits that a kernel has worked out beforehand.

A hit is due to be computed just before its delivery. The kernel's answer is that same answer for
as long as no collider has been edited and neither entity has moved. Otherwise the table finds it.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core.arrays import FloatArray, IntArray, floats, grow, ints
from bge_core.collision.contacts import TOUCHING, Hit
from bge_core.collision.pairing import BOX, COLLIDER_SIZE, OWNER, RADIUS, SHAPE_SIZE
from bge_core.host.kernels import kernel
from bge_core.math.vec3 import Vec3
from bge_core.tables.bodies import BODY_SIZE

if TYPE_CHECKING:
    from bge_core.collision.table import Collisions

# A step's integers: its first pair in the order, one past its last, the two colliders' rows, and
# where their bodies start.
_STEP_SIZE = 6
# Its floats: x and y from the other's entity to this one's, the normal's x and y, and the depth.
_ANSWER_SIZE = 5


class HitDelivery:
    """One game's plan for a tick's hits."""

    def __init__(self) -> None:
        self._steps = ints(0)
        self._answers = floats(0)

    def deliver(self, table: Collisions, least_activity: int) -> None:
        """Do what `table.deliver_pairs` would do for all of its pairs."""
        pair_count = table._pair_count
        if pair_count == 0:
            return
        grow(self._steps, pair_count * _STEP_SIZE)
        grow(self._answers, pair_count * _ANSWER_SIZE)
        values = table.bodies.values
        count = plan_hits(
            values,
            table._colliders,
            table._shapes,
            table._pairs,
            table._order,
            pair_count,
            self._steps,
            self._answers,
        )
        steps = [iter(self._steps[: count * _STEP_SIZE])] * _STEP_SIZE
        answers = [iter(self._answers[: count * _ANSWER_SIZE])] * _ANSWER_SIZE
        by_row: list[Any] = table._by_row
        blank = object.__new__
        plan: Any = zip(*steps, *answers, strict=True)
        for start, end, row, other_row, at, other_at, x, y, normal_x, normal_y, depth in plan:
            mine = by_row[row]
            other = by_row[other_row]
            if (
                depth > TOUCHING
                and not (table._stale_count or table._changed_count)
                and values[at] - values[other_at] == x
                and values[at + 1] - values[other_at + 1] == y
                and mine._find_hit is None
                and other._find_hit is None
                and (record := mine._record).activity >= least_activity
                and not record.wants_touches
            ):
                # The two constructors would take as long as all the rest.
                hit = blank(Hit)
                hit.collider = mine
                hit.other_collider = other
                hit.entity = other._record.entity
                hit.normal = normal = blank(Vec3)
                normal.x = normal_x
                normal.y = normal_y
                normal.z = 0.0
                hit.depth = depth
                hit.tile = None
                record.entity.on_collision(hit)
            else:
                table.deliver_pairs(start, end, least_activity)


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
    colliders: IntArray,
    shapes: FloatArray,
    pairs: IntArray,
    order: IntArray,
    pair_count: int,
    steps: IntArray,
    answers: FloatArray,
) -> int:
    """Write a step for each pair, and return how many. A depth of 0 leaves a step to the table.

    A collider that meets a rectangle and anything else may meet a seam, so its pairs are one step.
    """
    count = 0
    start = 0
    last_of_row = -1
    while start < pair_count:
        row = pairs[2 * order[start]]
        end = start + 1
        if start > last_of_row:
            last_of_row = start - 1
            is_all_round = True
            while last_of_row + 1 < pair_count and pairs[2 * order[last_of_row + 1]] == row:
                last_of_row += 1
                if shapes[pairs[2 * order[last_of_row] + 1] * SHAPE_SIZE + RADIUS] == 0.0:
                    is_all_round = False
            if not is_all_round:
                end = last_of_row + 1
        other = pairs[2 * order[start] + 1]
        body = colliders[row * COLLIDER_SIZE + OWNER] * BODY_SIZE
        other_body = colliders[other * COLLIDER_SIZE + OWNER] * BODY_SIZE
        step = count * _STEP_SIZE
        steps[step] = start
        steps[step + 1] = end
        steps[step + 2] = row
        steps[step + 3] = other
        steps[step + 4] = body
        steps[step + 5] = other_body
        at = count * _ANSWER_SIZE
        answers[at] = bodies[body] - bodies[other_body]
        answers[at + 1] = bodies[body + 1] - bodies[other_body + 1]
        answers[at + 4] = 0.0
        if end == start + 1:
            _solve(shapes, row * SHAPE_SIZE, other * SHAPE_SIZE, answers, at)
        count += 1
        start = end
    return count
