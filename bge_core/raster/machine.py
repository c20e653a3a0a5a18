"""Machine types for raster kernels, and the two things they need that numba lacks.

numba widens all integer arithmetic to 64 bits and wraps negative indexes. A loop vectorises
only once casts have narrowed the first and ruled out the second.
"""

# mypy: allow-untyped-calls
from __future__ import annotations

import ctypes
from array import array
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import numpy as np
from llvmlite import ir

from bge_core.host.kernels import lessons

__all__ = [
    "LongArray",
    "Pixel",
    "PixelArray",
    "int32",
    "pixels_at",
    "prefetch",
    "uint32",
    "unsigned",
]

if TYPE_CHECKING:
    Pixel: TypeAlias = int
    PixelArray: TypeAlias = np.ndarray[Any, np.dtype[np.uint32]]
    LongArray: TypeAlias = array[int]
    int32 = uint32 = unsigned = int
else:
    Pixel = Annotated[int, "uint32"]  # 0xAABBGGRR, premultiplied
    PixelArray = Annotated[np.ndarray, "uint32"]
    LongArray = Annotated[array, "int64"]
    int32, uint32, unsigned = np.int32, np.uint32, np.uint64


def pixels_at(address: int, length: int) -> PixelArray:
    """Return a view of `length` pixels, whose owner the caller must keep alive.

    It lets one kernel call draw from any number of bitmaps.
    """
    memory: Any = (ctypes.c_uint32 * length).from_address(address)
    return np.frombuffer(memory, np.uint32)


def prefetch(values: Any, index: int) -> None:
    """Start fetching an item of an array into the processor's cache. Any index is safe."""


def _emit_prefetch(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    values, index = arguments
    data = context.make_array(signature.args[0])(context, builder, values).data
    item = builder.bitcast(builder.gep(data, [index]), ir.IntType(8).as_pointer())
    word = ir.IntType(32)
    shape = ir.FunctionType(ir.VoidType(), [item.type, word, word, word])
    function = builder.module.declare_intrinsic("llvm.prefetch", [item.type], shape)
    builder.call(function, [item, word(0), word(3), word(1)])  # To read, to keep, as data.
    return context.get_dummy_value()


def _emit_pixels_at(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    address, length = arguments
    view = context.make_array(signature.return_type)(context, builder)
    data = builder.inttoptr(address, view.data.type)
    size = length.type(4)
    context.populate_array(
        view, data=data, shape=[length], strides=[size], itemsize=size, meminfo=None
    )
    return view._getvalue()


def _teach_numba() -> None:
    from numba import extending
    from numba.core import types
    from numba.core.types.common import Buffer

    extending.type_callable(prefetch)(lambda context: lambda values, index: types.none)
    extending.lower_builtin(prefetch, Buffer, types.int64)(_emit_prefetch)
    extending.type_callable(pixels_at)(lambda context: lambda address, length: types.uint32[::1])
    extending.lower_builtin(pixels_at, types.int64, types.int64)(_emit_pixels_at)


lessons.append(_teach_numba)
