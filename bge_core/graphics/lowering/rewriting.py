"""Rewrites the operations that a compositor lacks into the ones that every compositor has."""

from __future__ import annotations

from bge_core.arrays import FloatArray, IntArray, floats, grow, ints
from bge_core.graphics.bitmap import BitmapTable
from bge_core.graphics.draw_list import (
    ALL_OPERATIONS,
    FIRST_VERTEX,
    INVERSE_W,
    OP_CLEAR,
    OP_ELLIPSE,
    OP_ELLIPSE_OUTLINE,
    OP_FAN,
    OP_IMAGE,
    OP_LINE,
    OP_POLYGON,
    OP_RECTANGLE,
    OP_TEXTURED_FAN,
    OPERATION,
    REQUIRED_OPERATIONS,
    ROW_SIZE,
    SAMPLE_SMOOTH,
    SAMPLING,
    STROKE,
    VERTEX_COUNT,
    VERTEX_SIZE,
    DrawList,
    U,
    V,
    X,
    Y,
)
from bge_core.graphics.lowering.convex import (
    _convex_winding,
    _drop_repeats,
    _flatten_ellipse,
    _inset,
)
from bge_core.graphics.lowering.lines import _widen_line
from bge_core.graphics.lowering.output import (
    COUNTS_SIZE,
    EDGES,
    MOST_EDGES,
    MOST_POINTS,
    ROWS,
    VERTICES,
    _emit,
)
from bge_core.graphics.lowering.rules import _first_pixel, _load_points, _takes
from bge_core.graphics.lowering.sweep import EDGE_SIZE, _collect_edges, _sweep
from bge_core.platform import kernel

__all__ = ["Lowering"]


class Lowering:
    """Rewrites draw lists for a compositor that has only these operations."""

    def __init__(self, operations: tuple[int, ...]) -> None:
        self._is_supported = ints(len(ALL_OPERATIONS))
        for operation in ALL_OPERATIONS:
            if operation in operations or operation in REQUIRED_OPERATIONS:
                self._is_supported[operation] = 1
        self._result = DrawList(BitmapTable())
        self._counts = ints(COUNTS_SIZE)
        self._style = ints(ROW_SIZE)
        self._quad = floats(4 * VERTEX_SIZE)
        self._points = floats(0)
        self._edges = ints(0)
        self._courses = floats(0)
        self._active = ints(0)
        self._starts = ints(0)

    def rewrite(self, draw_list: DrawList) -> DrawList:
        """Return a list that draws the same picture, with curves true to a tenth of a pixel.

        It shares the bitmap table and the clip rectangle, holds only within that rectangle,
        and is overwritten by the next call.
        """
        result, counts = self._result, self._counts
        left, top = draw_list.clip_left, draw_list.clip_top
        right, bottom = draw_list.clip_right, draw_list.clip_bottom
        result.bitmaps = draw_list.bitmaps
        result.set_clip(left, top, right, bottom)
        grow(self._starts, bottom - top)
        while not lower_rows(
            draw_list.order, draw_list.count, draw_list.rows, draw_list.vertices,
            left, top, right, bottom, self._is_supported,
            result.order, result.rows, result.vertices, counts,
            self._style, self._points, self._quad,
            self._edges, self._courses, self._starts, self._active,
        ):  # fmt: skip
            result.reserve(counts[ROWS], counts[VERTICES])
            grow(self._points, 2 * counts[MOST_POINTS] * VERTEX_SIZE)
            grow(self._edges, 2 * counts[MOST_EDGES] * EDGE_SIZE)
            grow(self._courses, 2 * counts[MOST_EDGES] * EDGE_SIZE)
            grow(self._active, 2 * counts[MOST_EDGES])
        result.count = counts[ROWS]
        return result


@kernel
def _is_finite(vertices: FloatArray, start: int, count: int) -> bool:
    poison = 0.0
    for vertex in range(start, start + count * VERTEX_SIZE, VERTEX_SIZE):
        poison += vertices[vertex + X] * 0.0 + vertices[vertex + Y] * 0.0
    return poison == 0.0


@kernel
def _has_room(points: FloatArray, count: int, counts: IntArray) -> bool:
    """Whether there is room for a polygon and its inset. The need is recorded either way."""
    counts[MOST_POINTS] = max(counts[MOST_POINTS], 2 * count)
    return 2 * count * VERTEX_SIZE <= len(points)


