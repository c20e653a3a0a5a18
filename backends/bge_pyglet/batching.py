"""Turns a draw list's rows into the stream that the shaders are fed, in their order."""

from __future__ import annotations

from bge_core import kernel
from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import (
    ALPHA,
    BITMAP,
    BLEND,
    BLEND_ADD,
    BLEND_MULTIPLY,
    FIRST_VERTEX,
    INVERSE_W,
    OP_CLEAR,
    OP_ELLIPSE,
    OP_ELLIPSE_OUTLINE,
    OP_FAN,
    OP_IMAGE,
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
from bge_core.graphics.lowering.rules import CENTRE
from bge_pyglet.geometry import (
    FLOAT_ERROR,
    TINY,
    _map_ellipse,
    _map_image,
    _map_triangle,
    _pixel_edge,
    _put_mapped,
    _snap,
    _take_corner,
    _trim,
)
from bge_pyglet.stream import (
    ADDS,
    COUNTS_SIZE,
    CURVED,
    MOST_CORNERS,
    MULTIPLIES,
    POINT_SIZE,
    REPEATS,
    SMOOTH,
    TEXTURED,
    VERTICES,
    WHOLE_STROKE,
    SingleArray,
    _close_fan,
    _join_batch,
    _put_point,
)

# A source says where a bitmap in use is: its texture, then x, y, width and height in that.
SOURCE_SIZE = 5
# The shader's floats would put the edge of a wider ellipse more than 0.01 pixels out.
WIDEST_ELLIPSE = 65536.0


@kernel
def _is_sound(rows: IntArray, row: int, vertices: FloatArray) -> bool:
    """Whether a row exists, can be seen, and has the vertices that a drawing operation needs."""
    if row < 0 or row + ROW_SIZE > len(rows):
        return False
    operation, first = rows[row + OPERATION], rows[row + FIRST_VERTEX]
    count = rows[row + VERTEX_COUNT]
    is_known = OP_CLEAR < operation <= OP_ELLIPSE_OUTLINE
    exists = first >= 0 and count > 0 and (first + count) * VERTEX_SIZE <= len(vertices)
    return is_known and exists and rows[row + ALPHA] > 0


@kernel
def survey_rows(
    order: IntArray,
    count: int,
    rows: IntArray,
    vertices: FloatArray,
    slot_count: int,
    slot_places: IntArray,
    used_slots: IntArray,
) -> tuple[int, int, int]:
    """List the slots in use. Return their count, the last clear's place in the order or -1, and
    a bit for each operation after it that `fill_stream` cannot draw.

    `slot_places` is scratch, one item a slot, and may hold anything not negative.
    """
    used_count = lacking = 0
    for index in range(count - 1, -1, -1):
        row = order[index] * ROW_SIZE
        if not _is_sound(rows, row, vertices):
            if 0 <= row <= len(rows) - ROW_SIZE and rows[row + OPERATION] == OP_CLEAR:
                return used_count, index, lacking
            continue
        operation = rows[row + OPERATION]
        if operation == OP_IMAGE or operation == OP_TEXTURED_FAN:
            slot = rows[row + BITMAP]
            if 0 <= slot < slot_count:
                place = slot_places[slot]
                if place >= used_count or used_slots[place] != slot:
                    slot_places[slot] = used_count
                    used_slots[used_count] = slot
                    used_count += 1
        elif operation == OP_ELLIPSE or operation == OP_ELLIPSE_OUTLINE:
            first = rows[row + FIRST_VERTEX] * VERTEX_SIZE
            for at in range(first, first + rows[row + VERTEX_COUNT] * VERTEX_SIZE, VERTEX_SIZE):
                if max(abs(vertices[at + X]), abs(vertices[at + Y])) > WIDEST_ELLIPSE:
                    lacking |= 1 << operation
        elif operation != OP_FAN and operation != OP_RECTANGLE:
            lacking |= 1 << operation
    return used_count, -1, lacking


@kernel
def _premultiplied(rgb: int, alpha: int) -> int:
    if alpha == 255:
        return rgb & 0xFFFFFF
    colour = 0
    for shift in range(0, 24, 8):
        colour |= (((rgb >> shift) & 255) * alpha + 127) // 255 << shift
    return colour


@kernel
def _texel_range(
    start: float, length: float, texels: int, low: int, high: int, is_smooth: bool
) -> tuple[float, float]:
    """Return the texel coordinates at two pixel edges, along one side of an upright image."""
    if not is_smooth and abs(length - texels) < TINY:
        # Whole texels put every sample on a texel's centre, where no rounding can move it.
        first = (low + CENTRE - start) // 1.0
        return first, first + (high - low)
    scale = texels / length
    lead = (high + abs(start)) * FLOAT_ERROR if abs(start) < WIDEST_ELLIPSE else 0.0
    return (low + lead - start) * scale, (high + lead - start) * scale


@kernel
def fill_stream(
    order: IntArray,
    start: int,
    end: int,
    rows: IntArray,
    vertices: FloatArray,
    sources: IntArray,
    slot_places: IntArray,
    slot_count: int,
    clip_left: int,
    clip_top: int,
    clip_right: int,
    clip_bottom: int,
    margin: int,
    target_width: int,
    target_height: int,
    piece: FloatArray,
    mapping: FloatArray,
    points: SingleArray,
    styles: IntArray,
    indices: IntArray,
    batches: IntArray,
    counts: IntArray,
) -> bool:
    """Write the stream for `order[start:end]`. Return False if its arrays are too short."""
    for item in range(COUNTS_SIZE):
        counts[item] = 0
    last_start = len(points) // POINT_SIZE - MOST_CORNERS
    for index in range(start, end):
        row = order[index] * ROW_SIZE
        if not _is_sound(rows, row, vertices):
            continue
        operation, count = rows[row + OPERATION], rows[row + VERTEX_COUNT]
        is_fan = operation == OP_FAN or operation == OP_TEXTURED_FAN
        if count < 3 or (count != 4 and not is_fan):
            continue

        first = rows[row + FIRST_VERTEX] * VERTEX_SIZE
        low_x = high_x = vertices[first + X]
        low_y = high_y = vertices[first + Y]
        poison = 0.0  # Stays zero unless a number is NaN or infinite.
        for at in range(first, first + count * VERTEX_SIZE, VERTEX_SIZE):
            x, y = vertices[at + X], vertices[at + Y]
            low_x, high_x = x if x < low_x else low_x, x if x > high_x else high_x
            low_y, high_y = y if y < low_y else low_y, y if y > high_y else high_y
            poison += x * 0.0 + y * 0.0
            if operation == OP_TEXTURED_FAN:
                poison += vertices[at + U] * 0.0 + vertices[at + V] * 0.0
                poison += vertices[at + INVERSE_W] * 0.0
        if poison != 0.0:
            continue
        left = _pixel_edge(low_x, clip_left, clip_right)
        right = _pixel_edge(high_x, clip_left, clip_right)
        top = _pixel_edge(low_y, clip_top, clip_bottom)
        bottom = _pixel_edge(high_y, clip_top, clip_bottom)
        if left >= right or top >= bottom:
            continue

        area = (right - left) * (bottom - top)
        mode = min(rows[row + ALPHA], 255)
        colour = _premultiplied(rows[row + RGB], mode)
        blend = rows[row + BLEND]
        mode |= ADDS if blend == BLEND_ADD else MULTIPLIES if blend == BLEND_MULTIPLY else 0
        texture = corner = extent = width = height = 0
        if operation == OP_IMAGE or operation == OP_TEXTURED_FAN:
            slot = rows[row + BITMAP]
            if slot < 0 or slot >= slot_count:
                continue
            source = slot_places[slot] * SOURCE_SIZE
            source_x, source_y = rows[row + SOURCE_X], rows[row + SOURCE_Y]
            width, height = rows[row + SOURCE_WIDTH], rows[row + SOURCE_HEIGHT]
            if min(source_x, source_y) < 0 or min(width, height) < 1:
                continue
            if source_x + width > sources[source + 3] or source_y + height > sources[source + 4]:
                continue
            texture = sources[source]
            corner = (sources[source + 1] + source_x) | (sources[source + 2] + source_y) << 16
            extent = width | height << 16
            sampling = rows[row + SAMPLING]
            mode |= TEXTURED | (SMOOTH if sampling & SAMPLE_SMOOTH != 0 else 0)
            mode |= REPEATS if is_fan and sampling & SAMPLE_REPEAT != 0 else 0

        # Upright boxes go to OpenGL as whole pixels, which every driver covers alike.
        is_box = operation == OP_RECTANGLE
        u0 = u1 = v0 = v1 = 0.0
        if operation == OP_IMAGE:
            x, y = vertices[first + X], vertices[first + Y]
            second, fourth = first + VERTEX_SIZE, first + 3 * VERTEX_SIZE
            across, down = vertices[second + X] - x, vertices[fourth + Y] - y
            is_box = abs(vertices[second + Y] - y) + abs(vertices[fourth + X] - x) < TINY
            is_box = is_box and across != 0.0 and down != 0.0
            if is_box:
                u0, u1 = _texel_range(x, across, width, left, right, mode & SMOOTH != 0)
                v0, v1 = _texel_range(y, down, height, top, bottom, mode & SMOOTH != 0)
        if is_box:
            vertex = counts[VERTICES]
            if vertex > last_start:
                return False
            _put_point(points, vertex, left, top, u0, v0, 1.0)
            _put_point(points, vertex + 1, right, top, u1, v0, 1.0)
            _put_point(points, vertex + 2, right, bottom, u1, v1, 1.0)
            _put_point(points, vertex + 3, left, bottom, u0, v1, 1.0)
            batched = _join_batch(texture, mode, area, batches, counts)
            _close_fan(4, colour, batched, corner, extent, styles, indices, counts)
            continue

        is_ellipse = operation == OP_ELLIPSE or operation == OP_ELLIPSE_OUTLINE
        overhang = max(-low_x, -low_y, high_x - target_width, high_y - target_height)
        lead = (right + bottom) * FLOAT_ERROR
        most = 3 if operation == OP_TEXTURED_FAN else 4
        for following in range(1, count - 1, most - 2):
            corners = min(most, count - following + 1)
            _take_corner(vertices, first, piece, 0)
            for taken in range(1, corners):
                _take_corner(vertices, first + (following + taken - 1) * VERTEX_SIZE, piece, taken)
            if operation == OP_TEXTURED_FAN:
                if not _map_triangle(piece, width, height, mode & REPEATS != 0, mapping):
                    continue
            elif operation == OP_IMAGE:
                if not _map_image(piece, width, height, mapping):
                    continue
            elif is_ellipse:
                radius = _map_ellipse(piece, mapping)
                if radius == 0.0:
                    continue
                mode |= CURVED
                stroke = radius if operation == OP_ELLIPSE else max(rows[row + STROKE], 1) * 1.0
                corner = int(min(stroke / radius, 1.0) * WHOLE_STROKE)
                # The shader finds the edge, so the triangles need only enclose it.
                for taken in range(4):
                    piece[taken * VERTEX_SIZE + X] = right if taken == 1 or taken == 2 else left
                    piece[taken * VERTEX_SIZE + Y] = bottom if taken >= 2 else top
            if overhang > margin:
                corners = _trim(piece, corners, margin, target_width, target_height)
                if corners < 3:
                    continue
            vertex = counts[VERTICES]
            if vertex > last_start:
                return False
            for taken in range(corners):
                x = _snap(piece[taken * VERTEX_SIZE + X], -margin, target_width + margin)
                y = _snap(piece[taken * VERTEX_SIZE + Y], -margin, target_height + margin)
                if operation == OP_FAN:
                    _put_point(points, vertex + taken, x, y, 0.0, 0.0, 1.0)
                else:
                    _put_mapped(points, vertex + taken, x, y, lead, mapping)
            batched = _join_batch(texture, mode, area, batches, counts)
            _close_fan(corners, colour, batched, corner, extent, styles, indices, counts)
    return True
