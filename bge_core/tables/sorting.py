"""Sorts row numbers by two keys: quickly when they are nearly in order, never quadratically."""

from __future__ import annotations

from bge_core.arrays import FloatArray, IntArray
from bge_core.platform import kernel

_SHIFTS_PER_ROW = 4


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
def _sort_rows(keys: FloatArray, rows: IntArray, count: int, scratch: IntArray) -> None:
    """Sort `rows[:count]`, stably, by `keys[2 * row]` and then `keys[2 * row + 1]`."""
    budget = _SHIFTS_PER_ROW * count
    done = 1
    while done < count and budget > 0:
        row = rows[done]
        at = done
        while at > 0 and _precedes(keys, row, rows[at - 1]):
            rows[at] = rows[at - 1]
            at -= 1
        rows[at] = row
        budget -= done - at
        done += 1
    width = 1
    while done < count and width < count:
        for start in range(0, count, 2 * width):
            middle = min(start + width, count)
            end = min(middle + width, count)
            _merge(keys, rows, start, middle, rows, middle, end, scratch, start)
        for i in range(count):
            rows[i] = scratch[i]
        width *= 2
