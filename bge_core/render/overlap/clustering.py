"""Kernels that measure a perspective queue's objects, so that a sweep can group them."""

from __future__ import annotations

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import (
    FIRST_VERTEX,
    OP_LINE,
    OPERATION,
    ROW_SIZE,
    VERTEX_COUNT,
    VERTEX_SIZE,
    X,
    Y,
)
from bge_core.platform import kernel
from bge_core.render.deep.perspective_queueing import (
    SPAN_BOX,
    SPAN_FARTHEST,
    SPAN_NEAREST,
    SPAN_SIZE,
)
from bge_core.render.flat.queueing import SEAT_ROW, SEAT_ROW_COUNT, SEAT_SIZE
from bge_core.render.overlap.hulls import FARTHEST, wrap_points
from bge_core.render.overlap.sweeping import (
    BOX_DEPTH,
    BOX_SIZE,
    BOX_X,
    BOX_Y,
    GROUP_SIZE,
    HULL_LENGTH,
    HULL_START,
    MEMBER_SIZE,
    PARENT,
)
from bge_core.render.world.objects import (
    BIRTH,
    IS_PER_FRAME,
    OBJECT_SIZE,
    POSE_SIZE,
    PRIMITIVE_COUNT,
)

# Faces in one plane have depths that differ by rounding.
_DEPTH_SLACK = 1e-9

# Objects of this many rows or more are first tried by their outermost corners.
_MANY_ROWS = 8

# Values of `marks`, which are otherwise 0.
_UNPLACED = 1
_PLACED = 2


@kernel
def find_strangers(
    queue: IntArray, count: int, poses: FloatArray, births: FloatArray, strangers: IntArray
) -> int:
    """List the queued objects that are not in `births` yet, and return their number."""
    found = 0
    for i in range(count):
        row = queue[i]
        if births[row] != poses[row * POSE_SIZE + BIRTH]:
            births[row] = poses[row * POSE_SIZE + BIRTH]
            strangers[found] = row
            found += 1
    return found


@kernel
def _gather_points(
    seats: IntArray, row: int, rows: IntArray, vertices: FloatArray, points: FloatArray
) -> int:
    """Copy the corners of an object's faces, and return their number: 0 if any is unusable."""
    count = 0
    is_usable = True
    previous = -1
    first_row = seats[row * SEAT_SIZE + SEAT_ROW]
    for drawn in range(first_row, first_row + seats[row * SEAT_SIZE + SEAT_ROW_COUNT]):
        first = rows[drawn * ROW_SIZE + FIRST_VERTEX]
        # An outline shares the vertices of the fill before it.
        if first != previous and rows[drawn * ROW_SIZE + OPERATION] != OP_LINE:
            previous = first
            for vertex in range(first, first + rows[drawn * ROW_SIZE + VERTEX_COUNT]):
                x = vertices[vertex * VERTEX_SIZE + X]
                y = vertices[vertex * VERTEX_SIZE + Y]
                if abs(x) < FARTHEST and abs(y) < FARTHEST and 2 * count < len(points):
                    points[2 * count] = x
                    points[2 * count + 1] = y
                    count += 1
                else:
                    is_usable = False
    return count if is_usable else 0


@kernel
def _gather_outermost(
    seats: IntArray, row: int, rows: IntArray, vertices: FloatArray, points: FloatArray
) -> int:
    """Copy the corners farthest left, right, up and down, and return 4, or 0 if any is unusable."""
    left = FARTHEST
    top = FARTHEST
    right = -FARTHEST
    bottom = -FARTHEST
    is_usable = True
    start = seats[row * SEAT_SIZE + SEAT_ROW] * ROW_SIZE
    for drawn in range(start, start + seats[row * SEAT_SIZE + SEAT_ROW_COUNT] * ROW_SIZE, ROW_SIZE):
        if rows[drawn + OPERATION] != OP_LINE:
            first = rows[drawn + FIRST_VERTEX] * VERTEX_SIZE
            for at in range(first, first + rows[drawn + VERTEX_COUNT] * VERTEX_SIZE, VERTEX_SIZE):
                x = vertices[at + X]
                y = vertices[at + Y]
                if not (left <= x <= right and top <= y <= bottom):
                    is_usable = is_usable and abs(x) < FARTHEST and abs(y) < FARTHEST
                    if x < left:
                        left = points[0] = x
                        points[1] = y
                    if x > right:
                        right = points[2] = x
                        points[3] = y
                    if y < top:
                        points[4] = x
                        top = points[5] = y
                    if y > bottom:
                        points[6] = x
                        bottom = points[7] = y
    return 4 if is_usable and left <= right else 0


