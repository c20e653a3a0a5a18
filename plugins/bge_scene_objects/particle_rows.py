"""The kernel that projects particles and writes their rows. Imported with the first emitter."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core import BulkRows, kernel
from bge_core.arrays import FloatArray, IntArray, floats, ints, write_floats, write_ints
from bge_core.drawables.particle_pool import AGE, LIFETIME, PARTICLE_SIZE, POSITION, VELOCITY
from bge_core.graphics.draw_list import (
    ALPHA,
    BITMAP,
    BLEND,
    BLEND_NORMAL,
    FIRST_VERTEX,
    INVERSE_W,
    OP_IMAGE,
    OP_LINE,
    OP_RECTANGLE,
    OPERATION,
    RGB,
    ROW_SIZE,
    SAMPLE_SMOOTH,
    SAMPLING,
    SOURCE_HEIGHT,
    SOURCE_WIDTH,
    SOURCE_X,
    SOURCE_Y,
    STROKE,
    VERTEX_COUNT,
    VERTEX_SIZE,
    U,
    V,
    X,
    Y,
)

if TYPE_CHECKING:
    from bge_core import DrawableParticles, View

# Columns of `lens`.
_LEFT = 0
_TOP = 1
_RIGHT = 2
_BOTTOM = 3
_EYE = 4
_ACROSS = 7
_UPWARD = 10
_FORWARD = 13
_BASE_DEPTH = 16
_FOCAL = 17
_NEAR = 18
_FAR = 19
_IS_SIZE_IN_PIXELS = 20
_LENS_SIZE = 21

# Columns of `look`, which begins with red, green and blue.
_OPACITY = 3
_SIZE = 4
_AT_DEATH = 5
_SPIN = 10
_LOOK_SIZE = 11

# `style` is a row to copy, and then these.
_CELLS_ACROSS = ROW_SIZE
_CELL_COUNT = ROW_SIZE + 1
_STYLE_SIZE = ROW_SIZE + 2

_WIDEST_STROKE = 32768


class ParticleRows:
    """Hands an emitter's settings to the kernel."""

    def __init__(self) -> None:
        self._lens = floats(_LENS_SIZE)
        self._look = floats(_LOOK_SIZE)
        self._style = ints(_STYLE_SIZE)

    def aim(self, lens: list[float]) -> None:
        """Take the camera and the viewport that the next drawings are for."""
        write_floats(self._lens, 0, lens)

    def draw(self, view: View, emitter: DrawableParticles) -> None:
        """Add a row to the view for each particle that it can see."""
        width, height = emitter.cell_size()
        is_line = emitter.shape == "line"
        if is_line and emitter.outline_width == 0:
            return
        style = self._style
        style[OPERATION] = OP_LINE if is_line else OP_RECTANGLE
        style[VERTEX_COUNT] = 2 if is_line else 4
        style[STROKE] = max(1, int(min(emitter.outline_width, _WIDEST_STROKE) + 0.5))
        style[SOURCE_WIDTH] = width
        style[SOURCE_HEIGHT] = height
        bulk = BulkRows(view, emitter.count, style[VERTEX_COUNT])
        image = emitter.image
        if image is not None and emitter.shape == "image":
            style[OPERATION] = OP_IMAGE
            write_ints(style, BITMAP, bulk.source(image)[:3])
            style[SAMPLING] = SAMPLE_SMOOTH if emitter.smooth else 0
            style[_CELLS_ACROSS] = image.width // width
            style[_CELL_COUNT] = (image.width // width) * (image.height // height)
        write_floats(self._look, 0, emitter.look())
        written = write_particle_rows(
            emitter.pool.values,
            emitter.count,
            self._lens,
            self._look,
            style,
            bulk.rows,
            bulk.changes,
            bulk.vertices,
            bulk.first_row,
            bulk.first_vertex,
        )
        bulk.finish(written)


@kernel
def write_particle_rows(
    values: FloatArray,
    count: int,
    lens: FloatArray,
    look: FloatArray,
    style: IntArray,
    rows: IntArray,
    changes: IntArray,
    vertices: FloatArray,
    first_row: int,
    first_vertex: int,
) -> int:
    """Write the particles that show, and return their number."""
    operation = style[OPERATION]
    row = first_row
    vertex = first_vertex
    for particle in range(count):
        at = particle * PARTICLE_SIZE
        age = values[at + AGE]
        life = values[at + LIFETIME]
        share = age / life if 0.0 < age < life else 0.0
        size = _blend(look, _SIZE, share)
        alpha = int(_blend(look, _OPACITY, share) + 0.5)
        x = values[at + POSITION] - lens[_EYE]
        y = values[at + POSITION + 1] - lens[_EYE + 1]
        z = values[at + POSITION + 2] - lens[_EYE + 2]
        right = _along(lens, _ACROSS, x, y, z)
        up = _along(lens, _UPWARD, x, y, z)
        depth = _along(lens, _FORWARD, x, y, z) + lens[_BASE_DEPTH]
        if lens[_IS_SIZE_IN_PIXELS] != 0.0:
            size *= depth / lens[_FOCAL]
        is_shown = False
        if alpha > 0 and size > 0.0 and depth <= lens[_FAR]:
            to = vertex * VERTEX_SIZE
            if operation == OP_LINE:
                is_shown = _place_line(vertices, to, lens, right, up, depth, size, values, at)
            elif depth >= lens[_NEAR]:
                angle = age * look[_SPIN] if operation == OP_IMAGE else 0.0
                is_shown = _place_box(vertices, to, lens, right, up, depth, size, angle, style)
        if is_shown:
            out = row * ROW_SIZE
            red = int(_blend(look, 0, share) + 0.5)
            green = int(_blend(look, 1, share) + 0.5)
            rows[out + OPERATION] = operation
            rows[out + FIRST_VERTEX] = vertex
            rows[out + VERTEX_COUNT] = style[VERTEX_COUNT]
            rows[out + RGB] = red * 65536 + green * 256 + int(_blend(look, 2, share) + 0.5)
            rows[out + ALPHA] = alpha
            rows[out + BLEND] = BLEND_NORMAL
            rows[out + STROKE] = style[STROKE]
            if operation == OP_IMAGE:
                for column in range(BITMAP, ROW_SIZE):
                    rows[out + column] = style[column]
                if style[_CELL_COUNT] > 1:
                    cell = min(int(share * style[_CELL_COUNT] + 1e-9), style[_CELL_COUNT] - 1)
                    rows[out + SOURCE_X] += cell % style[_CELLS_ACROSS] * style[SOURCE_WIDTH]
                    rows[out + SOURCE_Y] += cell // style[_CELLS_ACROSS] * style[SOURCE_HEIGHT]
            changes[row] = 0
            row += 1
            vertex += style[VERTEX_COUNT]
    return row - first_row


@kernel
def _blend(look: FloatArray, column: int, share: float) -> float:
    return look[column] + (look[column + _AT_DEATH] - look[column]) * share


@kernel
def _along(lens: FloatArray, axis: int, x: float, y: float, z: float) -> float:
    return lens[axis] * x + lens[axis + 1] * y + lens[axis + 2] * z


@kernel
def _put(vertices: FloatArray, to: int, x: float, y: float, u: float, v: float) -> None:
    vertices[to + X] = x
    vertices[to + Y] = y
    vertices[to + INVERSE_W] = 1.0
    vertices[to + U] = u
    vertices[to + V] = v


@kernel
def _place_box(
    vertices: FloatArray,
    to: int,
    lens: FloatArray,
    right: float,
    up: float,
    depth: float,
    size: float,
    angle: float,
    style: IntArray,
) -> bool:
    """Write four corners that face the screen, unless they are all outside the viewport."""
    zoom = lens[_FOCAL] / depth
    x = (lens[_LEFT] + lens[_RIGHT]) / 2.0 + right * zoom
    y = (lens[_TOP] + lens[_BOTTOM]) / 2.0 - up * zoom
    half_width = size * zoom * style[SOURCE_WIDTH] / 2.0
    half_height = size * zoom * style[SOURCE_HEIGHT] / 2.0
    reach = half_width + half_height
    is_shown = (
        x + reach > lens[_LEFT]
        and x - reach < lens[_RIGHT]
        and y + reach > lens[_TOP]
        and y - reach < lens[_BOTTOM]
    )
    if is_shown:
        cos = 1.0
        sin = 0.0
        if angle != 0.0:
            cos = math.cos(angle)
            sin = math.sin(angle)
        across_x = half_width * cos
        across_y = -half_width * sin
        down_x = half_height * sin
        down_y = half_height * cos
        _put(vertices, to, x - across_x - down_x, y - across_y - down_y, 0.0, 0.0)
        _put(vertices, to + VERTEX_SIZE, x + across_x - down_x, y + across_y - down_y, 1.0, 0.0)
        _put(vertices, to + 2 * VERTEX_SIZE, x + across_x + down_x, y + across_y + down_y, 1.0, 1.0)
        _put(vertices, to + 3 * VERTEX_SIZE, x - across_x + down_x, y - across_y + down_y, 0.0, 1.0)
    return is_shown


@kernel
def _place_line(
    vertices: FloatArray,
    to: int,
    lens: FloatArray,
    right: float,
    up: float,
    depth: float,
    size: float,
    values: FloatArray,
    at: int,
) -> bool:
    """Write the ends of a line from the particle along its velocity, cut at the near plane."""
    x = values[at + VELOCITY]
    y = values[at + VELOCITY + 1]
    z = values[at + VELOCITY + 2]
    speed = math.sqrt(x * x + y * y + z * z)
    if speed == 0.0:
        x = 1.0
        speed = 1.0
    step_right = _along(lens, _ACROSS, x, y, z) * size / speed
    step_up = _along(lens, _UPWARD, x, y, z) * size / speed
    step_depth = _along(lens, _FORWARD, x, y, z) * size / speed
    near = lens[_NEAR]
    is_shown = depth >= near or depth + step_depth >= near
    if is_shown:
        for end in range(2):
            share = float(end)
            distance = depth + step_depth * share
            if distance < near:
                share = (near - depth) / step_depth
                distance = near
            zoom = lens[_FOCAL] / distance
            x = (lens[_LEFT] + lens[_RIGHT]) / 2.0 + (right + step_right * share) * zoom
            y = (lens[_TOP] + lens[_BOTTOM]) / 2.0 - (up + step_up * share) * zoom
            _put(vertices, to + end * VERTEX_SIZE, x, y, 0.0, 0.0)
    return is_shown
