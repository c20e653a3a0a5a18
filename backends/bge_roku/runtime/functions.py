"""The built-in functions on single values."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native
from bge_roku.runtime.arguments import to_index, unhashable
from bge_roku.runtime.arithmetic import power_modulo, round_to_int
from bge_roku.runtime.formatting import to_text
from bge_roku.runtime.hashing import hash_float, hash_int, hash_text
from bge_roku.runtime.number_text import digits_in_base
from bge_roku.runtime.numbers import round_float, round_int
from bge_roku.runtime.objects import identity
from bge_roku.runtime.text_units import character_count, code_of, from_code

_HASH_OF_NONE = 4238894112


@native.specialize
def absolute(thing: Any, /) -> Any:
    if isinstance(thing, bool):
        return 1 if thing else 0
    if isinstance(thing, float):
        # Subtracting, unlike negating, gives 0.0 for both zeros.
        return thing if thing > 0.0 else 0.0 - thing
    if native.is_number(thing):
        return -thing if thing < 0 else thing
    if native.is_object(thing) and hasattr(thing, "__abs__"):
        return thing.__abs__()
    raise TypeError("bad operand type for abs(): '" + native.type_name(thing) + "'")


@native.specialize
def rounded(number: Any, ndigits: Any = None) -> Any:
    if isinstance(number, float):
        return round_to_int(number) if ndigits is None else round_float(number, to_index(ndigits))
    if isinstance(number, int):
        whole = to_index(number)
        return whole if ndigits is None else round_int(whole, to_index(ndigits))
    if native.is_object(number) and hasattr(number, "__round__"):
        return number.__round__() if ndigits is None else number.__round__(ndigits)
    raise TypeError("type " + native.type_name(number) + " doesn't define __round__ method")


@native.specialize
def divide_with_remainder(dividend: Any, divisor: Any, /) -> Any:
    if isinstance(dividend, (int, float)) and isinstance(divisor, (int, float)):
        if divisor == 0 and (isinstance(dividend, float) or isinstance(divisor, float)):
            raise ZeroDivisionError("float divmod()")
        return dividend // divisor, dividend % divisor
    result = NotImplemented
    if hasattr(dividend, "__divmod__"):
        result = dividend.__divmod__(divisor)
    if result is NotImplemented and hasattr(divisor, "__rdivmod__"):
        result = divisor.__rdivmod__(dividend)
    if result is NotImplemented:
        names = "'" + native.type_name(dividend) + "' and '" + native.type_name(divisor) + "'"
        raise TypeError("unsupported operand type(s) for divmod(): " + names)
    return result


@native.specialize
def raise_to(base: Any, exp: Any, mod: Any = None) -> Any:
    if mod is None:
        return base**exp
    if isinstance(base, int) and isinstance(exp, int) and isinstance(mod, int):
        return power_modulo(to_index(base), to_index(exp), to_index(mod))
    raise TypeError("pow() 3rd argument not allowed unless all arguments are integers")


def _prefixed(thing: Any, prefix: str, base: int) -> str:
    number = to_index(thing)
    return ("-" if number < 0 else "") + prefix + digits_in_base(number, base)


def binary(number: Any, /) -> str:
    return _prefixed(number, "0b", 2)


def octal(number: Any, /) -> str:
    return _prefixed(number, "0o", 8)


def hexadecimal(number: Any, /) -> str:
    return _prefixed(number, "0x", 16)


def character(number: Any, /) -> str:
    code = to_index(number)
    if not 0 <= code < 0x110000:
        raise ValueError("chr() arg not in range(0x110000)")
    if code == 0:
        raise ValueError("a str on Roku cannot hold chr(0)")
    return from_code(code)


def ordinal(text: Any, /) -> int:
    if not isinstance(text, str):
        name = native.type_name(text)
        raise TypeError("ord() expected string of length 1, but " + name + " found")
    count = character_count(text)
    if count != 1:
        raise TypeError(f"ord() expected a character, but string of length {count} found")
    return code_of(text)


@native.specialize
def length(thing: Any, /) -> int:
    if isinstance(thing, str):
        return character_count(thing)
    if not hasattr(thing, "__len__"):
        raise TypeError("object of type '" + native.type_name(thing) + "' has no len()")
    count = to_index(thing.__len__())
    if count < 0:
        raise ValueError("__len__() should return >= 0")
    return count


@native.specialize
def hash_of(thing: Any, /) -> int:
    if native.is_object(thing):
        # Asking first would bind a method on every call.
        try:
            result = to_index(thing.__hash__())
        except TypeError:
            if thing.__hash__ is None:
                raise unhashable(thing) from None
            raise
        return -2 if result == -1 else result
    if isinstance(thing, int):
        return hash_int(to_index(thing))
    if isinstance(thing, str):
        return hash_text(thing)
    if isinstance(thing, float):
        return hash_float(thing)
    return _HASH_OF_NONE


def identify(thing: Any, /) -> int:
    """A primitive has no identity apart from its value. Objects get the even numbers."""
    if native.is_object(thing):
        return identity(thing) * 2
    return hash_text(repr(thing)) * 2 + 1


def print_values(*values: Any, sep: Any = " ", end: Any = "\n", flush: Any = False) -> None:
    if sep is not None and not isinstance(sep, str):
        raise TypeError("sep must be None or a string, not " + native.type_name(sep))
    if end is not None and not isinstance(end, str):
        raise TypeError("end must be None or a string, not " + native.type_name(end))
    line = ""
    for index in range(len(values)):
        if index > 0:
            line += " " if sep is None else sep
        line += to_text(values[index])
    if end is None or end == "\n":
        native.run("print {0}", line)
    else:
        native.run("print {0};", line + end)
