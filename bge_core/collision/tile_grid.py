"""Tile shapes from rows of text or numbers."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.collision.shapes import TileShape
from bge_core.errors import BadValueError

if TYPE_CHECKING:
    from collections.abc import Sequence

_KINDS = ["empty", "one_way", "slope_down", "slope_up", "solid"]
_SLOPES = {
    "slope_up": [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0)],
    "slope_down": [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)],
}
_LEGEND = {"#": "solid", "-": "one_way", "/": "slope_up", "\\": "slope_down"}


class TileGrid:
    r"""Square tiles for a `TileCollider`, `tile_size` units wide, with the top left at its entity.

    `rows` are strings or lists, top row first. Unless the `legend` says otherwise, `#` and numbers
    above 0 are solid, `-` is one-way, `/` and `\` are slopes, and the rest is empty. The legend
    maps a value to "solid", "one_way", "slope_up", "slope_down", "empty", or the points of a
    convex polygon, from (0, 0) at the tile's bottom left to (1, 1). A hit's `tile` is
    (column, row).
    """

    def __init__(
        self, rows: Sequence[Sequence[Any]], tile_size: float, legend: dict[Any, Any] | None = None
    ) -> None:
        if isinstance(rows, str):
            raise checks.wrong_kind("rows", "a list of rows, such as text.splitlines()", rows[:20])
        self._size = float(checks.number("tile_size", tile_size))
        if not 0.0 < self._size < math.inf:
            raise BadValueError(f"tile_size must be above 0, not {tile_size}.")
        self._legend: dict[Any, Any] = dict(_LEGEND)
        if legend is not None:
            self._legend.update(legend)
        for kind in self._legend.values():
            if isinstance(kind, str):
                checks.choice("kind of tile", kind, _KINDS)
            elif len(kind) < 3 or not all(0 <= x <= 1 and 0 <= y <= 1 for x, y in kind):
                raise BadValueError(f"A tile needs three or more points from 0 to 1, not {kind!r}.")
        self._values = [list(row) for row in rows]
        self._row_count = len(self._values)
        self._column_count = int(max([0] + [len(row) for row in self._values]))
        for row in self._values:
            row.extend([None] * (self._column_count - len(row)))
        # Shapes are made when first needed, so that a large map opens at once.
        self._shapes: list[TileShape | None] = [None] * (self._row_count * self._column_count)
        self._is_known = [False] * len(self._shapes)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, bottom, right and top, in units from the entity, +y up."""
        return (0.0, -self._row_count * self._size, self._column_count * self._size, 0.0)

    def get_tile(self, column: int, row: int) -> Any:
        """Return the value at a place, counted from the top left. Outside the rows it is None."""
        return self._values[row][column] if self._has(column, row) else None

    def set_tile(self, column: int, row: int, value: Any) -> None:
        """Change the value at a place, with effect at once."""
        if not self._has(column, row):
            raise BadValueError(
                f"There is no tile ({column}, {row}). "
                f"The grid has {self._column_count} columns and {self._row_count} rows."
            )
        self._values[row][column] = value
        self._is_known[row * self._column_count + column] = False

    def shapes_in(self, left: float, bottom: float, right: float, top: float) -> list[TileShape]:
        """Return the shapes of the tiles that touch a box, in units from the entity, +y up."""
        left, bottom, right, top = float(left), float(bottom), float(right), float(top)
        size = self._size
        first_column = max(math.ceil(left / size) - 1, 0)
        end_column = min(math.floor(right / size) + 1, self._column_count)
        first_row = max(math.ceil(-top / size) - 1, 0)
        end_row = min(math.floor(-bottom / size) + 1, self._row_count)
        found = []
        for row in range(first_row, end_row):
            start = row * self._column_count
            for at in range(start + first_column, start + end_column):
                if not self._is_known[at]:
                    self._shapes[at] = self._make_shape(at - start, row)
                    self._is_known[at] = True
                shape = self._shapes[at]
                if shape is not None:
                    found.append(shape)
        return found

    def _has(self, column: int, row: int) -> bool:
        return 0 <= column < self._column_count and 0 <= row < self._row_count

    def _make_shape(self, column: int, row: int) -> TileShape | None:
        value = self._values[row][column]
        is_counted = value is not None and not isinstance(value, str) and value > 0
        kind = self._legend.get(value, "solid" if is_counted else "empty")
        size = self._size
        corners = _SLOPES.get(kind) if isinstance(kind, str) else kind
        shape = None
        if corners is not None:
            points = [((column + x) * size, (y - row - 1) * size) for x, y in corners]
            xs = [point[0] for point in points]
            ys = [point[1] for point in points]
            shape = TileShape(min(xs), min(ys), max(xs), max(ys), points)
        elif kind != "empty":
            shape = TileShape(column * size, -(row + 1) * size, (column + 1) * size, -row * size)
            shape.one_way = kind == "one_way"
        if shape is not None:
            shape.tile = (column, row)
        return shape
