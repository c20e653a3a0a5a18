"""The shapes that need no sweep: ellipses, convex polygons and their thin outlines."""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray
from bge_core.graphics.draw_list import VERTEX_SIZE, X, Y
from bge_core.graphics.lowering.lines import GUARD
from bge_core.graphics.lowering.output import _set_point
from bge_core.platform import kernel

TOLERANCE = 0.1  # How far, in pixels, a chord may stray from its arc.
# Above this radius, only the part of an ellipse near the clip rectangle gets short chords.
LARGE_RADIUS = 2048.0
MAX_SHORT_CHORDS = 2048


@kernel
def _flatten_ellipse(
    points: FloatArray, stroke: int, left: int, top: int, right: int, bottom: int
) -> int:
    """Replace four corners by points round their ellipse; return how many, even if not all fit."""
    centre_x = (points[X] + points[2 * VERTEX_SIZE + X]) / 2
    centre_y = (points[Y] + points[2 * VERTEX_SIZE + Y]) / 2
    ax = (points[VERTEX_SIZE + X] - points[X]) / 2
    ay = (points[VERTEX_SIZE + Y] - points[Y]) / 2
    bx = (points[3 * VERTEX_SIZE + X] - points[X]) / 2
    by = (points[3 * VERTEX_SIZE + Y] - points[Y]) / 2
    xx, xy, yy = ax * ax + bx * bx, ax * ay + bx * by, ay * ay + by * by
    radius = max(math.sqrt((xx + yy) / 2 + math.sqrt((xx - yy) * (xx - yy) / 4 + xy * xy)), 1.0)
    short = math.sqrt(8 * TOLERANCE / radius)
    if radius <= LARGE_RADIUS:
        # Whole quarters keep the shape symmetrical.
        short = math.pi / 2 / math.ceil(math.pi / 2 / short)
    count = 0
    angle = 0.0
    while angle < 2 * math.pi - 1e-9:
        x = centre_x + ax * math.cos(angle) + bx * math.sin(angle)
        y = centre_y + ay * math.cos(angle) + by * math.sin(angle)
        _set_point(points, count, x, y)
        count += 1
        step = short
        if count > MAX_SHORT_CHORDS:
            step = math.pi / 8
        elif radius > LARGE_RADIUS:
            clearance = max(max(left - x, x - right), max(top - y, y - bottom)) - stroke
            step = min(max(short, clearance / radius / 2), math.pi / 8)
        angle += step
    return count


@kernel
def _drop_repeats(points: FloatArray, count: int) -> int:
    """Remove each point that equals the one before it, and return how many remain."""
    kept = 0
    last_x, last_y = points[(count - 1) * VERTEX_SIZE + X], points[(count - 1) * VERTEX_SIZE + Y]
    for index in range(count):
        x, y = points[index * VERTEX_SIZE + X], points[index * VERTEX_SIZE + Y]
        if x != last_x or y != last_y:
            _set_point(points, kept, x, y)
            kept += 1
        last_x, last_y = x, y
    return kept


@kernel
def _direction(points: FloatArray, count: int, index: int) -> tuple[float, float]:
    """Return the unit vector along the edge that leaves a point."""
    start, end = index * VERTEX_SIZE, (index + 1) % count * VERTEX_SIZE
    x, y = points[end + X] - points[start + X], points[end + Y] - points[start + Y]
    length = max(math.sqrt(x * x + y * y), 1e-100)
    return x / length, y / length


@kernel
def _convex_winding(points: FloatArray, count: int) -> int:
    """Return 1 for a convex polygon that is clockwise on screen, -1 for anticlockwise, else 0."""
    total = unsigned_total = 0.0
    x0, y0 = _direction(points, count, count - 1)
    for index in range(count):
        x1, y1 = _direction(points, count, index)
        turn = math.atan2(x0 * y1 - y0 * x1, x0 * x1 + y0 * y1)
        total += turn
        unsigned_total += abs(turn)
        x0, y0 = x1, y1
    winding = 0
    if unsigned_total < 2 * math.pi + 1e-9 and abs(total) > math.pi:
        winding = 1 if total > 0.0 else -1
    return winding


@kernel
def _inset(points: FloatArray, count: int, distance: float) -> bool:
    """Append a convex polygon's corners, with its edges moved to their right by `distance`.

    Return False if an edge would vanish on the way, or is too far off to be moved precisely.
    """
    is_sound = True
    x0, y0 = _direction(points, count, count - 1)
    for index in range(count):
        x1, y1 = _direction(points, count, index)
        x, y = points[index * VERTEX_SIZE + X], points[index * VERTEX_SIZE + Y]
        bluntness = 1.0 + x0 * x1 + y0 * y1
        is_sound = is_sound and bluntness > 1e-6 and max(abs(x), abs(y)) < GUARD
        mitre = distance / max(bluntness, 1e-6)
        _set_point(points, count + index, x - (y0 + y1) * mitre, y + (x0 + x1) * mitre)
        x0, y0 = x1, y1
    for index in range(count):
        x0, y0 = _direction(points, count, index)
        start, end = (count + index) * VERTEX_SIZE, (count + (index + 1) % count) * VERTEX_SIZE
        x, y = points[end + X] - points[start + X], points[end + Y] - points[start + Y]
        is_sound = is_sound and x * x0 + y * y0 >= 0.0
    return is_sound
