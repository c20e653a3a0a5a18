"""Arithmetic on premultiplied pixels. Every division by 255 is correctly rounded."""

from __future__ import annotations

from bge_core.arrays import IntArray
from bge_core.graphics.draw_list import BLEND_ADD, BLEND_MULTIPLY, BLEND_NORMAL
from bge_core.platform import kernel
from bge_core.raster.coverage import SPAN_SIZE
from bge_core.raster.machine import Pixel, PixelArray, uint32, unsigned
from bge_core.raster.vectors import GROUP, fill_group, has_vectors

# Two channels at a time sit in the halves of a word, each with room to be multiplied.
LANES = 0x00FF00FF
HALVES = 0x00800080
OPAQUE = 0xFF000000
WHITE = 0xFFFFFFFF


@kernel
def _divide_lanes(products: Pixel) -> Pixel:
    """Divide both halves of a word by 255."""
    rounded = uint32(products + HALVES)
    return uint32((uint32(rounded + ((rounded >> 8) & LANES)) >> 8) & LANES)


@kernel
def _scale(pixel: Pixel, factor: Pixel) -> Pixel:
    """Multiply all four channels by factor / 255."""
    even = _divide_lanes(uint32((pixel & LANES) * factor))
    odd = _divide_lanes(uint32(((pixel >> 8) & LANES) * factor))
    return uint32(even | (odd << 8))


@kernel
def _modulate(pixel: Pixel, tint: Pixel) -> Pixel:
    """Multiply each channel by the tint's / 255."""
    red = (pixel & 255) * (tint & 255)
    green = ((pixel >> 8) & 255) * ((tint >> 8) & 255)
    blue = (pixel & 0xFF0000) * ((tint >> 16) & 255)
    alpha = ((pixel >> 8) & 0xFF0000) * (tint >> 24)
    return uint32(_divide_lanes(uint32(red | blue)) | (_divide_lanes(uint32(green | alpha)) << 8))


@kernel
def _add(first: Pixel, second: Pixel) -> Pixel:
    """Add each channel, stopping at 255."""
    even = uint32((first & LANES) + (second & LANES))
    odd = uint32(((first >> 8) & LANES) + ((second >> 8) & LANES))
    even_full = uint32(even | ((even >> 8) & 0x10001) * 255) & LANES
    odd_full = uint32(odd | ((odd >> 8) & 0x10001) * 255) & LANES
    return uint32(even_full | (odd_full << 8))


@kernel
def _premultiplied(rgb: int, alpha: int) -> Pixel:
    """Return the pixel for a row's RGB and ALPHA."""
    opaque = OPAQUE | ((rgb & 255) << 16) | (rgb & 0xFF00) | ((rgb >> 16) & 255)
    return _scale(uint32(opaque), uint32(min(max(alpha, 0), 255)))


@kernel
def _blend_block(
    target: PixelArray,
    target_start: int,
    target_stride: int,
    source: PixelArray,
    source_start: int,
    source_stride: int,
    width: int,
    height: int,
    blend: int,
) -> None:
    """Blend a rectangle of source pixels onto the target. Starts and strides are in pixels."""
    for y in range(height):
        to = unsigned(target_start + y * target_stride)
        at = unsigned(source_start + y * source_stride)
        if blend == BLEND_ADD:
            for x in range(unsigned(width)):
                target[to + x] = _add(source[at + x], target[to + x])
        elif blend == BLEND_MULTIPLY:
            for x in range(unsigned(width)):
                pixel = source[at + x]
                factors = uint32(pixel + (255 - (pixel >> 24)) * 0x01010101)
                target[to + x] = _modulate(target[to + x], factors)
        else:
            for x in range(unsigned(width)):
                pixel = source[at + x]
                target[to + x] = pixel + _scale(target[to + x], uint32(255 - (pixel >> 24)))


@kernel
def _tint_line(line: PixelArray, length: int, tint: Pixel) -> None:
    for x in range(unsigned(length)):
        line[x] = _modulate(line[x], tint)


@kernel
def _fill_spans(
    target: PixelArray,
    stride: int,
    spans: IntArray,
    span_count: int,
    colour: Pixel,
    blend: int,
    overwrites: bool,
) -> None:
    """Blend one colour onto spans, or with `overwrites` put it there as it is."""
    remainder = uint32(255 - (colour >> 24))
    factors = uint32(colour + remainder * 0x01010101)
    is_copy = overwrites or (blend == BLEND_NORMAL and remainder == 0)
    for span in range(0, span_count * SPAN_SIZE, SPAN_SIZE):
        left = spans[span + 1]
        to = unsigned(spans[span] * stride + left)
        length = unsigned(max(spans[span + 2] - left, 0))
        if is_copy and length <= 2 * GROUP and left + 2 * GROUP <= stride and has_vectors():
            # The processor cannot predict where a loop over so short a span ends.
            fill_group(target, to, length, colour)
            fill_group(target, to + unsigned(GROUP), length - unsigned(GROUP), colour)
        elif is_copy:
            for x in range(length):
                target[to + x] = colour
        elif blend == BLEND_ADD:
            for x in range(length):
                target[to + x] = _add(colour, target[to + x])
        elif blend == BLEND_MULTIPLY:
            for x in range(length):
                target[to + x] = _modulate(target[to + x], factors)
        else:
            for x in range(length):
                target[to + x] = colour + _scale(target[to + x], remainder)


@kernel
def premultiply(pixels: PixelArray) -> None:
    """Premultiply a flat uint32 array of bytes R, G, B, A, in place."""
    for index in range(unsigned(len(pixels))):
        pixel = pixels[index]
        pixels[index] = _scale(uint32(pixel | OPAQUE), uint32(pixel >> 24))


@kernel
def unpremultiply(pixels: PixelArray) -> None:
    """Undo `premultiply`, in place."""
    for index in range(unsigned(len(pixels))):
        pixel = pixels[index]
        alpha = uint32(pixel >> 24)
        if alpha != 0 and alpha != 255:
            straight = uint32(pixel & OPAQUE)
            for shift in range(0, 24, 8):
                channel = uint32(((pixel >> shift) & 255) * 255 + (alpha >> 1)) // alpha
                straight = uint32(straight | (min(channel, uint32(255)) << shift))
            pixels[index] = straight
