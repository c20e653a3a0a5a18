"""Frees what refers to itself, which a device's reference counts never do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_roku.runtime import native

if TYPE_CHECKING:
    from bge_core.game.world import World

_FEWEST_ENTITIES = 128
_MOST_FRAMES = 1800


class Collector:
    """Runs the device's collector between frames.

    A run takes time in proportion to all that exists, so it waits until the destroyed entities
    outnumber the living. A count of frames catches other cycles: widgets', and a game's own.
    """

    def __init__(self) -> None:
        self._freed = 0
        self._frames = 0

    def between_frames(self, world: World) -> None:
        """Collect, if it is time."""
        self._frames += 1
        living = len(world.directory.by_id)
        destroyed = world._last_id - living - self._freed
        if self._frames >= _MOST_FRAMES or destroyed >= max(_FEWEST_ENTITIES, living):
            self._freed += destroyed
            self._frames = 0
            native.run("RunGarbageCollector()")
