"""Rooms, and the change from one to the next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.errors import BadValueError, NotFoundError, StateError
from bge_core.game.entity import GameEntity
from bge_core.game.record_holder import record_of

if TYPE_CHECKING:
    from bge_core.game.record import EntityRecord
    from bge_core.game.world import World

# An on_destroy may add entities, whose own on_destroy may add more. Past this many
# generations the rest go without one, so that leaving a room always ends.
_MOST_GENERATIONS = 8


class Room(GameEntity):
    """A scene of the game. It is an entity that goes first in every phase, and ignores pause.

    Entering it calls `on_create`. Leaving calls `on_destroy` on it, and on every entity that
    is not `persistent`. A room can be entered again, and keeps its own attributes.
    """

    _default_pauseable = False


class Rooms:
    """The current room, the one that is to follow, and those known by name."""

    def __init__(self, world: World) -> None:
        self.pending: Room | None = None
        self.named: dict[str, Room] = {}
        self._world = world
        self._last_entered: Room | None = None
        self._announced: Room | None = None
        self._untold: list[EntityRecord] = []

    @property
    def current(self) -> Room | None:
        """The room that is in the game."""
        room = self._last_entered
        return room if room is not None and record_of(room).world is self._world else None

    def define(self, room: Room) -> None:
        """Let `request` find a room by its name."""
        _check_room(room)
        if self.named.get(room.name, room) is not room:
            raise BadValueError(
                f"A room named {room.name!r} is already defined. Give this one name=... of its own."
            )
        self.named[room.name] = room

    def request(self, room: Room | str) -> None:
        """Enter the first room now, or note a later one for `change_if_pending`."""
        if isinstance(room, str):
            if room not in self.named:
                remedy = checks.suggestion(room, list(self.named))
                raise NotFoundError(f"No room named {room!r} is defined. {remedy}")
            room = self.named[room]
        _check_room(room)
        if room is not self.current and record_of(room).world is not None:
            raise StateError(f"{room!r} is in another game. Make a room for each.")
        if self._last_entered is None:
            self._enter(room)
        else:
            self.pending = room

    def change_if_pending(self) -> None:
        """Leave the current room for the one last asked for."""
        new_room = self.pending
        if new_room is None:
            return
        self.pending = None
        try:
            self._leave_for(new_room)
        except BaseException:
            # A game that carries on finishes the change in its next tick.
            if self.pending is None:
                self.pending = new_room
            raise
        self._announced = None
        scene = self._world.scene
        interfaces = scene.target.graphics._interfaces
        if interfaces is not None:
            interfaces.leave_room(scene)
        self._enter(new_room)

    def _leave_for(self, new_room: Room) -> None:
        world = self._world
        if self._announced is not new_room:
            self._announced = new_room
            self._untold = world.everyone()
            self._untold.reverse()
        while self._untold:
            record = self._untold.pop()
            if record.world is world:
                record.entity.on_change_room(new_room)
        for generation in range(_MOST_GENERATIONS + 1):
            old_room = self.current
            if world.families is not None:
                world.families.free_the_persistent()
            for record in world.everyone():
                # A child shares the fate of its parent.
                if record.node is not None and record.node.parent is not None:
                    continue
                if record.entity is old_room or not record.entity.persistent:
                    world.destroy(record, generation < _MOST_GENERATIONS)
        if world.jobs is not None:
            world.jobs.end()

    def _enter(self, room: Room) -> None:
        earlier = self._last_entered
        self._last_entered = room
        try:
            self._world.add(room, record_of(room), True)
        except BaseException:
            self._last_entered = earlier
            raise


def _check_room(room: Room) -> None:
    if not isinstance(room, Room):
        raise checks.wrong_kind("A room", "a Room", room)
    record_of(room)
