"""Working memory for one thread's drawing, since kernels cannot allocate."""

from __future__ import annotations

from array import array

import numpy as np

from bge_core.arrays import floats, grow, ints
from bge_core.graphics.draw_list import VERTEX_SIZE
from bge_core.raster.coverage import SPAN_SIZE
from bge_core.raster.images import BATCH, PADDING
from bge_core.raster.polygons import BLOCK, STRIP_HEIGHT
from bge_core.raster.sampling import MAPPING_SIZE


class Scratch:
    """The arrays that `draw_band` works in."""

    def __init__(self) -> None:
        self.chosen = ints(0)
        self._allocate(0, 0, 4)

    def reserve(self, width: int, height: int, job_count: int, vertex_count: int) -> None:
        """Make room for a target of this size, and for jobs of this many vertices each."""
        grow(self.chosen, job_count)
        if width > self._width or height > self._height or vertex_count > self._vertex_count:
            self._allocate(
                max(width, self._width),
                max(height, self._height),
                max(2 * vertex_count, self._vertex_count),
            )

    def _allocate(self, width: int, height: int, vertex_count: int) -> None:
        blocks = STRIP_HEIGHT * (width // BLOCK + 1)
        line_length = BATCH + width + PADDING
        self.points = floats(vertex_count * VERTEX_SIZE)
        self.mapping = floats(MAPPING_SIZE)
        self.crossings = ints(height)
        self.spans = ints(SPAN_SIZE * max(2 * height, STRIP_HEIGHT * (width // 2 + 1)))
        self.marks = array("q", bytes(8 * blocks * BLOCK))
        self.marked = ints(blocks)
        self.across = ints(line_length)
        self.down = ints(line_length)
        self.line = np.zeros(4 * line_length, np.uint32)
        self._width, self._height, self._vertex_count = width, height, vertex_count
