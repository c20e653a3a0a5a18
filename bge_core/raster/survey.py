"""One pass over a draw list that keeps the sound, visible rows and finds what they need."""

from __future__ import annotations

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import (
    ALPHA,
    BITMAP,
    FIRST_VERTEX,
    INVERSE_W,
    OP_CLEAR,
    OP_IMAGE,
    OP_LINE,
    OP_TEXTURED_FAN,
    OPERATION,
    ROW_SIZE,
    STROKE,
    VERTEX_COUNT,
    VERTEX_SIZE,
    U,
    V,
    X,
    Y,
)
from bge_core.graphics.lowering.rules import _first_pixel, _takes
from bge_core.platform import kernel
from bge_core.raster.machine import prefetch, unsigned

# Columns of a job: a row to draw.
JOB_ROW = 0  # Where the row starts in `rows`.
JOB_LEFT = 1  # The pixels that it may cover, clipped. Right and bottom are exclusive.
JOB_TOP = 2
JOB_RIGHT = 3
JOB_BOTTOM = 4
JOB_SOURCE = 5  # Its bitmap's place in `used_slots`.
JOB_VERTEX = 6  # Where its first vertex starts in `vertices`.
JOB_SIZE = 7

# Work is counted in the time that one pixel of a plain blit takes.
LINE_WORK = 16
SAMPLED_WORK = 4

_LOOK_AHEAD = 12


@kernel
def survey_rows(
    order: IntArray,
    count: int,
    rows: IntArray,
    vertices: FloatArray,
    clip_left: int,
    clip_top: int,
    clip_right: int,
    clip_bottom: int,
    slot_count: int,
    slot_places: IntArray,
    used_slots: IntArray,
    jobs: IntArray,
) -> tuple[int, int, int, int]:
    """Fill `jobs` and `used_slots`; return their counts, the most vertices in a job, and the work.

    `slot_places` is scratch, one item a slot, and may hold anything not negative.
    """
    job_count = used_count = most_vertices = work = 0
    for index in range(count):
        # In a shuffled order, rows and then their vertices must be asked for early.
        if index + 2 * _LOOK_AHEAD < count:
            row = order[index + 2 * _LOOK_AHEAD] * ROW_SIZE
            prefetch(rows, row)
            prefetch(rows, row + ROW_SIZE - 1)
            row = order[index + _LOOK_AHEAD] * ROW_SIZE
            if 0 <= row <= len(rows) - ROW_SIZE:
                first = rows[row + FIRST_VERTEX] * VERTEX_SIZE
                for corner in range(4):
                    prefetch(vertices, first + corner * VERTEX_SIZE)
        row = order[index] * ROW_SIZE
        if row < 0 or row + ROW_SIZE > len(rows):
            continue
        operation = rows[row + OPERATION]
        left, top, right, bottom = clip_left, clip_top, clip_right, clip_bottom
        place = first = 0
        if operation != OP_CLEAR:
            first = rows[row + FIRST_VERTEX] * VERTEX_SIZE
            vertex_count = rows[row + VERTEX_COUNT]
            end = first + vertex_count * VERTEX_SIZE
            is_sound = _takes(operation, vertex_count) and first >= 0 and end <= len(vertices)
            if not is_sound or rows[row + ALPHA] <= 0:
                continue
            low_x = high_x = vertices[first + X]
            low_y = high_y = vertices[first + Y]
            poison = 0.0  # Stays zero unless a number is NaN or infinite.
            for vertex in range(first, end, VERTEX_SIZE):
                x, y = vertices[unsigned(vertex + X)], vertices[unsigned(vertex + Y)]
                low_x, high_x = x if x < low_x else low_x, x if x > high_x else high_x
                low_y, high_y = y if y < low_y else low_y, y if y > high_y else high_y
                poison += x * 0.0 + y * 0.0
                if operation == OP_TEXTURED_FAN:
                    poison += vertices[vertex + U] * 0.0 + vertices[vertex + V] * 0.0
                    poison += vertices[vertex + INVERSE_W] * 0.0
            margin = max(rows[row + STROKE], 1) / 2 if operation == OP_LINE else 0.0
            left = _first_pixel(low_x - margin, clip_left, clip_right)
            right = _first_pixel(high_x + margin, clip_left, clip_right)
            top = _first_pixel(low_y - margin, clip_top, clip_bottom)
            bottom = _first_pixel(high_y + margin, clip_top, clip_bottom)
            if poison != 0.0 or left >= right or top >= bottom:
                continue
            most_vertices = max(most_vertices, vertex_count)
            if operation == OP_IMAGE or operation == OP_TEXTURED_FAN:
                slot = rows[row + BITMAP]
                if slot < 0 or slot >= slot_count:
                    continue
                place = slot_places[slot]
                if place >= used_count or used_slots[place] != slot:
                    place = slot_places[slot] = used_count
                    used_slots[place] = slot
                    used_count += 1
                if operation == OP_TEXTURED_FAN or vertices[first + Y] != low_y:
                    work += (bottom - top) * (right - left) * SAMPLED_WORK
        work += (bottom - top) * (right - left + LINE_WORK)
        job = job_count * JOB_SIZE
        jobs[job + JOB_ROW] = row
        jobs[job + JOB_LEFT] = left
        jobs[job + JOB_TOP] = top
        jobs[job + JOB_RIGHT] = right
        jobs[job + JOB_BOTTOM] = bottom
        jobs[job + JOB_SOURCE] = place
        jobs[job + JOB_VERTEX] = first
        job_count += 1
    return job_count, used_count, most_vertices, work
