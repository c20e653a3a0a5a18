"""Finds which shapes overlap both on the canvas and in depth.

These are the renderer's own algorithms, for use on any points. A point is a `Vec3` or a tuple.
All fail closed: what cannot be measured, such as a hull with a NaN in it, overlaps nothing.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from bge_core.arrays import FloatArray, floats, grow, ints, write_floats, write_ints
from bge_core.math.vec3 import Vec3, to_vec3
from bge_core.render.distance import distance_in_front
from bge_core.render.overlap.hulls import FARTHEST, MIN_VALID_HULL_POINTS, hulls_meet, wrap_points
from bge_core.render.overlap.sweeping import (
    BOX_SIZE,
    BOX_X,
    HULL_START,
    MEMBER_SIZE,
    PARENT,
    sweep_groups,
)

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from bge_core.math.vec3 import VectorLike
    from bge_core.render.renderer import Renderer

__all__ = [
    "EMPTY_SCREEN_BOUNDS_SENTINEL",
    "MIN_VALID_HULL_POINTS",
    "ClusterResult",
    "ScreenBounds",
    "bounds_overlap",
    "convex_hull",
    "find",
    "get_edge_normals",
    "get_empty_screen_bounds",
    "get_screen_bounds",
    "group_into_clusters",
    "hulls_overlap",
    "is_separating_axis",
    "is_valid_hull",
    "project_hull",
    "project_points_to_screen",
    "sort_by_min_x_incremental",
    "sweep_for_candidate_pair_indexes",
    "union",
]

EMPTY_SCREEN_BOUNDS_SENTINEL = FARTHEST
"""Bounds around nothing have this as each minimum, and its negative as each maximum."""

Item = TypeVar("Item")


@dataclass
class ScreenBounds:
    """A box in canvas pixels, and a range of distances in front of the camera."""

    min_x: float
    """Its left edge."""
    max_x: float
    """Its right edge."""
    min_y: float
    """Its top edge."""
    max_y: float
    """Its bottom edge."""
    min_depth: float
    """The nearest distance, in units."""
    max_depth: float
    """The farthest distance, in units."""


@dataclass
class ClusterResult:
    """What `group_into_clusters` found. Pass `sorted_ids` to it next frame."""

    clusters: list[list[Any]]
    """Each group of items that overlap."""
    sorted_ids: list[Any]


def get_empty_screen_bounds() -> ScreenBounds:
    """Return bounds that overlap nothing."""
    far = EMPTY_SCREEN_BOUNDS_SENTINEL
    return ScreenBounds(far, -far, far, -far, far, -far)


def project_points_to_screen(world_points: Sequence[VectorLike], renderer: Renderer) -> list[Vec3]:
    """Return where the renderer's first port draws each point, less those behind its camera."""
    pixels = []
    for point in world_points:
        pixel = renderer.camera.world_to_canvas(point)
        if pixel is not None:
            pixels.append(pixel)
    return pixels


def get_screen_bounds(world_points: Sequence[VectorLike], renderer: Renderer) -> ScreenBounds:
    """Return the bounds of world points; empty ones unless three are in front of the camera."""
    pixels = project_points_to_screen(world_points, renderer)
    if not is_valid_hull(pixels):
        return get_empty_screen_bounds()
    xs = [pixel.x for pixel in pixels]
    ys = [pixel.y for pixel in pixels]
    depths = [distance_in_front(renderer.camera, point) for point in world_points]
    if not all(abs(depth) < FARTHEST for depth in depths):
        return get_empty_screen_bounds()
    return ScreenBounds(min(xs), max(xs), min(ys), max(ys), min(depths), max(depths))


def bounds_overlap(a: ScreenBounds, b: ScreenBounds) -> bool:
    """Whether two bounds overlap or touch, both on the canvas and in depth."""
    return (
        _ranges_meet(a.min_x, a.max_x, b.min_x, b.max_x)
        and _ranges_meet(a.min_y, a.max_y, b.min_y, b.max_y)
        and _ranges_meet(a.min_depth, a.max_depth, b.min_depth, b.max_depth)
    )


