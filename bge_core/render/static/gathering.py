"""Kernels that turn static objects into flat pieces in the world, for a tree to be built from."""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray, IntArray
from bge_core.platform import kernel
from bge_core.render.deep.perspective_queueing import _is_in_tree
from bge_core.render.static.partitioning import (
    AREA,
    CORNER_COUNT,
    CORNER_SIZE,
    CORNERS_USED,
    CORNERS_WANTED,
    DISTANCE,
    FIRST_CORNER,
    IS_CUT,
    IS_EDGE,
    MIDDLE,
    NEXT,
    OWNER,
    PIECE_SIZE,
    PIECES_USED,
    PIECES_WANTED,
    PLANE_SIZE,
    PRIMITIVE,
    _fan_area,
    _fan_cross,
    _height,
)
from bge_core.render.world.objects import (
    BIRTH,
    FIRST_POINT,
    FIRST_PRIMITIVE,
    OBJECT_SIZE,
    PIVOT,
    POINT_COUNT,
    POINT_OFFSET,
    POINT_SIZE,
    POSE_SIZE,
    PRIMITIVE_COUNT,
    PRIMITIVE_POINTS,
    PRIMITIVE_SIZE,
    SHAPE,
    SHAPE_ELLIPSE,
    TURN,
)

ELLIPSE_CORNERS = 64

# What a frame's changes mean for a tree.
UNTOUCHED = 0
RESTYLED = 1
OUTDATED = 2

# A record is a copy of all that decides an object's pieces. It starts with its two counts, its
# birth, pivot and turn.
_RECORD_HEADER = 15

# A face with a coordinate beyond this, or NaN, is left out: its area squared must stay finite.
_FARTHEST = 1e50


@kernel
def list_objects(objects: IntArray, modes: IntArray, record_of: IntArray, rows: IntArray) -> int:
    """Forget every record, list the objects that belong in the tree, and return their number."""
    count = 0
    for row in range(len(record_of)):
        record_of[row] = 0
        if _is_in_tree(objects, modes, row):
            rows[count] = row
            count += 1
    return count


@kernel
def has_other_members(objects: IntArray, modes: IntArray, record_of: IntArray) -> bool:
    """Whether any object has joined the tree or left it, as a change of mode can make it."""
    differs = False
    for row in range(len(record_of)):
        if _is_in_tree(objects, modes, row) != (record_of[row] > 0):
            differs = True
    return differs


@kernel
def review_changes(
    changed: IntArray,
    count: int,
    objects: IntArray,
    poses: FloatArray,
    primitives: IntArray,
    points: FloatArray,
    modes: IntArray,
    record_of: IntArray,
    records: FloatArray,
) -> int:
    """Return UNTOUCHED, RESTYLED or OUTDATED. `record_of` is 0, or 1 more than an offset."""
    verdict = UNTOUCHED
    for i in range(count):
        row = changed[i]
        record = record_of[row] - 1
        if _is_in_tree(objects, modes, row) != (record >= 0):
            verdict = OUTDATED
        elif record >= 0 and verdict != OUTDATED:
            has_changed = _has_changed(objects, poses, primitives, points, row, records, record)
            verdict = OUTDATED if has_changed else RESTYLED
    return verdict


@kernel
def measure_objects(
    rows: IntArray, count: int, objects: IntArray, primitives: IntArray, counts: IntArray
) -> int:
    """Note the most room that the objects' pieces can need, and return that for their records."""
    record_size = 0
    pieces = 0
    corners = 0
    for i in range(count):
        at = rows[i] * OBJECT_SIZE
        record_size += _record_size(objects, at)
        first = objects[at + FIRST_PRIMITIVE]
        for primitive in range(first, first + objects[at + PRIMITIVE_COUNT]):
            size = primitives[primitive * PRIMITIVE_SIZE + PRIMITIVE_POINTS]
            if primitives[primitive * PRIMITIVE_SIZE + SHAPE] == SHAPE_ELLIPSE:
                size = ELLIPSE_CORNERS
            pieces += size
            corners += 4 * size
    counts[PIECES_WANTED] = pieces
    counts[CORNERS_WANTED] = corners
    return record_size


