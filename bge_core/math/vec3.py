"""The engine's one vector type."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias, overload

from bge_core import checks
from bge_core.errors import BadValueError


class Vec3:
    """A point or direction. In the world +x is right, +y up and +z toward the viewer.

    Like a list it is mutable, and `+=` changes it in place. Tuples of two or three numbers
    work on the other side of `+`, `-`, `*` and `==`.
    """

    __slots__ = ("x", "y", "z")

    def __init__(self, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> None:
        self.x = x
        """In the world, to the right."""
        self.y = y
        """In the world, up. On a canvas, down."""
        self.z = z
        """In the world, toward the viewer."""

    @staticmethod
    def from_angle(radians: float, length: float = 1.0) -> Vec3:
        """Return the vector in the xy plane at this angle anticlockwise from +x."""
        return Vec3(math.cos(radians) * length, math.sin(radians) * length)

    def __repr__(self) -> str:
        return f"Vec3({self.x!r}, {self.y!r}, {self.z!r})"

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Vec3):
            return self.x == other.x and self.y == other.y and self.z == other.z
        if isinstance(other, tuple):
            return other == (self.x, self.y, self.z) or (self.z == 0 and other == (self.x, self.y))
        return NotImplemented

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.z))

    def __len__(self) -> int:
        return 3

    @overload
    def __getitem__(self, index: int) -> float: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[float, ...]: ...
    def __getitem__(self, index: int | slice) -> float | tuple[float, ...]:
        return (self.x, self.y, self.z)[index]

    def __add__(self, other: VectorLike) -> Vec3:
        v = other if isinstance(other, Vec3) else to_vec3(other)
        return Vec3(self.x + v.x, self.y + v.y, self.z + v.z)

    def __radd__(self, other: VectorLike) -> Vec3:
        return self + other

    def __sub__(self, other: VectorLike) -> Vec3:
        v = other if isinstance(other, Vec3) else to_vec3(other)
        return Vec3(self.x - v.x, self.y - v.y, self.z - v.z)

    def __rsub__(self, other: VectorLike) -> Vec3:
        return to_vec3(other) - self

    def __mul__(self, factor: float | Vec3 | tuple[float, ...]) -> Vec3:
        """Scale by a number, or axis by axis by another vector."""
        if isinstance(factor, Vec3):
            return Vec3(self.x * factor.x, self.y * factor.y, self.z * factor.z)
        if isinstance(factor, tuple):
            by = to_vec3(factor, "A factor", 1.0)
            return Vec3(self.x * by.x, self.y * by.y, self.z * by.z)
        return Vec3(self.x * factor, self.y * factor, self.z * factor)

    def __rmul__(self, factor: float | tuple[float, ...]) -> Vec3:
        if isinstance(factor, tuple):
            return self * factor
        return Vec3(self.x * factor, self.y * factor, self.z * factor)

    def __truediv__(self, divisor: float) -> Vec3:
        return Vec3(self.x / divisor, self.y / divisor, self.z / divisor)

    def __neg__(self) -> Vec3:
        return Vec3(-self.x, -self.y, -self.z)

    def __iadd__(self, other: VectorLike) -> Vec3:
        v = other if isinstance(other, Vec3) else to_vec3(other)
        self.set(self.x + v.x, self.y + v.y, self.z + v.z)
        return self

    def __isub__(self, other: VectorLike) -> Vec3:
        v = other if isinstance(other, Vec3) else to_vec3(other)
        self.set(self.x - v.x, self.y - v.y, self.z - v.z)
        return self

    def __imul__(self, factor: float | Vec3 | tuple[float, ...]) -> Vec3:
        v = self * factor
        self.set(v.x, v.y, v.z)
        return self

    def __itruediv__(self, divisor: float) -> Vec3:
        self.set(self.x / divisor, self.y / divisor, self.z / divisor)
        return self

    def set(self, x: float, y: float, z: float) -> None:
        """Change all three components at once."""
        self.x = x
        self.y = y
        self.z = z

    def copy(self) -> Vec3:
        """Return the present value, which later changes to this vector leave alone."""
        return Vec3(self.x, self.y, self.z)

    def dot(self, other: VectorLike) -> float:
        """Return the dot product."""
        v = other if isinstance(other, Vec3) else to_vec3(other)
        return self.x * v.x + self.y * v.y + self.z * v.z

    def cross(self, other: VectorLike) -> Vec3:
        """Return the cross product, by the right-hand rule."""
        v = to_vec3(other)
        x, y, z = self.x, self.y, self.z
        return Vec3(y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x)

    def length_squared(self) -> float:
        """Return the square of the length, which is cheaper to compare."""
        x = self.x
        y = self.y
        z = self.z
        return x * x + y * y + z * z

    def length(self) -> float:
        """Return the length."""
        return math.sqrt(self.length_squared())

    def normalized(self) -> Vec3:
        """Return the same direction at length 1. The zero vector stays zero."""
        length = self.length()
        return Vec3() if length == 0 else self / length

    def distance_to(self, other: VectorLike) -> float:
        """Return the distance between two points."""
        return (self - other).length()

    def angle(self) -> float:
        """Return the direction in the xy plane: radians anticlockwise from +x, within ±π."""
        return math.atan2(self.y, self.x)

    def angle_between(self, other: VectorLike) -> float:
        """Return the angle between two directions, 0 to π radians."""
        return math.atan2(self.cross(other).length(), self.dot(other))

    def limited(self, length: float) -> Vec3:
        """Return this vector, shortened if it is longer than `length`."""
        own = self.length()
        return self.copy() if own <= checks.size("length", length) else self * (length / own)

    def moved_toward(self, goal: VectorLike, step: float) -> Vec3:
        """Return this point moved by at most `step` toward another, never past it."""
        to = to_vec3(goal)
        distance = self.distance_to(to)
        return to.copy() if distance <= max(step, 0.0) else self + (to - self).normalized() * step

    def projected(self, onto: VectorLike) -> Vec3:
        """Return the part of this vector that lies along a direction."""
        unit = to_vec3(onto).normalized()
        return unit * self.dot(unit)

    def midpoint(self, other: VectorLike) -> Vec3:
        """Return the point half way to another."""
        return (self + other) / 2

    def lerp(self, other: VectorLike, amount: float) -> Vec3:
        """Return the point `amount` of the way to `other`: this one at 0, that one at 1."""
        return self * (1 - amount) + to_vec3(other) * amount

    def reflected(self, normal: VectorLike) -> Vec3:
        """Return this direction after a bounce off a surface with that unit normal."""
        return self - to_vec3(normal) * (2 * self.dot(normal))

    def rotated(self, rotation: float | VectorLike) -> Vec3:
        """Return this vector turned about z by radians, or about x, then y, then z by three."""
        by = to_rotation(rotation)
        cos, sin = math.cos(by.x), math.sin(by.x)
        y, z = self.y * cos - self.z * sin, self.y * sin + self.z * cos
        cos, sin = math.cos(by.y), math.sin(by.y)
        x, z = self.x * cos + z * sin, z * cos - self.x * sin
        cos, sin = math.cos(by.z), math.sin(by.z)
        return Vec3(x * cos - y * sin, x * sin + y * cos, z)

    def rotated_about_point(self, pivot: VectorLike, rotation: float | VectorLike) -> Vec3:
        """Return this point turned as by `rotated`, round a pivot instead of the origin."""
        return (self - pivot).rotated(rotation) + pivot

    def rotated_about_axis(self, axis: VectorLike, radians: float) -> Vec3:
        """Return this vector turned about any direction, by the right-hand rule."""
        unit = to_vec3(axis, "An axis").normalized()
        if unit.length_squared() == 0:
            raise BadValueError("An axis is a direction, so it cannot be zero.")
        along = unit * self.dot(unit)
        return along + (self - along) * math.cos(radians) + unit.cross(self) * math.sin(radians)


VectorLike: TypeAlias = Vec3 | Sequence[float]


def to_vec3(value: Any, what: str = "A vector", missing_z: float = 0.0) -> Vec3:
    """Return a Vec3 itself, or one made from two or three numbers."""
    if isinstance(value, Vec3):
        return value
    try:
        count = 0 if isinstance(value, (str, dict, set)) else len(value)
    except TypeError:
        count = 0
    if count != 2 and count != 3:
        forms = "a Vec3, (x, y) or (x, y, z)"
        if isinstance(value, (int, float)) and what == "A vector":
            forms += " (for one axis, write as in rotation.z += 0.1)"
        elif what == "anchor":
            forms = "(x, y) from its box's top left, such as (0.5, 0.5) for the centre"
        raise checks.wrong_kind(what, forms, value)
    z = checks.number(what, value[2]) if count == 3 else missing_z
    return Vec3(checks.number(what, value[0]), checks.number(what, value[1]), z)


def to_rotation(value: Any) -> Vec3:
    """Return radians about x, y and z. A single number turns about z."""
    if isinstance(value, Vec3):
        return value
    if isinstance(value, (int, float)) or not hasattr(value, "__len__"):
        return Vec3(0.0, 0.0, checks.number("rotation", value))
    return to_vec3(value, "rotation")


def to_scale(value: Any) -> Vec3:
    """Return factors along x, y and z. A single number scales all three."""
    if isinstance(value, Vec3):
        return value
    if isinstance(value, (int, float)) or not hasattr(value, "__len__"):
        factor = checks.number("scale", value)
        return Vec3(factor, factor, factor)
    return to_vec3(value, "scale", 1.0)
