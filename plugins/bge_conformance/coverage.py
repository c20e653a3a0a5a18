"""Which points an operation covers, straight from the definitions in `draw_list`.

Nothing here scans, steps or rounds, and none of it is shared with a compositor.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from bge_conformance.scenes.surface import Row
from bge_core.graphics import draw_list

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

_OUTLINES = (
    draw_list.OP_RECTANGLE_OUTLINE,
    draw_list.OP_POLYGON_OUTLINE,
    draw_list.OP_ELLIPSE_OUTLINE,
)
# On the largest ellipse in a scene, these are within 0.01 px of the curve.
_ELLIPSE_SIDES = 128


def covered(row: Row, x: Floats, y: Floats) -> Mask:
    """Return whether the row covers each point."""
    if row.operation == draw_list.OP_CLEAR:
        return np.ones(x.shape, bool)
    corners = np.array([point[:2] for point in row.points], float)
    if not np.isfinite(corners).all():
        return np.zeros(x.shape, bool)
    if row.operation == draw_list.OP_LINE:
        corners = _widened(corners, row.stroke)
    if row.operation in (draw_list.OP_ELLIPSE, draw_list.OP_ELLIPSE_OUTLINE):
        u, v = along_sides(corners, x, y)
        inside = np.hypot(u - 0.5, v - 0.5) < 0.5
        corners = _around_ellipse(corners)
    else:
        inside = winds_round(corners, x, y)
    if row.operation in _OUTLINES:
        inside[inside] = _distance_to_edge(corners, x[inside], y[inside]) < row.stroke
    return inside


def winds_round(corners: Floats, x: Floats, y: Floats) -> Mask:
    """Return whether a polygon's winding number about each point is other than 0."""
    winding = np.zeros(x.shape, int)
    for (x0, y0), (x1, y1) in zip(corners, np.roll(corners, -1, 0), strict=True):
        if y0 != y1:
            crossing = x0 + (y - y0) * (x1 - x0) / (y1 - y0)
            winding += ((y >= y0) != (y >= y1)) * (crossing <= x) * (1 if y1 > y0 else -1)
    return np.asarray(winding != 0)


def along_sides(corners: Floats, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """Solve point = first + u * (second - first) + v * (last - first) for u and v."""
    (ax, ay), (bx, by) = corners[1] - corners[0], corners[-1] - corners[0]
    dx, dy = x - corners[0, 0], y - corners[0, 1]
    area = ax * by - ay * bx
    if area == 0:
        return np.full(x.shape, -1.0), np.full(x.shape, -1.0)
    return (dx * by - dy * bx) / area, (dy * ax - dx * ay) / area


def texture_coordinates(row: Row, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """Return u and v at points that a textured row covers."""
    if row.operation == draw_list.OP_IMAGE:
        return along_sides(np.array(row.points, float)[:, :2], x, y)
    vertices = np.array(row.points, float)
    u, v = np.zeros(x.shape), np.zeros(x.shape)
    for second in range(1, len(vertices) - 1):
        triangle = vertices[[0, second, second + 1]]
        inside = winds_round(triangle[:, :2], x, y)
        b, c = along_sides(triangle[:, :2], x[inside], y[inside])
        # u / w, v / w and 1 / w are what vary linearly across the target.
        weights = np.stack([1 - b - c, b, c], -1) * triangle[:, draw_list.INVERSE_W]
        u[inside] = weights @ triangle[:, draw_list.U] / weights.sum(-1)
        v[inside] = weights @ triangle[:, draw_list.V] / weights.sum(-1)
    return u, v


def _widened(ends: Floats, stroke: int) -> Floats:
    dx, dy = ends[1] - ends[0]
    side = np.array([-dy, dx]) * stroke / 2 / (np.hypot(dx, dy) or 1)
    return np.array([ends[0] + side, ends[1] + side, ends[1] - side, ends[0] - side])


def _around_ellipse(corners: Floats) -> Floats:
    angles = np.linspace(0, 2 * np.pi, _ELLIPSE_SIDES, endpoint=False)[:, None]
    across, down = (corners[1] - corners[0]) / 2, (corners[3] - corners[0]) / 2
    return np.asarray(corners.mean(0) + np.cos(angles) * across + np.sin(angles) * down)


def _distance_to_edge(corners: Floats, x: Floats, y: Floats) -> Floats:
    ex, ey = (np.roll(corners, -1, 0) - corners).T
    dx, dy = x[:, None] - corners[:, 0], y[:, None] - corners[:, 1]
    along = np.clip((dx * ex + dy * ey) / (ex * ex + ey * ey), 0, 1)
    return np.asarray(np.hypot(dx - along * ex, dy - along * ey).min(-1))
