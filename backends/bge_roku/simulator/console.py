"""Reads the lines that a channel prints for the host rather than for the player."""

from __future__ import annotations

import re
from dataclasses import dataclass

from PIL import Image

_MARK = "[bge] "
CANVAS_LINE = re.compile(r"\[bge\] canvas ([1-9]\d*) ([1-9]\d*) at (-?\d+) (-?\d+) (\d+) (\d+)\n")
TICK_RATE_LINE = re.compile(r"\[bge\] tick rate +(\d+\.?\d*(?:e[-+]?\d+)?) *\n")
EXIT_LINE = re.compile(r"\[bge\] exit status (-?\d+)\n")


class LineFilter:
    """Takes marked lines out of text that arrives in pieces, holding back as little as it can."""

    def __init__(self, pattern: re.Pattern[str]) -> None:
        self.groups: tuple[str, ...] = ()
        """The groups of the last line that was taken out."""
        self._pattern = pattern
        self._held = ""

    def feed(self, text: str) -> str:
        """Return the text that is now known to be the game's own."""
        text = self._pattern.sub(self._take, self._held + text)
        start = text.rfind("[", text.rfind("\n") + 1)
        if start < 0 or not _MARK.startswith(text[start : start + len(_MARK)]):
            start = len(text)
        self._held = text[start:]
        return text[:start]

    def flush(self) -> str:
        """Return what was held back, once no more can come."""
        text, self._held = self._held, ""
        return text

    def _take(self, match: re.Match[str]) -> str:
        self.groups = match.groups()
        return ""


@dataclass(frozen=True)
class Placement:
    """A canvas's size, and the part of the screen that it fills, in pixels from the top left."""

    width: int
    height: int
    left: int
    top: int
    shown_width: int
    shown_height: int

    def canvas_in(self, screen: Image.Image) -> Image.Image:
        """Cut the canvas out of a frame, and give it its own size again."""
        box = (self.left, self.top, self.left + self.shown_width, self.top + self.shown_height)
        return screen.crop(box).resize((self.width, self.height), Image.Resampling.NEAREST)
