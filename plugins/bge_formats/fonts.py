"""Measures and draws text with HarfBuzz, which takes nothing from the machine it runs on."""

from __future__ import annotations

import functools
import math
import re
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import uharfbuzz as harfbuzz
from numpy.typing import NDArray

from bge_core import BadValueError, Font

if TYPE_CHECKING:
    from bge_core import Bitmap, Graphics

MAX_SIZE = 2048

_UNITS = 64  # HarfBuzz positions to a pixel.
_PHASES = 4  # Places across a pixel where a glyph can start.
_UNITS_A_PHASE = _UNITS / _PHASES
_TAB_SPACES = 4
_CACHED_LINES = 1024
_CACHED_LINE_LENGTH = 128
_CACHED_GLYPH_BYTES = 2 << 20
_GLYPH_OVERHEAD_BYTES = 256
# What is typed is what is drawn: "->" does not become an arrow, nor "fi" one glyph.
_FEATURES = {"calt": False, "liga": False}
_UNDRAWN = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")

_Place = tuple[int, int, int]
"""A glyph's number times `_PHASES` plus its phase, and its pen's x and y; +y down."""


class _Glyph(NamedTuple):
    """Coverage, with its top left in pixels from the pen; +y down."""

    left: int
    top: int
    width: int
    height: int
    coverage: NDArray[np.uint8]


class _Line(NamedTuple):
    width: int
    places: list[_Place]


class Typeface:
    """One font file. Fonts of the same size share their cached glyphs."""

    def __init__(self, face: Any) -> None:
        self.face = face
        self._sized = functools.lru_cache(maxsize=32)(lambda size: OutlineFont(self, size))

    def at_size(self, size: float) -> OutlineFont:
        """Return the font with this many pixels to the em, rounded to a whole number."""
        if not (isinstance(size, Real) and 1 <= size <= MAX_SIZE):
            raise BadValueError(f"A font's size must be from 1 to {MAX_SIZE} pixels, not {size!r}.")
        return self._sized(round(size))


