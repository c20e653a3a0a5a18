"""An entity's calls for its colliders."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.collision.colliders import CircleCollider, Collider, RectangleCollider
from bge_core.errors import StateError
from bge_core.game.record_holder import RecordHolder, check_name, not_attached, record_of

if TYPE_CHECKING:
    from bge_core.collision.colliders import AnyCollider


class ColliderCalls(RecordHolder):
    """Part of `GameEntity`. `options` are those of `Collider`."""

    def add_collider(self, name: str, collider: AnyCollider) -> AnyCollider:
        """Attach a collider under a name that none of its others has, and return it."""
        record = record_of(self)
        check_name(record, "collider", name, name in record.colliders)
        if not isinstance(collider, Collider):
            raise checks.wrong_kind("A collider", "a CircleCollider or RectangleCollider", collider)
        if not hasattr(collider, "_is_attached"):
            raise checks.missing_init(collider)
        if collider._is_attached:
            raise StateError(f"{collider!r} is already attached. Make one for each entity.")
        record.attach_collider(name, collider)
        return collider

    def add_circle_collider(self, name: str, radius: float, **options: Any) -> CircleCollider:
        """Attach a circle, in units, with its centre at the entity unless anchored."""
        return self.add_collider(name, CircleCollider(radius, **options))

    def add_rectangle_collider(
        self, name: str, width: float, height: float, **options: Any
    ) -> RectangleCollider:
        """Attach a rectangle, in units, with its top left at the entity unless anchored."""
        return self.add_collider(name, RectangleCollider(width, height, **options))

    def get_collider(self, name: str) -> Collider:
        """Return the collider attached under a name."""
        colliders = record_of(self).colliders
        if name not in colliders:
            raise not_attached(record_of(self), "collider", name, list(colliders))
        return colliders[name]

    def remove_collider(self, name: str) -> None:
        """Detach the collider with this name."""
        self.get_collider(name)
        record_of(self).detach_collider(name)