@kernel
def box_objects(
    queue: IntArray,
    count: int,
    objects: IntArray,
    seats: IntArray,
    keys: FloatArray,
    spans: FloatArray,
    takes_part: IntArray,
    rows: IntArray,
    vertices: FloatArray,
    points: FloatArray,
    boxes: FloatArray,
    members: IntArray,
    marks: IntArray,
    order: IntArray,
    earlier_count: int,
) -> int:
    """Box the objects that can cluster, list them in `order`, and return their number.

    Those that were in `order[:earlier_count]` keep their order. Every object is left alone.
    """
    for i in range(count):
        row = queue[i]
        members[row * MEMBER_SIZE + PARENT] = row
        members[row * MEMBER_SIZE + GROUP_SIZE] = 1
        depth = -keys[2 * row]
        has_rows = seats[row * SEAT_SIZE + SEAT_ROW_COUNT] > 0
        if has_rows and takes_part[row] != 0 and abs(depth) < FARTHEST:
            span = row * SPAN_SIZE
            left = spans[span + SPAN_BOX]
            top = spans[span + SPAN_BOX + 1]
            right = spans[span + SPAN_BOX + 2]
            bottom = spans[span + SPAN_BOX + 3]
            nearest = min(spans[span + SPAN_NEAREST], depth)
            farthest = max(spans[span + SPAN_FARTHEST], depth)
            if objects[row * OBJECT_SIZE + IS_PER_FRAME] != 0:
                left = FARTHEST
                top = FARTHEST
                right = -FARTHEST
                bottom = -FARTHEST
                for point in range(_gather_points(seats, row, rows, vertices, points)):
                    left = min(left, points[2 * point])
                    right = max(right, points[2 * point])
                    top = min(top, points[2 * point + 1])
                    bottom = max(bottom, points[2 * point + 1])
            elif objects[row * OBJECT_SIZE + PRIMITIVE_COUNT] > 1:
                # A solid's far side is culled, and reaches as far from its middle as its near one.
                farthest = max(farthest, 2.0 * depth - nearest)
            if (
                -FARTHEST < left <= right < FARTHEST
                and -FARTHEST < top <= bottom < FARTHEST
                and -FARTHEST < nearest <= farthest < FARTHEST
            ):
                box = row * BOX_SIZE
                boxes[box + BOX_X] = left
                boxes[box + BOX_X + 1] = right
                boxes[box + BOX_Y] = top
                boxes[box + BOX_Y + 1] = bottom
                boxes[box + BOX_DEPTH] = nearest
                boxes[box + BOX_DEPTH + 1] = farthest + _DEPTH_SLACK * abs(farthest)
                marks[row] = _UNPLACED
    length = 0
    for i in range(earlier_count):
        row = order[i]
        if marks[row] == _UNPLACED:
            marks[row] = _PLACED
            order[length] = row
            length += 1
    for i in range(count):
        row = queue[i]
        if marks[row] == _UNPLACED:
            order[length] = row
            length += 1
        marks[row] = 0
    return length


@kernel
def sparsest_axis(order: IntArray, count: int, boxes: FloatArray) -> int:
    """Return the axis along which the boxes overlap least, so that a sweep meets fewest pairs."""
    best = BOX_X
    least_crowding = FARTHEST
    for axis in range(0, BOX_SIZE, 2):
        low = FARTHEST
        high = -FARTHEST
        total = 0.0
        for i in range(count):
            at = order[i] * BOX_SIZE + axis
            low = min(low, boxes[at])
            high = max(high, boxes[at + 1])
            total += boxes[at + 1] - boxes[at]
        # Only a clear gain is worth losing the last frame's order for.
        if high > low and 2.0 * total / (high - low) < least_crowding:
            least_crowding = total / (high - low)
            best = axis
    return best


@kernel
def list_suspects(
    order: IntArray, count: int, members: IntArray, box_groups: IntArray, suspects: IntArray
) -> int:
    """List the objects whose boxes met another's, note their groups' sizes, and count them."""
    found = 0
    for i in range(count):
        row = order[i]
        box_groups[row] = members[row * MEMBER_SIZE + GROUP_SIZE]
        if box_groups[row] > 1:
            suspects[found] = row
            found += 1
    return found


@kernel
def wrap_suspects(
    suspects: IntArray,
    count: int,
    seats: IntArray,
    rows: IntArray,
    vertices: FloatArray,
    points: FloatArray,
    run: IntArray,
    scratch: IntArray,
    hulls: FloatArray,
    members: IntArray,
    box_groups: IntArray,
) -> None:
    """Give each suspect a hull.

    One with many corners gets only its outermost, while its group is the whole of its box's. That
    hull lies inside the true one, so if it still joins the whole group, the true one would too.
    """
    end = 0
    for i in range(count):
        row = suspects[i]
        at = row * MEMBER_SIZE
        has_many = seats[row * SEAT_SIZE + SEAT_ROW_COUNT] >= _MANY_ROWS
        if has_many and members[at + GROUP_SIZE] == box_groups[row]:
            point_count = _gather_outermost(seats, row, rows, vertices, points)
        else:
            point_count = _gather_points(seats, row, rows, vertices, points)
        length = 0
        if point_count > 0 and 2 * end + 4 * point_count <= len(hulls):
            length = wrap_points(points, point_count, run, scratch, hulls, end)
        members[at + HULL_START] = end
        members[at + HULL_LENGTH] = length
        end += length


@kernel
def needs_true_hulls(
    suspects: IntArray, count: int, seats: IntArray, members: IntArray, box_groups: IntArray
) -> bool:
    """Whether an object that was given only its outermost corners fell short of its box's group."""
    found = False
    for i in range(count):
        row = suspects[i]
        if seats[row * SEAT_SIZE + SEAT_ROW_COUNT] >= _MANY_ROWS:
            found = found or members[row * MEMBER_SIZE + GROUP_SIZE] != box_groups[row]
    return found
