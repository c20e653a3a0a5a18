"""The ordered table under dicts and sets.

Entries lie in parallel arrays in insertion order, and an associative array maps each entry's
name to its position. Equal keys get one name: "$" and the text, "#" and the whole number, or
"@" and the hash. No name starts with a letter, so none can be mistaken for a method.
"""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native
from bge_roku.runtime.arguments import to_index
from bge_roku.runtime.arithmetic import fits_int, nearby_int
from bge_roku.runtime.containers import matches
from bge_roku.runtime.iterators import Iterator
from bge_roku.runtime.raw_arrays import (
    copy_of,
    item_at,
    new_array,
    pop_last,
    push,
    push_all,
    put_at,
    size_of,
)
from bge_roku.runtime.text_units import int_text

KEYS = 0
VALUES = 1
ITEMS = 2


@native.inline
def _position_named(positions: Any, name: str) -> Any:
    return native.raw("{0}[{1}]", positions, name)


@native.inline
def _is_gap(names: Any, position: int) -> bool:
    return native.flag('{0}[{1:i}] = ""', names, position)


@native.inline
def _name_at(names: Any, position: int) -> str:
    return native.text("{0}[{1:i}]", names, position)


def _new_positions() -> Any:
    positions = native.raw("{{}}")
    native.run("{0}.SetModeCaseSensitive()", positions)
    return positions


class HashTable:
    """While `_size` is 0 there may be no arrays, which makes an empty table cheap."""

    _size: int
    _most_collisions: int
    _positions: Any
    _names: Any
    _keys: Any
    _values: Any

    def _reset(self) -> None:
        self._size = 0
        self._most_collisions = 0
        self._positions = None
        self._names = None
        self._keys = None
        self._values = None

    def __len__(self) -> int:
        return self._size

    @native.specialize
    def _name_for(self, key: Any) -> str:
        """Return the name that the key has, or would get."""
        if isinstance(key, str):
            return "$" + key
        if native.is_object(key):
            return self._name_by_hash(key)
        if isinstance(key, bool):
            return "#1" if key else "#0"
        if isinstance(key, int):
            return "#" + int_text(key)
        if isinstance(key, float):
            return "#" + int_text(nearby_int(key)) if fits_int(key) else self._name_by_hash(key)
        return "-"

    def _name_by_hash(self, key: Any) -> str:
        if hasattr(key, "_as_text"):
            return "$" + native.text("{0}", key._as_text())
        name = "@" + int_text(hash(key))
        if hasattr(key, "__index__") and key == to_index(key):
            return "#" + int_text(to_index(key))
        if self._size == 0:
            return name
        # Unequal keys with one hash add a "+" each. Removals leave gaps, so try every length.
        free = ""
        for _ in range(self._most_collisions + 1):
            position = _position_named(self._positions, name)
            if position is None:
                if free == "":
                    free = name
            elif matches(native.value("{0}[{1}]", self._keys, position), key):
                return name
            name += "+"
        if free != "":
            return free
        self._most_collisions += 1
        return name

    @native.specialize
    def _find(self, key: Any) -> int:
        """Return the key's position, or -1."""
        name = "$" + key if isinstance(key, str) else self._name_for(key)
        position = None if self._size == 0 else _position_named(self._positions, name)
        return -1 if position is None else native.small("{0}", position)

    @native.specialize
    def _store(self, key: Any, value: Any) -> None:
        name = "$" + key if isinstance(key, str) else self._name_for(key)
        if self._positions is None:
            self._positions = _new_positions()
            self._names = new_array()
            self._keys = new_array()
            self._values = new_array()
        position = _position_named(self._positions, name)
        if position is None:
            if size_of(self._names) > 2 * self._size + 8:
                self._close_gaps()
            native.run("{0}[{1}] = {2}.Count()", self._positions, name, self._names)
            push(self._names, name)
            push(self._keys, key)
            push(self._values, value)
            self._size += 1
        else:
            native.run("{0}[{1}] = {2}", self._values, position, value)

    def _remove_at(self, position: int) -> None:
        names = self._names
        native.run("{0}.Delete({1})", self._positions, _name_at(names, position))
        put_at(names, position, "")
        put_at(self._keys, position, None)
        put_at(self._values, position, None)
        self._size -= 1
        # The last entry is never a gap, which `popitem` counts on.
        end = size_of(names)
        while end > 0 and _is_gap(names, end - 1):
            pop_last(names)
            pop_last(self._keys)
            pop_last(self._values)
            end -= 1

    def _close_gaps(self) -> None:
        names = new_array()
        keys = new_array()
        values = new_array()
        for position in range(size_of(self._names)):
            if not _is_gap(self._names, position):
                name = _name_at(self._names, position)
                native.run("{0}[{1}] = {2}.Count()", self._positions, name, names)
                push(names, name)
                push(keys, item_at(self._keys, position))
                push(values, item_at(self._values, position))
        self._names = names
        self._keys = keys
        self._values = values

    def _push_values(self, array: Any) -> None:
        """Add the values to a raw array, all at once."""
        if self._size > 0:
            names = self._names
            if size_of(names) == self._size:
                push_all(array, self._values)
            else:
                for position in range(size_of(names)):
                    if not _is_gap(names, position):
                        push(array, item_at(self._values, position))

    def _copy_from(self, other: HashTable) -> None:
        """Fill an empty table, without hashing any key again."""
        if other._size > 0:
            self._size = other._size
            self._most_collisions = other._most_collisions
            self._positions = _new_positions()
            self._names = copy_of(other._names)
            self._keys = copy_of(other._keys)
            self._values = copy_of(other._values)
            self._close_gaps()


class EntryIterator(Iterator):
    """Gives a table's KEYS, VALUES or ITEMS, forwards for a stride of 1 and backwards for -1."""

    def __init__(self, table: HashTable, part: int, stride: int) -> None:
        self._table = table
        self._part = part
        self._stride = stride
        self._expected_size = table._size
        self._remaining = table._size
        self._position = -1 if stride > 0 or table._size == 0 else size_of(table._names)

    def _advance(self) -> bool:
        remaining = self._remaining
        if remaining < 0:
            return False
        table = self._table
        if table._size != self._expected_size:
            raise RuntimeError("dictionary changed size during iteration")
        position = native.small("{0:i}", self._position)
        is_over = True
        if table._size > 0:
            names = table._names
            position = native.small("{0} + {1:i}", position, self._stride)
            # Past either end, an array gives invalid.
            while _is_gap(names, position):
                position = native.small("{0} + {1:i}", position, self._stride)
            is_over = native.flag("{0}[{1}] = invalid", names, position)
        if is_over != (remaining == 0):
            raise RuntimeError("dictionary keys changed during iteration")
        self._remaining = remaining - 1
        if is_over:
            return False
        self._position = position
        if self._part == KEYS:
            self._value = item_at(table._keys, position)
        elif self._part == VALUES:
            self._value = item_at(table._values, position)
        else:
            self._value = (item_at(table._keys, position), item_at(table._values, position))
        return True
