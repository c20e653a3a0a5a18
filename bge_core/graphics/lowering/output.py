"""Appends to the rewritten list. What does not fit is still counted, for a second try."""

from __future__ import annotations

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import (
    FIRST_VERTEX,
    OPERATION,
    ROW_SIZE,
    VERTEX_COUNT,
    VERTEX_SIZE,
    X,
    Y,
)
from bge_core.platform import kernel

# Items of `counts`.
ROWS = 0
VERTICES = 1
MOST_POINTS = 2  # The working room that the largest shape needs.
MOST_EDGES = 3
EDGES = 4  # Of the shape in hand.
COUNTS_SIZE = 5


@kernel
def _set_point(points: FloatArray, index: int, x: float, y: float) -> None:
    if (index + 1) * VERTEX_SIZE <= len(points):
        points[index * VERTEX_SIZE + X] = x
        points[index * VERTEX_SIZE + Y] = y


@kernel
def _emit(
    style: IntArray,
    operation: int,
    points: FloatArray,
    start: int,
    count: int,
    rows: IntArray,
    vertices: FloatArray,
    counts: IntArray,
) -> None:
    """Append a row like `style`, with `count` vertices from index `start` of `points`."""
    row = counts[ROWS] * ROW_SIZE
    to = counts[VERTICES] * VERTEX_SIZE
    if row + ROW_SIZE <= len(rows) and to + count * VERTEX_SIZE <= len(vertices):
        for column in range(ROW_SIZE):
            rows[row + column] = style[column]
        rows[row + OPERATION] = operation
        rows[row + FIRST_VERTEX] = counts[VERTICES]
        rows[row + VERTEX_COUNT] = count
        for index in range(count * VERTEX_SIZE):
            vertices[to + index] = points[start + index]
    counts[ROWS] += 1
    counts[VERTICES] += count
