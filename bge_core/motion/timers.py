"""Callbacks that wait on the game's clock, and stopwatches that read it."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.errors import BadValueError
from bge_core.motion.job import Job, to_ticks, whole_if_near
from bge_core.tables.bodies import INACTIVE, PAUSEABLE, UNPAUSEABLE

if TYPE_CHECKING:
    from collections.abc import Callable

    from bge_core.game.entity import GameEntity
    from bge_core.game.world import World

_MOST_CALLS_A_TICK = 1000
_MOST_CALLS = 2000000000


class Clock:
    """Counts ticks, and files each timer under the tick in which it is due."""

    def __init__(self) -> None:
        self.now = 0
        self.waiting: dict[int, dict[int, Timer]] = {}


class Timers:
    """A game's two clocks, of which one stops in a pause. A waiting timer costs nothing."""

    def __init__(self, world: World, tick_rate: float) -> None:
        self.world = world
        self.tick_rate = tick_rate
        self.pauseable = Clock()
        self.unpauseable = Clock()
        self.last_rank = 0
        self._due: list[Timer] = []

    def begin_tick(self, least_activity: int) -> None:
        """Move the clocks on."""
        self._advance(self.unpauseable)
        if least_activity == PAUSEABLE:
            self._advance(self.pauseable)

    def fire(self) -> None:
        """Call what is due, oldest first. What an exception leaves is called in the next tick."""
        due = self._due
        if due:
            due.sort(key=lambda timer: -timer._rank)
            while due:
                if due[-1]._is_due():
                    due[-1]._fire()
                else:
                    due.pop()._file()

    def _advance(self, clock: Clock) -> None:
        clock.now += 1
        if clock.now in clock.waiting:
            self._due.extend(clock.waiting.pop(clock.now).values())


class Timer(Job):
    """What `game.after` and `game.every` return."""

    def __init__(
        self,
        timers: Timers,
        seconds: float,
        callback: Callable[[], object],
        count: int | None,
        owner: GameEntity | None,
        pauseable: bool | None,
        persistent: bool,
    ) -> None:
        self._interval = to_ticks("A timer's time", seconds, timers.tick_rate)
        checks.callback("A timer's callback", callback)
        self._count = -1 if count is None else checks.whole("count", count, 1, _MOST_CALLS)
        if self._count != 1 and self._interval * _MOST_CALLS_A_TICK < 1:
            raise BadValueError(
                f"A timer cannot repeat every {seconds} seconds. "
                "For once a tick, use 1 / game.tick_rate."
            )
        super().__init__(timers.world, owner, pauseable, persistent)
        timers.last_rank += 1
        self._rank = timers.last_rank
        self._timers = timers
        self._callback = callback
        self._calls = 0
        self._clock: Clock | None = None
        self._offset = 0  # The ticks that it has run, less its clock's reading.
        self._filed_at = -1
        self._refresh()

    @property
    def calls(self) -> int:
        """How many times it has called back, counting a call in progress."""
        return self._calls

    @property
    def remaining(self) -> float:
        """Seconds until its next call, or 0 once it has ended."""
        ticks = max(0, self._next_call() - self._age()) if self._is_active else 0
        return ticks / self._timers.tick_rate

    def _age(self) -> int:
        return self._offset if self._clock is None else self._offset + self._clock.now

    def _next_call(self) -> int:
        """Return its age at the next call. Each is counted from the start, so none drifts."""
        return max(1, math.ceil(whole_if_near(self._interval * (self._calls + 1))))

    def _is_due(self) -> bool:
        return self._clock is not None and self._next_call() <= self._age()

    def _fire(self) -> None:
        self._calls += 1
        if self._calls == self._count:
            self._end()
        self._callback()

    def _refresh(self) -> None:
        super()._refresh()
        clock = None
        if self._activity != INACTIVE:
            timers = self._timers
            clock = timers.unpauseable if self._activity == UNPAUSEABLE else timers.pauseable
        if clock is not self._clock:
            self._unfile()
            age = self._age()
            self._clock = clock
            self._offset = age if clock is None else age - clock.now
            self._file()

    def _file(self) -> None:
        clock = self._clock
        if clock is not None:
            self._unfile()
            self._filed_at = clock.now + max(1, self._next_call() - self._age())
            clock.waiting.setdefault(self._filed_at, {})[self._rank] = self

    def _unfile(self) -> None:
        clock = self._clock
        if clock is not None and self._filed_at in clock.waiting:
            others = clock.waiting[self._filed_at]
            del others[self._rank]
            if not others:
                del clock.waiting[self._filed_at]
        self._filed_at = -1


class Stopwatch:
    """Measures seconds on the game's clock. Get one from `game.stopwatch()`."""

    def __init__(self, clock: Clock, tick_rate: float) -> None:
        self._clock = clock
        self._tick_rate = tick_rate
        self._started_at = clock.now
        self._earlier = 0.0
        self._is_paused = False

    @property
    def elapsed(self) -> float:
        """Seconds since it was made or marked. Assign to it to add or remove time."""
        ticks = 0 if self._is_paused else self._clock.now - self._started_at
        return self._earlier + ticks / self._tick_rate

    @elapsed.setter
    def elapsed(self, value: float) -> None:
        self._earlier = checks.number("elapsed", value)
        self._started_at = self._clock.now

    @property
    def is_paused(self) -> bool:
        """Whether its own `pause` holds it."""
        return self._is_paused

    def mark(self) -> float:
        """Return `elapsed`, and start again from 0."""
        seconds = self.elapsed
        self.elapsed = 0.0
        return seconds

    def pause(self) -> None:
        """Stop counting until `resume`."""
        self._earlier = self.elapsed
        self._is_paused = True

    def resume(self) -> None:
        """Undo `pause`."""
        if self._is_paused:
            self._started_at = self._clock.now
            self._is_paused = False
