"""Kernels that draw a tree of static pieces from far to near."""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import (
    FIRST_VERTEX,
    OP_POLYGON_OUTLINE,
    OPERATION,
    ROW_SIZE,
    VERTEX_COUNT,
)
from bge_core.platform import kernel
from bge_core.render.deep.perspective import EYE, _clip, _in_view_space, _is_on_canvas
from bge_core.render.draw_mode import MODE_CULLS, MODE_EDGES, MODE_SIZE
from bge_core.render.flat.projecting import _light_at, _write_rows
from bge_core.render.flat.queueing import OUT, SEAT_SIZE, STANDING
from bge_core.render.static.cut_outlines import _mark_edges, _outline_edges
from bge_core.render.static.partitioning import (
    CHILDREN,
    CORNER_COUNT,
    CORNER_SIZE,
    FIRST_CORNER,
    HEAD,
    IS_CUT,
    MIDDLE,
    NEXT,
    NODE_SIZE,
    OWNER,
    PIECE_SIZE,
    PLANE_SIZE,
    PRIMITIVE,
    SPLITTER,
    _height,
)
from bge_core.render.world.objects import (
    FIRST_PRIMITIVE,
    HANDEDNESS,
    IS_SHADED,
    MODE,
    OBJECT_SIZE,
    OUTLINE_OPACITY,
    PART_BACK,
    PARTS,
    POINT_SIZE,
    POSE_SIZE,
    PRIMITIVE_POINTS,
    PRIMITIVE_SIZE,
    SHAPE,
    SHAPE_ELLIPSE,
    SHAPE_IMAGE,
    SHAPE_LINE,
    SHAPE_POLYGON,
    SHAPE_RECTANGLE,
    SHAPE_TEXTURED,
)

# Columns of what drawing a tree needs.
ROW_NEED = 0
VERTEX_NEED = 1
MOST_CORNERS = 2
NEEDS_SIZE = 3

# Columns of a node's visit.
NEAR_SIDE = 0  # 0 if the camera is in front of its plane, and 1 if it is behind.
GAPS = 1  # How many pieces are drawn before what is in front of it, and before what is behind.
VISIT_SIZE = 3

# Columns of a piece that was drawn. Its rows end where the next one's start.
DRAWN_PIECE = 0
DRAWN_ROW = 1
DRAWN_SIZE = 2


@kernel
def measure_needs(
    pieces: IntArray, count: int, objects: IntArray, modes: IntArray, needs: IntArray
) -> None:
    """Write the most room that the pieces can take, from wherever they are seen."""
    rows = 0
    vertices = 0
    most = 0
    for piece in range(0, count * PIECE_SIZE, PIECE_SIZE):
        at = pieces[piece + OWNER] * OBJECT_SIZE
        size = pieces[piece + CORNER_COUNT]
        most = max(most, size)
        rows += 1
        vertices += 2 * size
        has_edges = modes[objects[at + MODE] * MODE_SIZE + MODE_EDGES] != 0
        if has_edges or objects[at + OUTLINE_OPACITY] >= 0:
            rows += 1
            if pieces[piece + IS_CUT] != 0:
                rows += 2 * size
                vertices += 8 * size
    needs[ROW_NEED] = rows
    needs[VERTEX_NEED] = vertices
    needs[MOST_CORNERS] = most


@kernel
def draw_tree(
    nodes: IntArray,
    pieces: IntArray,
    planes: FloatArray,
    corners: FloatArray,
    visits: IntArray,
    stack: IntArray,
    drawn: IntArray,
    objects: IntArray,
    poses: FloatArray,
    primitives: IntArray,
    seats: IntArray,
    view: FloatArray,
    modes: IntArray,
    face: FloatArray,
    edges: FloatArray,
    rows: IntArray,
    first_row: int,
    vertices: FloatArray,
    first_vertex: int,
    changes: IntArray,
    reshapes: IntArray,
    stamp: int,
) -> int:
    """Write the rows of the pieces that show, list those in `drawn`, and return their number."""
    count = 0
    row = first_row
    vertex = first_vertex
    depth = 0
    node = 0
    while node >= 0 or depth > 0:
        if node >= 0:
            is_behind = _height(planes, nodes[node * NODE_SIZE + SPLITTER], view, EYE) < 0.0
            side = 0 if is_behind else 1
            visits[node * VISIT_SIZE + NEAR_SIDE] = 1 - side
            stack[depth] = node
            depth += 1
        else:
            depth -= 1
            node = stack[depth]
            side = visits[node * VISIT_SIZE + NEAR_SIDE]
            piece = nodes[node * NODE_SIZE + HEAD]
            while piece >= 0:
                if seats[pieces[piece * PIECE_SIZE + OWNER] * SEAT_SIZE + STANDING] != OUT:
                    end = _draw_piece(
                        pieces, planes, corners, piece, objects, poses, primitives, view, modes,
                        face, edges, rows, row, vertices, vertex,
                    )  # fmt: skip
                    if end > row:
                        drawn[count * DRAWN_SIZE + DRAWN_PIECE] = piece
                        drawn[count * DRAWN_SIZE + DRAWN_ROW] = row
                        count += 1
                        last = (end - 1) * ROW_SIZE
                        vertex = rows[last + FIRST_VERTEX] + rows[last + VERTEX_COUNT]
                        row = end
                piece = pieces[piece * PIECE_SIZE + NEXT]
        visits[node * VISIT_SIZE + GAPS + side] = count
        node = nodes[node * NODE_SIZE + CHILDREN + side]
    drawn[count * DRAWN_SIZE + DRAWN_ROW] = row
    for written in range(first_row, row):
        changes[written] = stamp
        reshapes[written] = stamp
    return count


