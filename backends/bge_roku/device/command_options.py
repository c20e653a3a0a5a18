"""What `bge run` asks of a channel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.game.run_options import RunOptions
from bge_roku.device import baked

if TYPE_CHECKING:
    from bge_core.game.game import Game

_USUAL_RATE = 60


class CommandOptions(RunOptions):
    """Each test of `baked` is settled at export, which leaves out what was not asked for."""

    def on_open(self, game: Game) -> None:
        if (baked.FRAMES is not None or baked.REPLAY is not None) and game.tick_rate != _USUAL_RATE:
            print(f"[bge] tick rate {game.tick_rate}")
        if baked.DEBUG is not None:
            game.debug.show()
        if baked.REPLAY is not None:
            from bge_roku.device.replay import replayer

            replayer(baked.REPLAY).attach(game)
