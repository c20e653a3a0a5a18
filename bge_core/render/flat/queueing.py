"""Kernels that keep a port's queue: which objects are in view, and in what order.

The queue lasts from frame to frame. An object is looked at again only when it or the view
changes, so a cull latches by itself; and only newcomers are sorted, then merged in.
"""

from __future__ import annotations

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import BITMAP, ROW_SIZE, VERTEX_SIZE, X, Y
from bge_core.platform import kernel
from bge_core.render.flat.projecting import (
    VIEW_CANVAS_BOX,
    VIEW_CENTER,
    VIEW_EYE,
    VIEW_TURN,
    VIEW_WORLD_BOX,
    _project,
)
from bge_core.render.world.objects import (
    BIRTH,
    FIRST_PRIMITIVE,
    IS_PER_FRAME,
    IS_SHOWN,
    OBJECT_CHANGE,
    OBJECT_SIZE,
    PIVOT,
    POINT_COUNT,
    POSE_SIZE,
    PRIMITIVE_COUNT,
    PRIMITIVE_SIZE,
    SOURCE,
)
from bge_core.tables.bodies import MOVED
from bge_core.tables.grid import _touches
from bge_core.tables.sorting import _merge, _sort_many_rows

# Columns of `seats`: what a port keeps for each object.
STANDING = 0
SEEN_IN_FRAME = 1
LAYOUT = 2  # The layout in which it was given its rows and vertices.
PROJECTION = 3
SEAT_ROW = 4
SEAT_ROW_COUNT = 5
SEAT_ROW_ROOM = 6
SEAT_VERTEX = 7
SEAT_VERTEX_ROOM = 8
SEAT_SIZE = 9

# Standings.
OUT = 0
SETTLED = 1
ARRIVING = 2

# Projections.
STALE = 0
PROJECTED = 1
SWAPPED = 2  # Its one primitive has another source, and is otherwise as it was projected.

# Entries of `tally`.
FRAME = 0
CURRENT_LAYOUT = 1  # Goes up when the draw list is emptied, to be filled afresh.
ROWS_USED = 2
VERTICES_USED = 3
ROWS_WANTED = 4
VERTICES_WANTED = 5
ARRIVAL_COUNT = 6
IS_UNSETTLED = 7  # The queue or some object's rows changed, so the order must be rewritten.
PER_FRAME_COUNT = 8
LIVE_ROWS = 9
LIVE_VERTICES = 10
TALLY_SIZE = 11


@kernel
def review_objects(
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
    extents: FloatArray,
    arrivals: IntArray,
    tally: IntArray,
    rows: IntArray,
    changes: IntArray,
    reshapes: IntArray,
    row_room: int,
    vertices: FloatArray,
    offsets: FloatArray,
) -> int:
    """Cull, project and queue `candidates[start:count]`.

    Returns `count`, or the index at which the draw list must grow to what `tally` says is
    wanted before this is called again.
    """
    frame = tally[FRAME]
    layout = tally[CURRENT_LAYOUT]
    left = view[VIEW_WORLD_BOX]
    bottom = view[VIEW_WORLD_BOX + 1]
    right = view[VIEW_WORLD_BOX + 2]
    top = view[VIEW_WORLD_BOX + 3]
    eye_x = view[VIEW_EYE]
    eye_y = view[VIEW_EYE + 1]
    center_x = view[VIEW_CENTER]
    center_y = view[VIEW_CENTER + 1]
    xx = view[VIEW_TURN]
    xy = view[VIEW_TURN + 1]
    yx = view[VIEW_TURN + 2]
    yy = view[VIEW_TURN + 3]
    done = count
    for i in range(start, count):
        row = candidates[i]
        seat = row * SEAT_SIZE
        if seats[seat + SEEN_IN_FRAME] != frame:
            at = row * OBJECT_SIZE
            pose = row * POSE_SIZE
            if objects[at + OBJECT_CHANGE] > MOVED:
                seats[seat + PROJECTION] = STALE
            is_visible = False
            if objects[at + IS_SHOWN] != 0:
                is_visible = _touches(bounds, row, left, bottom, right, top)
            if is_visible and objects[at + IS_PER_FRAME] == 0:
                projection = seats[seat + PROJECTION]
                if projection == STALE or seats[seat + LAYOUT] != layout:
                    row_need = 2 * objects[at + PRIMITIVE_COUNT]
                    vertex_need = objects[at + POINT_COUNT]
                    vertex_room = len(offsets) // 2
                    if not _seat(row_need, vertex_need, seats, seat, tally, row_room, vertex_room):
                        done = i
                        break
                    first = seats[seat + SEAT_ROW]
                    row_count = _project(
                        objects,
                        poses,
                        primitives,
                        points,
                        row,
                        view,
                        modes,
                        rows,
                        first,
                        vertices,
                        offsets,
                        seats[seat + SEAT_VERTEX],
                        extents,
                    )
                    seats[seat + PROJECTION] = PROJECTED
                    for drawn in range(first, first + row_count):
                        reshapes[drawn] = frame
                    if row_count != seats[seat + SEAT_ROW_COUNT]:
                        seats[seat + SEAT_ROW_COUNT] = row_count
                        tally[IS_UNSETTLED] = 1
                elif projection == SWAPPED:
                    seats[seat + PROJECTION] = PROJECTED
                    first = seats[seat + SEAT_ROW]
                    source = objects[at + FIRST_PRIMITIVE] * PRIMITIVE_SIZE + SOURCE
                    for column in range(3):
                        rows[first * ROW_SIZE + BITMAP + column] = primitives[source + column]
                    reshapes[first] = frame
                world_x = poses[pose + PIVOT] - eye_x
                world_y = poses[pose + PIVOT + 1] - eye_y
                x = center_x + xx * world_x + xy * world_y
                y = center_y + yx * world_x + yy * world_y
                extent = 4 * row
                is_visible = (
                    x + extents[extent] < view[VIEW_CANVAS_BOX + 2]
                    and y + extents[extent + 1] < view[VIEW_CANVAS_BOX + 3]
                    and x + extents[extent + 2] > view[VIEW_CANVAS_BOX]
                    and y + extents[extent + 3] > view[VIEW_CANVAS_BOX + 1]
                )
                if is_visible:
                    first = seats[seat + SEAT_VERTEX]
                    for vertex in range(first, first + objects[at + POINT_COUNT]):
                        vertices[vertex * VERTEX_SIZE + X] = x + offsets[2 * vertex]
                        vertices[vertex * VERTEX_SIZE + Y] = y + offsets[2 * vertex + 1]
                    first = seats[seat + SEAT_ROW]
                    for drawn in range(first, first + seats[seat + SEAT_ROW_COUNT]):
                        changes[drawn] = frame
            seats[seat + SEEN_IN_FRAME] = frame
            if is_visible:
                depth = poses[pose + PIVOT + 2]
                if depth != depth:
                    depth = 0.0
                if (
                    seats[seat + STANDING] == OUT
                    or depth != keys[2 * row]
                    or poses[pose + BIRTH] != keys[2 * row + 1]
                ):
                    keys[2 * row] = depth
                    keys[2 * row + 1] = poses[pose + BIRTH]
                    seats[seat + STANDING] = ARRIVING
                    arrivals[tally[ARRIVAL_COUNT]] = row
                    tally[ARRIVAL_COUNT] += 1
                    tally[IS_UNSETTLED] = 1
            elif seats[seat + STANDING] != OUT:
                seats[seat + STANDING] = OUT
                tally[IS_UNSETTLED] = 1
    return done


