"""`set` and `frozenset`."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native
from bge_roku.runtime.arguments import MISSING, Missing, unhashable
from bge_roku.runtime.containers import guarded_repr, listing
from bge_roku.runtime.hash_tables import KEYS, EntryIterator, HashTable
from bge_roku.runtime.hashing import combine
from bge_roku.runtime.iterators import Iterator


def _is_within(members: Any, other: Any) -> bool:
    if len(members) > len(other):
        return False
    for member in members:
        if member not in other:
            return False
    return True


class SetLike:
    """Comparisons for anything with a length, members and `in`: sets, and two of a dict's views."""

    def isdisjoint(self: Any, other: Any, /) -> bool:
        for member in other:
            if member in self:
                return False
        return True

    def __eq__(self: Any, other: Any) -> Any:
        if not _is_set_like(other):
            return NotImplemented
        return len(self) == len(other) and _is_within(self, other)

    def __le__(self: Any, other: Any) -> Any:
        return _is_within(self, other) if _is_set_like(other) else NotImplemented

    def __ge__(self: Any, other: Any) -> Any:
        return _is_within(other, self) if _is_set_like(other) else NotImplemented

    def __lt__(self: Any, other: Any) -> Any:
        if not _is_set_like(other):
            return NotImplemented
        return len(self) < len(other) and _is_within(self, other)

    def __gt__(self: Any, other: Any) -> Any:
        if not _is_set_like(other):
            return NotImplemented
        return len(self) > len(other) and _is_within(other, self)

    def __hash__(self) -> int:
        raise unhashable(self)


@native.inline
def _is_set_like(thing: Any) -> bool:
    return isinstance(thing, SetLike)


def _arranged(members: list[Any]) -> list[Any]:
    """Put ints that are not negative where CPython's table has them, collisions apart."""
    for member in members:
        if not (native.is_number(member) and isinstance(member, int) and member >= 0):
            return members
    capacity = 8
    while len(members) * 5 >= (capacity - 1) * 3:
        capacity *= 4
    slots: list[Any] = [None] * capacity
    displaced = []
    for member in members:
        slot = member & (capacity - 1)
        if slots[slot] is None:
            slots[slot] = member
        else:
            displaced.append(member)
    return [member for member in slots if member is not None] + displaced


class SetIterator(Iterator):
    def __init__(self, members: AnySet) -> None:
        self._table = members
        self._order = members._in_order()
        self._expected_size = members._size
        self._position = 0

    def _advance(self) -> bool:
        position = self._position
        if position < 0:
            return False
        if self._table._size != self._expected_size:
            raise RuntimeError("Set changed size during iteration")
        if position >= len(self._order):
            self._position = -1
            return False
        self._value = self._order[position]
        self._position = position + 1
        return True


