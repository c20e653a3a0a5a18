"""The geometry under casts and queries: the gap between two shapes, and when a move closes it.

The gap is a convex function of position. So a move may always go as far as the plane that the
gap's normal stands on, and repeating that finds the contact: exactly for flat sides, and within
a few steps for round ones.

Here and in its users, `float` and annotated variables give a number a type that the Roku compiler
can rely on. Without that, a slide takes several times as long.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core.collision.pieces import shape_of
from bge_core.math.vec3 import Vec3

if TYPE_CHECKING:
    from bge_core.collision.colliders import Collider
    from bge_core.collision.pieces import Piece
    from bge_core.collision.shapes import Shape

# A move is stopped only by what it would sink this far into. The seams of a floor that it
# rests on are never that deep.
SKIN = 1e-6
MISSED = 2.0
# The least upward part of a normal that makes a side the top of a one-way shape.
UPWARD = 0.1

_ARRIVED = 1e-10
_MOST_STEPS = 64


class Probe:
    """A box, circle or sphere at some place, and the normal of what it was last tried against."""

    def __init__(self, shape: Shape, x: float, y: float, z: float) -> None:
        self.shape = shape
        self.x = float(x)
        self.y = float(y)
        self.z = float(z)
        self.normal_x = 0.0
        self.normal_y = 0.0
        self.normal_z = 0.0
        self.is_curved = False
        """Whether that normal is from a round part."""
        self.first_gap = 0.0
        """The gap at the start of the last cast."""

    def normal(self) -> Vec3:
        """Return the normal, which points from the piece toward the probe."""
        return Vec3(self.normal_x, self.normal_y, self.normal_z)

    def gap(self, piece: Piece, shift_x: float, shift_y: float, shift_z: float) -> float:
        """Return how far from a piece it is once shifted, along the normal. Overlap is negative."""
        mine = self.shape
        shape = piece.shape
        x: float = self.x + shift_x - piece.at_x
        y: float = self.y + shift_y - piece.at_y
        across = x + mine.left - shape.right
        side_x = 1.0
        to_left = shape.left - x - mine.right
        if to_left > across:
            across = to_left
            side_x = -1.0
        up: float = y + mine.bottom - shape.top
        side_y = 1.0
        below: float = shape.bottom - y - mine.top
        if below > up:
            up = below
            side_y = -1.0
        self.normal_z = 0.0
        self.is_curved = False
        if up >= across:
            gap = up
            self.normal_x = 0.0
            self.normal_y = side_y
        else:
            gap = across
            self.normal_x = side_x
            self.normal_y = 0.0

        radius: float = mine._radius + shape._radius
        deep = -radius
        side_z = 1.0
        if mine._is_deep and shape._is_deep:
            z: float = self.z + shift_z - piece.at_z
            deep = z + mine._back - shape._front
            opposite = shape._back - z - mine._front
            if opposite > deep:
                deep = opposite
                side_z = -1.0
            if deep > gap:
                gap = deep
                self.normal_x = 0.0
                self.normal_y = 0.0
                self.normal_z = side_z

        if shape.points is not None:
            gap = self._polygon_gap(shape, x, y, gap)
        elif radius > 0.0:
            # A circle is a point with a rounded edge, so past a corner the edge decides.
            across = max(across + radius, 0.0)
            up = max(up + radius, 0.0)
            deep = max(deep + radius, 0.0)
            if across * up + (across + up) * deep > 0.0:
                distance = math.sqrt(across * across + up * up + deep * deep)
                gap = distance - radius
                self.normal_x = side_x * across / distance
                self.normal_y = side_y * up / distance
                self.normal_z = side_z * deep / distance
                self.is_curved = True
        return gap

    def cast(self, piece: Piece, move_x: float, move_y: float, move_z: float, skin: float) -> float:
        """Return the part of a move after which it is `skin` deep in a piece, or else MISSED.

        From deeper than that, a move inward gives 0. A one-way piece is met only from above.
        """
        move_x, move_y, move_z = float(move_x), float(move_y), float(move_z)
        gap = self.gap(piece, 0.0, 0.0, 0.0)
        self.first_gap = gap
        part = 0.0
        steps = _MOST_STEPS
        while steps > 0:
            steps -= 1
            normal_x = self.normal_x
            normal_y = self.normal_y
            normal_z = self.normal_z
            approach = -(normal_x * move_x + normal_y * move_y + normal_z * move_z)
            room = gap + skin
            if not (approach > _ARRIVED and room <= approach * (1.0 - part) + _ARRIVED):
                part = MISSED
                steps = 0
            elif room <= 0.0:
                steps = 0
            else:
                part += room / approach
                gap = self.gap(piece, move_x * part, move_y * part, move_z * part)
                if gap + skin <= _ARRIVED or (
                    self.normal_x == normal_x
                    and self.normal_y == normal_y
                    and self.normal_z == normal_z
                ):
                    steps = 0
                    if not self.is_curved:
                        # At a corner, the side that it came in by.
                        self.normal_x = normal_x
                        self.normal_y = normal_y
                        self.normal_z = normal_z
        if piece.shape.points is not None and part < MISSED and self.normal_y == 0.0:
            self._prefer_slope(piece, move_x, move_y, part)
        if piece.shape.one_way and (self.normal_y < UPWARD or self.first_gap < -2.0 * SKIN):
            part = MISSED
        return part

    def advance(
        self, piece: Piece, part: float, move_x: float, move_y: float, move_z: float
    ) -> float:
        """Go up to the piece that the last cast met, and return the part of the move made."""
        move_x, move_y, move_z = float(move_x), float(move_y), float(move_z)
        normal_x = self.normal_x
        normal_y = self.normal_y
        normal_z = self.normal_z
        approach = -(normal_x * move_x + normal_y * move_y + normal_z * move_z)
        part = max(part - SKIN / approach, 0.0) if approach > 0.0 else 0.0
        self.shift(move_x * part, move_y * part, move_z * part)
        # Take up the rounding, so that it rests at 50 and not at 49.99999999999999.
        gap = self.gap(piece, 0.0, 0.0, 0.0)
        if gap != 0.0 and abs(gap) < 2.0 * SKIN:
            self.shift(-gap * self.normal_x, -gap * self.normal_y, -gap * self.normal_z)
        self.normal_x = normal_x
        self.normal_y = normal_y
        self.normal_z = normal_z
        return part

    def shift(self, x: float, y: float, z: float) -> None:
        """Move it, whatever is in the way."""
        self.x += float(x)
        self.y += float(y)
        self.z += float(z)

    def reach(self, normal_x: float, normal_y: float, normal_z: float) -> float:
        """Return how far its centre is from a plane that it rests on."""
        mine = self.shape
        reach = mine._radius
        if reach == 0.0:
            reach = 0.5 * (
                abs(normal_x) * (mine.right - mine.left)
                + abs(normal_y) * float(mine.top - mine.bottom)
                + abs(normal_z) * (mine._front - mine._back)
            )
        return reach

    def _prefer_slope(self, piece: Piece, move_x: float, move_y: float, part: float) -> None:
        """Met exactly at its tip, a slope is a slope and not a wall."""
        mine = self.shape
        x = self.x + move_x * part - piece.at_x + 0.5 * (mine.left + mine.right)
        y = self.y + move_y * part - piece.at_y + 0.5 * (mine.bottom + mine.top)
        for edge in piece.shape._polygon_edges():
            out = (x - edge.start_x) * edge.normal_x + (y - edge.start_y) * edge.normal_y
            if (
                self.normal_y == 0.0
                and edge.normal_x * self.normal_x > 0.0
                and edge.normal_x * move_x + edge.normal_y * move_y < 0.0
                and out - self.reach(edge.normal_x, edge.normal_y, 0.0) > -4.0 * SKIN
            ):
                self.normal_x = edge.normal_x
                self.normal_y = edge.normal_y

    def _polygon_gap(self, shape: Shape, x: float, y: float, gap: float) -> float:
        """Return the gap to a polygon, given that to its box."""
        mine = self.shape
        x += 0.5 * (mine.left + mine.right)
        y += 0.5 * float(mine.bottom + mine.top)
        radius = mine._radius
        for edge in shape._polygon_edges():
            normal_x = edge.normal_x
            normal_y = edge.normal_y
            from_x = x - edge.start_x
            from_y = y - edge.start_y
            out = from_x * normal_x + from_y * normal_y
            apart = out - self.reach(normal_x, normal_y, 0.0)
            if apart > gap:
                gap = apart
                self.normal_x = normal_x
                self.normal_y = normal_y
        if radius > 0.0 and gap > -radius:
            gap = self._corner_gap(shape, x, y, gap)
        return gap

    def _corner_gap(self, shape: Shape, x: float, y: float, gap: float) -> float:
        """Return a circle's gap to the polygon's corner, if one is nearer than any side."""
        edges = shape._polygon_edges()
        for index in range(len(edges)):
            edge = edges[index]
            from_x = x - edge.start_x
            from_y = y - edge.start_y
            distance = math.sqrt(from_x * from_x + from_y * from_y)
            if distance > 0.0 and distance - self.shape._radius > gap:
                # The corner is nearest when the whole polygon lies behind it.
                is_nearest = True
                for other in edges:
                    if (other.start_x - edge.start_x) * from_x + (
                        other.start_y - edge.start_y
                    ) * from_y > 0.0:
                        is_nearest = False
                if is_nearest:
                    gap = distance - self.shape._radius
                    self.normal_x = from_x / distance
                    self.normal_y = from_y / distance
                    self.is_curved = True
        return gap


def probe_of(collider: Collider) -> Probe:
    """Return a probe where a collider that is not tiled is now."""
    values = collider._record.values
    at = collider._record.at
    return Probe(shape_of(collider), values[at], values[at + 1], values[at + 2])
