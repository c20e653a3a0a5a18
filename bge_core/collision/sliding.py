"""Moving a character up to solids and along them."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core.collision.motion import accelerated, motion_of
from bge_core.collision.mover import Mover
from bge_core.collision.overlaps import find_landing, find_way_out
from bge_core.collision.probe import SKIN
from bge_core.math.vec3 import Vec3
from bge_core.tables.bodies import POSITION, VELOCITY

if TYPE_CHECKING:
    from bge_core.collision.colliders import Collider
    from bge_core.collision.contacts import Hit
    from bge_core.collision.pieces import Piece
    from bge_core.collision.table import Collisions
    from bge_core.game.record import EntityRecord
    from bge_core.motion.family import Node

_MOST_LEGS = 8
_MOST_PUSHES = 4
_NEGLIGIBLE = 1e-9


class _Mark:
    """Where a collider was."""

    def __init__(self, collider: Collider) -> None:
        record = collider._record
        self.collider = collider
        self._x = record.values[record.at]
        self._y = record.values[record.at + 1]
        self._z = record.values[record.at + 2]

    def take_move(self) -> Vec3 | None:
        """Return how far it has gone since the last call, unless it is still or gone."""
        node = self.collider._record.node
        if node is not None:
            node.settle()
        values = self.collider._record.values
        at = self.collider._record.at
        move = None
        if values[at] != self._x or values[at + 1] != self._y or values[at + 2] != self._z:
            if self.collider._row >= 0:
                move = Vec3(
                    values[at] - self._x, values[at + 1] - self._y, values[at + 2] - self._z
                )
            self._x = values[at]
            self._y = values[at + 1]
            self._z = values[at + 2]
        return move


class Slide(Mover):
    """One move, and what it met."""

    def __init__(self, table: Collisions, collider: Collider, flattest_wall: float) -> None:
        Mover.__init__(self, table, collider)
        self.flattest_wall = flattest_wall
        """A normal whose y is above this is a floor's. Above 1, there are only walls."""
        self.drops_through = False
        self.carrier: Collider | None = None
        """The platform whose move this is, and which so cannot be in the way."""
        self.velocity = Vec3()
        self.hits: list[Hit] = []
        self.floor: Collider | None = None
        self.is_on_wall = False
        self.is_on_ceiling = False
        self._level_floor: Piece | None = None
        self._is_pushing_uphill = False

    def heeds(self, piece: Piece) -> bool:
        return piece.collider is not self.carrier and not (
            self.drops_through and piece.shape.one_way
        )

    def get_clear(self) -> None:
        """Step out of the solids that it was put in, or that have moved into it."""
        pushes = _MOST_PUSHES
        while pushes > 0:
            pushes -= 1
            way = None
            if self._is_in_a_box():
                way = find_way_out(self, self.pieces, self.pieces, SKIN)
            if way is None:
                pushes = 0
            else:
                # The push stops at other solids, so that a crusher cannot force it through them.
                push = way.normal * way.depth
                blocker = self.first_in_way(push.x, push.y, push.z)
                if blocker is None or self.part == 0.0:
                    self.shift(push.x, push.y, push.z)
                else:
                    self.advance(blocker, self.part, push.x, push.y, push.z)
                    pushes = 0

    def travel(self, x: float, y: float, z: float) -> None:
        """Make a move, in legs that each end at a solid and turn along it."""
        x, y, z = float(x), float(y), float(z)
        last: Vec3 | None = None
        legs = _MOST_LEGS
        while legs > 0 and abs(x) + abs(y) + abs(z) > _NEGLIGIBLE:
            legs -= 1
            piece = self.first_in_way(x, y, z)
            if piece is None:
                self.shift(x, y, z)
                legs = 0
            else:
                rest: float = 1.0 - self.advance(piece, self.part, x, y, z)
                x *= rest
                y *= rest
                z *= rest
                normal = self._meet(piece)
                if self.normal_y > self.flattest_wall:
                    # Keeping the level part of the move means no slipping and no slowing.
                    y = float(-(self.normal_x * x + self.normal_z * z) / self.normal_y)
                    if last is not None and x * last.x + y * last.y + z * last.z < -_NEGLIGIBLE:
                        along = _along_crease(Vec3(x, y, z), normal, last)
                        x, y, z = float(along.x), float(along.y), float(along.z)
                else:
                    along = self._turn(Vec3(x, y, z), normal, last, piece)
                    x, y, z = float(along.x), float(along.y), float(along.z)
                last = normal

    def settle(self, distance: float) -> None:
        """Step down onto a floor that is within this distance."""
        piece = self.first_in_way(0.0, -distance, 0.0)
        if piece is None:
            self.floor = None
        elif self.normal_y > self.flattest_wall:
            self.advance(piece, self.part, 0.0, -distance, 0.0)
            self._meet(piece)

    def is_over_level_floor(self) -> bool:
        """Whether the last floor that it met is a plain box, which it has not gone past."""
        piece = self._level_floor
        is_over = False
        if piece is not None:
            shape = self.shape
            other = piece.shape
            x = self.x - piece.at_x
            is_over = (
                x + shape.right - shape._radius > other.left + SKIN
                and x + shape.left + shape._radius < other.right - SKIN
            )
        return is_over

    def _is_in_a_box(self) -> bool:
        shape = self.shape
        is_inside = False
        for piece in self.pieces:
            other = piece.shape
            if (
                piece.at_y + other.top > self.y + shape.bottom + SKIN
                and piece.at_x + other.left < self.x + shape.right - SKIN
                and piece.at_x + other.right > self.x + shape.left + SKIN
                and piece.at_y + other.bottom < self.y + shape.top - SKIN
            ):
                is_inside = True
        return is_inside

    def _meet(self, piece: Piece) -> Vec3:
        """Note a contact, and return its normal."""
        hit = self.hit_on(piece)
        is_new = True
        for earlier in self.hits:
            if earlier.other_collider is piece.collider and earlier.normal == hit.normal:
                is_new = False
        if is_new:
            self.hits.append(hit)
        if self.normal_y > self.flattest_wall:
            self.floor = piece.collider
            shape = piece.shape
            is_plain = shape.points is None and shape._radius == 0.0 and not shape._is_deep
            self._level_floor = piece if is_plain and self.normal_y == 1.0 else None
            self.velocity.y = max(self.velocity.y, 0.0)
        elif self.normal_y < -self.flattest_wall:
            self.is_on_ceiling = True
        else:
            self.is_on_wall = True
        return hit.normal

    def _turn(self, move: Vec3, normal: Vec3, last: Vec3 | None, piece: Piece) -> Vec3:
        """Return what is left of a move along a wall or ceiling, and slow the velocity alike."""
        is_walking = last is not None and last.y > self.flattest_wall
        level = Vec3(normal.x, 0.0, normal.z)
        is_climb = self.flattest_wall <= 1.0 and normal.y > 0.0 and move.dot(level) < -_NEGLIGIBLE
        if (is_walking or is_climb) and level.length_squared() > 0.0:
            # Pushing at a steep slope must neither climb it nor slow the fall.
            normal = level.normalized()
        move = _along(move, normal)
        if not self._is_pushing_uphill:
            self.velocity = _along(self.velocity, normal)
        self._is_pushing_uphill = is_climb
        if last is not None and (is_walking or move.dot(last) < -_NEGLIGIBLE):
            is_wedged = self.flattest_wall <= 1.0 and move.y < 0.0 and normal.y + last.y > 0.0
            move = _along_crease(move, normal, last)
            if not is_walking:
                self.velocity = _along_crease(self.velocity, normal, last)
                if is_wedged and move.y == 0.0:
                    self.floor = piece.collider
        return move


