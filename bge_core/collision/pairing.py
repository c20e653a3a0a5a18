"""Kernels that keep the list of overlapping colliders, looking only at those that changed."""

from __future__ import annotations

from bge_core.arrays import FloatArray, IntArray
from bge_core.platform import kernel
from bge_core.tables.bodies import BODY_SIZE, POSITION
from bge_core.tables.grid import BOUNDS_SIZE, HIGH, LOW, _drop_item, _file_item, find_items
from bge_core.tables.sorting import _sort_many_rows

# Integer columns of a collider.
OWNER = 0
IS_LIVE = 1
MEMBER_OF = 2  # 0 until its entity's first tick
DETECTS = 3  # 0 unless it is live and its entity listens for hits
QUIRKS = 4  # What makes its hits more than arithmetic and a call
CHANGE = 5  # Set while its pairs are out of date.
IS_EDITED = 6  # Set while it waits on the stale list.
COLLIDER_SIZE = 7

# Bits of QUIRKS.
HAS_OWN_TEST = 1
WANTS_TOUCHES = 2

# Float columns.
BOX = 0  # left, bottom, back, right, top, front, from the entity's position
RADIUS = 6  # 0 for a rectangle
RANK = 7  # Orders colliders by entity, and then by when they were attached.
_SEEN_AT = 8
SHAPE_SIZE = 11

# Up to this many still detectors are tested one by one, instead of being looked for in the grid.
MOST_WATCHERS = 4


@kernel
def refresh_colliders(
    bodies: FloatArray,
    awake: IntArray,
    awake_count: int,
    first_of_body: IntArray,
    next_of_body: IntArray,
    colliders: IntArray,
    shapes: FloatArray,
    stale: IntArray,
    stale_count: int,
    changed: IntArray,
    count: int,
    items: IntArray,
    heads: IntArray,
    bounds: FloatArray,
) -> int:
    """Refile what is `stale` or has moved, add it to `changed[:count]`, and return how many."""
    known_bodies = len(first_of_body)
    for i in range(awake_count):
        body = awake[i]
        row = first_of_body[body] - 1 if body < known_bodies else -1
        while row >= 0:
            seen = row * SHAPE_SIZE + _SEEN_AT
            place = body * BODY_SIZE + POSITION
            if (
                shapes[seen] != bodies[place]
                or shapes[seen + 1] != bodies[place + 1]
                or shapes[seen + 2] != bodies[place + 2]
            ) and colliders[row * COLLIDER_SIZE + IS_EDITED] == 0:
                stale[stale_count] = row
                stale_count += 1
            row = next_of_body[row] - 1
    for i in range(stale_count):
        row = stale[i]
        at = row * COLLIDER_SIZE
        if colliders[at + CHANGE] == 0:
            colliders[at + CHANGE] = 1
            changed[count] = row
            count += 1
        shape = row * SHAPE_SIZE
        place = colliders[at + OWNER] * BODY_SIZE + POSITION
        x = bodies[place]
        y = bodies[place + 1]
        z = bodies[place + 2]
        shapes[shape + _SEEN_AT] = x
        shapes[shape + _SEEN_AT + 1] = y
        shapes[shape + _SEEN_AT + 2] = z
        box = row * BOUNDS_SIZE
        bounds[box + LOW] = x + shapes[shape + BOX]
        bounds[box + LOW + 1] = y + shapes[shape + BOX + 1]
        bounds[box + LOW + 2] = z + shapes[shape + BOX + 2]
        bounds[box + HIGH] = x + shapes[shape + BOX + 3]
        bounds[box + HIGH + 1] = y + shapes[shape + BOX + 4]
        bounds[box + HIGH + 2] = z + shapes[shape + BOX + 5]
        if colliders[at + IS_LIVE] == 0:
            _drop_item(items, heads, row)
        else:
            _file_item(items, heads, bounds, row, colliders[at + IS_EDITED] != 0)
        colliders[at + IS_EDITED] = 0
    return count


@kernel
def keep_still_pairs(colliders: IntArray, pairs: IntArray, count: int) -> int:
    """Keep the pairs in which neither collider changed, and return their number."""
    kept = 0
    for i in range(count):
        mine = pairs[2 * i]
        other = pairs[2 * i + 1]
        if (
            colliders[mine * COLLIDER_SIZE + CHANGE] + colliders[other * COLLIDER_SIZE + CHANGE]
            == 0
        ):
            pairs[2 * kept] = mine
            pairs[2 * kept + 1] = other
            kept += 1
    return kept


