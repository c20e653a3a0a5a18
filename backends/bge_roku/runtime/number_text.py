"""Numbers to text and back."""

from __future__ import annotations

from bge_roku.runtime.arithmetic import (
    is_finite,
    is_nan,
    is_negative,
    nearby_int,
    quotient,
    remainder,
    to_double,
)
from bge_roku.runtime.float_digits import (
    fixed_text,
    from_decimal,
    shortest,
    to_places,
    to_significant,
    trim_zeros,
)
from bge_roku.runtime.text_units import (
    cut,
    cut_from,
    digit_at,
    int_text,
    locate,
    unit_count,
    zero_padded,
)

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def _scientific(digits: str, point: int, places: int, keeps_point: bool) -> str:
    text = fixed_text(digits, 1, places) + ("." if keeps_point and places == 0 else "")
    return text + ("e-" if point < 1 else "e+") + zero_padded(int_text(abs(point - 1)), 2)


def _shortest_text(size: float, keeps_point: bool) -> str:
    digits, point = shortest(size)
    if -4 < point <= 16:
        return fixed_text(digits, point, max(unit_count(digits) - point, 1))
    return _scientific(digits, point, unit_count(digits) - 1, keeps_point)


def float_repr(number: float) -> str:
    if number == 0.0:
        return "-0.0" if is_negative(number) else "0.0"
    if -1e15 < number < 1e15 and to_double(nearby_int(number)) == number:
        return int_text(nearby_int(number)) + ".0"
    if is_nan(number):
        return "nan"
    text = _shortest_text(abs(number), False) if is_finite(number) else "inf"
    return "-" + text if number < 0.0 else text


def float_text(size: float, style: str, precision: int, alternate: bool) -> str:
    """Write a float that is not negative in style "e", "f", "g" or "". No precision is -1."""
    if not is_finite(size):
        return "nan" if is_nan(size) else "inf"
    if precision < 0:
        if style == "":
            return _shortest_text(size, alternate)
        precision = 6
    if style == "f":
        digits, point = to_places(size, precision)
        return fixed_text(digits, point, precision) + ("." if alternate and precision == 0 else "")
    if style == "e":
        digits, point = to_significant(size, precision + 1)
        return _scientific(digits, point, precision, alternate)
    precision = max(precision, 1)
    digits, point = to_significant(size, precision)
    shown = precision if alternate else max(unit_count(digits), 1)
    least_places = 1 if style == "" else 0
    if point <= -4 or point > precision - least_places:
        return _scientific(digits, point, shown - 1, alternate)
    places = max(shown - point, least_places)
    return fixed_text(digits, point, places) + ("." if alternate and places == 0 else "")


def digits_in_base(number: int, base: int) -> str:
    """Write the number without its sign. It is not negated, as the least int cannot be."""
    if base == 10:
        return cut_from(int_text(number), 1 if number < 0 else 0)
    digits = ""
    while number != 0 or digits == "":
        digits = cut(_DIGITS, abs(remainder(number, base)), 1) + digits
        number = quotient(number, base)
    return digits


def _without_sign(text: str) -> str:
    first = cut(text, 0, 1)
    return cut_from(text, 1) if first == "-" or first == "+" else text


def _plain_digits(text: str, base: int) -> str | None:
    """Drop the underscores between digits. Return None if the text holds anything else."""
    digits = ""
    last = unit_count(text) - 1
    for unit in range(last + 1):
        character = cut(text, unit, 1)
        if 0 <= locate(_DIGITS, character, 0) < base:
            digits += character
        elif character != "_" or unit == 0 or unit == last or cut(text, unit + 1, 1) == "_":
            return None
    return digits


def parse_int(source: str, base: int) -> int:
    if base != 0 and not 2 <= base <= 36:
        raise ValueError("int() base must be >= 2 and <= 36, or 0")
    signed = source.strip().lower()
    text = _without_sign(signed)
    prefix = cut(text, 0, 2)
    prefix_base = 16 if prefix == "0x" else 8 if prefix == "0o" else 2 if prefix == "0b" else 0
    radix = base
    if prefix_base != 0 and (base == 0 or base == prefix_base):
        radix = prefix_base
        text = cut_from(text, 3 if cut(text, 2, 1) == "_" else 2)
    elif base == 0:
        # A literal that starts with a zero may hold only zeros.
        radix = 1 if cut(text, 0, 1) == "0" else 10
    digits = _plain_digits(text, radix)
    if digits is None or digits == "":
        raise ValueError(f"invalid literal for int() with base {base}: {source!r}")
    # Summed below zero, where there is room for one more.
    least = -9223372036854775807 - (1 if cut(signed, 0, 1) == "-" else 0)
    number = 0
    for unit in range(unit_count(digits)):
        digit = locate(_DIGITS, cut(digits, unit, 1), 0)
        if number < quotient(least + digit, radix):
            raise OverflowError("int too large for Roku, where an int has 64 bits")
        number = number * radix - digit
    return number if cut(signed, 0, 1) == "-" else -number


def _parse_size(text: str) -> float | None:
    if text == "inf" or text == "infinity":
        return 1e999
    if text == "nan":
        return 1e999 - 1e999
    exponent = 0
    mark = locate(text, "e", 0)
    if mark >= 0:
        written = _plain_digits(_without_sign(cut_from(text, mark + 1)), 10)
        if written is None or written == "":
            return None
        for unit in range(unit_count(written)):
            exponent = min(exponent * 10 + digit_at(written, unit), 1_000_000_000)
        if cut(text, mark + 1, 1) == "-":
            exponent = -exponent
        text = cut(text, 0, mark)
    mark = locate(text, ".", 0)
    whole = _plain_digits(text if mark < 0 else cut(text, 0, mark), 10)
    fraction = "" if mark < 0 else _plain_digits(cut_from(text, mark + 1), 10)
    if whole is None or fraction is None or whole + fraction == "":
        return None
    digits = whole + fraction
    zeros = 0
    while digit_at(digits, zeros) == 0:
        zeros += 1
    return from_decimal(trim_zeros(cut_from(digits, zeros)), unit_count(whole) - zeros + exponent)


def parse_float(source: str) -> float:
    signed = source.strip().lower()
    size = _parse_size(_without_sign(signed))
    if size is None:
        raise ValueError(f"could not convert string to float: {source!r}")
    return -size if cut(signed, 0, 1) == "-" else size
