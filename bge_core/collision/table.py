"""The table of a game's colliders, and the delivery of their hits."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core import platform
from bge_core.arrays import floats, grow, ints, write_floats, write_ints
from bge_core.collision import pairing
from bge_core.collision.contacts import TOUCHING, find_hit, find_joined_sides
from bge_core.collision.pairing import (
    COLLIDER_SIZE,
    DETECTS,
    HAS_OWN_TEST,
    IS_EDITED,
    IS_LIVE,
    SHAPE_SIZE,
    WANTS_TOUCHES,
)
from bge_core.collision.touches import Touches
from bge_core.tables.bodies import INACTIVE
from bge_core.tables.grid import Grid
from bge_core.tables.pools import Chains, RowPool, room_for

if TYPE_CHECKING:
    from bge_core.collision.colliders import Collider
    from bge_core.collision.motion import Motion
    from bge_core.game.entity import GameEntity
    from bge_core.tables.bodies import Bodies

_RANKS_AN_ENTITY = 1048576.0
_SIGN_BIT = 0x80000000
# Looking for seams is quadratic in one collider's hits, and a heap of hundreds has none.
_MOST_HITS_WITH_SEAMS = 64
# Enough for entering, and then for each side of a nook of tiles.
_MOST_TURNS = 5


class Collisions:
    """Knows which colliders overlap. A tick costs what moved, plus the hits it delivers."""

    def __init__(self, bodies: Bodies) -> None:
        self.bodies = bodies
        self._by_row: list[Collider | None] = []
        self._entities: list[GameEntity | None] = []
        self._version = 0
        """Goes up when a collider is added, edited or removed."""
        self.motion: Motion | None = None
        self.has_one_ways = False
        self._touches: Touches | None = None
        self._last_serial = 0
        self._stale = ints(0)
        self._stale_count = 0
        self._colliders = ints(0)
        self._shapes = floats(0)
        self._changed = ints(0)
        self._changed_count = 0
        self.grid = Grid(1)
        self._rows = RowPool()
        self._chains = Chains()
        self._detectors = Chains()
        """One chain, numbered 0, of the rows that detect anything."""
        self._watchers = ints(pairing.MOST_WATCHERS + 1)
        self._pairs = ints(0)
        self._pair_count = 0
        self._keys = floats(0)
        self._order = ints(0)
        self._scratch = ints(0)
        self._starts = ints(0)
        self._delivery = platform.hit_delivery()

    def add(self, collider: Collider) -> None:
        """Start testing a collider whose entity is in the game."""
        row = self._rows.take()
        if row >= len(self._by_row):
            capacity = room_for(row)
            self._by_row += [None] * (capacity - len(self._by_row))
            self._entities += [None] * (capacity - len(self._entities))
            grow(self._colliders, capacity * COLLIDER_SIZE)
            grow(self._shapes, capacity * SHAPE_SIZE)
            grow(self._changed, capacity)
            grow(self._stale, capacity)
            self.grid.reserve(capacity)
        self._by_row[row] = collider
        self._entities[row] = collider._record.entity
        self._chains.link(collider._record.row, row)
        collider._table = self
        collider._row = row
        self._last_serial += 1
        collider._serial = self._last_serial
        collider._age = collider._record.seniority * _RANKS_AN_ENTITY + collider._rank
        self.write(collider)

    def remove(self, collider: Collider) -> None:
        """Stop testing a collider, at once."""
        row = collider._row
        self._chains.unlink(collider._record.row, row)
        self._colliders[row * COLLIDER_SIZE + IS_LIVE] = 0
        self._set_detects(row, 0)
        self._mark(row)
        self._by_row[row] = None
        self._entities[row] = None
        self._rows.retire(row)
        collider._table = None
        collider._row = -1

    def write(self, collider: Collider) -> None:
        """Copy a collider's settings, and its entity's, into the table."""
        record = collider._record
        row = collider._row
        is_active = record.activity != INACTIVE
        is_live = collider._enabled and record.is_enabled
        is_detector = is_live and is_active and record.wants_hits
        detects = _signed(collider._collidable_flags) if is_detector else 0
        self._set_detects(row, detects)
        columns = [
            record.row,
            1 if is_live else 0,
            _signed(collider._member_flags) if is_active else 0,
            detects,
            (0 if collider._find_hit is None else HAS_OWN_TEST)
            + (WANTS_TOUCHES if record.wants_touches else 0),
        ]
        write_ints(self._colliders, row * COLLIDER_SIZE, columns)
        shape = [
            collider._left,
            collider._bottom,
            collider._back if collider._is_deep else -math.inf,
            collider._right,
            collider._top,
            collider._front if collider._is_deep else math.inf,
            collider._width / 2 if collider._is_round else 0.0,
            collider._age,
        ]
        write_floats(self._shapes, row * SHAPE_SIZE, shape)
        self._mark(row)
        if collider._one_way:
            self.has_one_ways = True
        enlist = collider._enlist
        if enlist is not None:
            enlist(self, collider)

    def own_touches(self) -> Touches:
        """Return the pairs in contact, which are kept from when first wanted."""
        touches = self._touches
        if touches is None:
            touches = Touches()
            self._touches = touches
        return touches

    def move(self, dt: float, least_activity: int) -> None:
        """Run the velocity step, but not for entities that slide or are swept."""
        if self.motion is None:
            self.bodies.move(dt, least_activity)
        else:
            self.motion.step(dt, least_activity)

    def run(self, least_activity: int) -> None:
        """Find the overlaps, and tell the entities that are at least this active."""
        if self.motion is not None:
            self.motion.finish(least_activity)
        if self._by_row:
            self.refresh_index()
            self._refresh_pairs()
        if self._delivery is not None:
            self._delivery.deliver(self, least_activity)
        elif self._pair_count > 0:
            self.deliver_pairs(0, self._pair_count, least_activity)
        if self._touches is not None:
            self._touches.end_tick(least_activity)

    def deliver_pairs(self, start: int, end: int, least_activity: int) -> None:
        """Find and deliver the hits of the pairs from `start` up to `end`, oldest first."""
        pairs = self._pairs
        order = self._order
        by_row = self._by_row
        while start < end:
            row = pairs[2 * order[start]]
            others = []
            while start < end and pairs[2 * order[start]] == row:
                other = by_row[pairs[2 * order[start] + 1]]
                if other is not None:
                    others.append(other)
                start += 1
            mine = by_row[row]
            if mine is not None:
                self._deliver(mine, others, least_activity)

    def refresh_index(self) -> None:
        """Bring the grid up to date with every move and edit."""
        bodies = self.bodies
        grid = self.grid
        if bodies.hierarchy is not None:
            bodies.hierarchy.settle()
        self._changed_count = pairing.refresh_colliders(
            bodies.values,
            bodies.awake,
            bodies.awake_count,
            self._chains.first,
            self._chains.next,
            self._colliders,
            self._shapes,
            self._stale,
            self._stale_count,
            self._changed,
            self._changed_count,
            grid.items,
            grid.heads,
            grid.bounds,
        )
        self._stale_count = 0

    def _set_detects(self, row: int, flags: int) -> None:
        at = row * COLLIDER_SIZE + DETECTS
        if self._colliders[at] == 0:
            if flags != 0:
                self._detectors.link(0, row)
        elif flags == 0:
            self._detectors.unlink(0, row)
        self._colliders[at] = flags

    def _mark(self, row: int) -> None:
        self._version += 1
        at = row * COLLIDER_SIZE + IS_EDITED
        if self._colliders[at] == 0:
            self._colliders[at] = 1
            self._stale[self._stale_count] = row
            self._stale_count += 1

    def _refresh_pairs(self) -> None:
        changed_count = self._changed_count
        if changed_count > 0:
            kept = pairing.keep_still_pairs(self._colliders, self._pairs, self._pair_count)
            count = self._find_pairs(changed_count, kept)
            if count > len(self._order):
                grow(self._pairs, 4 * count)
                grow(self._keys, 4 * count)
                grow(self._order, 2 * count)
                grow(self._scratch, 2 * count)
                grow(self._starts, 2 * count)
                self._find_pairs(changed_count, kept)
            pairing.order_pairs(
                self._colliders,
                self._shapes,
                self._changed,
                changed_count,
                self._pairs,
                count,
                self._keys,
                self._order,
                self._scratch,
                self._starts,
            )
            self._pair_count = count
            self._changed_count = 0
            self._rows.recycle()

    def _find_pairs(self, changed_count: int, kept: int) -> int:
        grid = self.grid
        return pairing.find_pairs(
            self._colliders,
            self._shapes,
            self._changed,
            changed_count,
            self._detectors.first,
            self._detectors.next,
            self._watchers,
            grid.items,
            grid.heads,
            grid.bounds,
            grid.found,
            self._pairs,
            kept,
        )

    def _deliver(self, mine: Collider, others: list[Collider], least_activity: int) -> None:
        """Tell one collider's entity of each hit. Any callback may have changed anything."""
        record = mine._record
        may_have_seams = 1 < len(others) <= _MOST_HITS_WITH_SEAMS
        # One that is removed and attached again is a newcomer, and waits for the next tick.
        newest = self._last_serial
        for other in others:
            turns = _MOST_TURNS
            while (
                turns > 0
                and record.activity >= least_activity
                and other._record.activity != INACTIVE
                and mine._enabled
                and other._enabled
                and mine._row >= 0
                and other._row >= 0
                and mine._serial <= newest
                and other._serial <= newest
                and mine._collidable_flags & other._member_flags != 0
            ):
                find_other_hit = other._find_hit or mine._find_hit
                if find_other_hit is not None:
                    hit = find_other_hit(mine, other, others if may_have_seams else [])
                elif may_have_seams and not other._is_round:
                    hit = find_hit(mine, other, find_joined_sides(other, others))
                else:
                    hit = find_hit(mine, other, 0)
                if hit is None:
                    turns = 0
                elif record.wants_touches and self.own_touches().enter(hit):
                    turns -= 1
                elif other._tiles is None:
                    turns = 0
                    record.entity.on_collision(hit)
                else:
                    # Once out of the floor, it may still be in a wall.
                    before = record.position.copy()
                    record.entity.on_collision(hit)
                    has_left = (record.position - before).dot(hit.normal) >= hit.depth - TOUCHING
                    turns = turns - 1 if has_left else 0


def _signed(flags: int) -> int:
    return flags - 2 * _SIGN_BIT if flags >= _SIGN_BIT else flags
