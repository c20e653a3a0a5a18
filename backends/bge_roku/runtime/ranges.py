"""`range`, where it is more than the head of a loop."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native
from bge_roku.runtime.arguments import MISSING, Missing, is_index, to_index
from bge_roku.runtime.iterators import Iterator
from bge_roku.runtime.slices import Slice, step_count


class RangeIterator(Iterator):
    def __init__(self, first: int, step: int, count: int) -> None:
        self._upcoming = first
        self._stride = step
        self._remaining = count

    def _advance(self) -> bool:
        if self._remaining == 0:
            return False
        self._value = self._upcoming
        self._upcoming += self._stride
        self._remaining -= 1
        return True


class Range:
    def __init__(self, start: Any, stop: Any = MISSING, step: Any = 1, /) -> None:
        if isinstance(stop, Missing):
            self.start = 0
            self.stop = to_index(start)
        else:
            self.start = to_index(start)
            self.stop = to_index(stop)
        self.step = to_index(step)
        if self.step == 0:
            raise ValueError("range() arg 3 must not be zero")
        self._length = step_count(self.start, self.stop, self.step)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator:
        return RangeIterator(self.start, self.step, self._length)

    def __reversed__(self) -> Iterator:
        return RangeIterator(self.start + (self._length - 1) * self.step, -self.step, self._length)

    @native.specialize
    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, Slice):
            start, stop, step = key.indices(self._length)
            first = self.start
            return Range(first + start * self.step, first + stop * self.step, step * self.step)
        if not is_index(key):
            name = native.type_name(key)
            raise TypeError("range indices must be integers or slices, not " + name)
        index = to_index(key)
        if index < 0:
            index += self._length
        if index < 0 or index >= self._length:
            raise IndexError("range object index out of range")
        return self.start + index * self.step

    def _find(self, item: Any) -> int:
        if isinstance(item, int):
            distance = to_index(item) - self.start
            index = distance // self.step
            return index if 0 <= index < self._length and index * self.step == distance else -1
        for index in range(self._length):
            if self.start + index * self.step == item:
                return index
        return -1

    def __contains__(self, item: Any) -> bool:
        return self._find(item) >= 0

    def count(self, item: Any) -> int:
        return 1 if self._find(item) >= 0 else 0

    def index(self, item: Any) -> int:
        index = self._find(item)
        if index < 0:
            raise ValueError(repr(item) + " is not in range")
        return index

    def _essence(self) -> tuple[int, int, int]:
        length = self._length
        return length, self.start if length > 0 else 0, self.step if length > 1 else 0

    def __eq__(self, other: Any) -> Any:
        return self._essence() == other._essence() if isinstance(other, Range) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._essence())

    def __repr__(self) -> str:
        step = "" if self.step == 1 else f", {self.step}"
        return f"range({self.start}, {self.stop}{step})"
