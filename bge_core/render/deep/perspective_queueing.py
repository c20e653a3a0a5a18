"""Kernels that keep a perspective port's queue: culled by the frustum, and far to near."""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import (
    FIRST_VERTEX,
    INVERSE_W,
    ROW_SIZE,
    VERTEX_COUNT,
    VERTEX_SIZE,
    X,
    Y,
)
from bge_core.platform import kernel
from bge_core.render.deep.billboards import _may_show_billboard, _project_billboard
from bge_core.render.deep.perspective import (
    AXES,
    EYE,
    FAR,
    NEAR,
    SLOPES,
    _in_view_space,
    _project_in_perspective,
    _vertex_need,
)
from bge_core.render.deep.triangles import _project_triangles
from bge_core.render.draw_mode import FACING_WORLD, MODE_FACING, MODE_SCALES, MODE_SIZE
from bge_core.render.flat.queueing import (
    ARRIVAL_COUNT,
    ARRIVING,
    FRAME,
    IS_UNSETTLED,
    LIVE_ROWS,
    LIVE_VERTICES,
    OUT,
    PER_FRAME_COUNT,
    SEAT_ROW,
    SEAT_ROW_COUNT,
    SEAT_ROW_ROOM,
    SEAT_SIZE,
    SEAT_VERTEX,
    SEAT_VERTEX_ROOM,
    SEEN_IN_FRAME,
    SETTLED,
    STANDING,
    _seat,
)
from bge_core.render.world.objects import (
    BIRTH,
    FIRST_PRIMITIVE,
    IS_PER_FRAME,
    IS_SHOWN,
    IS_STATIC,
    LOCAL_HIGH,
    LOCAL_LOW,
    MODE,
    OBJECT_SIZE,
    PIVOT,
    POSE_SIZE,
    PRIMITIVE_COUNT,
    PRIMITIVE_SIZE,
    SHAPE,
    SHAPE_LINE,
    TURN,
)
from bge_core.tables.grid import BOUNDS_SIZE, HIGH, LOW
from bge_core.tables.sorting import _merge, _sort_rows

# Columns of `spans`: what an object covers on the canvas and in depth, and its middle in the world.
SPAN_BOX = 0  # left, top, right, bottom
SPAN_NEAREST = 4
SPAN_FARTHEST = 5
SPAN_MIDDLE = 6
SPAN_SIZE = 9

# Depths are a tie while they differ by less than this many units and this share of the depth.
TIE_UNITS = 0.5
TIE_SHARE = 0.005
_SHIFTS_PER_OBJECT = 8
_ENDLESS = 1e299


@kernel
def _is_in_tree(objects: IntArray, modes: IntArray, row: int) -> bool:
    """Whether an object's faces are drawn from the BSP tree, and not by the queue."""
    at = row * OBJECT_SIZE
    return (
        objects[at + IS_STATIC] != 0
        and objects[at + IS_SHOWN] != 0
        and objects[at + IS_PER_FRAME] == 0
        and modes[objects[at + MODE] * MODE_SIZE + MODE_FACING] == FACING_WORLD
    )


@kernel
def has_static(objects: IntArray, modes: IntArray, rows: IntArray, count: int) -> bool:
    found = False
    for i in range(count):
        found = found or _is_in_tree(objects, modes, rows[i])
    return found


@kernel
def _meets_frustum(bounds: FloatArray, row: int, view: FloatArray) -> bool:
    """False if a world box lies wholly outside one of the view's six planes."""
    box = row * BOUNDS_SIZE
    is_inside = True
    # An object that gives no bounds has a box round everything.
    is_endless = (
        bounds[box + LOW] < -_ENDLESS
        and max(bounds[box + LOW + 1], bounds[box + LOW + 2]) < -_ENDLESS
        and min(bounds[box + HIGH], bounds[box + HIGH + 1], bounds[box + HIGH + 2]) > _ENDLESS
    )
    for plane in range(0 if is_endless else 6):
        if is_inside:
            # How far inside the plane the box reaches.
            reach = -view[NEAR] if plane == 0 else view[FAR] if plane == 1 else 0.0
            sign = 1.0 if plane % 2 == 0 else -1.0
            for axis in range(3):
                normal = view[AXES + 6 + axis]
                if plane < 2:
                    normal *= sign
                else:
                    side = plane // 2 - 1
                    normal = normal * view[SLOPES + side] + sign * view[AXES + 3 * side + axis]
                if normal != 0.0:
                    corner = bounds[box + (HIGH if normal > 0.0 else LOW) + axis]
                    reach += normal * (corner - view[EYE + axis])
            is_inside = reach >= 0.0
    return is_inside


@kernel
def _is_flat(poses: FloatArray, row: int) -> bool:
    return poses[row * POSE_SIZE + LOCAL_HIGH + 2] == poses[row * POSE_SIZE + LOCAL_LOW + 2]


