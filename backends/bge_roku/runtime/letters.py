"""Character classes and case. Case covers Latin, Greek and Cyrillic."""

from __future__ import annotations

from bge_roku.runtime import native
from bge_roku.runtime.text_units import characters, code_of, from_code, is_ascii

# fmt: off
# First capital, last capital, step between capitals, distance to the small letter.
_CASE_RUNS = (
    (0x41, 0x5A, 1, 32), (0xC0, 0xD6, 1, 32), (0xD8, 0xDE, 1, 32), (0x100, 0x12E, 2, 1),
    (0x132, 0x136, 2, 1), (0x139, 0x147, 2, 1), (0x14A, 0x176, 2, 1), (0x178, 0x178, 1, -121),
    (0x179, 0x17D, 2, 1), (0x1A0, 0x1A4, 2, 1), (0x1AF, 0x1AF, 1, 1), (0x1CD, 0x1DB, 2, 1),
    (0x1DE, 0x1EE, 2, 1), (0x1F8, 0x21E, 2, 1), (0x222, 0x232, 2, 1), (0x386, 0x386, 1, 38),
    (0x388, 0x38A, 1, 37), (0x38C, 0x38C, 1, 64), (0x38E, 0x38F, 1, 63), (0x391, 0x3A1, 1, 32),
    (0x3A3, 0x3AB, 1, 32), (0x400, 0x40F, 1, 80), (0x410, 0x42F, 1, 32), (0x460, 0x480, 2, 1),
    (0x48A, 0x4BE, 2, 1), (0x4C0, 0x4C0, 1, 15), (0x4C1, 0x4CD, 2, 1), (0x4D0, 0x52E, 2, 1),
    (0x1E00, 0x1E94, 2, 1), (0x1EA0, 0x1EFE, 2, 1),
)
# Small letters whose capitals do not lead back to them.
_IRREGULAR_CAPITALS = (
    (0xB5, "\u039c"), (0xDF, "SS"), (0x131, "I"), (0x149, "\u02bcN"), (0x17F, "S"),
    (0x390, "\u0399\u0308\u0301"), (0x3B0, "\u03a5\u0308\u0301"), (0x3C2, "\u03a3"),
)
# First and last of each run of letters, with Hebrew, Arabic, kana, Han and Hangul.
_LETTER_RUNS = (
    (0xAA, 0xAA), (0xB5, 0xB5), (0xBA, 0xBA), (0xC0, 0xD6), (0xD8, 0xF6), (0xF8, 0x2C1),
    (0x386, 0x386), (0x388, 0x38A), (0x38C, 0x38C), (0x38E, 0x3A1), (0x3A3, 0x3F5),
    (0x3F7, 0x481), (0x48A, 0x52F), (0x5D0, 0x5EA), (0x620, 0x64A), (0x1E00, 0x1F15),
    (0x3041, 0x3096), (0x30A1, 0x30FA), (0x30FC, 0x30FF), (0x4E00, 0x9FFF), (0xAC00, 0xD7A3),
)
_UNPRINTABLE_RUNS = (
    (0, 0x1F), (0x7F, 0xA0), (0xAD, 0xAD), (0x1680, 0x1680), (0x2000, 0x200F), (0x2028, 0x202F),
    (0x205F, 0x206F), (0x3000, 0x3000), (0xD800, 0xF8FF), (0xFEFF, 0xFEFF), (0xFFF0, 0xFFFB),
    (0xFFFE, 0xFFFF), (0xF0000, 0x10FFFF),
)
_SPACE_RUNS = (
    (0x85, 0x85), (0xA0, 0xA0), (0x1680, 0x1680), (0x2000, 0x200A), (0x2028, 0x2029),
    (0x202F, 0x202F), (0x205F, 0x205F), (0x3000, 0x3000),
)
# fmt: on
_DOTTED_CAPITAL_I = 0x130
_CAPITAL_SIGMA = 0x3A3


def _is_in(code: int, runs: tuple[tuple[int, int], ...]) -> bool:
    for first, last in runs:
        if code <= last:
            return code >= first
    return False


def is_space(code: int) -> bool:
    if code < 128:
        return 28 <= code <= 32 or 9 <= code <= 13
    return _is_in(code, _SPACE_RUNS)


def is_line_break(code: int) -> bool:
    return 10 <= code <= 13 or 28 <= code <= 30 or code == 0x85 or 0x2028 <= code <= 0x2029


def is_letter(code: int) -> bool:
    if code < 128:
        return 65 <= code <= 90 or 97 <= code <= 122
    return _is_in(code, _LETTER_RUNS)


def is_decimal(code: int) -> bool:
    return 48 <= code <= 57


def is_digit(code: int) -> bool:
    return 48 <= code <= 57 or code == 0xB2 or code == 0xB3 or code == 0xB9


def is_numeric(code: int) -> bool:
    return is_digit(code) or 0xBC <= code <= 0xBE


def is_alphanumeric(code: int) -> bool:
    return is_letter(code) or is_numeric(code)


def is_printable(code: int) -> bool:
    return not _is_in(code, _UNPRINTABLE_RUNS)


def small_letter(character: str) -> str:
    code = code_of(character)
    if code < 128:
        return from_code(code + 32) if 65 <= code <= 90 else character
    for first, last, step, distance in _CASE_RUNS:
        if first <= code <= last and (code - first) % step == 0:
            return from_code(code + distance)
    return "i\u0307" if code == _DOTTED_CAPITAL_I else character


def capital_letter(character: str) -> str:
    code = code_of(character)
    if code < 128:
        return from_code(code - 32) if 97 <= code <= 122 else character
    for first, last, step, distance in _CASE_RUNS:
        if first <= code - distance <= last and (code - distance - first) % step == 0:
            return from_code(code - distance)
    for small, capital in _IRREGULAR_CAPITALS:
        if code == small:
            return capital
    return character


def title_letter(character: str) -> str:
    return "Ss" if character == "\u00df" else capital_letter(character)


def is_capital(character: str) -> bool:
    return small_letter(character) != character


def is_small(character: str) -> bool:
    return capital_letter(character) != character


def is_cased(character: str) -> bool:
    return is_small(character) or is_capital(character)


def _word_goes_on(letters: list[str], index: int, direction: int) -> bool:
    index += direction
    while 0 <= index < len(letters) and letters[index] in "'.:^`\u2019":
        index += direction
    return 0 <= index < len(letters) and is_cased(letters[index])


def small_letter_at(letters: list[str], index: int) -> str:
    """Lower one letter of a text. Sigma has its own form at the end of a word."""
    if code_of(letters[index]) == _CAPITAL_SIGMA:
        if _word_goes_on(letters, index, -1) and not _word_goes_on(letters, index, 1):
            return "\u03c2"
    return small_letter(letters[index])


def to_lower(text: str) -> str:
    if is_ascii(text):
        return native.text("LCase({0})", text)
    letters = characters(text)
    return "".join([small_letter_at(letters, index) for index in range(len(letters))])


def to_upper(text: str) -> str:
    if is_ascii(text):
        return native.text("UCase({0})", text)
    return "".join([capital_letter(character) for character in characters(text)])
