"""Kernels for convex hulls on the canvas. A point is an x and a y, side by side in an array."""

from __future__ import annotations

from bge_core.arrays import FloatArray, IntArray
from bge_core.platform import kernel
from bge_core.tables.sorting import _sort_rows

MIN_VALID_HULL_POINTS = 3
"""A hull with fewer corners than this has no area."""

# No coordinate beyond this is trusted, so products of two never overflow.
FARTHEST = 1e18


@kernel
def _turn(points: FloatArray, a: int, b: int, x: float, y: float) -> float:
    """Positive if (x, y) is to the left of the line from point `a` to point `b`, with y up."""
    ax = points[2 * a]
    ay = points[2 * a + 1]
    return (points[2 * b] - ax) * (y - ay) - (points[2 * b + 1] - ay) * (x - ax)


@kernel
def wrap_points(
    points: FloatArray, count: int, order: IntArray, scratch: IntArray, hulls: FloatArray, at: int
) -> int:
    """Write the hull of `count` finite points from point `at` of `hulls`, and return its length.

    `hulls` needs room there for twice `count` points.
    """
    for i in range(count):
        order[i] = i
    _sort_rows(points, order, count, scratch)
    end = at
    floor = at
    # Andrew's monotone chain: out along the lower side, and back along the upper.
    for step in range(2 * count - 1):
        point = order[step if step < count else 2 * count - 2 - step]
        x = points[2 * point]
        y = points[2 * point + 1]
        if step == count:
            floor = end - 1
        while end - floor >= 2 and _turn(hulls, end - 2, end - 1, x, y) <= 0.0:
            end -= 1
        hulls[2 * end] = x
        hulls[2 * end + 1] = y
        end += 1
    # The chain ends where it began.
    return min(count, max(end - at - 1, 1))


@kernel
def _has_parting_edge(hulls: FloatArray, a: int, a_end: int, b: int, b_end: int) -> bool:
    """Whether all of hull `b` is outside one edge of hull `a`."""
    is_parted = False
    before = a_end - 1
    corner = a
    while corner < a_end and not is_parted:
        other = b
        while (
            other < b_end
            and _turn(hulls, before, corner, hulls[2 * other], hulls[2 * other + 1]) < 0.0
        ):
            other += 1
        is_parted = other == b_end
        before = corner
        corner += 1
    return is_parted


@kernel
def hulls_meet(hulls: FloatArray, a: int, a_count: int, b: int, b_count: int) -> bool:
    """Whether two hulls that `wrap_points` wrote overlap or touch, by separating axes."""
    return (
        a_count >= MIN_VALID_HULL_POINTS
        and b_count >= MIN_VALID_HULL_POINTS
        and not _has_parting_edge(hulls, a, a + a_count, b, b + b_count)
        and not _has_parting_edge(hulls, b, b + b_count, a, a + a_count)
    )
