"""Which pixels a convex shape covers, as spans.

A span is three integers: y, left and an exclusive right. It is empty unless right > left.
Each is worked out from the shape alone and clipped last, so that clipping moves no pixel.
"""

from __future__ import annotations

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import VERTEX_SIZE, X, Y
from bge_core.graphics.lowering.rules import _anchor_edge, _first_pixel
from bge_core.platform import kernel
from bge_core.raster.machine import unsigned

SPAN_SIZE = 3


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
        x0, y0 = _anchor_edge(x0, y0, x1, y1, slope)
        for y in range(first, last):
            crossings[unsigned(y)] = _first_pixel(x0 + (y + 0.5 - y0) * slope, lowest, highest)
    return first, last


@kernel
def _box_spans(left: int, top: int, right: int, bottom: int, spans: IntArray) -> int:
    for y in range(top, bottom):
        span = (y - top) * SPAN_SIZE
        spans[unsigned(span)] = y
        spans[unsigned(span + 1)] = left
        spans[unsigned(span + 2)] = right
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
            x, low, high = crossings[unsigned(y)], unsigned(span + 1), unsigned(span + 2)
            spans[low], spans[high] = min(spans[low], x), max(spans[high], x)
        start = end
    return span_count
