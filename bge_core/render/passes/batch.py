"""What a draw mode's `process` is given."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.arrays import FloatArray, IntArray, floats, ints
from bge_core.graphics.draw_list import (
    ALPHA,
    FIRST_VERTEX,
    RGB,
    ROW_SIZE,
    VERTEX_COUNT,
    VERTEX_SIZE,
    X,
    Y,
)
from bge_core.math.color import Color

if TYPE_CHECKING:
    from bge_core.math.color import ColorLike
    from bge_core.render.cameras.camera import Camera, Viewport


class Batch:
    """A copy of all the rows that one pass draws in one mode, in order. It lasts for the call.

    Changes to vertices, colours and opacities are drawn, in this pass alone. A fill and its
    outline are two rows that share their vertices. An ellipse has the four corners of its box.
    """

    def __init__(self, camera: Camera, viewport: Viewport) -> None:
        self.camera = camera
        """The port's camera."""
        self.viewport = viewport
        """What the pass draws on: x, y, width and height, in pixels from the top left."""
        self.time = 0.0
        """Seconds of game time, which stands still during a pause."""
        self.count = 0
        """The number of rows."""
        self.vertex_count = 0
        """The number of vertices."""
        self.rows: IntArray = ints(0)
        """For a kernel: the rows, laid out as `bge_core.graphics.draw_list` describes."""
        self.vertices: FloatArray = floats(0)
        """For a kernel: the vertices, likewise."""

    def get_point(self, index: int) -> tuple[float, float]:
        """Return a vertex's x and y, in pixels from the top left."""
        at = _check_index("vertex", index, self.vertex_count) * VERTEX_SIZE
        return (self.vertices[at + X], self.vertices[at + Y])

    def set_point(self, index: int, x: float, y: float) -> None:
        """Move a vertex to x and y, in pixels from the top left."""
        at = _check_index("vertex", index, self.vertex_count) * VERTEX_SIZE
        self.vertices[at + X] = checks.number("x", x)
        self.vertices[at + Y] = checks.number("y", y)

    def get_color(self, row: int) -> Color:
        """Return a row's colour and opacity. For an image, that is its tint."""
        at = _check_index("row", row, self.count) * ROW_SIZE
        rgb = self.rows[at + RGB]
        return Color((rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255, self.rows[at + ALPHA])

    def set_color(self, row: int, color: ColorLike) -> None:
        """Replace a row's colour and opacity."""
        at = _check_index("row", row, self.count) * ROW_SIZE
        paint = Color.of(color)
        self.rows[at + RGB] = paint._rgb
        self.rows[at + ALPHA] = paint._alpha

    def get_vertex_range(self, row: int) -> range:
        """Return the indexes of a row's vertices."""
        at = _check_index("row", row, self.count) * ROW_SIZE
        first = self.rows[at + FIRST_VERTEX]
        return range(first, first + self.rows[at + VERTEX_COUNT])


def _check_index(kind: str, index: int, count: int) -> int:
    if isinstance(index, int) and 0 <= index < count:
        return index
    return checks.whole(f"The index of a {kind} of this batch", index, 0, count - 1)
