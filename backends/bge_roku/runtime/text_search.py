"""Finding, stripping and splitting text."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native
from bge_roku.runtime.arguments import to_index
from bge_roku.runtime.letters import is_line_break, is_space
from bge_roku.runtime.text_units import (
    character_count,
    characters,
    code_of,
    cut,
    cut_from,
    has_pairs,
    locate,
    substring,
    unit_count,
)


@native.specialize
def require_text(thing: Any) -> str:
    if isinstance(thing, str):
        return thing
    if hasattr(thing, "_as_text"):
        return require_text(thing._as_text())
    raise TypeError("must be str, not " + native.type_name(thing))


def require_separator(thing: Any) -> str:
    separator = require_text(thing)
    if separator == "":
        raise ValueError("empty separator")
    return separator


def _bound(given: Any, length: int, default: int) -> int:
    if given is None:
        return default
    index = to_index(given)
    return max(index + length, 0) if index < 0 else index


def window(text: str, start: Any, stop: Any) -> str | None:
    """Return the part that a search looks at, or None if not even "" can be found there."""
    if start is None and stop is None:
        return text
    length = character_count(text)
    first = _bound(start, length, 0)
    last = min(_bound(stop, length, length), length)
    return None if first > last else substring(text, first, last)


def locate_last(text: str, part: str, end: int) -> int:
    """Return the unit at which the last `part` that ends by `end` starts, or -1."""
    size = unit_count(part)
    at = end - size
    while at >= 0 and cut(text, at, size) != part:
        at -= 1
    return max(at, -1)


def find(text: str, part: str, start: Any, stop: Any, from_right: bool) -> int:
    visible = window(text, start, stop)
    if visible is None:
        return -1
    if from_right:
        at = locate_last(visible, part, unit_count(visible))
    else:
        at = 0 if part == "" else locate(visible, part, 0)
    if at < 0:
        return -1
    at = character_count(cut(visible, 0, at))
    return at if start is None else at + _bound(start, character_count(text), 0)


def has_affix(text: str | None, affix: Any, at_end: bool) -> bool:
    if isinstance(affix, str):
        if text is None:
            return False
        size = unit_count(affix)
        start = unit_count(text) - size if at_end else 0
        return start >= 0 and cut(text, start, size) == affix
    if hasattr(affix, "_as_text"):
        return has_affix(text, require_text(affix), at_end)
    if not isinstance(affix, tuple):
        method = "endswith" if at_end else "startswith"
        name = native.type_name(affix)
        raise TypeError(method + " first arg must be str or a tuple of str, not " + name)
    for choice in affix:
        if has_affix(text, require_text(choice), at_end):
            return True
    return False


@native.inline
def _is_space_at(text: str, unit: int) -> bool:
    return is_space(code_of(cut(text, unit, 1)))


def strip(text: str, unwanted: Any, left: bool, right: bool) -> str:
    if unwanted is not None:
        return _strip_characters(text, require_text(unwanted), left, right)
    start = 0
    stop = unit_count(text)
    while left and start < stop and _is_space_at(text, start):
        start += 1
    while right and start < stop and _is_space_at(text, stop - 1):
        stop -= 1
    return cut(text, start, stop - start)


def _strip_characters(text: str, unwanted: str, left: bool, right: bool) -> str:
    start = 0
    stop = character_count(text)
    while left and start < stop and text[start] in unwanted:
        start += 1
    while right and start < stop and text[stop - 1] in unwanted:
        stop -= 1
    return substring(text, start, stop)


def split(text: str, separator: str, most: int) -> list[str]:
    parts: list[str] = []
    start = 0
    at = locate(text, separator, 0)
    while at >= 0 and most != 0:
        parts.append(cut(text, start, at - start))
        most -= 1
        start = at + unit_count(separator)
        at = locate(text, separator, start)
    parts.append(cut_from(text, start))
    return parts


def split_words(text: str, most: int) -> list[str]:
    words: list[str] = []
    at = 0
    end = unit_count(text)
    while at < end:
        if not _is_space_at(text, at):
            start = at
            if len(words) == most:
                at = end
            while at < end and not _is_space_at(text, at):
                at += 1
            words.append(cut(text, start, at - start))
        at += 1
    return words


def backwards(text: str) -> str:
    result = ""
    if has_pairs(text):
        for character in characters(text):
            result = character + result
    else:
        for unit in range(unit_count(text)):
            result = cut(text, unit, 1) + result
    return result


def split_lines(text: str, keeps_ends: bool) -> list[str]:
    lines = []
    start = 0
    at = 0
    end = unit_count(text)
    while at < end:
        if is_line_break(code_of(cut(text, at, 1))):
            after = at + (2 if cut(text, at, 2) == "\r\n" else 1)
            lines.append(cut(text, start, (after if keeps_ends else at) - start))
            start = after
            at = after
        else:
            at += 1
    if start < end:
        lines.append(cut_from(text, start))
    return lines


def replace(text: str, old: str, new: str, most: int) -> str:
    # The built-in Replace gives "$" a meaning in the simulator.
    if old != "":
        return new.join(split(text, old, most))
    result = ""
    for character in characters(text):
        if most != 0:
            result += new
            most -= 1
        result += character
    return result + new if most != 0 else result
