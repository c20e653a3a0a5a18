"""The shapes that lie in a part of the world, found through the grid."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.collision.shapes import Shape
from bge_core.game.record import DYING

if TYPE_CHECKING:
    from bge_core.collision.colliders import Collider
    from bge_core.collision.table import Collisions
    from bge_core.game.entity import GameEntity


class Piece:
    """One of a collider's shapes, and where its entity is."""

    __slots__ = ("at_x", "at_y", "at_z", "collider", "shape")

    def __init__(self, collider: Collider, shape: Shape, x: float, y: float, z: float) -> None:
        self.collider = collider
        self.shape = shape
        self.at_x = x
        self.at_y = y
        self.at_z = z


def shape_of(collider: Collider) -> Shape:
    """Return the one shape of a collider that is not tiled."""
    shape = collider._shape
    if shape is None:
        shape = Shape(collider._left, collider._bottom, collider._right, collider._top)
        shape.one_way = collider._one_way
        if collider._is_round:
            shape._radius = float(collider._width) / 2
        if collider._is_deep:
            shape._deepen(collider._back, collider._front)
        collider._shape = shape
    return shape


def colliders_in(
    table: Collisions,
    left: float,
    bottom: float,
    right: float,
    top: float,
    flags: int,
    ignore: GameEntity | None,
) -> list[Collider]:
    """Return the working colliders of these groups whose boxes touch this one, oldest first."""
    table.refresh_index()
    found = table.grid.found
    colliders: list[Collider] = []
    for index in range(table.grid.query(left, bottom, right, top)):
        collider = table._by_row[found[index]]
        if (
            collider is not None
            and collider._member_flags & flags != 0
            and collider._record.entity is not ignore
            and collider._record.stage != DYING
        ):
            colliders.append(collider)
    if len(colliders) > 1:
        colliders.sort(key=_age)
    return colliders


def add_pieces(
    pieces: list[Piece], collider: Collider, left: float, bottom: float, right: float, top: float
) -> None:
    """Add the collider's shapes that may touch a box in the world."""
    left, bottom, right, top = float(left), float(bottom), float(right), float(top)
    values = collider._record.values
    at: int = collider._record.at
    x = values[at]
    y = values[at + 1]
    z = values[at + 2]
    tiles = collider._tiles
    if tiles is None:
        pieces.append(Piece(collider, shape_of(collider), x, y, z))
    else:
        x += collider._tiles_x
        y += collider._tiles_y
        left = max(left - x, float(collider._left) - collider._tiles_x)
        bottom = max(bottom - y, float(collider._bottom) - collider._tiles_y)
        right = min(right - x, float(collider._right) - collider._tiles_x)
        top = min(top - y, float(collider._top) - collider._tiles_y)
        if left <= right and bottom <= top:
            for shape in tiles.shapes_in(left, bottom, right, top):
                if (
                    shape.left <= right
                    and shape.right >= left
                    and shape.bottom <= top
                    and shape.top >= bottom
                ):
                    pieces.append(Piece(collider, shape, x, y, z))


def _age(collider: Collider) -> float:
    return collider._age
