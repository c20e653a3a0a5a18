"""Text that wraps and sizes itself."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.graphics.text import TextBlock, fraction_across
from bge_core.limits import LARGEST_FONT
from bge_core.math.color import Color
from bge_core.ui.widget import Widget

if TYPE_CHECKING:
    from bge_core.graphics.font import Font
    from bge_core.math.color import ColorLike
    from bge_core.ui.painter import WidgetPainter


class Label(Widget):
    """Shows text. Lines that are wider than its room break at spaces, or else within a word."""

    def __init__(
        self,
        text: object = "",
        *,
        color: ColorLike | None = None,
        font_size: int | None = None,
        text_alignment: str = "left",
        wrap: bool = True,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self._text = str(text)
        self._block: TextBlock | None = None
        self._block_room = 0
        self._is_wrapped = False
        self.color = color
        self.font_size = font_size
        self.text_alignment = text_alignment
        self.wrap = wrap

    @property
    def text(self) -> str:
        """What it says. Setting it to what it is already costs nothing."""
        return self._text

    @text.setter
    def text(self, value: object) -> None:
        text = str(value)
        if text != self._text:
            self._text = text
            self._block = None
            self.invalidate()

    @property
    def color(self) -> ColorLike | None:
        """The text's colour, or None for the theme's."""
        return self._color

    @color.setter
    def color(self, value: ColorLike | None) -> None:
        self._color = None if value is None else Color.of(value)
        self.invalidate()

    @property
    def font_size(self) -> int | None:
        """Pixels to the em, or None for the theme's."""
        return self._font_size

    @font_size.setter
    def font_size(self, value: int | None) -> None:
        self._font_size = (
            None if value is None else checks.whole("font_size", value, 1, LARGEST_FONT)
        )
        self.invalidate()

    @property
    def text_alignment(self) -> str:
        """Where lines go within it: "left", "center" or "right"."""
        return self._text_alignment

    @text_alignment.setter
    def text_alignment(self, value: str) -> None:
        self._text_share = fraction_across(value)
        self._text_alignment = value
        self._block = None
        self.invalidate()

    @property
    def wrap(self) -> bool:
        """False lets long lines run past its edge."""
        return self._wrap

    @wrap.setter
    def wrap(self, value: bool) -> None:
        self._wrap = bool(value)
        self._block = None
        self.invalidate()

    def get_value(self) -> Any:
        """Return its text."""
        return self._text

    def measure(self, max_width: int) -> tuple[float, float]:
        """Return the size of its lines."""
        font = self._text_font()
        block = self._block
        is_refitted = self._wrap and max_width != self._block_room
        if (
            block is None
            or block._font is not font
            or (is_refitted and (self._is_wrapped or block.width > max_width))
        ):
            block = TextBlock(self._text, font, self._text_alignment)
            self._is_wrapped = self._wrap and block.width > max_width
            if self._is_wrapped:
                lines = [wrapped(line, font, max_width) for line in block._lines]
                block = TextBlock("\n".join(lines), font, self._text_alignment)
            self._block = block
            self._block_room = max_width
        return block.width, block.height

    def draw(self, painter: WidgetPainter) -> None:
        """Draw its lines, centred on its height."""
        block = self._block
        if block is not None:
            inset = self._inset
            x = inset.left + int((painter.width - inset.across - block.width) * self._text_share)
            y = inset.top + (painter.height - inset.down - block.height) // 2
            painter._draw_block(block, x, y, self._ink())

    def _option_names(self) -> str:
        return super()._option_names() + " text color font_size text_alignment wrap"

    def _text_font(self) -> Font:
        return self._font if self._font_size is None else self._font.with_size(self._font_size)

    def _ink(self) -> ColorLike:
        if not self._is_usable:
            return self.theme.muted_text
        return self.theme.text if self._color is None else self._color


def wrapped(line: str, font: Font, width: int) -> str:
    """Return one line with the breaks that keep it within a width, a character a line at least."""
    lines: list[str] = []
    current: str | None = None
    for word in line.split(" "):
        if current is not None and (not word or font.text_width(current + " " + word) <= width):
            current += " " + word
        else:
            if current is not None and current.strip(" "):
                lines.append(current.rstrip(" "))
            current = word
            count = fitting(current, font, width)
            while count < len(current):
                lines.append(current[:count])
                current = current[count:]
                count = fitting(current, font, width)
    return "\n".join([*lines, (current or "").rstrip(" ")])


def fitting(text: str, font: Font, width: int) -> int:
    """Return how many of a text's first characters fit a width, and at least 1."""
    if len(text) <= width and font.text_width(text) <= width:
        return max(1, len(text))
    count = 1
    while count < len(text) and font.text_width(text[: count + 1]) <= width:
        count += 1
    return count
