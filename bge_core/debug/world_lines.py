"""Draws lines of the world through a port, under either kind of camera."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core.render.camera import Camera2d

if TYPE_CHECKING:
    from bge_core.debug.pen import Pen
    from bge_core.math.color import Color
    from bge_core.math.vec3 import Vec3
    from bge_core.render.port import Port


def units_a_pixel(port: Port, point: Vec3) -> float:
    """Return how much of the world one pixel spans at a point."""
    camera: Any = port.camera
    if isinstance(camera, Camera2d):
        return 1 / camera.zoom
    return float(camera.depth_of(point) / camera.focal_length(port.viewport[2]))


def draw_segment(pen: Pen, port: Port, start: Vec3, end: Vec3, color: Color) -> None:
    """Draw the part of a line that is in front of the camera."""
    camera: Any = port.camera
    if not isinstance(camera, Camera2d):
        start_depth = camera.depth_of(start) - camera.near
        end_depth = camera.depth_of(end) - camera.near
        if start_depth < 0 and end_depth < 0:
            return
        if start_depth < 0:
            start = start + (end - start) * (start_depth / (start_depth - end_depth))
        elif end_depth < 0:
            end = end + (start - end) * (end_depth / (end_depth - start_depth))
    a = port.world_to_canvas(start)
    b = port.world_to_canvas(end)
    if a is not None and b is not None and math.isfinite(a.x + a.y + b.x + b.y):
        pen.draw_line(a.x - 0.5, a.y - 0.5, b.x - 0.5, b.y - 0.5, color, pen.stroke)
