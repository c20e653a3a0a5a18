"""Where a map's cells are."""

from __future__ import annotations

import math
from typing import Any


class MapGrid:
    """The arrangement of a map's cells, in pixels with y down, before any layer's offset."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.orientation = str(data["orientation"])
        """One of "orthogonal", "isometric", "staggered" and "hexagonal"."""
        self.tile_width = int(data["tile_width"])
        """A cell's width in pixels."""
        self.tile_height = int(data["tile_height"])
        """A cell's height in pixels."""
        self._is_orthogonal = self.orientation == "orthogonal"
        self._is_isometric = self.orientation == "isometric"
        self._rows = int(data["rows"])
        self._runs_left = "left" in data["render_order"]
        self._runs_up = "up" in data["render_order"]
        self._staggers_x = data["stagger_axis"] == "x"
        self._stagger = 0 if data["stagger_index"] == "even" else 1
        self._side = int(data["side"]) if self.orientation == "hexagonal" else 0
        self._width = self.tile_width
        self._height = self.tile_height
        self._step_x = float(self._width)
        self._step_y = float(self._height)
        self._shift = 0
        if not self._is_orthogonal and not self._is_isometric:
            # Tiled rounds these cells down to even sizes.
            self._width -= self._width % 2
            self._height -= self._height % 2
            self._step_x = float(self._width)
            self._step_y = float(self._height)
            if self._staggers_x:
                self._step_x = (self._width + self._side) / 2
                self._shift = self._height // 2
            else:
                self._step_y = float((self._height + self._side) // 2)
                self._shift = self._width // 2

    def corner(self, column: int, row: int) -> tuple[float, float]:
        """Return the top left of the box around a cell."""
        x = column * self._step_x
        y = row * self._step_y
        if self._is_isometric:
            # With odd sizes, these round as Tiled does.
            width = self._width
            x = float(self._rows * width // 2 - width // 2 - (row - column) * width // 2)
            y = float((column + row) * self._height // 2 + self._height % 2)
        elif self._shift != 0:
            if self._staggers_x:
                x = (x + 0.5 - self._stagger / 2) // 1
                if column % 2 == self._stagger:
                    y += self._shift
            elif row % 2 == self._stagger:
                x += self._shift
        return (x, y)

    def _box(self, column: int, row: int, columns: int, rows: int) -> list[float]:
        """Return the left, top, right and bottom around a block of cells."""
        last_column = column + columns - 1
        last_row = row + rows - 1
        # The second cell of a row or column may be the one that is staggered.
        corners = [
            self.corner(x, y)
            for x in (column, min(column + 1, last_column), last_column)
            for y in (row, min(row + 1, last_row), last_row)
        ]
        xs = [corner[0] for corner in corners]
        ys = [corner[1] for corner in corners]
        return [min(xs), min(ys), max(xs) + self._width, max(ys) + self._height]

    def outline(self) -> list[tuple[float, float]]:
        """Return a cell's corners, clockwise, from the top left of the box around it."""
        w = float(self._width)
        h = float(self._height)
        half = self._side / 2
        if self._is_orthogonal:
            return [(0.0, 0.0), (w, 0.0), (w, h), (0.0, h)]
        if half == 0:
            return [(w / 2, 0.0), (w, h / 2), (w / 2, h), (0.0, h / 2)]
        if self._staggers_x:
            near, far = w / 2 - half, w / 2 + half
            return [(near, 0.0), (far, 0.0), (w, h / 2), (far, h), (near, h), (0.0, h / 2)]
        near, far = h / 2 - half, h / 2 + half
        return [(w / 2, 0.0), (w, near), (w, far), (w / 2, h), (0.0, far), (0.0, near)]

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        """Return the column and row of the cell that covers a point."""
        if self._is_isometric:
            across = x / self._width - self._rows / 2
            down = y / self._height
            return (math.floor(down + across), math.floor(down - across))
        best = (math.floor(x / self._step_x), math.floor(y / self._step_y))
        if not self._is_orthogonal:
            column, row = best
            least = math.inf
            for cell in (
                (column, row),
                (column - 1, row),
                (column, row - 1),
                (column - 1, row - 1),
            ):
                distance = self._distance(cell[0], cell[1], x, y)
                if distance < least:
                    least = distance
                    best = cell
        return best

    def _distance(self, column: int, row: int, x: float, y: float) -> float:
        """Return how far a point is from a staggered cell's centre, where 1 is its outline."""
        left, top = self.corner(column, row)
        across = abs(2 * (x - left) / self._width - 1)
        down = abs(2 * (y - top) / self._height - 1)
        if self._staggers_x:
            return max(down, across + down * (1 - self._side / self._width))
        return max(across, down + across * (1 - self._side / self._height))

    def _span(self, left: float, top: float, right: float, bottom: float) -> list[int]:
        """Return the first column and row, then the last, of cells whose corner may be in a box."""
        if self._is_isometric:
            low = (left - 1) / self._width - (self._rows - 1) / 2
            high = (right + 1) / self._width - (self._rows - 1) / 2
            above = (top - 1) / self._height
            below = (bottom + 1) / self._height
            west, north, east, south = above + low, above - high, below + high, below - low
        else:
            west = (left - self._shift) / self._step_x
            north = (top - self._shift) / self._step_y
            east = (right + 0.5) / self._step_x
            south = bottom / self._step_y
        return [
            math.ceil(float(west)),
            math.ceil(float(north)),
            math.floor(float(east)),
            math.floor(float(south)),
        ]

    def _limits(self, span: list[int]) -> list[float] | None:
        """Return the box within which `_span` gives no cells but these. None if isometric."""
        if self._is_isometric:
            return None
        return [
            (span[0] - 1) * self._step_x + self._shift,
            (span[1] - 1) * self._step_y + self._shift,
            (span[2] + 1) * self._step_x - 0.5,
            (span[3] + 1) * self._step_y,
        ]
