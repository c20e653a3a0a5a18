"""One collider for a whole map of tiles."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.collision.colliders import Collider
from bge_core.collision.overlaps import find_any_hit
from bge_core.errors import BadValueError

if TYPE_CHECKING:
    from typing import Protocol

    from bge_core.collision.shapes import TileShape

    class TileShapes(Protocol):
        """What a `TileCollider` reads."""

        @property
        def bounds(self) -> tuple[float, float, float, float]: ...

        def shapes_in(
            self, left: float, bottom: float, right: float, top: float
        ) -> list[TileShape]: ...


class TileCollider(Collider):
    """The tiles of a map as one solid collider, whose cost does not grow with the map.

    `shapes` has `bounds`, which is (left, bottom, right, top), and a method
    `shapes_in(left, bottom, right, top)`, which returns a list with every `TileShape` that
    touches that box, and perhaps others. All are in units from the entity, +y up.
    """

    def __init__(self, shapes: TileShapes, **options: Any) -> None:
        for name in ("anchor", "one_way", "swept"):
            if name in options:
                raise BadValueError(f"A TileCollider has no {name}. Leave that option out.")
        if "solid" not in options:
            options["solid"] = True
        self._source = shapes
        self._bounds = (0.0, 0.0, 0.0, 0.0)
        super().__init__(0.0, 0.0, (0.0, 0.0), one_way=None, swept=None, **options)
        self._find_hit = find_any_hit
        self.shapes = shapes

    @property
    def shapes(self) -> TileShapes:
        """Where its tiles come from. They may change at any time; if `bounds` do, set this anew."""
        return self._source

    @shapes.setter
    def shapes(self, value: TileShapes) -> None:
        if not hasattr(value, "shapes_in") or not hasattr(value, "bounds"):
            raise checks.wrong_kind("shapes", "a TileGrid, or have bounds and shapes_in", value)
        left, bottom, right, top = value.bounds
        self._bounds = (float(left), float(bottom), float(right), float(top))
        self._source = value
        self._tiles = value
        self._reshape()

    def _reshape(self) -> None:
        if self._offset is not None:
            self._tiles_x = float(self._offset.x)
            self._tiles_y = float(self._offset.y)
        left, bottom, right, top = self._bounds
        self._left = float(left) + self._tiles_x
        self._bottom = float(bottom) + self._tiles_y
        self._right = float(right) + self._tiles_x
        self._top = float(top) + self._tiles_y
        self._on_edit()
