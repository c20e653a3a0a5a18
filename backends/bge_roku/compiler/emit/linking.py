"""Gathers what the channel's start can reach, by reading the names in the code itself."""

from __future__ import annotations

import re

from bge_roku.compiler import ir
from bge_roku.compiler.emit import tables
from bge_roku.compiler.emit.printing import Lines, print_routine, without_strings
from bge_roku.compiler.infer.solver import Routine
from bge_roku.compiler.infer.types import NONE, Shape
from bge_roku.compiler.lower.program import Program
from bge_roku.compiler.optimise import optimise

_REFERENCE = re.compile(r"\bf\d*_\w+|\bbge_\w+|\bm\.[to]\d+\b|\bm\.p\[|\.[sh]\d*_\w+")
_HANDWRITTEN = re.compile(r"^(?:sub|function) (\w+)\(.*?^end (?:sub|function)$", re.M | re.S)


class Linker:
    def __init__(self, program: Program, native_source: str) -> None:
        self.routines: dict[Routine, Lines] = {}
        self.handwritten: dict[str, Lines] = {}
        self._program = program
        self._by_name = {each.name: each for each in program.solver.routines.values()}
        self._native = {found[1]: found[0] for found in _HANDWRITTEN.finditer(native_source)}
        self._seen: dict[str, None] = {}
        self._lines_read: set[str] = set()
        self._waiting: list[str] = []
        self._tables: dict[Shape, dict[str, str]] = {}
        self._selectors: set[str] = set()
        self._must_give_result: set[Routine] = set()
        for shape in program.heap.shapes:
            for routine in shape.entries.values():
                if routine is not None:
                    self._must_give_result.add(self._forwarded(routine))

    def reach(self, code: str) -> None:
        """Include all that some code needs."""
        self._note(code)
        while self._waiting:
            self._include(self._waiting.pop())

    def setup(self) -> list[str]:
        """Return the statements that build the tables, once everything has been reached."""
        heap = self._program.heap
        shapes = sorted(self._tables, key=lambda shape: shape.number)
        lines = tables.constants()
        for shape in shapes:
            lines += tables.table(heap, shape, dict(sorted(self._tables[shape].items())))
        for shape in shapes:
            if (own := tables.class_shape(heap, shape)) is not None:
                lines.append(f"{shape.table}.c = {own.table}")
            if f"m.o{shape.number}" in self._seen:
                lines.append(f"m.o{shape.number} = {{c: {shape.table}}}")
        return [*lines, tables.primitive_tables(heap)] if "m.p[" in self._seen else lines

    def _note(self, code: str) -> None:
        for name in _REFERENCE.findall(without_strings(code)):
            if name not in self._seen:
                self._seen[name] = None
                self._waiting.append(name)

    def _include(self, name: str) -> None:
        heap = self._program.heap
        if name == "m.p[":
            self._note(tables.primitive_tables(heap))
        elif name[0] == ".":
            self._selectors.add(name[1:])
            for shape in self._tables:
                self._fill(shape, name[1:])
        elif name.startswith("m."):
            self._include_table(heap.shapes[int(name[3:])])
        elif name in self._native:
            code = [line for line in self._native[name].splitlines() if line.strip()[:1] not in "'"]
            self.handwritten[name] = [(line, None) for line in code]
            self._note("\n".join(code))
        elif name in self._by_name:
            routine = self._by_name[name]
            gives_result = routine.result.type != NONE or routine in self._must_give_result
            lines = print_routine(name, routine.parameters, optimise(routine.body, gives_result))
            self.routines[routine] = lines
            # Most lines have been met in other routines.
            unread = [code for code, _ in lines if code not in self._lines_read]
            self._lines_read.update(unread)
            self._note("\n".join(unread))

    def _include_table(self, shape: Shape) -> None:
        if shape not in self._tables:
            self._tables[shape] = {}
            for key in shape.entries:
                if key in self._selectors:
                    self._fill(shape, key)
            if (own := tables.class_shape(self._program.heap, shape)) is not None:
                self._note(own.table)

    def _fill(self, shape: Shape, key: str) -> None:
        if key in shape.entries:
            routine = shape.entries[key]
            self._tables[shape][key] = "true" if routine is None else self._forwarded(routine).name
            self._note(self._tables[shape][key])

    def _forwarded(self, adapter: Routine) -> Routine:
        """Return the routine that an adapter merely passes its arguments to, or else itself."""
        match adapter.body:
            case [ir.Line(code=code)] | [ir.Line(code=code), ir.Stop() | ir.Result(code="invalid")]:
                name, _, arguments = code.partition("(")
                target = self._by_name.get(name)
                is_same = target is not None and target.result.type == adapter.result.type
                if target and is_same and arguments == ", ".join(adapter.parameters) + ")":
                    return target
        return adapter
