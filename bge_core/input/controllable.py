"""Things that input drives, and the list in which controls keep them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from bge_core import checks
from bge_core.game.entity import GameEntity
from bge_core.game.record import OUTSIDE
from bge_core.game.record_holder import record_of

if TYPE_CHECKING:
    from bge_core.input.controls import Controls


class Controllable(Protocol):
    """Anything with `on_control`. It need not inherit from this."""

    def on_control(self, controls: Controls) -> None:
        """Read the controls. Called once a tick, before `on_input` and `on_update`."""


class _Entry:
    def __init__(self, controllable: Controllable) -> None:
        self.controllable = controllable
        self.record = record_of(controllable) if isinstance(controllable, GameEntity) else None
        # An entity gets a new id as it enters a game, which tells waiting from having left.
        self._id = 0 if self.record is None else self.record.id
        self._is_waiting = self.record is not None and self.record.stage == OUTSIDE
        self.is_removed = False

    def has_left(self) -> bool:
        """Whether it is an entity that has been destroyed, even if it has been added again."""
        record = self.record
        if record is None:
            return False
        if self._is_waiting and record.id != self._id:
            self._is_waiting = False
            self._id = record.id
        return not self._is_waiting and (record.stage == OUTSIDE or record.id != self._id)


class Driven:
    """Controllables in the order they were added. It may be changed while they are called."""

    def __init__(self) -> None:
        self._entries: list[_Entry] = []

    def add(self, controllable: Controllable) -> None:
        """Add one, unless it is here."""
        if isinstance(controllable, type) or not hasattr(controllable, "on_control"):
            expected = "an object with a method on_control(controls)"
            raise checks.wrong_kind("A controllable", expected, controllable)
        if not any(
            entry.controllable is controllable and not entry.has_left() for entry in self._entries
        ):
            self.remove(controllable)
            self._entries = [*self._entries, _Entry(controllable)]

    def remove(self, controllable: Controllable) -> bool:
        """Take one out, and say whether that is in order: an entity may have dropped out."""
        for entry in self._entries:
            if entry.controllable is controllable:
                entry.is_removed = True
                self._entries = [each for each in self._entries if each is not entry]
                return True
        return isinstance(controllable, GameEntity) and record_of(controllable).stage == OUTSIDE

    def run(self, controls: Controls, least_activity: int) -> None:
        """Call each, but for entities that are less active than this. Drop the destroyed."""
        for entry in self._entries:
            record = entry.record
            if entry.is_removed:
                continue
            if entry.has_left():
                self.remove(entry.controllable)
            elif record is None or record.activity >= least_activity:
                entry.controllable.on_control(controls)
