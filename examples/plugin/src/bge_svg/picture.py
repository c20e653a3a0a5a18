"""The backend's bitmap: some first pixels, and the shapes drawn over them since."""

import numpy as np

from bge_core import Bitmap
from bge_core.graphics import draw_list as dl
from bge_svg import raster
from bge_svg.shapes import Pixels, Shape

# A bitmap that is never cleared would otherwise grow for as long as the game runs.
_MOST_SHAPES = 100_000


class Picture(Bitmap):
    """Keeps what is drawn as shapes, and makes pixels of them only when asked."""

    backdrop: Pixels | None
    shapes: list[Shape]
    _pixels: Pixels | None
    _painted: int
    """How many of the shapes are in `_pixels`."""

    def __init__(self, width: int, height: int, pixels: bytes | None) -> None:
        super().__init__(width, height)
        self._restart(None if pixels is None else raster.premultiplied(pixels, width, height))

    def add(self, shape: Shape) -> None:
        """Draw a shape over all the others."""
        is_clear = shape.operation == dl.OP_CLEAR
        if is_clear and shape.clip == (0, 0, self.width, self.height):
            self._restart(None)
        # SVG can paint over what is there, but it cannot rub it out.
        rubs_out = is_clear and shape.alpha < 255 and (self.shapes or self.backdrop is not None)
        self.shapes.append(shape)
        if rubs_out or len(self.shapes) > _MOST_SHAPES:
            self._restart(self.pixels())

    def pixels(self) -> Pixels:
        """Return the picture as it is now. The array never changes, so shapes can share it."""
        if self._pixels is None:
            self._pixels = np.zeros((self.height, self.width, 4), np.float32)
        if self._painted < len(self.shapes):
            self._pixels = self._pixels.copy()
            for shape in self.shapes[self._painted :]:
                raster.paint(self._pixels, shape)
            self._painted = len(self.shapes)
        return self._pixels

    def _restart(self, backdrop: Pixels | None) -> None:
        self.backdrop = backdrop
        self.shapes = []
        self._pixels = backdrop
        self._painted = 0
