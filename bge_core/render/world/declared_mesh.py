"""Reads an object's declared geometry back out of the scene's tables."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core.graphics.mesh import Mesh
from bge_core.math.color import Color
from bge_core.math.vec3 import Vec3
from bge_core.render.world.objects import (
    FIRST_POINT,
    FIRST_PRIMITIVE,
    OBJECT_SIZE,
    PART_TEXTURED,
    PARTS,
    POINT_OFFSET,
    POINT_SIZE,
    PRIMITIVE_COLOR,
    PRIMITIVE_COUNT,
    PRIMITIVE_OPACITY,
    PRIMITIVE_POINTS,
    PRIMITIVE_SIZE,
    SHAPE,
    SHAPE_ELLIPSE,
)

if TYPE_CHECKING:
    from bge_core.render.world.placement import Placement

_ELLIPSE_CORNERS = 32


def declared_mesh(placement: Placement) -> Mesh | None:
    """Return its filled faces, anchored and flipped, in their own colours. Lines have none."""
    if placement.row < 0:
        return None
    scene = placement.scene
    primitives = scene.primitives
    points = scene.points
    at = placement.row * OBJECT_SIZE
    vertices: list[Vec3] = []
    faces: list[range] = []
    colors: list[Color] = []
    start = scene.objects[at + FIRST_PRIMITIVE] * PRIMITIVE_SIZE
    end = start + scene.objects[at + PRIMITIVE_COUNT] * PRIMITIVE_SIZE
    for primitive in range(start, end, PRIMITIVE_SIZE):
        if primitives[primitive + PARTS] & PART_TEXTURED != 0:
            first = scene.objects[at + FIRST_POINT] + primitives[primitive + POINT_OFFSET]
            last = first + primitives[primitive + PRIMITIVE_POINTS]
            corners = [
                Vec3(points[i], points[i + 1], points[i + 2])
                for i in range(first * POINT_SIZE, last * POINT_SIZE, POINT_SIZE)
            ]
            if primitives[primitive + SHAPE] == SHAPE_ELLIPSE:
                corners = _ellipse(corners)
            elif primitives[primitive + SHAPE] < SHAPE_ELLIPSE:
                corners.reverse()  # A mesh runs anticlockwise.
            faces.append(range(len(vertices), len(vertices) + len(corners)))
            vertices += corners
            color = Color.of(primitives[primitive + PRIMITIVE_COLOR])
            colors.append(color.with_alpha(primitives[primitive + PRIMITIVE_OPACITY]))
    return Mesh(vertices, faces, colors=colors) if faces else None


def _ellipse(box: list[Vec3]) -> list[Vec3]:
    center = (box[0] + box[2]) / 2
    right = (box[1] - box[0]) / 2
    up = (box[0] - box[3]) / 2
    angles = [math.tau * i / _ELLIPSE_CORNERS for i in range(_ELLIPSE_CORNERS)]
    return [center + right * math.cos(angle) + up * math.sin(angle) for angle in angles]
