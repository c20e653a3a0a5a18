"""What lists and tuples share, written on their raw arrays."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native
from bge_roku.runtime.arguments import is_index, to_index
from bge_roku.runtime.containers import matches
from bge_roku.runtime.iterators import Iterator
from bge_roku.runtime.raw_arrays import copy_of, item_at, new_array, push, push_all, size_of
from bge_roku.runtime.slices import Slice, step_count


class ArrayIterator(Iterator):
    def __init__(self, array: Any) -> None:
        self._array = array
        self._position = 0

    def _advance(self) -> bool:
        array = self._array
        position = self._position
        if position >= size_of(array):
            # Out of reach for good, even if the list grows.
            self._position = 2147483647
            return False
        self._value = item_at(array, position)
        self._position = native.small("{0:i} + 1", position)
        return True


class BackwardArrayIterator(Iterator):
    def __init__(self, array: Any) -> None:
        self._array = array
        self._position = size_of(array)

    def _advance(self) -> bool:
        position = self._position - 1
        if position < 0 or position >= size_of(self._array):
            self._position = 0
            return False
        self._value = item_at(self._array, position)
        self._position = position
        return True


def collect(iterable: Any) -> Any:
    array = new_array()
    for item in iterable:
        push(array, item)
    return array


@native.specialize
def position_of(array: Any, key: Any, kind: str, out_of_range: str) -> int:
    if native.is_number(key) and isinstance(key, int):
        index = key
    elif is_index(key):
        index = to_index(key)
    else:
        raise TypeError(kind + " indices must be integers or slices, not " + native.type_name(key))
    size = size_of(array)
    if index < 0:
        index += size
    if index < 0 or index >= size:
        raise IndexError(out_of_range)
    return index


def sliced(array: Any, part: Slice) -> Any:
    start, stop, step = part.indices(size_of(array))
    if start == 0 and step == 1 and stop == size_of(array):
        return copy_of(array)
    result = new_array()
    for _ in range(step_count(start, stop, step)):
        push(result, item_at(array, start))
        start += step
    return result


def joined(array: Any, other: Any) -> Any:
    result = copy_of(array)
    push_all(result, other)
    return result


def repeated(array: Any, times: Any) -> Any:
    if not is_index(times):
        name = native.type_name(times)
        raise TypeError("can't multiply sequence by non-int of type '" + name + "'")
    result = new_array()
    left = to_index(times)
    # Doubling makes `[0] * 10000` a few dozen steps.
    while left > 0:
        if left & 1:
            push_all(result, array)
        left //= 2
        if left > 0:
            array = joined(array, array)
    return result


def defers_product(times: Any) -> bool:
    """Whether `sequence * times` is for the right operand to work out."""
    return native.is_object(times) and not is_index(times) and hasattr(times, "__rmul__")


def cannot_join(kind: str, other: Any) -> TypeError:
    name = native.type_name(other)
    return TypeError("can only concatenate " + kind + ' (not "' + name + '") to ' + kind)


def find(array: Any, wanted: Any, start: int, stop: int) -> int:
    for index in range(native.small("{0:i}", start), native.small("{0:i}", stop)):
        if matches(item_at(array, index), wanted):
            return index
    return -1


def find_between(array: Any, wanted: Any, start: Any, stop: Any) -> int:
    first, last, _ = Slice(start, stop).indices(size_of(array))
    return find(array, wanted, first, last)


def occurrences(array: Any, wanted: Any) -> int:
    count = 0
    for index in range(size_of(array)):
        if matches(item_at(array, index), wanted):
            count += 1
    return count


def _first_difference(array: Any, other: Any) -> int:
    """Return -1 if one starts with the other."""
    size = size_of(array)
    other_size = size_of(other)
    for index in range(size if size < other_size else other_size):
        if not matches(item_at(array, index), item_at(other, index)):
            return index
    return -1


def are_equal(array: Any, other: Any) -> bool:
    return size_of(array) == size_of(other) and _first_difference(array, other) < 0


def is_less(array: Any, other: Any, or_equal: bool) -> Any:
    index = _first_difference(array, other)
    if index < 0:
        return size_of(array) < size_of(other) + (1 if or_equal else 0)
    if or_equal:
        return item_at(array, index) <= item_at(other, index)
    return item_at(array, index) < item_at(other, index)


def is_greater(array: Any, other: Any, or_equal: bool) -> Any:
    index = _first_difference(array, other)
    if index < 0:
        return size_of(array) + (1 if or_equal else 0) > size_of(other)
    if or_equal:
        return item_at(array, index) >= item_at(other, index)
    return item_at(array, index) > item_at(other, index)


def items_text(array: Any) -> str:
    text = ""
    for index in range(size_of(array)):
        text += (", " if index > 0 else "") + repr(item_at(array, index))
    return text
