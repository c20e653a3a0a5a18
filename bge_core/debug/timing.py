"""The panel of the frame rate, the time in each phase, and a graph of the latest frames."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.debug.meter import PHASES
from bge_core.debug.table import Table, rows_that_fit
from bge_core.math.color import WHITE, Color
from bge_core.render.immediate.bitmap_painter import BitmapPainter

if TYPE_CHECKING:
    from bge_core.debug.meter import Frame
    from bge_core.debug.pen import Pen
    from bge_core.debug.stats import DebugStats

_COLORS = (0xFFE14D, 0x4DD964, 0x3DDBD9, 0xFF5A5A, 0xC48CFF, 0x4D9BFF, 0x9A9A9A, 0xFF9F40)
_EMS_WIDE = 12
_GRAPH_EMS_HIGH = 2
_GRAPH_BACKGROUND = 0x101418


class TimingPanel:
    """The graph is swept from left to right, a bar a frame, so a frame draws only its own bar.

    The line across its middle is `budget`, the seconds in a tick.
    """

    def __init__(self, pen: Pen, budget: float) -> None:
        self._pen = pen
        self._budget = budget
        self._colors = {PHASES[i]: Color.of(_COLORS[i]) for i in range(len(PHASES))}
        width = _EMS_WIDE * pen.em + 2 * pen.gap
        bitmap = pen.target.graphics.create_bitmap(width, _GRAPH_EMS_HIGH * pen.em)
        self._graph = BitmapPainter(bitmap)
        self._graph.clear(_GRAPH_BACKGROUND)
        height = len(PHASES) * pen.font.line_height
        self._keys = BitmapPainter(pen.target.graphics.create_bitmap(pen.em // 2, height))
        self._sweep = 0
        self._phases: list[str] = []

    def read(self, stats: DebugStats, room: int) -> None:
        """Take new figures, as many as fit in `room` pixels of height."""
        room -= self._graph.height
        phases = _slowest(stats.phases, rows_that_fit(self._pen, room) - 1)
        if phases != self._phases:
            self._phases = phases
            self._draw_keys()
        rows = [(f"{stats.fps:.1f} fps", _milliseconds(stats.frame_time))]
        rows += [(phase, _milliseconds(stats.phases[phase])) for phase in self._phases]
        self._table = Table(self._pen, rows, room, _EMS_WIDE)

    def draw(self, frames: list[Frame], x: int, y: int) -> tuple[int, int]:
        """Draw what was read, with its top left at a pixel, and return its size."""
        pen = self._pen
        graph = self._graph
        table = self._table
        if frames:
            self._add_bar(frames[-1])
        table.draw(x, y, self._keys.width + pen.gap)
        pen.paste(self._keys.target, x + pen.gap, y + pen.gap + pen.font.line_height, WHITE)
        top = y + table.height
        pen.paste(graph.target, x, top, WHITE)
        pen.draw_rectangle(x, top + graph.height // 2, graph.width, 1, Color(255, 255, 255, 140))
        pen.draw_rectangle(x + self._sweep, top, 1, graph.height, WHITE)
        return table.width, table.height + graph.height

    def _draw_keys(self) -> None:
        keys = self._keys
        line_height = self._pen.font.line_height
        keys.clear()
        for index, phase in enumerate(self._phases):
            y = index * line_height + (line_height - keys.width) // 2
            keys.draw_rectangle(0, y, keys.width, keys.width, self._colors[phase])
        keys.flush()

    def _add_bar(self, frame: Frame) -> None:
        graph = self._graph
        width = self._pen.stroke
        graph.draw_rectangle(self._sweep, 0, width, graph.height, _GRAPH_BACKGROUND)
        seconds = 0.0
        bottom = graph.height
        for phase in PHASES:
            seconds += frame.seconds[phase]
            top = max(0, graph.height - round(graph.height * seconds / (2 * self._budget)))
            if top < bottom:
                graph.draw_rectangle(self._sweep, top, width, bottom - top, self._colors[phase])
                bottom = top
        graph.flush()
        self._sweep = self._sweep + width if self._sweep + width < graph.width else 0


def _slowest(seconds: dict[str, float], count: int) -> list[str]:
    """Return the phases that took longest, in the order in which they run."""
    kept = sorted(PHASES, key=lambda phase: -seconds[phase])[: max(count, 0)]
    return [phase for phase in PHASES if phase in kept]


def _milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.2f} ms"
