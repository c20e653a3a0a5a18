"""Plays the replay that `bge run --replay` has put in a channel."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from bge_core.errors import ReplayError
from bge_core.replay.replayer import Replayer
from bge_core.replay.track import Track
from bge_roku.runtime import native

if TYPE_CHECKING:
    from bge_core.game.game import Game

_replayer: Replayer | None = None


class FileTrack(Track):
    """A line of settings, and a line for each event, which is parsed only when it is due."""

    def __init__(self, file: str) -> None:
        self._lines = native.raw("ReadAsciiFile({0}).Split(Chr(10))", file)
        settings = json.loads(native.text("{0}[0]", self._lines))
        super().__init__(str(settings[0]), int(settings[1]), int(settings[2]), settings[3])
        self.ticks = int(settings[4])
        self.saves = settings[5]

    def event(self, index: int) -> list[Any] | None:
        if index + 1 >= native.small("{0}.Count()", self._lines):
            return None
        return list(json.loads(native.text("{0}[{1:i}]", self._lines, index + 1)))


class ConsoleReplayer(Replayer):
    """Tells the command how it goes, in lines that the command takes out of the output."""

    def attach(self, game: Game) -> None:
        try:
            super().attach(game)
        except ReplayError as error:
            # The mistake is the command's, so it is no crash of the channel.
            print("[bge] replay: " + str(error))
            raise SystemExit(1) from None

    def on_divergence(self, message: str) -> None:
        print("[bge] replay: " + message)

    def on_last_tick(self) -> None:
        super().on_last_tick()
        if self.is_finished:
            print("[bge] replay: finished")


def replayer(files: list[str]) -> Replayer:
    """Return the channel's one replayer, whose tracks are in these files."""
    global _replayer
    made = _replayer or ConsoleReplayer([FileTrack(file) for file in files])
    _replayer = made
    return made