@kernel
def _lines_covered(points: FloatArray, count: int, top: int, bottom: int) -> tuple[int, int]:
    low = high = points[Y]
    for index in range(1, count):
        low = min(low, points[index * VERTEX_SIZE + Y])
        high = max(high, points[index * VERTEX_SIZE + Y])
    return _first_pixel(low, top, bottom), _first_pixel(high, top, bottom)


@kernel
def lower_rows(
    order: IntArray,
    row_count: int,
    source_rows: IntArray,
    source_vertices: FloatArray,
    left: int,
    top: int,
    right: int,
    bottom: int,
    is_supported: IntArray,
    result_order: IntArray,
    rows: IntArray,
    vertices: FloatArray,
    counts: IntArray,
    style: IntArray,
    points: FloatArray,
    quad: FloatArray,
    edges: IntArray,
    courses: FloatArray,
    starts: IntArray,
    active: IntArray,
) -> bool:
    """Rewrite a list. Return False if an array is too short; `counts` then says what is needed."""
    for item in range(COUNTS_SIZE):
        counts[item] = 0
    for position in range(min(row_count, len(order))):
        row = order[position]
        if row < 0 or row >= len(source_rows) // ROW_SIZE:
            continue
        for column in range(ROW_SIZE):
            style[column] = source_rows[row * ROW_SIZE + column]
        operation, first, count = style[OPERATION], style[FIRST_VERTEX], style[VERTEX_COUNT]
        if operation == OP_CLEAR:
            first = count = 0
        elif not _takes(operation, count):
            continue
        if first < 0 or count > len(source_vertices) // VERTEX_SIZE - first:
            continue
        start = first * VERTEX_SIZE
        if is_supported[operation] != 0:
            _emit(style, operation, source_vertices, start, count, rows, vertices, counts)
            continue
        if not _is_finite(source_vertices, start, count) or not _has_room(points, count, counts):
            continue
        _load_points(source_vertices, start, count, points, 0)
        is_filled = operation == OP_POLYGON or operation == OP_ELLIPSE
        stroke = 0 if is_filled else max(style[STROKE], 1)

        if operation == OP_IMAGE:
            for corner in range(4):
                points[corner * VERTEX_SIZE + INVERSE_W] = 1.0
                points[corner * VERTEX_SIZE + U] = 1.0 if corner == 1 or corner == 2 else 0.0
                points[corner * VERTEX_SIZE + V] = 1.0 if corner >= 2 else 0.0
            style[SAMPLING] &= SAMPLE_SMOOTH
            _emit(style, OP_TEXTURED_FAN, points, 0, 4, rows, vertices, counts)
            continue
        if operation == OP_RECTANGLE or operation == OP_LINE:
            if operation == OP_RECTANGLE or _widen_line(points, stroke) > 0:
                _emit(style, OP_FAN, points, 0, 4, rows, vertices, counts)
            continue
        if operation == OP_ELLIPSE or operation == OP_ELLIPSE_OUTLINE:
            count = _flatten_ellipse(points, stroke, left, top, right, bottom)
            if not _has_room(points, count, counts):
                continue

        count = _drop_repeats(points, count)
        if count < 3:
            continue
        winding = _convex_winding(points, count)
        if winding != 0 and is_filled:
            _emit(style, OP_FAN, points, 0, count, rows, vertices, counts)
        elif winding != 0 and _inset(points, count, float(winding * stroke)):
            for index in range(count):
                following = (index + 1) % count
                _load_points(points, index * VERTEX_SIZE, 1, quad, 0)
                _load_points(points, following * VERTEX_SIZE, 1, quad, 1)
                _load_points(points, (count + following) * VERTEX_SIZE, 1, quad, 2)
                _load_points(points, (count + index) * VERTEX_SIZE, 1, quad, 3)
                _emit(style, OP_FAN, quad, 0, 4, rows, vertices, counts)
        else:
            upper, lower = _lines_covered(points, count, top, bottom)
            _collect_edges(points, count, stroke, upper, lower, edges, courses, starts, counts)
            counts[MOST_EDGES] = max(counts[MOST_EDGES], counts[EDGES])
            if counts[EDGES] <= len(active):
                _sweep(
                    style, not is_filled, upper, lower, edges, courses, starts, active, quad,
                    rows, vertices, counts,
                )  # fmt: skip

    for position in range(min(counts[ROWS], len(result_order))):
        result_order[position] = position
    return (
        counts[ROWS] <= len(result_order)
        and counts[VERTICES] * VERTEX_SIZE <= len(vertices)
        and counts[MOST_POINTS] * VERTEX_SIZE <= len(points)
        and counts[MOST_EDGES] <= len(active)
    )
