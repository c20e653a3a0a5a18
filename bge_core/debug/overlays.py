"""Draws the overlays that are on, in order, and gives each panel its place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.debug.entity_marks import draw_entities
from bge_core.debug.panels import LogPanel, counts_table, input_table
from bge_core.debug.pen import Pen
from bge_core.debug.timing import TimingPanel
from bge_core.math.color import Color

if TYPE_CHECKING:
    from bge_core.debug.debug import Debug
    from bge_core.debug.stats import DebugStats
    from bge_core.game.game import Game

# Fractions of the canvas that a television may hide, or show badly, at each edge.
_ACTION_MARGIN = 0.035
_TITLE_MARGIN_ACROSS = 0.1
_TITLE_MARGIN_DOWN = 0.05
# Figures that changed in every frame could not be read.
_SECONDS_A_READING = 0.25


class Overlays:
    """Timing is top left, counts top right, input bottom left and the log bottom right."""

    def __init__(self, game: Game, debug: Debug) -> None:
        self._game = game
        self._debug = debug
        self._pen = Pen(game.renderer.target)
        self._timing = TimingPanel(self._pen, 1 / game.tick_rate)
        self._log = LogPanel(self._pen)
        self._stats: DebugStats | None = None
        self._next_reading = 0.0

    def draw(self, shown: list[str]) -> None:
        """Draw the named overlays on the canvas."""
        pen = self._pen
        for port in self._game.renderer.ports:
            pen.keep_inside(port)
            if "entities" in shown:
                draw_entities(pen, port)
        pen.keep_inside(None)
        if "safe_zones" in shown:
            self._outline_zone(_ACTION_MARGIN, _ACTION_MARGIN, Color(255, 160, 0))
            self._outline_zone(_TITLE_MARGIN_ACROSS, _TITLE_MARGIN_DOWN, Color(0, 200, 255))
        self._draw_panels(shown)
        if "input" in shown:
            self._mark_pointer()
        pen.end_frame()

    def _draw_panels(self, shown: list[str]) -> None:
        pen = self._pen
        # Inside the action-safe zone, so that a television shows them.
        left = int(pen.width * _ACTION_MARGIN) + pen.gap
        top = int(pen.height * _ACTION_MARGIN) + pen.gap
        right = pen.width - left
        bottom = pen.height - top
        # On a small canvas the upper panels lose rows, to leave some for the lower ones.
        is_crowded = "input" in shown or "log" in shown
        room = (bottom - top) * 2 // 3 if is_crowded else bottom - top
        free_left = left
        free_top = top
        if "timing" in shown:
            frames = self._debug._meter.frames
            width, height = self._timing.draw(self._reading(), frames, left, top, room)
            free_left = left + width + pen.gap
            free_top = top + height + pen.gap
        if "counts" in shown:
            table = counts_table(pen, self._reading(), room)
            y = top if right - table.width >= free_left else free_top
            table.draw(right - table.width, y)
            free_top = max(free_top, y + table.height + pen.gap)
        if "input" in shown:
            table = input_table(pen, self._game.input, bottom - free_top)
            table.draw(left, bottom - table.height)
            left += table.width + pen.gap
        log = self._game._log
        if "log" in shown and log is not None:
            self._log.draw(log.entries, right, bottom, right - left, bottom - free_top)

    def _reading(self) -> DebugStats:
        stats = self._stats
        time = self._game.time
        # The first frames are all read, as the very first has no times to show.
        if stats is None or time >= self._next_reading or stats.fps == 0:
            stats = self._debug.stats
            self._stats = stats
            self._next_reading = time + _SECONDS_A_READING
        return stats

    def _outline_zone(self, across: float, down: float, color: Color) -> None:
        pen = self._pen
        x = round(pen.width * across)
        y = round(pen.height * down)
        pen.draw_rectangle_outline(x, y, pen.width - 2 * x, pen.height - 2 * y, color, pen.stroke)

    def _mark_pointer(self) -> None:
        pen = self._pen
        pointer = self._game.input._pointer
        if pointer is not None and pointer.is_inside:
            pen.draw_circle_outline(pointer.x, pointer.y, pen.em / 2, "magenta", pen.stroke)
