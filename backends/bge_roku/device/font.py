"""Fonts that measure as the desktop's do, from tables made at export."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.errors import AssetError
from bge_core.graphics.font import Font, rounded_size
from bge_roku.device import baked
from bge_roku.device.compositor import RokuBitmap
from bge_roku.runtime import native

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.graphics.graphics import Graphics

_MOST_KEPT = 64


class RokuFont(Font):
    """An exported typeface at one size."""

    def __init__(self, family: str, size: int) -> None:
        self._family = family
        self._font = native.raw("bge_open_font({0}, {1:i})", family, size)
        self.size = size
        self.ascent = native.small("{0}.ascent", self._font)
        self.line_height = native.small("{0}.lineHeight", self._font)

    def __repr__(self) -> str:
        return f"<Font of {self.size} pixels>"

    def with_size(self, size: float) -> Font:
        return font_of(self._family, rounded_size(size))

    def text_width(self, line: str) -> int:
        native.run("bge_lay_out({0}, {1})", self._font, line)
        return native.small("{0}.width", self._font)

    def render(
        self,
        graphics: Graphics,
        width: int,
        height: int,
        lines: list[str],
        lefts: list[int],
        top: int,
    ) -> Bitmap:
        bitmap = graphics.create_bitmap(width, height)
        if isinstance(bitmap, RokuBitmap):
            for index in range(len(lines)):
                native.run(
                    "bge_write({0}, {1}, {2}, {3:i}, {4:i})",
                    bitmap.surface,
                    self._font,
                    lines[index],
                    lefts[index],
                    top + index * self.line_height + self.ascent,
                )
        return bitmap


_fonts: dict[str, RokuFont] = {}


def font_of(family: str, size: int) -> RokuFont:
    """Return the same object for a size each time, since laid-out text is cached by font."""
    key = family + " " + str(size)
    if key not in _fonts:
        if len(_fonts) == _MOST_KEPT:
            _fonts.clear()
        _fonts[key] = RokuFont(family, size)
    return _fonts[key]


def default_font(size: int) -> RokuFont:
    """Return the default typeface at `size` pixels to the em."""
    family = baked.DEFAULT_FONT
    if family is None:
        raise AssetError("No default font was exported. Reinstall bge-engine, or use load_font.")
    return font_of(family, size)
