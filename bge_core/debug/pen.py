"""What the overlays draw with: a painter, and text sized for the picture."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.graphics.draw_list import OP_ELLIPSE_OUTLINE, OP_IMAGE, OP_LINE, OP_RECTANGLE_OUTLINE
from bge_core.graphics.text import TextBlock
from bge_core.math.color import Color
from bge_core.math.vec3 import Vec3
from bge_core.render.immediate.bitmap_painter import BitmapPainter
from bge_core.render.immediate.painter import _box

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap

_SMALLEST_FONT = 10
_EMS_ACROSS = 80
_EMS_DOWN = 45
_LONGEST_LINE = 200


class Pen(BitmapPainter):
    """Draws on the finished frame, which is the canvas unless the UI has a size of its own.

    It keeps its own text, so that changing figures never evict a game's from the cache.
    """

    def __init__(self, target: Bitmap) -> None:
        super().__init__(target)
        size = int(min(target.width / _EMS_ACROSS, target.height / _EMS_DOWN))
        self.font = target.graphics.load_font(None, max(size, _SMALLEST_FONT))
        self.em = self.font.size
        self.gap = self.em // 3
        """The padding of a panel, and the space between two."""
        self.stroke = max(1, self.em // 8)
        self.zoom = 1.0
        """Its pixels across one of the canvas's."""
        self._zoom_down = 1.0
        self._canvas_left = 0
        self._canvas_top = 0
        self._backing = Color(0, 0, 0, 200)
        self._blocks: dict[str, TextBlock] = {}
        self._older_blocks: dict[str, TextBlock] = {}

    def place_canvas(self, placement: tuple[int, int, float, float]) -> None:
        """Say where the canvas's top left is, and how large one of its pixels."""
        self._canvas_left, self._canvas_top, self.zoom, self._zoom_down = placement

    def from_canvas(self, x: float, y: float) -> Vec3:
        """Return the pixel at which a place on the canvas is shown."""
        return Vec3(self._canvas_left + x * self.zoom, self._canvas_top + y * self._zoom_down)

    def block(self, text: str, alignment: str = "left") -> TextBlock:
        """Return some text, laid out."""
        key = alignment + text
        block = self._blocks.get(key) or self._older_blocks.get(key)
        if block is None:
            block = TextBlock(text, self.font, alignment)
        self._blocks[key] = block
        return block

    def forget_old_text(self) -> None:
        """Drop the text that has not been asked for since the last call of this."""
        self._older_blocks = self._blocks
        self._blocks = {}

    def shortened(self, text: str, width: float) -> str:
        """Return text as one line, or as much of it as fits a width in pixels, and then dots."""
        line = " ".join(text[:_LONGEST_LINE].splitlines())
        length = len(line)
        short = line + "..." if len(text) > _LONGEST_LINE else line
        taken = self.font.text_width(short)
        while length > 0 and taken > width:
            length = max(0, min(length - 1, int(length * width / max(taken, 1))))
            short = line[:length] + "..."
            taken = self.font.text_width(short)
        return short

    # These do less than the painter's own calls, which matters on Roku.

    def write(self, block: TextBlock, x: float, y: float, color: Color) -> None:
        """Draw text with its top left at a pixel."""
        bitmap = block.bitmap(self.target.graphics)
        self.paste(bitmap, int(x) - block.margin, int(y) - block.margin, color)

    def paste(self, bitmap: Bitmap, x: int, y: int, color: Color) -> None:
        """Draw a tinted bitmap with its top left at a pixel."""
        self._add_textured(OP_IMAGE, _box(x, y, bitmap.width, bitmap.height), color, bitmap, False)

    def join(self, a: Vec3, b: Vec3, color: Color) -> None:
        """Draw a line between two places."""
        self._add(OP_LINE, [a.x, a.y, 1.0, 0.0, 0.0, b.x, b.y, 1.0, 0.0, 0.0], color, self.stroke)

    def outline(self, a: Vec3, b: Vec3, is_round: bool, color: Color) -> None:
        """Outline the box between two corners, or the ellipse in it."""
        operation = OP_ELLIPSE_OUTLINE if is_round else OP_RECTANGLE_OUTLINE
        self._add(operation, _box(a.x, a.y, b.x - a.x, b.y - a.y), color, self.stroke)

    def back(self, x: float, y: float, width: float, height: float) -> None:
        """Darken a rectangle, so that text on it can be read over anything."""
        self.draw_rectangle(int(x), int(y), width, height, self._backing)

    def keep_inside(self, left: int, top: int, right: int, bottom: int) -> None:
        """From now on draw only in this rectangle."""
        self.flush()
        self._draw_list.set_clip(left, top, right, bottom)
