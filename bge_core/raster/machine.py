"""Machine types for raster kernels, and access to a bitmap by its address.

numba widens all integer arithmetic to 64 bits and wraps negative indexes. A loop vectorises
only once casts have narrowed the first and ruled out the second.
"""

from __future__ import annotations

import ctypes
from array import array
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import numpy as np
from numba import extending, types
from numba.np.arrayobj import populate_array

__all__ = ["LongArray", "Pixel", "PixelArray", "int32", "pixels_at", "uint32", "unsigned"]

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
    return np.frombuffer((ctypes.c_uint32 * length).from_address(address), np.uint32)


def _type_pixels_at(context: Any) -> Any:
    return lambda address, length: types.uint32[::1]


def _emit_pixels_at(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    address, length = arguments
    view = context.make_array(signature.return_type)(context, builder)
    data = builder.inttoptr(address, view.data.type)
    size = context.get_constant(types.intp, 4)
    populate_array(view, data, [length], [size], size, meminfo=None)  # type: ignore[no-untyped-call]
    return view._getvalue()


extending.type_callable(pixels_at)(_type_pixels_at)  # type: ignore[no-untyped-call]
extending.lower_builtin(pixels_at, types.int64, types.int64)(_emit_pixels_at)  # type: ignore[no-untyped-call]
