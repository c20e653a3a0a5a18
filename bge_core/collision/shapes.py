"""Convex shapes: what every collider is made of, as far as casts and queries care."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core.errors import BadValueError

if TYPE_CHECKING:
    from collections.abc import Sequence

# How far a polygon's side may turn inward, as a sine, before it counts as concave.
_STRAIGHT = 1e-6


class Edge:
    """A side of a polygon: its start and its outward normal."""

    __slots__ = ("normal_x", "normal_y", "start_x", "start_y")

    def __init__(self, x: float, y: float, across: float, up: float, turn: float) -> None:
        self.start_x = x
        self.start_y = y
        length = math.sqrt(across * across + up * up)
        self.normal_x = turn * up / length
        self.normal_y = -turn * across / length


class Shape:
    """A box, or the circle, sphere or polygon inside it. A flat one is endless along z."""

    def __init__(self, left: float, bottom: float, right: float, top: float) -> None:
        self.left = float(left)
        """The least x of its box, in units."""
        self.bottom = float(bottom)
        """The least y of its box, in units."""
        self.right = float(right)
        """The greatest x of its box, in units."""
        self.top = float(top)
        """The greatest y of its box, in units."""
        self.points: Sequence[tuple[float, float]] | None = None
        """Its corners in units, if it is a polygon."""
        self.one_way = False
        """Whether it stops only what comes down on it."""
        self.tile: Any = None
        """What hits on it have as their `tile`."""
        self._radius = 0.0
        self._is_deep = False
        self._back = 0.0
        self._front = 0.0
        self._edges: list[Edge] | None = None

    def _deepen(self, back: float, front: float) -> None:
        self._is_deep = True
        self._back = float(back)
        self._front = float(front)

    def _polygon_edges(self) -> list[Edge]:
        edges = self._edges
        if edges is None:
            edges = _edges_of(self.points or [])
            self._edges = edges
        return edges


class TileShape(Shape):
    """The solid part of one tile: a box, in units from the collider's entity, +y up.

    With `points`, in the same units and anticlockwise, it is that convex polygon, and the box
    is around it. A `one_way` shape stops only what comes down on it. Hits hand `tile` back.
    """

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
        Shape.__init__(self, left, bottom, right, top)
        self.points = points
        self.one_way = one_way
        self.tile = tile

    def __repr__(self) -> str:
        return f"TileShape({self.left}, {self.bottom}, {self.right}, {self.top})"


def _edges_of(points: Sequence[tuple[float, float]]) -> list[Edge]:
    area = 0.0
    for index in range(len(points)):
        area += points[index - 1][0] * points[index][1] - points[index][0] * points[index - 1][1]
    turn = -1.0 if area < 0 else 1.0
    edges = []
    for index in range(len(points)):
        x, y = float(points[index - 1][0]), float(points[index - 1][1])
        across, up = float(points[index][0]) - x, float(points[index][1]) - y
        if across != 0.0 or up != 0.0:
            edges.append(Edge(x, y, across, up, turn))
    for index in range(len(edges)):
        before, edge = edges[index - 1], edges[index]
        if turn * (before.normal_x * edge.normal_y - before.normal_y * edge.normal_x) < -_STRAIGHT:
            raise BadValueError(f"The tile shape {points!r} is concave. Cut it into convex parts.")
    return edges
