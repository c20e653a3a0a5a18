"""Cuts any polygon, or its outline, into trapezoids by sweeping down its edges.

Only pixel centres matter, so cuts are made between lines of pixels. That needs no exact
crossing points, and bounds the work by the height of the clip rectangle.
"""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import OP_FAN, VERTEX_SIZE, X, Y
from bge_core.graphics.lowering.convex import TOLERANCE
from bge_core.graphics.lowering.lines import _trim_segment
from bge_core.graphics.lowering.output import EDGES, _emit, _set_point
from bge_core.graphics.lowering.rules import _anchor_edge, _first_pixel
from bge_core.platform import kernel

# Columns of an edge in `edges`. An edge is named by the index at which it starts.
END = 0  # The line after its last.
NEXT = 1  # Another edge with the same first line, or NONE.
WINDING = 2  # What crossing it adds to the polygon's winding number,
NEARNESS = 3  # and to the count of strokes that cover the pixel.
PARTNER = 4  # The right side of the unfinished trapezoid whose left side this is, or NONE.
SINCE = 5  # That trapezoid's first line,
UNTIL = 6  # and the line after its last.
EDGE_SIZE = 7
# Its columns in `courses`, at the same index.
ANCHOR_X = 0
ANCHOR_Y = 1
SLOPE = 2

NONE = -1
MAX_CAP_CHORDS = 64


@kernel
def _add_edge(
    x0: float,
    y0: float,
    x1: float,
    y1: float,
    is_stroke: bool,
    top: int,
    bottom: int,
    edges: IntArray,
    courses: FloatArray,
    starts: IntArray,
    counts: IntArray,
) -> None:
    sign = 1
    if y0 > y1:
        x0, y0, x1, y1, sign = x1, y1, x0, y0, -1
    first, end = _first_pixel(y0, top, bottom), _first_pixel(y1, top, bottom)
    if first < end:
        edge = counts[EDGES] * EDGE_SIZE
        counts[EDGES] += 1
        if edge + EDGE_SIZE <= len(edges):
            edges[edge + END] = end
            edges[edge + NEXT] = starts[first - top]
            starts[first - top] = edge
            edges[edge + WINDING] = 0 if is_stroke else sign
            edges[edge + NEARNESS] = sign if is_stroke else 0
            edges[edge + PARTNER] = NONE
            slope = (x1 - x0) / (y1 - y0)
            x, y = _anchor_edge(x0, y0, x1, y1, slope)
            if end == first + 1:
                # It may be almost level, and so would reach far beyond its ends.
                x = min(max(x + (first + 0.5 - y) * slope, min(x0, x1)), max(x0, x1))
                slope = 0.0
            courses[edge + ANCHOR_X] = x
            courses[edge + ANCHOR_Y] = y
            courses[edge + SLOPE] = slope


@kernel
def _collect_edges(
    points: FloatArray,
    count: int,
    stroke: int,
    top: int,
    bottom: int,
    edges: IntArray,
    courses: FloatArray,
    starts: IntArray,
    counts: IntArray,
) -> None:
    """List the polygon's edges and, unless `stroke` is 0, those of a stroke along each."""
    counts[EDGES] = 0
    for line in range(bottom - top):
        starts[line] = NONE
    chords = min(math.ceil(math.pi * math.sqrt(stroke / (8 * TOLERANCE))), MAX_CAP_CHORDS)
    for index in range(count):
        start, end = index * VERTEX_SIZE, (index + 1) % count * VERTEX_SIZE
        x0, y0, x1, y1 = points[start + X], points[start + Y], points[end + X], points[end + Y]
        _add_edge(x0, y0, x1, y1, False, top, bottom, edges, courses, starts, counts)
        x0, y0, x1, y1 = _trim_segment(x0, y0, x1, y1)
        length = math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0))
        if stroke > 0 and length > 0.0:
            # A bar with a round cap on its far end, which fills the corner with the next bar.
            along_x, along_y = (x1 - x0) / length * stroke, (y1 - y0) / length * stroke
            last_x, last_y = x0 + along_y, y0 - along_x
            for corner in range(chords + 3):
                if corner <= chords:
                    angle = math.pi * corner / chords
                    x = x1 + along_y * math.cos(angle) + along_x * math.sin(angle)
                    y = y1 - along_x * math.cos(angle) + along_y * math.sin(angle)
                elif corner == chords + 1:
                    x, y = x0 - along_y, y0 + along_x
                else:
                    x, y = x0 + along_y, y0 - along_x
                _add_edge(last_x, last_y, x, y, True, top, bottom, edges, courses, starts, counts)
                last_x, last_y = x, y


