"""Kernels that turn one object's primitives into rows of a port's draw list.

Vertices are kept as offsets from the object's origin on the canvas. An object that has only
moved, or a camera that has only panned, then costs two additions a vertex.
"""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import (
    ALPHA,
    BITMAP,
    BLEND,
    FIRST_VERTEX,
    INVERSE_W,
    OP_ELLIPSE,
    OP_ELLIPSE_OUTLINE,
    OP_FAN,
    OP_IMAGE,
    OP_LINE,
    OP_POLYGON,
    OP_POLYGON_OUTLINE,
    OP_RECTANGLE,
    OP_RECTANGLE_OUTLINE,
    OP_TEXTURED_FAN,
    OPERATION,
    RGB,
    ROW_SIZE,
    SAMPLING,
    STROKE,
    VERTEX_COUNT,
    VERTEX_SIZE,
    U,
    V,
)
from bge_core.platform import kernel
from bge_core.render.draw_mode import (
    FACING_UPRIGHT,
    FACING_WORLD,
    FILL_NONE,
    FILL_TEXTURED,
    MODE_CULLS,
    MODE_EDGES,
    MODE_FACING,
    MODE_FILL,
    MODE_SIZE,
)
from bge_core.render.world.objects import (
    COLOR,
    FIRST_POINT,
    FIRST_PRIMITIVE,
    HANDEDNESS,
    IS_FILLED,
    IS_SHADED,
    MODE,
    OBJECT_BLEND,
    OBJECT_SAMPLING,
    OBJECT_SIZE,
    OPACITY,
    OUTLINE_COLOR,
    OUTLINE_OPACITY,
    OUTLINE_WIDTH,
    PART_BACK,
    PART_MATERIAL,
    PART_OUTLINE,
    PARTS,
    POINT_OFFSET,
    POINT_SIZE,
    POSE_SIZE,
    PRIMITIVE_COLOR,
    PRIMITIVE_COUNT,
    PRIMITIVE_OPACITY,
    PRIMITIVE_POINTS,
    PRIMITIVE_SIZE,
    SCREEN_TURN,
    SHAPE,
    SHAPE_ELLIPSE,
    SHAPE_IMAGE,
    SHAPE_LINE,
    SHAPE_POLYGON,
    SHAPE_TEXTURED,
    SOURCE,
    TOTAL_SCALE,
    TURN,
)

# Columns of a port's `view`.
VIEW_TURN = 0  # 2x2, by rows: from the world to the canvas.
VIEW_ZOOM = 4
VIEW_EYE = 5  # The world point that lands on...
VIEW_CENTER = 7  # ...this canvas point.
VIEW_WORLD_BOX = 9  # left, bottom, right, top
VIEW_CANVAS_BOX = 13  # left, top, right, bottom

AMBIENT_LIGHT = 0.2


@kernel
def _light_at(cosine: float) -> float:
    """How bright a face is, up to 1, from the cosine between its normal and the line of sight."""
    return AMBIENT_LIGHT + (1.0 - AMBIENT_LIGHT) * min(abs(cosine), 1.0)


