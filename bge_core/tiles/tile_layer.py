"""A layer of cells."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.errors import BadValueError
from bge_core.limits import LARGEST_NUMBER
from bge_core.tiles.layer import MapLayer
from bge_core.tiles.stamps import Affine, Look, Stamp
from bge_core.tiles.tileset import FLIP_DIAGONAL, FLIP_X, FLIP_Y, Tile

if TYPE_CHECKING:
    from bge_core.tiles.tile_map import TileMap

__all__ = ["CHUNK", "DIGITS", "FIRST_DIGIT", "TileLayer"]

# A document has the cells of each CHUNK by CHUNK block as text, row by row, which is not read
# until it is needed. A cell is a place in the layer's palette, in a fixed number of digits.
CHUNK = 16  # Cells along each side of a block.
DIGITS = 50  # The base in which a cell is written.
FIRST_DIGIT = 40  # The code of the character that means 0.

_EDITS_REMEMBERED = 256
_FEW_BLOCKS = 16


class TileLayer(MapLayer):
    """A grid of tiles. Columns and rows count from the top left, as in Tiled."""

    def __init__(self, data: dict[str, Any], tile_map: TileMap) -> None:
        super().__init__(data, tile_map)
        self.is_dense = True
        self._grid = tile_map.grid
        self.has_overlaps = not self._grid._is_orthogonal
        self._texts: dict[str, str] = data["chunks"]
        self._chunks: dict[str, list[Look | None]] = {}
        self._span: list[int] = list(data["span"])
        self._reach = [0.0, 0.0, float(self._grid._width), float(self._grid._height)]
        """The box around every look in use, from a cell's corner."""
        self._edits: list[list[float]] = []
        self._looks: dict[tuple[Tile, int], Look] = {}
        self._palette: list[Look | None] = [None]
        for tileset, tile_id, flips in data["palette"]:
            self._palette.append(self._look_of(tile_map.tilesets[tileset].get_tile(tile_id), flips))
        self._measure()

    def get_tile(self, column: int, row: int) -> Tile | None:
        """Return the tile in a cell; None if it is empty or outside the map."""
        look = self._look_at(_cell("column", column), _cell("row", row))
        return None if look is None else look.tile

    def set_tile(
        self,
        column: int,
        row: int,
        tile: Tile | None,
        *,
        flip_x: bool = False,
        flip_y: bool = False,
        flip_diagonal: bool = False,
    ) -> None:
        """Put a tile in a cell, or with None empty it. Its picture and its colliders follow."""
        column = _cell("column", column)
        row = _cell("row", row)
        tile_map = self.map
        if not (
            tile_map.is_infinite or (0 <= column < tile_map.columns and 0 <= row < tile_map.rows)
        ):
            raise BadValueError(
                f"The cell ({column}, {row}) is outside this map, which has "
                f"{tile_map.columns} columns and {tile_map.rows} rows, counted from 0."
            )
        look = None
        if tile is not None:
            if not isinstance(tile, Tile):
                raise checks.wrong_kind("tile", "a Tile (from get_tile or find_tile) or None", tile)
            flips = (FLIP_X if flip_x else 0) + (FLIP_Y if flip_y else 0)
            look = self._look_of(tile, flips + (FLIP_DIAGONAL if flip_diagonal else 0))
        if look is self._look_at(column, row):
            return
        key = f"{column // CHUNK},{row // CHUNK}"
        if key not in self._texts:
            self._texts[key] = chr(FIRST_DIGIT) * (CHUNK * CHUNK)
        self._chunk(column // CHUNK, row // CHUNK)[row % CHUNK * CHUNK + column % CHUNK] = look
        span = self._span
        self._span = [
            min(span[0], column),
            min(span[1], row),
            max(span[2], column),
            max(span[3], row),
        ]
        self._measure()
        x, y = self._grid.corner(column, row)
        reach = self._reach
        self._edits.append([x + reach[0], y + reach[1], x + reach[2], y + reach[3]])
        if len(self._edits) > _EDITS_REMEMBERED:
            self._edits.pop(0)
        self.version += 1

    def find_cells(self, class_name: str | None = None) -> list[tuple[int, int]]:
        """Return the column and row of every tile, or of those of one class, row by row."""
        found: list[tuple[int, int]] = []
        for key in self._texts:
            across, down = [int(part) for part in key.split(",")]
            for index, look in enumerate(self._chunk(across, down)):
                if look is not None and look.tile is not None:
                    if class_name is None or look.tile.class_name == class_name:
                        found.append(
                            (down * CHUNK + index // CHUNK, across * CHUNK + index % CHUNK)
                        )
        return [(column, row) for row, column in sorted(found)]

    def stamps_in(self, left: float, top: float, right: float, bottom: float) -> list[Stamp]:
        grid = self._grid
        first_column, first_row, last_column, last_row = self._span_of(left, top, right, bottom)
        stamps: list[Stamp] = []
        for down, blocks in self._blocks_in(first_column, first_row, last_column, last_row):
            strip = [(across * CHUNK, self._chunk(across, down)) for across in blocks]
            for row in range(max(first_row, down * CHUNK), min(last_row + 1, (down + 1) * CHUNK)):
                line: list[Stamp] = []
                for start, cells in strip:
                    if cells:
                        at = row % CHUNK * CHUNK - int(start)
                        for column in range(
                            max(first_column, start), min(last_column + 1, start + CHUNK)
                        ):
                            look = cells[at + column]
                            if look is not None:
                                x = float(column * grid._width)
                                y = float(row * grid._height)
                                if not grid._is_orthogonal:
                                    x, y = grid.corner(column, row)
                                if x + look.right > left and x + look.left < right:
                                    if y + look.bottom > top and y + look.top < bottom:
                                        line.append(Stamp(look, x, y))
                if grid._runs_left != grid._runs_up:
                    line.reverse()
                stamps += line
        if not grid._is_orthogonal:
            stamps.sort(key=lambda stamp: stamp.y * 4194304.0 + stamp.x)
        elif grid._runs_up:
            stamps.reverse()
        return stamps

    def has_changed(self, version: int, box: list[float]) -> bool:
        unseen = self.version - version
        if unseen > len(self._edits):
            return True
        return any(
            edit[0] < box[2] and edit[2] > box[0] and edit[1] < box[3] and edit[3] > box[1]
            for edit in self._edits[len(self._edits) - unseen :]
        )

    def _span_of(self, left: float, top: float, right: float, bottom: float) -> list[int]:
        """Return the first column and row, then the last, whose tiles may touch a box."""
        reach = self._reach
        span = self._grid._span(
            left - reach[2], top - reach[3], right - reach[0], bottom - reach[1]
        )
        own: list[int] = self._span
        for side in range(2):
            if span[side] < own[side]:
                span[side] = own[side]
            if span[side + 2] > own[side + 2]:
                span[side + 2] = own[side + 2]
        return span

    def _blocks_in(
        self, first_column: int, first_row: int, last_column: int, last_row: int
    ) -> list[tuple[int, list[int]]]:
        """Return each row of blocks that may have any of these cells, with its columns."""
        west, north = first_column // CHUNK, first_row // CHUNK
        east, south = last_column // CHUNK, last_row // CHUNK
        if east < west or south < north:
            return []
        if (east - west + 1) * (south - north + 1) <= len(self._texts) + _FEW_BLOCKS:
            columns = list(range(west, east + 1))
            return [(down, columns) for down in range(north, south + 1)]
        # The emptiness between the chunks of an infinite map must cost nothing.
        rows: dict[int, list[int]] = {}
        for key in self._texts:
            across, down = [int(part) for part in key.split(",")]
            if west <= across <= east and north <= down <= south:
                rows.setdefault(down, []).append(across)
        return [(down, sorted(rows[down])) for down in sorted(rows)]

    def _look_at(self, column: int, row: int) -> Look | None:
        cells = self._chunk(column // CHUNK, row // CHUNK)
        return cells[row % CHUNK * CHUNK + column % CHUNK] if cells else None

    def _chunk(self, across: int, down: int) -> list[Look | None]:
        """Return a block's cells, or none if the map has nothing there."""
        key = f"{across},{down}"
        cells = self._chunks.get(key)
        if cells is None:
            cells = []
            text = self._texts.get(key)
            if text is not None:
                digits = [ord(character) - FIRST_DIGIT for character in text]
                width = len(digits) // (CHUNK * CHUNK)
                places = digits if width == 1 else digits[::width]
                for digit in range(1, width):
                    places = [
                        each * DIGITS + digits[i * width + digit] for i, each in enumerate(places)
                    ]
                cells = [self._palette[place] for place in places]
                self._chunks[key] = cells
        return cells

    def _look_of(self, tile: Tile, flips: int) -> Look:
        """Return a tile as a cell shows it, from the cell's corner."""
        look = self._looks.get((tile, flips))
        if look is None:
            grid = self._grid
            fits = tile.tileset._fits_grid
            width = grid.tile_width if fits else tile.image.width
            height = grid.tile_height if fits else tile.image.height
            place = tile._look(flips, width, height, grid.orientation == "hexagonal").place
            look = Look(tile.image, place.then(Affine(0, grid._height, 1, 0, 0, 1)), tile)
            self._looks[(tile, flips)] = look
            reach = self._reach
            self._reach = [
                min(reach[0], look.left),
                min(reach[1], look.top),
                max(reach[2], look.right),
                max(reach[3], look.bottom),
            ]
            if self._reach != reach:
                self.has_overlaps = True
        return look

    def _measure(self) -> None:
        column, row, last_column, last_row = self._span
        box = self._grid._box(column, row, last_column - column + 1, last_row - row + 1)
        reach = self._reach
        self.box = [
            box[0] + reach[0],
            box[1] + reach[1],
            box[2] + reach[2] - self._grid._width,
            box[3] + reach[3] - self._grid._height,
        ]


def _cell(what: str, value: int) -> int:
    return checks.whole(what, value, -LARGEST_NUMBER, LARGEST_NUMBER)
