"""Which pixels a convex shape covers, as spans.

A span is three integers: y, left and an exclusive right. It is empty unless right > left.
Each is worked out from the shape alone and clipped last, so that clipping moves no pixel.
"""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import VERTEX_SIZE, X, Y
from bge_core.platform import kernel

SPAN_SIZE = 3

# Where a pixel is sampled. The excess is far above rounding noise and is no round number, so
# two edges that should both be on a pixel's centre always fall on the same side of it.
CENTRE = 0.5 + 1.37e-7

# An edge is measured from y = 0 if its ends are so far off that they would swamp a pixel.
FAR = 1e6


@kernel
def _first_pixel(edge: float, low: int, high: int) -> int:
    """Return the first pixel whose centre is at or past `edge`, kept within low to high."""
    position = edge - CENTRE
    position = position if position > low else float(low)
    return math.ceil(position if position < high else float(high))


@kernel
def _trace_edge(
    points: FloatArray,
    start: int,
    end: int,
    left: int,
    top: int,
    right: int,
    bottom: int,
    crossings: IntArray,
) -> tuple[int, int]:
    """Set crossings[y] to the first pixel right of an edge; return the range of y that it has.

    The result is the same from either end, which makes shared edges watertight.
    """
    if points[start + Y] > points[end + Y]:
        start, end = end, start
    x0, y0, x1, y1 = points[start + X], points[start + Y], points[end + X], points[end + Y]
    first = _first_pixel(y0, top, bottom)
    last = _first_pixel(y1, top, bottom)
    if first < last:
        slope = (x1 - x0) / (y1 - y0)
        lowest = _first_pixel(min(x0, x1), left, right)
        highest = _first_pixel(max(x0, x1), left, right)
        if abs(y1) < abs(y0):
            x0, y0 = x1, y1
        if abs(y0) > FAR:
            x0, y0 = x0 - y0 * slope, 0.0
        for y in range(first, last):
            crossings[y] = _first_pixel(x0 + (y + 0.5 - y0) * slope, lowest, highest)
    return first, last


@kernel
def _box_spans(left: int, top: int, right: int, bottom: int, spans: IntArray) -> int:
    for y in range(top, bottom):
        span = (y - top) * SPAN_SIZE
        spans[span] = y
        spans[span + 1] = left
        spans[span + 2] = right
    return bottom - top


@kernel
def _convex_spans(
    points: FloatArray,
    count: int,
    left: int,
    top: int,
    right: int,
    bottom: int,
    crossings: IntArray,
    spans: IntArray,
) -> int:
    """Write a span for each line from top to bottom, and return how many that is."""
    span_count = _box_spans(right, top, left, bottom, spans)
    start = (count - 1) * VERTEX_SIZE
    for end in range(0, count * VERTEX_SIZE, VERTEX_SIZE):
        first, last = _trace_edge(points, start, end, left, top, right, bottom, crossings)
        for y in range(first, last):
            span = (y - top) * SPAN_SIZE
            x = crossings[y]
            spans[span + 1] = min(spans[span + 1], x)
            spans[span + 2] = max(spans[span + 2], x)
        start = end
    return span_count
