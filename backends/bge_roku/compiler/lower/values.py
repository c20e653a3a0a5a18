"""What lowering an expression gives, and the algebra of conditions."""

from __future__ import annotations

import enum
import functools
import re
from dataclasses import dataclass, field
from typing import Any

from bge_roku.compiler.emit import spelling
from bge_roku.compiler.infer.types import (
    BOOL,
    FLOAT,
    INT,
    NONE,
    OBJECT,
    RAW,
    STR,
    type_of_constant,
)
from bge_roku.compiler.resolve.entities import Constant

KIND_CODES = {NONE: 1, BOOL: 2, INT: 4, FLOAT: 8, STR: 16, OBJECT: 32}
"""What the table `m.k` gives for the name of a value's BrightScript type."""

_ANY_OF_KINDS = re.compile(r"\((m\.k\[Type\(\w+, 3\)\]) and (\d+)\) <> 0")
_ONE_KIND = re.compile(r"(m\.k\[Type\(\w+, 3\)\]) = (\d+)(?:$| and )")


class Grade(enum.IntEnum):
    FIXED = 0  # A literal or a variable: free to repeat, at any later point in the statement.
    PURE = 1  # Arithmetic on those: the same at any later point.
    FLEETING = 2  # It reads what the next call or store may change.


@dataclass(slots=True)
class Value:
    code: str
    type: int
    grade: Grade = Grade.FIXED
    needs_brackets: bool = False
    constant: Constant | None = None

    @property
    def term(self) -> str:
        """The code, fit to stand beside an operator or before a dot."""
        return f"({self.code})" if self.needs_brackets else self.code

    def narrowed(self, type_: int) -> Value:
        return Value(self.code, type_, self.grade, self.needs_brackets, self.constant)


def constant(value: Any) -> Value:
    # The cache would take -0.0 for 0.0.
    return _constant.__wrapped__(value) if value == 0 and type(value) is float else _constant(value)


@functools.lru_cache(maxsize=8192, typed=True)
def _constant(value: Any) -> Value:
    return Value(spelling.literal(value), type_of_constant(value), constant=Constant(value))


def computed(code: str, type_: int, *operands: Value) -> Value:
    """The result of an operator."""
    for operand in operands:
        if operand.grade is Grade.FLEETING:
            return Value(code, type_, Grade.FLEETING, True)
    return Value(code, type_, Grade.PURE, True)


def read(code: str, type_: int) -> Value:
    """The content of a field, an element or a global."""
    return Value(code, type_, Grade.FLEETING)


def boolean(condition: str) -> Value:
    if condition in ("true", "false"):
        return constant(condition == "true")
    return Value(condition, BOOL, Grade.FLEETING, True)


def both(first: str, second: str) -> str:
    if "false" in (first, second):
        return "false"
    if "true" in (first, second):
        return second if first == "true" else first
    wide, narrow = _ANY_OF_KINDS.fullmatch(first), _ONE_KIND.match(second)
    if wide and narrow and wide[1] == narrow[1] and int(wide[2]) & int(narrow[2]):
        return second
    return " and ".join(f"({each})" if each[:4] == "not " else each for each in (first, second))


def either(first: str, second: str) -> str:
    if "true" in (first, second):
        return "true"
    if "false" in (first, second):
        return second if first == "false" else first
    # The simulator gives `and` no precedence over `or`.
    parts = [
        f"({each})" if " and " in each or each[:4] == "not " else each for each in (first, second)
    ]
    return f"({' or '.join(parts)})"


def is_kind(value: Value, wanted: int) -> str:
    """The condition that a value is of some whole kinds: NONE, BOOL, INT, FLOAT, STR, OBJECT."""
    inside, outside = value.type & wanted, value.type & ~wanted
    if not inside or not outside:
        return "true" if inside else "false"
    if NONE in (inside, outside):
        return f"{value.term} {'=' if inside == NONE else '<>'} invalid"
    if value.type & RAW:
        kind = f"Type({value.code}, 3)"
        return both(f"m.k[{kind}] <> invalid", is_kind(value.narrowed(value.type & ~RAW), wanted))
    codes = [code for kind, code in KIND_CODES.items() if kind & inside]
    if len(codes) == 1:
        return f"m.k[Type({value.code}, 3)] = {codes[0]}"
    return f"(m.k[Type({value.code}, 3)] and {sum(codes)}) <> 0"


@dataclass(slots=True)
class Arguments:
    positional: list[Value]
    keywords: dict[str, Value] = field(default_factory=dict)
    star: Value | None = None
    """A list that the callee may keep."""
    double_star: Value | None = None
    """A dict that the callee may keep."""

    @property
    def pattern(self) -> tuple[int, tuple[str, ...], bool, bool]:
        """All that binding them to parameters depends on."""
        has_star, has_double_star = self.star is not None, self.double_star is not None
        return len(self.positional), tuple(self.keywords), has_star, has_double_star

    @property
    def is_plain(self) -> bool:
        return not self.keywords and self.star is None and self.double_star is None

    def flat(self) -> list[Value]:
        """All the values, in the order that they are evaluated."""
        star = [self.star] if self.star else []
        double_star = [self.double_star] if self.double_star else []
        return [*self.positional, *star, *self.keywords.values(), *double_star]

    def refilled(self, values: list[Value]) -> Arguments:
        """The same pattern with other values, given as `flat` gives them."""
        rest = iter(values)
        positional = [next(rest) for _ in self.positional]
        star = self.star and next(rest)
        keywords = {name: next(rest) for name in self.keywords}
        return Arguments(positional, keywords, star, self.double_star and next(rest))

    def after(self, first: Value) -> Arguments:
        return Arguments([first, *self.positional], self.keywords, self.star, self.double_star)
