"""The rules for reading rows and covering pixels. The software compositor shares them."""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray
from bge_core.graphics.draw_list import (
    OP_CLEAR,
    OP_ELLIPSE_OUTLINE,
    OP_FAN,
    OP_LINE,
    OP_POLYGON,
    OP_POLYGON_OUTLINE,
    OP_TEXTURED_FAN,
    VERTEX_SIZE,
)
from bge_core.platform import kernel

__all__ = ["CENTRE", "LIMIT"]

CENTRE = 0.5 + 1.37e-7
"""Where a pixel is sampled, in pixels from its top left.

The excess is far above rounding noise and is no round number, so two edges that should both be on
a pixel's centre always fall on the same side of it.
"""
LIMIT = 1e30
"""Coordinates are clamped to this many pixels, so that products of several stay finite."""
# An edge is measured from y = 0 if its ends are so far off that they would swamp a pixel.
FAR = 1e6


@kernel
def _takes(operation: int, count: int) -> bool:
    """Whether this is an operation on vertices, and can be drawn from that many."""
    is_fan = operation == OP_FAN or operation == OP_TEXTURED_FAN
    is_polygon = is_fan or operation == OP_POLYGON or operation == OP_POLYGON_OUTLINE
    fits = count >= 3 if is_polygon else count == (2 if operation == OP_LINE else 4)
    return fits and OP_CLEAR < operation <= OP_ELLIPSE_OUTLINE


@kernel
def _load_points(vertices: FloatArray, start: int, count: int, points: FloatArray, to: int) -> None:
    """Copy `count` vertices from index `start` to point number `to`, clamped to LIMIT."""
    for index in range(count * VERTEX_SIZE):
        points[to * VERTEX_SIZE + index] = min(max(vertices[start + index], -LIMIT), LIMIT)


@kernel
def _first_pixel(edge: float, low: int, high: int) -> int:
    """Return the first pixel whose centre is at or past `edge`, kept within low to high."""
    position = edge - CENTRE
    position = position if position > low else float(low)
    return math.ceil(position if position < high else float(high))


@kernel
def _anchor_edge(x0: float, y0: float, x1: float, y1: float, slope: float) -> tuple[float, float]:
    """Return the point on an edge's line from which x on the target is found most precisely."""
    if abs(y1) < abs(y0):
        x0, y0 = x1, y1
    if abs(y0) > FAR:
        x0, y0 = x0 - y0 * slope, 0.0
    return x0, y0