def sort_by_min_x_incremental(
    objects: Sequence[Item],
    previous_order_ids: Sequence[Any],
    screen_bounds_by_id: Mapping[Any, ScreenBounds],
) -> list[Item]:
    """Return objects, each of which has an `id`, by ascending `min_x`.

    It starts from the previous order, with newcomers last, and ties stay as they start.
    """
    ordered = _in_previous_order(objects, previous_order_ids)
    ordered.sort(key=lambda each: _left_of(_bounds_of(each, screen_bounds_by_id)))
    return ordered


def sweep_for_candidate_pair_indexes(
    sorted_objects: Sequence[Any], screen_bounds_by_id: Mapping[Any, ScreenBounds]
) -> list[list[int]]:
    """Return `[i, j]`, with i < j, for each two objects whose x ranges overlap or touch.

    The objects must be in order of ascending `min_x`.
    """
    bounds = [_bounds_of(each, screen_bounds_by_id) for each in sorted_objects]
    pairs = []
    active: list[int] = []
    for j, box in enumerate(bounds):
        if box.min_x <= box.max_x:
            active = [i for i in active if bounds[i].max_x >= box.min_x]
            pairs += [[i, j] for i in active]
            active.append(j)
    return pairs


def is_valid_hull(hull: Sequence[VectorLike | None] | None) -> bool:
    """Whether there are at least `MIN_VALID_HULL_POINTS` points, none missing or infinite."""
    if hull is None or len(hull) < MIN_VALID_HULL_POINTS:
        return False
    return all(point is not None and _is_usable(to_vec3(point, "A point")) for point in hull)


def convex_hull(points: Sequence[VectorLike]) -> list[Vec3]:
    """Return the corners of the points' convex hull in x and y, in order round it.

    Points in a line give their two ends. If any is not finite, the hull is empty.
    """
    corners = [to_vec3(point, "A point") for point in points]
    if not corners or not all(_is_usable(corner) for corner in corners):
        return []
    hulls = floats(0)
    hull = [Vec3(hulls[2 * i], hulls[2 * i + 1]) for i in range(_wrap(corners, hulls, 0))]
    return hull[:1] if len(hull) == 2 and hull[0] == hull[1] else hull


def hulls_overlap(hull_a: Sequence[VectorLike], hull_b: Sequence[VectorLike]) -> bool:
    """Whether two convex polygons, wound either way, overlap or touch. Each needs some area."""
    if not is_valid_hull(hull_a) or not is_valid_hull(hull_b):
        return False
    hulls = floats(0)
    a_count = _wrap(hull_a, hulls, 0)
    b_count = _wrap(hull_b, hulls, a_count)
    return hulls_meet(hulls, 0, a_count, a_count, b_count)


def get_edge_normals(hull: Sequence[VectorLike]) -> list[Vec3]:
    """Return a vector at right angles to each edge, and as long as it."""
    corners = [to_vec3(point, "A point") for point in hull]
    normals = []
    for i, corner in enumerate(corners):
        after = corners[(i + 1) % len(corners)]
        normals.append(Vec3(corner.y - after.y, after.x - corner.x))
    return normals


def project_hull(axis: VectorLike, hull: Sequence[VectorLike]) -> tuple[float, float]:
    """Return the least and greatest dot products of a hull's points with an axis, in x and y."""
    along = to_vec3(axis, "An axis")
    least = FARTHEST
    greatest = -FARTHEST
    for point in hull:
        corner = to_vec3(point, "A point")
        reach = corner.x * along.x + corner.y * along.y
        least = min(least, reach)
        greatest = max(greatest, reach)
    return (least, greatest)


