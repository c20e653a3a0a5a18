"""A game's calls for adding and finding entities."""

from __future__ import annotations

from typing import Any, TypeVar

from bge_core import checks
from bge_core.errors import BadTypeError, NotFoundError, StateError
from bge_core.game.entity import GameEntity
from bge_core.game.record_holder import record_of
from bge_core.game.room import Room
from bge_core.game.world import World

AnyEntity = TypeVar("AnyEntity", bound=GameEntity)


class EntityCalls:
    """Part of `Game`. Every list is oldest first, and leaves the room out."""

    _world: World

    def add_entity(self, entity: AnyEntity) -> AnyEntity:
        """Add an entity, call its `on_create`, and return it. It ticks from the next tick."""
        if not isinstance(entity, GameEntity):
            raise checks.wrong_kind("An entity", "a GameEntity", entity)
        record = entity._engine_record
        if record is None:
            raise checks.missing_init(entity)
        if isinstance(entity, Room):
            raise BadTypeError(f"{record.name} is a room. Enter it with change_room.")
        if record.world is not None:
            raise StateError(f"{entity!r} is already in a game. Add each entity once.")
        self._world.add(entity, record, False)
        return entity

    @property
    def entities(self) -> list[GameEntity]:
        """A new list of all the entities."""
        return [record.entity for record in self._world.directory.by_id.values()]

    def get_entity_by_id(self, entity_id: int) -> GameEntity:
        """Return the entity with this id."""
        record = self._world.directory.by_id.get(entity_id)
        if record is None:
            raise NotFoundError(f"No entity has the id {entity_id!r}. It may have been destroyed.")
        return record.entity

    def get_entity_by_name(self, name: str) -> GameEntity:
        """Return the oldest entity with this name. If there may be none, ask for the list."""
        found = self._world.directory.named(name)
        if not found:
            remedy = checks.suggestion(str(name), self._world.directory.names())
            raise NotFoundError(f"No entity is named {name!r}. {remedy}")
        return found[0]

    def get_entities_by_name(self, name: str) -> list[GameEntity]:
        """Return the entities with this name."""
        return self._world.directory.named(name)

    def get_entities_by_tag(self, tag: str) -> list[GameEntity]:
        """Return the entities with this tag, in any letter case."""
        return self._world.directory.tagged(tag)

    def get_entities_by_class(self, entity_class: type[AnyEntity]) -> list[AnyEntity]:
        """Return the instances of a class or its subclasses."""
        found: list[Any] = self._world.directory.of_class(entity_class)
        return found

    def entity_count(self, name: str | None = None) -> int:
        """Return the number of entities with this name, or of all."""
        directory = self._world.directory
        return len(directory.by_id) if name is None else directory.count_named(name)

    def destroy_all_entities(self, name: str) -> None:
        """Destroy every entity with this name."""
        for entity in self._world.directory.named(name):
            entity.destroy()

    def post_game_event(self, name: str, data: Any = None) -> None:
        """Call `on_game_event` on the room and on every entity now, even if paused or disabled."""
        self._world.post_event(name, data)

    def set_input_entity(self, entity: GameEntity | None) -> None:
        """From the next tick, send `on_input` to this entity alone, until None or its end."""
        record = None if entity is None else record_of(entity)
        if record is not None and record.world is not self._world:
            raise StateError(f"{entity!r} is not in this game. Add it first.")
        self._world.input_owner = record
