"""Records what widgets draw, so that it can be shown again and again for nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.graphics.draw_list import VERTEX_SIZE, DrawList, X, Y
from bge_core.render.immediate.painter import Painter

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.graphics.text import TextBlock
    from bge_core.math.color import ColorLike

_LAST_STAMP = 1000000000


class WidgetPainter(Painter):
    """Has the immediate calls, in UI pixels from the top left of the widget that is drawing.

    `width` and `height` are the widget's.
    """

    def __init__(self, target: Bitmap) -> None:
        super().__init__(target, DrawList(target.graphics._bitmaps))
        self._draw_list.set_clip(0, 0, target.width, target.height)
        self._left = 0
        self._top = 0
        self._zoom_x = 1.0
        self._zoom_y = 1.0
        self._stamp = 0

    def _start(self) -> None:
        """Forget the last recording."""
        self._release_bitmaps()
        self._row_count = 0
        self._vertex_count = 0

    def _aim(self, left: int, top: int, width: int, height: int) -> None:
        self._left = left
        self._top = top
        self.width = width
        self.height = height

    def _draw_block(self, block: TextBlock, x: int, y: int, color: ColorLike) -> None:
        if block.width > 0:
            bitmap = block.bitmap(self.target.graphics)
            self.draw_image(bitmap, x - block.margin, y - block.margin, color=color)

    def _show(self) -> None:
        """Draw the recording on the target."""
        if self._row_count > 0:
            self._draw_list.count = self._row_count
            graphics = self.target.graphics
            graphics._switch_to(None)
            graphics._execute(self._draw_list, self.target)

    def _add(self, operation: int, vertices: list[float], color: ColorLike, stroke: int) -> None:
        for at in range(0, len(vertices), VERTEX_SIZE):
            vertices[at + X] = (vertices[at + X] + self._left) * self._zoom_x
            vertices[at + Y] = (vertices[at + Y] + self._top) * self._zoom_y
        row = self._row_count
        super()._add(operation, vertices, color, int(stroke * self._zoom_y + 0.5))
        if self._row_count > row:
            # A stamp lets the compositor keep its work on the row until the next recording.
            self._stamp = self._stamp % _LAST_STAMP + 1
            draw_list = self._draw_list
            draw_list.order[row] = row
            draw_list.changes[row] = self._stamp
            draw_list.reshapes[row] = self._stamp
