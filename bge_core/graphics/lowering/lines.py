"""Turns a line into the four corners that it fills. The software compositor does the same."""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray
from bge_core.graphics.draw_list import VERTEX_SIZE, X, Y
from bge_core.platform import kernel

# Further out than any target, yet near enough that adding a stroke loses no precision.
GUARD = 4194304.0


@kernel
def _trim_segment(x0: float, y0: float, x1: float, y1: float) -> tuple[float, float, float, float]:
    """Slide the ends of a segment along it until they are within GUARD on its longer axis."""
    is_steep = abs(y1 - y0) > abs(x1 - x0)
    if is_steep:
        x0, y0, x1, y1 = y0, x0, y1, x1
    if (abs(x0) > GUARD or abs(x1) > GUARD) and x0 != x1:
        slope = (y1 - y0) / (x1 - x0)
        intercept = y0 - x0 * slope if abs(x0) < abs(x1) else y1 - x1 * slope
        x0 = min(max(x0, -GUARD), GUARD)
        x1 = min(max(x1, -GUARD), GUARD)
        y0 = intercept + x0 * slope
        y1 = intercept + x1 * slope
    if is_steep:
        x0, y0, x1, y1 = y0, x0, y1, x1
    return x0, y0, x1, y1


@kernel
def _widen_line(points: FloatArray, stroke: int) -> int:
    """Replace a line's two points by its corners. Return 4, or 0 if it has no length.

    A line one pixel wide is that wide along its shorter axis, and so has one pixel a step.
    """
    x0, y0, x1, y1 = _trim_segment(
        points[X], points[Y], points[VERTEX_SIZE + X], points[VERTEX_SIZE + Y]
    )
    length = math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0))
    count = 0
    if length > 0.0:
        count = 4
        if stroke > 1:
            side_x = (y0 - y1) / length * stroke / 2
            side_y = (x1 - x0) / length * stroke / 2
        else:
            side_x = 0.5 if abs(y1 - y0) > abs(x1 - x0) else 0.0
            side_y = 0.5 - side_x
        for corner in range(4):
            is_end = corner == 1 or corner == 2
            side = -1.0 if corner < 2 else 1.0
            points[corner * VERTEX_SIZE + X] = (x1 if is_end else x0) + side * side_x
            points[corner * VERTEX_SIZE + Y] = (y1 if is_end else y0) + side * side_y
    return count
