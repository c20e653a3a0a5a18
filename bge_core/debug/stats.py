"""The figures that the overlays show, for a game to read."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import platform

if TYPE_CHECKING:
    from bge_core.debug.meter import Meter
    from bge_core.game.game import Game
    from bge_core.render.port import Port


class DebugStats:
    """A game's figures at one moment. Times are real seconds, over the last 30 frames."""

    def __init__(self, game: Game, meter: Meter) -> None:
        ports = game.renderer.ports
        collider_rows = game._world.collisions._by_row
        self.fps = meter.rate()
        """Frames drawn a second; 0 until two have been timed."""
        self.phases = meter.mean_seconds()
        """The mean seconds that a frame spent in each phase, by name."""
        self.frame_time = sum(self.phases.values())
        """Their sum, which leaves out the wait for the next tick."""
        self.objects = game.renderer.object_count
        """Drawables in the scene, seen or not."""
        self.in_view = [len(port.queue) for port in ports]
        """For each port, the objects that it did not cull."""
        self.passes = sum([_passes(port) for port in ports])
        """How many times a frame the scene is drawn."""
        self.rows = meter.frames[-1].rows if meter.frames else 0
        """The shapes and images that the last frame gave the backend, the overlays' aside."""
        self.entities = len(game._world.directory.by_id)
        """Entities in the game, the room aside."""
        self.colliders = len(collider_rows) - collider_rows.count(None)
        """Colliders in the game, enabled or not."""
        self.memory = platform.memory_in_use()
        """Bytes of memory that the process occupies, or None where that is not known."""

    def __repr__(self) -> str:
        return f"<DebugStats {self.fps:.1f} fps, {self.entities} entities, {self.rows} rows>"


def _passes(port: Port) -> int:
    # Asking for `port.invocations` would make the port draw in another way.
    invocations = port._invocations
    return 1 if invocations is None else len([each for each in invocations if each.enabled])
