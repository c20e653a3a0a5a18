"""Kernels that project an object's primitives through a perspective camera.

View space is x right, y up and z the depth in front of the camera.
"""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import INVERSE_W, ROW_SIZE, VERTEX_COUNT, VERTEX_SIZE, U, V, X, Y
from bge_core.platform import kernel
from bge_core.render.draw_mode import (
    FACING_SCREEN,
    FACING_WORLD,
    MODE_CULLS,
    MODE_FACING,
    MODE_SCALES,
    MODE_SIZE,
)
from bge_core.render.flat.projecting import _light_at, _write_rows
from bge_core.render.world.objects import (
    FIRST_POINT,
    FIRST_PRIMITIVE,
    HANDEDNESS,
    IS_SHADED,
    LOCAL_HIGH,
    LOCAL_LOW,
    MODE,
    OBJECT_SIZE,
    PART_BACK,
    PARTS,
    PIVOT,
    POINT_OFFSET,
    POINT_SIZE,
    POSE_SIZE,
    PRIMITIVE_COUNT,
    PRIMITIVE_POINTS,
    PRIMITIVE_SIZE,
    SCREEN_TURN,
    SHAPE,
    SHAPE_ELLIPSE,
    SHAPE_IMAGE,
    SHAPE_LINE,
    SHAPE_POLYGON,
    SHAPE_RECTANGLE,
    SHAPE_TEXTURED,
    TOTAL_SCALE,
    TURN,
)

# Columns of a port's `view`.
EYE = 0
AXES = 3  # Right, up and forward, as unit vectors in the world.
FOCAL = 12
CENTER = 13
NEAR = 15
FAR = 16
CANVAS_BOX = 17  # left, top, right, bottom
SLOPES = 21  # How far the view reaches sideways, and upward, at a depth of 1.

MOST_ELLIPSE_POINTS = 64
MATRIX_SIZE = 12


@kernel
def _in_view_space(view: FloatArray, axis: int, x: float, y: float, z: float) -> float:
    """One coordinate of a world point: 0 is right, 1 up and 2 depth."""
    at = AXES + 3 * axis
    return (
        view[at] * (x - view[EYE])
        + view[at + 1] * (y - view[EYE + 1])
        + view[at + 2] * (z - view[EYE + 2])
    )


@kernel
def _vertex_need(objects: IntArray, at: int, primitives: IntArray) -> int:
    """The most vertices that an object can have once it is clipped."""
    need = 0
    start = objects[at + FIRST_PRIMITIVE] * PRIMITIVE_SIZE
    end = start + objects[at + PRIMITIVE_COUNT] * PRIMITIVE_SIZE
    for primitive in range(start, end, PRIMITIVE_SIZE):
        is_round = primitives[primitive + SHAPE] == SHAPE_ELLIPSE
        need += 2 * (MOST_ELLIPSE_POINTS if is_round else primitives[primitive + PRIMITIVE_POINTS])
    return need


@kernel
def _write_matrix(
    poses: FloatArray, pose: int, facing: int, scales: bool, view: FloatArray, matrix: FloatArray
) -> None:
    """Write the 3x4 matrix from an object's own space to view space."""
    x = poses[pose + PIVOT]
    y = poses[pose + PIVOT + 1]
    z = poses[pose + PIVOT + 2]
    for axis in range(3):
        at = AXES + 3 * axis
        matrix[4 * axis + 3] = _in_view_space(view, axis, x, y, z)
        for j in range(3):
            turn = pose + TURN + j
            matrix[4 * axis + j] = (
                view[at] * poses[turn]
                + view[at + 1] * poses[turn + 3]
                + view[at + 2] * poses[turn + 6]
                if facing == FACING_WORLD
                else 0.0
            )
    if facing != FACING_WORLD:
        # A billboard lies flat at its pivot's depth. If it does not shrink, a unit is a pixel.
        size = 1.0 if scales else matrix[11] / view[FOCAL]
        matrix[0] = size * poses[pose + TOTAL_SCALE]
        matrix[5] = size * poses[pose + TOTAL_SCALE + 1]
        if facing == FACING_SCREEN:
            matrix[0] = size * poses[pose + SCREEN_TURN]
            matrix[1] = size * poses[pose + SCREEN_TURN + 1]
            matrix[4] = size * poses[pose + SCREEN_TURN + 2]
            matrix[5] = size * poses[pose + SCREEN_TURN + 3]


