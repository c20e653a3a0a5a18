"""Iteration without exceptions: an iterator says whether it advanced, and holds the item."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native
from bge_roku.runtime.arguments import MISSING, Missing, to_index


class Iterator:
    _value: Any

    def _advance(self) -> bool:
        """Store the next item in `_value`, or return False, now and from then on."""
        raise NotImplementedError

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        if self._advance():
            return self._value
        raise StopIteration


@native.inline
def advance(iterator: Iterator) -> bool:
    return iterator._advance()


@native.inline
def current(iterator: Iterator) -> Any:
    return iterator._value


class NextCaller(Iterator):
    """Drives an iterator that a game wrote."""

    def __init__(self, source: Any) -> None:
        self._source = source

    def _advance(self) -> bool:
        try:
            self._value = self._source.__next__()
        except StopIteration:
            return False
        return True


class IndexCounter(Iterator):
    """Iterates over something that has only `__getitem__`."""

    def __init__(self, source: Any) -> None:
        self._source = source
        self._position = 0

    def _advance(self) -> bool:
        if self._position < 0:
            return False
        try:
            self._value = self._source[self._position]
        except (IndexError, StopIteration):
            self._position = -1
            return False
        self._position += 1
        return True


class RepeatedCaller(Iterator):
    """`iter(function, sentinel)`."""

    def __init__(self, function: Any, sentinel: Any) -> None:
        self._function = function
        self._sentinel = sentinel

    def _advance(self) -> bool:
        function = self._function
        if function is None:
            return False
        self._value = function()
        if self._value == self._sentinel:
            self._function = None
            return False
        return True


class Generator(Iterator):
    """`step(generator)` returns `produce(generator, item)`, or False at the end."""

    def __init__(self, step: Any) -> None:
        self._step = step

    def _advance(self) -> bool:
        step = self._step
        if step is None:
            return False
        # Cleared meanwhile, so that a step that raises ends the generator too.
        self._step = None
        if step(self):
            self._step = step
            return True
        return False


def produce(generator: Iterator, item: Any) -> bool:
    generator._value = item
    return True


def _own_iterator(iterable: Any) -> Any:
    if hasattr(iterable, "__iter__"):
        iterator = iterable.__iter__()
        if hasattr(iterator, "__next__"):
            return iterator
        name = native.type_name(iterator)
        raise TypeError("iter() returned non-iterator of type '" + name + "'")
    if hasattr(iterable, "__getitem__"):
        return IndexCounter(iterable)
    raise TypeError("'" + native.type_name(iterable) + "' object is not iterable")


def iterate(iterable: Any) -> Iterator:
    iterator = _own_iterator(iterable)
    return iterator if isinstance(iterator, Iterator) else NextCaller(iterator)


def make_iterator(source: Any, sentinel: Any = MISSING, /) -> Any:
    if isinstance(sentinel, Missing):
        return _own_iterator(source)
    return RepeatedCaller(source, sentinel)


def next_item(iterator: Any, default: Any = MISSING, /) -> Any:
    if not hasattr(iterator, "__next__"):
        raise TypeError("'" + native.type_name(iterator) + "' object is not an iterator")
    if isinstance(default, Missing):
        return iterator.__next__()
    driven = iterator if isinstance(iterator, Iterator) else NextCaller(iterator)
    return driven._value if driven._advance() else default


def unpack(iterable: Any, count: int) -> Any:
    """Return a list or tuple of the items, of which there must be exactly this many."""
    if isinstance(iterable, tuple) and type(iterable) is tuple and len(iterable) == count:
        return iterable
    if not hasattr(iterable, "__iter__") and not hasattr(iterable, "__getitem__"):
        raise TypeError("cannot unpack non-iterable " + native.type_name(iterable) + " object")
    iterator = iterate(iterable)
    items: list[Any] = []
    while iterator._advance():
        if len(items) == count:
            raise ValueError(f"too many values to unpack (expected {count})")
        items.append(iterator._value)
    if len(items) < count:
        raise ValueError(f"not enough values to unpack (expected {count}, got {len(items)})")
    return items


class Enumerate(Iterator):
    def __init__(self, iterable: Any, start: Any = 0) -> None:
        self._inner = iterate(iterable)
        self._number = to_index(start)

    def _advance(self) -> bool:
        inner = self._inner
        if not inner._advance():
            return False
        self._value = (self._number, inner._value)
        self._number += 1
        return True


class Zip(Iterator):
    def __init__(self, *iterables: Any, strict: Any = False) -> None:
        self._inners = [iterate(iterable) for iterable in iterables]
        self._is_strict = bool(strict)

    def _advance(self) -> bool:
        inners = self._inners
        if len(inners) == 2:
            first = inners[0]
            second = inners[1]
            if not first._advance():
                return self._finish(0)
            # Read now, as both may be one iterator.
            item = first._value
            if not second._advance():
                return self._finish(1)
            self._value = (item, second._value)
            return True
        items: list[Any] = []
        for inner in inners:
            if not inner._advance():
                return self._finish(len(items))
            items.append(inner._value)
        self._value = tuple(items)
        return len(items) > 0

    def _finish(self, exhausted: int) -> bool:
        if self._is_strict:
            if exhausted > 0:
                raise _uneven(exhausted, "shorter")
            for index in range(1, len(self._inners)):
                if self._inners[index]._advance():
                    raise _uneven(index, "longer")
        return False


def _uneven(index: int, comparison: str) -> ValueError:
    others = "argument 1" if index == 1 else f"arguments 1-{index}"
    return ValueError(f"zip() argument {index + 1} is {comparison} than {others}")


class Map(Iterator):
    def __init__(self, function: Any, iterable: Any, /, *others: Any) -> None:
        self._function = function
        self._has_many = len(others) > 0
        self._inner = Zip(iterable, *others) if self._has_many else iterate(iterable)

    def _advance(self) -> bool:
        inner = self._inner
        if not inner._advance():
            return False
        function = self._function
        self._value = function(*inner._value) if self._has_many else function(inner._value)
        return True


class Filter(Iterator):
    def __init__(self, function: Any, iterable: Any, /) -> None:
        self._function = function
        self._inner = iterate(iterable)

    def _advance(self) -> bool:
        inner = self._inner
        function = self._function
        while inner._advance():
            item = inner._value
            if item if function is None else function(item):
                self._value = item
                return True
        return False


class Reversed(Iterator):
    _source: Any
    _position: int

    def __new__(cls, source: Any, /) -> Any:
        if hasattr(source, "__reversed__"):
            return source.__reversed__()
        if not hasattr(source, "__getitem__") or not hasattr(source, "__len__"):
            raise TypeError("'" + native.type_name(source) + "' object is not reversible")
        iterator = native.allocate(Reversed)
        iterator._source = source
        iterator._position = len(source)
        return iterator

    def _advance(self) -> bool:
        position = self._position - 1
        if position < 0 or position >= len(self._source):
            self._position = 0
            return False
        self._position = position
        self._value = self._source[position]
        return True
