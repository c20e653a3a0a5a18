"""The kernel that cuts out the part of the viewport whose rays hit a plane, and writes its rows.

On a plane, 1 / depth and texel / depth are linear in a pixel's x and y. So the near and far
limits, the image's edges and each band of fog are straight cuts across the viewport.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import BulkRows, kernel
from bge_core.arrays import FloatArray, IntArray, floats, ints, write_floats, write_ints
from bge_core.graphics.draw_list import (
    ALPHA,
    BITMAP,
    BLEND,
    BLEND_NORMAL,
    FIRST_VERTEX,
    INVERSE_W,
    OP_POLYGON,
    OP_RECTANGLE,
    OP_TEXTURED_FAN,
    OPERATION,
    RGB,
    ROW_SIZE,
    SAMPLE_REPEAT,
    SAMPLE_SMOOTH,
    SAMPLING,
    SOURCE_HEIGHT,
    SOURCE_WIDTH,
    STROKE,
    VERTEX_COUNT,
    VERTEX_SIZE,
    U,
    V,
    X,
    Y,
)

if TYPE_CHECKING:
    from bge_core import Color, DrawablePlane, View

_FOG_BANDS = 24

# Columns of `sight`: the camera, and the plane as seen from it.
_VIEWPORT = 0  # x, y, width, height
_FOCAL = 4
_RIGHT = 5
_UP = 8
_AHEAD = 11
_NEAR = 14
_FAR = 15
_ALTITUDE = 16
_TOWARD = 17  # The plane's normal, so long that its dot product with a ray is 1 / depth.
_EYE_U = 20
_PER_ACROSS = 21  # A dot product with this, or the next, gives a distance in images.
_EYE_V = 24
_PER_DOWN = 25
_FOG_START = 28
_FOG_END = 29
_SIGHT_SIZE = 30

# Columns of `style`, which begins as the plane's own row does.
_HAS_IMAGE = ROW_SIZE
_FOG = ROW_SIZE + 1
_FOG_RGB = ROW_SIZE + 2
_FOG_ALPHAS = ROW_SIZE + 3  # Of each band from the nearest, and then of what lies beyond them.
_STYLE_SIZE = _FOG_ALPHAS + _FOG_BANDS + 1

# Values of _FOG.
_NO_FOG = 0
_THIN_FOG = 1
_OPAQUE_FOG = 2

# Places in `work`. A ramp is a value's change with x, its change with y, and its base.
_NEARNESS = 0
_U = 3
_V = 6
_EDGE = 9
# A polygon is its number of corners, and then each one's x and y.
_MOST_CORNERS = 14
_POLYGON_SIZE = 1 + 2 * _MOST_CORNERS
_AREA = 12
_WITHIN = _AREA + _POLYGON_SIZE
_REST = _WITHIN + _POLYGON_SIZE
_BAND = _REST + _POLYGON_SIZE
_WORK_SIZE = _BAND + _POLYGON_SIZE


class PlaneRows:
    """Hands a plane's settings to the kernel."""

    def __init__(self) -> None:
        self._sight = floats(_SIGHT_SIZE)
        self._style = ints(_STYLE_SIZE)
        self._work = floats(_WORK_SIZE)
        self._opacity = 0.0

    def draw(self, view: View, plane: DrawablePlane, sight: list[float]) -> None:
        """Add the plane's row to the view, and a row for each band of fog over it."""
        style = self._style
        color = plane.color
        style[RGB] = _packed(color)
        style[ALPHA] = color.with_alpha(color.a * plane.alpha / 255).a
        write_floats(self._sight, 0, sight)
        self._note_fog(plane)
        bulk = BulkRows(view, 1 if style[_FOG] == _NO_FOG else _FOG_BANDS + 2, _MOST_CORNERS)
        image = plane.image
        style[_HAS_IMAGE] = 0 if image is None else 1
        if image is not None:
            write_ints(style, BITMAP, bulk.source(image))
            repeat = SAMPLE_REPEAT if plane.tiled else 0
            style[SAMPLING] = repeat | (SAMPLE_SMOOTH if plane.smooth else 0)
        written = write_plane_rows(
            self._sight, style, self._work, bulk.rows, bulk.changes, bulk.vertices,
            bulk.first_row, bulk.first_vertex,
        )  # fmt: skip
        bulk.finish(written)

    def _note_fog(self, plane: DrawablePlane) -> None:
        style = self._style
        fog = plane.fog_color
        if fog is None:
            style[_FOG] = _NO_FOG
        else:
            opacity = fog.a * plane.alpha / 255
            style[_FOG] = _OPAQUE_FOG if opacity >= 255 else _THIN_FOG
            style[_FOG_RGB] = _packed(fog)
            self._sight[_FOG_START] = plane.fog_start
            self._sight[_FOG_END] = max(plane.fog_end, 1e-9)
            if opacity != self._opacity:
                self._opacity = opacity
                for i in range(_FOG_BANDS):
                    style[_FOG_ALPHAS + i] = fog.with_alpha(opacity * (i + 0.5) / _FOG_BANDS).a
                style[_FOG_ALPHAS + _FOG_BANDS] = fog.with_alpha(opacity).a


