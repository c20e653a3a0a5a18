"""Works in doubles on one convex piece, so that OpenGL's floats and grid do it no harm.

A piece is a few draw list vertices. A mapping is three planes over the target, for the last three
columns of a point: each a change per pixel in x, one in y, and the value at the origin.
"""

from __future__ import annotations

import math

from bge_core import kernel
from bge_core.arrays import FloatArray
from bge_core.graphics.draw_list import INVERSE_W, VERTEX_SIZE, U, V, X, Y
from bge_core.graphics.lowering.rules import CENTRE, LIMIT
from bge_pyglet.stream import MOST_CORNERS, SingleArray, _put_point

PIECE_SIZE = 2 * MOST_CORNERS * VERTEX_SIZE  # The second half is room for cutting.
MAPPING_SIZE = 9
GRID = 256.0  # Rasterisers round vertices to this many steps a pixel.
# The error of a float, with some to spare, as a share of the coordinates that it came from.
FLOAT_ERROR = 4e-7
TINY = 1e-9


@kernel
def _pixel_edge(edge: float, low: int, high: int) -> int:
    """Return the whole coordinate, from low to high, that has the same centres before it."""
    return math.ceil(min(max(edge - CENTRE, float(low)), float(high)))


@kernel
def _take_corner(vertices: FloatArray, start: int, piece: FloatArray, corner: int) -> None:
    for column in range(VERTEX_SIZE):
        piece[corner * VERTEX_SIZE + column] = min(max(vertices[start + column], -LIMIT), LIMIT)


@kernel
def _fit_plane(
    piece: FloatArray, first: float, second: float, third: float, mapping: FloatArray, at: int
) -> bool:
    """Fit a plane to values at the first three corners; False if those enclose nothing."""
    x, y = piece[X], piece[Y]
    x1, y1 = piece[VERTEX_SIZE + X] - x, piece[VERTEX_SIZE + Y] - y
    x2, y2 = piece[2 * VERTEX_SIZE + X] - x, piece[2 * VERTEX_SIZE + Y] - y
    area = x1 * y2 - x2 * y1
    if area == 0.0:
        return False
    mapping[at] = ((second - first) * y2 - (third - first) * y1) / area
    mapping[at + 1] = ((third - first) * x1 - (second - first) * x2) / area
    mapping[at + 2] = first - mapping[at] * x - mapping[at + 1] * y
    return True


@kernel
def _map_image(piece: FloatArray, width: int, height: int, mapping: FloatArray) -> bool:
    mapping[6], mapping[7], mapping[8] = 0.0, 0.0, 1.0
    _fit_plane(piece, 0.0, width, width, mapping, 0)
    return _fit_plane(piece, 0.0, 0.0, height, mapping, 3)


@kernel
def _map_triangle(
    piece: FloatArray, width: int, height: int, repeats: bool, mapping: FloatArray
) -> bool:
    second, third = VERTEX_SIZE, 2 * VERTEX_SIZE
    nearest = second if piece[second + INVERSE_W] > piece[INVERSE_W] else 0
    nearest = third if piece[third + INVERSE_W] > piece[nearest + INVERSE_W] else nearest
    largest = max(piece[nearest + INVERSE_W], 1e-200)
    w0, w1 = piece[INVERSE_W] / largest, piece[second + INVERSE_W] / largest
    w2 = piece[third + INVERSE_W] / largest
    for axis in range(2):
        column, size = (U, width) if axis == 0 else (V, height)
        # Counting tiles from the nearest corner leaves a float its digits for the texels.
        tiles = piece[nearest + column] - piece[nearest + column] % 1.0 if repeats else 0.0
        _fit_plane(
            piece,
            (piece[column] - tiles) * size * w0,
            (piece[second + column] - tiles) * size * w1,
            (piece[third + column] - tiles) * size * w2,
            mapping,
            3 * axis,
        )
    return _fit_plane(piece, w0, w1, w2, mapping, 6)


