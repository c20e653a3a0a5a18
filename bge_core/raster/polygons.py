"""Spans for any polygon, and for its outline, a strip of lines at a time.

Edges mark where along a line two counts change: the winding number, and how many edges are
within the stroke. One pass along the line then adds the marks up, with nothing to sort.
"""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import VERTEX_SIZE, X, Y
from bge_core.graphics.lowering.lines import _trim_segment
from bge_core.graphics.lowering.rules import CENTRE, _first_pixel
from bge_core.platform import kernel
from bge_core.raster.coverage import SPAN_SIZE, _trace_edge
from bge_core.raster.machine import LongArray

STRIP_HEIGHT = 32
BLOCK = 8  # Pixels that share a flag in `marked`, which lets the pass skip empty stretches.
NEAR = 1 << 32  # A mark counts near edges in its high half and winding in its low half.


@kernel
def _reach(
    x0: float, y0: float, x1: float, y1: float, length: float, radius: float
) -> tuple[float, float]:
    """Return the range of x over which the line y = 0 is within `radius` of a segment."""
    low, high = math.inf, -math.inf
    for side in range(2):
        x, y = (x0, y0) if side == 0 else (x1, y1)
        if abs(y) < radius:
            half = math.sqrt(radius * radius - y * y)
            low, high = min(low, x - half), max(high, x + half)
        if y0 != y1:
            offset = (radius if side == 0 else -radius) / length
            along = (offset * (x1 - x0) - y0) / (y1 - y0)
            if 0.0 <= along <= 1.0:
                x = x0 + along * (x1 - x0) + offset * (y1 - y0)
                low, high = min(low, x), max(high, x)
    return low, high


@kernel
def _polygon_spans(
    points: FloatArray,
    count: int,
    stroke: int,
    left: int,
    top: int,
    right: int,
    bottom: int,
    crossings: IntArray,
    marks: LongArray,
    marked: IntArray,
    spans: IntArray,
) -> int:
    """Write the spans of a strip and return how many. A stroke of 0 fills the polygon.

    `marks` and `marked` are all zero before and after.
    """
    blocks = (right - left) // BLOCK + 1
    start = (count - 1) * VERTEX_SIZE
    for end in range(0, count * VERTEX_SIZE, VERTEX_SIZE):
        y0, y1 = points[start + Y], points[end + Y]
        if max(y0, y1) + stroke >= top and min(y0, y1) - stroke <= bottom:
            first, last = _trace_edge(points, start, end, left, top, right, bottom, crossings)
            for y in range(first, last):
                at = (y - top) * blocks * BLOCK + crossings[y] - left
                marks[at] += 1 if y1 > y0 else -1
                marked[at // BLOCK] = 1
            if stroke > 0:
                x0, y0, x1, y1 = _trim_segment(points[start + X], y0, points[end + X], y1)
                length = max(math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0)), 1e-100)
                first = _first_pixel(min(y0, y1) - stroke, top, bottom)
                for y in range(first, _first_pixel(max(y0, y1) + stroke, top, bottom)):
                    low, high = _reach(x0, y0 - y - CENTRE, x1, y1 - y - CENTRE, length, stroke)
                    if low < high:
                        line = (y - top) * blocks * BLOCK - left
                        enters = line + _first_pixel(low, left, right)
                        leaves = line + _first_pixel(high, left, right)
                        marks[enters] += NEAR
                        marks[leaves] -= NEAR
                        marked[enters // BLOCK] = 1
                        marked[leaves // BLOCK] = 1
        start = end

    span = 0
    for y in range(top, bottom):
        total = 0
        was_inside = False
        first_block = (y - top) * blocks
        for block in range(first_block, first_block + blocks):
            if marked[block] != 0:
                marked[block] = 0
                for at in range(block * BLOCK, (block + 1) * BLOCK):
                    total += marks[at]
                    marks[at] = 0
                    is_inside = total & (NEAR - 1) != 0 and (stroke == 0 or total > NEAR // 2)
                    if is_inside != was_inside:
                        was_inside = is_inside
                        x = left + at - first_block * BLOCK
                        if is_inside:
                            spans[span] = y
                            spans[span + 1] = x
                        else:
                            spans[span + 2] = x
                            span += SPAN_SIZE
    return span // SPAN_SIZE