@kernel
def _overlap(shapes: FloatArray, bounds: FloatArray, first: int, second: int) -> bool:
    """Whether two colliders overlap. In 3D, whether they may."""
    a = first * BOUNDS_SIZE
    b = second * BOUNDS_SIZE
    across = min(bounds[a + HIGH] - bounds[b + LOW], bounds[b + HIGH] - bounds[a + LOW])
    up = min(bounds[a + HIGH + 1] - bounds[b + LOW + 1], bounds[b + HIGH + 1] - bounds[a + LOW + 1])
    radius = shapes[first * SHAPE_SIZE + RADIUS] + shapes[second * SHAPE_SIZE + RADIUS]
    gap_x = radius - across
    gap_y = radius - up
    return (
        across > 0.0
        and up > 0.0
        and not (
            bounds[a + HIGH + 2] <= bounds[b + LOW + 2]
            or bounds[b + HIGH + 2] <= bounds[a + LOW + 2]
        )
        and (gap_x <= 0.0 or gap_y <= 0.0 or gap_x * gap_x + gap_y * gap_y < radius * radius)
    )


@kernel
def find_pairs(
    colliders: IntArray,
    shapes: FloatArray,
    changed: IntArray,
    changed_count: int,
    first_detector: IntArray,
    next_detector: IntArray,
    watchers: IntArray,
    items: IntArray,
    heads: IntArray,
    bounds: FloatArray,
    found: IntArray,
    pairs: IntArray,
    count: int,
) -> int:
    """Add (detector, detected) for each overlap of a changed collider to `pairs[:count]`.

    Returns the new count. If that is more than `pairs` holds, it must grow and this run again.
    A changed detector finds its own pairs, so one that detects nothing need look only for the
    watchers: the detectors that have not changed.
    """
    watcher_count = MOST_WATCHERS + 1
    if changed_count > 1:
        watcher_count = 0
        row = first_detector[0] - 1 if len(first_detector) > 0 else -1
        while row >= 0 and watcher_count <= MOST_WATCHERS:
            if colliders[row * COLLIDER_SIZE + CHANGE] == 0:
                watchers[watcher_count] = row
                watcher_count += 1
            row = next_detector[row] - 1
    for i in range(changed_count):
        row = changed[i]
        at = row * COLLIDER_SIZE
        if colliders[at + IS_LIVE] != 0:
            if colliders[at + DETECTS] != 0 or watcher_count > MOST_WATCHERS:
                low = row * BOUNDS_SIZE + LOW
                high = row * BOUNDS_SIZE + HIGH
                near_count = find_items(
                    items,
                    heads,
                    bounds,
                    bounds[low],
                    bounds[low + 1],
                    bounds[high],
                    bounds[high + 1],
                    found,
                )
                count = _pair_up(colliders, shapes, bounds, row, found, near_count, pairs, count)
            elif watcher_count > 0:
                count = _pair_up(
                    colliders, shapes, bounds, row, watchers, watcher_count, pairs, count
                )
    return count


@kernel
def _pair_up(
    colliders: IntArray,
    shapes: FloatArray,
    bounds: FloatArray,
    row: int,
    near: IntArray,
    near_count: int,
    pairs: IntArray,
    count: int,
) -> int:
    """Add a changed collider's pairs with those `near` it, and return the new count."""
    at = row * COLLIDER_SIZE
    for i in range(near_count):
        other = near[i]
        there = other * COLLIDER_SIZE
        if colliders[at + OWNER] != colliders[there + OWNER]:
            # A changed neighbour finds its own half of the pair.
            detects = colliders[at + DETECTS] & colliders[there + MEMBER_OF] != 0
            is_detected = (
                colliders[there + CHANGE] == 0
                and colliders[there + DETECTS] & colliders[at + MEMBER_OF] != 0
            )
            if (detects or is_detected) and _overlap(shapes, bounds, row, other):
                if detects:
                    if 2 * count < len(pairs):
                        pairs[2 * count] = row
                        pairs[2 * count + 1] = other
                    count += 1
                if is_detected:
                    if 2 * count < len(pairs):
                        pairs[2 * count] = other
                        pairs[2 * count + 1] = row
                    count += 1
    return count


@kernel
def order_pairs(
    colliders: IntArray,
    shapes: FloatArray,
    changed: IntArray,
    changed_count: int,
    pairs: IntArray,
    count: int,
    keys: FloatArray,
    order: IntArray,
    scratch: IntArray,
    starts: IntArray,
) -> None:
    """Put the pairs' numbers in `order`, oldest first, and forget the changes."""
    for i in range(changed_count):
        colliders[changed[i] * COLLIDER_SIZE + CHANGE] = 0
    for i in range(count):
        order[i] = i
        keys[2 * i] = shapes[pairs[2 * i] * SHAPE_SIZE + RANK]
        keys[2 * i + 1] = shapes[pairs[2 * i + 1] * SHAPE_SIZE + RANK]
    _sort_many_rows(keys, order, count, scratch, starts)