def _packed(color: Color) -> int:
    return color.r * 65536 + color.g * 256 + color.b


@kernel
def write_plane_rows(
    sight: FloatArray,
    style: IntArray,
    work: FloatArray,
    rows: IntArray,
    changes: IntArray,
    vertices: FloatArray,
    first_row: int,
    first_vertex: int,
) -> int:
    """Write the rows that show, and return their number."""
    _find_area(sight, style, work)
    shown = _AREA
    if style[_FOG] != _NO_FOG:
        _cut(work, _AREA, _NEARNESS, 1.0 / sight[_FOG_END], 1.0, _WITHIN)
        if style[_FOG] == _OPAQUE_FOG:
            shown = _WITHIN
    count = 0
    if work[shown] > 0.0:
        count = 1
        at = first_row * ROW_SIZE
        if style[_HAS_IMAGE] != 0:
            _write_textured(work, shown, sight, style, rows, at, vertices, first_vertex)
        else:
            _write_flat(work, shown, rows, at, vertices, first_vertex)
        rows[at + RGB] = style[RGB]
        rows[at + ALPHA] = style[ALPHA]
    if style[_FOG] != _NO_FOG:
        vertex = first_vertex + count * _MOST_CORNERS
        count += _write_fog(sight, style, work, rows, first_row + count, vertices, vertex)
    for i in range(count):
        at = (first_row + i) * ROW_SIZE
        rows[at + FIRST_VERTEX] = first_vertex + i * _MOST_CORNERS
        rows[at + BLEND] = BLEND_NORMAL
        rows[at + STROKE] = 1
        changes[first_row + i] = 0
    return count


@kernel
def _find_area(sight: FloatArray, style: IntArray, work: FloatArray) -> None:
    """Work out the ramps, and the polygon of the viewport that the plane covers."""
    work[_AREA] = 4.0
    for corner in range(4):
        across = sight[_VIEWPORT + 2] if 0 < corner < 3 else 0.0
        work[_AREA + 1 + 2 * corner] = sight[_VIEWPORT] + across
        down = sight[_VIEWPORT + 3] if corner > 1 else 0.0
        work[_AREA + 2 + 2 * corner] = sight[_VIEWPORT + 1] + down
    _ramp_along(sight, _TOWARD, work, _NEARNESS)
    _cut(work, _AREA, _NEARNESS, 1.0 / sight[_FAR], 1.0, _REST)
    _cut(work, _REST, _NEARNESS, 1.0 / sight[_NEAR], -1.0, _AREA)
    for i in range(2 * style[_HAS_IMAGE]):
        ramp = _V if i > 0 else _U
        _ramp_along(sight, _PER_DOWN if i > 0 else _PER_ACROSS, work, ramp)
        for k in range(3):
            work[ramp + k] += work[_NEARNESS + k] * sight[_EYE_V if i > 0 else _EYE_U]
            work[_EDGE + k] = work[ramp + k] - work[_NEARNESS + k]
        if style[SAMPLING] & SAMPLE_REPEAT == 0:
            _cut(work, _AREA, ramp, 0.0, 1.0, _REST)
            _cut(work, _REST, _EDGE, 0.0, -1.0, _AREA)