def is_separating_axis(
    axis: VectorLike, hull_a: Sequence[VectorLike], hull_b: Sequence[VectorLike]
) -> bool:
    """Whether there is a gap between two hulls along an axis."""
    a = project_hull(axis, hull_a)
    b = project_hull(axis, hull_b)
    return not _ranges_meet(a[0], a[1], b[0], b[1])


def find(parent: list[int], i: int) -> int:
    """Return the index that stands for `i`'s set. Sets start as `list(range(count))`."""
    while parent[i] != i:
        parent[i] = parent[parent[i]]
        i = parent[i]
    return i


def union(parent: list[int], i: int, j: int) -> None:
    """Join the sets of `i` and `j`."""
    root = find(parent, j)
    parent[find(parent, i)] = root


def group_into_clusters(
    objects: Sequence[Any], renderer: Renderer, previous_order_ids: Sequence[Any] = ()
) -> ClusterResult:
    """Group objects that overlap, directly or through others. The rest are clusters of one.

    Each needs an `id` and `get_bounding_points(camera)`, as a scene object has. Clusters, and
    the members of each, keep the order of `objects`.
    """
    ordered = _in_previous_order(objects, previous_order_ids)
    count = len(ordered)
    boxes = floats(count * BOX_SIZE)
    members = ints(count * MEMBER_SIZE)
    order = ints(count)
    hulls = floats(0)
    hull_end = 0
    for i, each in enumerate(ordered):
        order[i] = i
        points = []
        if not hasattr(each, "participates_in_overlap_detection") or (
            each.participates_in_overlap_detection()
        ):
            points = each.get_bounding_points(renderer.camera)
        box = get_screen_bounds(points, renderer)
        columns = [box.min_x, box.max_x, box.min_y, box.max_y, box.min_depth, box.max_depth]
        write_floats(boxes, i * BOX_SIZE, columns)
        if box.min_x <= box.max_x:
            length = _wrap(project_points_to_screen(points, renderer), hulls, hull_end)
            write_ints(members, i * MEMBER_SIZE + HULL_START, [hull_end, length])
            hull_end += length
    sweep_groups(order, count, BOX_X, boxes, True, hulls, members, floats(2 * count), ints(count))
    roots = {each.id: members[i * MEMBER_SIZE + PARENT] for i, each in enumerate(ordered)}
    clusters: dict[int, list[Any]] = {}
    for each in objects:
        clusters.setdefault(roots[each.id], []).append(each)
    return ClusterResult(list(clusters.values()), [ordered[order[i]].id for i in range(count)])


def _ranges_meet(low_a: float, high_a: float, low_b: float, high_b: float) -> bool:
    return low_a <= high_a and low_b <= high_b and low_a <= high_b and low_b <= high_a


def _is_usable(point: Vec3) -> bool:
    return abs(point.x) < FARTHEST and abs(point.y) < FARTHEST


def _bounds_of(item: Any, bounds_by_id: Mapping[Any, ScreenBounds]) -> ScreenBounds:
    bounds = bounds_by_id.get(item.id)
    return get_empty_screen_bounds() if bounds is None else bounds


def _left_of(bounds: ScreenBounds) -> float:
    # A NaN among the keys would leave the others out of order.
    return bounds.min_x if bounds.min_x < FARTHEST else FARTHEST


def _in_previous_order(objects: Sequence[Any], previous_ids: Sequence[Any]) -> list[Any]:
    places = {each: i for i, each in enumerate(previous_ids)}
    return sorted(objects, key=lambda each: places.get(each.id, len(previous_ids)))


def _wrap(corners: Sequence[VectorLike], hulls: FloatArray, at: int) -> int:
    """Write the hull of one or more usable points from point `at`, and return its length."""
    count = len(corners)
    points = floats(2 * count)
    for i in range(count):
        corner = to_vec3(corners[i], "A point")
        points[2 * i] = corner.x
        points[2 * i + 1] = corner.y
    grow(hulls, 2 * at + 4 * count)
    return wrap_points(points, count, ints(count), ints(count), hulls, at)
