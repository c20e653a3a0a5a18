"""Input and the count of frames, drawn as pictures so that any backend can report them."""

from __future__ import annotations

from bge_core import BUTTONS

from .catalogue import Group
from .cell import Cell
from .surface import GREEN, RED, YELLOW, Surface

PLAYING = Group()

# Each button in turn is held for three ticks, so that they overlap. Then one is tapped in a tick.
_HELD_TICKS = 3
_TAP_TICK = 14
INPUT_SCRIPT = sorted(
    [(i, BUTTONS[i], True) for i in range(len(BUTTONS))]
    + [(i + _HELD_TICKS, BUTTONS[i], False) for i in range(len(BUTTONS))]
    + [(_TAP_TICK, "ok", True), (_TAP_TICK, "ok", False)],
    key=lambda entry: entry[0],
)


def _mark(cell: Surface, tick: int, button: str, kind: str) -> None:
    third = ["press", "held", "release"].index(kind)
    row = BUTTONS.index(button)
    cell.rectangle(4 * tick + third, 4 * row, 1, 3, [GREEN, YELLOW, RED][third])


def _mark_what_came(cell: Cell) -> None:
    if cell.frame == _TAP_TICK:
        for tick, button, kind in cell.desk.log:
            _mark(cell, tick, button, kind)


@PLAYING.scene(
    "input.events",
    "Every button's events come in their own tick. Ticks run across and buttons down, 4 px "
    "each; a press is green, held yellow and a release red.",
    frames=_TAP_TICK + 1,
    instead=_mark_what_came,
)
def _events(cell: Surface) -> None:
    for tick, button in enumerate(BUTTONS):
        _mark(cell, tick, button, "press")
        for later in range(_HELD_TICKS):
            _mark(cell, tick + later, button, "held")
        _mark(cell, tick + _HELD_TICKS, button, "release")
    _mark(cell, _TAP_TICK, "ok", "press")
    _mark(cell, _TAP_TICK, "ok", "release")
