"""Draws things of the world where a port shows them, under either kind of camera."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core.math.vec3 import Vec3
from bge_core.render.cameras.camera import Camera2d

if TYPE_CHECKING:
    from bge_core.debug.pen import Pen
    from bge_core.math.color import Color
    from bge_core.render.port import Port

_FARTHEST = 1e9


class Lens:
    """One port in one frame. Its pixels are the pen's, which may be finer than the canvas's."""

    def __init__(self, pen: Pen, port: Port) -> None:
        self.pen = pen
        self.port = port
        self.camera: Any = port.camera
        self.is_flat = isinstance(self.camera, Camera2d)
        x, y, width, height = port.viewport
        canvas = port._scene.target
        first = pen.from_canvas(max(x, 0), max(y, 0))
        last = pen.from_canvas(min(x + width, canvas.width), min(y + height, canvas.height))
        self.left = min(max(round(first.x), 0), pen.width)
        self.top = min(max(round(first.y), 0), pen.height)
        self.right = min(max(round(last.x), self.left), pen.width)
        self.bottom = min(max(round(last.y), self.top), pen.height)

    def pixel(self, point: Vec3) -> Vec3 | None:
        """Return where a world point is drawn; None if it is behind the camera, or not finite."""
        at = self.camera._to_canvas(point, self.port._viewport)
        if at is None or not math.isfinite(at.x + at.y):
            return None
        return self.pen.from_canvas(at.x, at.y)

    def visible_pixel(self, point: Vec3) -> Vec3 | None:
        """Return where a world point is drawn, if that is inside the viewport."""
        at = self.pixel(point)
        if at is not None and self.left <= at.x <= self.right and self.top <= at.y <= self.bottom:
            return at
        return None

    def units_a_pixel(self, point: Vec3) -> float:
        """Return how much of the world one pixel spans at a point."""
        camera = self.camera
        if self.is_flat:
            return float(1 / camera.zoom / self.pen.zoom)
        focal_length = camera.focal_length(self.port.viewport[2])
        return float(camera.depth_of(point) / focal_length / self.pen.zoom)

    def world_box(self) -> tuple[float, float, float, float]:
        """Return the least x and y, and the greatest, of all that may be in view."""
        camera = self.camera
        viewport = self.port.viewport
        x, y, width, height = viewport
        pixels = [Vec3(x + across, y + down) for across in (0, width) for down in (0, height)]
        if self.is_flat:
            corners = [camera._to_world(pixel, viewport) for pixel in pixels]
        else:
            eye = camera.view_position
            reach = min(camera.far, _FARTHEST)
            corners = [eye] + [eye + camera._direction(pixel, viewport) * reach for pixel in pixels]
        xs = [float(corner.x) for corner in corners]
        ys = [float(corner.y) for corner in corners]
        return min(xs), min(ys), max(xs), max(ys)

    def may_show(self, center: Vec3, radius: float) -> bool:
        """Return False only if a sphere in `world_box` is out of view."""
        if self.is_flat:
            return True
        camera = self.camera
        right, up, forward = camera._current_axes()
        away = center - camera.view_position
        depth = away.dot(forward)
        _, _, width, height = self.port.viewport
        slope = (depth + radius) / camera.focal_length(width) / 2
        return bool(
            camera.near - radius <= depth <= camera.far + radius
            and abs(away.dot(right)) - radius <= slope * width
            and abs(away.dot(up)) - radius <= slope * height
        )

    def draw_upright(
        self, top_left: Vec3, bottom_right: Vec3, is_round: bool, color: Color
    ) -> None:
        """Outline a box or the circle in it, as one row, under a 2D camera that is not turned."""
        a = self.pixel(top_left)
        b = self.pixel(bottom_right)
        if a is not None and b is not None:
            self.pen.outline(a, b, is_round, color)

    def draw_loop(self, points: list[Vec3], color: Color) -> None:
        """Draw the parts of a closed loop that are past the camera's near plane."""
        depths = self._depths(points)
        pixels = [self.pixel(point) for point in points]
        for end in range(len(points)):
            start = end - 1
            a = pixels[start]
            b = pixels[end]
            if (depths[start] < 0) != (depths[end] < 0):
                part = depths[start] / (depths[start] - depths[end])
                cut = self.pixel(points[start] + (points[end] - points[start]) * part)
                a, b = (cut, b) if depths[start] < 0 else (a, cut)
            if a is not None and b is not None and max(depths[start], depths[end]) >= 0:
                self.pen.join(a, b, color)

    def _depths(self, points: list[Vec3]) -> list[float]:
        """Return how far past the near plane each point is."""
        if self.is_flat:
            return [0.0] * len(points)
        forward: Vec3 = self.camera._current_axes()[2]
        near = float(forward.dot(self.camera.view_position) + self.camera.near)
        return [forward.dot(point) - near for point in points]
