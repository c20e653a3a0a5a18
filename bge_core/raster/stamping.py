"""Kernels that stamp shaped lines of glyphs, in white, on sheets of pixels."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import numpy as np

from bge_core.arrays import IntArray
from bge_core.platform import kernel
from bge_core.raster.machine import LongArray, pixels_at, uint32, unsigned

__all__ = [
    "GLYPH_ADVANCE",
    "GLYPH_NUMBER",
    "GLYPH_SIZE",
    "GLYPH_X",
    "GLYPH_Y",
    "LINE_END",
    "LINE_SIZE",
    "LINE_START",
    "LINE_WIDTH",
    "UNITS",
    "ByteArray",
]

if TYPE_CHECKING:
    ByteArray: TypeAlias = np.ndarray[Any, np.dtype[np.uint8]] | bytearray
    """A kernel's parameter that takes a `bytearray`, or a flat uint8 array."""
else:
    ByteArray = Annotated[np.ndarray, "uint8"]

UNITS = 64  # To a pixel, in a shaped glyph's measures.
PHASES = 4  # Places across a pixel where a glyph can start.

# Columns of a shaped glyph.
GLYPH_NUMBER = 0  # What `GlyphFont.rasterize` knows it by.
GLYPH_ADVANCE = 1  # UNITS by which the pen then moves right.
GLYPH_X = 2  # UNITS to the right of the pen.
GLYPH_Y = 3  # UNITS above the baseline.
GLYPH_SIZE = 4  # The integers in a glyph.

# Columns of a shaped line.
LINE_START = 0  # The index in `Shaped.glyphs` at which its glyphs start.
LINE_END = 1  # The index at which they end.
LINE_WIDTH = 2  # In pixels.
LINE_SIZE = 3  # The integers in a line.

# Columns of a pen: where one line goes.
PEN_ADDRESS = 0  # Of its sheet's pixels.
PEN_STRIDE = 1
PEN_RIGHT = 2  # Nothing is stamped past these.
PEN_BOTTOM = 3
PEN_X = 4
PEN_BASELINE = 5
PEN_CLEARS = 6  # Whether the sheet is first cleared, as far down as PEN_BOTTOM.
PEN_SIZE = 7

# Columns of a stamp: one glyph at one phase, in pixels from the pen; +y down.
STAMP_LEFT = 0
STAMP_TOP = 1
STAMP_WIDTH = 2
STAMP_HEIGHT = 3
STAMP_COVERAGE = 4  # Where its rows start.


@kernel
def stamp_lines(
    glyphs: IntArray,
    lines: IntArray,
    pens: LongArray,
    stamp_places: IntArray,
    stamps: IntArray,
    coverage: ByteArray,
    first_line: int,
    first_glyph: int,
) -> tuple[int, int, int]:
    """Stamp each line at its pen, until a stamp is missing; return its key, or -1 when done.

    A key is a glyph's number times PHASES, plus its phase. The other two results are where to
    carry on from; to begin, give 0 and -1.
    """
    for line in range(first_line, len(lines) // LINE_SIZE):
        pen = line * PEN_SIZE
        right, bottom = pens[pen + PEN_RIGHT], pens[pen + PEN_BOTTOM]
        if bottom <= 0:
            continue
        stride = pens[pen + PEN_STRIDE]
        sheet = pixels_at(pens[pen + PEN_ADDRESS], stride * bottom)
        if pens[pen + PEN_CLEARS] != 0 and first_glyph < 0:
            for pixel in range(unsigned(stride * bottom)):
                sheet[pixel] = 0
        travel = 0
        at = line * LINE_SIZE
        for glyph in range(lines[at + LINE_START], lines[at + LINE_END], GLYPH_SIZE):
            steps = round((travel + glyphs[glyph + GLYPH_X]) / (UNITS // PHASES))
            travel += glyphs[glyph + GLYPH_ADVANCE]
            if glyph < first_glyph:
                continue
            key = glyphs[glyph + GLYPH_NUMBER] * PHASES + steps % PHASES
            stamp = stamp_places[key] - 1 if key < len(stamp_places) else -1
            if stamp < 0:
                return key, line, glyph
            width = stamps[stamp + STAMP_WIDTH]
            x = pens[pen + PEN_X] + steps // PHASES + stamps[stamp + STAMP_LEFT]
            y = pens[pen + PEN_BASELINE] + stamps[stamp + STAMP_TOP]
            y -= round(glyphs[glyph + GLYPH_Y] / UNITS)
            left = max(x, 0)
            length = unsigned(max(min(x + width, right) - left, 0))
            for row in range(max(y, 0), min(y + stamps[stamp + STAMP_HEIGHT], bottom)):
                to = unsigned(row * stride + left)
                start = unsigned(stamps[stamp + STAMP_COVERAGE] + (row - y) * width + left - x)
                for i in range(length):
                    white = uint32(uint32(coverage[start + i]) * 0x01010101)
                    sheet[to + i] = max(sheet[to + i], white)
        first_glyph = -1
    return -1, 0, 0
