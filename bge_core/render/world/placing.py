"""Kernels that put changed objects in the world. Nothing here depends on a camera."""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray, IntArray
from bge_core.platform import kernel
from bge_core.render.world.objects import (
    ANCHOR,
    ARM,
    BODY,
    FIRST_POINT,
    FLIP,
    FRAME_POINT,
    HANDEDNESS,
    HAS_ANCHOR,
    IS_PER_FRAME,
    IS_SHOWN,
    IS_UPRIGHT,
    LOCAL_HIGH,
    LOCAL_LOW,
    OBJECT_CHANGE,
    OBJECT_SIZE,
    OFFSET,
    OWN_ROTATION,
    OWN_SCALE,
    PIVOT,
    POINT_COUNT,
    POINT_SIZE,
    POSE_SIZE,
    REACH_HIGH,
    REACH_LOW,
    REBUILT,
    SCREEN_TURN,
    STRETCH,
    TOTAL_SCALE,
    TURN,
)
from bge_core.tables.bodies import (
    BODY_SIZE,
    CHANGE,
    MOVED,
    POSED,
    POSITION,
    ROTATION,
    SCALE,
    STATE_SIZE,
)
from bge_core.tables.grid import BOUNDS_SIZE, HIGH, LOW, _drop_item, _file_item

SCRATCH_SIZE = 18


@kernel
def spread_changes(
    body_state: IntArray,
    changed_bodies: IntArray,
    body_count: int,
    first_of_body: IntArray,
    next_of_body: IntArray,
    objects: IntArray,
    changed: IntArray,
    count: int,
) -> int:
    """Add the objects of changed bodies to `changed[:count]`, and return its new length."""
    known_bodies = len(first_of_body)
    for i in range(body_count):
        body = changed_bodies[i]
        if body < known_bodies:
            change = body_state[body * STATE_SIZE + CHANGE]
            row = first_of_body[body] - 1
            while row >= 0:
                at = row * OBJECT_SIZE + OBJECT_CHANGE
                earlier = objects[at]
                if earlier == 0:
                    changed[count] = row
                    count += 1
                if earlier < change:
                    objects[at] = change
                row = next_of_body[row] - 1
    return count


@kernel
def place_objects(
    bodies: FloatArray,
    objects: IntArray,
    poses: FloatArray,
    points: FloatArray,
    changed: IntArray,
    count: int,
    items: IntArray,
    heads: IntArray,
    bounds: FloatArray,
    scratch: FloatArray,
    per_frame: IntArray,
) -> int:
    """Update the changed objects' poses and bounds, and the index.

    Objects that draw themselves also give their own bounds: they are listed in `per_frame`,
    and their number is returned.
    """
    per_frame_count = 0
    for i in range(count):
        row = changed[i]
        at = row * OBJECT_SIZE
        pose = row * POSE_SIZE
        change = objects[at + OBJECT_CHANGE]
        if change == REBUILT:
            _fit_points(objects, poses, points, at, pose)
            objects[at + OBJECT_CHANGE] = POSED
        if objects[at + IS_SHOWN] == 0:
            _drop_item(items, heads, row)
        else:
            body = objects[at + BODY] * BODY_SIZE
            if change != MOVED:
                _pose(bodies, body, poses, pose, objects[at + IS_UPRIGHT] != 0, scratch)
            box = row * BOUNDS_SIZE
            for axis in range(3):
                place = bodies[body + POSITION + axis]
                poses[pose + PIVOT + axis] = place + poses[pose + ARM + axis]
                bounds[box + LOW + axis] = place + poses[pose + REACH_LOW + axis]
                bounds[box + HIGH + axis] = place + poses[pose + REACH_HIGH + axis]
            if objects[at + IS_PER_FRAME] == 0:
                _file_item(items, heads, bounds, row, change != MOVED)
            else:
                per_frame[per_frame_count] = row
                per_frame_count += 1
    return per_frame_count


@kernel
def file_object(items: IntArray, heads: IntArray, bounds: FloatArray, row: int) -> None:
    """Index an object whose bounds were written from Python."""
    _file_item(items, heads, bounds, row, True)


@kernel
def forget_changes(objects: IntArray, changed: IntArray, count: int) -> None:
    for i in range(count):
        objects[changed[i] * OBJECT_SIZE + OBJECT_CHANGE] = 0


@kernel
def _note_change(objects: IntArray, changed: IntArray, count: int, row: int, change: int) -> int:
    """Add an object to `changed[:count]` unless it is there, and return the list's new length."""
    at = row * OBJECT_SIZE + OBJECT_CHANGE
    earlier = objects[at]
    if earlier == 0:
        changed[count] = row
        count += 1
    if earlier < change:
        objects[at] = change
    return count


@kernel
def _fit_points(
    objects: IntArray, poses: FloatArray, points: FloatArray, at: int, pose: int
) -> None:
    """Stretch, anchor and flip freshly built points in place, and note the box around them."""
    first = objects[at + FIRST_POINT] * POINT_SIZE
    end = first + objects[at + POINT_COUNT] * POINT_SIZE
    box_first = first
    box_end = end
    if objects[at + FRAME_POINT] >= 0:
        box_first += objects[at + FRAME_POINT] * POINT_SIZE
        box_end = box_first + 4 * POINT_SIZE
    for axis in range(3):
        factor = 1.0
        shift = 0.0
        if axis < 2:
            low = math.inf
            high = -math.inf
            for point in range(box_first + axis, box_end, POINT_SIZE):
                low = min(low, points[point])
                high = max(high, points[point])
            if poses[pose + STRETCH + axis] >= 0.0 and high > low:
                factor = poses[pose + STRETCH + axis] / (high - low)
            if poses[pose + HAS_ANCHOR] != 0.0:
                fraction = poses[pose + ANCHOR + axis]
                if axis == 1:
                    fraction = 1.0 - fraction
                shift = -(low + (high - low) * fraction) * factor
                # An anchored shape flips within its box; any other, about its origin.
                if poses[pose + FLIP + axis] < 0.0:
                    shift += (low + high) * factor
            factor *= poses[pose + FLIP + axis]
        low = math.inf
        high = -math.inf
        for point in range(first + axis, end, POINT_SIZE):
            value = points[point] * factor + shift
            points[point] = value
            low = min(low, value)
            high = max(high, value)
        poses[pose + LOCAL_LOW + axis] = low if low <= high else math.nan
        poses[pose + LOCAL_HIGH + axis] = high if low <= high else math.nan


