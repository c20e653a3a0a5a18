"""BrightScript's string operations, and the step from its units to Python's characters.

A device counts characters. The simulator counts UTF-16 units, so there an emoji is a pair.
"""

from __future__ import annotations

from bge_roku.runtime import native

_COUNTS_PAIRS = native.flag("Len(Chr(128512)) = 2")
# A device's regular expressions have no \u, and it needs none.
_PAIR = (
    native.raw('CreateObject("roRegex", {0}, "")', "[\\ud800-\\udbff]") if _COUNTS_PAIRS else None
)
_BEYOND_ASCII = native.raw('CreateObject("roRegex", {0}, "")', "[^\\x00-\\x7f]")


@native.inline
def unit_count(text: str) -> int:
    return native.small("Len({0})", text)


@native.inline
def cut(text: str, start: int, count: int) -> str:
    return native.text("Mid({0}, {1:i} + 1, {2:i})", text, start, count)


@native.inline
def cut_from(text: str, start: int) -> str:
    return native.text("Mid({0}, {1:i} + 1)", text, start)


@native.inline
def locate(text: str, part: str, start: int) -> int:
    """Return the unit at which `part`, which is not empty, next occurs, or -1."""
    return native.small("Instr({2:i} + 1, {0}, {1}) - 1", text, part, start)


@native.inline
def code_of(character: str) -> int:
    return native.small("Asc({0})", character)


@native.inline
def from_code(code: int) -> str:
    return native.text("Chr({0:i})", code)


def int_text(number: int) -> str:
    # A method first wraps its number in a component, which takes the simulator twenty statements.
    if native.flag("{0} >= 0 and {0} < 999999999", number):
        return native.text("Mid(StrI({0:i}), 2)", number)
    return native.text("({0}).ToStr()", number)


@native.inline
def has_pairs(text: str) -> bool:
    return _PAIR is not None and native.peek("{0}.IsMatch({1})", _PAIR, text)


@native.inline
def is_ascii(text: str) -> bool:
    return not native.peek("{0}.IsMatch({1})", _BEYOND_ASCII, text)


def repeat(text: str, times: int) -> str:
    return native.text("String({1:i}, {0})", text, times) if times > 0 else ""


def character_at(text: str, unit: int) -> str:
    """Return the whole character that starts at `unit`, or "" past the end."""
    character = cut(text, unit, 1)
    if 0xD800 <= code_of(character) <= 0xDBFF:
        character = cut(text, unit, 2)
    return character


def characters(text: str) -> list[str]:
    found = []
    unit = 0
    end = unit_count(text)
    while unit < end:
        character = character_at(text, unit)
        found.append(character)
        unit += unit_count(character)
    return found


def character_count(text: str) -> int:
    return len(characters(text)) if has_pairs(text) else unit_count(text)


def substring(text: str, start: int, stop: int) -> str:
    """Return `text[start:stop]` for bounds that are within the text."""
    if stop <= start:
        return ""
    if has_pairs(text):
        return "".join(characters(text)[start:stop])
    return cut(text, start, stop - start)


def digit_at(text: str, unit: int) -> int:
    """Return the value of the decimal digit at `unit`, or -1."""
    digit = code_of(cut(text, unit, 1)) - 48
    return digit if 0 <= digit <= 9 else -1


def zero_padded(digits: str, width: int) -> str:
    return repeat("0", width - unit_count(digits)) + digits
