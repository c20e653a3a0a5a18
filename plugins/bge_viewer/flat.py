"""Panning and zooming over a picture, and the checkerboard behind it."""

from __future__ import annotations

import math

from bge_core import Renderer, Vec3
from bge_viewer.viewer import Viewer

_PAN_PIXELS_A_SECOND = 700
_MOST_ZOOM = 128.0
_MOST_FITTED_ZOOM = 32
_FILL = 0.96
_SQUARE = 8
_BACKDROPS = {
    "checkerboard": ("#8c8c8c", "#666666"),
    "black": ("black", "black"),
    "white": ("white", "white"),
}


class FlatViewer(Viewer):
    """Shows a picture whose top left is at the origin, one pixel a unit."""

    size = (1, 1)
    """The picture's width and height."""
    least_zoom = 0.0
    backdrop = "checkerboard"

    def on_create(self) -> None:
        self._backdrop_bitmap = self.game.create_bitmap(*self.stage[2:])
        self.paint_backdrop(*_BACKDROPS[self.backdrop])
        super().on_create()

    def reset(self) -> None:
        width, height = self.size
        fit = min(self.stage[2] / width, self.stage[3] / height) * _FILL
        # Whole zooms keep a small picture's pixels all one size.
        fit = min(math.floor(fit), _MOST_FITTED_ZOOM) if fit >= 1 else fit
        self._widest_zoom = max(min(fit / 4, 1), self.least_zoom)
        self.game.camera.zoom = max(fit, self.least_zoom)
        self._look_at(Vec3(width / 2, -height / 2))

    def zoom(self, factor: float, about: Vec3 | None) -> None:
        camera = self.game.camera
        pivot = camera.position.copy() if about is None else camera.canvas_to_world(about)
        before = camera.zoom
        camera.zoom = min(max(before * factor, self._widest_zoom), _MOST_ZOOM)
        self._look_at(pivot + (camera.position - pivot) * (before / camera.zoom))

    def drag(self, pixels: Vec3) -> None:
        camera = self.game.camera
        self._look_at(camera.position + Vec3(-pixels.x, pixels.y) / camera.zoom)

    def steer(self, x: float, y: float) -> None:
        self.drag(Vec3(-x, y) * _PAN_PIXELS_A_SECOND)

    def status(self) -> str:
        return f"Zoom {self.game.camera.zoom:.0%}"

    def pixel_under_pointer(self) -> tuple[int, int] | None:
        """Return the picture's pixel that the mouse is over, from its top left."""
        point = self.game.input.pointer.world_position
        if point is None or not (0 <= point.x < self.size[0] and 0 <= -point.y < self.size[1]):
            return None
        return int(point.x), int(-point.y)

    def next_backdrop(self) -> None:
        """Change what shows through clear pixels."""
        names = list(_BACKDROPS)
        self.backdrop = names[(names.index(self.backdrop) + 1) % len(names)]
        self.paint_backdrop(*_BACKDROPS[self.backdrop])

    def paint_backdrop(self, light: str, dark: str) -> None:
        """Make the backdrop squares of two colours."""
        _, _, width, height = self.stage
        renderer = Renderer(self._backdrop_bitmap)
        renderer.clear(light)
        for y in range(0, height, _SQUARE):
            for x in range(y % (2 * _SQUARE), width, 2 * _SQUARE):
                renderer.draw_rectangle(x, y, _SQUARE, _SQUARE, dark)

    def on_draw_begin(self, renderer: Renderer) -> None:
        x, y, width, height = self.stage
        first = self.game.camera.world_to_canvas((0, 0))
        last = self.game.camera.world_to_canvas((self.size[0], -self.size[1]))
        # A pixel is covered when its centre is.
        left, right = (min(max(math.ceil(at.x - x - 0.5), 0), width) for at in (first, last))
        top, bottom = (min(max(math.ceil(at.y - y - 0.5), 0), height) for at in (first, last))
        if left < right and top < bottom:
            part = self._backdrop_bitmap.region(left, top, right - left, bottom - top)
            renderer.draw_image(part, x + left, y + top)

    def _look_at(self, point: Vec3) -> None:
        """The middle of the view stays on the picture, so that it cannot be lost."""
        width, height = self.size
        self.game.camera.set_target((min(max(point.x, 0), width), min(max(point.y, -height), 0)))
