"""A game's calls for asking where its colliders are."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.collision.contacts import TOUCHING
from bge_core.collision.outlines import loops_of
from bge_core.collision.overlaps import point_at
from bge_core.collision.probe import Probe
from bge_core.collision.queries import Overlap, Query, RayHit
from bge_core.collision.shapes import Shape
from bge_core.math.vec3 import Vec3, to_vec3

if TYPE_CHECKING:
    from bge_core.collision.colliders import Collider
    from bge_core.game.world import World
    from bge_core.math.vec3 import VectorLike


class QueryCalls:
    """Part of `Game`. All are in world units, and see every enabled collider as it is now.

    `filters` are `flags` (a bit shared with `member_flags`), `tag` (of the collider or its
    entity), `ignore` (an entity) and `solid_only`. Area queries list the oldest first.
    """

    _world: World

    def raycast_vector(
        self, origin: VectorLike, vector: VectorLike, **filters: Any
    ) -> RayHit | None:
        """Return the first hit from `origin` to `origin + vector`, but not a shape it starts in."""
        query = Query(self._world.collisions, **filters)
        hits = query.cast_ray(to_vec3(origin, "origin"), to_vec3(vector, "vector"), False)
        return hits[0] if hits else None

    def raycast_angle(
        self, origin: VectorLike, radians: float, distance: float, **filters: Any
    ) -> RayHit | None:
        """Return the first hit within a distance, at an angle anticlockwise from +x."""
        vector = Vec3.from_angle(
            checks.number("radians", radians), checks.size("distance", distance)
        )
        return self.raycast_vector(origin, vector, **filters)

    def raycast_all(self, origin: VectorLike, vector: VectorLike, **filters: Any) -> list[RayHit]:
        """Return a hit for each collider from `origin` to `origin + vector`, nearest first."""
        query = Query(self._world.collisions, **filters)
        return query.cast_ray(to_vec3(origin, "origin"), to_vec3(vector, "vector"), True)

    def query_point(self, point: VectorLike, **filters: Any) -> list[Overlap]:
        """Return the colliders that a point is in, or on the edge of."""
        at = to_vec3(point, "point")
        probe = point_at(at.x, at.y, at.z)
        return Query(self._world.collisions, **filters).overlaps(probe, -TOUCHING)

    def query_circle(self, center: VectorLike, radius: float, **filters: Any) -> list[Overlap]:
        """Return the colliders that overlap a circle, at any z."""
        return self._overlaps(center, _round(radius), filters)

    def query_rectangle(
        self, center: VectorLike, width: float, height: float, **filters: Any
    ) -> list[Overlap]:
        """Return the colliders that overlap a rectangle, at any z."""
        return self._overlaps(center, _rectangle(width, height), filters)

    def query_sphere(self, center: VectorLike, radius: float, **filters: Any) -> list[Overlap]:
        """Return the colliders that overlap a sphere."""
        shape = _round(radius)
        shape._deepen(shape.left, shape.right)
        return self._overlaps(center, shape, filters)

    def query_box(
        self, center: VectorLike, width: float, height: float, depth: float, **filters: Any
    ) -> list[Overlap]:
        """Return the colliders that overlap a box along the axes."""
        shape = _rectangle(width, height)
        half = checks.size("depth", depth) / 2
        shape._deepen(-half, half)
        return self._overlaps(center, shape, filters)

    def get_collider_outlines(
        self,
        left: float = -math.inf,
        bottom: float = -math.inf,
        right: float = math.inf,
        top: float = math.inf,
    ) -> list[tuple[Collider, list[Vec3]]]:
        """Return (collider, closed loop of world points) for the shapes in a range of x and y."""
        query = Query(self._world.collisions)
        pieces = query.pieces_in(float(left), float(bottom), float(right), float(top))
        return [(piece.collider, loop) for piece in pieces for loop in loops_of(piece)]

    def _overlaps(self, center: VectorLike, shape: Shape, filters: dict[str, Any]) -> list[Overlap]:
        at = to_vec3(center, "center")
        probe = Probe(shape, at.x, at.y, at.z)
        return Query(self._world.collisions, **filters).overlaps(probe, TOUCHING)


def _rectangle(width: float, height: float) -> Shape:
    across = checks.size("width", width) / 2
    up = checks.size("height", height) / 2
    return Shape(-across, -up, across, up)


def _round(radius: float) -> Shape:
    reach = float(checks.size("radius", radius))
    shape = Shape(-reach, -reach, reach, reach)
    shape._radius = reach
    return shape
