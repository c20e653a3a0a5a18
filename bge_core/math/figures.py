"""Lines and polygons. All but `closest_point_on_segment` work in the xy plane."""

from __future__ import annotations

from collections.abc import Iterable

from bge_core.math.scalars import clamp
from bge_core.math.vec3 import Vec3, VectorLike, to_vec3


def line_intersection(a: VectorLike, b: VectorLike, c: VectorLike, d: VectorLike) -> Vec3 | None:
    """Return where the endless lines through a, b and through c, d cross; None if parallel."""
    return _crossing(to_vec3(a), to_vec3(b), to_vec3(c), to_vec3(d), False)


def segment_intersection(a: VectorLike, b: VectorLike, c: VectorLike, d: VectorLike) -> Vec3 | None:
    """Return where the segments a-b and c-d cross or touch; None if parallel or apart."""
    return _crossing(to_vec3(a), to_vec3(b), to_vec3(c), to_vec3(d), True)


def closest_point_on_segment(point: VectorLike, a: VectorLike, b: VectorLike) -> Vec3:
    """Return the point of the segment a-b that is nearest to `point`."""
    start = to_vec3(a)
    along = to_vec3(b) - start
    reach = along.length_squared()
    amount = 0.0 if reach == 0 else along.dot(to_vec3(point) - start) / reach
    return start.lerp(b, clamp(amount, 0.0, 1.0))


def polygon_area(corners: Iterable[VectorLike]) -> float:
    """Return a polygon's area: positive if its corners run anticlockwise, negative if not."""
    points = [to_vec3(corner) for corner in corners]
    return sum([_turn(points[0], points[i - 1], points[i]) for i in range(2, len(points))]) / 2


def polygon_contains(corners: Iterable[VectorLike], point: VectorLike) -> bool:
    """Whether a point is inside a polygon, concave or not. A shared edge belongs to one."""
    points = [to_vec3(corner) for corner in corners]
    at = to_vec3(point)
    is_inside = False
    for index, end in enumerate(points):
        start = points[index - 1]
        low, high = (start, end) if start.y < end.y else (end, start)
        if low.y <= at.y < high.y and _turn(low, high, at) > 0:
            is_inside = not is_inside
    return is_inside


def convex_hull(points: Iterable[VectorLike]) -> list[Vec3]:
    """Return the corners of the smallest convex polygon round the points, anticlockwise."""
    places = {(point[0], point[1]): to_vec3(point).copy() for point in points}
    ordered = [places[place] for place in sorted(places)]
    if len(ordered) < 3:
        return ordered
    return _half_hull(ordered) + _half_hull(ordered[::-1])


def _half_hull(ordered: list[Vec3]) -> list[Vec3]:
    chain: list[Vec3] = []
    for point in ordered:
        while len(chain) > 1 and _turn(chain[-2], chain[-1], point) <= 0:
            chain.pop()
        chain.append(point)
    return chain[:-1]


def _crossing(a: Vec3, b: Vec3, c: Vec3, d: Vec3, within_ends: bool) -> Vec3 | None:
    slant = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x)
    if slant == 0:
        return None
    along_first = _turn(a, c, d) / slant
    along_second = _turn(a, c, b) / slant
    if within_ends and not (0 <= along_first <= 1 and 0 <= along_second <= 1):
        return None
    return a.lerp(b, along_first)


def _turn(a: Vec3, b: Vec3, c: Vec3) -> float:
    """Return twice a triangle's area, positive if it runs anticlockwise."""
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
