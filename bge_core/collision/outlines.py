"""Colliders as loops of points, for drawing them."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core.math.vec3 import Vec3

if TYPE_CHECKING:
    from bge_core.collision.pieces import Piece

_CIRCLE_POINTS = 24


def loops_of(piece: Piece) -> list[list[Vec3]]:
    """Return closed loops in the world: three for a sphere, four for a box, and otherwise one."""
    shape = piece.shape
    left, bottom, right, top = shape.left, shape.bottom, shape.right, shape.top
    back, front = shape._back, shape._front
    if shape.points is not None:
        loops = [[Vec3(x, y) for x, y in shape.points]]
    elif shape._radius > 0.0:
        centre = Vec3(left + right, bottom + top, back + front) / 2
        rim = [
            Vec3.from_angle(math.tau * index / _CIRCLE_POINTS, shape._radius)
            for index in range(_CIRCLE_POINTS)
        ]
        loops = [[centre + point for point in rim]]
        if shape._is_deep:
            loops.append([centre + Vec3(point.x, 0.0, point.y) for point in rim])
            loops.append([centre + Vec3(0.0, point.x, point.y) for point in rim])
    else:
        corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
        loops = [[Vec3(x, y, front) for x, y in corners]]
        if shape._is_deep:
            loops.append([Vec3(x, y, back) for x, y in corners])
            plan = [(left, back), (right, back), (right, front), (left, front)]
            loops += [[Vec3(x, y, z) for x, z in plan] for y in (bottom, top)]
    origin = Vec3(piece.at_x, piece.at_y, piece.at_z)
    return [[origin + point for point in loop] for loop in loops]
