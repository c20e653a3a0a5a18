"""What timers and tweens share: an owner, and the rules for when they run and end."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.errors import BadValueError, StateError
from bge_core.game.entity import GameEntity
from bge_core.game.record_holder import record_of
from bge_core.tables.bodies import INACTIVE, PAUSEABLE, UNPAUSEABLE

if TYPE_CHECKING:
    from bge_core.game.record import EntityRecord
    from bge_core.game.world import World

# So that 0.1 * 3 seconds is 18 ticks, though the float is a little more.
_TICK_TOLERANCE = 1e-7


class Jobs:
    """The unfinished timers and tweens of one entity, or those of a game that have no owner."""

    def __init__(self) -> None:
        self.by_id: dict[int, Job] = {}

    def refresh(self) -> None:
        """Follow a change in their owner's `enabled` or `pauseable`."""
        for job in self.by_id.values():
            job._refresh()

    def end(self) -> None:
        """Cancel all but the persistent."""
        for job in list(self.by_id.values()):
            if not job._is_persistent:
                job.cancel()


class Job:
    """Something that runs on the game's clock until it is done, cancelled, or its owner goes."""

    def __init__(
        self, world: World, owner: GameEntity | None, pauseable: bool | None, persistent: bool
    ) -> None:
        self._owner: EntityRecord | None = None
        if owner is None:
            if world.jobs is None:
                world.jobs = Jobs()
            self._group = world.jobs
        else:
            if not isinstance(owner, GameEntity):
                raise checks.wrong_kind("owner", "a GameEntity or a Room", owner)
            if persistent:
                raise BadValueError(
                    f"This ends with its owner, {owner!r}, so it cannot be persistent. "
                    "Make the owner persistent instead."
                )
            record = record_of(owner)
            if record.world is not None and record.world is not world:
                raise StateError(f"{owner!r} is in another game. Use that game's clock.")
            if record.jobs is None:
                record.jobs = Jobs()
            self._owner = record
            self._group = record.jobs
        self._id = id(self)
        self._pauseable = pauseable
        self._is_persistent = persistent
        self._is_paused = False
        self._activity = INACTIVE
        # An owner that is yet to be added is waited for, and one that has gone is not.
        self._is_active = self._owner is None or self._owner.id == 0 or self._owner.is_present()
        if self._is_active:
            self._group.by_id[self._id] = self

    @property
    def is_active(self) -> bool:
        """Whether it has neither finished nor been cancelled."""
        return self._is_active

    @property
    def is_paused(self) -> bool:
        """Whether its own `pause` holds it."""
        return self._is_paused

    def pause(self) -> None:
        """Hold it where it is until `resume`."""
        self._is_paused = True
        self._refresh()

    def resume(self) -> None:
        """Undo `pause`."""
        self._is_paused = False
        self._refresh()

    def cancel(self) -> None:
        """End it where it is, and call nothing. Safe at any time, and to repeat."""
        self._end()

    def _end(self) -> None:
        if self._is_active:
            self._is_active = False
            del self._group.by_id[self._id]
            self._refresh()

    def _refresh(self) -> None:
        """Work out in which ticks it runs."""
        owner = self._owner
        pauseable = self._pauseable
        if pauseable is None:
            pauseable = owner is None or owner.is_pauseable
        is_held = owner is not None and not (owner.is_enabled and owner.is_present())
        if is_held or self._is_paused or not self._is_active:
            self._activity = INACTIVE
        else:
            self._activity = PAUSEABLE if pauseable else UNPAUSEABLE


def to_ticks(what: str, seconds: float, tick_rate: float) -> float:
    """Return a length of time in ticks."""
    ticks = checks.number(what, seconds) * tick_rate
    if not 0 <= ticks < math.inf:
        raise BadValueError(f"{what} must be a finite number of seconds from 0 up, not {seconds}.")
    return ticks


def whole_if_near(ticks: float) -> float:
    """Return a number of ticks, without the rounding error that would make it a tick late."""
    whole = float(math.floor(ticks + 0.5))
    return whole if abs(ticks - whole) < _TICK_TOLERANCE else ticks
