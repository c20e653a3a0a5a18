"""Sorts row numbers by two keys: quickly when they are nearly in order, never quadratically."""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray, IntArray
from bge_core.platform import kernel

# Insertion gives way to another method once it has shifted every row, and this many more for each
# that it has placed. So it finishes short local disorder, and soon gives up on a shuffle.
_SHIFTS_PER_ROW = 12
_NARROWEST = 1e-30  # Dividing by a narrower range of keys might overflow.


@kernel
def _precedes(keys: FloatArray, first: int, second: int) -> bool:
    a = keys[2 * first]
    b = keys[2 * second]
    return a < b or (a == b and keys[2 * first + 1] < keys[2 * second + 1])


@kernel
def _merge(
    keys: FloatArray,
    left: IntArray,
    i: int,
    left_end: int,
    right: IntArray,
    j: int,
    right_end: int,
    merged: IntArray,
    start: int,
) -> None:
    """Merge two sorted runs into `merged` from `start`. Ties keep the left run first."""
    for k in range(start, start + left_end - i + right_end - j):
        if j < right_end and (i == left_end or _precedes(keys, right[j], left[i])):
            merged[k] = right[j]
            j += 1
        else:
            merged[k] = left[i]
            i += 1


@kernel
def _sort_by_insertion(keys: FloatArray, rows: IntArray, count: int) -> bool:
    """Sort rows that are nearly in order. If they are not, return False with ties undisturbed."""
    budget = count
    done = 1
    while done < count and budget > 0:
        row = rows[done]
        at = done
        while at > 0 and _precedes(keys, row, rows[at - 1]):
            rows[at] = rows[at - 1]
            at -= 1
        rows[at] = row
        budget += _SHIFTS_PER_ROW + at - done
        done += 1
    return done >= count


@kernel
def _sort_rows(keys: FloatArray, rows: IntArray, count: int, scratch: IntArray) -> None:
    """Sort `rows[:count]`, stably, by `keys[2 * row]` and then `keys[2 * row + 1]`."""
    is_sorted = _sort_by_insertion(keys, rows, count)
    width = 1
    while not is_sorted and width < count:
        for start in range(0, count, 2 * width):
            middle = min(start + width, count)
            end = min(middle + width, count)
            _merge(keys, rows, start, middle, rows, middle, end, scratch, start)
        for i in range(count):
            rows[i] = scratch[i]
        width *= 2


@kernel
def _sort_many_rows(
    keys: FloatArray, rows: IntArray, count: int, scratch: IntArray, starts: IntArray
) -> None:
    """`_sort_rows`, in linear time even after a shuffle if the first keys are fairly even.

    No key may be NaN. `starts` is more scratch, of `count` items.
    """
    if not _sort_by_insertion(keys, rows, count):
        _deal_out(keys, rows, count, scratch, starts)
        _sort_rows(keys, rows, count, scratch)


@kernel
def _deal_out(
    keys: FloatArray, rows: IntArray, count: int, scratch: IntArray, starts: IntArray
) -> None:
    """Put rows nearly in order, stably, by dealing them into `count` equal ranges of first key."""
    low = keys[2 * rows[0]]
    high = low
    for i in range(count):
        scratch[i] = rows[i]
        starts[i] = 0
        low = min(low, keys[2 * rows[i]])
        high = max(high, keys[2 * rows[i]])
    if high - low > _NARROWEST and high - low < math.inf:
        scale = (count - 1) / (high - low)
        for i in range(count):
            starts[int((keys[2 * scratch[i]] - low) * scale)] += 1
        start = 0
        for pile in range(count):
            height = starts[pile]
            starts[pile] = start
            start += height
        for i in range(count):
            pile = int((keys[2 * scratch[i]] - low) * scale)
            rows[starts[pile]] = scratch[i]
            starts[pile] += 1
