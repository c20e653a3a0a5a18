"""A bitmap in main memory."""

from __future__ import annotations

import struct
from typing import Any

import numpy as np

from bge_core.errors import BadValueError
from bge_core.graphics.bitmap import Bitmap
from bge_core.raster.blending import premultiply
from bge_core.raster.machine import PixelArray


class SoftwareBitmap(Bitmap):
    """Premultiplied pixels in a numpy array.

    `pixels` are RGBA bytes, not premultiplied, top row first. Without them it starts clear.
    """

    def __init__(self, width: int, height: int, pixels: bytes | None = None) -> None:
        if width < 1 or height < 1:
            raise BadValueError(f"A bitmap must be at least 1x1, not {width}x{height}.")
        super().__init__(width, height)
        if pixels is None:
            self._pixels = np.zeros((height, width), np.uint32)
        elif len(pixels) == 4 * width * height:
            self._pixels = np.frombuffer(pixels, np.uint32).reshape(height, width).copy()
            premultiply(self._pixels.reshape(-1))
        else:
            raise BadValueError(
                f"A {width}x{height} bitmap needs {4 * width * height} bytes of RGBA, "
                f"not {len(pixels)}."
            )
        self._describe()

    @property
    def pixels(self) -> PixelArray:
        """A C-contiguous uint32 array, height by width, of bytes R, G, B, A. It never moves."""
        return self._pixels

    def __setstate__(self, state: dict[str, Any]) -> None:
        # A copy must not keep the original's address.
        vars(self).update(state)
        self._describe()

    def _describe(self) -> None:
        height, width = self._pixels.shape
        self._as_source = struct.pack("3q", self._pixels.ctypes.data, width, height)
