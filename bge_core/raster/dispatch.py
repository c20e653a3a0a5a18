"""Draws surveyed rows onto a horizontal band of the target, each by its fastest path."""

from __future__ import annotations

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import (
    ALPHA,
    BLEND,
    BLEND_NORMAL,
    INVERSE_W,
    OP_CLEAR,
    OP_ELLIPSE,
    OP_ELLIPSE_OUTLINE,
    OP_FAN,
    OP_IMAGE,
    OP_LINE,
    OP_POLYGON,
    OP_RECTANGLE,
    OP_TEXTURED_FAN,
    OPERATION,
    RGB,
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
from bge_core.graphics.lowering.lines import _widen_line
from bge_core.graphics.lowering.rules import _first_pixel, _load_points
from bge_core.platform import kernel
from bge_core.raster.blending import WHITE, _blend_block, _fill_spans, _premultiplied
from bge_core.raster.coverage import _box_spans, _convex_spans
from bge_core.raster.ellipses import _ellipse_spans
from bge_core.raster.images import _stretch_image, _texture_groups, _texture_spans
from bge_core.raster.machine import LongArray, PixelArray, pixels_at, prefetch, unsigned
from bge_core.raster.polygons import STRIP_HEIGHT, _polygon_spans
from bge_core.raster.sampling import MAX_SOURCE_SIZE, _fit_mapping
from bge_core.raster.survey import (
    JOB_BOTTOM,
    JOB_LEFT,
    JOB_RIGHT,
    JOB_ROW,
    JOB_SIZE,
    JOB_SOURCE,
    JOB_TOP,
    JOB_VERTEX,
)
from bge_core.raster.vectors import GROUP, has_vectors

SOURCE_SIZE = 3  # A source is a bitmap's address, width and height.
LOOK_AHEAD = 4
NOISE = 1e-9  # Coordinates this close are the same.


@kernel
def _map_corners(corners: FloatArray, mapping: FloatArray) -> bool:
    """Fit the mapping that puts the source rectangle on four corners."""
    for corner in range(3):
        corners[corner * VERTEX_SIZE + INVERSE_W] = 1.0
        corners[corner * VERTEX_SIZE + U] = min(corner, 1)
        corners[corner * VERTEX_SIZE + V] = corner // 2
    return _fit_mapping(corners, mapping)


@kernel
def _choose_jobs(jobs: IntArray, job_count: int, top: int, bottom: int, chosen: IntArray) -> int:
    """List where the jobs that touch a band start, and return how many there are."""
    count = 0
    for job in range(0, job_count * JOB_SIZE, JOB_SIZE):
        # No branch: the processor could not predict it.
        chosen[unsigned(count)] = job
        count += (jobs[job + JOB_TOP] < bottom) & (jobs[job + JOB_BOTTOM] > top)
    return count


@kernel
def draw_band(
    target: PixelArray,
    stride: int,
    band_top: int,
    band_bottom: int,
    jobs: IntArray,
    job_count: int,
    rows: IntArray,
    vertices: FloatArray,
    sources: LongArray,
    chosen: IntArray,
    points: FloatArray,
    mapping: FloatArray,
    crossings: IntArray,
    spans: IntArray,
    marks: LongArray,
    marked: IntArray,
    across: IntArray,
    down: IntArray,
    line: PixelArray,
) -> None:
    """Draw the jobs between two lines of the target. What follows `sources` is scratch."""
    chosen_count = _choose_jobs(jobs, job_count, band_top, band_bottom, chosen)
    for index in range(chosen_count):
        # Small rows spend most of their time waiting for memory unless it is asked for early.
        job = chosen[min(index + LOOK_AHEAD, chosen_count - 1)]
        prefetch(rows, jobs[job + JOB_ROW] + OPERATION)
        prefetch(rows, jobs[job + JOB_ROW] + SAMPLING)
        for corner in range(4):
            prefetch(vertices, jobs[job + JOB_VERTEX] + corner * VERTEX_SIZE)
        for step in range(4):
            prefetch(target, (jobs[job + JOB_TOP] + step) * stride + jobs[job + JOB_LEFT])

        job = chosen[index]
        top, bottom = max(jobs[job + JOB_TOP], band_top), min(jobs[job + JOB_BOTTOM], band_bottom)
        row, left, right = jobs[job + JOB_ROW], jobs[job + JOB_LEFT], jobs[job + JOB_RIGHT]
        operation, blend = rows[row + OPERATION], rows[row + BLEND]
        first, count = jobs[job + JOB_VERTEX], rows[row + VERTEX_COUNT]
        colour = _premultiplied(rows[row + RGB], rows[row + ALPHA])

        if operation != OP_IMAGE and operation != OP_TEXTURED_FAN:
            is_box = operation == OP_CLEAR or operation == OP_RECTANGLE
            if not is_box:
                _load_points(vertices, first, count, points, 0)
            is_filled = operation == OP_POLYGON or operation == OP_ELLIPSE
            stroke = 0 if is_filled else max(rows[row + STROKE], 1)
            if operation == OP_LINE:
                count = _widen_line(points, stroke)
            while top < bottom:
                end = bottom
                if is_box:
                    found = _box_spans(left, top, right, end, spans)
                elif operation == OP_FAN or operation == OP_LINE:
                    found = _convex_spans(points, count, left, top, right, end, crossings, spans)
                elif operation == OP_ELLIPSE or operation == OP_ELLIPSE_OUTLINE:
                    found = _ellipse_spans(points, stroke, left, top, right, end, spans)
                else:
                    end = min(top + STRIP_HEIGHT, bottom)
                    found = _polygon_spans(
                        points, count, stroke, left, top, right, end,
                        crossings, marks, marked, spans,
                    )  # fmt: skip
                _fill_spans(target, stride, spans, found, colour, blend, operation == OP_CLEAR)
                top = end
            continue

        place = jobs[job + JOB_SOURCE] * SOURCE_SIZE
        source_stride, source_lines = sources[place + 1], sources[place + 2]
        source_x, source_y = rows[row + SOURCE_X], rows[row + SOURCE_Y]
        width, height = rows[row + SOURCE_WIDTH], rows[row + SOURCE_HEIGHT]
        if min(source_x, source_y) < 0 or min(width, height) < 1:
            continue
        overhang = max(source_x + width - source_stride, source_y + height - source_lines)
        if overhang > 0 or max(width, height) > MAX_SOURCE_SIZE:
            continue
        source = pixels_at(sources[place], source_stride * source_lines)
        origin = source_y * source_stride + source_x
        sampling = rows[row + SAMPLING]

        is_upright = False
        if operation == OP_IMAGE:
            sampling &= SAMPLE_SMOOTH
            x, y = vertices[first + X], vertices[first + Y]
            second, fourth = first + VERTEX_SIZE, first + 3 * VERTEX_SIZE
            is_upright = abs(vertices[second + Y] - y) + abs(vertices[fourth + X] - x) < NOISE
            stretch = abs(vertices[second + X] - x - width) + abs(vertices[fourth + Y] - y - height)
            if is_upright and stretch < NOISE:
                reach = 2 * MAX_SOURCE_SIZE
                x0, y0 = _first_pixel(x, -reach, reach), _first_pixel(y, -reach, reach)
                if abs(x - x0) + abs(y - y0) < NOISE:
                    sampling = 0  # Every pixel is on a texel's centre.
                is_inside = min(left - x0, top - y0, x0 + width - right, y0 + height - bottom) >= 0
                if sampling == 0 and colour == WHITE and is_inside:
                    _blend_block(
                        target, top * stride + left, stride,
                        source, origin + (top - y0) * source_stride + left - x0, source_stride,
                        right - left, bottom - top, blend,
                    )  # fmt: skip
                    continue

        for piece in range(1 if operation == OP_IMAGE else count - 2):
            if operation == OP_IMAGE:
                corner_count = 4
                _load_points(vertices, first, 4, points, 0)
                has_area = _map_corners(points, mapping)
            else:
                corner_count = 3
                _load_points(vertices, first, 1, points, 0)
                _load_points(vertices, first + (piece + 1) * VERTEX_SIZE, 2, points, 1)
                has_area = _fit_mapping(points, mapping)
            if has_area and is_upright and sampling == 0:
                _stretch_image(
                    target, stride, left, top, right, bottom, mapping,
                    source, origin, source_stride, width, height, colour, blend, across, line,
                )  # fmt: skip
            elif has_area:
                found = _convex_spans(
                    points, corner_count, left, top, right, bottom, crossings, spans
                )
                is_plain = sampling & SAMPLE_SMOOTH == 0 and blend == BLEND_NORMAL
                if is_plain and stride >= GROUP and has_vectors():
                    _texture_groups(
                        target, stride, spans, found, mapping,
                        source, origin, source_stride, width, height,
                        sampling & SAMPLE_REPEAT != 0, colour, across, down, line,
                    )  # fmt: skip
                else:
                    _texture_spans(
                        target, stride, spans, found, mapping,
                        source, origin, source_stride, width, height, sampling, colour, blend,
                        across, down, line,
                    )  # fmt: skip
