"""Finds a game's entities by id, name, tag and class."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bge_core.game.entity import GameEntity
    from bge_core.game.record import EntityRecord

_BY_NAME = 0
_BY_TAG = 1
_BY_CLASS = 2

_Groups = dict[Any, dict[int, "GameEntity"]]


class Directory:
    """The entities other than the room. Every answer is oldest first.

    Each index is built when first consulted, so a game pays only for those that it uses.
    """

    def __init__(self) -> None:
        self.by_id: dict[int, EntityRecord] = {}
        self._indexes: list[_Groups | None] = [None, None, None]
        self._has_index = False

    def add(self, record: EntityRecord) -> None:
        """List an entity."""
        self.by_id[record.id] = record
        if self._has_index:
            self._file_everywhere(record, True)

    def remove(self, record: EntityRecord) -> None:
        """Stop listing an entity."""
        del self.by_id[record.id]
        if self._has_index:
            self._file_everywhere(record, False)

    def rename(self, record: EntityRecord, name: str) -> None:
        """Follow an entity that is about to take another name."""
        if record.id in self.by_id:
            self._file(_BY_NAME, record.name, record, False)
            self._file(_BY_NAME, name, record, True)

    def retag(self, record: EntityRecord, tag: str, is_added: bool) -> None:
        """Follow an entity that has gained or lost a tag."""
        if record.id in self.by_id:
            self._file(_BY_TAG, tag, record, is_added)

    def names(self) -> list[str]:
        """Return the names in use."""
        return [str(name) for name in self._index(_BY_NAME)]

    def count_named(self, name: str) -> int:
        """Return how many entities have a name."""
        return len(self._index(_BY_NAME).get(name, {}))

    def named(self, name: str) -> list[GameEntity]:
        """Return the entities with a name."""
        return _oldest_first(self._index(_BY_NAME).get(name, {}))

    def tagged(self, tag: str) -> list[GameEntity]:
        """Return the entities with a tag."""
        return _oldest_first(self._index(_BY_TAG).get(tag.lower(), {}))

    def of_class(self, wanted: type) -> list[GameEntity]:
        """Return the instances of a class or its subclasses."""
        found: dict[int, GameEntity] = {}
        for entity_class, group in self._index(_BY_CLASS).items():
            if issubclass(entity_class, wanted):
                found.update(group)
        return _oldest_first(found)

    def _index(self, kind: int) -> _Groups:
        groups = self._indexes[kind]
        if groups is None:
            groups = {}
            self._indexes[kind] = groups
            self._has_index = True
            for record in self.by_id.values():
                for key in _keys(kind, record):
                    self._file(kind, key, record, True)
        return groups

    def _file_everywhere(self, record: EntityRecord, is_added: bool) -> None:
        for kind in range(len(self._indexes)):
            if self._indexes[kind] is not None:
                for key in _keys(kind, record):
                    self._file(kind, key, record, is_added)

    def _file(self, kind: int, key: object, record: EntityRecord, is_added: bool) -> None:
        groups = self._indexes[kind]
        if groups is not None:
            if is_added:
                groups.setdefault(key, {})[record.id] = record.entity
            else:
                del groups[key][record.id]
                if not groups[key]:
                    del groups[key]


def _keys(kind: int, record: EntityRecord) -> list[object]:
    if kind == _BY_TAG:
        return [] if record.tags is None else list(record.tags)
    return [record.name if kind == _BY_NAME else type(record.entity)]


def _oldest_first(group: dict[int, GameEntity]) -> list[GameEntity]:
    return [group[entity_id] for entity_id in sorted(group)]
