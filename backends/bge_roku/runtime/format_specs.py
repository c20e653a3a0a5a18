"""The format-spec language, for ints, floats and strs."""

from __future__ import annotations

from bge_roku.runtime import dicts
from bge_roku.runtime.arithmetic import is_finite, is_negative, quotient, to_double
from bge_roku.runtime.number_text import digits_in_base, float_repr, float_text
from bge_roku.runtime.text_units import (
    character_at,
    character_count,
    cut,
    cut_from,
    digit_at,
    int_text,
    locate,
    repeat,
    unit_count,
    zero_padded,
)

_MOST_REMEMBERED = 256


class Spec:
    """A parsed spec. What it leaves out is "", or -1 for the precision."""

    def __init__(self) -> None:
        self.fill = " "
        self.align = ""
        self.sign = ""
        self.drops_zero_sign = False
        self.alternate = False
        self.pads_with_zeros = False
        self.width = 0
        self.separator = ""
        self.precision = -1
        self.style = ""


_parsed = dicts.empty()


def is_one_of(character: str, choices: str) -> bool:
    return character != "" and locate(choices, character, 0) >= 0


def _parse(text: str, type_name: str) -> Spec:
    spec = Spec()
    first = character_at(text, 0)
    at = unit_count(first)
    has_fill = is_one_of(cut(text, at, 1), "<>^=")
    if has_fill:
        spec.fill = first
        spec.align = cut(text, at, 1)
        at += 1
    elif is_one_of(first, "<>^="):
        spec.align = first
    else:
        at = 0
    if is_one_of(cut(text, at, 1), "+- "):
        spec.sign = cut(text, at, 1)
        at += 1
    if cut(text, at, 1) == "z":
        spec.drops_zero_sign = True
        at += 1
    if cut(text, at, 1) == "#":
        spec.alternate = True
        at += 1
    if not has_fill and cut(text, at, 1) == "0":
        spec.fill = "0"
        spec.pads_with_zeros = True
    while digit_at(text, at) >= 0:
        spec.width = spec.width * 10 + digit_at(text, at)
        at += 1
    if is_one_of(cut(text, at, 1), ",_"):
        spec.separator = cut(text, at, 1)
        at += 1
        if is_one_of(cut(text, at, 1), ",_") and cut(text, at, 1) != spec.separator:
            raise ValueError("Cannot specify both ',' and '_'.")
    if cut(text, at, 1) == ".":
        at += 1
        if digit_at(text, at) < 0:
            raise ValueError("Format specifier missing precision")
        spec.precision = 0
        while digit_at(text, at) >= 0:
            spec.precision = spec.precision * 10 + digit_at(text, at)
            at += 1
    spec.style = cut_from(text, at)
    if character_count(spec.style) > 1:
        raise ValueError(f"Invalid format specifier '{text}' for object of type '{type_name}'")
    if spec.separator != "" and spec.style != "":
        if not is_one_of(spec.style, "deEfFgG%" if spec.separator == "," else "deEfFgG%boxX"):
            raise ValueError(f"Cannot specify '{spec.separator}' with '{spec.style}'.")
    return spec


def _spec_for(text: str, type_name: str) -> Spec:
    known = _parsed.get(text)
    if isinstance(known, Spec):
        return known
    spec = _parse(text, type_name)
    if len(_parsed) < _MOST_REMEMBERED:
        _parsed[text] = spec
    return spec


def _unknown_style(spec: Spec, type_name: str) -> ValueError:
    return ValueError(f"Unknown format code '{spec.style}' for object of type '{type_name}'")


def pad(text: str, width: int, fill: str, align: str) -> str:
    spare = width - character_count(text) if width > 0 else 0
    if spare <= 0:
        return text
    before = 0 if align == "<" else quotient(spare, 2) if align == "^" else spare
    return repeat(fill, before) + text + repeat(fill, spare - before)


def _grouped(digits: str, separator: str, size: int, width: int) -> str:
    """Separate groups of digits, adding zeros until the text is at least `width` long."""
    digits = zero_padded(digits, width - quotient(max(width - 1, 0), size + 1))
    left = unit_count(digits)
    tail = ""
    while left > size:
        left -= size
        tail = separator + cut(digits, left, size) + tail
    return cut(digits, 0, left) + tail