@kernel
def _map_ellipse(piece: FloatArray, mapping: FloatArray) -> float:
    """Map an ellipse onto the unit circle, longer axis first. Return that radius, or 0."""
    last = 3 * VERTEX_SIZE
    ax, ay = (piece[VERTEX_SIZE + X] - piece[X]) / 2, (piece[VERTEX_SIZE + Y] - piece[Y]) / 2
    bx, by = (piece[last + X] - piece[X]) / 2, (piece[last + Y] - piece[Y]) / 2
    area = abs(ax * by - ay * bx)
    if area < TINY:
        return 0.0
    xx, xy, yy = ax * ax + bx * bx, ax * ay + bx * by, ay * ay + by * by
    major = math.sqrt((xx + yy + math.hypot(xx - yy, 2 * xy)) / 2)
    minor = min(area / major, major)
    angle = math.atan2(2 * xy, xx - yy) / 2
    cos, sin = math.cos(angle), math.sin(angle)
    x, y = piece[X] + ax + bx, piece[Y] + ay + by
    mapping[0], mapping[1], mapping[2] = cos / major, sin / major, -(x * cos + y * sin) / major
    mapping[3], mapping[4], mapping[5] = -sin / minor, cos / minor, (x * sin - y * cos) / minor
    mapping[6], mapping[7], mapping[8] = 0.0, 0.0, minor / major
    return major


@kernel
def _put_mapped(
    points: SingleArray, vertex: int, x: float, y: float, lead: float, mapping: FloatArray
) -> None:
    """Put a point with the mapping's values from `lead` pixels right of and below it.

    That settles a pixel whose centre is on a boundary the way that the pixel rule does.
    """
    across, down = x + lead, y + lead
    u = mapping[0] * across + mapping[1] * down + mapping[2]
    v = mapping[3] * across + mapping[4] * down + mapping[5]
    _put_point(points, vertex, x, y, u, v, mapping[6] * across + mapping[7] * down + mapping[8])


@kernel
def _cut(
    piece: FloatArray, source: int, count: int, to: int, axis: int, side: float, limit: float
) -> int:
    """Copy the part of a polygon where side * (coordinate - limit) >= 0. Return its count."""
    other = X + Y - axis
    kept = 0
    start = source + (count - 1) * VERTEX_SIZE
    for end in range(source, source + count * VERTEX_SIZE, VERTEX_SIZE):
        is_inside = side * (piece[end + axis] - limit) >= 0.0
        if is_inside != (side * (piece[start + axis] - limit) >= 0.0):
            # From the nearer end: more precise, and the same for both shapes that share the edge.
            inner, outer = (end, start) if is_inside else (start, end)
            is_closer = abs(piece[inner + axis] - limit) <= abs(piece[outer + axis] - limit)
            near = inner if is_closer else outer
            rise = piece[outer + other] - piece[inner + other]
            slope = rise / (piece[outer + axis] - piece[inner + axis])
            at = to + kept * VERTEX_SIZE
            piece[at + axis] = limit
            piece[at + other] = piece[near + other] + (limit - piece[near + axis]) * slope
            kept += 1
        if is_inside:
            piece[to + kept * VERTEX_SIZE + X] = piece[end + X]
            piece[to + kept * VERTEX_SIZE + Y] = piece[end + Y]
            kept += 1
        start = end
    return kept


@kernel
def _trim(piece: FloatArray, count: int, margin: int, width: int, height: int) -> int:
    """Cut a piece down to the target and its margin. Return how many corners it has left."""
    spare = PIECE_SIZE // 2
    for axis in range(2):
        count = _cut(piece, 0, count, spare, axis, 1.0, -margin)
        count = _cut(piece, spare, count, 0, axis, -1.0, (width if axis == X else height) + margin)
    return count


@kernel
def _snap(coordinate: float, low: int, high: int) -> float:
    """Round to the rasteriser's grid, but never back onto a pixel's centre from past it."""
    if not coordinate > low:
        return float(low)
    steps = math.floor(min(coordinate, float(high)) * GRID + 0.5)
    if steps & 255 == 128 and coordinate - steps / GRID > CENTRE - 0.5:
        steps += 1
    return steps / GRID