@kernel
def _load_face(
    points: FloatArray, first: int, count: int, matrix: FloatArray, face: FloatArray
) -> None:
    """Copy points into `face`, in view space."""
    point = first * POINT_SIZE
    for at in range(0, count * POINT_SIZE, POINT_SIZE):
        x = points[point]
        y = points[point + 1]
        z = points[point + 2]
        face[at] = matrix[0] * x + matrix[1] * y + matrix[2] * z + matrix[3]
        face[at + 1] = matrix[4] * x + matrix[5] * y + matrix[6] * z + matrix[7]
        face[at + 2] = matrix[8] * x + matrix[9] * y + matrix[10] * z + matrix[11]
        face[at + 3] = points[point + 3]
        face[at + 4] = points[point + 4]
        point += POINT_SIZE


@kernel
def _round_off(face: FloatArray, view: FloatArray) -> int:
    """Replace four corners by the ellipse inside them, clockwise too, and return its points."""
    center_x = (face[0] + face[2 * POINT_SIZE]) / 2.0
    center_y = (face[1] + face[2 * POINT_SIZE + 1]) / 2.0
    center_z = (face[2] + face[2 * POINT_SIZE + 2]) / 2.0
    a_x = (face[POINT_SIZE] - face[0]) / 2.0
    a_y = (face[POINT_SIZE + 1] - face[1]) / 2.0
    a_z = (face[POINT_SIZE + 2] - face[2]) / 2.0
    b_x = (face[3 * POINT_SIZE] - face[0]) / 2.0
    b_y = (face[3 * POINT_SIZE + 1] - face[1]) / 2.0
    b_z = (face[3 * POINT_SIZE + 2] - face[2]) / 2.0
    radius = max(abs(a_x) + abs(a_y) + abs(a_z), abs(b_x) + abs(b_y) + abs(b_z))
    pixels = radius * view[FOCAL] / max(center_z - radius, view[NEAR])
    # Enough that no side strays a quarter of a pixel from the curve.
    count = 12
    while count < MOST_ELLIPSE_POINTS and count * count < 20.0 * pixels:
        count += 4
    step_cos = math.cos(math.tau / count)
    step_sin = math.sin(math.tau / count)
    cos = 1.0
    sin = 0.0
    for at in range(0, count * POINT_SIZE, POINT_SIZE):
        face[at] = center_x + a_x * cos + b_x * sin
        face[at + 1] = center_y + a_y * cos + b_y * sin
        face[at + 2] = center_z + a_z * cos + b_z * sin
        turned = cos * step_cos - sin * step_sin
        sin = sin * step_cos + cos * step_sin
        cos = turned
    return count


@kernel
def _facing_cosine(face: FloatArray, count: int) -> float:
    """The cosine between a face's normal and the way to the camera; positive if anticlockwise."""
    normal_x = 0.0
    normal_y = 0.0
    normal_z = 0.0
    x = face[0] + face[POINT_SIZE]
    y = face[1] + face[POINT_SIZE + 1]
    z = face[2] + face[POINT_SIZE + 2]
    for at in range(2 * POINT_SIZE, count * POINT_SIZE, POINT_SIZE):
        a_x = face[at - POINT_SIZE] - face[0]
        a_y = face[at - POINT_SIZE + 1] - face[1]
        a_z = face[at - POINT_SIZE + 2] - face[2]
        b_x = face[at] - face[0]
        b_y = face[at + 1] - face[1]
        b_z = face[at + 2] - face[2]
        normal_x += a_y * b_z - a_z * b_y
        normal_y += a_z * b_x - a_x * b_z
        normal_z += a_x * b_y - a_y * b_x
        x += face[at]
        y += face[at + 1]
        z += face[at + 2]
    return _cosine(normal_x, normal_y, normal_z, x, y, z)