@kernel
def _ramp_along(sight: FloatArray, axis: int, work: FloatArray, ramp: int) -> None:
    """Note how far each pixel's ray goes along an axis, for each unit of depth."""
    x, y, z = sight[axis], sight[axis + 1], sight[axis + 2]
    per_x = (x * sight[_RIGHT] + y * sight[_RIGHT + 1] + z * sight[_RIGHT + 2]) / sight[_FOCAL]
    per_y = -(x * sight[_UP] + y * sight[_UP + 1] + z * sight[_UP + 2]) / sight[_FOCAL]
    ahead = x * sight[_AHEAD] + y * sight[_AHEAD + 1] + z * sight[_AHEAD + 2]
    centre_x = sight[_VIEWPORT] + sight[_VIEWPORT + 2] / 2.0
    centre_y = sight[_VIEWPORT + 1] + sight[_VIEWPORT + 3] / 2.0
    work[ramp] = per_x
    work[ramp + 1] = per_y
    work[ramp + 2] = ahead - per_x * centre_x - per_y * centre_y


@kernel
def _cut(work: FloatArray, polygon: int, ramp: int, level: float, side: float, to: int) -> None:
    """Copy the part of a convex polygon that is above a level, or with a `side` of -1 below it.

    The two parts share the cut exactly.
    """
    per_x, per_y, base = work[ramp], work[ramp + 1], work[ramp + 2]
    end = polygon + 1 + 2 * int(work[polygon])
    out = to + 1
    # If all of it is at the level, it must not be drawn twice.
    if work[polygon] > 0.0 and (side > 0.0 or per_x != 0.0 or per_y != 0.0 or base != level):
        last_x, last_y = work[end - 2], work[end - 1]
        before = per_x * last_x + per_y * last_y + base - level
        for at in range(polygon + 1, end, 2):
            x, y = work[at], work[at + 1]
            now = per_x * x + per_y * y + base - level
            if (before < 0.0 < now or now < 0.0 < before) and out < to + _POLYGON_SIZE:
                share = before / (before - now)
                work[out] = last_x + (x - last_x) * share
                work[out + 1] = last_y + (y - last_y) * share
                out += 2
            if now * side >= 0.0 and out < to + _POLYGON_SIZE:
                work[out] = x
                work[out + 1] = y
                out += 2
            last_x, last_y, before = x, y, now
    work[to] = (out - to - 1) / 2.0 if out > to + 5 else 0.0


@kernel
def _write_fog(
    sight: FloatArray,
    style: IntArray,
    work: FloatArray,
    rows: IntArray,
    first_row: int,
    vertices: FloatArray,
    vertex: int,
) -> int:
    """Write the bands of fog, far to near, and return their number."""
    start = sight[_FOG_START]
    step = (sight[_FOG_END] - start) / _FOG_BANDS
    per_y = work[_NEARNESS + 1]
    # A level camera makes rectangles, which need no cutting.
    is_level = work[_NEARNESS] == 0.0 and per_y > 0.0 and _find_rectangle(work, _WITHIN)
    left, top = work[_BAND + 1], work[_BAND + 2]
    right, bottom = left + work[_BAND + 3], top + work[_BAND + 4]
    rest = _WITHIN
    count = 0
    for back in range(_FOG_BANDS + 1 if step > 0.0 else 1):
        band = _FOG_BANDS - back
        at = (first_row + count) * ROW_SIZE
        level = 1.0 / (max(start + step * band, 1e-9) if back > 0 else sight[_FOG_END])
        if is_level and back > 0:
            cut = min((level - work[_NEARNESS + 2]) / per_y, bottom)
            is_shown = cut > top
            if is_shown:
                _write_rectangle(left, top, right, top + (cut - top), rows, at, vertices, vertex)
                top = cut
        else:
            _cut(work, rest if back > 0 else _AREA, _NEARNESS, level, -1.0, _BAND)
            if back > 0:
                _cut(work, rest, _NEARNESS, level, 1.0, _WITHIN + _REST - rest)
                rest = _WITHIN + _REST - rest
            is_shown = work[_BAND] > 0.0
            if is_shown:
                _write_flat(work, _BAND, rows, at, vertices, vertex)
        if is_shown:
            rows[at + RGB] = style[_FOG_RGB]
            rows[at + ALPHA] = style[_FOG_ALPHAS + band]
            vertex += _MOST_CORNERS
            count += 1
    return count


