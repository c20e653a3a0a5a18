"""The state of lowering one routine: its statements so far, temporaries, and local types."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NoReturn, TypeAlias, TypeVar

from bge_roku.compiler import ir
from bge_roku.compiler.emit.spelling import Names
from bge_roku.compiler.infer.types import BOOL, NONE, SMALL, UNBOUND
from bge_roku.compiler.lower.values import Grade, Value, boolean, both, constant, either, read
from bge_roku.compiler.problems import Problem
from bge_roku.compiler.resolve.entities import Class, Function
from bge_roku.compiler.resolve.scopes import Local, Scope

if TYPE_CHECKING:
    from bge_roku.compiler.infer.solver import Routine
    from bge_roku.compiler.lower.program import Program
    from bge_roku.compiler.resolve.modules import Module

Made = TypeVar("Made")
Types: TypeAlias = dict[Local, int]
"""What each local holds at one point. A local that is missing is unbound."""

# A device allows 253 variables in a function. The rest become fields of one more, `v`.
_MOST_LOCALS = 100
_MOST_TEMPORARIES = 40


class Unreachable(Exception):  # noqa: N818
    """Nothing that follows can run, at least with the types known so far."""


@dataclass
class Loop:
    """The types with which control leaves a loop's body."""

    at_break: Types | None = None
    at_continue: Types | None = None


def joined(first: Types | None, second: Types | None) -> Types | None:
    """Return the types where two paths meet; None is a path that is never taken."""
    if first is None or second is None or first is second:
        return second if first is None else first
    return {each: first.get(each, UNBOUND) | second.get(each, UNBOUND) for each in first | second}


