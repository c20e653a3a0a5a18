"""How two colliders overlap, from where their entities are right now."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core.math.vec3 import Vec3

if TYPE_CHECKING:
    from bge_core.collision.colliders import Collider
    from bge_core.game.entity import GameEntity

# Rounding can leave this much overlap after `position += normal * depth`. It is not a hit.
TOUCHING = 1e-9
# Sides that are this close count as joined.
_JOINED = 1e-6

_LEFT = 1
_RIGHT = 2
_BOTTOM = 4
_TOP = 8
_ALL_SIDES = 15


class Hit:
    """One collider's overlap with another. `position += normal * depth` separates them."""

    __slots__ = ("collider", "depth", "entity", "normal", "other_collider", "tile")

    def __init__(self, collider: Collider, other: Collider, normal: Vec3, depth: float) -> None:
        self.collider = collider
        """The collider of the entity that is being told."""
        self.other_collider = other
        """The collider that it overlaps."""
        self.entity: GameEntity = other._record.entity
        """The other entity."""
        self.normal = normal
        """A unit vector from the other collider toward this one."""
        self.depth = depth
        """How far they overlap along the normal, in units."""
        self.tile: Any = None
        """Which tile, if either collider is a `TileCollider`."""

    def __repr__(self) -> str:
        return f"<Hit {self.entity!r} normal={self.normal!r} depth={self.depth!r}>"


def find_hit(mine: Collider, other: Collider, joined_sides: int) -> Hit | None:
    """Return the hit, if the two overlap. It never points out of `other`'s joined sides."""
    body = mine._record
    other_body = other._record
    x = body.values[body.at] - other_body.values[other_body.at]
    y = body.values[body.at + 1] - other_body.values[other_body.at + 1]
    # How far this one would have to go each way to clear the other's box.
    to_left = x + mine._right - other._left
    to_right = other._right - x - mine._left
    to_bottom = y + mine._top - other._bottom
    to_top = other._top - y - mine._bottom
    hit = None
    if to_left > TOUCHING and to_right > TOUCHING and to_bottom > TOUCHING and to_top > TOUCHING:
        # A circle is a point with a rounded edge, so past a corner the edge decides.
        radius = 0.0
        if mine._is_round:
            radius = mine._width / 2
        if other._is_round:
            radius += other._width / 2
        gap_x = 0.0
        if to_right < radius:
            gap_x = radius - to_right
        elif to_left < radius:
            gap_x = to_left - radius
        gap_y = 0.0
        if to_top < radius:
            gap_y = radius - to_top
        elif to_bottom < radius:
            gap_y = to_bottom - radius

        depth = math.inf
        if gap_x != 0.0 and gap_y != 0.0:
            distance = math.sqrt(gap_x * gap_x + gap_y * gap_y)
            depth = radius - distance
            corner = (_RIGHT if gap_x > 0 else _LEFT) | (_TOP if gap_y > 0 else _BOTTOM)
            if depth > TOUCHING and distance > 0 and corner & joined_sides == 0:
                hit = Hit(mine, other, Vec3(gap_x / distance, gap_y / distance), depth)
        if hit is None and depth > TOUCHING:
            hit = _shortest_way_out(
                mine, other, [to_top, to_bottom, to_right, to_left], joined_sides
            )
    return hit


def _shortest_way_out(
    mine: Collider, other: Collider, depths: list[float], joined_sides: int
) -> Hit | None:
    closed = 0 if joined_sides == _ALL_SIDES else joined_sides
    depth = math.inf
    way = -1
    for index in range(4):
        if depths[index] < depth and closed & (_TOP >> index) == 0:
            depth = depths[index]
            way = index
    sign = 1.0 if way % 2 == 0 else -1.0
    normal = Vec3(0.0, sign) if way < 2 else Vec3(sign, 0.0)
    return None if way < 0 else Hit(mine, other, normal, depth)


def find_joined_sides(rectangle: Collider, neighbours: list[Collider]) -> int:
    """Return the sides of a rectangle that a neighbour continues flush, as tiles in a row do.

    Such a side is inside the wall that they make. A push out of it would be a snag on a seam.
    """
    sides = 0
    body = rectangle._record
    for neighbour in neighbours:
        if neighbour is not rectangle and not neighbour._is_round and neighbour._find_hit is None:
            other_body = neighbour._record
            x = other_body.values[other_body.at] - body.values[body.at]
            y = other_body.values[other_body.at + 1] - body.values[body.at + 1]
            left = x + neighbour._left
            right = x + neighbour._right
            bottom = y + neighbour._bottom
            top = y + neighbour._top
            if bottom < rectangle._bottom + _JOINED and top > rectangle._top - _JOINED:
                if abs(right - rectangle._left) < _JOINED:
                    sides |= _LEFT
                if abs(left - rectangle._right) < _JOINED:
                    sides |= _RIGHT
            if left < rectangle._left + _JOINED and right > rectangle._right - _JOINED:
                if abs(top - rectangle._bottom) < _JOINED:
                    sides |= _BOTTOM
                if abs(bottom - rectangle._top) < _JOINED:
                    sides |= _TOP
    return sides
