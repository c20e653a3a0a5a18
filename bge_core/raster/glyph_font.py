"""A font that draws by stamping glyphs, each of which it rasterizes once."""

from __future__ import annotations

from abc import abstractmethod
from array import array
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bge_core.arrays import IntArray, grow, ints
from bge_core.graphics.font import Font
from bge_core.raster.machine import LongArray
from bge_core.raster.stamping import PHASES, stamp_lines

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.graphics.graphics import Graphics

__all__ = ["GlyphFont", "Shaped", "Stamp"]

_MOST_COVERAGE_BYTES = 2 << 20


class Shaped(NamedTuple):
    """Lines of glyphs, in the columns that `stamping` names."""

    glyphs: IntArray
    """GLYPH_SIZE integers for each glyph, left to right."""
    lines: IntArray
    """LINE_SIZE integers for each line."""


class Stamp(NamedTuple):
    """One glyph's picture."""

    left: int
    """Pixels from the pen to its left edge."""
    top: int
    """Pixels from the baseline to its top edge, +y down."""
    coverage: NDArray[np.uint8]
    """0 to 255 for each pixel, height by width, top row first."""


class GlyphFont(Font):
    """A subclass shapes and rasterizes. Labels in such a font are rewritten in place, together."""

    def __init__(self) -> None:
        self._forget_stamps()

    @abstractmethod
    def shape(self, lines: list[str]) -> Shaped:
        """Return the glyphs of each line."""

    @abstractmethod
    def rasterize(self, number: int, shift: float) -> Stamp:
        """Return a glyph that starts this fraction of a pixel to the right of the pen."""

    def render(
        self,
        graphics: Graphics,
        width: int,
        height: int,
        lines: list[str],
        lefts: list[int],
        top: int,
    ) -> Bitmap:
        sheet = np.zeros(width * height, np.uint32)
        address = sheet.ctypes.data
        pens = array("q")
        for index in range(len(lines)):
            baseline = top + self.ascent + index * self.line_height
            pens.extend((address, width, width, height, lefts[index], baseline, 0))
        self._stamp(self.shape(lines), pens)
        sheet |= 0xFFFFFF  # White, no longer premultiplied.
        return graphics.create_bitmap(width, height, sheet.tobytes())

    def _stamp(self, shaped: Shaped, pens: LongArray) -> None:
        """Draw each line at its pen. The caller keeps the pens' sheets alive."""
        line, glyph = 0, -1
        while True:
            missing, line, glyph = stamp_lines(
                *shaped, pens, self._stamp_places, self._stamps, self._coverage, line, glyph
            )
            if missing < 0:
                return
            self._add_stamp(missing)

    def _add_stamp(self, key: int) -> None:
        if len(self._coverage) > _MOST_COVERAGE_BYTES:
            self._forget_stamps()
        left, top, coverage = self.rasterize(key // PHASES, key % PHASES / PHASES)
        height, width = coverage.shape
        grow(self._stamp_places, key + 1)
        self._stamp_places[key] = len(self._stamps) + 1
        self._stamps.extend((left, top, width, height, len(self._coverage)))
        self._coverage += coverage.tobytes()

    def _forget_stamps(self) -> None:
        self._stamp_places = ints(0)
        """By key: one more than where its stamp starts, or 0."""
        self._stamps = ints(0)
        self._coverage = bytearray()
