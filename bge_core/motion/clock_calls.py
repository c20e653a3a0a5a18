"""A game's calls for timers and tweens. Each part is made when first used."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.motion.timers import Stopwatch, Timer, Timers
from bge_core.motion.tweens import Tweens

if TYPE_CHECKING:
    from collections.abc import Callable

    from bge_core.game.entity import GameEntity
    from bge_core.game.world import World


class ClockCalls:
    """Part of `Game`. Times are seconds of ticks."""

    _world: World
    _tick_rate: float

    @property
    def tweens(self) -> Tweens:
        """Starts and cancels tweens: `game.tweens.to(ship, {"position.x": 100}, 0.5)`."""
        world = self._world
        if world.tweens is None:
            world.tweens = Tweens(world, self._tick_rate)
        return world.tweens

    def after(
        self,
        seconds: float,
        callback: Callable[[], object],
        *,
        owner: GameEntity | None = None,
        pauseable: bool | None = None,
        persistent: bool = False,
    ) -> Timer:
        """Call `callback()` once, in the first tick that completes `seconds`.

        It ends with its `owner`, or without one at a change of room unless `persistent`.
        """
        return Timer(self._timers(), seconds, callback, 1, owner, pauseable, persistent)

    def every(
        self,
        seconds: float,
        callback: Callable[[], object],
        *,
        count: int | None = None,
        owner: GameEntity | None = None,
        pauseable: bool | None = None,
        persistent: bool = False,
    ) -> Timer:
        """Call `callback()` each time `seconds` pass, `count` times or for ever. See `after`."""
        return Timer(self._timers(), seconds, callback, count, owner, pauseable, persistent)

    def stopwatch(self, *, pauseable: bool = True) -> Stopwatch:
        """Return a stopwatch that starts now."""
        timers = self._timers()
        return Stopwatch(timers.pauseable if pauseable else timers.unpauseable, self._tick_rate)

    def _timers(self) -> Timers:
        world = self._world
        if world.timers is None:
            world.timers = Timers(world, self._tick_rate)
        return world.timers
