"""Kernels that outline a part of a face along the face's own edges, and not along its cuts."""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import (
    FIRST_VERTEX,
    OP_POLYGON,
    OPERATION,
    ROW_SIZE,
    STROKE,
    VERTEX_COUNT,
    VERTEX_SIZE,
    X,
    Y,
)
from bge_core.platform import kernel
from bge_core.render.deep.perspective import FAR, NEAR
from bge_core.render.static.partitioning import CORNER_SIZE, IS_EDGE
from bge_core.render.world.objects import POINT_SIZE


@kernel
def _mark_edges(
    face: FloatArray,
    count: int,
    corners: FloatArray,
    first: int,
    view: FloatArray,
    edges: FloatArray,
) -> None:
    """Write IS_EDGE for each vertex that clipping `face` to the view's depths gives."""
    made = 0
    for i in range(count):
        here = face[i * POINT_SIZE + 2]
        there = face[(i + 1) % count * POINT_SIZE + 2]
        is_edge = corners[(first + i) * CORNER_SIZE + IS_EDGE]
        if view[NEAR] <= here <= view[FAR]:
            edges[made] = is_edge
            made += 1
        for side in range(2):
            depth = view[NEAR] if (side == 0) == (here < there) else view[FAR]
            if here < depth < there or there < depth < here:
                edges[made] = is_edge if side == 0 else 0.0
                made += 1


@kernel
def _outline_edges(
    rows: IntArray, row: int, vertices: FloatArray, edges: FloatArray, first_free: int
) -> int:
    """Replace the outline in `row` by a band inside each marked edge; return the next free row.

    Each band takes a row, and four vertices from `first_free` on.
    """
    outline = row * ROW_SIZE
    first = rows[outline + FIRST_VERTEX]
    count = rows[outline + VERTEX_COUNT]
    area = 0.0
    perimeter = 1e-30
    for i in range(count):
        a = (first + i) * VERTEX_SIZE
        b = (first + (i + 1) % count) * VERTEX_SIZE
        x = vertices[b + X] - vertices[a + X]
        y = vertices[b + Y] - vertices[a + Y]
        area += vertices[a + X] * y - vertices[a + Y] * x
        perimeter += math.sqrt(x * x + y * y)
    # No wider than the piece, and signed so as to lie inside it.
    width = min(float(rows[outline + STROKE]), abs(area) / perimeter)
    if area < 0.0:
        width = -width
    to = first_free
    for i in range(count):
        if edges[i] != 0.0:
            a = (first + i) * VERTEX_SIZE
            b = (first + (i + 1) % count) * VERTEX_SIZE
            last = (i + count - 1) % count
            before = (first + last) * VERTEX_SIZE
            after = (first + (i + 2) % count) * VERTEX_SIZE
            at = to * VERTEX_SIZE
            _put_inner_corner(vertices, a, b, before, width, edges[last], at)
            vertices[at + VERTEX_SIZE + X] = vertices[a + X]
            vertices[at + VERTEX_SIZE + Y] = vertices[a + Y]
            vertices[at + 2 * VERTEX_SIZE + X] = vertices[b + X]
            vertices[at + 2 * VERTEX_SIZE + Y] = vertices[b + Y]
            at += 3 * VERTEX_SIZE
            _put_inner_corner(vertices, b, a, after, -width, edges[(i + 1) % count], at)
            here = row * ROW_SIZE
            for column in range(ROW_SIZE):
                rows[here + column] = rows[outline + column]
            rows[here + OPERATION] = OP_POLYGON
            rows[here + FIRST_VERTEX] = to
            rows[here + VERTEX_COUNT] = 4
            to += 4
            row += 1
    return row


@kernel
def _put_inner_corner(
    vertices: FloatArray, corner: int, along: int, other: int, width: float, is_edge: float, to: int
) -> None:
    """Write where the band from `corner` to `along` ends on its inner side.

    It is mitred if the side that leads to `other` is an edge, and otherwise stops at that cut.
    """
    x = vertices[corner + X]
    y = vertices[corner + Y]
    own_x = vertices[along + X] - x
    own_y = vertices[along + Y] - y
    other_x = vertices[other + X] - x
    other_y = vertices[other + Y] - y
    own_length = math.sqrt(own_x * own_x + own_y * own_y)
    other_length = math.sqrt(other_x * other_x + other_y * other_y)
    cross = own_x * other_y - own_y * other_x
    if abs(cross) > 1e-6 * own_length * other_length:
        share = width * own_length / cross
        own_share = is_edge * width * other_length / cross
        step_x = share * other_x + own_share * own_x
        step_y = share * other_y + own_share * own_y
        # A sharp corner's mitre would reach beyond the piece.
        reach = max(min(own_length, other_length), 1.5 * abs(width))
        if is_edge == 0.0:
            reach = other_length
        length = math.sqrt(step_x * step_x + step_y * step_y)
        scale = reach / length if length > reach else 1.0
        x += step_x * scale
        y += step_y * scale
    elif own_length > 0.0:
        x -= own_y * width / own_length
        y += own_x * width / own_length
    vertices[to + X] = x
    vertices[to + Y] = y
