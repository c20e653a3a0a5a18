"""`str`. Its methods get the primitive as `self`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from bge_roku.runtime import letters, native, text_search
from bge_roku.runtime.arguments import is_index, to_index
from bge_roku.runtime.format_specs import format_text, pad
from bge_roku.runtime.formatting import FieldFiller, quote, to_text
from bge_roku.runtime.hashing import hash_text
from bge_roku.runtime.iterators import Iterator
from bge_roku.runtime.percent_formatting import PercentFiller
from bge_roku.runtime.slices import Slice, step_count
from bge_roku.runtime.text_search import require_separator, require_text
from bge_roku.runtime.text_units import (
    character_at,
    character_count,
    characters,
    code_of,
    cut,
    cut_from,
    has_pairs,
    is_ascii,
    locate,
    repeat,
    substring,
    unit_count,
)


class StrIterator(Iterator):
    def __init__(self, text: str) -> None:
        self._text = text
        self._unit = 0

    def _advance(self) -> bool:
        character = character_at(self._text, self._unit)
        self._unit += unit_count(character)
        self._value = character
        return character != ""


def _all_pass(text: str, test: Callable[[int], bool]) -> bool:
    for character in characters(text):
        if not test(code_of(character)):
            return False
    return text != ""


def _fill_character(fill: Any) -> str:
    if not isinstance(fill, str) or character_count(fill) != 1:
        raise TypeError("The fill character must be exactly one character long")
    return fill


def _found(index: int) -> int:
    if index < 0:
        raise ValueError("substring not found")
    return index


def _sliced(text: str, part: Slice) -> str:
    start, stop, step = part.indices(character_count(text))
    if step == 1:
        return substring(text, start, stop)
    every = characters(text)
    result = ""
    for index in range(step_count(start, stop, step)):
        result += every[start + index * step]
    return result


class Str:
    @native.specialize
    def __new__(cls, object: Any = "") -> Any:
        return to_text(object)

    def __len__(self: Any) -> int:
        return character_count(self)

    @native.specialize
    def __getitem__(self: Any, key: Any) -> str:
        if isinstance(key, Slice):
            return _sliced(self, key)
        if not is_index(key):
            raise TypeError("string indices must be integers, not '" + native.type_name(key) + "'")
        index = to_index(key)
        is_paired = has_pairs(self)
        length = character_count(self) if is_paired else unit_count(self)
        if index < 0:
            index += length
        if index < 0 or index >= length:
            raise IndexError("string index out of range")
        return characters(self)[index] if is_paired else cut(self, index, 1)

    def __contains__(self: Any, part: Any) -> bool:
        if hasattr(part, "_as_text"):
            part = part._as_text()
        if not isinstance(part, str):
            name = native.type_name(part)
            raise TypeError("'in <string>' requires string as left operand, not " + name)
        return part == "" or locate(self, part, 0) >= 0

    def __iter__(self: Any) -> Iterator:
        return StrIterator(self)

    def __add__(self: Any, other: Any) -> Any:
        if isinstance(other, str):
            return native.text("{0} + {1}", self, other)
        if native.is_object(other) and hasattr(other, "__radd__"):
            return NotImplemented
        raise TypeError('can only concatenate str (not "' + native.type_name(other) + '") to str')

    @native.specialize
    def __mul__(self: Any, times: Any) -> Any:
        if is_index(times):
            return repeat(self, to_index(times))
        if native.is_object(times) and hasattr(times, "__rmul__"):
            return NotImplemented
        name = native.type_name(times)
        raise TypeError("can't multiply sequence by non-int of type '" + name + "'")

    def __rmul__(self: Any, times: Any) -> Any:
        return Str.__mul__(self, times)

    def __mod__(self: Any, values: Any) -> str:
        return PercentFiller(self, values).fill()

    def __str__(self: Any) -> str:
        return require_text(self)

    def __repr__(self: Any) -> str:
        return quote(self)

    def __format__(self: Any, spec: str) -> str:
        return format_text(self, spec)

    def __hash__(self: Any) -> int:
        return hash_text(self)

    def format(self: Any, /, *positional: Any, **named: Any) -> str:
        return FieldFiller(positional, named).fill(self)

    def format_map(self: Any, named: Any) -> str:
        return FieldFiller((), named).fill(self)

    def join(self: Any, parts: Any) -> str:
        result = ""
        index = 0
        for part in parts:
            if not isinstance(part, str) and hasattr(part, "_as_text"):
                part = part._as_text()
            if not isinstance(part, str):
                name = native.type_name(part)
                raise TypeError(f"sequence item {index}: expected str instance, {name} found")
            result = part if index == 0 else result + self + part
            index += 1
        return result

    def find(self: Any, part: Any, start: Any = None, stop: Any = None) -> int:
        return text_search.find(self, require_text(part), start, stop, False)

    def rfind(self: Any, part: Any, start: Any = None, stop: Any = None) -> int:
        return text_search.find(self, require_text(part), start, stop, True)

    def index(self: Any, part: Any, start: Any = None, stop: Any = None) -> int:
        return _found(text_search.find(self, require_text(part), start, stop, False))

    def rindex(self: Any, part: Any, start: Any = None, stop: Any = None) -> int:
        return _found(text_search.find(self, require_text(part), start, stop, True))

    def count(self: Any, part: Any, start: Any = None, stop: Any = None) -> int:
        wanted = require_text(part)
        visible = text_search.window(self, start, stop)
        if visible is None:
            return 0
        if wanted == "":
            return character_count(visible) + 1
        return len(text_search.split(visible, wanted, -1)) - 1

    def startswith(self: Any, prefix: Any, start: Any = None, stop: Any = None) -> bool:
        return text_search.has_affix(text_search.window(self, start, stop), prefix, False)

    def endswith(self: Any, suffix: Any, start: Any = None, stop: Any = None) -> bool:
        return text_search.has_affix(text_search.window(self, start, stop), suffix, True)

    def removeprefix(self: Any, prefix: Any) -> str:
        is_there = text_search.has_affix(self, require_text(prefix), False)
        return cut_from(self, unit_count(prefix) if is_there else 0)

    def removesuffix(self: Any, suffix: Any) -> str:
        is_there = text_search.has_affix(self, require_text(suffix), True)
        return cut(self, 0, unit_count(self) - (unit_count(suffix) if is_there else 0))

    def replace(self: Any, old: Any, new: Any, most: Any = -1) -> str:
        return text_search.replace(self, require_text(old), require_text(new), to_index(most))

    def strip(self: Any, unwanted: Any = None) -> str:
        return text_search.strip(self, unwanted, True, True)

    def lstrip(self: Any, unwanted: Any = None) -> str:
        return text_search.strip(self, unwanted, True, False)

    def rstrip(self: Any, unwanted: Any = None) -> str:
        return text_search.strip(self, unwanted, False, True)

    def split(self: Any, sep: Any = None, maxsplit: Any = -1) -> list[str]:
        if sep is None:
            return text_search.split_words(self, to_index(maxsplit))
        return text_search.split(self, require_separator(sep), to_index(maxsplit))

    def rsplit(self: Any, sep: Any = None, maxsplit: Any = -1) -> list[str]:
        separator = None if sep is None else text_search.backwards(require_separator(sep))
        parts = Str.split(text_search.backwards(self), separator, maxsplit)
        parts.reverse()
        return [text_search.backwards(part) for part in parts]

    def splitlines(self: Any, keepends: Any = False) -> list[str]:
        return text_search.split_lines(self, bool(keepends))

    def partition(self: Any, separator: Any) -> tuple[str, str, str]:
        at = locate(self, require_separator(separator), 0)
        if at < 0:
            return self, "", ""
        return cut(self, 0, at), separator, cut_from(self, at + unit_count(separator))

    def rpartition(self: Any, separator: Any) -> tuple[str, str, str]:
        at = text_search.locate_last(self, require_separator(separator), unit_count(self))
        if at < 0:
            return "", "", self
        return cut(self, 0, at), separator, cut_from(self, at + unit_count(separator))

    def ljust(self: Any, width: Any, fill: Any = " ") -> str:
        return pad(self, to_index(width), _fill_character(fill), "<")

    def rjust(self: Any, width: Any, fill: Any = " ") -> str:
        return pad(self, to_index(width), _fill_character(fill), ">")

    def center(self: Any, width: Any, fill: Any = " ") -> str:
        total = to_index(width)
        spare = max(total - character_count(self), 0)
        # Unlike "^" in a spec, an odd width puts the odd space on the left.
        before = repeat(_fill_character(fill), spare // 2 + (spare & total & 1))
        return pad(before + self, total, fill, "<")

    def zfill(self: Any, width: Any) -> str:
        first = cut(self, 0, 1)
        if first == "-" or first == "+":
            return first + pad(cut_from(self, 1), to_index(width) - 1, "0", ">")
        return pad(self, to_index(width), "0", ">")

    def expandtabs(self: Any, tabsize: Any = 8) -> str:
        size = to_index(tabsize)
        result = ""
        column = 0
        for character in characters(self):
            if character == "\t":
                result += repeat(" ", size - column % size) if size > 0 else ""
            else:
                result += character
            column = 0 if character in "\t\n\r" else column + 1
        return result

    def lower(self: Any) -> str:
        return letters.to_lower(self)

    def upper(self: Any) -> str:
        return letters.to_upper(self)

    def casefold(self: Any) -> str:
        every = characters(letters.to_upper(self))
        return "".join([letters.small_letter(character) for character in every])

    def capitalize(self: Any) -> str:
        first = character_at(self, 0)
        rest = cut_from(letters.to_lower(self), unit_count(letters.small_letter(first)))
        return letters.title_letter(first) + rest

    def title(self: Any) -> str:
        every = characters(self)
        result = ""
        for index in range(len(every)):
            if index > 0 and letters.is_cased(every[index - 1]):
                result += letters.small_letter_at(every, index)
            else:
                result += letters.title_letter(every[index])
        return result

    def swapcase(self: Any) -> str:
        every = characters(self)
        result = ""
        for index in range(len(every)):
            if letters.is_capital(every[index]):
                result += letters.small_letter_at(every, index)
            else:
                result += letters.capital_letter(every[index])
        return result

    def islower(self: Any) -> bool:
        text = require_text(self)
        return letters.to_lower(text) == text and letters.to_upper(text) != text

    def isupper(self: Any) -> bool:
        text = require_text(self)
        return letters.to_upper(text) == text and letters.to_lower(text) != text

    def istitle(self: Any) -> bool:
        text = require_text(self)
        return Str.title(self) == text and letters.to_lower(text) != text

    def isalpha(self: Any) -> bool:
        return _all_pass(self, letters.is_letter)

    def isalnum(self: Any) -> bool:
        return _all_pass(self, letters.is_alphanumeric)

    def isdecimal(self: Any) -> bool:
        return _all_pass(self, letters.is_decimal)

    def isdigit(self: Any) -> bool:
        return _all_pass(self, letters.is_digit)

    def isnumeric(self: Any) -> bool:
        return _all_pass(self, letters.is_numeric)

    def isspace(self: Any) -> bool:
        return _all_pass(self, letters.is_space)

    def isprintable(self: Any) -> bool:
        return unit_count(self) == 0 or _all_pass(self, letters.is_printable)

    def isascii(self: Any) -> bool:
        return is_ascii(self)

    def isidentifier(self: Any) -> bool:
        for character in characters(self):
            code = code_of(character)
            if not (letters.is_letter(code) or letters.is_decimal(code) or character == "_"):
                return False
        return unit_count(self) > 0 and not letters.is_decimal(code_of(self))

    def translate(self: Any, table: Any) -> str:
        result = ""
        for character in characters(self):
            replacement = table.get(code_of(character), character)
            if replacement is not None:
                result += replacement if isinstance(replacement, str) else chr(replacement)
        return result

    @staticmethod
    def maketrans(old: Any, new: Any = None, dropped: Any = "") -> dict[int, Any]:
        if new is None:
            return {ord(key) if isinstance(key, str) else key: old[key] for key in old}
        if len(old) != len(new):
            raise ValueError("the first two maketrans arguments must have equal length")
        table: dict[int, Any] = {ord(old[index]): ord(new[index]) for index in range(len(old))}
        for character in dropped:
            table[ord(character)] = None
        return table
