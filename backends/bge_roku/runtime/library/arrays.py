"""What stands in for `bge_core.arrays`. The compiler indexes `native_items` in place."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native
from bge_roku.runtime.arguments import to_index
from bge_roku.runtime.iterators import Iterator
from bge_roku.runtime.raw_arrays import item_at, new_array, push, put_at, size_of
from bge_roku.runtime.sequences import ArrayIterator, position_of, sliced
from bge_roku.runtime.slices import Slice

__all__ = [
    "FloatArray",
    "IntArray",
    "copy_floats",
    "floats",
    "grow",
    "ints",
    "transfer_floats",
    "write_floats",
    "write_ints",
]

# Padding by `Append` takes one statement for this many items.
_BLOCK = 64


class _Array:
    def __init__(self, items: Any) -> None:
        self.native_items = items

    def __len__(self) -> int:
        return size_of(self.native_items)

    def __iter__(self) -> Iterator:
        return ArrayIterator(self.native_items)

    @native.specialize
    def __getitem__(self, key: Any) -> Any:
        items = self.native_items
        if native.is_number(key) and isinstance(key, int) and 0 <= key < size_of(items):
            return item_at(items, key)
        if isinstance(key, Slice):
            part = sliced(items, key)
            return FloatArray(part) if isinstance(self, FloatArray) else IntArray(part)
        return item_at(items, position_of(items, key, "array", "array index out of range"))

    def __setitem__(self, key: Any, value: Any) -> None:
        items = self.native_items
        index = position_of(items, key, "array", "array assignment index out of range")
        if not isinstance(self, FloatArray):
            put_at(items, index, native.small("{0:i}", to_index(value)))
        elif isinstance(value, (int, float)):
            put_at(items, index, float(value))
        else:
            raise TypeError("must be real number, not " + native.type_name(value))


class FloatArray(_Array):
    pass


class IntArray(_Array):
    pass


def floats(length: int) -> FloatArray:
    return FloatArray(_padded(new_array(), length, 0.0))


def ints(length: int) -> IntArray:
    return IntArray(_padded(new_array(), length, 0))


def grow(values: Any, length: int) -> None:
    _padded(values.native_items, length, 0.0 if isinstance(values, FloatArray) else 0)


def copy_floats(values: FloatArray, start: int, length: int) -> FloatArray:
    items = new_array()
    source = values.native_items
    for index in range(native.small("{0:i}", start), native.small("{0:i}", start + length)):
        native.run("{0}.Push({1}[{2}])", items, source, index)
    return FloatArray(items)


def transfer_floats(source: FloatArray, start: int, to: FloatArray, at: int, length: int) -> None:
    items, target = source.native_items, to.native_items
    first, place = native.small("{0:i}", start), native.small("{0:i}", at)
    for index in range(native.small("{0:i}", length)):
        native.run("{0}[{1} + {2}] = {3}[{4} + {2}]", target, place, index, items, first)


def write_floats(values: FloatArray, start: int, items: Any) -> None:
    source, target, place = items._items, values.native_items, native.small("{0:i}", start)
    for index in range(size_of(source)):
        native.run("{0}[{1} + {2}] = 1# * {3}[{2}]", target, place, index, source)


def write_ints(values: IntArray, start: int, items: Any) -> None:
    source, target, place = items._items, values.native_items, native.small("{0:i}", start)
    for index in range(size_of(source)):
        native.run("{0}[{1} + {2}] = {3:i}", target, place, index, item_at(source, index))


def _padded(items: Any, length: int, zero: float) -> Any:
    missing = native.small("{0:i}", length - size_of(items))
    if missing >= 2 * _BLOCK:
        block = _padded(new_array(), _BLOCK, zero)
        for _ in range(missing // _BLOCK):
            native.run("{0}.Append({1})", items, block)
        missing %= _BLOCK
    for _ in range(missing):
        push(items, zero)
    return items
