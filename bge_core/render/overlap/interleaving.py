"""Kernels that turn a perspective queue and its clusters into runs of rows in drawing order.

An object is drawn whole, in the queue's order, unless it is in a cluster and its faces have depths
of their own. Such faces are sorted together, and merged in among the whole objects. So something
that passes between the two ends of a long cluster is still right against both.
"""

from __future__ import annotations

from bge_core.arrays import FloatArray, IntArray
from bge_core.platform import kernel
from bge_core.render.deep.perspective_queueing import SPAN_MIDDLE, SPAN_SIZE, TIE_SHARE, TIE_UNITS
from bge_core.render.flat.queueing import SEAT_ROW, SEAT_ROW_COUNT, SEAT_SIZE
from bge_core.render.overlap.sweeping import GROUP_SIZE, MEMBER_SIZE, PARENT
from bge_core.render.world.objects import IS_PER_FRAME, OBJECT_SIZE, PRIMITIVE_COUNT
from bge_core.tables.sorting import _sort_rows

_BACKGROUND_KEY = -5e29

# Columns of `notes`. For each object:
HELD_KEY = 0  # Its key, raised where a tie has left it after a nearer object.
IS_SPLIT = 1
# For the object that stands for a cluster:
HAS_SPLIT = 2
MEMBERS_SEEN = 3
PLACE = 4  # The mean of the members' middles.
NOTE_SIZE = 7


@kernel
def _tie(key: float) -> float:
    return min(TIE_UNITS, TIE_SHARE * abs(key))


@kernel
def _has_depth(
    row: int, objects: IntArray, seats: IntArray, keys: FloatArray, row_keys: FloatArray
) -> bool:
    """Whether an object has a face that is nearer or farther than itself by more than a tie."""
    at = row * OBJECT_SIZE
    drawn = seats[row * SEAT_SIZE + SEAT_ROW]
    end = drawn + seats[row * SEAT_SIZE + SEAT_ROW_COUNT]
    if objects[at + IS_PER_FRAME] == 0 and objects[at + PRIMITIVE_COUNT] == 1:
        drawn = end
    key = keys[2 * row]
    tie = _tie(key)
    while drawn < end and not abs(row_keys[2 * drawn] - key) > tie:
        drawn += 1
    return drawn < end


@kernel
def any_has_depth(
    queue: IntArray,
    count: int,
    objects: IntArray,
    seats: IntArray,
    keys: FloatArray,
    row_keys: FloatArray,
    takes_part: IntArray,
) -> bool:
    """Whether clusters could change the order."""
    found = False
    for i in range(count):
        if not found and takes_part[queue[i]] != 0:
            found = _has_depth(queue[i], objects, seats, keys, row_keys)
    return found


@kernel
def _list_roughly(
    keys: FloatArray, first: int, count: int, listed: IntArray, at: int, starts: IntArray
) -> None:
    """List some rows from `listed[at]` in about the order of their keys, which is quick to sort.

    They are dealt into as many bins as there are rows, and keep their order within each.
    """
    low = high = keys[2 * first]
    for i in range(count):
        starts[i] = 0
        key = keys[2 * (first + i)]
        if key < low:
            low = key
        elif key > high:
            high = key
    last = count - 1.0
    scale = last / (high - low) if high - low > 1e-12 else 0.0
    for row in range(first, first + count):
        place = (keys[2 * row] - low) * scale
        starts[int(place) if place < last else count - 1] += 1
    for i in range(count):
        size = starts[i]
        starts[i] = at
        at += size
    for row in range(first, first + count):
        place = (keys[2 * row] - low) * scale
        i = int(place) if place < last else count - 1
        listed[starts[i]] = row
        starts[i] += 1