@kernel
def _project(
    objects: IntArray,
    poses: FloatArray,
    primitives: IntArray,
    points: FloatArray,
    row: int,
    view: FloatArray,
    modes: IntArray,
    rows: IntArray,
    first_row: int,
    vertices: FloatArray,
    offsets: FloatArray,
    first_vertex: int,
    extents: FloatArray,
) -> int:
    """Write an object's rows, offsets and canvas extent, and return the number of rows."""
    at = row * OBJECT_SIZE
    pose = row * POSE_SIZE
    mode = objects[at + MODE] * MODE_SIZE
    facing = modes[mode + MODE_FACING]

    # canvas x = xx * x + xy * y + xz * z, and canvas y likewise.
    xz = 0.0
    yz = 0.0
    if facing == FACING_UPRIGHT:
        xx = view[VIEW_ZOOM] * poses[pose + TOTAL_SCALE]
        xy = 0.0
        yx = 0.0
        yy = -view[VIEW_ZOOM] * poses[pose + TOTAL_SCALE + 1]
    else:
        top = pose + SCREEN_TURN
        second = top + 2
        if facing == FACING_WORLD:
            top = pose + TURN
            second = top + 3
            xz = view[VIEW_TURN] * poses[top + 2] + view[VIEW_TURN + 1] * poses[second + 2]
            yz = view[VIEW_TURN + 2] * poses[top + 2] + view[VIEW_TURN + 3] * poses[second + 2]
        xx = view[VIEW_TURN] * poses[top] + view[VIEW_TURN + 1] * poses[second]
        xy = view[VIEW_TURN] * poses[top + 1] + view[VIEW_TURN + 1] * poses[second + 1]
        yx = view[VIEW_TURN + 2] * poses[top] + view[VIEW_TURN + 3] * poses[second]
        yy = view[VIEW_TURN + 2] * poses[top + 1] + view[VIEW_TURN + 3] * poses[second + 1]
    is_aligned = (xy == 0.0 and yx == 0.0) or (xx == 0.0 and yy == 0.0)

    left = math.inf
    right = -math.inf
    upper = math.inf
    lower = -math.inf
    next_row = first_row
    start = objects[at + FIRST_PRIMITIVE] * PRIMITIVE_SIZE
    end = start + objects[at + PRIMITIVE_COUNT] * PRIMITIVE_SIZE
    for primitive in range(start, end, PRIMITIVE_SIZE):
        shape = primitives[primitive + SHAPE]
        count = primitives[primitive + PRIMITIVE_POINTS]
        first = first_vertex + primitives[primitive + POINT_OFFSET]
        first_point = objects[at + FIRST_POINT] + primitives[primitive + POINT_OFFSET]
        point = first_point * POINT_SIZE
        for vertex in range(first, first + count):
            x = points[point]
            y = points[point + 1]
            z = points[point + 2]
            offsets[2 * vertex] = xx * x + xy * y + xz * z
            offsets[2 * vertex + 1] = yx * x + yy * y + yz * z
            if shape == SHAPE_TEXTURED:
                vertices[vertex * VERTEX_SIZE + INVERSE_W] = 1.0
                vertices[vertex * VERTEX_SIZE + U] = points[point + 3]
                vertices[vertex * VERTEX_SIZE + V] = points[point + 4]
            point += POINT_SIZE

        is_seen = True
        if modes[mode + MODE_CULLS] != 0 and primitives[primitive + PARTS] & PART_BACK == 0:
            # Four-cornered shapes run clockwise, and polygons anticlockwise.
            winding = poses[pose + HANDEDNESS] * (1.0 if shape <= SHAPE_ELLIPSE else -1.0)
            is_seen = _clockwise_area(offsets, first, count) * winding > 0.0
        if is_seen:
            pad = objects[at + OUTLINE_WIDTH] / 2 if shape == SHAPE_LINE else 0.0
            for vertex in range(first, first + count):
                left = min(left, offsets[2 * vertex] - pad)
                right = max(right, offsets[2 * vertex] + pad)
                upper = min(upper, offsets[2 * vertex + 1] - pad)
                lower = max(lower, offsets[2 * vertex + 1] + pad)
            light = 1.0
            if objects[at + IS_SHADED] != 0 and facing == FACING_WORLD and shape != SHAPE_LINE:
                light = _light(poses, pose + TURN, points, first_point, count)
            next_row = _write_rows(
                objects,
                at,
                primitives,
                primitive,
                modes,
                shape,
                is_aligned,
                light,
                rows,
                next_row,
                first,
                count,
            )
    extents[4 * row] = left
    extents[4 * row + 1] = upper
    extents[4 * row + 2] = right
    extents[4 * row + 3] = lower
    return next_row - first_row


@kernel
def _clockwise_area(offsets: FloatArray, first: int, count: int) -> float:
    """Twice a polygon's area: positive if it runs clockwise on the screen."""
    area = 0.0
    before = 2 * (first + count - 1)
    for here in range(2 * first, 2 * (first + count), 2):
        area += offsets[before] * offsets[here + 1] - offsets[here] * offsets[before + 1]
        before = here
    return area


