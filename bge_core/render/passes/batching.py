"""Kernels that lend a pass's rows to a draw mode, and take them back."""

from __future__ import annotations

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import (
    ALPHA,
    FIRST_VERTEX,
    INVERSE_W,
    OP_FAN,
    OP_IMAGE,
    OP_POLYGON,
    OP_POLYGON_OUTLINE,
    OP_RECTANGLE,
    OP_RECTANGLE_OUTLINE,
    OP_TEXTURED_FAN,
    OPERATION,
    RGB,
    ROW_SIZE,
    VERTEX_COUNT,
    VERTEX_SIZE,
    U,
    V,
    X,
    Y,
)
from bge_core.platform import kernel
from bge_core.render.world.objects import MODE, OBJECT_SIZE

_TOLERANCE = 1e-6


@kernel
def pick_rows(
    order: IntArray,
    count: int,
    owners: IntArray,
    objects: IntArray,
    is_wanted: IntArray,
    picked: IntArray,
) -> int:
    """List, in order, the rows of objects whose mode is wanted, and return their number."""
    found = 0
    for i in range(count):
        if is_wanted[objects[owners[order[i]] * OBJECT_SIZE + MODE]] != 0:
            picked[found] = order[i]
            found += 1
    return found


@kernel
def count_vertices(picked: IntArray, count: int, rows: IntArray) -> int:
    total = 0
    for i in range(count):
        total += rows[picked[i] * ROW_SIZE + VERTEX_COUNT]
    return total


@kernel
def lend_rows(
    picked: IntArray,
    count: int,
    rows: IntArray,
    vertices: FloatArray,
    lent_rows: IntArray,
    lent_vertices: FloatArray,
    starts: IntArray,
) -> int:
    """Pack the picked rows and their vertices together, and return the number of vertices.

    A fill and its outline go on sharing theirs.
    """
    used = 0
    last_first = -1
    last_size = 0
    for i in range(count):
        at = picked[i] * ROW_SIZE
        for column in range(ROW_SIZE):
            lent_rows[i * ROW_SIZE + column] = rows[at + column]
        first = rows[at + FIRST_VERTEX]
        size = rows[at + VERTEX_COUNT]
        if first != last_first or size != last_size:
            for k in range(size * VERTEX_SIZE):
                lent_vertices[used * VERTEX_SIZE + k] = vertices[first * VERTEX_SIZE + k]
            used += size
            last_first = first
            last_size = size
        starts[i] = used - size
        lent_rows[i * ROW_SIZE + FIRST_VERTEX] = used - size
        if rows[at + OPERATION] == OP_IMAGE:
            for corner in range(4):
                here = (used - size + corner) * VERTEX_SIZE
                lent_vertices[here + INVERSE_W] = 1.0
                lent_vertices[here + U] = 1.0 if corner == 1 or corner == 2 else 0.0
                lent_vertices[here + V] = 1.0 if corner >= 2 else 0.0
    return used


@kernel
def take_rows_back(
    picked: IntArray,
    count: int,
    lent_rows: IntArray,
    lent_vertices: FloatArray,
    starts: IntArray,
    rows: IntArray,
    vertices: FloatArray,
    changes: IntArray,
) -> None:
    """Copy back vertices and colours alone, so that no mode can make a row that is unsafe."""
    for i in range(count):
        at = picked[i] * ROW_SIZE
        first = rows[at + FIRST_VERTEX] * VERTEX_SIZE
        size = rows[at + VERTEX_COUNT]
        has_moved = False
        for k in range(size * VERTEX_SIZE):
            value = lent_vertices[starts[i] * VERTEX_SIZE + k]
            if k % VERTEX_SIZE <= Y and value != vertices[first + k]:
                has_moved = True
            vertices[first + k] = value
        rows[at + RGB] = lent_rows[i * ROW_SIZE + RGB] & 0xFFFFFF
        rows[at + ALPHA] = min(max(lent_rows[i * ROW_SIZE + ALPHA], 0), 255)
        changes[picked[i]] = 0
        operation = rows[at + OPERATION]
        if operation == OP_IMAGE:
            if not _is_plain_image(vertices, first):
                rows[at + OPERATION] = OP_TEXTURED_FAN
        elif operation == OP_RECTANGLE or operation == OP_RECTANGLE_OUTLINE:
            if not _is_aligned(vertices, first):
                is_filled = operation == OP_RECTANGLE
                rows[at + OPERATION] = OP_POLYGON if is_filled else OP_POLYGON_OUTLINE
        elif operation == OP_FAN and size > 3 and has_moved:
            rows[at + OPERATION] = OP_POLYGON


@kernel
def _is_parallelogram(vertices: FloatArray, first: int) -> bool:
    error = 0.0
    for at in range(first + X, first + Y + 1):
        one = vertices[at] + vertices[at + 2 * VERTEX_SIZE]
        error += abs(one - vertices[at + VERTEX_SIZE] - vertices[at + 3 * VERTEX_SIZE])
    return error < _TOLERANCE


@kernel
def _is_plain_image(vertices: FloatArray, first: int) -> bool:
    is_plain = _is_parallelogram(vertices, first)
    for corner in range(4):
        here = first + corner * VERTEX_SIZE
        u = 1.0 if corner == 1 or corner == 2 else 0.0
        v = 1.0 if corner >= 2 else 0.0
        if vertices[here + U] != u or vertices[here + V] != v or vertices[here + INVERSE_W] != 1.0:
            is_plain = False
    return is_plain


@kernel
def _is_aligned(vertices: FloatArray, first: int) -> bool:
    second = first + VERTEX_SIZE
    third = second + VERTEX_SIZE
    across = abs(vertices[first + Y] - vertices[second + Y])
    across += abs(vertices[second + X] - vertices[third + X])
    down = abs(vertices[first + X] - vertices[second + X])
    down += abs(vertices[second + Y] - vertices[third + Y])
    return min(across, down) < _TOLERANCE and _is_parallelogram(vertices, first)
