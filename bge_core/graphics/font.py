"""The contract between text drawing and a font loader."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from bge_core import checks, limits
from bge_core.errors import BadValueError

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.graphics.graphics import Graphics

__all__ = ["Font", "check_length", "rounded_size"]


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


def rounded_size(size: float) -> int:
    """Return a font's size in whole pixels, and refuse one that is out of range."""
    if (
        isinstance(size, str)
        or not 1 <= checks.number("A font's size", size) <= limits.LARGEST_FONT
    ):
        raise BadValueError(
            f"A font's size must be from 1 to {limits.LARGEST_FONT} pixels, not {size!r}."
        )
    return round(size)


def check_length(text: str) -> None:
    """Refuse text that is too long to measure or draw."""
    if len(text) > limits.LONGEST_TEXT:
        owner = f"The text that starts {text[:20]!r}"
        remedy = "Show less of it at once."
        raise BadValueError(
            limits.excess(owner, len(text), "characters", limits.LONGEST_TEXT, remedy)
        )
