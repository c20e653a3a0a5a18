"""The contract between text drawing and a font loader."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.graphics.graphics import Graphics


class Font(ABC):
    """A typeface at one size. Get one from `load_font`. All measures are whole pixels."""

    size: int
    """The height of an em."""
    line_height: int
    """The distance from one line's top to the next one's."""
    ascent: int
    """The distance from a line's top to its baseline."""

    @abstractmethod
    def with_size(self, size: int) -> Font:
        """Return the same typeface at another size."""

    @abstractmethod
    def text_width(self, line: str) -> int:
        """Return how far one line of text advances."""

    @abstractmethod
    def render(
        self,
        graphics: Graphics,
        width: int,
        height: int,
        lines: list[str],
        lefts: list[int],
        top: int,
    ) -> Bitmap:
        """Return a new clear bitmap with the lines on it in white.

        Line `i` starts at x = `lefts[i]`, with its top at y = `top + i * line_height`.
        """
