"""Copies a draw list's rows, since the list changes as soon as `execute` returns."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bge_core import Bitmap, DrawList
from bge_core.graphics import draw_list as dl

Floats: TypeAlias = NDArray[np.float64]
Pixels: TypeAlias = NDArray[np.float32]
"""Rows of premultiplied RGBA, from 0 to 1."""
Box: TypeAlias = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels. The last two are exclusive."""

_FARTHEST = 1e30


@dataclass(frozen=True)
class Shape:
    """One row: a clear, a convex fan, or a textured fan."""

    operation: int
    clip: Box
    rgb: int
    alpha: int
    blend: int
    sampling: int
    vertices: Floats
    """One line each, with the draw list's columns."""
    texels: Pixels | None
    """The source rectangle, as it was when the row ran."""

    @property
    def color(self) -> Pixels:
        """The row's colour, premultiplied."""
        straight = np.array([*self.rgb.to_bytes(3), 255], np.float32) / 255
        return np.asarray(straight * (self.alpha / 255), np.float32)


def shapes_of(draw_list: DrawList, pixels_of: Callable[[Bitmap], Pixels]) -> Iterator[Shape]:
    """Yield the rows in order, but for those that have no area to draw."""
    clip = (draw_list.clip_left, draw_list.clip_top, draw_list.clip_right, draw_list.clip_bottom)
    if clip[0] >= clip[2] or clip[1] >= clip[3]:
        return
    for number in draw_list.order[: draw_list.count]:
        row = draw_list.rows[number * dl.ROW_SIZE : (number + 1) * dl.ROW_SIZE]
        operation = row[dl.OPERATION]
        count = 0 if operation == dl.OP_CLEAR else row[dl.VERTEX_COUNT]
        first = row[dl.FIRST_VERTEX] * dl.VERTEX_SIZE
        numbers = np.array(draw_list.vertices[first : first + count * dl.VERTEX_SIZE], np.float64)
        if operation != dl.OP_CLEAR and (count < 3 or not np.isfinite(numbers).all()):
            continue
        vertices = numbers.reshape(-1, dl.VERTEX_SIZE).clip(-_FARTHEST, _FARTHEST)
        texels = None
        if operation == dl.OP_TEXTURED_FAN:
            x, y = row[dl.SOURCE_X], row[dl.SOURCE_Y]
            source = pixels_of(draw_list.bitmaps.get(row[dl.BITMAP]))
            texels = source[y : y + row[dl.SOURCE_HEIGHT], x : x + row[dl.SOURCE_WIDTH]]
        style = row[dl.RGB], row[dl.ALPHA], row[dl.BLEND], row[dl.SAMPLING]
        yield Shape(operation, clip, *style, vertices, texels)
