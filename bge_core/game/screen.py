"""The frame of a game whose interface has a size of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.errors import BadValueError
from bge_core.game.scaling import letterbox
from bge_core.graphics.draw_list import OP_CLEAR, DrawList
from bge_core.limits import LARGEST_BITMAP
from bge_core.render.immediate.painter import Painter

if TYPE_CHECKING:
    from bge_core.game.game import Game
    from bge_core.graphics.bitmap import Bitmap


class Screen:
    """A picture in the interface's shape, large enough to lose no pixel of it or of the canvas."""

    def __init__(self, game: Game, ui_size: Any) -> None:
        if not isinstance(ui_size, (tuple, list)) or len(ui_size) != 2:
            raise BadValueError(f"ui_size is (width, height) in pixels, not {ui_size!r}.")
        self.ui_width = checks.whole("The UI's width", ui_size[0], 1, LARGEST_BITMAP)
        self.ui_height = checks.whole("The UI's height", ui_size[1], 1, LARGEST_BITMAP)
        zoom = max(1.0, game.width / self.ui_width, game.height / self.ui_height)
        self.width = round(self.ui_width * zoom)
        self.height = round(self.ui_height * zoom)
        if self.width > LARGEST_BITMAP or self.height > LARGEST_BITMAP:
            raise BadValueError(f"ui_size {ui_size!r} is too far from the shape of the game.")
        self._game = game
        self._painter: Painter | None = None
        self._scaling = ""
        self._placement = (0, 0, 1.0, 1.0)
        self._drawn_placement = self._placement
        self._drawn_alpha = 0

    def open(self, first_bitmap: Bitmap) -> Bitmap:
        """Take a window's first bitmap as the frame, and return the canvas, which it may be too."""
        game = self._game
        self.frame = first_bitmap
        if self.width == game.width and self.height == game.height:
            return first_bitmap
        game.window._grain = min(self.width / game.width, self.height / game.height)
        self._painter = Painter(first_bitmap, DrawList(game.graphics._bitmaps))
        return game.graphics.create_bitmap(game.width, game.height)

    def canvas_placement(self) -> tuple[int, int, float, float]:
        """Return the canvas's top left, and the size of one of its pixels, in frame pixels."""
        game = self._game
        scaling = "fill" if game.window.scaling == "fill" else "fit"
        if scaling != self._scaling:
            x, y, width, height = letterbox(
                (game.width, game.height), (self.width, self.height), scaling
            )
            self._scaling = scaling
            self._placement = (x, y, width / game.width, height / game.height)
        return self._placement

    def show_canvas(self) -> None:
        """Start the frame with the finished canvas."""
        painter = self._painter
        if painter is not None:
            game = self._game
            placement = self.canvas_placement()
            if placement is not self._drawn_placement or game.background.a != self._drawn_alpha:
                self._drawn_placement = placement
                self._drawn_alpha = game.background.a
                self._write_rows(painter)
            game.graphics._switch_to(None)
            game.graphics._execute(painter._draw_list, self.frame)

    def _write_rows(self, painter: Painter) -> None:
        """Write the clear and the canvas, which serve every frame until the settings change."""
        x, y, across, down = self._placement
        painter._release_bitmaps()
        painter._row_count = painter._vertex_count = 0
        painter._add(OP_CLEAR, [], (0, 0, 0, self._drawn_alpha), 1)
        painter.draw_image(self._game.renderer.target, x, y, scale=(across, down))
        draw_list = painter._draw_list
        draw_list.set_clip(0, 0, self.width, self.height)
        draw_list.count = painter._row_count
        for row in range(draw_list.count):
            draw_list.order[row] = row
