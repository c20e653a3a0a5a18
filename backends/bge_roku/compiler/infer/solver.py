"""The work list that brings all types to a fixed point."""

from __future__ import annotations

import heapq
import itertools
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any

from bge_roku.compiler import ir
from bge_roku.compiler.infer.types import HEAP
from bge_roku.compiler.problems import Problem


class Cell:
    """A type that only grows, and the routines that must be lowered again when it does."""

    __slots__ = ("readers", "type")

    def __init__(self) -> None:
        self.type = 0
        self.readers: dict[Routine, None] = {}


@dataclass(eq=False)
class Routine:
    """One BrightScript `sub`: a function, one specialised copy of it, or an adapter."""

    name: str
    build: Callable[[Routine], None]
    arguments: list[Cell]
    result: Cell = field(default_factory=Cell)
    parameters: list[str] = field(default_factory=list)
    body: list[ir.Statement] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    loop_types: dict[Any, dict[Any, int]] = field(default_factory=dict)
    passes: int = 0
    is_stale: bool = False


class Solver:
    def __init__(self) -> None:
        self.routines: dict[Hashable, Routine] = {}
        self.escaped = 0
        """The shapes that HEAP stands for."""
        self._cells: defaultdict[Hashable, Cell] = defaultdict(Cell)
        self._stale: list[tuple[int, int, Routine]] = []
        self._tickets = itertools.count()
        self._current: Routine | None = None

    def cell(self, key: Hashable) -> Cell:
        return self._cells[key]

    def read(self, cell: Cell) -> int:
        """Return a type, on which the routine being lowered now depends."""
        if self._current is not None:
            cell.readers[self._current] = None
        return cell.type

    def read_key(self, key: Hashable) -> int:
        cell = self._cells[key]
        if self._current is not None:
            cell.readers[self._current] = None
        return cell.type

    def widen(self, cell: Cell, type_: int) -> None:
        if type_ | cell.type == cell.type:
            return
        if (type_ | cell.type) & HEAP:
            type_ &= ~self.escaped
        if type_ & ~cell.type:
            cell.type |= type_
            self.disturb(cell)

    def disturb(self, cell: Cell) -> None:
        """Have a cell's readers lowered again."""
        for routine in cell.readers:
            if not routine.is_stale:
                routine.is_stale = True
                # One that keeps coming back waits longest, and so takes in many changes at once.
                heapq.heappush(self._stale, (routine.passes, next(self._tickets), routine))
        cell.readers = {}

    def enter(self, routine: Routine, argument_types: list[int]) -> int:
        """Note a call, and return what is so far known of its result."""
        for cell, type_ in zip(routine.arguments, argument_types, strict=True):
            if type_ != cell.type:
                self.widen(cell, type_)
        if routine.passes == 0:
            self._lower(routine)
        return self.read(routine.result)

    def start(self, routine: Routine) -> None:
        """Lower a new routine at once: until it has a result, all after a call is unreachable."""
        if routine.passes == 0:
            self._lower(routine)

    def solve(self) -> None:
        while self._stale:
            self._lower(heapq.heappop(self._stale)[2])

    def _lower(self, routine: Routine) -> None:
        routine.is_stale = False
        routine.passes += 1
        caller, self._current = self._current, routine
        routine.build(routine)
        self._current = caller
