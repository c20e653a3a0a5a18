"""Lays lines of text out and turns them into a bitmap."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.errors import BadValueError
from bge_core.graphics.bitmap import Bitmap
from bge_core.graphics.font import Font, check_length
from bge_core.limits import LARGEST_BITMAP, MOST_PIXELS

if TYPE_CHECKING:
    from bge_core.graphics.graphics import Graphics

_ACROSS = {"left": 0.0, "center": 0.5, "centre": 0.5, "right": 1.0}
_DOWN = {"top": 0.0, "center": 0.5, "centre": 0.5, "bottom": 1.0}
_BLOCKS_A_GENERATION = 256
_PIXELS_A_GENERATION = 8000000


def fraction_across(alignment: str) -> float:
    """Return 0 for "left", 0.5 for "center" and 1 for "right"."""
    return _fraction(alignment, _ACROSS)


def fraction_down(alignment: str) -> float:
    """Return 0 for "top", 0.5 for "center" and 1 for "bottom"."""
    return _fraction(alignment, _DOWN)


def _fraction(alignment: str, fractions: dict[str, float]) -> float:
    if alignment not in fractions:
        remedy = checks.suggestion(str(alignment), list(fractions))
        raise BadValueError(f"There is no alignment {alignment!r}. {remedy}")
    return fractions[alignment]


def check_font(font: Font) -> Font:
    """Return a font, and refuse anything else."""
    if not isinstance(font, Font):
        raise checks.wrong_kind("font", "a Font (from load_font)", font)
    return font


def split_lines(text: str) -> list[str]:
    """Return the lines, whichever system's line ends they have."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.split("\n")


def margin_of(font: Font) -> int:
    """Return how far a text's bitmap reaches past its box, for accents and slanted letters."""
    return font.size // 4 + 1


class TextBlock:
    """Lines of text, aligned "left", "center" or "right" in a box."""

    def __init__(self, text: str, font: Font, alignment: str) -> None:
        check_length(text)
        self._font = font
        self._lines = split_lines(text)
        self._widths = [font.text_width(line) for line in self._lines]
        self._across = fraction_across(alignment)
        self._bitmap: Bitmap | None = None
        self.width = max(self._widths)
        """Pixels across the longest line."""
        self.height = font.line_height * len(self._lines)
        """Pixels down all the lines."""
        self.margin = margin_of(font)
        """Pixels by which the bitmap reaches past the box, on each side."""

    def bitmap(self, graphics: Graphics) -> Bitmap:
        """Return the text in white, with the box's top left at (`margin`, `margin`)."""
        if self._bitmap is None or self._bitmap.graphics is not graphics:
            margin = self.margin
            width = self.width + 2 * margin
            height = self.height + 2 * margin
            if width > LARGEST_BITMAP or height > LARGEST_BITMAP or width * height > MOST_PIXELS:
                raise BadValueError(
                    f"The text that starts {self._lines[0][:20]!r} would be {width}x{height} "
                    f"pixels, and the limit is {LARGEST_BITMAP} a side and {MOST_PIXELS} in all. "
                    "Show less of it at once."
                )
            lefts = [margin + int((self.width - each) * self._across) for each in self._widths]
            self._bitmap = self._font.render(graphics, width, height, self._lines, lefts, margin)
        return self._bitmap


class TextCache:
    """Remembers recent blocks, so that text drawn afresh each frame is laid out only once."""

    def __init__(self) -> None:
        self._recent: dict[tuple[str, Font, str], TextBlock] = {}
        self._older: dict[tuple[str, Font, str], TextBlock] = {}
        self._recent_pixels = 0

    def block(self, text: str, font: Font, alignment: str) -> TextBlock:
        """Return the block for some text."""
        key = (text, font, alignment)
        block = self._recent.get(key)
        if block is None:
            block = self._older.get(key) or TextBlock(text, font, alignment)
            if (
                len(self._recent) == _BLOCKS_A_GENERATION
                or self._recent_pixels > _PIXELS_A_GENERATION
            ):
                self._older = self._recent
                self._recent = {}
                self._recent_pixels = 0
            border = 2 * block.margin
            self._recent_pixels += (block.width + border) * (block.height + border)
            self._recent[key] = block
        return block
