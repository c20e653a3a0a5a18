"""A spatial index whose queries cost what they find, whatever the size of the world.

It is a stack of hashed grids over x and y, each with cells four times as wide as the last.
An item goes in the finest grid that suits its size, in the one cell that holds its lowest
corner, so moving it is constant work. A query widens its box to allow for the overhang.
"""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray, IntArray, floats, grow, ints
from bge_core.platform import kernel

# Columns of `bounds`: a box in the world.
LOW = 0
HIGH = 3
BOUNDS_SIZE = 6

# Columns of `items`. Each item is on two lists: its bucket's and its level's.
_LEVEL = 0  # 0 while the item is not in the index
_CELL_X = 1
_CELL_Y = 2
_BUCKET_LINKS = 3  # next, previous, head
_LEVEL_LINKS = 6
_ITEM_SIZE = 9

_OVERSIZE = 16  # The level for what is too large or too far for any cell. It is always scanned.
_FARTHEST_CELL = 1e9

# Parts of `heads`.
_FINEST = 0
_COARSEST = 1
_SLACK = 2
_BUCKET_MASK = 3
_LEVEL_HEADS = 4
_LEVEL_COUNTS = _LEVEL_HEADS + _OVERSIZE + 1
_BUCKETS = _LEVEL_COUNTS + _OVERSIZE + 1


class Grid:
    """The index's arrays. Kernels write `bounds`, then call `_file_item`.

    `slack` is how many times wider a cell is than the largest item in it: 1 suits queries
    the size of the items, and more suits larger ones.
    """

    def __init__(self, slack: int) -> None:
        self.bounds = floats(0)
        self.items = ints(0)
        self.found = ints(0)
        """Where a query leaves its results."""
        self.heads = ints(_BUCKETS)
        self.heads[_FINEST] = _OVERSIZE
        self.heads[_SLACK] = slack

    def reserve(self, capacity: int) -> None:
        """Make room for items numbered below `capacity`."""
        grow(self.bounds, capacity * BOUNDS_SIZE)
        grow(self.items, capacity * _ITEM_SIZE)
        grow(self.found, capacity)
        bucket_count = 2 << capacity.bit_length()
        grow(self.heads, _BUCKETS + bucket_count)
        rehash(self.items, self.heads, capacity, bucket_count)

    def query(self, left: float, bottom: float, right: float, top: float) -> int:
        """Put the items whose boxes touch this one in `found`, and return their number."""
        return find_items(self.items, self.heads, self.bounds, left, bottom, right, top, self.found)


@kernel
def _largest_extent(level: int) -> float:
    return (1 << (2 * level)) / 16.0


@kernel
def _bucket(heads: IntArray, level: int, cell_x: int, cell_y: int) -> int:
    mixed = (cell_x & 32767) * 20021 + (cell_y & 32767) * 40507 + level * 7919
    return _BUCKETS + (mixed & heads[_BUCKET_MASK])


@kernel
def _link(items: IntArray, heads: IntArray, item: int, links: int, head: int) -> None:
    at = item * _ITEM_SIZE + links
    after = heads[head]
    items[at] = after
    items[at + 1] = 0
    items[at + 2] = head
    if after != 0:
        items[(after - 1) * _ITEM_SIZE + links + 1] = item + 1
    heads[head] = item + 1


@kernel
def _unlink(items: IntArray, heads: IntArray, item: int, links: int) -> None:
    at = item * _ITEM_SIZE + links
    after = items[at]
    before = items[at + 1]
    if before == 0:
        heads[items[at + 2]] = after
    else:
        items[(before - 1) * _ITEM_SIZE + links] = after
    if after != 0:
        items[(after - 1) * _ITEM_SIZE + links + 1] = before


@kernel
def _drop_item(items: IntArray, heads: IntArray, item: int) -> None:
    """Take an item out of the index, if it is in."""
    level = items[item * _ITEM_SIZE + _LEVEL]
    if level != 0:
        items[item * _ITEM_SIZE + _LEVEL] = 0
        heads[_LEVEL_COUNTS + level] -= 1
        _unlink(items, heads, item, _LEVEL_LINKS)
        if level != _OVERSIZE:
            _unlink(items, heads, item, _BUCKET_LINKS)


