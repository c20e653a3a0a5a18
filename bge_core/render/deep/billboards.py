"""Kernels for a billboard of one primitive: a quick cull, and `perspective`'s work in one pass."""

from __future__ import annotations

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import INVERSE_W, VERTEX_SIZE, U, V, X, Y
from bge_core.platform import kernel
from bge_core.render.deep.perspective import AXES, CANVAS_BOX, CENTER, EYE, FAR, FOCAL, NEAR, SLOPES
from bge_core.render.draw_mode import FACING_SCREEN, MODE_FACING, MODE_SCALES, MODE_SIZE
from bge_core.render.flat.projecting import _write_rows
from bge_core.render.world.objects import (
    FIRST_POINT,
    FIRST_PRIMITIVE,
    LOCAL_HIGH,
    LOCAL_LOW,
    MODE,
    OBJECT_SIZE,
    PIVOT,
    POINT_COUNT,
    POINT_SIZE,
    POSE_SIZE,
    PRIMITIVE_SIZE,
    SCREEN_TURN,
    SHAPE,
    TOTAL_SCALE,
)


@kernel
def _may_show_billboard(poses: FloatArray, pose: int, scales: bool, view: FloatArray) -> bool:
    """False if a billboard's pivot is behind the view, or too far aside for it to reach in."""
    x = poses[pose + PIVOT] - view[EYE]
    y = poses[pose + (PIVOT + 1)] - view[EYE + 1]
    z = poses[pose + (PIVOT + 2)] - view[EYE + 2]
    depth = view[AXES + 6] * x + view[AXES + 7] * y + view[AXES + 8] * z
    is_out = depth < view[NEAR]
    if scales and not is_out:
        gap = abs(view[AXES] * x + view[AXES + 1] * y + view[AXES + 2] * z) - view[SLOPES] * depth
        if gap > 0.0:
            x = max(-poses[pose + LOCAL_LOW], poses[pose + LOCAL_HIGH])
            y = max(-poses[pose + (LOCAL_LOW + 1)], poses[pose + (LOCAL_HIGH + 1)])
            # It reaches no farther sideways than this, whether it is upright or turned.
            is_out = gap > abs(poses[pose + TOTAL_SCALE]) * x and gap > (
                abs(poses[pose + SCREEN_TURN]) * x + abs(poses[pose + (SCREEN_TURN + 1)]) * y
            )
    return not is_out


@kernel
def _project_billboard(
    objects: IntArray,
    poses: FloatArray,
    primitives: IntArray,
    points: FloatArray,
    row: int,
    view: FloatArray,
    modes: IntArray,
    rows: IntArray,
    row_keys: FloatArray,
    first_row: int,
    vertices: FloatArray,
    first_vertex: int,
    depth: float,
) -> int:
    """Write the rows of a flat billboard whose pivot is at `depth`, and return their number."""
    next_row = first_row
    if view[NEAR] <= depth <= view[FAR]:
        at = row * OBJECT_SIZE
        pose = row * POSE_SIZE
        mode = objects[at + MODE] * MODE_SIZE
        x = poses[pose + PIVOT] - view[EYE]
        y = poses[pose + (PIVOT + 1)] - view[EYE + 1]
        z = poses[pose + (PIVOT + 2)] - view[EYE + 2]
        x0 = view[AXES] * x + view[AXES + 1] * y + view[AXES + 2] * z
        y0 = view[AXES + 3] * x + view[AXES + 4] * y + view[AXES + 5] * z
        focal = view[FOCAL]
        size = 1.0 if modes[mode + MODE_SCALES] != 0 else depth / focal
        if modes[mode + MODE_FACING] == FACING_SCREEN:
            xx, xy = size * poses[pose + SCREEN_TURN], size * poses[pose + (SCREEN_TURN + 1)]
            yx, yy = size * poses[pose + (SCREEN_TURN + 2)], size * poses[pose + (SCREEN_TURN + 3)]
        else:
            xx, xy = size * poses[pose + TOTAL_SCALE], 0.0
            yx, yy = 0.0, size * poses[pose + (TOTAL_SCALE + 1)]
        count = objects[at + POINT_COUNT]
        point = objects[at + FIRST_POINT] * POINT_SIZE
        passes_left = passes_top = precedes_right = precedes_bottom = False
        start = first_vertex * VERTEX_SIZE
        for to in range(start, start + count * VERTEX_SIZE, VERTEX_SIZE):
            x = view[CENTER] + focal * (xx * points[point] + xy * points[point + 1] + x0) / depth
            y = yx * points[point] + yy * points[point + 1] + y0
            y = view[CENTER + 1] - focal * y / depth
            vertices[to + X] = x
            vertices[to + Y] = y
            vertices[to + INVERSE_W] = 1.0 / depth
            vertices[to + U] = points[point + 3]
            vertices[to + V] = points[point + 4]
            passes_left = passes_left or x > view[CANVAS_BOX]
            passes_top = passes_top or y > view[CANVAS_BOX + 1]
            precedes_right = precedes_right or x < view[CANVAS_BOX + 2]
            precedes_bottom = precedes_bottom or y < view[CANVAS_BOX + 3]
            point += POINT_SIZE
        if passes_left and passes_top and precedes_right and precedes_bottom:
            primitive = objects[at + FIRST_PRIMITIVE] * PRIMITIVE_SIZE
            next_row = _write_rows(
                objects, at, primitives, primitive, modes, primitives[primitive + SHAPE],
                xy == 0.0 and yx == 0.0, 1.0, rows, first_row, first_vertex, count,
            )  # fmt: skip
            for drawn in range(first_row, next_row):
                row_keys[2 * drawn] = -depth
                row_keys[2 * drawn + 1] = drawn
    return next_row - first_row
