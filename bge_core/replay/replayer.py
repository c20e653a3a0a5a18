"""Plays a whole replay, to the games that a script makes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.errors import ReplayError
from bge_core.replay.player import Player
from bge_core.replay.track import Track

if TYPE_CHECKING:
    from bge_core.game.game import Game


class Replayer:
    """Gives each new game the next track. A subclass tells the user how it goes."""

    def __init__(self, tracks: list[Track]) -> None:
        self.players: list[Player] = []
        self.divergence: str | None = None
        """The first way in which the run was seen to differ from the saved one."""
        self._tracks = tracks
        self._unfinished = len([track for track in tracks if track.ticks > 0])

    @property
    def is_finished(self) -> bool:
        """Whether every game has come to its last tick."""
        return self._unfinished == 0

    def attach(self, game: Game) -> None:
        """Take over a game that has just been made."""
        made = Track(game.title, game.width, game.height, game.tick_rate)
        if len(self.players) == len(self._tracks):
            raise ReplayError(
                f"The replay holds no more games, and the script has made {made.description()}. "
                "Run the script that saved it."
            )
        track = self._tracks[len(self.players)]
        if not track.is_of_same_game(made):
            raise ReplayError(
                f"The replay belongs to another game: {track.description()}, and not "
                f"{made.description()}. Run that game, or save a new replay."
            )
        player = Player(game, track, self)
        self.players.append(player)
        game._tape = player

    def on_last_tick(self) -> None:
        """One of the games has begun its last tick."""
        self._unfinished -= 1

    def diverge(self, tick: int, cause: str) -> None:
        """Note a difference. Only the first is told, as the rest follow from it."""
        if self.divergence is None:
            message = (
                f"the replay has diverged by tick {tick}: {cause}. The game has changed, or it "
                "depends on something that a replay does not hold, such as the clock."
            )
            self.divergence = message
            self.on_divergence(message)

    def on_divergence(self, message: str) -> None:
        """The run has first been seen to differ."""
