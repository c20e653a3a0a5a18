"""Operations on a group of eight pixels, for short spans.

The spans of turned sprites and small triangles are so short that the loops which numba vectorises
spend half their time starting and finishing. These are written as LLVM vectors, which suit any
processor. They do the arithmetic of `sampling` and `blending`, and give the same pixels.
"""

# mypy: allow-untyped-calls
from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

from llvmlite import ir

from bge_core.arrays import IntArray
from bge_core.host.kernels import lessons
from bge_core.raster.machine import Pixel, PixelArray

GROUP = 8

_FLOATS = ir.VectorType(ir.DoubleType(), GROUP)
_WORDS = ir.VectorType(ir.IntType(32), GROUP)
_BYTES = ir.VectorType(ir.IntType(8), 4 * GROUP)
_CHANNELS = ir.VectorType(ir.IntType(16), 4 * GROUP)
_COUNTING = _WORDS(list(range(GROUP)))

Triple = tuple[float, float, float]


def has_vectors() -> bool:
    """Whether the functions below can be called, which is only in compiled code."""
    return False


def locate_group(
    x: int,
    left: int,
    right: int,
    at_zero: Triple,
    steps: Triple,
    source_stride: int,
    width: int,
    height: int,
    repeats: bool,
    tint: Pixel,
    offsets: IntArray,
    tints: IntArray,
    at: int,
) -> None:
    """Write, from index `at`, where the nearest texels of `GROUP` pixels from `x` are.

    Their tints are 0 outside left..right. u/w, v/w and 1/w are `at_zero` in the line's first
    pixel, and grow by `steps`.
    """
    raise NotImplementedError("Only a compiled kernel can call this.")


def paint_group(
    target: PixelArray,
    to: int,
    source: PixelArray,
    origin: int,
    offsets: IntArray,
    tints: IntArray,
    at: int,
) -> None:
    """Blend a located group onto the pixels from index `to`. All `GROUP` are written."""
    raise NotImplementedError("Only a compiled kernel can call this.")


def fill_group(target: PixelArray, to: int, count: int, colour: Pixel) -> None:
    """Colour the first `count` pixels from index `to`. All `GROUP` are written."""
    raise NotImplementedError("Only a compiled kernel can call this.")


def _emit_locate_group(lanes: _Lanes, builder: Any, *arguments: Any) -> None:
    x, left, right, at_zero, steps, source_stride, width, height, repeats = arguments[:9]
    tint, offsets, tints, at = arguments[9:]
    xs = builder.add(lanes.spread_word(x), _COUNTING)

    def along_line(plane: int) -> Any:
        start, step = (lanes.spread(builder.extract_value(v, plane)) for v in (at_zero, steps))
        return builder.fadd(start, builder.fmul(step, builder.sitofp(xs, _FLOATS)))

    depth = builder.fdiv(_all(_FLOATS, 1.0), lanes.limit(along_line(2), ">", _all(_FLOATS, 1e-300)))
    columns = lanes.texel(builder.fmul(along_line(0), depth), width, repeats)
    rows = lanes.texel(builder.fmul(along_line(1), depth), height, repeats)
    lanes.store(
        builder.add(builder.mul(rows, lanes.spread_word(source_stride)), columns), offsets, at
    )
    is_inside = builder.and_(
        builder.icmp_signed(">=", xs, lanes.spread_word(left)),
        builder.icmp_signed("<", xs, lanes.spread_word(right)),
    )
    lanes.store(builder.select(is_inside, lanes.spread_word(tint), _all(_WORDS, 0)), tints, at)


def _emit_paint_group(lanes: _Lanes, builder: Any, *arguments: Any) -> None:
    target, to, source, origin, offsets, tints, at = arguments
    texels = lanes.gather(builder.gep(source, [origin]), builder.gep(offsets, [at]))
    texels = lanes.multiply(texels, lanes.load(tints, at))
    faded = lanes.multiply(lanes.load(target, to), lanes.alphas(builder.not_(texels)))
    lanes.store(builder.add(texels, faded), target, to)


def _emit_fill_group(lanes: _Lanes, builder: Any, *arguments: Any) -> None:
    target, to, count, colour = arguments
    is_inside = builder.icmp_signed("<", _COUNTING, lanes.spread_word(count))
    pixels = builder.select(is_inside, lanes.spread_word(colour), lanes.load(target, to))
    lanes.store(pixels, target, to)


def _all(kind: Any, value: float) -> Any:
    return kind([value] * kind.count)


