"""What the loop of a game that is being saved or replayed calls."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bge_core.game.game import Game


class Tape:
    """Stands between a game and its window. The base class changes nothing."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def play(self) -> None:
        """Do the work of `Game.play`."""
        self.game._play()

    def poll(self) -> None:
        """Take the window's events, as a frame begins."""
        self.game.window.poll(self.game.input)

    def begin_tick(self) -> None:
        """A tick is about to take its input."""

    def end_frame(self) -> None:
        """A frame has been drawn."""
