"""Outlines the colliders in a port's view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.collision.colliders import ALL_FLAGS
from bge_core.collision.outlines import loops_of
from bge_core.collision.pieces import Piece, add_pieces, colliders_in
from bge_core.math.color import Color
from bge_core.math.vec3 import Vec3

if TYPE_CHECKING:
    from bge_core.collision.table import Collisions
    from bge_core.debug.lens import Lens

_COLOR = Color(255, 0, 0)
_ONE_WAY_COLOR = Color(255, 255, 0)


def draw_colliders(lens: Lens, table: Collisions, names: list[str] | None) -> None:
    """Outline the working colliders with these names, or with None all of them."""
    left, bottom, right, top = lens.world_box()
    pieces: list[Piece] = []
    for collider in colliders_in(table, left, bottom, right, top, ALL_FLAGS, None):
        if names is None or collider.name in names:
            add_pieces(pieces, collider, left, bottom, right, top)
    is_upright = lens.is_flat and lens.camera.rotation == 0
    for piece in pieces:
        shape = piece.shape
        color = _ONE_WAY_COLOR if shape.one_way else _COLOR
        first = Vec3(piece.at_x + shape.left, piece.at_y + shape.top, piece.at_z + shape._back)
        last = Vec3(piece.at_x + shape.right, piece.at_y + shape.bottom, piece.at_z + shape._front)
        if is_upright and shape.points is None:
            lens.draw_upright(first, last, shape._radius > 0, color)
        elif lens.may_show((first + last) / 2, (last - first).length() / 2):
            for loop in loops_of(piece):
                lens.draw_loop(loop, color)