@kernel
def _light(poses: FloatArray, turn: int, points: FloatArray, first: int, count: int) -> float:
    """How brightly a face is lit from the viewer's direction, 0 to 1."""
    normal_x = 0.0
    normal_y = 0.0
    normal_z = 0.0
    last_x = 0.0
    last_y = 0.0
    last_z = 0.0
    for i in range(count + 1):
        point = (first + i % count) * POINT_SIZE
        a = points[point]
        b = points[point + 1]
        c = points[point + 2]
        x = poses[turn] * a + poses[turn + 1] * b + poses[turn + 2] * c
        y = poses[turn + 3] * a + poses[turn + 4] * b + poses[turn + 5] * c
        z = poses[turn + 6] * a + poses[turn + 7] * b + poses[turn + 8] * c
        normal_x += last_y * z - last_z * y
        normal_y += last_z * x - last_x * z
        normal_z += last_x * y - last_y * x
        last_x = x
        last_y = y
        last_z = z
    length = math.sqrt(normal_x * normal_x + normal_y * normal_y + normal_z * normal_z)
    facing = abs(normal_z) / length if 0.0 < length < math.inf else 1.0
    return _light_at(facing)


@kernel
def _multiply(first: int, second: int, light: float) -> int:
    """The product of two 0xRRGGBB colours, dimmed by `light`."""
    product = first & second
    if light != 1.0 or (first != 0xFFFFFF and second != 0xFFFFFF):
        product = 0
        for shift in range(0, 24, 8):
            level = ((first >> shift) & 255) * ((second >> shift) & 255) * light / 255.0
            product += int(level + 0.5) << shift
    return product


@kernel
def _write_rows(
    objects: IntArray,
    at: int,
    primitives: IntArray,
    primitive: int,
    modes: IntArray,
    shape: int,
    is_aligned: bool,
    light: float,
    rows: IntArray,
    row: int,
    first_vertex: int,
    vertex_count: int,
) -> int:
    """Write a primitive's fill and outline from `row` on, and return the next free row.

    `shape` and the vertices are what the primitive has become on the canvas.
    """
    parts = primitives[primitive + PARTS]
    mode = objects[at + MODE] * MODE_SIZE
    fill = modes[mode + MODE_FILL] if objects[at + IS_FILLED] != 0 else FILL_NONE
    rgb = _multiply(objects[at + COLOR], primitives[primitive + PRIMITIVE_COLOR], light)
    alpha = (objects[at + OPACITY] * primitives[primitive + PRIMITIVE_OPACITY] + 127) // 255

    if shape == SHAPE_LINE:
        operation = OP_LINE
        outline = OP_LINE
    elif shape == SHAPE_ELLIPSE:
        operation = OP_ELLIPSE
        outline = OP_ELLIPSE_OUTLINE
    elif shape == SHAPE_POLYGON:
        operation = OP_POLYGON
        outline = OP_POLYGON_OUTLINE
    elif is_aligned and shape != SHAPE_TEXTURED:
        operation = OP_RECTANGLE
        outline = OP_RECTANGLE_OUTLINE
    else:
        operation = OP_FAN
        outline = OP_POLYGON_OUTLINE

    first_row = row
    stroke = objects[at + OUTLINE_WIDTH]
    if parts & fill != 0 or (shape == SHAPE_LINE and stroke > 0):
        here = row * ROW_SIZE
        is_textured = fill == FILL_TEXTURED or parts & PART_MATERIAL != 0
        if is_textured and (shape == SHAPE_IMAGE or shape == SHAPE_TEXTURED):
            operation = OP_IMAGE if shape == SHAPE_IMAGE else OP_TEXTURED_FAN
            for column in range(5):
                rows[here + BITMAP + column] = primitives[primitive + SOURCE + column]
            rows[here + SAMPLING] = objects[at + OBJECT_SAMPLING]
        rows[here + OPERATION] = operation
        rows[here + RGB] = rgb
        rows[here + ALPHA] = alpha
        row += 1
    has_outline = objects[at + OUTLINE_OPACITY] >= 0
    if parts & PART_OUTLINE != 0 and stroke > 0 and (has_outline or modes[mode + MODE_EDGES] != 0):
        here = row * ROW_SIZE
        rows[here + OPERATION] = outline
        rows[here + RGB] = objects[at + OUTLINE_COLOR] if has_outline else rgb
        rows[here + ALPHA] = objects[at + OUTLINE_OPACITY] if has_outline else alpha
        row += 1
    for here in range(first_row * ROW_SIZE, row * ROW_SIZE, ROW_SIZE):
        rows[here + FIRST_VERTEX] = first_vertex
        rows[here + VERTEX_COUNT] = vertex_count
        rows[here + BLEND] = objects[at + OBJECT_BLEND]
        rows[here + STROKE] = stroke
    return row
