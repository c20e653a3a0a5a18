"""An endless flat surface."""

from __future__ import annotations

from bge_core.errors import BadValueError
from bge_core.math.vec3 import Vec3, VectorLike, to_vec3

_PARALLEL = 1e-12


class Plane:
    """The plane through `point` whose front faces along `normal`, which is kept at length 1."""

    def __init__(self, point: VectorLike, normal: VectorLike) -> None:
        self.point = to_vec3(point, "point").copy()
        """A point on it."""
        self.normal = to_vec3(normal, "normal").normalized()
        """A unit vector out of its front."""
        if self.normal.length_squared() == 0:
            raise BadValueError(
                "A plane needs a normal that is not zero, or three points that are not in line."
            )

    @staticmethod
    def from_points(a: VectorLike, b: VectorLike, c: VectorLike) -> Plane:
        """Return the plane of a triangle, whose corners run anticlockwise seen from the front."""
        corner = to_vec3(a, "A point")
        return Plane(corner, (corner - b).cross(corner - c))

    def __repr__(self) -> str:
        return f"Plane({self.point!r}, {self.normal!r})"

    def distance_to(self, point: VectorLike) -> float:
        """Return how far in front of it a point is; negative behind."""
        return self.normal.dot(to_vec3(point, "A point") - self.point)

    def closest_point(self, point: VectorLike) -> Vec3:
        """Return the point of the plane that is nearest to this one."""
        return to_vec3(point, "A point") - self.normal * self.distance_to(point)

    def intersect_ray(self, origin: VectorLike, direction: VectorLike) -> Vec3 | None:
        """Return where a ray meets it, from either side; None if it runs parallel or away."""
        heading = to_vec3(direction, "direction").normalized()
        approach = self.normal.dot(heading)
        if abs(approach) < _PARALLEL:
            return None
        distance = -self.distance_to(origin) / approach
        return None if distance < 0 else heading * distance + origin
