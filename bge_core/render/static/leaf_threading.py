"""Kernels that give each moving thing its place among the static pieces that were drawn.

A thing goes in the leaf that its middle is in. That is exact unless it reaches across a node's
plane, where the far half of a wall can come before it and the near half after. It then slides
along the order: after the pieces that it covers on the canvas, and before those that cover it.
"""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import (
    FIRST_VERTEX,
    INVERSE_W,
    OP_FAN,
    OP_TEXTURED_FAN,
    OPERATION,
    ROW_SIZE,
    VERTEX_COUNT,
    VERTEX_SIZE,
    X,
    Y,
)
from bge_core.platform import kernel
from bge_core.render.deep.perspective import EYE, FOCAL, _in_view_space
from bge_core.render.static.partitioning import (
    AREA,
    CHILDREN,
    NODE_SIZE,
    PLANE_SIZE,
    SPLITTER,
    _height,
)
from bge_core.render.static.tree_walking import (
    DRAWN_PIECE,
    DRAWN_ROW,
    DRAWN_SIZE,
    GAPS,
    NEAR_SIDE,
    VISIT_SIZE,
)

# Columns of an extent: a box on the canvas, and a range of depths.
LEFT = 0
TOP = 1
RIGHT = 2
BOTTOM = 3
NEAREST = 4
FARTHEST = 5
EXTENT_SIZE = 6

# How many of the things just behind it a thing is kept in front of, in whichever leaves they are.
_NEIGHBOURS = 32


@kernel
def measure_drawn(
    drawn: IntArray, count: int, rows: IntArray, vertices: FloatArray, extents: FloatArray
) -> None:
    """Write the extent of each piece that was drawn."""
    for i in range(count):
        _clear_extent(extents, i * EXTENT_SIZE)
        _extend(extents, i * EXTENT_SIZE, rows, drawn[i * DRAWN_SIZE + DRAWN_ROW], vertices)


@kernel
def find_gaps(
    nodes: IntArray,
    planes: FloatArray,
    visits: IntArray,
    drawn: IntArray,
    drawn_count: int,
    extents: FloatArray,
    rows: IntArray,
    vertices: FloatArray,
    view: FloatArray,
    unit_rows: IntArray,
    starts: IntArray,
    places: FloatArray,
    first_unit: int,
    end_unit: int,
    gaps: IntArray,
) -> None:
    """Write how many drawn pieces go before each unit. Units' extents follow the pieces'."""
    for unit in range(first_unit, end_unit):
        own = (drawn_count + unit) * EXTENT_SIZE
        place = 3 * unit
        _clear_extent(extents, own)
        for i in range(starts[unit], starts[unit + 1]):
            _extend(extents, own, rows, unit_rows[i], vertices)
        # Its size is judged from the canvas, since what draws itself declares none.
        depth = _in_view_space(view, 2, places[place], places[place + 1], places[place + 2])
        width = extents[own + RIGHT] - extents[own + LEFT]
        height = extents[own + BOTTOM] - extents[own + TOP]
        radius = 0.5 * math.sqrt(width * width + height * height) * abs(depth) / view[FOCAL]
        extents[own + NEAREST] = depth - radius
        extents[own + FARTHEST] = depth + radius

        low = 0
        high = drawn_count
        start = -1
        end = -1
        node = 0
        while node >= 0:
            height = _height(planes, nodes[node * NODE_SIZE + SPLITTER], places, place)
            if start < 0 and abs(height) < radius:
                start = low
                end = high
            near_side = visits[node * VISIT_SIZE + NEAR_SIDE]
            side = near_side  # What lies on a face shows over it.
            if height > 0.0:
                side = 0
            elif height < 0.0:
                side = 1
            if side != near_side:
                high = visits[node * VISIT_SIZE + GAPS + near_side]
            low = visits[node * VISIT_SIZE + GAPS + side]
            node = nodes[node * NODE_SIZE + CHILDREN + side]

        gap = low
        for other in range(max(first_unit, unit - _NEIGHBOURS), unit):
            if gaps[other] > gap and _boxes_meet(extents, own, (drawn_count + other) * EXTENT_SIZE):
                gap = gaps[other]
        i = low if start < 0 else start
        end = max(end, gap)
        while i < end:
            extent = i * EXTENT_SIZE
            if _boxes_meet(extents, own, extent):
                piece = drawn[i * DRAWN_SIZE + DRAWN_PIECE]
                row = drawn[i * DRAWN_SIZE + DRAWN_ROW] * ROW_SIZE
                has_area = planes[piece * PLANE_SIZE + AREA] > 0.0
                if has_area and _meets_box(rows, row, vertices, extents, own):
                    sides = _height(planes, piece, places, place) * _height(
                        planes, piece, view, EYE
                    )
                    if extents[extent + FARTHEST] < extents[own + NEAREST] or (
                        sides < 0.0 and extents[extent + NEAREST] < extents[own + FARTHEST]
                    ):
                        # Where no place is right, hiding too much beats showing through a wall.
                        gap = min(gap, i)
                        end = i
                    else:
                        gap = max(gap, i + 1)
            i += 1
        gaps[unit] = gap