@kernel
def _x_at(courses: FloatArray, edge: int, y: float) -> float:
    return courses[edge + ANCHOR_X] + (y - courses[edge + ANCHOR_Y]) * courses[edge + SLOPE]


@kernel
def _shape_trapezoid(edges: IntArray, courses: FloatArray, left: int, quad: FloatArray) -> bool:
    """Write the corners of an edge's unfinished trapezoid; False if it has none, or no area."""
    right = edges[left + PARTNER]
    has_area = False
    if right != NONE:
        top, bottom = float(edges[left + SINCE]), float(edges[left + UNTIL])
        upper = _x_at(courses, right, top) - _x_at(courses, left, top)
        lower = _x_at(courses, right, bottom) - _x_at(courses, left, bottom)
        has_area = upper > 0.0 or lower > 0.0
        # The sides may cross in the half pixel beyond the outermost centres.
        if has_area and upper < 0.0:
            top += (bottom - top) * upper / (upper - lower)
        elif has_area and lower < 0.0:
            bottom -= (bottom - top) * lower / (lower - upper)
        _set_point(quad, 0, _x_at(courses, left, top), top)
        _set_point(quad, 1, _x_at(courses, right, top), top)
        _set_point(quad, 2, _x_at(courses, right, bottom), bottom)
        _set_point(quad, 3, _x_at(courses, left, bottom), bottom)
    return has_area


@kernel
def _order_edges(courses: FloatArray, active: IntArray, count: int, line: int, end: int) -> int:
    """Sort edges left to right on a line. Return a line, up to `end`, before which none cross."""
    for index in range(1, count):
        edge = active[index]
        x = _x_at(courses, edge, line + 0.5)
        place = index
        while place > 0 and _x_at(courses, active[place - 1], line + 0.5) > x:
            active[place] = active[place - 1]
            place -= 1
        active[place] = edge
    for index in range(1, count):
        while end > line + 1 and (
            _x_at(courses, active[index - 1], end - 0.5)
            > _x_at(courses, active[index], end - 0.5) + 1e-9
        ):
            end = (line + end) // 2
    return end


@kernel
def _sweep(
    style: IntArray,
    is_outline: bool,
    top: int,
    bottom: int,
    edges: IntArray,
    courses: FloatArray,
    starts: IntArray,
    active: IntArray,
    quad: FloatArray,
    rows: IntArray,
    vertices: FloatArray,
    counts: IntArray,
) -> None:
    """Emit fans that cover the collected shape, no pixel twice."""
    count = 0
    line = top
    while line < bottom:
        edge = starts[line - top]
        while edge != NONE:
            active[count] = edge
            count += 1
            edge = edges[edge + NEXT]
        end = line + 1
        while end < bottom and starts[end - top] == NONE:
            end += 1
        kept = 0
        for index in range(count):
            edge = active[index]
            if edges[edge + END] > line:
                end = min(end, edges[edge + END])
                active[kept] = edge
                kept += 1
        count = kept
        end = _order_edges(courses, active, count, line, end)

        winding = nearness = 0
        left = NONE
        for index in range(count):
            edge = active[index]
            winding += edges[edge + WINDING]
            nearness += edges[edge + NEARNESS]
            is_inside = winding != 0 and (nearness != 0 or not is_outline)
            if is_inside and left == NONE:
                left = edge
            elif not is_inside and left != NONE:
                if edges[left + PARTNER] != edge or edges[left + UNTIL] != line:
                    if _shape_trapezoid(edges, courses, left, quad):
                        _emit(style, OP_FAN, quad, 0, 4, rows, vertices, counts)
                    edges[left + PARTNER] = edge
                    edges[left + SINCE] = line
                edges[left + UNTIL] = end
                left = NONE
        line = end
    for left in range(0, counts[EDGES] * EDGE_SIZE, EDGE_SIZE):
        if _shape_trapezoid(edges, courses, left, quad):
            _emit(style, OP_FAN, quad, 0, 4, rows, vertices, counts)
