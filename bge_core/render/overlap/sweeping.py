"""Kernels that group items whose boxes and hulls overlap: sort and sweep, then union-find."""

from __future__ import annotations

from bge_core.arrays import FloatArray, IntArray
from bge_core.platform import kernel
from bge_core.render.overlap.hulls import hulls_meet
from bge_core.tables.sorting import _sort_rows

# Columns of `boxes`: the least and then the greatest, of each of these.
BOX_X = 0
BOX_Y = 2
BOX_DEPTH = 4
BOX_SIZE = 6

# Columns of `members`.
PARENT = 0  # After a sweep: the item that stands for its group.
GROUP_SIZE = 1
HULL_START = 2
HULL_LENGTH = 3
MEMBER_SIZE = 4


@kernel
def _find(members: IntArray, item: int) -> int:
    """Return the item that stands for this one's group, halving the path to it."""
    parent = members[item * MEMBER_SIZE + PARENT]
    while parent != item:
        above = members[parent * MEMBER_SIZE + PARENT]
        members[item * MEMBER_SIZE + PARENT] = above
        item = above
        parent = members[item * MEMBER_SIZE + PARENT]
    return item


@kernel
def _boxes_meet(boxes: FloatArray, a: int, b: int) -> bool:
    return (
        boxes[a + BOX_Y] <= boxes[b + BOX_Y + 1]
        and boxes[b + BOX_Y] <= boxes[a + BOX_Y + 1]
        and boxes[a + BOX_DEPTH] <= boxes[b + BOX_DEPTH + 1]
        and boxes[b + BOX_DEPTH] <= boxes[a + BOX_DEPTH + 1]
        and boxes[a + BOX_X] <= boxes[b + BOX_X + 1]
        and boxes[b + BOX_X] <= boxes[a + BOX_X + 1]
    )


@kernel
def sweep_groups(
    order: IntArray,
    count: int,
    axis: int,
    boxes: FloatArray,
    uses_hulls: bool,
    hulls: FloatArray,
    members: IntArray,
    keys: FloatArray,
    skips: IntArray,
) -> None:
    """Sort `order[:count]` along the axis, and give each of its items a parent and a group size.

    The sort is quickest when `order` is as the last sweep left it.
    """
    for i in range(count):
        item = order[i]
        keys[2 * item] = boxes[item * BOX_SIZE + axis]
        keys[2 * item + 1] = 0.0
        members[item * MEMBER_SIZE + PARENT] = item
        members[item * MEMBER_SIZE + GROUP_SIZE] = 1
    _sort_rows(keys, order, count, skips)
    # All from `j` up to `skips[j]` are in one group, so a crowd is passed over in one step.
    for i in range(count):
        skips[i] = i + 1
    for back in range(count):
        i = count - 1 - back
        item = order[i]
        own = item * MEMBER_SIZE
        reach = boxes[item * BOX_SIZE + axis + 1]
        root = _find(members, item)
        run = i
        j = i + 1
        while j < count and keys[2 * order[j]] <= reach:
            other = order[j]
            at = other * MEMBER_SIZE
            is_joined = False
            if _boxes_meet(boxes, item * BOX_SIZE, other * BOX_SIZE):
                other_root = _find(members, other)
                is_joined = other_root == root
                if not is_joined and (
                    not uses_hulls
                    or hulls_meet(
                        hulls,
                        members[own + HULL_START],
                        members[own + HULL_LENGTH],
                        members[at + HULL_START],
                        members[at + HULL_LENGTH],
                    )
                ):
                    members[root * MEMBER_SIZE + PARENT] = other_root
                    size = members[root * MEMBER_SIZE + GROUP_SIZE]
                    members[other_root * MEMBER_SIZE + GROUP_SIZE] += size
                    root = other_root
                    is_joined = True
            if is_joined:
                if run < 0:
                    run = j
                j = skips[j]
                skips[run] = j
            else:
                run = -1
                j += 1
    for i in range(count):
        at = order[i] * MEMBER_SIZE
        root = _find(members, order[i])
        members[at + PARENT] = root
        members[at + GROUP_SIZE] = members[root * MEMBER_SIZE + GROUP_SIZE]
