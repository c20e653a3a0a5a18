"""The kernel that finds a parallax layer's tiles in a viewport. Imported with the first layer."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core import BulkRows, Color, kernel
from bge_core.arrays import FloatArray, IntArray, floats, ints, write_floats, write_ints
from bge_core.graphics.draw_list import (
    ALPHA,
    BITMAP,
    FIRST_VERTEX,
    INVERSE_W,
    OP_IMAGE,
    OP_TEXTURED_FAN,
    OPERATION,
    RGB,
    ROW_SIZE,
    SAMPLE_REPEAT,
    SAMPLE_SMOOTH,
    SAMPLING,
    SOURCE_HEIGHT,
    SOURCE_WIDTH,
    STROKE,
    VERTEX_COUNT,
    VERTEX_SIZE,
    U,
    V,
    X,
    Y,
)

if TYPE_CHECKING:
    from bge_core import DrawableParallaxLayer, View

_LARGEST = 1e15
# More tiles than this are drawn as one repeating polygon, so that tiny ones cost no more.
_MOST_TILES = 48
_MOST_ROWS = 2 * _MOST_TILES + 2

# Columns of `tiling`, each an x and a y in pixels: one tile's top left corner, its top edge and its
# left edge; then the viewport's top left, and its size.
_CORNER = 0
_ACROSS = 2
_DOWN = 4
_VIEWPORT = 6
_VIEWPORT_SIZE = 8
# The part that is in view, in tiles from the corner.
_FIRST = 10
_LAST = 12
_TILING_SIZE = 14

# `style` is a row to copy, and then these, each for x and for y.
_REPEATS = ROW_SIZE
_FLIPS = ROW_SIZE + 2
_STYLE_SIZE = ROW_SIZE + 4


class ParallaxRows:
    """Hands a layer's settings to the kernel."""

    def __init__(self) -> None:
        self._tiling = floats(_TILING_SIZE)
        self._style = ints(_STYLE_SIZE)
        self._style[VERTEX_COUNT] = 4
        self._style[RGB] = 0xFFFFFF
        self._style[STROKE] = 1

    def draw(self, view: View, backdrop: DrawableParallaxLayer, tiling: list[float]) -> bool:
        """Add the tiles that the view can see, and say whether there are any."""
        style = self._style
        alpha = backdrop.alpha
        style[ALPHA] = 255 if alpha == 255 else Color(255, 255, 255, alpha).a
        style[SAMPLING] = SAMPLE_SMOOTH if backdrop.smooth else 0
        style[_REPEATS] = 1 if backdrop.repeat_x else 0
        style[_REPEATS + 1] = 1 if backdrop.repeat_y else 0
        style[_FLIPS] = 1 if backdrop.flip_x else 0
        style[_FLIPS + 1] = 1 if backdrop.flip_y else 0
        write_floats(self._tiling, 0, tiling)
        bulk = BulkRows(view, _MOST_ROWS, 4)
        write_ints(style, BITMAP, bulk.source(backdrop.image))
        written = write_tile_rows(
            self._tiling, style, bulk.rows, bulk.changes, bulk.vertices, bulk.first_row,
            bulk.first_vertex,
        )  # fmt: skip
        bulk.finish(written)
        return written > 0


@kernel
def write_tile_rows(
    tiling: FloatArray,
    style: IntArray,
    rows: IntArray,
    changes: IntArray,
    vertices: FloatArray,
    first_row: int,
    first_vertex: int,
) -> int:
    """Write a row for each tile in view, or one for them all, and return their number."""
    count = 0
    if _cover(tiling, style):
        left, top = tiling[_FIRST], tiling[_FIRST + 1]
        right, bottom = tiling[_LAST], tiling[_LAST + 1]
        is_upright = abs(tiling[_ACROSS + 1]) + abs(tiling[_DOWN]) < 1e-9
        has_few = is_upright and (right - left + 1.0) * (bottom - top + 1.0) <= _MOST_TILES
        if has_few:
            for line in range(math.floor(top), math.ceil(bottom)):
                for column in range(math.floor(left), math.ceil(right)):
                    _place_tile(tiling, style, column, line, vertices, first_vertex + 4 * count)
                    count += 1
        else:
            _place_all(tiling, style, vertices, first_vertex)
            count = 1
        for i in range(count):
            at = (first_row + i) * ROW_SIZE
            for column in range(VERTEX_COUNT, ROW_SIZE):
                rows[at + column] = style[column]
            rows[at + OPERATION] = OP_IMAGE if has_few else OP_TEXTURED_FAN
            rows[at + FIRST_VERTEX] = first_vertex + 4 * i
            if not has_few:
                rows[at + SAMPLING] = style[SAMPLING] | SAMPLE_REPEAT
            changes[first_row + i] = 0
    return count


