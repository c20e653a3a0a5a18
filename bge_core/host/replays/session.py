"""The saving, or the playing, of one replay for all the games that a script makes."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from bge_core.host.files.outputs import Output
from bge_core.host.replays.document import LARGEST_REPLAY, Replay, encode
from bge_core.host.replays.recorder import Recorder
from bge_core.replay.replayer import Replayer

if TYPE_CHECKING:
    from bge_core.game.game import Game


class Saving:
    """Records each game that it is given."""

    def __init__(self, output: Output, seed: int) -> None:
        self._output = output
        self._seed = seed
        self._recorders: list[Recorder] = []

    def attach(self, game: Game) -> None:
        """Take over a game that has just been made."""
        self._recorders.append(Recorder(game))

    def save(self, was_interrupted: bool) -> None:
        """Write the file. With no game to write of, an earlier file is left as it is."""
        if not self._recorders:
            print("bge: no game was made, so no replay was written.", file=sys.stderr)
            return
        tracks = [recorder.finish(was_interrupted) for recorder in self._recorders]
        data = encode(Replay(self._seed, tracks))
        with self._output.writing() as stream:
            stream.write(data)
        self._output.commit()
        if len(data) > LARGEST_REPLAY:
            print(
                f"bge: {self._output.path} is over the limit of {LARGEST_REPLAY} bytes, and will "
                'not play until its last events are cut and its "ticks" lowered.',
                file=sys.stderr,
            )


class Playing(Replayer):
    """Tells of a divergence on the standard error stream."""

    @property
    def ticks(self) -> int:
        """How many ticks the replay's games have in all."""
        return sum(track.ticks for track in self._tracks)

    @property
    def was_closed(self) -> bool:
        """Whether a window was closed by whoever is watching, rather than by the replay."""
        return any(player.was_closed for player in self.players)

    def on_divergence(self, message: str) -> None:
        print(f"bge: {message}", file=sys.stderr)

    def check_ending(self) -> None:
        """Call when the script has ended of its own accord, which it should not have done early."""
        if not self.is_finished and not self.was_closed:
            reached = sum(player.game.tick for player in self.players)
            self.diverge(reached, f"the game has ended, and the replay has {self.ticks} ticks")