class Slider:
    """What an entity's last `move_and_slide` left for the next."""

    def __init__(self, record: EntityRecord) -> None:
        self.record = record
        self.has_moved = False
        """Whether it has done so since the last velocity step."""
        self.last: Slide | None = None
        self._floor: _Mark | None = None
        self._one_ways: list[_Mark] = []
        self._left_at = Vec3()
        self._parent: Node | None = None
        self._parent_at = Vec3()
        self._degrees = 0.0
        self._flattest_wall = 1.0 - _NEGLIGIBLE
        self._steepest = 0.0

    def move(
        self,
        table: Collisions,
        collider: Collider,
        dt: float,
        max_slope_degrees: float,
        drop_through: bool,
        top_down: bool,
    ) -> list[Hit]:
        """Move by `dt` seconds of acceleration and velocity, and return what it met."""
        record = self.record
        if not self.has_moved:
            self.has_moved = True
            motion_of(table).sliders.append(self)
        if max_slope_degrees != self._degrees:
            self._degrees = max_slope_degrees
            self._flattest_wall = math.cos(math.radians(max_slope_degrees)) - _NEGLIGIBLE
            self._steepest = math.tan(math.radians(max_slope_degrees))
        self.ride(table)

        slide = Slide(table, collider, 2.0 if top_down else self._flattest_wall)
        slide.drops_through = drop_through
        velocity = accelerated(record, dt)
        slide.velocity = velocity
        x = float(velocity.x) * dt
        y = float(velocity.y) * dt
        z = float(velocity.z) * dt
        # How far a slope can fall away under this move.
        level = abs(x) if z == 0.0 else math.sqrt(x * x + z * z)
        dip = level * self._steepest + 4.0 * SKIN
        slide.look_around(x, y, dip)
        if self._one_ways and not drop_through:
            self._catch_rising_platforms(slide)
        slide.get_clear()
        start_y = slide.y
        slide.travel(x, y, z)
        if y <= 0.0 and not top_down:
            if slide.floor is None:
                slide.settle(4.0 * SKIN if self._floor is None else dip)
            elif not slide.is_over_level_floor():
                # It may have run on past an edge, or the top of a slope.
                slide.settle(dip + max(slide.y - start_y, 0.0))

        self.last = slide
        self._floor = None if slide.floor is None else _Mark(slide.floor)
        self._place(slide)
        record.assign(VELOCITY, slide.velocity)
        self._watch_one_ways(table, slide)
        return slide.hits

    def ride(self, table: Collisions) -> None:
        """Follow the floor's movement, unless it has been put somewhere else since."""
        floor = self._floor
        last = self.last
        if self.record.node is not None:
            self.record.node.settle()
        move = None if floor is None else floor.take_move()
        if floor is not None and last is not None and move is not None:
            parent = self._parent
            if parent is not None and parent.root().carries(floor.collider._record.node):
                move = move - self._take_parents_move(parent)
            if self._is_where_left():
                slide = Slide(table, last.collider, last.flattest_wall)
                slide.carrier = floor.collider
                slide.travel(move.x, move.y, move.z)
                self._place(slide)

    def _take_parents_move(self, parent: Node) -> Vec3:
        """Return how far its parent has carried it already, which the floor must not repeat."""
        move = parent.record.position - self._parent_at
        self._parent_at = parent.record.position.copy()
        if abs(self.record.position.y - self._left_at.y - move.y) < SKIN:
            self._left_at.y = self.record.position.y
        return move

    def _place(self, slide: Slide) -> None:
        self._left_at.set(slide.x, slide.y, slide.z)
        self.record.assign(POSITION, self._left_at)
        node = self.record.node
        if node is not None:
            self._parent = node.parent
            if node.parent is not None:
                self._parent_at = node.parent.record.position.copy()

    def _is_where_left(self) -> bool:
        return self.record.position.y == self._left_at.y

    def _watch_one_ways(self, table: Collisions, slide: Slide) -> None:
        """Note the one-way platforms below, which may rise past its feet before its next move."""
        if self._one_ways:
            self._one_ways = []
        if slide.floor is None and table.has_one_ways:
            slide.look_around(0.0, slide.shape.bottom - slide.shape.top, 0.0)
            self._one_ways = [
                _Mark(piece.collider) for piece in slide.pieces if piece.collider._one_way
            ]

    def _catch_rising_platforms(self, slide: Slide) -> None:
        for mark in self._one_ways:
            rise = mark.take_move()
            if rise is not None and self._is_where_left():
                way = find_landing(slide, slide.pieces, mark.collider, -rise)
                if way is not None:
                    slide.shift(0.0, way.depth / way.normal.y, 0.0)
                    slide.look_around(0.0, 0.0, 0.0)


def _along(vector: Vec3, normal: Vec3) -> Vec3:
    """Return a vector without any part that goes into a surface."""
    return vector - normal * min(vector.dot(normal), 0.0)


def _along_crease(vector: Vec3, normal: Vec3, other_normal: Vec3) -> Vec3:
    crease = normal.cross(other_normal).normalized()
    return crease * vector.dot(crease)