@kernel
def _cover(tiling: FloatArray, style: IntArray) -> bool:
    """Find the part that is in view, and say whether there is any."""
    x, y = tiling[_CORNER], tiling[_CORNER + 1]
    is_seen = x * x + y * y < _LARGEST * _LARGEST
    width, height = tiling[_VIEWPORT_SIZE], tiling[_VIEWPORT_SIZE + 1]
    to_centre_x = tiling[_VIEWPORT] + width / 2.0 - x
    to_centre_y = tiling[_VIEWPORT + 1] + height / 2.0 - y
    for axis in range(2):
        x, y = tiling[_ACROSS + 2 * axis], tiling[_ACROSS + 2 * axis + 1]
        square = x * x + y * y
        is_seen = is_seen and 1e-12 < square < _LARGEST
        if is_seen:
            middle = (to_centre_x * x + to_centre_y * y) / square
            reach = (width * abs(x) + height * abs(y)) / square / 2.0
            first, last = max(middle - reach, 0.0), min(middle + reach, 1.0)
            if style[_REPEATS + axis] != 0:
                # Counting from a tile in view keeps texel coordinates small.
                whole = middle // 1.0
                tiling[_CORNER] += x * whole
                tiling[_CORNER + 1] += y * whole
                middle -= whole
                first, last = middle - reach, middle + reach
            tiling[_FIRST + axis] = first
            tiling[_LAST + axis] = last
            is_seen = first < last
    return is_seen


@kernel
def _place_tile(
    tiling: FloatArray, style: IntArray, column: int, line: int, vertices: FloatArray, vertex: int
) -> None:
    """Write an upright tile's corners. A flipped one starts at its far side."""
    x = tiling[_CORNER] + tiling[_ACROSS] * column
    y = tiling[_CORNER + 1] + tiling[_DOWN + 1] * line
    # By way of its scale, so that it rounds as `draw_image` does.
    far_x = x + style[SOURCE_WIDTH] * (tiling[_ACROSS] / style[SOURCE_WIDTH])
    far_y = y + style[SOURCE_HEIGHT] * (tiling[_DOWN + 1] / style[SOURCE_HEIGHT])
    for corner in range(4):
        is_right = 0 < corner < 3
        is_low = corner > 1
        to = (vertex + corner) * VERTEX_SIZE
        vertices[to + X] = x if is_right == (style[_FLIPS] != 0) else far_x
        vertices[to + Y] = y if is_low == (style[_FLIPS + 1] != 0) else far_y
        vertices[to + INVERSE_W] = 1.0
        vertices[to + U] = 1.0 if is_right else 0.0
        vertices[to + V] = 1.0 if is_low else 0.0


@kernel
def _place_all(tiling: FloatArray, style: IntArray, vertices: FloatArray, vertex: int) -> None:
    """Write the corners of all that is in view, with texture points that reach across tiles."""
    for corner in range(4):
        u = tiling[_LAST if 0 < corner < 3 else _FIRST]
        v = tiling[(_LAST if corner > 1 else _FIRST) + 1]
        to = (vertex + corner) * VERTEX_SIZE
        vertices[to + X] = tiling[_CORNER] + tiling[_ACROSS] * u + tiling[_DOWN] * v
        vertices[to + Y] = tiling[_CORNER + 1] + tiling[_ACROSS + 1] * u + tiling[_DOWN + 1] * v
        vertices[to + INVERSE_W] = 1.0
        u = 0.5 + (0.5 - u if style[_FLIPS] != 0 else u - 0.5)
        v = 0.5 + (0.5 - v if style[_FLIPS + 1] != 0 else v - 0.5)
        vertices[to + U] = u * style[SOURCE_WIDTH] / style[SOURCE_WIDTH]
        vertices[to + V] = v * style[SOURCE_HEIGHT] / style[SOURCE_HEIGHT]
