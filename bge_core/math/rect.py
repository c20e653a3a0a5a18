"""An upright rectangle in the world."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias

from bge_core import checks
from bge_core.errors import BadValueError
from bge_core.math.scalars import clamp
from bge_core.math.vec3 import Vec3, VectorLike, to_vec3


class Rect:
    """An immutable rectangle in the xy plane, +y up, from its bottom left corner."""

    __slots__ = ("_bottom", "_height", "_left", "_width")

    def __init__(self, left: float, bottom: float, width: float, height: float) -> None:
        self._left = checks.number("left", left)
        self._bottom = checks.number("bottom", bottom)
        self._width = float(checks.size("width", width))
        self._height = float(checks.size("height", height))

    @staticmethod
    def of(value: RectLike) -> Rect:
        """Return a Rect itself, or one made from (left, bottom, width, height)."""
        if isinstance(value, Rect):
            return value
        items: Any = value
        if not isinstance(items, (tuple, list)) or len(items) != 4:
            raise checks.wrong_kind("A rectangle", "a Rect or (left, bottom, width, height)", value)
        return Rect(items[0], items[1], items[2], items[3])

    @staticmethod
    def from_center(center: VectorLike, width: float, height: float) -> Rect:
        """Return the rectangle of this size about a point."""
        at = to_vec3(center, "center")
        return Rect(at.x - width / 2, at.y - height / 2, width, height)

    @staticmethod
    def around(points: Iterable[VectorLike]) -> Rect:
        """Return the smallest rectangle that holds these points."""
        vectors = [to_vec3(point, "A point") for point in points]
        if not vectors:
            raise BadValueError("Rect.around needs at least one point.")
        xs = [vector.x for vector in vectors]
        ys = [vector.y for vector in vectors]
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def left(self) -> float:
        """Its least x."""
        return self._left

    @property
    def bottom(self) -> float:
        """Its least y."""
        return self._bottom

    @property
    def right(self) -> float:
        """Its greatest x."""
        return self._left + self._width

    @property
    def top(self) -> float:
        """Its greatest y."""
        return self._bottom + self._height

    @property
    def width(self) -> float:
        """Its extent along x."""
        return self._width

    @property
    def height(self) -> float:
        """Its extent along y."""
        return self._height

    @property
    def center(self) -> Vec3:
        """Its middle."""
        return Vec3(self._left + self._width / 2, self._bottom + self._height / 2)

    def contains(self, point: VectorLike) -> bool:
        """Whether a point is inside, or on an edge."""
        at = to_vec3(point, "A point")
        return self._left <= at.x <= self.right and self._bottom <= at.y <= self.top

    def closest_point(self, point: VectorLike) -> Vec3:
        """Return a point moved the least that brings it inside. Its z stays."""
        at = to_vec3(point, "A point")
        return Vec3(clamp(at.x, self._left, self.right), clamp(at.y, self._bottom, self.top), at.z)

    def overlaps(self, other: RectLike) -> bool:
        """Whether the two share some area. Touching is not overlapping."""
        return self.intersection(other) is not None

    def intersection(self, other: RectLike) -> Rect | None:
        """Return the area that the two share, if any."""
        rect = Rect.of(other)
        left = max(self._left, rect.left)
        bottom = max(self._bottom, rect.bottom)
        width = min(self.right, rect.right) - left
        height = min(self.top, rect.top) - bottom
        return Rect(left, bottom, width, height) if width > 0 and height > 0 else None

    def union(self, other: RectLike) -> Rect:
        """Return the smallest rectangle that holds both."""
        rect = Rect.of(other)
        mine = [(self._left, self._bottom), (self.right, self.top)]
        return Rect.around([*mine, (rect.left, rect.bottom), (rect.right, rect.top)])

    def moved(self, by: VectorLike) -> Rect:
        """Return it shifted by a vector."""
        shift = to_vec3(by)
        return Rect(self._left + shift.x, self._bottom + shift.y, self._width, self._height)

    def grown(self, margin: float) -> Rect:
        """Return it with a margin on every side. A negative one shrinks it, at most to nothing."""
        width = max(0.0, self._width + 2 * margin)
        return Rect.from_center(self.center, width, max(0.0, self._height + 2 * margin))

    def __repr__(self) -> str:
        return f"Rect({self._left!r}, {self._bottom!r}, {self._width!r}, {self._height!r})"

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, Rect) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __iter__(self) -> Iterator[float]:
        return iter((self._left, self._bottom, self._width, self._height))


RectLike: TypeAlias = Rect | Sequence[float]
