"""Depth, under either kind of camera."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.math.vec3 import to_vec3
from bge_core.render.cameras.camera3d import Camera3d

if TYPE_CHECKING:
    from bge_core.math.vec3 import VectorLike
    from bge_core.render.cameras.camera import Camera


def distance_in_front(camera: Camera, point: VectorLike) -> float:
    """Return how far a world point is along the camera's line of sight; negative behind it."""
    if isinstance(camera, Camera3d):
        return camera.depth_of(point)
    return camera.position.z - to_vec3(point, "A point").z
