"""Fast movers, which stop at the first thing on their path."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.collision.colliders import ALL_FLAGS
from bge_core.collision.contacts import TOUCHING, Hit
from bge_core.collision.motion import accelerated, motion_of
from bge_core.collision.mover import Mover
from bge_core.collision.probe import MISSED, SKIN
from bge_core.math.vec3 import Vec3
from bge_core.tables.bodies import INACTIVE, POSITION, VELOCITY

if TYPE_CHECKING:
    from bge_core.collision.colliders import Collider
    from bge_core.collision.pieces import Piece
    from bge_core.collision.table import Collisions
    from bge_core.game.record import EntityRecord


class _Sweeper(Mover):
    """Stops at solids each time, and once at anything else that makes a hit."""

    def __init__(self, table: Collisions, collider: Collider, move: Vec3) -> None:
        Mover.__init__(self, table, collider)
        self.flags = ALL_FLAGS
        self.look_around(move.x, move.y, 0.0)
        touched = [
            piece
            for piece in self.pieces
            if not self._is_wall(piece.collider) and self.gap(piece, 0.0, 0.0, 0.0) <= SKIN
        ]
        collider._passing = [
            other
            for other in collider._passing or []
            if any(piece.collider is other for piece in touched)
        ]
        self.first = self.first_in_way(move.x, move.y, move.z)
        # Something may have moved onto it, and must not be left behind unseen.
        for piece in touched:
            if (
                not piece.shape.one_way
                and self.heeds(piece)
                and self.gap(piece, 0.0, 0.0, 0.0) < -SKIN
            ):
                self.first = piece
                self.part = 0.0

    def is_stopped_by(self, other: Collider) -> bool:
        mine = self.collider
        return self._is_wall(other) or _is_told(mine, other) or _is_told(other, mine)

    def heeds(self, piece: Piece) -> bool:
        return not any(other is piece.collider for other in self.collider._passing or [])

    def arrive(self, first: Piece, move: Vec3) -> list[Hit]:
        """Go up to the first piece, and return the hits there. Overlaps make their own."""
        self.advance(first, self.part, move.x, move.y, move.z)
        hits = []
        for piece in [first] + [piece for piece in self.pieces if piece is not first]:
            is_wall = self._is_wall(piece.collider)
            if self.heeds(piece) and (piece is first or not is_wall):
                gap = self.gap(piece, 0.0, 0.0, 0.0)
                is_met = gap <= SKIN and self.cast(piece, move.x, move.y, move.z, SKIN) < MISSED
                if is_met and gap >= -TOUCHING:
                    hits.append(self.hit_on(piece))
                if not is_wall and (is_met or piece is first or gap < -SKIN):
                    self.collider._passing = [*(self.collider._passing or []), piece.collider]
        return hits

    def _is_wall(self, other: Collider) -> bool:
        return other.solid and self.collider._collidable_flags & other._member_flags != 0


class Sweeps:
    """A game's swept colliders."""

    def __init__(self, table: Collisions) -> None:
        self._table = table
        self._colliders: dict[int, Collider] = {}

    def add(self, collider: Collider) -> None:
        """Sweep a collider for as long as it is in the game and swept."""
        self._colliders[collider._serial] = collider

    def movers(self, least_activity: int) -> list[EntityRecord]:
        """Return the entities to sweep in this tick."""
        records: dict[int, EntityRecord] = {}
        for serial, collider in list(self._colliders.items()):
            record = collider._record
            if collider._table is not self._table or collider._serial != serial:
                del self._colliders[serial]
            elif (
                collider._enlist is not None
                and collider._enabled
                and record.activity >= least_activity
                and (record.slider is None or not record.slider.has_moved)
            ):
                records[record.id] = record
        return list(records.values())

    def run(self, records: list[EntityRecord], dt: float, least_activity: int) -> None:
        """Move each entity as far as it gets, and deliver its hits."""
        # Leaders go first, so that one does not run into where another was.
        for record in sorted(records, key=_lag):
            if record.activity >= least_activity and record.table is self._table.bodies:
                velocity = accelerated(record, dt)
                record.assign(VELOCITY, velocity)
                if velocity.length_squared() > 0.0:
                    self._sweep(record, velocity * dt, least_activity)

    def _sweep(self, record: EntityRecord, move: Vec3, least_activity: int) -> None:
        earliest = None
        for collider in record.colliders.values():
            if collider._enlist is not None and collider._enabled and collider._tiles is None:
                sweeper = _Sweeper(self._table, collider, move)
                if earliest is None or sweeper.part < earliest.part:
                    earliest = sweeper
        if earliest is None or earliest.first is None:
            record.assign(POSITION, record.position + move)
        else:
            hits = earliest.arrive(earliest.first, move)
            record.assign(POSITION, Vec3(earliest.x, earliest.y, earliest.z))
            for hit in hits:
                # After a bounce off one of two bricks, it no longer runs into the other.
                if hit is hits[0] or record.vector(VELOCITY).dot(hit.normal) < 0.0:
                    self._tell_both(hit, least_activity)

    def _tell_both(self, hit: Hit, least_activity: int) -> None:
        back = Hit(hit.other_collider, hit.collider, -hit.normal, 0.0)
        back.tile = hit.tile
        for each in [hit, back] if hit.collider._age < back.collider._age else [back, hit]:
            record = each.collider._record
            if record.wants_touches and _can_hit(each, least_activity):
                self._table.own_touches().enter(each)
            if _can_hit(each, least_activity):
                record.entity.on_collision(each)


def enlist(table: Collisions, collider: Collider) -> None:
    """Have a game sweep a collider."""
    motion = motion_of(table)
    sweeps = motion.sweeps
    if sweeps is None:
        sweeps = Sweeps(table)
        motion.sweeps = sweeps
    sweeps.add(collider)


def _lag(record: EntityRecord) -> float:
    return -record.position.dot(record.vector(VELOCITY).normalized())


def _is_told(mine: Collider, other: Collider) -> bool:
    return (
        mine._record.wants_hits
        and mine._collidable_flags & other._member_flags != 0
        and mine._record.activity != INACTIVE
        and other._record.activity != INACTIVE
    )


def _can_hit(hit: Hit, least_activity: int) -> bool:
    mine = hit.collider
    other = hit.other_collider
    return (
        _is_told(mine, other)
        and mine._record.activity >= least_activity
        and mine._enabled
        and other._enabled
        and mine._row >= 0
        and other._row >= 0
    )