class _Lanes:
    """Emits operations on `GROUP` values at once."""

    def __init__(self, builder: Any) -> None:
        self._builder = builder

    def spread(self, value: Any) -> Any:
        empty = ir.VectorType(value.type, GROUP)(ir.Undefined)
        first = self._builder.insert_element(empty, value, _WORDS.element(0))
        return self._builder.shuffle_vector(first, empty, _all(_WORDS, 0))

    def spread_word(self, value: Any) -> Any:
        return self.spread(self._builder.trunc(value, _WORDS.element))

    def load(self, start: Any, index: Any) -> Any:
        return self._builder.load(self._address(start, index), align=4)

    def store(self, words: Any, start: Any, index: Any) -> None:
        self._builder.store(words, self._address(start, index), align=4)

    def _address(self, start: Any, index: Any) -> Any:
        return self._builder.bitcast(self._builder.gep(start, [index]), _WORDS.as_pointer())

    def limit(self, values: Any, comparison: str, bounds: Any) -> Any:
        """Replace the values that fail a comparison with their bounds, as a NaN does."""
        passes = self._builder.fcmp_ordered(comparison, values, bounds)
        return self._builder.select(passes, values, bounds)

    def texel(self, fractions: Any, size: Any, repeats: Any) -> Any:
        """As `sampling._position`, in whole texels."""
        builder = self._builder
        shape = ir.FunctionType(_FLOATS, [_FLOATS])
        floor = builder.module.declare_intrinsic(f"llvm.floor.v{GROUP}f64", (), shape)
        wrapped = builder.fsub(fractions, builder.call(floor, [fractions]))
        sizes = self.spread(builder.sitofp(builder.mul(size, size.type(256)), _FLOATS.element))
        positions = builder.fmul(builder.select(repeats, wrapped, fractions), sizes)
        positions = self.limit(positions, ">", _all(_FLOATS, 0.0))
        positions = self.limit(positions, "<", builder.fsub(sizes, _all(_FLOATS, 1.0)))
        return builder.lshr(builder.fptosi(positions, _WORDS), _all(_WORDS, 8))

    def gather(self, start: Any, offsets: Any) -> Any:
        builder, pixels = self._builder, _WORDS(ir.Undefined)
        for lane in map(_WORDS.element, range(GROUP)):
            offset = builder.zext(builder.load(builder.gep(offsets, [lane])), ir.IntType(64))
            pixel = builder.load(builder.gep(start, [offset]))
            pixels = builder.insert_element(pixels, pixel, lane)
        return pixels

    def alphas(self, pixels: Any) -> Any:
        """Copy each pixel's alpha to its other channels."""
        channels = self._builder.bitcast(pixels, _BYTES)
        picks = ir.VectorType(_WORDS.element, _BYTES.count)([i | 3 for i in range(_BYTES.count)])
        return self._builder.shuffle_vector(channels, channels, picks)

    def multiply(self, pixels: Any, factors: Any) -> Any:
        """As `blending._modulate`."""
        builder, eight = self._builder, _all(_CHANNELS, 8)
        wide = (builder.zext(builder.bitcast(v, _BYTES), _CHANNELS) for v in (pixels, factors))
        rounded = builder.add(builder.mul(*wide), _all(_CHANNELS, 128))
        divided = builder.lshr(builder.add(rounded, builder.lshr(rounded, eight)), eight)
        return builder.bitcast(builder.trunc(divided, _BYTES), _WORDS)


def _teach(function: Any, emit: Callable[..., None]) -> None:
    """Have kernels compile calls of a function with `emit`, which gets arrays as pointers."""
    from numba import extending
    from numba.core import types
    from numba.core.types.common import Buffer

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        values = [
            context.make_array(kind)(context, builder, each).data
            if isinstance(kind, Buffer)
            else each
            for kind, each in zip(signature.args, arguments, strict=True)
        ]
        emit(_Lanes(builder), builder, *values)
        return context.get_dummy_value()

    returns_nothing = functools.wraps(function)(lambda *arguments: types.none)
    extending.type_callable(function)(lambda context: returns_nothing)
    extending.lower_builtin(function, types.VarArg(types.Any))(lower)


def _teach_numba() -> None:
    from numba import extending
    from numba.core import types

    _teach(locate_group, _emit_locate_group)
    _teach(paint_group, _emit_paint_group)
    _teach(fill_group, _emit_fill_group)
    extending.type_callable(has_vectors)(lambda context: lambda: types.boolean)
    extending.lower_builtin(has_vectors)(lambda *_: ir.IntType(1)(1))


lessons.append(_teach_numba)
