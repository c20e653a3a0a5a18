"""What a sandbox asks of the games that are made inside it."""

from __future__ import annotations

from bge_core.game.game import Game
from bge_core.game.run_options import RunOptions
from bge_core.replay.replayer import Replayer
from bge_core.replay.track import Track


class Keeping(RunOptions):
    """Lists the games, so that they can be closed."""

    def __init__(self, games: list[Game]) -> None:
        super().__init__()
        self._games = games

    def on_open(self, game: Game) -> None:
        self._games.append(game)


class Overruling(Keeping):
    """Sets aside a script's own backend and save folder, which are meant for players."""

    def __init__(self, games: list[Game], backend: str) -> None:
        super().__init__(games)
        self.backend = backend

    def on_open(self, game: Game) -> None:
        super().on_open(game)
        game.save_dir = None


class Replaying(Overruling):
    """Plays a replay into a script's games, and fails the test where one diverges."""

    def __init__(self, games: list[Game], backend: str, tracks: list[Track]) -> None:
        super().__init__(games, backend)
        self._replayer = _FailingReplayer(tracks)
        self._lengths: dict[Game, int] = {}

    def on_open(self, game: Game) -> None:
        super().on_open(game)
        self._replayer.attach(game)
        self._lengths[game] = self._replayer.players[-1].track.ticks

    def on_frame(self, game: Game) -> None:
        __tracebackhide__ = True
        length = self._lengths[game]
        if game.tick >= length:
            # From here `play` returns at once, and `step` goes on instead of ending the process.
            self.frames = 0
        elif game._is_ending:
            self._replayer.diverge(game.tick, f"the game has ended, short of {length} ticks")


class _FailingReplayer(Replayer):
    def on_divergence(self, message: str) -> None:
        __tracebackhide__ = True
        raise AssertionError(message[0].upper() + message[1:])
