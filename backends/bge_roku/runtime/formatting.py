"""Any value as text: `str`, `repr`, `ascii`, `format` and `str.format`."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native
from bge_roku.runtime.format_specs import format_float, format_int, format_text
from bge_roku.runtime.letters import is_printable
from bge_roku.runtime.number_text import digits_in_base, float_repr
from bge_roku.runtime.text_units import (
    characters,
    code_of,
    cut,
    cut_from,
    int_text,
    is_ascii,
    locate,
    unit_count,
    zero_padded,
)


def _escape(code: int) -> str:
    digits = digits_in_base(code, 16)
    if code < 0x100:
        return "\\x" + zero_padded(digits, 2)
    return "\\u" + zero_padded(digits, 4) if code < 0x10000 else "\\U" + zero_padded(digits, 8)


def quote(text: str) -> str:
    mark = '"' if locate(text, "'", 0) >= 0 and locate(text, '"', 0) < 0 else "'"
    result = mark
    for character in characters(text):
        code = code_of(character)
        if character == mark or character == "\\":
            result += "\\" + character
        elif 32 <= code < 127 or is_printable(code):
            result += character
        elif code == 9 or code == 10 or code == 13:
            result += "\\t" if code == 9 else "\\n" if code == 10 else "\\r"
        else:
            result += _escape(code)
    return result + mark


@native.specialize
def _primitive_text(thing: Any) -> str:
    if isinstance(thing, str):
        return thing
    if isinstance(thing, bool):
        return "True" if thing else "False"
    if isinstance(thing, int):
        return int_text(thing)
    if isinstance(thing, float):
        return float_repr(thing)
    return "None"


def _checked(result: Any, method: str) -> str:
    if isinstance(result, str):
        return result
    raise TypeError(method + " returned non-string (type " + native.type_name(result) + ")")


@native.specialize
def to_repr(thing: Any, /) -> str:
    if not native.is_object(thing):
        return quote(thing) if isinstance(thing, str) else _primitive_text(thing)
    return _checked(thing.__repr__(), "__repr__")


@native.specialize
def to_text(thing: Any) -> str:
    if not native.is_object(thing):
        return _primitive_text(thing)
    return _checked(thing.__str__(), "__str__")


def to_ascii(thing: Any, /) -> str:
    text = to_repr(thing)
    if is_ascii(text):
        return text
    result = ""
    for character in characters(text):
        result += character if code_of(character) < 128 else _escape(code_of(character))
    return result


@native.specialize
def format_plain(thing: Any) -> str:
    """An f-string field with no spec."""
    if not native.is_object(thing):
        return _primitive_text(thing)
    return _checked(thing.__format__(""), "__format__")


@native.specialize
def format_value(thing: Any, spec: Any = "", /) -> str:
    if not isinstance(spec, str):
        raise TypeError("format() argument 2 must be str, not " + native.type_name(spec))
    if thing is None:
        if spec == "":
            return "None"
        raise TypeError("unsupported format string passed to NoneType.__format__")
    if native.is_object(thing):
        return _checked(thing.__format__(spec), "__format__")
    if isinstance(thing, bool):
        return _primitive_text(thing) if spec == "" else format_int(1 if thing else 0, spec, "bool")
    if isinstance(thing, int):
        return format_int(thing, spec, "int")
    if isinstance(thing, float):
        return format_float(thing, spec)
    return format_text(thing, spec)


def _first_of(text: str, marks: str, start: int) -> int:
    """Return where one of the marks next occurs, or the text's length."""
    first = unit_count(text)
    for index in range(unit_count(marks)):
        found = locate(text, cut(marks, index, 1), start)
        if 0 <= found < first:
            first = found
    return first


class FieldFiller:
    """One call of `str.format`."""

    def __init__(self, positional: Any, named: Any) -> None:
        self._positional = positional
        self._named = named
        self._next_automatic = 0
        self._is_manual = False

    def fill(self, template: str) -> str:
        result = ""
        at = 0
        end = unit_count(template)
        while True:
            brace = _first_of(template, "{}", at)
            result += cut(template, at, brace - at)
            if brace == end:
                return result
            mark = cut(template, brace, 1)
            if cut(template, brace + 1, 1) == mark:
                result += mark
                at = brace + 2
            elif mark == "}" or brace + 1 == end:
                raise ValueError("Single '" + mark + "' encountered in format string")
            else:
                at = self._field_end(template, brace) + 1
                result += self._field_text(cut(template, brace + 1, at - brace - 2))

    def _field_end(self, template: str, at: int) -> int:
        depth = 1
        while depth > 0:
            at = _first_of(template, "{}", at + 1)
            if at == unit_count(template):
                raise ValueError("expected '}' before end of string")
            depth += 1 if cut(template, at, 1) == "{" else -1
        return at

    def _field_text(self, field: str) -> str:
        at = _first_of(field, "!:[", 0)
        while cut(field, at, 1) == "[":
            at = _first_of(field, "!:[", _first_of(field, "]", at))
        thing = self._look_up(cut(field, 0, at))
        if cut(field, at, 1) == "!":
            conversion = cut(field, at + 1, 1)
            at += 2
            if at < unit_count(field) and cut(field, at, 1) != ":":
                raise ValueError("expected ':' after conversion specifier")
            if conversion == "r":
                thing = to_repr(thing)
            elif conversion == "s":
                thing = to_text(thing)
            elif conversion == "a":
                thing = to_ascii(thing)
            else:
                raise ValueError("Unknown conversion specifier " + conversion)
        spec = cut_from(field, at + 1)
        return format_plain(thing) if spec == "" else format_value(thing, self.fill(spec))

    def _look_up(self, path: str) -> Any:
        at = _first_of(path, ".[", 0)
        thing = self._argument(cut(path, 0, at))
        while at < unit_count(path):
            if cut(path, at, 1) == ".":
                end = _first_of(path, ".[", at + 1)
                thing = getattr(thing, cut(path, at + 1, end - at - 1))
                at = end
            elif cut(path, at, 1) == "[":
                end = _first_of(path, "]", at)
                key = cut(path, at + 1, end - at - 1)
                thing = thing[int(key)] if key.isdecimal() else thing[key]
                at = end + 1
            else:
                raise ValueError("Only '.' or '[' may follow ']' in format field specifier")
        return thing

    def _argument(self, name: str) -> Any:
        automatic = "automatic field numbering"
        manual = "manual field specification"
        if name == "":
            if self._is_manual:
                raise ValueError("cannot switch from " + manual + " to " + automatic)
            index = self._next_automatic
            self._next_automatic += 1
        elif name.isdecimal():
            if self._next_automatic > 0:
                raise ValueError("cannot switch from " + automatic + " to " + manual)
            self._is_manual = True
            index = int(name)
        else:
            return self._named[name]
        if index >= len(self._positional):
            raise IndexError(f"Replacement index {index} out of range for positional args tuple")
        return self._positional[index]
