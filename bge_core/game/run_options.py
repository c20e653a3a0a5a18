"""What the command line asks of the games that a script creates."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bge_core.game.game import Game


class RunOptions:
    """Settings that win over a game's own. A subclass can also watch the game."""

    def __init__(self) -> None:
        self.backend: str | None = None
        self.frames: int | None = None
        """`play` steps this many times, as fast as it can, and returns."""
        self.draws_every_tick = False
        """Whether a window that falls behind the clock slows down, instead of skipping frames."""
        self.script: list[tuple[int, str, bool]] = []
        """(tick, button, is pressed), in order of tick. Seen while `game.tick` is that tick."""

    def on_open(self, game: Game) -> None:
        """A game has been created."""

    def on_frame(self, game: Game) -> None:
        """A frame has been drawn."""

    def on_close(self, game: Game) -> None:
        """A game is about to close; its last frame can still be read."""