class Builder:
    def __init__(
        self, program: Program, routine: Routine, module: Module, scope: Scope | None
    ) -> None:
        self.program = program
        self.project = program.project
        self.solver = program.solver
        self.heap = program.heap
        self.members = program.members
        self.names = program.names
        self.routine = routine
        self.module = module
        self.scope = scope
        self.function: Function | None = scope.function if scope else None
        self.is_kernel = self.function is not None and "kernel" in self.function.marks
        self.in_class: Class | None = None
        self.bound_in_class: set[str] = set()
        """The names that the class body being lowered has bound so far."""
        self.place: ir.Place = None
        self.out: list[ir.Statement] = []
        self.types: Types = {}
        """Shared between paths, so it is replaced and never changed."""
        self.loops: list[Loop] = []
        self.assigned_in_try: list[Types] = []
        self.inlined: dict[Local, Value] = {}
        self.inline_depth = 0
        self.depth = 0
        """How many loops and handlers are open, to name their variables apart."""
        self._temporaries = 0
        self._saved_operands = 0
        self._open_operands = 0
        self.has_spilled = False
        self._local_names = Names()
        self._local_codes: dict[Local, str] = {}

    def line(self, code: str) -> None:
        self.out.append(ir.Line(code, self.place))

    def stop(self) -> NoReturn:
        """End a path, after a statement that always throws."""
        self.out.append(ir.Stop())
        raise Unreachable

    def refuse(self, cause: str, remedy: str) -> NoReturn:
        module, line = self.place or (self.module, 1)
        self.routine.problems.append(Problem(module.path, line, cause, remedy))
        self.stop()

    def variable(self, local: Local) -> str:
        code = self._local_codes.get(local)
        if code is None:
            code = self._local_names.of("v", local, local.name)
            if len(self._local_codes) >= _MOST_LOCALS:
                code = self._spilled(code)
            self._local_codes[local] = code
        return code

    def temporary(self) -> str:
        """Return a variable that is free until the end of the current Python statement."""
        self._temporaries += 1
        name = f"t{self._temporaries}"
        return name if self._temporaries <= _MOST_TEMPORARIES else self._spilled(name)

    def in_use(self) -> tuple[int, int]:
        return self._temporaries, self._saved_operands

    def give_back(self, in_use: tuple[int, int]) -> None:
        """Free the temporaries taken since `in_use`."""
        self._temporaries = in_use[0]
        if not self._open_operands:
            self._saved_operands = in_use[1]

    def hold(self, value: Value) -> Value:
        """Return a value that can be used often, and after other statements."""
        return value if value.grade is Grade.FIXED else self.copy(value)

    def copy(self, value: Value) -> Value:
        """Return a value in a new temporary."""
        name = self.temporary()
        self.line(f"{name} = {_assignable(value)}")
        return Value(name, value.type, constant=value.constant)

    def unheld(self, value: Value) -> Value:
        """Take back the copy just made of a value, which is about to be used for the last time."""
        last = self.out[-1] if self.out else None
        if isinstance(last, ir.Line) and value.code[0] == "t" and value.code[1:].isdigit():
            name, _, code = last.code.partition(" = ")
            if name == value.code:
                self.out.pop()
                return Value(code, value.type, Grade.FLEETING, code[0] not in "[{")
        return value

    def as_small(self, value: Value) -> Value:
        """Return a number as an Integer, which assignment to a `%` variable makes it."""
        if value.type == SMALL:
            return value
        name = self.temporary()
        typed = f"i{self._temporaries}%" if self._temporaries <= _MOST_TEMPORARIES else "i0%"
        self.line(f"{typed} = {value.code}")
        if typed == "i0%":
            self.line(f"{name} = i0%")
        return Value(name if typed == "i0%" else typed, SMALL)

    def in_order(self, steps: Iterable[Callable[[], Value]]) -> list[Value]:
        """Evaluate operands, and save any that a later one's statements could change."""
        values: list[Value] = []
        ends: list[int] = []
        self._open_operands += 1
        try:
            for step in steps:
                values.append(step())
                ends.append(len(self.out))
        finally:
            self._open_operands -= 1
        for index in reversed(range(len(values) if ends and ends[0] < ends[-1] else 0)):
            value = values[index]
            if value.grade is Grade.FLEETING and ends[index] < ends[-1]:
                name = self._fresh_temporary()
                self.out.insert(ends[index], ir.Line(f"{name} = {_assignable(value)}", self.place))
                values[index] = Value(name, value.type)
        return values

    def capture(
        self, action: Callable[[], Made], types: Types | None = None
    ) -> tuple[list[ir.Statement], Made | None, Types | None]:
        """Lower something aside. Returns its statements, its result and the types after it."""
        outer, outer_types, place = self.out, self.types, self.place
        statements: list[ir.Statement] = []
        self.out = statements
        if types is not None:
            self.types = types
        try:
            return statements, action(), self.types
        except Unreachable:
            return statements, None, None
        finally:
            self.out, self.types, self.place = outer, outer_types, place

    def continue_with(self, types: Types | None) -> None:
        if types is None:
            self.stop()
        self.types = types

    def choose(
        self,
        condition: str,
        then: Callable[[], Value],
        otherwise: Callable[[], Value],
        types: tuple[Types | None, Types | None] = (None, None),
    ) -> Value:
        """Return one value or the other, each evaluated only if chosen."""
        if condition in ("true", "false"):
            chosen = types[condition == "false"]
            self.types = self.types if chosen is None else chosen
            return then() if condition == "true" else otherwise()
        first_body, first, first_types = self.capture(then, types[0])
        second_body, second, second_types = self.capture(otherwise, types[1])
        after = joined(first_types, second_types)
        if first and second and not first_body and not second_body:
            if short := _short_circuit(condition, first, second):
                self.continue_with(after)
                return boolean(short)
        self.out.append(ir.If(condition, first_body, second_body, self.place))
        self.continue_with(after)
        return self.merge([(first_body, first), (second_body, second)])

    def merge(self, arms: list[tuple[list[ir.Statement], Value | None]]) -> Value:
        """Return the value that whichever arm runs has computed."""
        live = [(body, value) for body, value in arms if value is not None]
        type_ = 0
        for _, value in live:
            type_ |= value.type
        if type_ == NONE:
            return constant(None)
        if len(live) == 1 or all(value.code == live[0][1].code for _, value in live):
            return live[0][1].narrowed(type_)
        if any(value.code == ir.RESULT for _, value in live):
            result = read(ir.RESULT, type_)
        else:
            result = Value(self.temporary(), type_)
        for body, value in live:
            if value.code != result.code:
                body.append(ir.Line(f"{result.code} = {_assignable(value)}", self.place))
        return result

    def when(self, condition: str, action: Callable[[], object]) -> None:
        """Do something, which changes no local, only if a condition holds."""
        if condition == "true":
            action()
        elif condition != "false":
            self.out.append(ir.If(condition, self.capture(action)[0], [], self.place))

    def replace_when(self, held: Value, condition: str, other: Callable[[], Value]) -> int:
        """Overwrite a temporary if a condition holds, and return the type put there."""
        type_ = 0

        def replace() -> None:
            nonlocal type_
            value = other()
            type_ = value.type
            self.line(f"{held.code} = {_assignable(value)}")

        self.when(condition, replace)
        return type_

    def _fresh_temporary(self) -> str:
        """Return a name that no statement since the first operand has used."""
        self._saved_operands += 1
        name = f"u{self._saved_operands}"
        return name if self._saved_operands <= _MOST_TEMPORARIES else self._spilled(name)

    def _spilled(self, name: str) -> str:
        self.has_spilled = True
        return f"v.{name}"


def _assignable(value: Value) -> str:
    return value.term if value.type == BOOL else value.code


def _short_circuit(condition: str, first: Value, second: Value) -> str | None:
    if first.type != BOOL or second.type != BOOL:
        return None
    if second.code == "false":
        return both(condition, first.term)
    return either(condition, second.term) if first.code == "true" else None
