"""Holds the options that the command line gives to every game created while it runs a script."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from bge_core.game.run_options import RunOptions
from bge_core.host import frozen
from bge_core.host.hotkeys import DevicesWithHotkeys
from bge_core.host.interrupts import end_quietly_on_ctrl_c

if TYPE_CHECKING:
    from bge_core.game.game import Game

_active: list[RunOptions] = []


class DesktopOptions(RunOptions):
    """Gives a game in a window its hotkeys."""

    def __init__(self) -> None:
        super().__init__()
        # A packaged game has one backend, whichever its script names.
        if (program := frozen.program()) is not None:
            self.backend = program.backend

    def on_open(self, game: Game) -> None:
        if game.window.is_real_time:
            game.input.devices = DevicesWithHotkeys(game)


def current_options() -> RunOptions:
    """Return the command line's options; outside `bge run`, ones that ask for nothing."""
    if _active:
        return _active[-1]
    end_quietly_on_ctrl_c()
    return DesktopOptions()


@contextmanager
def applied(options: RunOptions) -> Iterator[None]:
    """Give these options to the games that are created inside the block."""
    _active.append(options)
    try:
        yield
    finally:
        _active.pop()
