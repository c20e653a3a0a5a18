"""An entity's calls for its colliders."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.collision.colliders import CircleCollider, Collider, RectangleCollider
from bge_core.collision.sliding import Slider
from bge_core.collision.tiles import TileCollider
from bge_core.collision.volumes import BoxCollider, SphereCollider
from bge_core.errors import BadValueError, StateError
from bge_core.game.record_holder import RecordHolder, check_name, not_attached, record_of
from bge_core.tiles.solids import MapSolids

if TYPE_CHECKING:
    from collections.abc import Sequence

    from bge_core.collision.colliders import AnyCollider
    from bge_core.collision.contacts import Hit
    from bge_core.collision.sliding import Slide
    from bge_core.tiles.tile_map import TileMap


class ColliderCalls(RecordHolder):
    """Part of `GameEntity`. `options` are those of `Collider`."""

    def add_collider(self, name: str, collider: AnyCollider) -> AnyCollider:
        """Attach a collider under a name that none of its others has, and return it."""
        record = record_of(self)
        check_name(record, "collider", name, name in record.colliders)
        if not isinstance(collider, Collider):
            raise checks.wrong_kind("A collider", "a Collider, such as a CircleCollider", collider)
        if not hasattr(collider, "_is_attached"):
            raise checks.missing_init(collider)
        if collider._is_attached:
            raise StateError(f"{collider!r} is already attached. Make one for each entity.")
        record.attach_collider(self, name, collider)
        return collider

    def add_circle_collider(
        self,
        name: str,
        radius: float,
        *,
        one_way: bool | None = None,
        swept: bool | None = None,
        **options: Any,
    ) -> CircleCollider:
        """Attach a circle, in units, with its centre at the entity unless anchored."""
        return self.add_collider(
            name, CircleCollider(radius, one_way=one_way, swept=swept, **options)
        )

    def add_rectangle_collider(
        self,
        name: str,
        width: float,
        height: float,
        *,
        one_way: bool | None = None,
        swept: bool | None = None,
        **options: Any,
    ) -> RectangleCollider:
        """Attach a rectangle, in units, with its top left at the entity unless anchored."""
        return self.add_collider(
            name, RectangleCollider(width, height, one_way=one_way, swept=swept, **options)
        )

    def add_sphere_collider(self, name: str, radius: float, **options: Any) -> SphereCollider:
        """Attach a sphere, in units, with its centre at the entity unless anchored."""
        return self.add_collider(name, SphereCollider(radius, **options))

    def add_box_collider(
        self, name: str, width: float, height: float, depth: float, **options: Any
    ) -> BoxCollider:
        """Attach a box, in units along x, y and z, centred on the entity unless anchored."""
        return self.add_collider(name, BoxCollider(width, height, depth, **options))

    def add_tile_collider(
        self,
        name: str,
        map: TileMap,
        layer: str | Sequence[str] | None = None,
        *,
        shapes: str = "auto",
        one_way_property: str = "one_way",
        **options: Any,
    ) -> TileCollider:
        """Attach the named layers of a map, or else all its tile layers, as one solid collider.

        `shapes` is "cells", "tileset" for the tiles' own collision shapes, or "auto" for those
        where a tile has any. Call `add_tile_map` first, and it takes that one's size and place.
        """
        solids = MapSolids(map, layer, shapes, one_way_property)
        return self.add_collider(name, TileCollider(solids, **options))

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

    def move_and_slide(
        self,
        dt: float,
        *,
        collider: str | None = None,
        max_slope_degrees: float = 50.0,
        drop_through: bool = False,
        top_down: bool = False,
    ) -> list[Hit]:
        """Move by `dt` seconds of acceleration and velocity, up to solids and along them.

        Call it from `on_update`: it takes the place of the engine's next velocity step. It returns
        what it met, and takes the blocked part out of the velocity. `collider` names the one to
        move with, by default the first. `drop_through` ignores one-way platforms. `top_down`
        makes every side a wall.
        """
        record = record_of(self)
        world = record.world
        if world is None and record.game is not None:
            return []  # It was destroyed earlier in this callback.
        body = None if collider is None else self.get_collider(collider)
        if body is None:
            body = next(iter(record.colliders.values()), None)
        if world is None or body is None or body._tiles is not None:
            raise StateError(
                f"{record.name} must be in a game, with a collider that is not tiled, to "
                "move_and_slide. Add one in on_create."
            )
        seconds = float(checks.number("dt", dt))
        degrees = float(checks.number("max_slope_degrees", max_slope_degrees))
        if not (0.0 <= seconds < math.inf and 0.0 <= degrees < 90.0):
            raise BadValueError(
                "move_and_slide needs a dt of 0 or more seconds, and max_slope_degrees from 0 to "
                f"under 90, not {dt} and {max_slope_degrees}."
            )
        slider = record.slider
        if slider is None:
            slider = Slider(record)
            record.slider = slider
        return slider.move(world.collisions, body, seconds, degrees, drop_through, top_down)

    def is_on_floor(self) -> bool:
        """Whether the last `move_and_slide` met a floor."""
        slide = self._last_slide()
        return slide is not None and slide.floor is not None

    def is_on_wall(self) -> bool:
        """Whether the last `move_and_slide` met a wall, or a slope too steep to stand on."""
        slide = self._last_slide()
        return slide is not None and slide.is_on_wall

    def is_on_ceiling(self) -> bool:
        """Whether the last `move_and_slide` met a ceiling."""
        slide = self._last_slide()
        return slide is not None and slide.is_on_ceiling

    def _last_slide(self) -> Slide | None:
        slider = record_of(self).slider
        return None if slider is None else slider.last
