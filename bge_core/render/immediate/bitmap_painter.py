"""Immediate drawing straight onto a bitmap."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.graphics.draw_list import OP_CLEAR, DrawList
from bge_core.render.immediate.painter import Painter

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.math.color import ColorLike

_ROWS_A_BATCH = 4096


class BitmapPainter(Painter):
    """Collects immediate calls and runs them in batches, before anything can see the bitmap."""

    def __init__(self, target: Bitmap) -> None:
        super().__init__(target, DrawList(target.graphics._bitmaps))
        self._draw_list.set_clip(0, 0, target.width, target.height)
        self._graphics = target.graphics
        self._numbered_rows = 0

    def clear(self, color: ColorLike = "transparent") -> None:
        """Overwrite every pixel with a colour, alpha included."""
        self._add(OP_CLEAR, [], color, 1)

    def flush(self) -> None:
        """Run the immediate calls collected so far. The engine does so whenever it matters."""
        count = self._row_count
        if count > 0:
            draw_list = self._draw_list
            for row in range(self._numbered_rows, count):
                draw_list.order[row] = row
                self._numbered_rows = row + 1
            draw_list.count = count
            self._row_count = 0
            self._vertex_count = 0
            try:
                self._graphics._execute(draw_list, self.target)
            finally:
                self._release_bitmaps()

    def _begin_row(self) -> None:
        if self._graphics._pending is not self:
            self._graphics._switch_to(self)
        elif self._row_count >= _ROWS_A_BATCH:
            self.flush()
