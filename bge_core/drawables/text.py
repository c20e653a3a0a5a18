"""Text."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks, platform
from bge_core.drawables.drawable import Drawable
from bge_core.graphics.graphics import DEFAULT_FONT_SIZE
from bge_core.graphics.text import TextBlock, check_font, fraction_across
from bge_core.limits import LARGEST_FONT

if TYPE_CHECKING:
    from bge_core.graphics.font import Font
    from bge_core.host.shortcuts.relabelling import Sheet


class DrawableText(Drawable):
    """Lines of text, one pixel of the font a unit. It does not wrap.

    It is anchored at its top, and at the left, centre or right as it is aligned, until
    given an anchor of its own.
    """

    extra_options = ("alignment", "font", "size")

    _sheet: Sheet | None = None

    def __init__(
        self,
        text: object,
        *,
        font: Font | None = None,
        size: int | None = None,
        alignment: str = "left",
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self._block: TextBlock | None = None
        self._aligned_anchor: tuple[float, float] | None = None
        self._text = str(text)
        self._font = platform.default_font(DEFAULT_FONT_SIZE) if font is None else check_font(font)
        self.alignment = alignment
        if size is not None:
            self.size = size

    @property
    def text(self) -> str:
        """What it says; a newline starts another line. Any value is shown as `str` would."""
        return self._text

    @text.setter
    def text(self, value: object) -> None:
        text = str(value)
        if text != self._text:
            self._text = text
            self._block = None
            placement = self._placement
            if placement is not None:
                scene = placement.scene
                scene.relabeller = scene.relabeller or platform.relabeller()
                if scene.relabeller is not None:
                    scene.relabeller.changed[placement.row] = self
                    return
            self.invalidate_geometry()

    @property
    def font(self) -> Font:
        """The typeface, at its size."""
        return self._font

    @font.setter
    def font(self, value: Font) -> None:
        self._font = check_font(value)
        self._lay_out_again()

    @property
    def size(self) -> int:
        """The font's size, in pixels to the em."""
        return self._font.size

    @size.setter
    def size(self, value: int) -> None:
        self.font = self._font.with_size(checks.whole("A font's size", value, 1, LARGEST_FONT))

    @property
    def alignment(self) -> str:
        """How the lines line up: "left", "center" or "right"."""
        return self._alignment

    @alignment.setter
    def alignment(self, value: str) -> None:
        across = fraction_across(value)
        if self._anchor is self._aligned_anchor:
            self._aligned_anchor = (across, 0.0)
            self._anchor = self._aligned_anchor
        self._alignment = value
        self._lay_out_again()

    @property
    def block(self) -> TextBlock:
        """The text, laid out."""
        if self._block is None:
            self._block = TextBlock(self._text, self._font, self._alignment)
        return self._block

    @property
    def width(self) -> float:
        """Units across its longest line, before `scale`."""
        return self.block.width if self._stretch is None else self._stretch[0]

    @property
    def height(self) -> float:
        """Units down all its lines, before `scale`."""
        return self.block.height if self._stretch is None else self._stretch[1]

    def _lay_out_again(self) -> None:
        self._block = None
        self.invalidate_geometry()
