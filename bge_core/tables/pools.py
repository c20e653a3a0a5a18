"""Bookkeeping for which rows of a table are in use."""

from __future__ import annotations

from bge_core.arrays import IntArray, grow, ints
from bge_core.platform import kernel


def room_for(row: int) -> int:
    """Return the rows that a table grows to: twice as many, or for a large one an eighth more."""
    return row + 16 + (row if row < 4096 else row // 8)


class RowPool:
    """Hands out single rows. A retired row is not used again until `recycle`."""

    def __init__(self) -> None:
        self._end = 0
        self.free: list[int] = []
        self.retired: list[int] = []

    def take(self) -> int:
        """Return an unused row, which may be one past all earlier ones."""
        if self.free:
            return self.free.pop()
        self._end += 1
        return self._end - 1

    def retire(self, row: int) -> None:
        """Give a row up, though others may still refer to it."""
        self.retired.append(row)

    def recycle(self) -> None:
        """Free the retired rows, now that nothing refers to them."""
        if self.retired:
            self.free.extend(self.retired)
            self.retired = []


class RangePool:
    """Hands out runs of rows. Lengths round up to powers of two, so freed runs fit again."""

    def __init__(self) -> None:
        self.end = 0
        """One past the last row ever handed out."""
        self._free: list[list[int]] = [[] for _ in range(32)]

    def take(self, length: int) -> int:
        """Return the first row of an unused run."""
        if length == 0:
            return 0
        power = (length - 1).bit_length()
        free = self._free[power]
        if free:
            return free.pop()
        first = self.end
        self.end += 1 << power
        return first

    def give_back(self, first: int, length: int) -> None:
        """Free a run that `take(length)` returned."""
        if length > 0:
            self._free[(length - 1).bit_length()].append(first)


class Chains:
    """For each body, a linked list of the rows that another table has attached to it."""

    def __init__(self) -> None:
        self.first = ints(0)
        """By body: its first row, plus one. Bodies past the end have none."""
        self.next = ints(0)
        """By row: the next row of the same body, plus one."""
        self.previous = ints(0)

    def reserve(self, body: int, row: int) -> None:
        """Make room for bodies and rows up to these."""
        if body >= len(self.first):
            grow(self.first, room_for(body))
        if row >= len(self.next):
            grow(self.next, room_for(row))
            grow(self.previous, room_for(row))

    def link(self, body: int, row: int) -> None:
        """Attach a row to a body."""
        self.reserve(body, row)
        link_row(self.first, self.next, self.previous, body, row)

    def unlink(self, body: int, row: int) -> None:
        """Detach a row from its body."""
        unlink_row(self.first, self.next, self.previous, body, row)


@kernel
def link_row(first: IntArray, after: IntArray, before: IntArray, body: int, row: int) -> None:
    """Put a row at the head of a body's chain."""
    following = first[body]
    after[row] = following
    before[row] = 0
    if following != 0:
        before[following - 1] = row + 1
    first[body] = row + 1


@kernel
def unlink_row(first: IntArray, after: IntArray, before: IntArray, body: int, row: int) -> None:
    """Take a row out of a body's chain."""
    preceding = before[row]
    following = after[row]
    if preceding == 0:
        first[body] = following
    else:
        after[preceding - 1] = following
    if following != 0:
        before[following - 1] = preceding