@kernel
def _sine(angle: float) -> float:
    """The sine, exactly 0 at half turns so that rectangles there stay on the fast path."""
    value = math.sin(angle) if abs(angle) < 1e15 else math.nan
    return 0.0 if abs(value) < 1e-12 else value


@kernel
def _write_turn(out: FloatArray, at: int, about_x: float, about_y: float, about_z: float) -> None:
    """Write the 3x3 matrix that rotates about x, then y, then z."""
    sin_x = 0.0
    cos_x = 1.0
    sin_y = 0.0
    cos_y = 1.0
    sin_z = 0.0
    cos_z = 1.0
    if about_x != 0.0:
        sin_x = _sine(about_x)
        cos_x = _sine(about_x + math.pi / 2)
    if about_y != 0.0:
        sin_y = _sine(about_y)
        cos_y = _sine(about_y + math.pi / 2)
    if about_z != 0.0:
        sin_z = _sine(about_z)
        cos_z = _sine(about_z + math.pi / 2)
    out[at] = cos_z * cos_y
    out[at + 1] = cos_z * sin_y * sin_x - sin_z * cos_x
    out[at + 2] = cos_z * sin_y * cos_x + sin_z * sin_x
    out[at + 3] = sin_z * cos_y
    out[at + 4] = sin_z * sin_y * sin_x + cos_z * cos_x
    out[at + 5] = sin_z * sin_y * cos_x - cos_z * sin_x
    out[at + 6] = -sin_y
    out[at + 7] = cos_y * sin_x
    out[at + 8] = cos_y * cos_x


@kernel
def _combine(
    bodies: FloatArray,
    body: int,
    poses: FloatArray,
    pose: int,
    turns: FloatArray,
    size: int,
    to: int,
) -> None:
    """Write the top left `size` square of: entity turn, its scale, own turn, own scale."""
    for i in range(size):
        x = turns[3 * i] * bodies[body + SCALE]
        y = turns[3 * i + 1] * bodies[body + SCALE + 1]
        z = turns[3 * i + 2] * bodies[body + SCALE + 2] if size == 3 else 0.0
        for j in range(size):
            total = 0.0 + x * turns[9 + j] + y * turns[12 + j] + z * turns[15 + j]
            poses[to + size * i + j] = total * poses[pose + OWN_SCALE + j]


@kernel
def _pose(
    bodies: FloatArray, body: int, poses: FloatArray, pose: int, is_upright: bool, turns: FloatArray
) -> None:
    """Derive all that does not change when the entity merely moves."""
    outer = body + ROTATION
    inner = pose + OWN_ROTATION
    _write_turn(turns, 0, bodies[outer], bodies[outer + 1], bodies[outer + 2])
    _write_turn(turns, 9, poses[inner], poses[inner + 1], poses[inner + 2])
    _combine(bodies, body, poses, pose, turns, 3, pose + TURN)
    tilt = abs(bodies[outer]) + abs(bodies[outer + 1]) + abs(poses[inner]) + abs(poses[inner + 1])
    is_turned = is_upright or tilt != 0.0 or bodies[outer + 2] != 0.0 or poses[inner + 2] != 0.0

    handedness = poses[pose + FLIP] * poses[pose + FLIP + 1]
    largest_scale = 0.0
    radius_squared = 0.0
    for axis in range(3):
        arm = 0.0
        for k in range(3):
            arm += turns[3 * axis + k] * bodies[body + SCALE + k] * poses[pose + OFFSET + k]
        poses[pose + ARM + axis] = arm
        own_scale = poses[pose + OWN_SCALE + axis]
        scale = bodies[body + SCALE + axis] * own_scale
        if axis < 2:
            poses[pose + TOTAL_SCALE + axis] = scale
        if scale < 0.0:
            handedness = -handedness
        low = poses[pose + LOCAL_LOW + axis]
        high = poses[pose + LOCAL_HIGH + axis]
        poses[pose + REACH_LOW + axis] = arm + min(low * scale, high * scale)
        poses[pose + REACH_HIGH + axis] = arm + max(low * scale, high * scale)
        farthest = max(abs(low), abs(high)) * own_scale
        radius_squared += farthest * farthest
        largest_scale = max(largest_scale, abs(bodies[body + SCALE + axis]))
    poses[pose + HANDEDNESS] = handedness
    if is_turned:
        # A sphere holds it in whichever mode each port draws it.
        radius = math.sqrt(radius_squared) * largest_scale
        for axis in range(3):
            poses[pose + REACH_LOW + axis] = poses[pose + ARM + axis] - radius
            poses[pose + REACH_HIGH + axis] = poses[pose + ARM + axis] + radius

    if tilt != 0.0:
        _write_turn(turns, 0, 0.0, 0.0, bodies[outer + 2])
        if poses[inner] != 0.0 or poses[inner + 1] != 0.0:
            _write_turn(turns, 9, 0.0, 0.0, poses[inner + 2])
    _combine(bodies, body, poses, pose, turns, 2, pose + SCREEN_TURN)
