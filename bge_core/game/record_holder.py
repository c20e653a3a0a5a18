"""What the parts of `GameEntity` share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.errors import BadValueError, NotFoundError

if TYPE_CHECKING:
    from bge_core.game.record import EntityRecord


class RecordHolder:
    """Holds the engine's record of an entity."""

    _engine_record: EntityRecord | None = None


def record_of(entity: RecordHolder) -> EntityRecord:
    """Return the engine's record of an entity."""
    record = entity._engine_record
    if record is None:
        raise checks.missing_init(entity)
    return record


def settled_record_of(entity: RecordHolder) -> EntityRecord:
    """Return its record, having first carried it along with any move of its ancestors."""
    record = record_of(entity)
    if record.node is not None:
        record.node.settle()
    return record


def check_name(record: EntityRecord, kind: str, name: str, is_taken: bool) -> None:
    """Raise unless a drawable or collider can be attached under this name."""
    if not isinstance(name, str):
        raise checks.wrong_kind(f"The first argument, the {kind}'s name,", "a string", name)
    if is_taken:
        raise BadValueError(
            f"{record.name} already has a {kind} named {name!r}. "
            f"Choose another name, or first call remove_{kind}({name!r})."
        )


def not_attached(record: EntityRecord, kind: str, name: str, names: list[str]) -> NotFoundError:
    """Return the error for a drawable or collider that an entity does not have."""
    remedy = checks.suggestion(str(name), names)
    return NotFoundError(f"{record.name} has no {kind} named {name!r}. {remedy}")
