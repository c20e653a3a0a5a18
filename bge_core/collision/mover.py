"""A collider on its way through the world."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core.collision.contacts import Hit
from bge_core.collision.pieces import Piece, add_pieces, colliders_in, shape_of
from bge_core.collision.probe import MISSED, SKIN, Probe
from bge_core.collision.shapes import Shape

if TYPE_CHECKING:
    from bge_core.collision.colliders import Collider
    from bge_core.collision.table import Collisions

# Anything thinner would slip into the seam between two tiles.
_THINNEST = 8.0 * SKIN


class Mover(Probe):
    """A probe with a collider's shape, and the pieces around it that can stop it."""

    def __init__(self, table: Collisions, collider: Collider) -> None:
        node = collider._record.node
        if node is not None:
            node.settle()
        values = collider._record.values
        at: int = collider._record.at
        shape = shape_of(collider)
        if shape.right - shape.left < _THINNEST or shape.top - shape.bottom < _THINNEST:
            shape = _thickened(shape)
        Probe.__init__(self, shape, values[at], values[at + 1], values[at + 2])
        self.collider = collider
        self.flags = collider._collidable_flags
        self.pieces: list[Piece] = []
        self.part = MISSED
        """Where `first_in_way` met its piece."""
        self._table = table
        # The places that `pieces` are enough for.
        self._left = math.inf
        self._bottom = 0.0
        self._right = 0.0
        self._top = 0.0

    def is_stopped_by(self, other: Collider) -> bool:
        """Whether a collider of another entity, in one of the groups of `flags`, is in its way."""
        return other.solid

    def look_around(self, move_x: float, move_y: float, margin: float) -> None:
        """Make sure that `pieces` has all that a move could meet, and if it must look, more."""
        move_x, move_y, margin = float(move_x), float(move_y), float(margin)
        left = self.x + min(move_x, 0.0)
        right = self.x + max(move_x, 0.0)
        bottom = self.y + min(move_y, 0.0)
        top = self.y + max(move_y, 0.0)
        if left < self._left or right > self._right or bottom < self._bottom or top > self._top:
            margin += 1e-3
            self._left = left - margin
            self._bottom = bottom - margin
            self._right = right + margin
            self._top = top + margin
            shape = self.shape
            left = self._left + shape.left
            bottom = self._bottom + shape.bottom
            right = self._right + shape.right
            top = self._top + shape.top
            entity = self.collider._record.entity
            node = self.collider._record.node
            pieces: list[Piece] = []
            if self.collider._enabled:
                for other in colliders_in(
                    self._table, left, bottom, right, top, self.flags, entity
                ):
                    # Its descendants move with it, so it can never come up to one.
                    is_carried = node is not None and node.carries(other._record.node)
                    if not is_carried and self.is_stopped_by(other):
                        add_pieces(pieces, other, left, bottom, right, top)
            self.pieces = pieces

    def first_in_way(self, move_x: float, move_y: float, move_z: float) -> Piece | None:
        """Return the piece that a move meets first, and keep its `part` and normal."""
        move_x, move_y, move_z = float(move_x), float(move_y), float(move_z)
        self.look_around(move_x, move_y, 0.0)
        shape = self.shape
        left = self.x + shape.left + min(move_x, 0.0) + 0.5 * SKIN
        right = self.x + shape.right + max(move_x, 0.0) - 0.5 * SKIN
        bottom: float = self.y + shape.bottom + min(move_y, 0.0) + 0.5 * SKIN
        top = self.y + shape.top + max(move_y, 0.0) - 0.5 * SKIN
        first = None
        least = MISSED
        normal_x = 0.0
        normal_y = 0.0
        normal_z = 0.0
        for piece in self.pieces:
            other = piece.shape
            if (
                piece.at_y + other.top > bottom
                and piece.at_x + other.left < right
                and piece.at_x + other.right > left
                and piece.at_y + other.bottom < top
                and self.heeds(piece)
            ):
                part = self.cast(piece, move_x, move_y, move_z, SKIN)
                if part < least:
                    least = part
                    first = piece
                    normal_x = self.normal_x
                    normal_y = self.normal_y
                    normal_z = self.normal_z
        self.part = least
        self.normal_x = normal_x
        self.normal_y = normal_y
        self.normal_z = normal_z
        return first

    def heeds(self, piece: Piece) -> bool:
        """Whether one of `pieces` can stop the present move."""
        return True

    def hit_on(self, piece: Piece) -> Hit:
        """Return the hit for a piece that it has just come up to."""
        hit = Hit(self.collider, piece.collider, self.normal(), 0.0)
        hit.tile = piece.shape.tile
        return hit


def _thickened(shape: Shape) -> Shape:
    thick = Shape(
        min(shape.left, shape.right - _THINNEST),
        shape.bottom,
        shape.right,
        max(shape.top, shape.bottom + _THINNEST),
    )
    if shape._is_deep:
        thick._deepen(shape._back, max(shape._front, shape._back + _THINNEST))
    return thick
