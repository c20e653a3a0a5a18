"""Immediate drawing inside one port."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.graphics.draw_list import VERTEX_SIZE, X, Y
from bge_core.render.immediate.bitmap_painter import BitmapPainter

if TYPE_CHECKING:
    from bge_core.math.color import ColorLike
    from bge_core.render.port import Port


class PortPainter(BitmapPainter):
    """Draws in pixels from a viewport's top left, and never outside it.

    `width` and `height` are the viewport's.
    """

    def __init__(self, port: Port) -> None:
        super().__init__(port._scene.target)
        self.port = port
        """The port that is drawn in."""
        self._left = 0
        self._top = 0

    def _fit_viewport(self) -> None:
        self.flush()
        self._left, self._top, self.width, self.height = self.port.viewport
        self.port._clip(self._draw_list)

    def _add(self, operation: int, vertices: list[float], color: ColorLike, stroke: int) -> None:
        for at in range(0, len(vertices), VERTEX_SIZE):
            vertices[at + X] += self._left
            vertices[at + Y] += self._top
        super()._add(operation, vertices, color, stroke)
