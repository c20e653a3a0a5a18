"""Measures and draws text with HarfBuzz, which takes nothing from the machine it runs on."""

from __future__ import annotations

import functools
import math
import re
from array import array
from typing import Any, NamedTuple

import numpy as np
import uharfbuzz as harfbuzz

from bge_core import Font
from bge_core.arrays import IntArray, ints, write_ints
from bge_core.decoding import check_image_size
from bge_core.graphics.font import check_length, rounded_size
from bge_core.raster.glyph_font import GlyphFont, Shaped, Stamp
from bge_core.raster.stamping import GLYPH_ADVANCE, GLYPH_NUMBER, GLYPH_SIZE, LINE_SIZE, UNITS
from bge_formats.lookups import PRINTABLE_ASCII, is_pairwise
from bge_formats.pairs import Pairs

_TAB_SPACES = 4
_CACHED_LINES = 1024
_CACHED_LINE_LENGTH = 128
# A font that has shaped this many lines is worth a table of pairs.
_LINES_BEFORE_PAIRS = 64
# What is typed is what is drawn: "->" does not become an arrow, nor "fi" one glyph.
_FEATURES = {"calt": False, "liga": False}
_UNDRAWN = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


class _Line(NamedTuple):
    width: int
    glyphs: IntArray


class Typeface:
    """One font file. Fonts of the same size share their cached glyphs."""

    def __init__(self, face: Any) -> None:
        self.face = face
        self._sized = functools.lru_cache(maxsize=32)(lambda size: OutlineFont(self, size))

    def at_size(self, size: float) -> OutlineFont:
        """Return the font with this many pixels to the em, rounded to a whole number."""
        return self._sized(rounded_size(size))

    @functools.cached_property
    def pairwise_characters(self) -> frozenset[str]:
        """Those of which any line is shaped just as its pairs of neighbours are."""
        if not is_pairwise(self.face, list(_FEATURES)):
            return frozenset()
        font = harfbuzz.Font(self.face)
        # Kerning passes over a mark. A script may have a glyph of its own for a character.
        return frozenset(
            character
            for character in map(chr, PRINTABLE_ASCII)
            if not any(
                self.face.get_layout_glyph_class(number) == harfbuzz.OTLayoutGlyphClass.MARK
                for line in (character, "a" + character)
                for number in _shape(font, line).glyphs[GLYPH_NUMBER::GLYPH_SIZE]
            )
        )


class OutlineFont(GlyphFont):
    """A TrueType or OpenType typeface at one size: kerned, antialiased and not hinted."""

    def __init__(self, typeface: Typeface, size: int) -> None:
        super().__init__()
        self._typeface = typeface
        self._font = harfbuzz.Font(typeface.face)
        self._font.scale = (size * UNITS, size * UNITS)
        extents = self._font.get_font_extents("ltr")
        descent = math.ceil(abs(extents.descender) / UNITS)
        self.size = size
        self.ascent = math.ceil(extents.ascender / UNITS)
        self.line_height = max(1, self.ascent + descent + max(0, round(extents.line_gap / UNITS)))
        self._pairs: Pairs | None = None
        self._shaped_count = 0
        self._shape_cached = functools.lru_cache(maxsize=_CACHED_LINES)(self._shape_afresh)

    def __repr__(self) -> str:
        return f"<Font of {self.size} pixels>"

    def with_size(self, size: int) -> Font:
        return self._typeface.at_size(size)

    def text_width(self, line: str) -> int:
        return self._line(line).width

    def shape(self, lines: list[str]) -> Shaped:
        if self._pairs is None:
            shaped = Shaped(ints(0), ints(len(lines) * LINE_SIZE))
            others = array("i", range(len(lines)))
        else:
            shaped, others = self._pairs.shape(lines)
        for index in others:
            line = lines[index]
            width, glyphs = self._line(line)
            start = len(shaped.glyphs)
            shaped.glyphs.extend(glyphs)
            write_ints(shaped.lines, index * LINE_SIZE, [start, len(shaped.glyphs), width])
            if self._pairs is not None and self._typeface.pairwise_characters.issuperset(line):
                self._pairs.learn(line, glyphs)
        return shaped

    def rasterize(self, number: int, shift: float) -> Stamp:
        # A damaged font's outlines can be thousands of ems across.
        if box := self._font.get_glyph_extents(number):
            owner = f"At {self.size} pixels, glyph {number} of this font"
            check_image_size(abs(box.width) // UNITS, abs(box.height) // UNITS, owner)
        raster = harfbuzz.RasterDraw()
        raster.transform = (1 / UNITS, 0, 0, 1 / UNITS, shift, 0)
        raster.draw_glyph(self._font, number)
        image = raster.render()
        if image is None or not (image.extents.width and image.extents.height):
            return Stamp(0, 0, np.zeros((0, 0), np.uint8))
        left, bottom, width, height, stride = image.extents
        rows = np.frombuffer(image.buffer, np.uint8).reshape(height, stride)
        return Stamp(left, -bottom - height, rows[::-1, :width].copy())

    def _line(self, text: str) -> _Line:
        is_short = len(text) <= _CACHED_LINE_LENGTH
        return self._shape_cached(text) if is_short else self._shape_afresh(text)

    def _shape_afresh(self, text: str) -> _Line:
        self._shaped_count += 1
        if self._shaped_count == _LINES_BEFORE_PAIRS and self._typeface.pairwise_characters:
            self._pairs = Pairs()
        return _shape(self._font, text)


def _shape(font: Any, text: str) -> _Line:
    check_length(text)
    if not text.isprintable():
        text = _UNDRAWN.sub("", text.expandtabs(_TAB_SPACES))
    if not text:
        return _Line(0, ints(0))
    buffer = harfbuzz.Buffer()
    buffer.add_str(text)
    # Otherwise the machine's locale would choose among a font's regional letter forms.
    buffer.language = "und"
    buffer.guess_segment_properties()
    harfbuzz.shape(font, buffer, _FEATURES)
    glyphs: list[int] = []
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs += info.codepoint, position.x_advance, position.x_offset, position.y_offset
    travel = sum(glyphs[GLYPH_ADVANCE::GLYPH_SIZE])
    return _Line(max(0, math.ceil(travel / UNITS)), array("i", glyphs))
