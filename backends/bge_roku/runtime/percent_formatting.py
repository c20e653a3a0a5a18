"""`template % values`."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native
from bge_roku.runtime.arguments import is_index, to_index
from bge_roku.runtime.format_specs import (
    Spec,
    character_for,
    is_one_of,
    lay_out_float,
    lay_out_int,
    pad,
)
from bge_roku.runtime.text_units import code_of, cut, cut_from, digit_at, locate


def _is_real(thing: Any) -> bool:
    return is_index(thing) or hasattr(thing, "__float__")


class PercentFiller:
    """One use of the operator."""

    def __init__(self, template: str, values: Any) -> None:
        self._template = template
        self._at = 0
        self._values = values if isinstance(values, tuple) else (values,)
        self._used = 0
        is_mapping = hasattr(values, "__getitem__") and not isinstance(values, (tuple, str))
        self._mapping = values if is_mapping else None

    def fill(self) -> str:
        template = self._template
        result = ""
        mark = locate(template, "%", 0)
        while mark >= 0:
            result += cut(template, self._at, mark - self._at)
            self._at = mark + 1
            result += "%" if self._skip("%") else self._field_text()
            mark = locate(template, "%", self._at)
        if self._used < len(self._values) and self._mapping is None:
            raise TypeError("not all arguments converted during string formatting")
        return result + cut_from(template, self._at)

    def _skip(self, character: str) -> bool:
        is_next = cut(self._template, self._at, 1) == character
        if is_next:
            self._at += 1
        return is_next

    def _next_value(self) -> Any:
        if self._used >= len(self._values):
            raise TypeError("not enough arguments for format string")
        self._used += 1
        return self._values[self._used - 1]

    def _read_count(self) -> int:
        if self._skip("*"):
            given = self._next_value()
            if not isinstance(given, int):
                raise TypeError("* wants int")
            return to_index(given)
        count = 0
        while digit_at(self._template, self._at) >= 0:
            count = count * 10 + digit_at(self._template, self._at)
            self._at += 1
        return count

    def _read_key(self) -> None:
        if self._mapping is None:
            raise TypeError("format requires a mapping")
        end = locate(self._template, ")", self._at)
        if end < 0:
            raise ValueError("incomplete format key")
        self._values = (self._mapping[cut(self._template, self._at, end - self._at)],)
        self._used = 0
        self._at = end + 1

    def _read_spec(self) -> Spec:
        flags = ""
        while is_one_of(cut(self._template, self._at, 1), "-+ #0"):
            flags += cut(self._template, self._at, 1)
            self._at += 1
        spec = Spec()
        width = self._read_count()
        spec.width = abs(width)
        spec.sign = "+" if "+" in flags else " " if " " in flags else ""
        spec.alternate = "#" in flags
        spec.align = "<" if width < 0 or "-" in flags else "=" if "0" in flags else ">"
        spec.fill = "0" if spec.align == "=" else " "
        if self._skip("."):
            spec.precision = max(self._read_count(), 0)
        if is_one_of(cut(self._template, self._at, 1), "hlL"):
            self._at += 1
        spec.style = cut(self._template, self._at, 1)
        if spec.style == "":
            raise ValueError("incomplete format")
        self._at += 1
        return spec

    def _field_text(self) -> str:
        if self._skip("("):
            self._read_key()
        spec = self._read_spec()
        style = spec.style
        thing = self._next_value()
        if is_one_of(style, "diu"):
            if not _is_real(thing):
                name = native.type_name(thing)
                raise TypeError(f"%{style} format: a real number is required, not {name}")
            return lay_out_int(int(thing), spec, spec.precision)
        if is_one_of(style, "xXo"):
            if not is_index(thing):
                name = native.type_name(thing)
                raise TypeError(f"%{style} format: an integer is required, not {name}")
            return lay_out_int(to_index(thing), spec, spec.precision)
        if is_one_of(style, "fegFEG"):
            if not _is_real(thing):
                raise TypeError("must be real number, not " + native.type_name(thing))
            return lay_out_float(float(thing), spec)
        if is_one_of(style, "sra"):
            text = str(thing) if style == "s" else repr(thing) if style == "r" else ascii(thing)
            if spec.precision >= 0:
                text = text[: spec.precision]
        elif style != "c":
            what = f"'{style}' ({hex(code_of(style))})"
            raise ValueError(f"unsupported format character {what} at index {self._at - 1}")
        elif isinstance(thing, str) and len(thing) == 1:
            text = thing
        elif is_index(thing):
            text = character_for(to_index(thing))
        else:
            raise TypeError("%c requires int or char")
        return pad(text, spec.width, " ", spec.align)
