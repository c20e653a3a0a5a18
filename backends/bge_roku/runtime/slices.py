"""`slice`."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime.arguments import MISSING, Missing, is_index, to_index, unhashable
from bge_roku.runtime.arithmetic import quotient


def step_count(start: int, stop: int, step: int) -> int:
    """Return `len(range(start, stop, step))`."""
    if step > 0:
        return quotient(stop - start - 1, step) + 1 if start < stop else 0
    return quotient(start - stop - 1, -step) + 1 if stop < start else 0


def _part(given: Any) -> int:
    if not is_index(given):
        raise TypeError("slice indices must be integers or None or have an __index__ method")
    return to_index(given)


def _clamped(given: Any, length: int, lowest: int) -> int:
    index = _part(given)
    if index < 0:
        return lowest if index + length < 0 else index + length
    return index if index < length else length + lowest


class Slice:
    def __init__(self, start: Any, stop: Any = MISSING, step: Any = None, /) -> None:
        if isinstance(stop, Missing):
            self.start: Any = None
            self.stop = start
        else:
            self.start = start
            self.stop = stop
        self.step = step

    def indices(self, length: int) -> tuple[int, int, int]:
        step = 1 if self.step is None else _part(self.step)
        if step == 0:
            raise ValueError("slice step cannot be zero")
        lowest = 0 if step > 0 else -1
        start = 0 if step > 0 else length - 1
        stop = length if step > 0 else -1
        if self.start is not None:
            start = _clamped(self.start, length, lowest)
        if self.stop is not None:
            stop = _clamped(self.stop, length, lowest)
        return start, stop, step

    def __eq__(self, other: Any) -> Any:
        if not isinstance(other, Slice):
            return NotImplemented
        return self.start == other.start and self.stop == other.stop and self.step == other.step

    def __hash__(self) -> int:
        raise unhashable(self)

    def __repr__(self) -> str:
        return f"slice({self.start!r}, {self.stop!r}, {self.step!r})"
