"""`dict` and its views."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native
from bge_roku.runtime.arguments import MISSING, Missing, unhashable
from bge_roku.runtime.containers import guarded_repr, listing, matches
from bge_roku.runtime.hash_tables import ITEMS, KEYS, VALUES, EntryIterator, HashTable
from bge_roku.runtime.iterators import Iterator
from bge_roku.runtime.raw_arrays import item_at, size_of
from bge_roku.runtime.sets import SetLike, set_of


def empty() -> Dict:
    """`{}`. Calling `Dict()` would need a dict for its keyword arguments first."""
    result = native.allocate(Dict)
    result._reset()
    return result


def from_flat(flat: list[Any]) -> Dict:
    """Build a dict from `[key, value, key, value...]`."""
    result = empty()
    for index in range(0, len(flat), 2):
        result._store(flat[index], flat[index + 1])
    return result


class Dict(HashTable):
    def __new__(cls, /, *ignored: Any, **ignored_named: Any) -> Any:
        result = native.allocate(cls)
        result._reset()
        return result

    def __init__(self, source: Any = MISSING, /, **named: Any) -> None:
        if not isinstance(source, Missing):
            self._merge(source)
        if len(named) > 0:
            self._merge(named)

    @classmethod
    def fromkeys(cls, keys: Any, value: Any = None, /) -> Any:
        result = cls()
        for key in keys:
            result[key] = value
        return result

    def _merge(self, source: Any) -> None:
        if isinstance(source, Dict):
            entries = EntryIterator(source, KEYS, 1)
            while entries._advance():
                self._store(entries._value, item_at(source._values, entries._position))
        elif hasattr(source, "keys"):
            for key in source.keys():
                self._store(key, source[key])
        else:
            index = 0
            for entry in source:
                pair = [part for part in entry]  # noqa: C416 (cheaper than calling `list`)
                if len(pair) != 2:
                    raise ValueError(
                        f"dictionary update sequence element #{index} has length {len(pair)}; "
                        "2 is required"
                    )
                self._store(pair[0], pair[1])
                index += 1

    @native.specialize
    def __getitem__(self, key: Any) -> Any:
        position = self._find(key)
        if position >= 0:
            return item_at(self._values, position)
        if hasattr(self, "__missing__"):
            return self.__missing__(key)
        raise KeyError(key)

    @native.inline
    def __setitem__(self, key: Any, value: Any) -> None:
        self._store(key, value)

    def __delitem__(self, key: Any) -> None:
        position = self._find(key)
        if position < 0:
            raise KeyError(key)
        self._remove_at(position)

    @native.inline
    def __contains__(self, key: Any) -> bool:
        return self._find(key) >= 0

    def __iter__(self) -> Iterator:
        return EntryIterator(self, KEYS, 1)

    def __reversed__(self) -> Iterator:
        return EntryIterator(self, KEYS, -1)

    @native.specialize
    def get(self, key: Any, default: Any = None, /) -> Any:
        position = self._find(key)
        return default if position < 0 else item_at(self._values, position)

    def setdefault(self, key: Any, default: Any = None, /) -> Any:
        position = self._find(key)
        if position >= 0:
            return item_at(self._values, position)
        self._store(key, default)
        return default

    def pop(self, key: Any, default: Any = MISSING, /) -> Any:
        position = self._find(key)
        if position < 0:
            if isinstance(default, Missing):
                raise KeyError(key)
            return default
        value = item_at(self._values, position)
        self._remove_at(position)
        return value

    def popitem(self) -> tuple[Any, Any]:
        if self._size == 0:
            raise KeyError("popitem(): dictionary is empty")
        position = size_of(self._keys) - 1
        entry = (item_at(self._keys, position), item_at(self._values, position))
        self._remove_at(position)
        return entry

    def update(self, source: Any = MISSING, /, **named: Any) -> None:
        if not isinstance(source, Missing):
            self._merge(source)
        if len(named) > 0:
            self._merge(named)

    def clear(self) -> None:
        self._reset()

    def copy(self) -> Any:
        result = empty()
        result._copy_from(self)
        return result

    def keys(self) -> KeysView:
        return KeysView(self)

    def values(self) -> ValuesView:
        return ValuesView(self)

    def items(self) -> ItemsView:
        return ItemsView(self)

    def __or__(self, other: Any) -> Any:
        if not isinstance(other, Dict):
            return NotImplemented
        result = Dict.copy(self)
        result._merge(other)
        return result

    def __ior__(self, other: Any) -> Any:
        self._merge(other)
        return self

    def _has_entry(self, key: Any, value: Any) -> bool:
        position = self._find(key)
        return position >= 0 and bool(matches(item_at(self._values, position), value))

    def __eq__(self, other: Any) -> Any:
        if not isinstance(other, Dict):
            return NotImplemented
        if self._size != other._size:
            return False
        entries = EntryIterator(self, KEYS, 1)
        while entries._advance():
            if not other._has_entry(entries._value, item_at(self._values, entries._position)):
                return False
        return True

    def __hash__(self) -> int:
        raise unhashable(self)

    def __repr__(self) -> str:
        return guarded_repr(self, "{...}")

    def _contents_text(self) -> str:
        entries = [repr(key) + ": " + repr(value) for key, value in EntryIterator(self, ITEMS, 1)]
        return "{" + ", ".join(entries) + "}"


class View:
    def __init__(self, table: Dict) -> None:
        self._table = table

    def __len__(self) -> int:
        return self._table._size

    def __repr__(self) -> str:
        return guarded_repr(self, "...")


class SetLikeView(View, SetLike):
    def __and__(self: Any, other: Any) -> Any:
        return set_of([item for item in other if item in self])

    def __or__(self, other: Any) -> Any:
        return set_of(self).union(other)

    def __sub__(self, other: Any) -> Any:
        return set_of(self).difference(other)

    def __xor__(self, other: Any) -> Any:
        return set_of(self).symmetric_difference(other)

    def __rand__(self, other: Any) -> Any:
        return self.__and__(other)

    def __ror__(self, other: Any) -> Any:
        return set_of(other).union(self)

    def __rsub__(self, other: Any) -> Any:
        return set_of(other).difference(self)

    def __rxor__(self, other: Any) -> Any:
        return self.__xor__(other)


class KeysView(SetLikeView):
    def __iter__(self) -> Iterator:
        return EntryIterator(self._table, KEYS, 1)

    def __reversed__(self) -> Iterator:
        return EntryIterator(self._table, KEYS, -1)

    def __contains__(self, key: Any) -> bool:
        return self._table._find(key) >= 0

    def _contents_text(self) -> str:
        return "dict_keys([" + listing(self) + "])"


class ValuesView(View):
    def __iter__(self) -> Iterator:
        return EntryIterator(self._table, VALUES, 1)

    def __reversed__(self) -> Iterator:
        return EntryIterator(self._table, VALUES, -1)

    def _contents_text(self) -> str:
        return "dict_values([" + listing(self) + "])"


class ItemsView(SetLikeView):
    def __iter__(self) -> Iterator:
        return EntryIterator(self._table, ITEMS, 1)

    def __reversed__(self) -> Iterator:
        return EntryIterator(self._table, ITEMS, -1)

    def __contains__(self, entry: Any) -> bool:
        is_pair = isinstance(entry, tuple) and len(entry) == 2
        return is_pair and self._table._has_entry(entry[0], entry[1])

    def _contents_text(self) -> str:
        return "dict_items([" + listing(self) + "])"