@kernel
def gather_objects(
    rows: IntArray,
    count: int,
    objects: IntArray,
    poses: FloatArray,
    primitives: IntArray,
    points: FloatArray,
    record_of: IntArray,
    records: FloatArray,
    pieces: IntArray,
    planes: FloatArray,
    corners: FloatArray,
    counts: IntArray,
) -> None:
    """Write the objects' records, and their pieces as one list in the order given."""
    counts[PIECES_USED] = 0
    counts[CORNERS_USED] = 0
    record = 0
    for i in range(count):
        row = rows[i]
        at = row * OBJECT_SIZE
        record_of[row] = record + 1
        _write_record(objects, poses, primitives, points, row, records, record)
        record += _record_size(objects, at)
        for index in range(objects[at + PRIMITIVE_COUNT]):
            primitive = (objects[at + FIRST_PRIMITIVE] + index) * PRIMITIVE_SIZE
            point = objects[at + FIRST_POINT] + primitives[primitive + POINT_OFFSET]
            size = primitives[primitive + PRIMITIVE_POINTS]
            is_ellipse = primitives[primitive + SHAPE] == SHAPE_ELLIPSE
            first = counts[CORNERS_USED]
            if _place_corners(poses, row * POSE_SIZE, points, point, size, corners, first):
                if is_ellipse:
                    size = ELLIPSE_CORNERS
                    _round_off(corners, first)
                _add_face(pieces, planes, corners, counts, row, index, size)
    if counts[PIECES_USED] > 0:
        pieces[(counts[PIECES_USED] - 1) * PIECE_SIZE + NEXT] = -1


@kernel
def _record_size(objects: IntArray, at: int) -> int:
    points = objects[at + POINT_COUNT] * POINT_SIZE
    return _RECORD_HEADER + 2 * objects[at + PRIMITIVE_COUNT] + points


@kernel
def _write_record(
    objects: IntArray,
    poses: FloatArray,
    primitives: IntArray,
    points: FloatArray,
    row: int,
    records: FloatArray,
    record: int,
) -> int:
    """Write an object's record, and return how many of its numbers that changed."""
    at = row * OBJECT_SIZE
    pose = row * POSE_SIZE
    records[record] = float(objects[at + PRIMITIVE_COUNT])
    records[record + 1] = float(objects[at + POINT_COUNT])
    changes = _note(poses, pose + BIRTH, 1, records, record + 2)
    changes += _note(poses, pose + PIVOT, 3, records, record + 3)
    changes += _note(poses, pose + TURN, 9, records, record + 6)
    to = record + _RECORD_HEADER
    first = objects[at + FIRST_PRIMITIVE]
    for primitive in range(first, first + objects[at + PRIMITIVE_COUNT]):
        shape = float(primitives[primitive * PRIMITIVE_SIZE + SHAPE])
        size = float(primitives[primitive * PRIMITIVE_SIZE + PRIMITIVE_POINTS])
        if records[to] != shape or records[to + 1] != size:
            changes += 1
        records[to] = shape
        records[to + 1] = size
        to += 2
    start = objects[at + FIRST_POINT] * POINT_SIZE
    return changes + _note(points, start, objects[at + POINT_COUNT] * POINT_SIZE, records, to)


@kernel
def _note(source: FloatArray, start: int, count: int, records: FloatArray, to: int) -> int:
    changes = 0
    for i in range(count):
        value = source[start + i]
        if records[to + i] != value and not (math.isnan(value) and math.isnan(records[to + i])):
            changes += 1
        records[to + i] = value
    return changes


@kernel
def _has_changed(
    objects: IntArray,
    poses: FloatArray,
    primitives: IntArray,
    points: FloatArray,
    row: int,
    records: FloatArray,
    record: int,
) -> bool:
    """Whether an object has moved or changed shape; a new colour or picture does not count."""
    at = row * OBJECT_SIZE
    has_changed = True
    if (
        records[record] == objects[at + PRIMITIVE_COUNT]
        and records[record + 1] == objects[at + POINT_COUNT]
    ):
        has_changed = _write_record(objects, poses, primitives, points, row, records, record) > 0
    return has_changed


@kernel
def _place_corners(
    poses: FloatArray,
    pose: int,
    points: FloatArray,
    first_point: int,
    count: int,
    corners: FloatArray,
    first: int,
) -> bool:
    """Write points as corners in the world, and return whether they are all usable."""
    is_usable = True
    for i in range(count):
        point = (first_point + i) * POINT_SIZE
        corner = (first + i) * CORNER_SIZE
        for axis in range(3):
            turn = pose + TURN + 3 * axis
            value = poses[turn] * points[point] + poses[turn + 1] * points[point + 1]
            value += poses[turn + 2] * points[point + 2] + poses[pose + PIVOT + axis]
            corners[corner + axis] = value
            if not abs(value) < _FARTHEST:
                is_usable = False
        corners[corner + 3] = points[point + 3]
        corners[corner + 4] = points[point + 4]
        corners[corner + IS_EDGE] = 1.0
    return is_usable


