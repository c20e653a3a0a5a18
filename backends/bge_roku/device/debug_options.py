"""What `bge run --debug` asks of a channel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.game.run_options import RunOptions

if TYPE_CHECKING:
    from bge_core.game.game import Game


class DebugOptions(RunOptions):
    """Starts each game with its overlays on."""

    def on_open(self, game: Game) -> None:
        game.debug.show()
