"""One collider for a whole map of tiles."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.collision.colliders import Collider

if TYPE_CHECKING:
    from collections.abc import Sequence


class TileShape:
    """The solid part of one tile: a box, in units from the collider's entity, +y up.

    With `points`, in the same units and anticlockwise, it is that convex polygon, and the box
    is around it. A `one_way` shape stops only what comes down on it. Hits hand `tile` back.
    """

    __slots__ = ("_planes", "bottom", "left", "one_way", "points", "right", "tile", "top")

    def __init__(
        self,
        left: float,
        bottom: float,
        right: float,
        top: float,
        points: Sequence[tuple[float, float]] | None = None,
        one_way: bool = False,
        tile: Any = None,
    ) -> None:
        self.left = float(left)
        self.bottom = float(bottom)
        self.right = float(right)
        self.top = float(top)
        self.points = points
        self.one_way = one_way
        self.tile = tile
        self._planes: Any = None

    def __repr__(self) -> str:
        return f"TileShape({self.left}, {self.bottom}, {self.right}, {self.top})"


class TileCollider(Collider):
    """The tiles of a map as one solid collider, whose cost does not grow with the map.

    `shapes` has `bounds`, which is (left, bottom, right, top), and a method
    `shapes_in(left, bottom, right, top)`, which returns a list with every `TileShape` that
    touches that box, and perhaps others. All are in units from the entity, +y up.
    """

    def __init__(self, shapes: Any, **options: Any) -> None:
        if not hasattr(shapes, "shapes_in") or not hasattr(shapes, "bounds"):
            raise checks.wrong_kind("shapes", "a TileGrid, or have bounds and shapes_in", shapes)
        self._shapes = shapes
        left, bottom, right, top = shapes.bounds
        super().__init__(right - left, top - bottom, (0.0, 0.0), **options)
