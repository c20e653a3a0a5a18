"""A stable merge sort on raw arrays, which uses only `<`."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime.raw_arrays import copy_of, item_at, put_at, size_of

_SHORTEST_MERGED = 8


def sort_together(keys: Any, values: Any) -> None:
    """Sort `keys` in place, and move `values`, unless that is None, in step."""
    size = size_of(keys)
    if size < _SHORTEST_MERGED:
        _insertion_sort(keys, values, 0, size)
    else:
        _merge_sort(
            keys, values, copy_of(keys), None if values is None else copy_of(values), 0, size
        )


def _insertion_sort(keys: Any, values: Any, start: int, stop: int) -> None:
    for index in range(start + 1, stop):
        key = item_at(keys, index)
        hole = index
        while hole > start and key < item_at(keys, hole - 1):
            put_at(keys, hole, item_at(keys, hole - 1))
            hole -= 1
        if hole < index:
            put_at(keys, hole, key)
            if values is not None:
                value = item_at(values, index)
                for moved in range(index, hole, -1):
                    put_at(values, moved, item_at(values, moved - 1))
                put_at(values, hole, value)


def _merge_sort(
    keys: Any, values: Any, spare_keys: Any, spare_values: Any, start: int, stop: int
) -> None:
    if stop - start < _SHORTEST_MERGED:
        _insertion_sort(keys, values, start, stop)
        return
    middle = (start + stop) // 2
    _merge_sort(keys, values, spare_keys, spare_values, start, middle)
    _merge_sort(keys, values, spare_keys, spare_values, middle, stop)
    # Games sort the same list every frame, so the halves are often in order already.
    if not item_at(keys, middle) < item_at(keys, middle - 1):
        return
    for index in range(start, middle):
        put_at(spare_keys, index, item_at(keys, index))
        if values is not None:
            put_at(spare_values, index, item_at(values, index))
    left = start
    right = middle
    hole = start
    while left < middle:
        key = item_at(spare_keys, left)
        if right < stop and item_at(keys, right) < key:
            put_at(keys, hole, item_at(keys, right))
            if values is not None:
                put_at(values, hole, item_at(values, right))
            right += 1
        else:
            put_at(keys, hole, key)
            if values is not None:
                put_at(values, hole, item_at(spare_values, left))
            left += 1
        hole += 1