@kernel
def note_piece_owners(drawn: IntArray, count: int, pieces: IntArray, owners: IntArray) -> None:
    """Write each drawn piece's object under each of its rows."""
    for at in range(0, count * DRAWN_SIZE, DRAWN_SIZE):
        owner = pieces[drawn[at + DRAWN_PIECE] * PIECE_SIZE + OWNER]
        for row in range(drawn[at + DRAWN_ROW], drawn[at + DRAWN_SIZE + DRAWN_ROW]):
            owners[row] = owner


@kernel
def _draw_piece(
    pieces: IntArray,
    planes: FloatArray,
    corners: FloatArray,
    piece: int,
    objects: IntArray,
    poses: FloatArray,
    primitives: IntArray,
    view: FloatArray,
    modes: IntArray,
    face: FloatArray,
    edges: FloatArray,
    rows: IntArray,
    row: int,
    vertices: FloatArray,
    vertex: int,
) -> int:
    """Draw a piece as a moving face is drawn, but lit as its whole face. Returns the next row."""
    columns = piece * PIECE_SIZE
    owner = pieces[columns + OWNER]
    at = owner * OBJECT_SIZE
    primitive = (objects[at + FIRST_PRIMITIVE] + pieces[columns + PRIMITIVE]) * PRIMITIVE_SIZE
    shape = primitives[primitive + SHAPE]
    is_seen = True
    light = 1.0
    if shape != SHAPE_LINE:
        plane = piece * PLANE_SIZE
        x = view[EYE] - planes[plane + MIDDLE]
        y = view[EYE + 1] - planes[plane + MIDDLE + 1]
        z = view[EYE + 2] - planes[plane + MIDDLE + 2]
        height = planes[plane] * x + planes[plane + 1] * y + planes[plane + 2] * z
        is_culled = modes[objects[at + MODE] * MODE_SIZE + MODE_CULLS] != 0
        if is_culled and primitives[primitive + PARTS] & PART_BACK == 0:
            winding = -1.0 if shape <= SHAPE_ELLIPSE else 1.0
            is_seen = height * winding * poses[owner * POSE_SIZE + HANDEDNESS] > 0.0
        if is_seen and objects[at + IS_SHADED] != 0:
            distance = math.sqrt(x * x + y * y + z * z)
            cosine = abs(height) / distance if 0.0 < distance < math.inf else 0.0
            light = _light_at(cosine)
    end = row
    if is_seen:
        first = pieces[columns + FIRST_CORNER]
        count = pieces[columns + CORNER_COUNT]
        corner = first * CORNER_SIZE
        for point in range(0, count * POINT_SIZE, POINT_SIZE):
            for axis in range(3):
                face[point + axis] = _in_view_space(
                    view, axis, corners[corner], corners[corner + 1], corners[corner + 2]
                )
            face[point + 3] = corners[corner + 3]
            face[point + 4] = corners[corner + 4]
            corner += CORNER_SIZE
        left = _clip(face, count, shape == SHAPE_LINE, view, vertices, vertex)
        is_whole = left == 2 if shape == SHAPE_LINE else left >= 3
        if is_whole and _is_on_canvas(vertices, vertex, left, view):
            is_triangle = primitives[primitive + PRIMITIVE_POINTS] == 3
            if shape == SHAPE_ELLIPSE or (shape == SHAPE_POLYGON and is_triangle):
                shape = SHAPE_RECTANGLE
            elif shape == SHAPE_IMAGE:
                shape = SHAPE_TEXTURED
            end = _write_rows(
                objects, at, primitives, primitive, modes, shape, False, light, rows, row, vertex,
                left,
            )  # fmt: skip
            is_outlined = end > row and rows[(end - 1) * ROW_SIZE + OPERATION] == OP_POLYGON_OUTLINE
            if is_outlined and pieces[columns + IS_CUT] != 0:
                _mark_edges(face, count, corners, first, view, edges)
                end = _outline_edges(rows, end - 1, vertices, edges, vertex + left)
    return end
