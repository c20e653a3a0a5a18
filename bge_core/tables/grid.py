"""A spatial index whose queries cost what they find, whatever the size of the world.

It is a stack of hashed grids over x and y, each for items four times as wide as the last.
An item goes in the finest grid that suits its size, in the one cell that holds its lowest
corner, so moving it is constant work. A query widens its box to allow for the overhang.
"""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray, IntArray, floats, grow, ints, write_ints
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
_ROUNDING = 1.0 + 1e-9  # So that a size of 16 is not taken for more, by the error in its two sides.
_FEW = 12  # Testing this many items costs less than working out which cells to look in.
_FINEST_LIMIT = 0.25  # The size of the largest item in level 1

# Parts of `heads`.
_FINEST = 0
_COARSEST = 1
_SLACK = 2
_BUCKET_MASK = 3
_ROW_STRIDE = 4  # From a cell's bucket to that of the cell above
_LEVEL_HEADS = 5
_LEVEL_COUNTS = _LEVEL_HEADS + _OVERSIZE + 1
_LEVEL_WIDTHS = _LEVEL_COUNTS + _OVERSIZE + 1  # Of its cells, in eighths of its size limit
_BUCKETS = _LEVEL_WIDTHS + _OVERSIZE + 1


class Grid:
    """The index's arrays. Kernels write `bounds`, then call `_file_item`.

    `slack` is how many times wider a cell is than the largest item in it: 1 suits queries
    the size of the items, and more suits larger ones. With 1, cells start narrow and widen to fit
    the items that come, so that a crowd of small ones does not share a few cells.
    """

    def __init__(self, slack: int) -> None:
        self.bounds = floats(0)
        self.items = ints(0)
        self.found = ints(0)
        """Where a query leaves its results."""
        self.heads = ints(_BUCKETS)
        self.heads[_FINEST] = _OVERSIZE
        self.heads[_SLACK] = slack
        if slack > 1:
            write_ints(self.heads, _LEVEL_WIDTHS + 1, [8 * slack] * (_OVERSIZE - 1))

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
def _cell_width(heads: IntArray, level: int) -> float:
    return (1 << (2 * level)) / 128.0 * heads[_LEVEL_WIDTHS + level]


@kernel
def _bucket(heads: IntArray, level: int, cell_x: int, cell_y: int) -> int:
    # Cells side by side have buckets side by side, which are fetched from memory together.
    mixed = (cell_x & 16777215) + (cell_y & 8191) * heads[_ROW_STRIDE] + level * 7919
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
    level = items[at + _LEVEL]
    if is_resized or level == 0 or level == _OVERSIZE:
        _put(items, heads, bounds, item, _make_room(items, heads, bounds, item))
    else:
        cell = _cell_width(heads, level)
        across = bounds[item * BOUNDS_SIZE + LOW] - items[at + _CELL_X] * cell
        up = bounds[item * BOUNDS_SIZE + LOW + 1] - items[at + _CELL_Y] * cell
        if not (across >= 0.0 and across < cell and up >= 0.0 and up < cell):
            _put(items, heads, bounds, item, level)


@kernel
def _make_room(items: IntArray, heads: IntArray, bounds: FloatArray, item: int) -> int:
    """Return the level for an item's size, having widened its cells if they were too narrow."""
    box = item * BOUNDS_SIZE
    width = bounds[box + HIGH] - bounds[box + LOW]
    height = bounds[box + HIGH + 1] - bounds[box + LOW + 1]
    level = 0
    if width >= 0.0 and height >= 0.0:
        extent = max(width, height) / _ROUNDING
        level = 1
        limit = _FINEST_LIMIT
        while level < _OVERSIZE and extent > limit:
            level += 1
            limit *= 4.0
        if level < _OVERSIZE and extent >= _cell_width(heads, level):
            eighths = max(math.ceil(8.0 * extent / limit), 1)
            if eighths > heads[_LEVEL_WIDTHS + level]:
                heads[_LEVEL_WIDTHS + level] = eighths
                other = heads[_LEVEL_HEADS + level] - 1
                while other >= 0:
                    after = items[other * _ITEM_SIZE + _LEVEL_LINKS] - 1
                    _put(items, heads, bounds, other, level)
                    other = after
    return level


@kernel
def _put(items: IntArray, heads: IntArray, bounds: FloatArray, item: int, level: int) -> None:
    """Move an item to its cell in a level, or out of the index if that is 0."""
    at = item * _ITEM_SIZE
    cell_x = 0
    cell_y = 0
    if level != 0 and level != _OVERSIZE:
        cell = _cell_width(heads, level)
        across = bounds[item * BOUNDS_SIZE + LOW] / cell
        up = bounds[item * BOUNDS_SIZE + LOW + 1] / cell
        if across * across + up * up < _FARTHEST_CELL * _FARTHEST_CELL:
            cell_x = math.floor(across)
            cell_y = math.floor(up)
        else:
            level = _OVERSIZE
    is_new = level != items[at + _LEVEL]
    if is_new:
        _drop_item(items, heads, item)
        if level != 0:
            items[at + _LEVEL] = level
            heads[_LEVEL_COUNTS + level] += 1
            heads[_FINEST] = min(heads[_FINEST], level)
            heads[_COARSEST] = max(heads[_COARSEST], level)
            _link(items, heads, item, _LEVEL_LINKS, _LEVEL_HEADS + level)
    if (
        level != 0
        and level != _OVERSIZE
        and (is_new or cell_x != items[at + _CELL_X] or cell_y != items[at + _CELL_Y])
    ):
        if not is_new:
            _unlink(items, heads, item, _BUCKET_LINKS)
        items[at + _CELL_X] = cell_x
        items[at + _CELL_Y] = cell_y
        _link(items, heads, item, _BUCKET_LINKS, _bucket(heads, level, cell_x, cell_y))


@kernel
def rehash(items: IntArray, heads: IntArray, capacity: int, bucket_count: int) -> None:
    heads[_BUCKET_MASK] = bucket_count - 1
    # The golden ratio spreads rows most evenly. The cap keeps a bucket's sum within 32 bits.
    heads[_ROW_STRIDE] = int(0.618034 * min(bucket_count, 262144)) | 1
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
        if population > _FEW and level != _OVERSIZE:
            cell = _cell_width(heads, level)
            overhang = cell / heads[_SLACK] * _ROUNDING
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
