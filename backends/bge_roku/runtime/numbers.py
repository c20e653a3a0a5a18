"""`bool`, `int` and `float`. Their methods get the primitive as `self`."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native
from bge_roku.runtime.arguments import MISSING, Missing, to_index
from bge_roku.runtime.arithmetic import (
    ceil_to_int,
    floor_divide_floats,
    floor_divide_ints,
    floor_to_int,
    is_finite,
    is_negative,
    is_whole,
    modulo_floats,
    modulo_ints,
    power,
    power_of_ints,
    quotient,
    remainder,
    round_to_int,
    shift_left,
    shift_right,
    to_double,
    truncate_to_int,
)
from bge_roku.runtime.float_digits import round_places
from bge_roku.runtime.format_specs import format_float, format_int
from bge_roku.runtime.hashing import hash_float, hash_int
from bge_roku.runtime.number_text import float_repr, parse_float, parse_int
from bge_roku.runtime.text_units import int_text

# The compiler calls the functions by these names.
__all__ = [
    "Bool",
    "Float",
    "Int",
    "ceil_to_int",
    "floor_divide_floats",
    "floor_divide_ints",
    "floor_to_int",
    "modulo_floats",
    "modulo_ints",
    "power",
    "round_float",
    "round_int",
    "shift_left",
    "shift_right",
    "truncate_to_int",
]


def round_int(number: int, places: int) -> int:
    if places >= 0:
        return number
    if places < -18:
        return 0
    unit = power_of_ints(10, -places)
    excess = modulo_ints(number, unit)
    below = number - excess
    if excess * 2 > unit or (excess * 2 == unit and quotient(below, unit) & 1):
        return below + unit
    return below


def round_float(number: float, places: int) -> float:
    if not is_finite(number) or number == 0.0:
        return number
    size = round_places(abs(number), places)
    if not is_finite(size):
        raise OverflowError("rounded value too large to represent")
    return -size if is_negative(number) else size


class Int:
    @native.specialize
    def __new__(cls, source: Any = 0, /, base: Any = MISSING) -> Any:
        if isinstance(source, str):
            return parse_int(source, 10 if isinstance(base, Missing) else to_index(base))
        if not isinstance(base, Missing):
            raise TypeError("int() can't convert non-string with explicit base")
        if native.is_object(source):
            if hasattr(source, "__int__"):
                return to_index(source.__int__())
            if hasattr(source, "__index__"):
                return to_index(source)
        elif isinstance(source, float):
            return truncate_to_int(source)
        elif source is not None:
            return to_index(source)
        raise TypeError(
            "int() argument must be a string, a bytes-like object or a real number, not '"
            + native.type_name(source)
            + "'"
        )

    def bit_length(self: Any) -> int:
        left = to_index(self)
        length = 0
        while left != 0:
            left = quotient(left, 2)
            length += 1
        return length

    def bit_count(self: Any) -> int:
        left = to_index(self)
        count = 0
        while left != 0:
            count += abs(remainder(left, 2))
            left = quotient(left, 2)
        return count

    def __index__(self: Any) -> int:
        return to_index(self)

    def __int__(self: Any) -> int:
        return to_index(self)

    def __float__(self: Any) -> float:
        return to_double(to_index(self))

    def __repr__(self: Any) -> str:
        return int_text(self)

    def __format__(self: Any, spec: str) -> str:
        return format_int(self, spec, "int")

    def __hash__(self: Any) -> int:
        return hash_int(to_index(self))


class Bool(Int):
    @native.specialize
    def __new__(cls, source: Any = False, /) -> Any:
        if source:
            return True
        return False

    def __repr__(self: Any) -> str:
        return "True" if self else "False"

    def __format__(self: Any, spec: str) -> str:
        if spec == "":
            return "True" if self else "False"
        return format_int(1 if self else 0, spec, "bool")


def to_float(source: Any) -> float:
    return float(source)


class Float:
    @native.specialize
    def __new__(cls, source: Any = 0.0, /) -> Any:
        if native.is_number(source):
            return to_double(source)
        if isinstance(source, bool):
            return 1.0 if source else 0.0
        if isinstance(source, str):
            return parse_float(source)
        if hasattr(source, "__float__"):
            return to_double(source.__float__())
        if hasattr(source, "__index__"):
            return to_double(to_index(source))
        raise TypeError(
            "float() argument must be a string or a real number, not '"
            + native.type_name(source)
            + "'"
        )

    def is_integer(self: Any) -> bool:
        return is_whole(self)

    def __int__(self: Any) -> int:
        return truncate_to_int(self)

    def __float__(self: Any) -> float:
        return to_double(self)

    def __round__(self: Any, places: Any = None) -> Any:
        return round_to_int(self) if places is None else round_float(self, to_index(places))

    def __repr__(self: Any) -> str:
        return float_repr(self)

    def __format__(self: Any, spec: str) -> str:
        return format_float(self, spec)

    def __hash__(self: Any) -> int:
        return hash_float(self)
