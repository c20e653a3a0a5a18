"""The panels of counts, input and the log."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.debug.table import Table, rows_that_fit
from bge_core.math.color import Color

if TYPE_CHECKING:
    from bge_core.debug.log import LogEntry
    from bge_core.debug.pen import Pen
    from bge_core.debug.stats import DebugStats
    from bge_core.game.game import Game

_EMS_WIDE = 9
_LOG_LINES = 6
_LOG_COLORS = {"debug": 0xAAAAAA, "info": 0xFFFFFF, "warning": 0xFFFF00, "error": 0xFF5050}
_BYTES_A_MEGABYTE = 1048576


def counts_table(pen: Pen, stats: DebugStats, room: int) -> Table:
    """Return the panel of how much there is, and how much is drawn."""
    rows = [
        ("objects", str(stats.objects)),
        ("in view", " + ".join([str(count) for count in stats.in_view])),
        ("rows", str(stats.rows)),
        ("passes", str(stats.passes)),
        ("entities", str(stats.entities)),
        ("colliders", str(stats.colliders)),
    ]
    memory = stats.memory
    if memory is not None:
        rows.append(("memory", f"{memory // _BYTES_A_MEGABYTE} MB"))
    return Table(pen, rows, room, _EMS_WIDE)


def input_table(pen: Pen, game: Game, room: int) -> Table:
    """Return the panel of held buttons, of sticks that are off centre, and of the pointer."""
    rows: list[tuple[str, str]] = []
    players = game.input._players
    for index, player in enumerate(players):
        whose = f"p{index + 1} " if len(players) > 1 else ""
        for button, ticks in player._ticks_held.items():
            rows.append((whose + button, f"{ticks / game.tick_rate:.1f} s"))
        if player._axes is not None:
            for name, value in player._axes.values.items():
                if value != 0:
                    rows.append((whose + name, f"{value:+.2f}"))
    pointer = game.input._pointer
    if pointer is not None and pointer.is_inside:
        rows.append(("pointer", f"{pointer.x:.0f}, {pointer.y:.0f}"))
        rows += [("pointer " + button, "down") for button in pointer._held]
    return Table(pen, rows or [("no input", "")], room, _EMS_WIDE)


class LogPanel:
    """The latest messages, a line each, coloured by level."""

    def __init__(self, pen: Pen) -> None:
        self._pen = pen
        self._lines: dict[LogEntry, str] = {}
        self._width = 0

    def draw(self, entries: list[LogEntry], right: int, bottom: int, width: int, room: int) -> None:
        """Draw it with its bottom right at a pixel, no larger than `width` by `room`."""
        pen = self._pen
        latest = entries[-max(1, min(_LOG_LINES, rows_that_fit(pen, room))) :]
        known = self._lines if width == self._width else {}
        self._lines = {entry: known.get(entry) or self._line(entry, width) for entry in latest}
        self._width = width
        blocks = [pen.block(self._lines[entry]) for entry in latest]
        line_height = pen.font.line_height
        width = max([block.width for block in blocks]) + 2 * pen.gap
        height = len(blocks) * line_height + 2 * pen.gap
        pen.back(right - width, bottom - height, width, height)
        y = bottom - height + pen.gap
        for index, entry in enumerate(latest):
            color = Color.of(_LOG_COLORS[entry.level])
            pen.write(blocks[index], right - width + pen.gap, y + index * line_height, color)

    def _line(self, entry: LogEntry, width: int) -> str:
        return self._pen.shortened(f"[{entry.tick}] {entry.message}", width - 2 * self._pen.gap)
