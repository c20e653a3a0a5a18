"""Paints textures: upright images by whole lines, and everything else span by span.

A source is the `width` by `height` texels from index `origin` of a bitmap `source_stride` wide.
"""

from __future__ import annotations

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import SAMPLE_REPEAT, SAMPLE_SMOOTH
from bge_core.graphics.lowering.rules import CENTRE
from bge_core.platform import kernel
from bge_core.raster.blending import WHITE, _blend_block, _tint_line
from bge_core.raster.coverage import SPAN_SIZE
from bge_core.raster.machine import Pixel, PixelArray, prefetch, unsigned
from bge_core.raster.sampling import (
    _line_start,
    _locate_line,
    _position,
    _read_nearest,
    _read_smooth,
)
from bge_core.raster.vectors import GROUP, locate_group, paint_group

# Short spans are sampled together, up to about this many pixels, to keep the loops long.
BATCH = 1024
# Spans are located in whole vectors: the spare pixels cost less than a scalar tail.
PADDING = GROUP
# Pixels of a span to ask for early. The processor spots longer runs by itself.
PREFETCHED = 128


@kernel
def _texture_spans(
    target: PixelArray,
    stride: int,
    spans: IntArray,
    span_count: int,
    mapping: FloatArray,
    source: PixelArray,
    origin: int,
    source_stride: int,
    width: int,
    height: int,
    sampling: int,
    tint: Pixel,
    blend: int,
    across: IntArray,
    down: IntArray,
    line: PixelArray,
) -> None:
    is_smooth = sampling & SAMPLE_SMOOTH != 0
    repeats = sampling & SAMPLE_REPEAT != 0
    rounding = 0.5 if is_smooth else 0.0
    end = span_count * SPAN_SIZE
    located = painted = 0
    while located < end:
        total = 0
        while located < end and total < BATCH:
            y, left = spans[located], spans[located + 1]
            length = max(spans[located + 2] - left, 0)
            padded = (length + PADDING - 1) & -PADDING
            _locate_line(
                mapping, left, y, padded, width, height, rounding, repeats, across, down, total
            )
            for x in range(left, left + min(length, PREFETCHED) + 15, 16):
                prefetch(target, y * stride + x)
            total += length
            located += SPAN_SIZE
        if is_smooth:
            _read_smooth(
                source, origin, source_stride, width, height, repeats, across, down, total, line
            )
        else:
            _read_nearest(source, origin, source_stride, across, down, total, line)
        if tint != WHITE:
            _tint_line(line, total, tint)
        total = 0
        while painted < located:
            left = spans[painted + 1]
            length = max(spans[painted + 2] - left, 0)
            _blend_block(
                target, spans[painted] * stride + left, 0, line, total, 0, length, 1, blend
            )
            total += length
            painted += SPAN_SIZE


@kernel
def _texture_groups(
    target: PixelArray,
    stride: int,
    spans: IntArray,
    span_count: int,
    mapping: FloatArray,
    source: PixelArray,
    origin: int,
    source_stride: int,
    width: int,
    height: int,
    repeats: bool,
    tint: Pixel,
    offsets: IntArray,
    tints: IntArray,
    places: PixelArray,
) -> None:
    """`_texture_spans` for nearest texels and the normal blend, on lines of `GROUP` or more."""
    steps = mapping[0], mapping[3], mapping[6]
    span, end = 0, span_count * SPAN_SIZE
    while span < end:
        # Two passes, because the processor overlaps short chains of work better than one long one.
        total = 0
        while span < end and total < BATCH:
            y, right = spans[span], spans[span + 2]
            at_zero = _line_start(mapping, y)
            for left in range(spans[span + 1], right, GROUP):
                x = min(left, stride - GROUP)  # The next line may be another thread's.
                locate_group(
                    x, left, right, at_zero, steps, source_stride, width, height, repeats, tint,
                    offsets, tints, total,
                )  # fmt: skip
                places[unsigned(total)] = y * stride + x
                prefetch(target, y * stride + x)
                total += GROUP
            span += SPAN_SIZE
        for at in range(0, total, GROUP):
            paint_group(target, places[unsigned(at)], source, origin, offsets, tints, at)


@kernel
def _stretch_image(
    target: PixelArray,
    stride: int,
    left: int,
    top: int,
    right: int,
    bottom: int,
    mapping: FloatArray,
    source: PixelArray,
    origin: int,
    source_stride: int,
    width: int,
    height: int,
    tint: Pixel,
    blend: int,
    across: IntArray,
    line: PixelArray,
) -> None:
    """Paint the nearest texels of an image whose u follows only x, and v only y."""
    length = right - left
    for column in range(length):
        u = mapping[0] * (left + column + CENTRE) + mapping[2]
        across[column] = _position(u, width * 256.0, 0.0, False) >> 8
    is_unscaled = abs(mapping[0] * width - 1.0) < 1e-12
    is_unscaled = is_unscaled and across[length - 1] - across[0] == length - 1
    batch_height = max(BATCH // length, 1)
    last_row = -1
    while top < bottom:
        lines = min(batch_height, bottom - top)
        is_fresh = False
        for index in range(lines):
            v = mapping[4] * (top + index + CENTRE) + mapping[5]
            row = _position(v, height * 256.0, 0.0, False) >> 8
            if batch_height == 1 and row == last_row:
                break  # The line is still there, and already tinted.
            last_row, is_fresh = row, True
            for x in range(left, left + min(length, PREFETCHED) + 15, 16):
                prefetch(target, (top + index) * stride + x)
            to, start = unsigned(index * length), origin + row * source_stride
            if is_unscaled:
                at = unsigned(start + across[0])
                for x in range(unsigned(length)):
                    line[to + x] = source[at + x]
            else:
                for x in range(unsigned(length)):
                    line[to + x] = source[unsigned(start + across[x])]
        if is_fresh and tint != WHITE:
            _tint_line(line, lines * length, tint)
        _blend_block(target, top * stride + left, stride, line, 0, length, length, lines, blend)
        top += lines
