"""BrightScript statements as a tree. Expressions are already text.

Lowering may use `Jump` and `Finally`, which the optimiser turns into the others.
"""

from __future__ import annotations

import enum
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from bge_roku.compiler.resolve.modules import Module

Place: TypeAlias = "tuple[Module, int] | None"
"""The Python file and line that a statement came from."""

_EQUALITY = re.compile(r"([\w.]+) (=|<>) ([\w.]+)")
_BRACKET = re.compile("[()]")

DIRECT_ARGUMENTS = 31
RESULT = "m.r"
"""Where a routine leaves its result. `return` is the slowest statement that the simulator has."""


@dataclass(slots=True)
class Line:
    code: str
    place: Place = None


@dataclass(slots=True)
class Result:
    """Sets the routine's result. It is left out where that is always None."""

    code: str
    place: Place


@dataclass(slots=True)
class Stop:
    """Marks that the statement before it always throws."""


class To(enum.IntEnum):
    CONTINUE = 1
    BREAK = 2
    RETURN = 3


@dataclass(slots=True)
class Jump:
    to: To


@dataclass(slots=True)
class If:
    condition: str
    then: list[Statement]
    otherwise: list[Statement]
    place: Place = None


@dataclass(slots=True)
class While:
    condition: str
    body: list[Statement]
    place: Place


@dataclass(slots=True)
class For:
    """`last` is inclusive, and gives the same value whenever it is evaluated."""

    counter: str
    first: str
    last: str
    step: str
    body: list[Statement]
    place: Place


class Guard(enum.Enum):
    """What a `try` is for."""

    STATEMENTS = enum.auto()
    DIVISION = enum.auto()
    GUESS = enum.auto()
    """The body suits only numbers. The handler works out the same result, for any operands."""


@dataclass(slots=True)
class Try:
    body: list[Statement]
    caught: str
    handler: list[Statement]
    guards: Guard = Guard.STATEMENTS


@dataclass(slots=True)
class Finally:
    """`pending` holds the error, if any, while `final` runs; `rethrow` then throws it."""

    body: list[Statement]
    final: list[Statement]
    pending: str
    rethrow: list[Statement]
    saved_jump: str
    saved_result: str


Statement: TypeAlias = Line | Result | Stop | Jump | If | While | For | Try | Finally


def blocks(statement: Statement) -> list[list[Statement]]:
    """Return the lists of statements directly inside a statement."""
    match statement:
        case If():
            return [statement.then, statement.otherwise]
        case While() | For():
            return [statement.body]
        case Try():
            return [statement.body, statement.handler]
        case Finally():
            return [statement.body, statement.final, statement.rethrow]
    return []


def call(routine: str, arguments: list[str]) -> str:
    """Arguments past the most that a device allows travel together in an array."""
    direct, others = arguments[:DIRECT_ARGUMENTS], arguments[DIRECT_ARGUMENTS:]
    if others:
        direct.append(f"[{', '.join(others)}]")
    return f"{routine}({', '.join(direct)})"


def unbracketed(code: str) -> str:
    """Return an expression without the brackets around the whole of it."""
    while code[0] == "(" and code[-1] == ")" and '"' not in code:
        depth = 0
        for bracket in _BRACKET.findall(code, 1, len(code) - 1):
            depth += 1 if bracket == "(" else -1
            if depth < 0:
                return code
        code = code[1:-1]
    return code


def negated(condition: str) -> str:
    if condition in ("true", "false"):
        return "false" if condition == "true" else "true"
    if found := _EQUALITY.fullmatch(condition):
        return f"{found[1]} {'<>' if found[2] == '=' else '='} {found[3]}"
    return f"not ({condition})"
