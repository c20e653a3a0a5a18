"""What the overlays draw with: a painter, and text sized for the canvas."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.graphics.text import TextBlock
from bge_core.math.color import Color
from bge_core.render.bitmap_painter import BitmapPainter

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.render.port import Port

_SMALLEST_FONT = 10
_EMS_ACROSS = 80
_EMS_DOWN = 45
_LONGEST_LINE = 200


class Pen(BitmapPainter):
    """Keeps its own text, for two frames, so that changing figures never evict a game's."""

    def __init__(self, target: Bitmap) -> None:
        super().__init__(target)
        size = int(min(target.width / _EMS_ACROSS, target.height / _EMS_DOWN))
        self.font = target.graphics.load_font(None, max(size, _SMALLEST_FONT))
        self.em = self.font.size
        self.gap = self.em // 3
        """The padding of a panel, and the space between two."""
        self.stroke = max(1, self.em // 8)
        self._backing = Color(0, 0, 0, 200)
        self._blocks: dict[str, TextBlock] = {}
        self._older_blocks: dict[str, TextBlock] = {}

    def block(self, text: str, alignment: str = "left") -> TextBlock:
        """Return some text, laid out."""
        key = alignment + text
        block = self._blocks.get(key) or self._older_blocks.get(key)
        if block is None:
            block = TextBlock(text, self.font, alignment)
        self._blocks[key] = block
        return block

    def shortened(self, line: str, width: float) -> str:
        """Return a line, or as much of it as fits a width in pixels, and then dots."""
        length = min(len(line), _LONGEST_LINE)
        short = line if length == len(line) else line[:length] + "..."
        taken = self.font.text_width(short)
        while length > 0 and taken > width:
            length = max(0, min(length - 1, int(length * width / max(taken, 1))))
            short = line[:length] + "..."
            taken = self.font.text_width(short)
        return short

    def write(self, block: TextBlock, x: float, y: float, color: Color) -> None:
        """Draw text with its top left at a pixel."""
        bitmap = block.bitmap(self.target.graphics)
        self.draw_image(bitmap, int(x) - block.margin, int(y) - block.margin, color=color)

    def back(self, x: float, y: float, width: float, height: float) -> None:
        """Darken a rectangle, so that text on it can be read over anything."""
        self.draw_rectangle(int(x), int(y), width, height, self._backing)

    def keep_inside(self, port: Port | None) -> None:
        """From now on draw only in a port's viewport, or with None anywhere."""
        self.flush()
        if port is None:
            self._draw_list.set_clip(0, 0, self.width, self.height)
        else:
            port._clip(self._draw_list)

    def end_frame(self) -> None:
        """Finish drawing, and forget the text that this frame did not use."""
        self.keep_inside(None)
        self._older_blocks = self._blocks
        self._blocks = {}