@kernel
def _cosine(
    normal_x: float, normal_y: float, normal_z: float, x: float, y: float, z: float
) -> float:
    """The cosine between two vectors, or 0 if either has no usable length."""
    squares = (normal_x * normal_x + normal_y * normal_y + normal_z * normal_z) * (
        x * x + y * y + z * z
    )
    is_sound = 0.0 < squares < math.inf
    return (normal_x * x + normal_y * y + normal_z * z) / math.sqrt(squares) if is_sound else 0.0


@kernel
def _put_vertex(
    face: FloatArray, a: int, b: int, depth: float, view: FloatArray, vertices: FloatArray, to: int
) -> None:
    """Project the point at a depth on the edge from `a` to `b`; with `b` = `a`, that point."""
    x = face[a]
    y = face[a + 1]
    u = face[a + 3]
    v = face[a + 4]
    if a != b:
        share = (depth - face[a + 2]) / (face[b + 2] - face[a + 2])
        x += (face[b] - x) * share
        y += (face[b + 1] - y) * share
        u += (face[b + 3] - u) * share
        v += (face[b + 4] - v) * share
    at = to * VERTEX_SIZE
    vertices[at + X] = view[CENTER] + view[FOCAL] * x / depth
    vertices[at + Y] = view[CENTER + 1] - view[FOCAL] * y / depth
    vertices[at + INVERSE_W] = 1.0 / depth
    vertices[at + U] = u
    vertices[at + V] = v


@kernel
def _clip(
    face: FloatArray, count: int, is_line: bool, view: FloatArray, vertices: FloatArray, first: int
) -> int:
    """Project what lies from near to far, and return its vertices: at most twice as many."""
    near = view[NEAR]
    far = view[FAR]
    to = first
    end = count * POINT_SIZE
    for a in range(0, end, POINT_SIZE):
        b = a + POINT_SIZE if a + POINT_SIZE < end else 0
        here = face[a + 2]
        there = here if is_line and b == 0 else face[b + 2]
        if near <= here <= far:
            _put_vertex(face, a, a, here, view, vertices, to)
            to += 1
        if not (near <= here <= far and near <= there <= far):
            # Always cut from the nearer end, so that faces that share an edge agree on it.
            low = a if here < there else b
            high = b if here < there else a
            for side in range(2):
                depth = near if (side == 0) == (here < there) else far
                if here < depth < there or there < depth < here:
                    _put_vertex(face, low, high, depth, view, vertices, to)
                    to += 1
    return to - first


@kernel
def _is_on_canvas(vertices: FloatArray, first: int, count: int, view: FloatArray) -> bool:
    """Whether the box around some vertices meets the viewport."""
    sides = 0
    for at in range(first * VERTEX_SIZE, (first + count) * VERTEX_SIZE, VERTEX_SIZE):
        if sides != 15:
            x = vertices[at + X]
            y = vertices[at + Y]
            sides |= (1 if x > view[CANVAS_BOX] else 0) | (2 if x < view[CANVAS_BOX + 2] else 0)
            sides |= (4 if y > view[CANVAS_BOX + 1] else 0) | (8 if y < view[CANVAS_BOX + 3] else 0)
    return sides == 15


@kernel
def _draw_face(
    objects: IntArray,
    at: int,
    primitives: IntArray,
    primitive: int,
    modes: IntArray,
    shape: int,
    winding: float,
    face: FloatArray,
    count: int,
    view: FloatArray,
    rows: IntArray,
    row: int,
    vertices: FloatArray,
    first_vertex: int,
) -> int:
    """Cull, shade, clip and project a face that is in view space. Returns the next free row.

    `at` and `primitive` are offsets into their tables. `shape` is SHAPE_RECTANGLE for any convex
    face in one colour, or else SHAPE_POLYGON, SHAPE_TEXTURED or SHAPE_LINE. `winding` is 1 if the
    points run anticlockwise from the front, and otherwise -1. It takes up to two rows, and
    `2 * count` vertices; the rows' VERTEX_COUNT says how many.
    """
    is_seen = True
    light = 1.0
    is_culled = modes[objects[at + MODE] * MODE_SIZE + MODE_CULLS] != 0
    is_culled = is_culled and primitives[primitive + PARTS] & PART_BACK == 0
    if shape != SHAPE_LINE and (is_culled or objects[at + IS_SHADED] != 0):
        cosine = _facing_cosine(face, count) * winding
        is_seen = cosine > 0.0 or not is_culled
        if objects[at + IS_SHADED] != 0:
            light = _light_at(cosine)
    if is_seen:
        left = _clip(face, count, shape == SHAPE_LINE, view, vertices, first_vertex)
        is_whole = left == 2 if shape == SHAPE_LINE else left >= 3
        if is_whole and _is_on_canvas(vertices, first_vertex, left, view):
            row = _write_rows(
                objects,
                at,
                primitives,
                primitive,
                modes,
                shape,
                False,
                light,
                rows,
                row,
                first_vertex,
                left,
            )
    return row