@kernel
def _locate(
    poses: FloatArray, row: int, has_box: bool, view: FloatArray, spans: FloatArray
) -> float:
    """Note an object's middle, or without a box its pivot, and return that point's depth."""
    pose = row * POSE_SIZE
    middle = row * SPAN_SIZE + SPAN_MIDDLE
    x, y, z = poses[pose + PIVOT], poses[pose + (PIVOT + 1)], poses[pose + (PIVOT + 2)]
    if has_box:
        for at in range(pose, pose + 3):
            center = (poses[at + LOCAL_LOW] + poses[at + LOCAL_HIGH]) / 2.0
            x += poses[at + TURN] * center
            y += poses[at + (TURN + 3)] * center
            z += poses[at + (TURN + 6)] * center
    spans[middle] = x
    spans[middle + 1] = y
    spans[middle + 2] = z
    depth = _in_view_space(view, 2, x, y, z)
    return depth if abs(depth) < math.inf else 0.0


@kernel
def _measure(
    rows: IntArray, first: int, count: int, vertices: FloatArray, spans: FloatArray, span: int
) -> None:
    """Note the canvas box and the depths that some rows cover."""
    left = math.inf
    top = math.inf
    right = -math.inf
    bottom = -math.inf
    least = math.inf
    most = 0.0
    last = (first + count - 1) * ROW_SIZE
    start = rows[first * ROW_SIZE + FIRST_VERTEX]
    end = rows[last + FIRST_VERTEX] + rows[last + VERTEX_COUNT]
    for at in range(start * VERTEX_SIZE, end * VERTEX_SIZE, VERTEX_SIZE):
        x = vertices[at + X]
        y = vertices[at + Y]
        inverse = vertices[at + INVERSE_W]
        if not (left <= x <= right and top <= y <= bottom and least <= inverse <= most):
            left = min(left, x)
            right = max(right, x)
            top = min(top, y)
            bottom = max(bottom, y)
            least = min(least, inverse)
            most = max(most, inverse)
    spans[span + SPAN_BOX] = left
    spans[span + SPAN_BOX + 1] = top
    spans[span + SPAN_BOX + 2] = right
    spans[span + SPAN_BOX + 3] = bottom
    spans[span + SPAN_NEAREST] = 1.0 / most if most > 0.0 else math.inf
    spans[span + SPAN_FARTHEST] = 1.0 / least if least > 0.0 else math.inf


@kernel
def _note_review(
    row: int, is_visible: bool, row_count: int, seats: IntArray, arrivals: IntArray, tally: IntArray
) -> None:
    """Mark an object as seen to in this frame, and have it join or leave the queue."""
    seat = row * SEAT_SIZE
    seats[seat + SEEN_IN_FRAME] = tally[FRAME]
    seats[seat + SEAT_ROW_COUNT] = row_count
    tally[IS_UNSETTLED] = 1
    if not is_visible:
        seats[seat + STANDING] = OUT
    elif seats[seat + STANDING] == OUT:
        seats[seat + STANDING] = ARRIVING
        arrivals[tally[ARRIVAL_COUNT]] = row
        tally[ARRIVAL_COUNT] += 1


