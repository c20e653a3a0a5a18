"""A bitmap that OpenGL holds."""

from __future__ import annotations

import numpy as np
from pyglet import gl

from bge_core import BadValueError, Bitmap
from bge_core.raster import premultiply
from bge_pyglet.context import shared_context
from bge_pyglet.storage import Storage
from bge_pyglet.textures import activate, free_after, largest_side


class GlBitmap(Bitmap):
    """Premultiplied pixels in a texture, which is made on first use.

    `pixels` are RGBA bytes, not premultiplied, top row first. Without them it starts clear.
    """

    def __init__(self, width: int, height: int, pixels: bytes | None = None) -> None:
        if width < 1 or height < 1:
            raise BadValueError(f"A bitmap must be at least 1x1, not {width}x{height}.")
        if max(width, height) > largest_side():
            raise BadValueError(
                f"A {width}x{height} bitmap is too large for this OpenGL driver "
                f"({shared_context().driver}), which allows {largest_side()} pixels a side. "
                "Cut it into smaller bitmaps, or use the pygame backend."
            )
        if pixels is not None:
            if len(pixels) != 4 * width * height:
                raise BadValueError(
                    f"A {width}x{height} bitmap needs {4 * width * height} bytes of RGBA, "
                    f"not {len(pixels)}."
                )
            texels = np.frombuffer(pixels, np.uint32).copy()
            premultiply(texels)
            pixels = texels.tobytes()
        super().__init__(width, height)
        self._storage = Storage(width, height, pixels)
        free_after(self, self._storage.free)

    def replace_pixels(self, pixels: bytes) -> None:
        """Overwrite all of it with premultiplied RGBA bytes. Changing labels are drawn this way."""
        self._storage.replace(pixels)

    def own_texture(self) -> int:
        """Return the name of a texture that holds just this bitmap, for a sharing context.

        It is premultiplied and up to date, with the top row at t = 0. This leaves the drawing
        context current.
        """
        activate()
        name = self._storage.own_texture().name
        gl.glFlush()  # Another context sees only what has been submitted.
        return name