@kernel
def _seat(
    row_need: int,
    vertex_need: int,
    seats: IntArray,
    seat: int,
    tally: IntArray,
    row_room: int,
    vertex_room: int,
) -> bool:
    """See that an object has rows and vertices enough. False if the draw list is full."""
    has_room = True
    if (
        seats[seat + LAYOUT] != tally[CURRENT_LAYOUT]
        or seats[seat + SEAT_ROW_ROOM] < row_need
        or seats[seat + SEAT_VERTEX_ROOM] < vertex_need
    ):
        tally[ROWS_WANTED] = tally[ROWS_USED] + row_need
        tally[VERTICES_WANTED] = tally[VERTICES_USED] + vertex_need
        has_room = tally[ROWS_WANTED] <= row_room and tally[VERTICES_WANTED] <= vertex_room
        if has_room:
            seats[seat + LAYOUT] = tally[CURRENT_LAYOUT]
            seats[seat + SEAT_ROW] = tally[ROWS_USED]
            seats[seat + SEAT_ROW_ROOM] = row_need
            seats[seat + SEAT_VERTEX] = tally[VERTICES_USED]
            seats[seat + SEAT_VERTEX_ROOM] = vertex_need
            tally[ROWS_USED] = tally[ROWS_WANTED]
            tally[VERTICES_USED] = tally[VERTICES_WANTED]
            tally[IS_UNSETTLED] = 1
    return has_room


@kernel
def drop_unseen(queue: IntArray, count: int, seats: IntArray, tally: IntArray) -> None:
    """After the view has changed: whatever the index did not offer has left it."""
    frame = tally[FRAME]
    for i in range(count):
        seat = queue[i] * SEAT_SIZE
        if seats[seat + SEEN_IN_FRAME] != frame:
            seats[seat + STANDING] = OUT
            tally[IS_UNSETTLED] = 1


@kernel
def settle_queue(
    queue: IntArray,
    count: int,
    arrivals: IntArray,
    merged: IntArray,
    objects: IntArray,
    seats: IntArray,
    keys: FloatArray,
    tally: IntArray,
    per_frame: IntArray,
) -> int:
    """Write the new queue to `merged`, list its per-frame objects, and return its length."""
    kept = 0
    for i in range(count):
        row = queue[i]
        if seats[row * SEAT_SIZE + STANDING] == SETTLED:
            queue[kept] = row
            kept += 1
    arrival_count = tally[ARRIVAL_COUNT]
    _sort_many_rows(keys, arrivals, arrival_count, merged, per_frame)
    _merge(keys, queue, 0, kept, arrivals, 0, arrival_count, merged, 0)
    per_frame_count = 0
    live_rows = 0
    live_vertices = 0
    for i in range(kept + arrival_count):
        row = merged[i]
        seat = row * SEAT_SIZE
        seats[seat + STANDING] = SETTLED
        if objects[row * OBJECT_SIZE + IS_PER_FRAME] != 0:
            per_frame[per_frame_count] = row
            per_frame_count += 1
        else:
            live_rows += seats[seat + SEAT_ROW_ROOM]
            live_vertices += seats[seat + SEAT_VERTEX_ROOM]
    tally[PER_FRAME_COUNT] = per_frame_count
    tally[LIVE_ROWS] = live_rows
    tally[LIVE_VERTICES] = live_vertices
    tally[ARRIVAL_COUNT] = 0
    tally[IS_UNSETTLED] = 0
    return kept + arrival_count


@kernel
def write_order(queue: IntArray, count: int, seats: IntArray, order: IntArray) -> int:
    """List the queued objects' rows in `order`, and return how many there are."""
    length = 0
    for i in range(count):
        seat = queue[i] * SEAT_SIZE
        first = seats[seat + SEAT_ROW]
        for row in range(first, first + seats[seat + SEAT_ROW_COUNT]):
            order[length] = row
            length += 1
    return length