class OutlineFont(Font):
    """A TrueType or OpenType typeface at one size: kerned, antialiased and not hinted."""

    def __init__(self, typeface: Typeface, size: int) -> None:
        self._typeface = typeface
        self._font = harfbuzz.Font(typeface.face)
        self._font.scale = (size * _UNITS, size * _UNITS)
        extents = self._font.get_font_extents("ltr")
        descent = math.ceil(abs(extents.descender) / _UNITS)
        self.size = size
        self.ascent = math.ceil(extents.ascender / _UNITS)
        self.line_height = max(1, self.ascent + descent + max(0, round(extents.line_gap / _UNITS)))
        self._glyphs: dict[int, _Glyph] = {}
        self._strips: dict[int, tuple[int, bytes]] = {}
        self._strip_rows = (0, 0)
        """The height and baseline of the sheets that `_strips` fit."""
        self._glyph_bytes = 0
        self._shape_cached = functools.lru_cache(maxsize=_CACHED_LINES)(self._shape)

    def __repr__(self) -> str:
        return f"<Font of {self.size} pixels>"

    def with_size(self, size: int) -> Font:
        return self._typeface.at_size(size)

    def text_width(self, line: str) -> int:
        return self._line(line).width

    def render(
        self,
        graphics: Graphics,
        width: int,
        height: int,
        lines: list[str],
        lefts: list[int],
        top: int,
    ) -> Bitmap:
        baseline = top + self.ascent
        if len(lines) == 1:
            sheet = self._draw_label(width, height, lines[0], lefts[0], baseline)
        else:
            sheet = np.zeros((height, width), np.uint8)
            for index, line in enumerate(lines):
                places = self._line(line).places
                self._draw_glyphs(sheet, places, lefts[index], baseline + index * self.line_height)
        pixels = np.frombuffer(bytearray(b"\xff") * (4 * width * height), np.uint8)
        pixels.reshape(height, width, 4)[:, :, 3] = sheet
        return graphics.create_bitmap(width, height, pixels.tobytes())

    def _draw_label(
        self, width: int, height: int, line: str, start: int, baseline: int
    ) -> NDArray[np.uint8]:
        """Draw one line without a numpy call for each glyph, since labels change often.

        On a sheet kept column by column, a glyph is one run of bytes. Neighbours' runs may overlap,
        so they go on two sheets in turn.
        """
        if self._strip_rows != (height, baseline):
            self._strip_rows, self._strips = (height, baseline), {}
        strips, area = self._strips, width * height
        sheet, other_sheet = bytearray(area), bytearray(area)
        end = other_end = 0
        misfits = []
        for key, x, y in self._line(line).places:
            left, strip = strips.get(key) or self._make_strip(key, height, baseline)
            at = (start + x + left) * height
            stop = at + len(strip)
            if y == 0 and end <= at and stop <= area:
                sheet[at:stop] = strip
                sheet, other_sheet, end, other_end = other_sheet, sheet, other_end, stop
            else:
                misfits.append((key, x, y))
        columns = np.maximum(np.frombuffer(sheet, np.uint8), np.frombuffer(other_sheet, np.uint8))
        both = columns.reshape(width, height).T
        self._draw_glyphs(both, misfits, start, baseline)
        return both

    def _make_strip(self, key: int, height: int, baseline: int) -> tuple[int, bytes]:
        """Return a glyph's left, and its columns from the top of a sheet to the bottom."""
        glyph = self._glyphs.get(key) or self._rasterize(key)
        sheet = np.zeros((height, glyph.width), np.uint8)
        self._draw_glyphs(sheet, [(key, 0, 0)], -glyph.left, baseline)
        strip = self._strips[key] = glyph.left, sheet.tobytes("F")
        self._glyph_bytes += sheet.size
        return strip

    def _draw_glyphs(
        self, sheet: NDArray[np.uint8], places: list[_Place], start: int, baseline: int
    ) -> None:
        sheet_height, sheet_width = sheet.shape
        for key, x, y in places:
            left, top, width, height, coverage = self._glyphs.get(key) or self._rasterize(key)
            left += start + x
            top += baseline + y
            right, bottom = left + width, top + height
            if left < 0 or top < 0 or right > sheet_width or bottom > sheet_height:
                coverage = coverage[
                    max(-top, 0) : max(sheet_height - top, 0),
                    max(-left, 0) : max(sheet_width - left, 0),
                ]
                left, top = max(left, 0), max(top, 0)
                bottom, right = top + coverage.shape[0], left + coverage.shape[1]
            if coverage.size:
                under = sheet[top:bottom, left:right]
                np.maximum(under, coverage, out=under)

    def _line(self, text: str) -> _Line:
        return self._shape_cached(text) if len(text) <= _CACHED_LINE_LENGTH else self._shape(text)

    def _shape(self, text: str) -> _Line:
        if not text.isprintable():
            text = _UNDRAWN.sub("", text.expandtabs(_TAB_SPACES))
        if not text:
            return _Line(0, [])
        buffer = harfbuzz.Buffer()
        buffer.add_str(text)
        # Otherwise the machine's locale would choose among a font's regional letter forms.
        buffer.language = "und"
        buffer.guess_segment_properties()
        harfbuzz.shape(self._font, buffer, _FEATURES)
        places = []
        pen = 0
        for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            steps, rise = round((pen + position.x_offset) / _UNITS_A_PHASE), position.y_offset
            y = -round(rise / _UNITS) if rise else 0
            places.append((info.codepoint * _PHASES + steps % _PHASES, steps // _PHASES, y))
            pen += position.x_advance
        return _Line(max(0, math.ceil(pen / _UNITS)), places)

    def _rasterize(self, key: int) -> _Glyph:
        number, phase = divmod(key, _PHASES)
        raster = harfbuzz.RasterDraw()
        raster.transform = (1 / _UNITS, 0, 0, 1 / _UNITS, phase / _PHASES, 0)
        raster.draw_glyph(self._font, number)
        image = raster.render()
        glyph = _Glyph(0, 0, 0, 0, np.zeros((0, 0), np.uint8))
        if image is not None and image.extents.width and image.extents.height:
            left, bottom, width, height, stride = image.extents
            rows = np.frombuffer(image.buffer, np.uint8).reshape(height, stride)
            glyph = _Glyph(left, -bottom - height, width, height, rows[::-1, :width].copy())
        if self._glyph_bytes > _CACHED_GLYPH_BYTES:
            self._glyphs.clear()
            self._strips.clear()
            self._glyph_bytes = 0
        self._glyphs[key] = glyph
        self._glyph_bytes += glyph.coverage.size + _GLYPH_OVERHEAD_BYTES
        return glyph