@kernel
def _round_off(corners: FloatArray, first: int) -> None:
    """Replace a parallelogram's corners with its ellipse's, which run the same way round."""
    for column in range(first * CORNER_SIZE, (first + 1) * CORNER_SIZE):
        across = (corners[column + CORNER_SIZE] - corners[column]) / 2.0
        down = (corners[column + 3 * CORNER_SIZE] - corners[column]) / 2.0
        center = corners[column] + across + down
        for i in range(ELLIPSE_CORNERS):
            angle = 2.0 * math.pi * i / ELLIPSE_CORNERS
            value = center + across * math.cos(angle) + down * math.sin(angle)
            corners[column + i * CORNER_SIZE] = value


@kernel
def _add_face(
    pieces: IntArray,
    planes: FloatArray,
    corners: FloatArray,
    counts: IntArray,
    row: int,
    primitive: int,
    count: int,
) -> None:
    """Make a piece of the corners just written, or a fan of triangles if they are not flat."""
    piece = counts[PIECES_USED]
    first = counts[CORNERS_USED]
    _add_piece(pieces, planes, corners, counts, row, primitive, count)
    is_bent = False
    is_fan = count > 3
    for corner in range(first + 1, first + count):
        if _height(planes, piece, corners, corner * CORNER_SIZE) != 0.0:
            is_bent = True
        if corner < first + count - 1 and _fan_area(planes, piece, corners, first, corner) < 0.0:
            is_fan = False
    if is_bent and is_fan:
        counts[PIECES_USED] = piece
        for i in range(1, count - 1):
            to = counts[CORNERS_USED] * CORNER_SIZE
            for column in range(CORNER_SIZE):
                corners[to + column] = corners[first * CORNER_SIZE + column]
            for column in range(2 * CORNER_SIZE):
                corners[to + CORNER_SIZE + column] = corners[(first + i) * CORNER_SIZE + column]
            corners[to + IS_EDGE] = 1.0 if i == 1 else 0.0
            corners[to + 2 * CORNER_SIZE + IS_EDGE] = 1.0 if i == count - 2 else 0.0
            pieces[_add_piece(pieces, planes, corners, counts, row, primitive, 3) + IS_CUT] = 1


@kernel
def _add_piece(
    pieces: IntArray,
    planes: FloatArray,
    corners: FloatArray,
    counts: IntArray,
    row: int,
    primitive: int,
    count: int,
) -> int:
    """Make a piece of the corners just written, and return where its columns start."""
    piece = counts[PIECES_USED]
    at = piece * PIECE_SIZE
    pieces[at + OWNER] = row
    pieces[at + PRIMITIVE] = primitive
    pieces[at + FIRST_CORNER] = counts[CORNERS_USED]
    pieces[at + CORNER_COUNT] = count
    pieces[at + IS_CUT] = 0
    pieces[at + NEXT] = piece + 1
    _find_plane(planes, piece * PLANE_SIZE, corners, counts[CORNERS_USED], count)
    for axis in range(3):
        total = 0.0
        for corner in range(counts[CORNERS_USED], counts[CORNERS_USED] + count):
            total += corners[corner * CORNER_SIZE + axis]
        planes[piece * PLANE_SIZE + MIDDLE + axis] = total / count
    counts[PIECES_USED] = piece + 1
    counts[CORNERS_USED] += count
    return at


@kernel
def _find_plane(
    planes: FloatArray, plane: int, corners: FloatArray, first: int, count: int
) -> None:
    """Write a plane that holds the corners, even if they enclose nothing."""
    x = 0.0
    y = 0.0
    z = 0.0
    largest = 0.0
    widest = first
    for corner in range(first + 1, first + count - 1):
        a = _fan_cross(corners, first, corner, 0)
        b = _fan_cross(corners, first, corner, 1)
        c = _fan_cross(corners, first, corner, 2)
        x += a
        y += b
        z += c
        if a * a + b * b + c * c > largest:
            largest = a * a + b * b + c * c
            widest = corner
    origin = first * CORNER_SIZE
    planes[plane + AREA] = math.sqrt(x * x + y * y + z * z) / 2.0
    if largest == 0.0:
        last = (first + count - 1) * CORNER_SIZE
        x = corners[last + 2] - corners[origin + 2]
        z = corners[origin] - corners[last]
    elif x * x + y * y + z * z < 1e-6 * largest:
        # The lobes of a bow tie cancel out.
        x = _fan_cross(corners, first, widest, 0)
        y = _fan_cross(corners, first, widest, 1)
        z = _fan_cross(corners, first, widest, 2)
    length = math.sqrt(x * x + y * y + z * z)
    if length == 0.0:
        z = 1.0
        length = 1.0
    planes[plane] = x / length
    planes[plane + 1] = y / length
    planes[plane + 2] = z / length
    distance = x * corners[origin] + y * corners[origin + 1] + z * corners[origin + 2]
    planes[plane + DISTANCE] = distance / length