class AnySet(HashTable, SetLike):
    """What sets and frozensets share."""

    # The order of iteration, until the members change.
    _order: list[Any] | None

    def _empty_out(self) -> None:
        self._reset()
        self._order = None

    def _in_order(self) -> list[Any]:
        order = self._order
        if order is None:
            order = _arranged([*EntryIterator(self, KEYS, 1)])
            self._order = order
        return order

    def _add_all(self, source: Any) -> None:
        for member in source:
            self._store(member, None)
            self._order = None

    def _discard(self, member: Any) -> bool:
        position = self._find(_hashable(member))
        if position >= 0:
            self._remove_at(position)
            self._order = None
        return position >= 0

    def _discard_all(self, source: Any) -> None:
        for member in self._in_order() if source is self else source:
            self._discard(member)

    def _keep_only(self, source: Any) -> None:
        other = _as_set(source)
        for member in self._in_order():
            if other._find(member) < 0:
                self._discard(member)

    def _toggle_all(self, source: Any) -> None:
        for member in _as_set(source)._in_order():
            if not self._discard(member):
                self._store(member, None)
        self._order = None

    def _duplicate(self) -> AnySet:
        result = native.allocate(FrozenSet) if isinstance(self, FrozenSet) else native.allocate(Set)
        result._empty_out()
        result._copy_from(self)
        return result

    def __iter__(self) -> Iterator:
        return SetIterator(self)

    @native.specialize
    def __contains__(self, member: Any) -> bool:
        return self._find(_hashable(member) if native.is_object(member) else member) >= 0

    def copy(self) -> AnySet:
        return self._duplicate()

    def union(self, *others: Any) -> AnySet:
        result = self._duplicate()
        for other in others:
            result._add_all(other)
        return result

    def intersection(self, *others: Any) -> AnySet:
        result = self._duplicate()
        for other in others:
            result._keep_only(other)
        return result

    def difference(self, *others: Any) -> AnySet:
        result = self._duplicate()
        for other in others:
            result._discard_all(other)
        return result

    def symmetric_difference(self, other: Any, /) -> AnySet:
        result = self._duplicate()
        result._toggle_all(other)
        return result

    def issubset(self, other: Any, /) -> bool:
        return _is_within(self, _as_set(other))

    def issuperset(self, other: Any, /) -> bool:
        return _is_within(_as_set(other), self)

    def __or__(self, other: Any) -> Any:
        return AnySet.union(self, other) if isinstance(other, AnySet) else NotImplemented

    def __and__(self, other: Any) -> Any:
        return AnySet.intersection(self, other) if isinstance(other, AnySet) else NotImplemented

    def __sub__(self, other: Any) -> Any:
        return AnySet.difference(self, other) if isinstance(other, AnySet) else NotImplemented

    def __xor__(self, other: Any) -> Any:
        if not isinstance(other, AnySet):
            return NotImplemented
        return AnySet.symmetric_difference(self, other)

    def __repr__(self) -> str:
        return guarded_repr(self, native.type_name(self) + "(...)")

    def _contents_text(self) -> str:
        if self._size == 0:
            return native.type_name(self) + "()"
        text = "{" + listing(self._in_order()) + "}"
        return text if type(self) is Set else native.type_name(self) + "(" + text + ")"


class FrozenSet(AnySet):
    def __new__(cls, source: Any = (), /) -> Any:
        result = native.allocate(cls)
        result._empty_out()
        result._add_all(source)
        return result

    def __hash__(self) -> int:
        # A sum, because the order must not matter.
        result = 0
        for member in self._in_order():
            result += combine(hash(member) % 1000003, hash(member))
        return combine(self._size, result)


class Set(AnySet):
    def __new__(cls, /, *ignored: Any, **ignored_named: Any) -> Any:
        result = native.allocate(cls)
        result._empty_out()
        return result

    def __init__(self, source: Any = MISSING, /) -> None:
        if self._size > 0:
            self._empty_out()
        if not isinstance(source, Missing):
            self._add_all(source)

    @native.specialize
    def add(self, member: Any, /) -> None:
        self._store(member, None)
        self._order = None

    def discard(self, member: Any, /) -> None:
        self._discard(member)

    def remove(self, member: Any, /) -> None:
        if not self._discard(member):
            raise KeyError(member)

    def pop(self) -> Any:
        if self._size == 0:
            raise KeyError("pop from an empty set")
        order = self._in_order()
        member = order.pop(0)
        self._discard(member)
        self._order = order
        return member

    def clear(self) -> None:
        self._empty_out()

    def update(self, *others: Any) -> None:
        for other in others:
            self._add_all(other)

    def intersection_update(self, *others: Any) -> None:
        for other in others:
            self._keep_only(other)

    def difference_update(self, *others: Any) -> None:
        for other in others:
            self._discard_all(other)

    def symmetric_difference_update(self, other: Any, /) -> None:
        self._toggle_all(other)

    def __ior__(self, other: Any) -> Any:
        if not isinstance(other, AnySet):
            return NotImplemented
        self._add_all(other)
        return self

    def __iand__(self, other: Any) -> Any:
        if not isinstance(other, AnySet):
            return NotImplemented
        self._keep_only(other)
        return self

    def __isub__(self, other: Any) -> Any:
        if not isinstance(other, AnySet):
            return NotImplemented
        self._discard_all(other)
        return self

    def __ixor__(self, other: Any) -> Any:
        if not isinstance(other, AnySet):
            return NotImplemented
        self._toggle_all(other)
        return self


def set_of(source: Any) -> Set:
    """`set(source)`, without the cost of a constructor that takes any arguments."""
    result = native.allocate(Set)
    result._empty_out()
    result._add_all(source)
    return result


def _as_set(source: Any) -> AnySet:
    return source if isinstance(source, AnySet) else set_of(source)


def _hashable(member: Any) -> Any:
    """A set may be looked for in a set, as the frozenset that it equals."""
    return FrozenSet(member) if isinstance(member, Set) else member