@kernel
def _find_rectangle(work: FloatArray, polygon: int) -> bool:
    """Whether a polygon is an upright rectangle. If so, _BAND gets its x, y, width and height."""
    is_upright = work[polygon] == 4.0
    if is_upright:
        ax, ay, bx, by = work[polygon + 1], work[polygon + 2], work[polygon + 3], work[polygon + 4]
        cx, cy, dx, dy = work[polygon + 5], work[polygon + 6], work[polygon + 7], work[polygon + 8]
        is_upright = (
            abs(ay - by) + abs(bx - cx) + abs(cy - dy) + abs(dx - ax) < 1e-9
            or abs(ax - bx) + abs(by - cy) + abs(cx - dx) + abs(dy - ay) < 1e-9
        )
        if is_upright:
            work[_BAND + 1] = min(ax, cx)
            work[_BAND + 2] = min(ay, cy)
            work[_BAND + 3] = abs(cx - ax)
            work[_BAND + 4] = abs(cy - ay)
    return is_upright


@kernel
def _write_flat(
    work: FloatArray, polygon: int, rows: IntArray, at: int, vertices: FloatArray, vertex: int
) -> None:
    """Write a polygon; as a rectangle if it is one, since every backend fills those faster."""
    if _find_rectangle(work, polygon):
        left, top = work[_BAND + 1], work[_BAND + 2]
        right, bottom = left + work[_BAND + 3], top + work[_BAND + 4]
        _write_rectangle(left, top, right, bottom, rows, at, vertices, vertex)
    else:
        rows[at + OPERATION] = OP_POLYGON
        rows[at + VERTEX_COUNT] = int(work[polygon])
        for corner in range(int(work[polygon])):
            to = (vertex + corner) * VERTEX_SIZE
            vertices[to + X] = work[polygon + 1 + 2 * corner]
            vertices[to + Y] = work[polygon + 2 + 2 * corner]
            vertices[to + INVERSE_W] = 1.0


@kernel
def _write_rectangle(
    left: float,
    top: float,
    right: float,
    bottom: float,
    rows: IntArray,
    at: int,
    vertices: FloatArray,
    vertex: int,
) -> None:
    rows[at + OPERATION] = OP_RECTANGLE
    rows[at + VERTEX_COUNT] = 4
    to = vertex * VERTEX_SIZE
    vertices[to + X] = vertices[to + (3 * VERTEX_SIZE + X)] = left
    vertices[to + Y] = vertices[to + (VERTEX_SIZE + Y)] = top
    vertices[to + (VERTEX_SIZE + X)] = vertices[to + (2 * VERTEX_SIZE + X)] = right
    vertices[to + (2 * VERTEX_SIZE + Y)] = vertices[to + (3 * VERTEX_SIZE + Y)] = bottom
    for corner in range(to + INVERSE_W, to + 4 * VERTEX_SIZE, VERTEX_SIZE):
        vertices[corner] = 1.0


@kernel
def _write_textured(
    work: FloatArray,
    polygon: int,
    sight: FloatArray,
    style: IntArray,
    rows: IntArray,
    at: int,
    vertices: FloatArray,
    vertex: int,
) -> None:
    rows[at + OPERATION] = OP_TEXTURED_FAN
    rows[at + VERTEX_COUNT] = int(work[polygon])
    for column in range(BITMAP, ROW_SIZE):
        rows[at + column] = style[column]
    width, height = style[SOURCE_WIDTH], style[SOURCE_HEIGHT]
    for corner in range(int(work[polygon])):
        x, y = work[polygon + 1 + 2 * corner], work[polygon + 2 + 2 * corner]
        inverse = max(work[_NEARNESS] * x + work[_NEARNESS + 1] * y + work[_NEARNESS + 2], 1e-200)
        to = (vertex + corner) * VERTEX_SIZE
        vertices[to + X] = x
        vertices[to + Y] = y
        vertices[to + INVERSE_W] = inverse * sight[_ALTITUDE]
        # By way of texels, so that it rounds as `draw_image_polygon` does.
        u = (work[_U] * x + work[_U + 1] * y + work[_U + 2]) * width / inverse
        v = (work[_V] * x + work[_V + 1] * y + work[_V + 2]) * height / inverse
        vertices[to + U] = u / width
        vertices[to + V] = v / height
