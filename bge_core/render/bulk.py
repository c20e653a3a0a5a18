"""Drawing in bulk: rows that a scene object's own kernel writes into a view's draw list."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.arrays import IntArray
from bge_core.errors import StateError
from bge_core.graphics.draw_list import BLEND, BLEND_NORMAL, ROW_SIZE
from bge_core.graphics.graphics import source_columns
from bge_core.platform import kernel

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap, Region
    from bge_core.render.view import View

_MOST_VERTICES = 50000000


class BulkRows:
    """Room for up to `most_rows` rows of `vertices_each` vertices, within one `perform_draw`.

    A kernel fills `rows` from row `first_row` and `vertices` from vertex `first_vertex`, laid
    out as `bge_core.graphics.draw_list` describes, and sets `changes[row]` to 0 for each row.
    Then call `finish`, before any other drawing call on the view.
    """

    def __init__(self, view: View, most_rows: int, vertices_each: int) -> None:
        self._vertices_each = checks.whole("vertices_each", vertices_each, 1, _MOST_VERTICES)
        limit = _MOST_VERTICES // self._vertices_each
        self._most_rows = checks.whole("most_rows", most_rows, 0, limit)
        self._view = view
        self.first_row = view._row_count
        self.first_vertex = view._vertex_count
        draw_list = view._draw_list
        draw_list.reserve(
            self.first_row + self._most_rows,
            self.first_vertex + self._most_rows * self._vertices_each,
        )
        self.rows = draw_list.rows
        self.vertices = draw_list.vertices
        self.changes = draw_list.changes
        """The draw list's stamp for each row. See `DrawList.changes`."""

    def source(self, image: Bitmap | Region) -> list[int]:
        """Return the columns from BITMAP to SOURCE_HEIGHT that draw an image, for this frame."""
        columns = source_columns(image, self._view.target)
        self._view._slots.append(columns[0])
        return columns

    def finish(self, row_count: int) -> None:
        """Draw the first `row_count` rows, in order."""
        view = self._view
        count = checks.whole("row_count", row_count, 0, self._most_rows)
        if view._row_count != self.first_row:
            raise StateError(
                "The view has been drawn on since these BulkRows were made. "
                "Call finish once, before any other drawing call."
            )
        if view._blend != BLEND_NORMAL:
            set_blend(self.rows, self.first_row, count, view._blend)
        view._row_count = self.first_row + count
        view._vertex_count = self.first_vertex + count * self._vertices_each


@kernel
def set_blend(rows: IntArray, first: int, count: int, blend: int) -> None:
    for row in range(first, first + count):
        rows[row * ROW_SIZE + BLEND] = blend
