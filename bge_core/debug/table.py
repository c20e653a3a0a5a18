"""A panel of names and values."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.math.color import WHITE, Color

if TYPE_CHECKING:
    from bge_core.debug.pen import Pen

_NAME_COLOR = Color(190, 200, 210)


class Table:
    """Two columns, of as many rows as fit in `room` pixels of height, and at least one."""

    def __init__(self, pen: Pen, rows: list[tuple[str, str]], room: int, least_ems: int) -> None:
        rows = rows[: max(1, rows_that_fit(pen, room))]
        self._pen = pen
        self._names = pen.block("\n".join([row[0] for row in rows]))
        self._values = pen.block("\n".join([row[1] for row in rows]), "right")
        # The least width keeps the panel still while its values change.
        inner = max(self._names.width + pen.em + self._values.width, least_ems * pen.em)
        self.width = inner + 2 * pen.gap
        self.height = self._names.height + 2 * pen.gap

    def draw(self, x: int, y: int, indent: int = 0) -> None:
        """Draw it with its top left at a pixel, and the names `indent` pixels further right."""
        pen = self._pen
        pen.back(x, y, self.width, self.height)
        pen.write(self._names, x + pen.gap + indent, y + pen.gap, _NAME_COLOR)
        pen.write(self._values, x + self.width - pen.gap - self._values.width, y + pen.gap, WHITE)


def rows_that_fit(pen: Pen, room: int) -> int:
    """Return how many lines a panel of this height can hold."""
    return (room - 2 * pen.gap) // pen.font.line_height
