"""Kernels that project a mesh which needs no clipping, as `perspective` would but in one pass."""

from __future__ import annotations

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import INVERSE_W, VERTEX_SIZE, U, V, X, Y
from bge_core.platform import kernel
from bge_core.render.deep.perspective import (
    CANVAS_BOX,
    CENTER,
    FAR,
    FOCAL,
    NEAR,
    _cosine,
    _write_matrix,
)
from bge_core.render.draw_mode import FACING_WORLD, MODE_CULLS, MODE_SIZE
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
    POINT_COUNT,
    POINT_OFFSET,
    POINT_SIZE,
    POSE_SIZE,
    PRIMITIVE_COUNT,
    PRIMITIVE_SIZE,
    SHAPE,
    SHAPE_POLYGON,
    SHAPE_RECTANGLE,
    SHAPE_TEXTURED,
)


@kernel
def _project_triangles(
    objects: IntArray,
    poses: FloatArray,
    primitives: IntArray,
    points: FloatArray,
    row: int,
    view: FloatArray,
    modes: IntArray,
    matrix: FloatArray,
    rows: IntArray,
    row_keys: FloatArray,
    first_row: int,
    vertices: FloatArray,
    first_vertex: int,
) -> int:
    """Write the rows of an object that faces the world, with their keys; return their number.

    That is -1 unless it is a solid, made of triangles, and wholly between near and far.
    """
    at = row * OBJECT_SIZE
    pose = row * POSE_SIZE
    is_plain = (
        objects[at + POINT_COUNT] == 3 * objects[at + PRIMITIVE_COUNT]
        and poses[pose + LOCAL_HIGH + 2] > poses[pose + LOCAL_LOW + 2]
    )
    next_row = first_row
    if is_plain:
        _write_matrix(poses, pose, FACING_WORLD, True, view, matrix)
        xx, xy, xz, x0 = matrix[0], matrix[1], matrix[2], matrix[3]
        yx, yy, yz, y0 = matrix[4], matrix[5], matrix[6], matrix[7]
        zx, zy, zz, z0 = matrix[8], matrix[9], matrix[10], matrix[11]
        near = view[NEAR]
        far = view[FAR]
        focal = view[FOCAL]
        center_x = view[CENTER]
        center_y = view[CENTER + 1]
        left, top = view[CANVAS_BOX], view[CANVAS_BOX + 1]
        right, bottom = view[CANVAS_BOX + 2], view[CANVAS_BOX + 3]
        winding = poses[pose + HANDEDNESS]
        culls = modes[objects[at + MODE] * MODE_SIZE + MODE_CULLS] != 0
        is_shaded = objects[at + IS_SHADED] != 0
        first_point = objects[at + FIRST_POINT]
        vertex = first_vertex
        primitive = objects[at + FIRST_PRIMITIVE] * PRIMITIVE_SIZE
        end = primitive + objects[at + PRIMITIVE_COUNT] * PRIMITIVE_SIZE
        while is_plain and primitive < end:
            shape = primitives[primitive + SHAPE]
            point = (first_point + primitives[primitive + POINT_OFFSET]) * POINT_SIZE
            # With no lines, three points a primitive on average is three in each.
            is_plain = SHAPE_POLYGON <= shape <= SHAPE_TEXTURED
            if is_plain:
                x = points[point]
                y = points[point + 1]
                z = points[point + 2]
                ax = xx * x + xy * y + xz * z + x0
                ay = yx * x + yy * y + yz * z + y0
                az = zx * x + zy * y + zz * z + z0
                x = points[point + POINT_SIZE]
                y = points[point + (POINT_SIZE + 1)]
                z = points[point + (POINT_SIZE + 2)]
                bx = xx * x + xy * y + xz * z + x0
                by = yx * x + yy * y + yz * z + y0
                bz = zx * x + zy * y + zz * z + z0
                x = points[point + 2 * POINT_SIZE]
                y = points[point + (2 * POINT_SIZE + 1)]
                z = points[point + (2 * POINT_SIZE + 2)]
                cx = xx * x + xy * y + xz * z + x0
                cy = yx * x + yy * y + yz * z + y0
                cz = zx * x + zy * y + zz * z + z0
                normal_x = (by - ay) * (cz - az) - (bz - az) * (cy - ay)
                normal_y = (bz - az) * (cx - ax) - (bx - ax) * (cz - az)
                normal_z = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
                x = ax + bx + cx
                y = ay + by + cy
                z = az + bz + cz
                is_seen = (
                    (normal_x * x + normal_y * y + normal_z * z) * winding > 0.0
                    or not culls
                    or primitives[primitive + PARTS] & PART_BACK != 0
                )
                if is_seen:
                    is_plain = near <= az <= far and near <= bz <= far and near <= cz <= far
                if is_seen and is_plain:
                    ax = center_x + focal * ax / az
                    ay = center_y - focal * ay / az
                    bx = center_x + focal * bx / bz
                    by = center_y - focal * by / bz
                    cx = center_x + focal * cx / cz
                    cy = center_y - focal * cy / cz
                    if (
                        (ax > left or bx > left or cx > left)
                        and (ax < right or bx < right or cx < right)
                        and (ay > top or by > top or cy > top)
                        and (ay < bottom or by < bottom or cy < bottom)
                    ):
                        to = vertex * VERTEX_SIZE
                        vertices[to + X] = ax
                        vertices[to + Y] = ay
                        vertices[to + INVERSE_W] = 1.0 / az
                        vertices[to + (VERTEX_SIZE + X)] = bx
                        vertices[to + (VERTEX_SIZE + Y)] = by
                        vertices[to + (VERTEX_SIZE + INVERSE_W)] = 1.0 / bz
                        vertices[to + (2 * VERTEX_SIZE + X)] = cx
                        vertices[to + (2 * VERTEX_SIZE + Y)] = cy
                        vertices[to + (2 * VERTEX_SIZE + INVERSE_W)] = 1.0 / cz
                        if shape == SHAPE_TEXTURED:
                            for i in range(3):
                                vertices[to + i * VERTEX_SIZE + U] = points[point + 3]
                                vertices[to + i * VERTEX_SIZE + V] = points[point + 4]
                                point += POINT_SIZE
                        else:
                            shape = SHAPE_RECTANGLE
                        light = 1.0
                        if is_shaded:
                            cosine = _cosine(normal_x, normal_y, normal_z, x, y, z)
                            light = _light_at(cosine * winding)
                        row_before = next_row
                        next_row = _write_rows(
                            objects, at, primitives, primitive, modes, shape, False, light, rows,
                            next_row, vertex, 3,
                        )  # fmt: skip
                        if next_row > row_before:
                            vertex += 3
                        for drawn in range(row_before, next_row):
                            row_keys[2 * drawn] = -(az / 3.0 + bz / 3.0 + cz / 3.0)
                            row_keys[2 * drawn + 1] = drawn
            primitive += PRIMITIVE_SIZE
    return next_row - first_row if is_plain else -1
