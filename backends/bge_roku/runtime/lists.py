"""`list`.

The compiler builds lists itself, so `_items` must stay their only attribute. A running loop
holds that array, so it is changed in place and never replaced.
"""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native, sequences
from bge_roku.runtime.arguments import MISSING, Missing, to_index, unhashable
from bge_roku.runtime.containers import guarded_repr
from bge_roku.runtime.dicts import ValuesView
from bge_roku.runtime.iterators import Iterator
from bge_roku.runtime.raw_arrays import (
    copy_of,
    delete_all,
    delete_at,
    item_at,
    new_array,
    pop_last,
    push,
    push_all,
    put_at,
    reverse_all,
    size_of,
)
from bge_roku.runtime.slices import Slice, step_count
from bge_roku.runtime.sorting import sort_together


def list_of(array: Any) -> List:
    """Wrap a raw array, without copying it."""
    result = native.allocate(List)
    result._items = array
    return result


def _array_from(source: Any) -> Any:
    if isinstance(source, List) and type(source) is List:
        return copy_of(source._items)
    return sequences.collect(source)


def _assign_slice(items: Any, part: Slice, source: Any) -> None:
    new = _array_from(source)
    start, stop, step = part.indices(size_of(items))
    count = step_count(start, stop, step)
    if size_of(new) == count:
        for index in range(count):
            put_at(items, start + index * step, item_at(new, index))
    elif step == 1:
        for index in range(start + count, size_of(items)):
            push(new, item_at(items, index))
        for _ in range(start, size_of(items)):
            pop_last(items)
        push_all(items, new)
    else:
        raise ValueError(
            f"attempt to assign sequence of size {size_of(new)} to extended slice of size {count}"
        )


def _delete_slice(items: Any, part: Slice) -> None:
    start, stop, step = part.indices(size_of(items))
    count = step_count(start, stop, step)
    last = start + (count - 1) * step if step > 0 else start
    for index in range(count):
        delete_at(items, last - index * abs(step))


def _sorted_array(array: Any, key: Any, reverse: Any) -> Any:
    """Sort a copy, so that a comparison that raises loses nothing."""
    values = copy_of(array)
    keys = values
    if key is not None:
        keys = new_array()
        for index in range(size_of(values)):
            push(keys, key(item_at(values, index)))
    # Reversing before and after keeps equal items in their first order.
    if reverse:
        reverse_all(values)
        if key is not None:
            reverse_all(keys)
    sort_together(keys, None if key is None else values)
    if reverse:
        reverse_all(values)
    return values


def sort_copy(iterable: Any, /, *, key: Any = None, reverse: Any = False) -> List:
    return list_of(_sorted_array(_array_from(iterable), key, reverse))


