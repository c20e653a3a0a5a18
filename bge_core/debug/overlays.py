"""Draws the overlays that are on, in order, and gives each panel its place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.debug.collider_marks import draw_colliders
from bge_core.debug.entity_marks import EntityMark, choose_marks
from bge_core.debug.lens import Lens
from bge_core.debug.panels import LogPanel, counts_table, input_table
from bge_core.debug.pen import Pen
from bge_core.debug.timing import TimingPanel
from bge_core.math.color import Color

if TYPE_CHECKING:
    from bge_core.debug.debug import Debug
    from bge_core.debug.table import Table
    from bge_core.game.game import Game
    from bge_core.math.vec3 import Vec3
    from bge_core.render.port import Port

# Fractions of the picture that a television may hide, or show badly, at each edge.
_ACTION_MARGIN = 0.035
_TITLE_MARGIN_ACROSS = 0.1
_TITLE_MARGIN_DOWN = 0.05
# Figures that changed in every frame could not be read, and would be slow to draw on Roku.
_FRAMES_A_READING = 10


class Overlays:
    """Timing is top left, counts top right, input bottom left and the log bottom right."""

    def __init__(self, game: Game, debug: Debug) -> None:
        self._game = game
        self._debug = debug
        pen = Pen(game._frame)
        self._pen = pen
        # Panels keep inside the action-safe zone, so that a television shows them.
        self._side_margin = int(pen.width * _ACTION_MARGIN) + pen.gap
        self._top_margin = int(pen.height * _ACTION_MARGIN) + pen.gap
        self._timing = TimingPanel(pen, 1 / game.tick_rate)
        self._counts: Table | None = None
        self._log = LogPanel(pen)
        self._marks: dict[Port, list[EntityMark]] = {}
        self._frames_to_reading = 0

    def refresh(self) -> None:
        """Have the next frame take a new reading."""
        self._frames_to_reading = 0

    def draw(self, shown: list[str]) -> None:
        """Draw the named overlays."""
        pen = self._pen
        screen = self._game._screen
        if screen is not None:
            pen.place_canvas(screen.canvas_placement())
        if self._frames_to_reading == 0:
            self._take_reading(shown)
        self._frames_to_reading -= 1
        if "safe_zones" in shown:
            self._outline_zone(_ACTION_MARGIN, _ACTION_MARGIN, Color(255, 160, 0))
            self._outline_zone(_TITLE_MARGIN_ACROSS, _TITLE_MARGIN_DOWN, Color(0, 200, 255))
        if "colliders" in shown or "entities" in shown:
            for port in self._game.renderer.ports:
                self._draw_in_port(Lens(pen, port), shown)
            pen.keep_inside(0, 0, pen.width, pen.height)
        self._draw_panels(shown)
        pointer = self._pointer()
        if "input" in shown and pointer is not None:
            pen.draw_circle_outline(pointer.x, pointer.y, pen.em / 2, "magenta", pen.stroke)
        pen.flush()

    def _take_reading(self, shown: list[str]) -> None:
        pen = self._pen
        pen.forget_old_text()
        self._marks = {}
        self._counts = None
        # The first frames have no times to show yet.
        is_early = len(self._debug._meter.frames) < 2
        self._frames_to_reading = 1 if is_early else _FRAMES_A_READING
        if "timing" in shown or "counts" in shown:
            stats = self._debug.stats
            room = pen.height - 2 * self._top_margin
            if "input" in shown or "log" in shown:
                room = room * 2 // 3
            if "timing" in shown:
                self._timing.read(stats, room)
            if "counts" in shown:
                self._counts = counts_table(pen, stats, room)

    def _draw_in_port(self, lens: Lens, shown: list[str]) -> None:
        self._pen.keep_inside(lens.left, lens.top, lens.right, lens.bottom)
        if "colliders" in shown:
            draw_colliders(lens, self._game._world.collisions, self._debug._collider_names)
        if "entities" in shown:
            if lens.port not in self._marks:
                self._marks[lens.port] = choose_marks(lens, self._pointer())
            for mark in self._marks[lens.port]:
                mark.draw(lens)

    def _draw_panels(self, shown: list[str]) -> None:
        pen = self._pen
        left = self._side_margin
        top = self._top_margin
        right = pen.width - left
        bottom = pen.height - top
        free_left = left
        free_top = top
        if "timing" in shown:
            width, height = self._timing.draw(self._debug._meter.frames, left, top)
            free_left = left + width + pen.gap
            free_top = top + height + pen.gap
        counts = self._counts
        if counts is not None:
            y = top if right - counts.width >= free_left else free_top
            counts.draw(right - counts.width, y)
            free_top = max(free_top, y + counts.height + pen.gap)
        if "input" in shown:
            table = input_table(pen, self._game, bottom - free_top)
            table.draw(left, bottom - table.height)
            left += table.width + pen.gap
        log = self._game._log
        if "log" in shown and log is not None:
            self._log.draw(log.entries, right, bottom, right - left, bottom - free_top)

    def _outline_zone(self, across: float, down: float, color: Color) -> None:
        pen = self._pen
        x = round(pen.width * across)
        y = round(pen.height * down)
        pen.draw_rectangle_outline(x, y, pen.width - 2 * x, pen.height - 2 * y, color, pen.stroke)

    def _pointer(self) -> Vec3 | None:
        pointer = self._game.input._pointer
        if pointer is None or not pointer.is_inside:
            return None
        return self._pen.from_canvas(pointer.x, pointer.y)
