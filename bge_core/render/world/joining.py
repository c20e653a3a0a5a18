"""Kernels that take in all of a frame's new objects, and see off those that have left."""

from __future__ import annotations

from bge_core.arrays import FloatArray, IntArray
from bge_core.platform import kernel
from bge_core.render.world.objects import (
    BIRTH,
    BODY,
    FRAME_POINT,
    IS_PER_FRAME,
    IS_SHOWN,
    OBJECT_SIZE,
    OFFSET,
    OWN_SCALE,
    POINT_COUNT,
    POSE_SIZE,
    PRIMITIVE_COUNT,
    SETTINGS_SIZE,
)
from bge_core.render.world.placing import _note_change
from bge_core.tables.bodies import POSED
from bge_core.tables.pools import link_row, unlink_row

# A newcomer is its row, and then its body's.
NEWCOMER_SIZE = 2


@kernel
def admit_objects(
    newcomers: IntArray,
    length: int,
    last_birth: float,
    settings: IntArray,
    objects: IntArray,
    poses: FloatArray,
    first: IntArray,
    after: IntArray,
    before: IntArray,
    changed: IntArray,
    count: int,
) -> int:
    """Give `newcomers[:length]` these settings, no transform, and a place in their bodies' chains.

    Adds them to `changed[:count]`, and returns its new length.
    """
    birth = last_birth
    for newcomer in range(0, length, NEWCOMER_SIZE):
        row = newcomers[newcomer]
        at = row * OBJECT_SIZE
        for column in range(SETTINGS_SIZE):
            objects[at + column] = settings[column]
        objects[at + BODY] = newcomers[newcomer + 1]
        objects[at + IS_PER_FRAME] = 0
        pose = row * POSE_SIZE
        for column in range(pose + OFFSET, pose + OWN_SCALE):
            poses[column] = 0.0
        for column in range(pose + OWN_SCALE, pose + OWN_SCALE + 3):
            poses[column] = 1.0
        birth += 1.0
        poses[pose + BIRTH] = birth
        link_row(first, after, before, newcomers[newcomer + 1], row)
        count = _note_change(objects, changed, count, row, POSED)
    return count


@kernel
def dismiss_objects(
    leavers: IntArray,
    length: int,
    objects: IntArray,
    first: IntArray,
    after: IntArray,
    before: IntArray,
    changed: IntArray,
    count: int,
) -> int:
    """Hide and empty the rows in `leavers[:length]`, and take them off their bodies' chains.

    Adds them to `changed[:count]`, and returns its new length.
    """
    for i in range(length):
        row = leavers[i]
        at = row * OBJECT_SIZE
        objects[at + IS_SHOWN] = 0
        objects[at + PRIMITIVE_COUNT] = 0
        objects[at + POINT_COUNT] = 0
        objects[at + FRAME_POINT] = -1
        unlink_row(first, after, before, objects[at + BODY], row)
        count = _note_change(objects, changed, count, row, POSED)
    return count