@kernel
def _file_item(
    items: IntArray, heads: IntArray, bounds: FloatArray, item: int, is_resized: bool
) -> None:
    """Put an item where its bounds now belong. One with a NaN in them is left out."""
    at = item * _ITEM_SIZE
    box = item * BOUNDS_SIZE
    left = bounds[box + LOW]
    bottom = bounds[box + LOW + 1]
    old_level = items[at + _LEVEL]
    level = old_level
    if is_resized or level == 0 or level == _OVERSIZE:
        width = bounds[box + HIGH] - left
        height = bounds[box + HIGH + 1] - bottom
        level = 0
        if width >= 0.0 and height >= 0.0:
            level = 1
            limit = _largest_extent(1)
            while level < _OVERSIZE and (width > limit or height > limit):
                level += 1
                limit *= 4.0
    cell_x = 0
    cell_y = 0
    if level != 0 and level != _OVERSIZE:
        cell = _largest_extent(level) * heads[_SLACK]
        across = left / cell
        up = bottom / cell
        if abs(across) < _FARTHEST_CELL and abs(up) < _FARTHEST_CELL:
            cell_x = math.floor(across)
            cell_y = math.floor(up)
        else:
            level = _OVERSIZE
    if level != old_level or cell_x != items[at + _CELL_X] or cell_y != items[at + _CELL_Y]:
        _drop_item(items, heads, item)
        if level != 0:
            items[at + _LEVEL] = level
            items[at + _CELL_X] = cell_x
            items[at + _CELL_Y] = cell_y
            heads[_LEVEL_COUNTS + level] += 1
            heads[_FINEST] = min(heads[_FINEST], level)
            heads[_COARSEST] = max(heads[_COARSEST], level)
            _link(items, heads, item, _LEVEL_LINKS, _LEVEL_HEADS + level)
            if level != _OVERSIZE:
                _link(items, heads, item, _BUCKET_LINKS, _bucket(heads, level, cell_x, cell_y))


@kernel
def rehash(items: IntArray, heads: IntArray, capacity: int, bucket_count: int) -> None:
    heads[_BUCKET_MASK] = bucket_count - 1
    for head in range(_BUCKETS, _BUCKETS + bucket_count):
        heads[head] = 0
    for item in range(capacity):
        at = item * _ITEM_SIZE
        level = items[at + _LEVEL]
        if level != 0 and level != _OVERSIZE:
            head = _bucket(heads, level, items[at + _CELL_X], items[at + _CELL_Y])
            _link(items, heads, item, _BUCKET_LINKS, head)


@kernel
def _touches(
    bounds: FloatArray, item: int, left: float, bottom: float, right: float, top: float
) -> bool:
    box = item * BOUNDS_SIZE
    return (
        bounds[box + LOW] <= right
        and bounds[box + HIGH] >= left
        and bounds[box + LOW + 1] <= top
        and bounds[box + HIGH + 1] >= bottom
    )


@kernel
def find_items(
    items: IntArray,
    heads: IntArray,
    bounds: FloatArray,
    left: float,
    bottom: float,
    right: float,
    top: float,
    found: IntArray,
) -> int:
    """Put the items whose boxes touch this one in `found`, and return their number."""
    count = 0
    for level in range(heads[_FINEST], heads[_COARSEST] + 1):
        population = heads[_LEVEL_COUNTS + level]
        is_scanned = population > 0
        if population > 4 and level != _OVERSIZE:
            overhang = _largest_extent(level)
            cell = overhang * heads[_SLACK]
            first_x = (left - overhang) / cell
            first_y = (bottom - overhang) / cell
            last_x = right / cell
            last_y = top / cell
            cell_count = (last_x - first_x + 1.0) * (last_y - first_y + 1.0)
            reach = abs(first_x) + abs(first_y) + abs(last_x) + abs(last_y)
            if cell_count < population and reach < _FARTHEST_CELL:
                is_scanned = False
                for cell_y in range(math.floor(first_y), math.floor(last_y) + 1):
                    for cell_x in range(math.floor(first_x), math.floor(last_x) + 1):
                        item = heads[_bucket(heads, level, cell_x, cell_y)] - 1
                        while item >= 0:
                            at = item * _ITEM_SIZE
                            if (
                                items[at + _CELL_X] == cell_x
                                and items[at + _CELL_Y] == cell_y
                                and items[at + _LEVEL] == level
                                and _touches(bounds, item, left, bottom, right, top)
                            ):
                                found[count] = item
                                count += 1
                            item = items[at + _BUCKET_LINKS] - 1
        if is_scanned:
            item = heads[_LEVEL_HEADS + level] - 1
            while item >= 0:
                if _touches(bounds, item, left, bottom, right, top):
                    found[count] = item
                    count += 1
                item = items[item * _ITEM_SIZE + _LEVEL_LINKS] - 1
    return count