@kernel
def _project_in_perspective(
    objects: IntArray,
    poses: FloatArray,
    primitives: IntArray,
    points: FloatArray,
    row: int,
    view: FloatArray,
    modes: IntArray,
    matrix: FloatArray,
    face: FloatArray,
    rows: IntArray,
    row_keys: FloatArray,
    first_row: int,
    vertices: FloatArray,
    first_vertex: int,
    depth: float,
) -> int:
    """Write the rows of an object that is at `depth`, with their keys, and return their number."""
    at = row * OBJECT_SIZE
    pose = row * POSE_SIZE
    mode = objects[at + MODE] * MODE_SIZE
    # The primitives of a flat object keep the order that they were declared in.
    is_solid = poses[pose + LOCAL_HIGH + 2] > poses[pose + LOCAL_LOW + 2]
    next_row = first_row
    next_vertex = first_vertex
    matrix_facing = -1
    start = objects[at + FIRST_PRIMITIVE] * PRIMITIVE_SIZE
    end = start + objects[at + PRIMITIVE_COUNT] * PRIMITIVE_SIZE
    for primitive in range(start, end, PRIMITIVE_SIZE):
        shape = primitives[primitive + SHAPE]
        count = primitives[primitive + PRIMITIVE_POINTS]
        facing = FACING_WORLD if shape == SHAPE_LINE else modes[mode + MODE_FACING]
        if facing != matrix_facing:
            matrix_facing = facing
            _write_matrix(poses, pose, facing, modes[mode + MODE_SCALES] != 0, view, matrix)
        first_point = objects[at + FIRST_POINT] + primitives[primitive + POINT_OFFSET]
        _load_face(points, first_point, count, matrix, face)
        own_depth = depth
        if is_solid:
            own_depth = 0.0
            for i in range(count):
                own_depth += face[i * POINT_SIZE + 2] / count
                if facing != FACING_WORLD:
                    # Flattened into a billboard, it still shows its own front.
                    own_depth -= 1e-6 * points[(first_point + i) * POINT_SIZE + 2]

        row_before = next_row
        if facing == FACING_WORLD:
            winding = poses[pose + HANDEDNESS] * (-1.0 if shape <= SHAPE_ELLIPSE else 1.0)
            if shape == SHAPE_ELLIPSE:
                count = _round_off(face, view)
            if shape == SHAPE_ELLIPSE or (shape == SHAPE_POLYGON and count == 3):
                shape = SHAPE_RECTANGLE
            elif shape == SHAPE_IMAGE:
                shape = SHAPE_TEXTURED
            next_row = _draw_face(
                objects,
                at,
                primitives,
                primitive,
                modes,
                shape,
                winding,
                face,
                count,
                view,
                rows,
                next_row,
                vertices,
                next_vertex,
            )
        elif _clip(face, count, False, view, vertices, next_vertex) == count:
            if _is_on_canvas(vertices, next_vertex, count, view):
                is_aligned = matrix[1] == 0.0 and matrix[4] == 0.0
                next_row = _write_rows(
                    objects,
                    at,
                    primitives,
                    primitive,
                    modes,
                    shape,
                    is_aligned,
                    1.0,
                    rows,
                    next_row,
                    next_vertex,
                    count,
                )
        if next_row > row_before:
            next_vertex += rows[row_before * ROW_SIZE + VERTEX_COUNT]
        for drawn in range(row_before, next_row):
            row_keys[2 * drawn] = -own_depth
            row_keys[2 * drawn + 1] = drawn
    return next_row - first_row
