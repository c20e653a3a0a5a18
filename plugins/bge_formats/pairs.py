"""Shapes ASCII lines from the pairs of characters that HarfBuzz has already shaped.

It is exact for a font that `lookups.is_pairwise` accepts.
"""

from __future__ import annotations

from array import array

from bge_core import kernel
from bge_core.arrays import IntArray, ints
from bge_core.raster.glyph_font import Shaped
from bge_core.raster.stamping import (
    GLYPH_ADVANCE,
    GLYPH_NUMBER,
    GLYPH_SIZE,
    GLYPH_X,
    GLYPH_Y,
    LINE_END,
    LINE_SIZE,
    LINE_START,
    LINE_WIDTH,
    UNITS,
    ByteArray,
)

_NEWLINE = 10
_SPACE = 32
_END = 127  # Stands for what follows a line's last character.
_CHARACTERS = _END + 1 - _SPACE
_SCRIPTS = 2  # A line with no letter has no script, and a font may kern it differently.
_UNKNOWN = -(1 << 31)


class Pairs:
    """One font's glyph for each character, and its advance before each other character."""

    def __init__(self) -> None:
        self._numbers = ints(_SCRIPTS * _CHARACTERS)
        self._advances = array("i", [_UNKNOWN]) * (_SCRIPTS * _CHARACTERS * _CHARACTERS)

    def shape(self, lines: list[str]) -> tuple[Shaped, IntArray]:
        """Return the lines that are made of known pairs, and the indexes of the others."""
        text = bytearray("\n".join([*lines, ""]), "utf-8", "surrogatepass")
        shaped = Shaped(ints(len(text) * GLYPH_SIZE), ints(len(lines) * LINE_SIZE))
        if text.count(_NEWLINE) != len(lines):
            return shaped, array("i", range(len(lines)))
        others = ints(len(lines))
        return shaped, others[: shape_pairs(text, self._numbers, self._advances, *shaped, others)]

    def learn(self, line: str, glyphs: IntArray) -> None:
        """Remember how a line of printable ASCII, which has no mark, was shaped."""
        script = _CHARACTERS if any(map(str.isalpha, line)) else 0
        codes = [code - _SPACE for code in (*line.encode(), _END)]
        for index, at in enumerate(range(0, len(glyphs), GLYPH_SIZE)):
            if glyphs[at + GLYPH_X] == 0 and glyphs[at + GLYPH_Y] == 0:
                first = script + codes[index]
                self._numbers[first] = glyphs[at + GLYPH_NUMBER]
                self._advances[first * _CHARACTERS + codes[index + 1]] = glyphs[at + GLYPH_ADVANCE]


@kernel
def shape_pairs(
    text: ByteArray,
    numbers: IntArray,
    advances: IntArray,
    glyphs: IntArray,
    lines: IntArray,
    others: IntArray,
) -> int:
    """Shape lines that each end in a newline. List those that cannot be, and return how many."""
    other_count = start = 0
    for line in range(len(others)):
        end, script, is_known = start, 0, True
        while text[end] != _NEWLINE:
            is_known = is_known and _SPACE <= text[end] < _END
            if 0x61 <= text[end] | 0x20 <= 0x7A:  # A letter, of either case.
                script = _CHARACTERS
            end += 1
        travel, at = 0, start
        while is_known and at < end:
            first = script + int(text[at]) - _SPACE
            second = int(text[at + 1]) if at + 1 < end else _END
            advance = advances[first * _CHARACTERS + second - _SPACE]
            is_known = advance != _UNKNOWN
            glyphs[at * GLYPH_SIZE + GLYPH_NUMBER] = numbers[first]
            glyphs[at * GLYPH_SIZE + GLYPH_ADVANCE] = advance
            travel += advance
            at += 1
        if is_known:
            lines[line * LINE_SIZE + LINE_START] = start * GLYPH_SIZE
            lines[line * LINE_SIZE + LINE_END] = end * GLYPH_SIZE
            lines[line * LINE_SIZE + LINE_WIDTH] = max(0, -(-travel // UNITS))
        else:
            others[other_count] = line
            other_count += 1
        start = end + 1
    return other_count
