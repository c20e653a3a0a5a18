"""`tuple`. The compiler builds tuples itself, so `_items` must stay their only attribute."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native, sequences
from bge_roku.runtime.containers import guarded_repr
from bge_roku.runtime.hashing import combine
from bge_roku.runtime.iterators import Iterator
from bge_roku.runtime.raw_arrays import item_at, size_of
from bge_roku.runtime.slices import Slice


def tuple_of(array: Any) -> Tuple:
    """Wrap a raw array, without copying it."""
    result = native.allocate(Tuple)
    result._items = array
    return result


class Tuple:
    _items: Any

    def __new__(cls, source: Any = (), /) -> Any:
        result = native.allocate(cls)
        result._items = sequences.collect(source)
        return result

    def __len__(self) -> int:
        return size_of(self._items)

    def __iter__(self) -> Iterator:
        return sequences.ArrayIterator(self._items)

    @native.specialize
    def __getitem__(self, key: Any) -> Any:
        items = self._items
        if native.is_number(key) and isinstance(key, int) and 0 <= key < size_of(items):
            return item_at(items, key)
        if isinstance(key, Slice):
            return tuple_of(sequences.sliced(items, key))
        index = sequences.position_of(items, key, "tuple", "tuple index out of range")
        return item_at(items, index)

    def __contains__(self, item: Any) -> bool:
        return sequences.find(self._items, item, 0, size_of(self._items)) >= 0

    def count(self, item: Any, /) -> int:
        return sequences.occurrences(self._items, item)

    def index(self, item: Any, start: Any = None, stop: Any = None, /) -> int:
        index = sequences.find_between(self._items, item, start, stop)
        if index < 0:
            raise ValueError("tuple.index(x): x not in tuple")
        return index

    def __add__(self, other: Any) -> Any:
        if isinstance(other, Tuple):
            return tuple_of(sequences.joined(self._items, other._items))
        if native.is_object(other) and hasattr(other, "__radd__"):
            return NotImplemented
        raise sequences.cannot_join("tuple", other)

    @native.specialize
    def __mul__(self, times: Any) -> Any:
        if native.is_object(times) and sequences.defers_product(times):
            return NotImplemented
        return tuple_of(sequences.repeated(self._items, times))

    def __rmul__(self, times: Any) -> Tuple:
        return tuple_of(sequences.repeated(self._items, times))

    # As in `List`. Each tests for its own class, which the compiler can settle at export.
    def __eq__(self, other: Any) -> Any:
        if not isinstance(other, Tuple):
            return NotImplemented
        return sequences.are_equal(self._items, other._items)

    def __lt__(self, other: Any) -> Any:
        if not isinstance(other, Tuple):
            return NotImplemented
        return sequences.is_less(self._items, other._items, False)

    def __le__(self, other: Any) -> Any:
        if not isinstance(other, Tuple):
            return NotImplemented
        return sequences.is_less(self._items, other._items, True)

    def __gt__(self, other: Any) -> Any:
        if not isinstance(other, Tuple):
            return NotImplemented
        return sequences.is_greater(self._items, other._items, False)

    def __ge__(self, other: Any) -> Any:
        if not isinstance(other, Tuple):
            return NotImplemented
        return sequences.is_greater(self._items, other._items, True)

    def __hash__(self) -> int:
        items = self._items
        result = 97
        for index in range(size_of(items)):
            result = combine(result, hash(item_at(items, index)))
        return result

    def __repr__(self) -> str:
        return guarded_repr(self, "(...)")

    def _contents_text(self) -> str:
        closing = ",)" if size_of(self._items) == 1 else ")"
        return "(" + sequences.items_text(self._items) + closing