@kernel
def write_order(
    drawn: IntArray,
    drawn_count: int,
    unit_rows: IntArray,
    starts: IntArray,
    first_unit: int,
    end_unit: int,
    unit_count: int,
    gaps: IntArray,
    first_in_gap: IntArray,
    next_in_gap: IntArray,
    order: IntArray,
) -> int:
    """Merge the pieces' rows with the units', and return the length of `order`.

    Units before `first_unit` go first, and those from `end_unit` last. In a gap they keep order.
    """
    for gap in range(drawn_count + 1):
        first_in_gap[gap] = -1
    for unit in range(unit_count - 1, -1, -1):
        gap = 0 if unit < first_unit else drawn_count
        if drawn_count > 0 and first_unit <= unit < end_unit:
            gap = gaps[unit]
        next_in_gap[unit] = first_in_gap[gap]
        first_in_gap[gap] = unit
    length = 0
    for gap in range(drawn_count + 1):
        unit = first_in_gap[gap]
        while unit >= 0:
            for i in range(starts[unit], starts[unit + 1]):
                order[length] = unit_rows[i]
                length += 1
            unit = next_in_gap[unit]
        if gap < drawn_count:
            at = gap * DRAWN_SIZE + DRAWN_ROW
            for row in range(drawn[at], drawn[at + DRAWN_SIZE]):
                order[length] = row
                length += 1
    return length


@kernel
def _clear_extent(extents: FloatArray, at: int) -> None:
    extents[at + LEFT] = math.inf
    extents[at + TOP] = math.inf
    extents[at + RIGHT] = -math.inf
    extents[at + BOTTOM] = -math.inf
    extents[at + NEAREST] = math.inf
    extents[at + FARTHEST] = 0.0


@kernel
def _extend(extents: FloatArray, at: int, rows: IntArray, row: int, vertices: FloatArray) -> None:
    first = rows[row * ROW_SIZE + FIRST_VERTEX] * VERTEX_SIZE
    end = first + rows[row * ROW_SIZE + VERTEX_COUNT] * VERTEX_SIZE
    for vertex in range(first, end, VERTEX_SIZE):
        extents[at + LEFT] = min(extents[at + LEFT], vertices[vertex + X])
        extents[at + TOP] = min(extents[at + TOP], vertices[vertex + Y])
        extents[at + RIGHT] = max(extents[at + RIGHT], vertices[vertex + X])
        extents[at + BOTTOM] = max(extents[at + BOTTOM], vertices[vertex + Y])
        if vertices[vertex + INVERSE_W] > 0.0:
            depth = 1.0 / vertices[vertex + INVERSE_W]
            extents[at + NEAREST] = min(extents[at + NEAREST], depth)
            extents[at + FARTHEST] = max(extents[at + FARTHEST], depth)


@kernel
def _boxes_meet(extents: FloatArray, a: int, b: int) -> bool:
    return (
        extents[a + LEFT] < extents[b + RIGHT]
        and extents[b + LEFT] < extents[a + RIGHT]
        and extents[a + TOP] < extents[b + BOTTOM]
        and extents[b + TOP] < extents[a + BOTTOM]
    )


@kernel
def _meets_box(
    rows: IntArray, row: int, vertices: FloatArray, extents: FloatArray, box: int
) -> bool:
    """False if a row is convex, and a box lies wholly outside one of its sides."""
    meets = True
    if rows[row + OPERATION] == OP_FAN or rows[row + OPERATION] == OP_TEXTURED_FAN:
        first = rows[row + FIRST_VERTEX] * VERTEX_SIZE
        end = first + rows[row + VERTEX_COUNT] * VERTEX_SIZE
        area = 0.0
        a = end - VERTEX_SIZE
        for b in range(first, end, VERTEX_SIZE):
            area += vertices[a + X] * vertices[b + Y] - vertices[b + X] * vertices[a + Y]
            a = b
        sign = 1.0 if area > 0.0 else -1.0
        for b in range(first, end, VERTEX_SIZE):
            inward_x = sign * (vertices[a + Y] - vertices[b + Y])
            inward_y = sign * (vertices[b + X] - vertices[a + X])
            x = extents[box + (RIGHT if inward_x > 0.0 else LEFT)] - vertices[a + X]
            y = extents[box + (BOTTOM if inward_y > 0.0 else TOP)] - vertices[a + Y]
            if inward_x * x + inward_y * y < -1e-6:
                meets = False
            a = b
    return meets
