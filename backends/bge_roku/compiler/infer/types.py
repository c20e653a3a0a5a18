"""A type is a set of possibilities, held as the bits of an int. 0 is "never happens"."""

from __future__ import annotations

import enum
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from bge_roku.compiler.resolve.entities import Class, Function

if TYPE_CHECKING:
    from bge_roku.compiler.infer.solver import Routine

NONE = 1 << 0
BOOL = 1 << 1
SMALL = 1 << 2  # An int held as an Integer.
LONG = 1 << 3  # An int held as a LongInteger.
FLOAT = 1 << 4
STR = 1 << 5
RAW = 1 << 6  # A BrightScript component.
HEAP = 1 << 7  # Any object that has been put in a container.
UNBOUND = 1 << 8
KERNEL_FLOATS = 1 << 9
KERNEL_INTS = 1 << 10
FIRST_SHAPE_BIT = 11

INT = SMALL | LONG
NUMBER = INT | FLOAT
PRIMITIVE = NONE | BOOL | NUMBER | STR
ANY = PRIMITIVE | HEAP
SHAPES = -1 << FIRST_SHAPE_BIT
OBJECT = SHAPES | HEAP

PRIMITIVE_CLASSES = {
    NONE: "objects.NoneType",
    BOOL: "numbers.Bool",
    INT: "numbers.Int",
    FLOAT: "numbers.Float",
    STR: "strings.Str",
}
_CONSTANT_TYPES = {type(None): NONE, bool: BOOL, float: FLOAT, str: STR}


def is_only(type_: int, allowed: int) -> bool:
    return not type_ & ~allowed


def type_of_constant(value: Any) -> int:
    if isinstance(value, int) and not isinstance(value, bool):
        # A literal of ten digits would be read as a Double.
        return SMALL if abs(value) < 10**9 else LONG
    return _CONSTANT_TYPES[type(value)]


class Form(enum.IntEnum):
    PRIMITIVE = enum.auto()
    INSTANCE = enum.auto()
    CLASS = enum.auto()
    FUNCTION = enum.auto()
    METHOD = enum.auto()


@dataclass(eq=False)
class Shape:
    """One kind of value: the instances of a class, a class itself, a function or a bound method.

    At run time it is a table, which each of its objects holds as `c`. A class's own object is
    the table of its instances.
    """

    bit: int
    number: int
    form: Form
    of_class: Class
    """The class of its values, which for a class object is `type`."""
    subject: Class | Function
    entries: dict[str, Routine | None] = field(default_factory=dict)
    """Its table: a routine for each selector, or None for a mere flag."""

    @property
    def table(self) -> str:
        return f"m.t{self.number}"