class List:
    _items: Any

    def __new__(cls, /, *ignored: Any, **ignored_named: Any) -> Any:
        result = native.allocate(cls)
        result._items = new_array()
        return result

    def __init__(self, source: Any = MISSING, /) -> None:
        delete_all(self._items)
        if not isinstance(source, Missing):
            List.extend(self, source)

    def __len__(self) -> int:
        return size_of(self._items)

    def __iter__(self) -> Iterator:
        return sequences.ArrayIterator(self._items)

    def __reversed__(self) -> Iterator:
        return sequences.BackwardArrayIterator(self._items)

    @native.specialize
    def __getitem__(self, key: Any) -> Any:
        items = self._items
        if native.is_number(key) and isinstance(key, int) and 0 <= key < size_of(items):
            return item_at(items, key)
        if isinstance(key, Slice):
            return list_of(sequences.sliced(items, key))
        return item_at(items, sequences.position_of(items, key, "list", "list index out of range"))

    def __setitem__(self, key: Any, item: Any) -> None:
        items = self._items
        if isinstance(key, Slice):
            _assign_slice(items, key, item)
        else:
            index = sequences.position_of(items, key, "list", "list assignment index out of range")
            put_at(items, index, item)

    def __delitem__(self, key: Any) -> None:
        items = self._items
        if isinstance(key, Slice):
            _delete_slice(items, key)
        else:
            index = sequences.position_of(items, key, "list", "list assignment index out of range")
            delete_at(items, index)

    def __contains__(self, item: Any) -> bool:
        return sequences.find(self._items, item, 0, size_of(self._items)) >= 0

    @native.inline
    def append(self, item: Any, /) -> None:
        native.run("{0}.Push({1})", self._items, item)

    def extend(self, source: Any, /) -> None:
        items = self._items
        if isinstance(source, List):
            is_plain = type(source) is List and source is not self
            push_all(items, source._items if is_plain else _array_from(source))
        elif isinstance(source, ValuesView):
            source._table._push_values(items)
        else:
            for item in source:
                push(items, item)

    def insert(self, position: Any, item: Any, /) -> None:
        items = self._items
        size = size_of(items)
        index = to_index(position)
        if index < 0:
            index += size
        if index <= 0:
            native.run("{0}.Unshift({1})", items, item)
        else:
            index = min(index, size)
            for moved in range(size, index, -1):
                put_at(items, moved, item_at(items, moved - 1))
            put_at(items, index, item)

    def pop(self, position: Any = -1, /) -> Any:
        items = self._items
        index = to_index(position)
        size = size_of(items)
        if size == 0:
            raise IndexError("pop from empty list")
        if index == -1:
            return pop_last(items)
        if index < 0:
            index += size
        if index < 0 or index >= size:
            raise IndexError("pop index out of range")
        item = item_at(items, index)
        delete_at(items, index)
        return item

    def remove(self, item: Any, /) -> None:
        index = sequences.find(self._items, item, 0, size_of(self._items))
        if index < 0:
            raise ValueError("list.remove(x): x not in list")
        delete_at(self._items, index)

    def clear(self) -> None:
        delete_all(self._items)

    def copy(self) -> List:
        return list_of(copy_of(self._items))

    def reverse(self) -> None:
        reverse_all(self._items)

    def count(self, item: Any, /) -> int:
        return sequences.occurrences(self._items, item)

    def index(self, item: Any, start: Any = None, stop: Any = None, /) -> int:
        index = sequences.find_between(self._items, item, start, stop)
        if index < 0:
            raise ValueError(repr(item) + " is not in list")
        return index

    def sort(self, *, key: Any = None, reverse: Any = False) -> None:
        self._refill(_sorted_array(self._items, key, reverse))

    def _refill(self, array: Any) -> None:
        delete_all(self._items)
        push_all(self._items, array)

    def __add__(self, other: Any) -> Any:
        if isinstance(other, List):
            return list_of(sequences.joined(self._items, other._items))
        if native.is_object(other) and hasattr(other, "__radd__"):
            return NotImplemented
        raise sequences.cannot_join("list", other)

    def __iadd__(self, source: Any) -> Any:
        List.extend(self, source)
        return self

    @native.specialize
    def __mul__(self, times: Any) -> Any:
        if native.is_object(times) and sequences.defers_product(times):
            return NotImplemented
        return list_of(sequences.repeated(self._items, times))

    def __rmul__(self, times: Any) -> List:
        return list_of(sequences.repeated(self._items, times))

    def __imul__(self, times: Any) -> Any:
        self._refill(sequences.repeated(self._items, times))
        return self

    def __eq__(self, other: Any) -> Any:
        if not isinstance(other, List):
            return NotImplemented
        return sequences.are_equal(self._items, other._items)

    def __lt__(self, other: Any) -> Any:
        if not isinstance(other, List):
            return NotImplemented
        return sequences.is_less(self._items, other._items, False)

    def __le__(self, other: Any) -> Any:
        if not isinstance(other, List):
            return NotImplemented
        return sequences.is_less(self._items, other._items, True)

    def __gt__(self, other: Any) -> Any:
        if not isinstance(other, List):
            return NotImplemented
        return sequences.is_greater(self._items, other._items, False)

    def __ge__(self, other: Any) -> Any:
        if not isinstance(other, List):
            return NotImplemented
        return sequences.is_greater(self._items, other._items, True)

    def __hash__(self) -> int:
        raise unhashable(self)

    def __repr__(self) -> str:
        return guarded_repr(self, "[...]")

    def _contents_text(self) -> str:
        return "[" + sequences.items_text(self._items) + "]"