@kernel
def split_objects(
    queue: IntArray,
    count: int,
    objects: IntArray,
    seats: IntArray,
    keys: FloatArray,
    spans: FloatArray,
    row_keys: FloatArray,
    members: IntArray,
    notes: FloatArray,
    faces: IntArray,
    face_keys: FloatArray,
    scratch: IntArray,
) -> int:
    """List the rows of the objects that interleave, far to near, and return their number.

    A row's two `face_keys` are its key and its object's index in the queue.
    """
    for i in range(count):
        for column in range(NOTE_SIZE):
            notes[queue[i] * NOTE_SIZE + column] = 0.0
    face_count = 0
    held = 0.0
    for i in range(count):
        row = queue[i]
        key = keys[2 * row]
        held = key if i == 0 else max(held, key)
        notes[row * NOTE_SIZE + HELD_KEY] = held
        size = members[row * MEMBER_SIZE + GROUP_SIZE]
        if size > 1:
            cluster = members[row * MEMBER_SIZE + PARENT] * NOTE_SIZE
            for axis in range(3):
                notes[cluster + PLACE + axis] += spans[row * SPAN_SIZE + SPAN_MIDDLE + axis] / size
            if _has_depth(row, objects, seats, keys, row_keys):
                notes[row * NOTE_SIZE + IS_SPLIT] = 1.0
                notes[cluster + HAS_SPLIT] = 1.0
                # Faces that tie follow their objects' order, which holds under jitter.
                shift = held - key + _tie(held) * notes[cluster + MEMBERS_SEEN] / size
                notes[cluster + MEMBERS_SEEN] += 1.0
                first = seats[row * SEAT_SIZE + SEAT_ROW]
                row_count = min(seats[row * SEAT_SIZE + SEAT_ROW_COUNT], len(faces) - face_count)
                for drawn in range(first, first + row_count):
                    face_keys[2 * drawn] = row_keys[2 * drawn] + shift
                    face_keys[2 * drawn + 1] = i
                _list_roughly(face_keys, first, row_count, faces, face_count, scratch)
                face_count += row_count
    _sort_rows(face_keys, faces, face_count, scratch)
    return face_count


@kernel
def make_units(
    queue: IntArray,
    count: int,
    objects: IntArray,
    seats: IntArray,
    keys: FloatArray,
    spans: FloatArray,
    row_keys: FloatArray,
    members: IntArray,
    notes: FloatArray,
    faces: IntArray,
    face_count: int,
    face_keys: FloatArray,
    run: IntArray,
    scratch: IntArray,
    rows: IntArray,
    starts: IntArray,
    places: FloatArray,
    background_count: IntArray,
) -> int:
    """Fill a `Units`' arrays, and return their number. Without faces, `notes` is not read."""
    made = 0
    length = 0
    background_count[0] = 0
    open_cluster = -1
    i = 0
    j = 0
    while i < count or j < face_count:
        row = queue[min(i, count - 1)]
        is_split = face_count > 0 and notes[row * NOTE_SIZE + IS_SPLIT] != 0.0
        row_count = 0
        if j < face_count and (i == count or not is_split):
            # The next faces of one object, while they precede this one. Ties follow the queue.
            owner = face_keys[2 * faces[j] + 1]
            key = notes[row * NOTE_SIZE + HELD_KEY]
            limit = key + _tie(key) if owner < i else key - _tie(key)
            while (
                j < face_count
                and face_keys[2 * faces[j] + 1] == owner
                and (i == count or face_keys[2 * faces[j]] <= limit)
            ):
                run[row_count] = faces[j]
                row_count += 1
                j += 1
            if row_count > 0:
                row = queue[int(owner)]
        if row_count == 0:
            if not is_split:
                first = seats[row * SEAT_SIZE + SEAT_ROW]
                row_count = seats[row * SEAT_SIZE + SEAT_ROW_COUNT]
                if row_count > 1 and objects[row * OBJECT_SIZE + IS_PER_FRAME] == 0:
                    _list_roughly(row_keys, first, row_count, run, 0, scratch)
                    _sort_rows(row_keys, run, row_count, scratch)
                else:
                    for k in range(row_count):
                        run[k] = first + k
            i += 1
        if row_count > 0:
            cluster = members[row * MEMBER_SIZE + PARENT] if face_count > 0 else -1
            if cluster >= 0 and notes[cluster * NOTE_SIZE + HAS_SPLIT] == 0.0:
                cluster = -1
            if cluster < 0 or cluster != open_cluster:
                # All of a cluster's units have one place, so static faces never come between.
                starts[made] = length
                for axis in range(3):
                    places[3 * made + axis] = (
                        spans[row * SPAN_SIZE + SPAN_MIDDLE + axis]
                        if cluster < 0
                        else notes[cluster * NOTE_SIZE + PLACE + axis]
                    )
                made += 1
                if keys[2 * row] < _BACKGROUND_KEY:
                    background_count[0] = made
            open_cluster = cluster
            for k in range(row_count):
                rows[length + k] = run[k]
            length += row_count
    starts[made] = length
    return made
