"""Finds and reads the texels under a line of pixels.

A position is in 256ths of a texel from the source rectangle's top left, and always inside it.
"""

from __future__ import annotations

import numpy as np

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import INVERSE_W, VERTEX_SIZE, U, V, X, Y
from bge_core.graphics.lowering.rules import CENTRE
from bge_core.platform import kernel
from bge_core.raster.blending import HALVES, LANES
from bge_core.raster.machine import Pixel, PixelArray, int32, uint32, unsigned

MAX_SOURCE_SIZE = 1 << 22  # Positions must fit 32 bits.

# A mapping is three planes over the target, for u/w, v/w and 1/w: each a change per pixel in x,
# one in y, and the value at the origin.
MAPPING_SIZE = 9


@kernel
def _fit_mapping(points: FloatArray, mapping: FloatArray) -> bool:
    """Fit a mapping to the first three points; False if they enclose nothing."""
    second, third = VERTEX_SIZE, 2 * VERTEX_SIZE
    x, y = points[X], points[Y]
    x1, y1 = points[second + X] - x, points[second + Y] - y
    x2, y2 = points[third + X] - x, points[third + Y] - y
    area = x1 * y2 - x2 * y1
    if area == 0.0:
        return False
    for plane in range(3):
        value, value1 = points[INVERSE_W], points[second + INVERSE_W]
        value2 = points[third + INVERSE_W]
        if plane < 2:
            column = U if plane == 0 else V
            value *= points[column]
            value1 *= points[second + column]
            value2 *= points[third + column]
        per_x = ((value1 - value) * y2 - (value2 - value) * y1) / area
        per_y = ((value2 - value) * x1 - (value1 - value) * x2) / area
        mapping[3 * plane] = per_x
        mapping[3 * plane + 1] = per_y
        mapping[3 * plane + 2] = value - per_x * x - per_y * y
    return True


@kernel
def _position(fraction: float, size: float, rounding: float, repeats: bool) -> int:
    """Turn u or v, which may be anything, into a position along a side `size` positions long."""
    if repeats:
        fraction -= float(np.floor(fraction))
    position = fraction * size + rounding
    position = position if position > 0.0 else 0.0
    return int32(position if position < size - 1.0 else size - 1.0)


@kernel
def _line_start(mapping: FloatArray, y: int) -> tuple[float, float, float]:
    """Return u/w, v/w and 1/w at the centre of a line's first pixel."""
    u = mapping[1] * (y + CENTRE) + mapping[2] + mapping[0] * CENTRE
    v = mapping[4] * (y + CENTRE) + mapping[5] + mapping[3] * CENTRE
    w = mapping[7] * (y + CENTRE) + mapping[8] + mapping[6] * CENTRE
    return u, v, w


@kernel
def _locate_line(
    mapping: FloatArray,
    left: int,
    y: int,
    length: int,
    width: int,
    height: int,
    rounding: float,
    repeats: bool,
    across: IntArray,
    down: IntArray,
    start: int,
) -> None:
    """Write the positions under `length` pixels from (left, y), from index `start`."""
    u_step, v_step, w_step = mapping[0], mapping[3], mapping[6]
    u, v, w = _line_start(mapping, y)
    to = unsigned(start)
    for index in range(unsigned(length)):
        x = float(int32(left + int32(index)))
        inverse_w = w + w_step * x
        depth = 1.0 / (inverse_w if inverse_w > 1e-300 else 1e-300)
        across[to + index] = _position((u + u_step * x) * depth, width * 256.0, rounding, repeats)
        down[to + index] = _position((v + v_step * x) * depth, height * 256.0, rounding, repeats)


@kernel
def _read_nearest(
    source: PixelArray,
    origin: int,
    stride: int,
    across: IntArray,
    down: IntArray,
    length: int,
    line: PixelArray,
) -> None:
    for x in range(unsigned(length)):
        line[x] = source[unsigned(origin + (down[x] >> 8) * stride + (across[x] >> 8))]


@kernel
def _mix(first: Pixel, second: Pixel, weight: Pixel) -> Pixel:
    """Go weight / 256 of the way from one pixel to another."""
    rest = uint32(256 - weight)
    even = uint32((first & LANES) * rest + (second & LANES) * weight + HALVES)
    odd = uint32(((first >> 8) & LANES) * rest + ((second >> 8) & LANES) * weight + HALVES)
    return uint32(((even >> 8) & LANES) | (odd & (LANES << 8)))


@kernel
def _read_smooth(
    source: PixelArray,
    origin: int,
    stride: int,
    width: int,
    height: int,
    repeats: bool,
    across: IntArray,
    down: IntArray,
    length: int,
    line: PixelArray,
) -> None:
    """Fill `line` with bilinear samples. It needs room for four times `length`."""
    # Fetching cannot vectorise, but mixing can once the texels are laid out in four runs.
    run2, run3, run4 = unsigned(length), unsigned(2 * length), unsigned(3 * length)
    before_x, after_x = (width - 1, 0) if repeats else (0, width - 1)
    before_y, after_y = (height - 1, 0) if repeats else (0, height - 1)
    for x in range(unsigned(length)):
        column, row = (across[x] - 128) >> 8, (down[x] - 128) >> 8
        first = column if column >= 0 else before_x
        second = column + 1 if column + 1 < width else after_x
        upper = origin + (row if row >= 0 else before_y) * stride
        lower = origin + (row + 1 if row + 1 < height else after_y) * stride
        line[x] = source[unsigned(upper + first)]
        line[run2 + x] = source[unsigned(upper + second)]
        line[run3 + x] = source[unsigned(lower + first)]
        line[run4 + x] = source[unsigned(lower + second)]
    for x in range(unsigned(length)):
        weight = uint32((across[x] + 128) & 255)
        above = _mix(line[x], line[run2 + x], weight)
        below = _mix(line[run3 + x], line[run4 + x], weight)
        line[x] = _mix(above, below, uint32((down[x] + 128) & 255))