@kernel
def review_in_perspective(
    candidates: IntArray,
    start: int,
    count: int,
    objects: IntArray,
    poses: FloatArray,
    primitives: IntArray,
    points: FloatArray,
    bounds: FloatArray,
    view: FloatArray,
    modes: IntArray,
    seats: IntArray,
    keys: FloatArray,
    spans: FloatArray,
    arrivals: IntArray,
    tally: IntArray,
    matrix: FloatArray,
    face: FloatArray,
    rows: IntArray,
    row_keys: FloatArray,
    changes: IntArray,
    reshapes: IntArray,
    vertices: FloatArray,
) -> int:
    """Cull, project and queue `candidates[start:count]`, stopping as `review_objects` does."""
    frame = tally[FRAME]
    i = start
    has_room = True
    while i < count and has_room:
        row = candidates[i]
        seat = row * SEAT_SIZE
        if seats[seat + SEEN_IN_FRAME] != frame:
            at = row * OBJECT_SIZE
            is_declared = objects[at + IS_PER_FRAME] == 0
            is_visible = objects[at + IS_SHOWN] != 0
            # A billboard does not stay inside its box. Its lines do not face the camera.
            is_billboard = (
                is_visible
                and is_declared
                and modes[objects[at + MODE] * MODE_SIZE + MODE_FACING] != FACING_WORLD
            )
            is_single = False
            if not is_billboard:
                is_visible = is_visible and _meets_frustum(bounds, row, view)
            elif (
                objects[at + PRIMITIVE_COUNT] == 1
                and primitives[objects[at + FIRST_PRIMITIVE] * PRIMITIVE_SIZE + SHAPE] != SHAPE_LINE
            ):
                is_single = True
                scales = modes[objects[at + MODE] * MODE_SIZE + MODE_SCALES] != 0
                is_visible = _may_show_billboard(poses, row * POSE_SIZE, scales, view)
            row_count = 0
            if is_visible:
                depth = _locate(poses, row, is_declared and not is_billboard, view, spans)
                keys[2 * row] = -depth
                keys[2 * row + 1] = poses[row * POSE_SIZE + BIRTH]
                if is_declared and not _is_in_tree(objects, modes, row):
                    has_room = _seat(
                        2 * objects[at + PRIMITIVE_COUNT],
                        _vertex_need(objects, at, primitives),
                        seats,
                        seat,
                        tally,
                        len(row_keys) // 2,
                        len(face) // VERTEX_SIZE,
                    )
                    if has_room:
                        first = seats[seat + SEAT_ROW]
                        vertex = seats[seat + SEAT_VERTEX]
                        row_count = -1
                        if not is_billboard:
                            row_count = _project_triangles(
                                objects, poses, primitives, points, row, view, modes, matrix,
                                rows, row_keys, first, vertices, vertex,
                            )  # fmt: skip
                        elif is_single and _is_flat(poses, row):
                            row_count = _project_billboard(
                                objects, poses, primitives, points, row, view, modes, rows,
                                row_keys, first, vertices, vertex, depth,
                            )  # fmt: skip
                        if row_count < 0:
                            row_count = _project_in_perspective(
                                objects, poses, primitives, points, row, view, modes, matrix, face,
                                rows, row_keys, first, vertices, vertex, depth,
                            )  # fmt: skip
                        for drawn in range(first, first + row_count):
                            changes[drawn] = frame
                            reshapes[drawn] = frame
                        is_visible = row_count > 0
                        if is_visible:
                            _measure(rows, first, row_count, vertices, spans, row * SPAN_SIZE)
            if has_room:
                if is_visible or seats[seat + STANDING] != OUT:
                    _note_review(row, is_visible, row_count, seats, arrivals, tally)
                else:
                    seats[seat + SEEN_IN_FRAME] = frame
                    seats[seat + SEAT_ROW_COUNT] = 0
        if has_room:
            i += 1
    return i


@kernel
def gather_queue(
    queue: IntArray,
    count: int,
    arrivals: IntArray,
    objects: IntArray,
    seats: IntArray,
    tally: IntArray,
    per_frame: IntArray,
) -> int:
    """Drop those that left, put the newcomers at the end, and return how many stayed."""
    kept = 0
    for i in range(count):
        if seats[queue[i] * SEAT_SIZE + STANDING] == SETTLED:
            queue[kept] = queue[i]
            kept += 1
    for i in range(tally[ARRIVAL_COUNT]):
        queue[kept + i] = arrivals[i]
    tally[PER_FRAME_COUNT] = 0
    tally[LIVE_ROWS] = 0
    tally[LIVE_VERTICES] = 0
    for i in range(kept + tally[ARRIVAL_COUNT]):
        row = queue[i]
        seat = row * SEAT_SIZE
        seats[seat + STANDING] = SETTLED
        if objects[row * OBJECT_SIZE + IS_PER_FRAME] != 0:
            per_frame[tally[PER_FRAME_COUNT]] = row
            tally[PER_FRAME_COUNT] += 1
        elif seats[seat + SEAT_ROW_COUNT] > 0:
            tally[LIVE_ROWS] += seats[seat + SEAT_ROW_ROOM]
            tally[LIVE_VERTICES] += seats[seat + SEAT_VERTEX_ROOM]
    tally[IS_UNSETTLED] = 0
    return kept


@kernel
def sort_by_depth(
    queue: IntArray,
    kept: int,
    count: int,
    keys: FloatArray,
    highest: FloatArray,
    arrivals: IntArray,
    merged: IntArray,
) -> None:
    """Write the queue to `merged`, far to near. Among `queue[:kept]`, ties keep their order.

    An object moves ahead of the first one that it is behind by more than a tie, which `highest`,
    the greatest key so far, finds. Comparing neighbours alone would let small errors add up.
    """
    budget = _SHIFTS_PER_OBJECT * kept + 4096
    done = 0
    while done < kept and budget > 0:
        row = queue[done]
        key = keys[2 * row]
        limit = key + min(TIE_UNITS, TIE_SHARE * abs(key))
        at = done
        while at > 0 and highest[at - 1] > limit:
            queue[at] = queue[at - 1]
            highest[at] = highest[at - 1]
            at -= 1
        queue[at] = row
        highest[at] = max(key, highest[at - 1]) if at > 0 else key
        budget -= done - at
        done += 1
    if done < kept:
        _sort_rows(keys, queue, kept, merged)
    for i in range(kept, count):
        arrivals[i - kept] = queue[i]
    _sort_rows(keys, arrivals, count - kept, merged)
    _merge(keys, queue, 0, kept, arrivals, 0, count - kept, merged, 0)
