"""Spans for an ellipse and for its outline."""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import VERTEX_SIZE, X, Y
from bge_core.graphics.lowering.rules import CENTRE, _first_pixel
from bge_core.platform import kernel
from bge_core.raster.coverage import SPAN_SIZE

MAX_STEPS = 24
TINY = 1e-9


@kernel
def _hole_start(
    x: float, y: float, major: float, minor: float, cos: float, sin: float, stroke: float
) -> float:
    """Go right from (x, y) on the edge to where it is `stroke` away; infinity if it never is.

    Positions are from the centre, and (cos, sin) is the direction of the major axis. The hole
    is no ellipse, but depth is concave along a line, so Newton's method cannot overshoot.
    """
    focus = major * major - minor * minor
    for attempt in range(MAX_STEPS):
        along, across = x * cos + y * sin, y * cos - x * sin
        along = math.copysign(max(abs(along), TINY), along)
        across = math.copysign(max(abs(across), TINY), across)
        # The nearest point of the edge is (major * p, minor * q), for the root that puts it there.
        root = max(minor * abs(across), major * abs(along) - focus)
        if attempt == 0:
            root = minor * minor  # Still on the edge.
        for _ in range(MAX_STEPS if attempt > 0 else 0):
            p, q = major * along / (root + focus), minor * across / root
            square = p * p + q * q
            step = (math.sqrt(square) - 1.0) * square / (p * p / (root + focus) + q * q / root)
            root += step
            if step * minor < root * 1e-3:
                break
        normal_along, normal_across = along / (root + focus), across / root
        size = math.sqrt(normal_along * normal_along + normal_across * normal_across)
        missing = stroke - (minor * minor - root) * size
        if missing < 1e-3:
            return x
        gain = (normal_across * sin - normal_along * cos) / size
        if gain < TINY:
            return math.inf
        x += missing / gain
    return x


@kernel
def _ellipse_spans(
    corners: FloatArray, stroke: int, left: int, top: int, right: int, bottom: int, spans: IntArray
) -> int:
    """Write up to two spans a line and return how many. A stroke of 0 fills the ellipse."""
    centre_x = (corners[X] + corners[2 * VERTEX_SIZE + X]) / 2
    centre_y = (corners[Y] + corners[2 * VERTEX_SIZE + Y]) / 2
    ax = (corners[VERTEX_SIZE + X] - corners[X]) / 2
    ay = (corners[VERTEX_SIZE + Y] - corners[Y]) / 2
    bx = (corners[3 * VERTEX_SIZE + X] - corners[X]) / 2
    by = (corners[3 * VERTEX_SIZE + Y] - corners[Y]) / 2
    area = abs(ax * by - ay * bx)
    xx, xy, yy = ax * ax + bx * bx, ax * ay + bx * by, ay * ay + by * by
    if area < TINY or yy < TINY:
        return 0
    spread = math.sqrt((xx - yy) * (xx - yy) / 4 + xy * xy)
    major = math.sqrt((xx + yy) / 2 + spread)
    minor = min(area / major, major)
    angle = math.atan2(2 * xy, xx - yy) / 2
    cos, sin = math.cos(angle), math.sin(angle)

    span = 0
    for line in range(top, bottom):
        y = line + CENTRE - centre_y
        if y * y >= yy:
            continue
        middle = y * xy / yy
        half = math.sqrt(yy - y * y) * area / yy
        first = _first_pixel(centre_x + middle - half, left, right)
        last = _first_pixel(centre_x + middle + half, left, right)
        if 0 < stroke < minor and first < last:
            if major - minor < 1e-6:
                hole_end = math.sqrt(max((minor - stroke) * (minor - stroke) - y * y, 0.0))
                hole_start = -hole_end
            else:
                hole_start = _hole_start(middle - half, y, major, minor, cos, sin, stroke)
                hole_end = -_hole_start(-middle - half, -y, major, minor, cos, sin, stroke)
            if hole_start < hole_end:
                spans[span] = line
                spans[span + 1] = first
                spans[span + 2] = _first_pixel(centre_x + hole_start, first, last)
                span += SPAN_SIZE
                first = _first_pixel(centre_x + hole_end, first, last)
        spans[span] = line
        spans[span + 1] = first
        spans[span + 2] = last
        span += SPAN_SIZE
    return span // SPAN_SIZE
