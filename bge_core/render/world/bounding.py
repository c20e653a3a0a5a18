"""World points around an object that has declared its geometry."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.render.world.objects import (
    FIRST_POINT,
    LOCAL_HIGH,
    LOCAL_LOW,
    OBJECT_SIZE,
    POINT_COUNT,
    POINT_SIZE,
    POSE_SIZE,
)

if TYPE_CHECKING:
    from bge_core.math.vec3 import Vec3
    from bge_core.render.world.placement import Placement

_BOX_CORNERS = 8


def declared_bounding_points(placement: Placement) -> list[Vec3]:
    """Return its own points if they are few, and otherwise the corners of its box."""
    if placement.row < 0:
        return []
    scene = placement.scene
    first = scene.objects[placement.row * OBJECT_SIZE + FIRST_POINT]
    count = scene.objects[placement.row * OBJECT_SIZE + POINT_COUNT]
    if count <= _BOX_CORNERS:
        points = scene.points
        starts = range(first * POINT_SIZE, (first + count) * POINT_SIZE, POINT_SIZE)
        return [placement.to_world((points[at], points[at + 1], points[at + 2])) for at in starts]
    poses = scene.poses
    ends = (placement.row * POSE_SIZE + LOCAL_LOW, placement.row * POSE_SIZE + LOCAL_HIGH)
    return [
        placement.to_world((poses[x], poses[y + 1], poses[z + 2]))
        for x in ends
        for y in ends
        for z in ends
    ]