def lay_out(spec: Spec, negative: bool, prefix: str, digits: str, tail: str) -> str:
    """Sign, group and pad a number. Only `digits` is grouped."""
    head = ("-" if negative else "" if spec.sign == "-" else spec.sign) + prefix
    align = spec.align
    if align == "":
        align = "=" if spec.pads_with_zeros else ">"
    if spec.separator != "" and digits != "":
        is_zero_filled = align == "=" and spec.fill == "0"
        width = spec.width - unit_count(head + tail) if is_zero_filled else 0
        digits = _grouped(digits, spec.separator, 4 if is_one_of(spec.style, "boxX") else 3, width)
    if align == "=":
        return head + pad(digits + tail, spec.width - unit_count(head), spec.fill, ">")
    return pad(head + digits + tail, spec.width, spec.fill, align)


def lay_out_float(number: float, spec: Spec) -> str:
    style = spec.style.lower()
    size = abs(number)
    if style == "%":
        size *= 100.0
        text = float_text(size, "f", spec.precision, spec.alternate) + "%"
    else:
        text = float_text(size, "g" if style == "n" else style, spec.precision, spec.alternate)
    negative = is_negative(number)
    if spec.drops_zero_sign and is_finite(size) and text.strip("0.e+%") == "":
        negative = False
    if style != spec.style:
        text = text.upper()
    whole = 0
    if spec.separator != "":
        while digit_at(text, whole) >= 0:
            whole += 1
    return lay_out(spec, negative, "", cut(text, 0, whole), cut_from(text, whole))


def lay_out_int(number: int, spec: Spec, least_digits: int) -> str:
    style = spec.style
    base = 16 if style == "x" or style == "X" else 8 if style == "o" else 2 if style == "b" else 10
    digits = zero_padded(digits_in_base(number, base), least_digits)
    prefix = "0" + style if spec.alternate and base != 10 else ""
    return lay_out(spec, number < 0, prefix, digits.upper() if style == "X" else digits, "")


def format_float(number: float, text: str) -> str:
    if text == "":
        return float_repr(number)
    spec = _spec_for(text, "float")
    if spec.style != "" and not is_one_of(spec.style, "feg%FEGn"):
        raise _unknown_style(spec, "float")
    return lay_out_float(number, spec)


def format_int(number: int, text: str, type_name: str) -> str:
    if text == "":
        return int_text(number)
    spec = _spec_for(text, type_name)
    if is_one_of(spec.style, "feg%FEG"):
        return lay_out_float(to_double(number), spec)
    if spec.style != "" and not is_one_of(spec.style, "dxXbocn"):
        raise _unknown_style(spec, type_name)
    if spec.precision >= 0:
        raise ValueError("Precision not allowed in integer format specifier")
    if spec.drops_zero_sign:
        raise ValueError("Negative zero coercion (z) not allowed in integer format specifier")
    if spec.style != "c":
        return lay_out_int(number, spec, 0)
    if spec.sign != "":
        raise ValueError("Sign not allowed with integer format specifier 'c'")
    if spec.alternate:
        raise ValueError("Alternate form (#) not allowed with integer format specifier 'c'")
    return lay_out(spec, False, "", "", character_for(number))


def character_for(code: int) -> str:
    if not 0 <= code < 0x110000:
        raise OverflowError("%c arg not in range(0x110000)")
    return chr(code)


def format_text(value: str, text: str) -> str:
    if text == "":
        return value
    spec = _spec_for(text, "str")
    if spec.style != "" and spec.style != "s":
        raise _unknown_style(spec, "str")
    if spec.separator != "":
        raise ValueError(f"Cannot specify '{spec.separator}' with 's'.")
    if spec.sign != "":
        what = "Space" if spec.sign == " " else "Sign"
        raise ValueError(what + " not allowed in string format specifier")
    if spec.drops_zero_sign:
        raise ValueError("Negative zero coercion (z) not allowed in string format specifier")
    if spec.alternate:
        raise ValueError("Alternate form (#) not allowed in string format specifier")
    if spec.align == "=":
        raise ValueError("'=' alignment not allowed in string format specifier")
    if spec.precision >= 0:
        value = value[: spec.precision]
    return pad(value, spec.width, spec.fill, "<" if spec.align == "" else spec.align)
