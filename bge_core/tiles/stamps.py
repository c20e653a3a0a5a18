"""Images placed in a map's pixels, and the two ways to draw many of them."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core.arrays import write_ints
from bge_core.graphics.draw_list import FIRST_VERTEX, OP_IMAGE, ROW_SIZE, SAMPLE_SMOOTH, VERTEX_SIZE
from bge_core.graphics.graphics import source_columns
from bge_core.math.color import WHITE, Color
from bge_core.render.immediate.bitmap_painter import BitmapPainter

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap, Region
    from bge_core.render.immediate.painter import Painter
    from bge_core.tiles.tileset import Tile

__all__ = ["Affine", "Stamp", "draw_stamps", "multiplied", "paint_stamps"]

_calls = 0


class Affine:
    """A 2D transform: (u, v) goes to (x, y) + u * across + v * down."""

    __slots__ = ("across_x", "across_y", "down_x", "down_y", "x", "y")

    def __init__(
        self, x: float, y: float, across_x: float, across_y: float, down_x: float, down_y: float
    ) -> None:
        self.x = float(x)
        """The x that (0, 0) goes to."""
        self.y = float(y)
        """The y that (0, 0) goes to."""
        self.across_x = float(across_x)
        """What one unit of u adds to x."""
        self.across_y = float(across_y)
        """What one unit of u adds to y."""
        self.down_x = float(down_x)
        """What one unit of v adds to x."""
        self.down_y = float(down_y)
        """What one unit of v adds to y."""

    @staticmethod
    def turn(radians: float, x: float, y: float) -> Affine:
        """Return a turn from +x toward +y, and then a move by (x, y)."""
        if not math.isfinite(radians):
            return Affine(x, y, 0.0, 0.0, 0.0, 0.0)
        # Exact at quarter turns, where pixels must land on pixels.
        cos = math.floor(math.cos(radians) * 1e14 + 0.5) / 1e14
        sin = math.floor(math.sin(radians) * 1e14 + 0.5) / 1e14
        return Affine(x, y, cos, sin, -sin, cos)

    def apply(self, u: float, v: float) -> tuple[float, float]:
        """Return where a point goes."""
        return (
            self.x + u * self.across_x + v * self.down_x,
            self.y + u * self.across_y + v * self.down_y,
        )

    def then(self, after: Affine) -> Affine:
        """Return this transform followed by another."""
        return Affine(
            after.x + self.x * after.across_x + self.y * after.down_x,
            after.y + self.x * after.across_y + self.y * after.down_y,
            self.across_x * after.across_x + self.across_y * after.down_x,
            self.across_x * after.across_y + self.across_y * after.down_y,
            self.down_x * after.across_x + self.down_y * after.down_x,
            self.down_x * after.across_y + self.down_y * after.down_y,
        )

    def place_in(self, outer: Affine, u: float, v: float) -> None:
        """Become a move by (u, v) followed by another transform."""
        self.x = outer.x + u * outer.across_x + v * outer.down_x
        self.y = outer.y + u * outer.across_y + v * outer.down_y
        self.across_x = outer.across_x
        self.across_y = outer.across_y
        self.down_x = outer.down_x
        self.down_y = outer.down_y

    def area(self) -> float:
        """Return what areas are multiplied by; negative if it mirrors."""
        return self.across_x * self.down_y - self.across_y * self.down_x

    def inverse(self) -> Affine:
        """Return the transform that undoes it. Its area must not be 0."""
        area = self.area()
        return Affine(
            (self.y * self.down_x - self.x * self.down_y) / area,
            (self.x * self.across_y - self.y * self.across_x) / area,
            self.down_y / area,
            -self.across_y / area,
            -self.down_x / area,
            self.across_x / area,
        )

    def box(self, u: float, v: float, width: float, height: float) -> list[float]:
        """Return the least x and y, then the greatest, of where a rectangle goes."""
        width = float(width)
        height = float(height)
        middle_u = float(u) + width / 2
        middle_v = float(v) + height / 2
        x = self.x + middle_u * self.across_x + middle_v * self.down_x
        y = self.y + middle_u * self.across_y + middle_v * self.down_y
        reach_x = (abs(width * self.across_x) + abs(height * self.down_x)) / 2
        reach_y = (abs(width * self.across_y) + abs(height * self.down_y)) / 2
        return [x - reach_x, y - reach_y, x + reach_x, y + reach_y]


class Look:
    """An image, and where its unit square lies. Many stamps share one."""

    def __init__(self, image: Bitmap | Region, place: Affine, tile: Tile | None = None) -> None:
        self.image = image
        self.place = place
        self.tile = tile
        self.animated = tile if tile is not None and tile.frames else None
        self.color: Color | None = None
        self._drawn_in = 0
        self._columns: list[int] = []
        box = place.box(0.0, 0.0, 1.0, 1.0)
        self.left = float(box[0])
        self.top = float(box[1])
        self.right = float(box[2])
        self.bottom = float(box[3])


class Stamp:
    """One image of a layer. Its `look` is moved by (x, y), in the layer's pixels, y down.

    `look` has `left`, `top`, `right` and `bottom`, and `animated`: its `Tile` if that has frames.
    """

    __slots__ = ("look", "x", "y")

    def __init__(self, look: Look, x: float, y: float) -> None:
        self.look = look
        self.x = float(x)
        """Pixels to the right."""
        self.y = float(y)
        """Pixels down."""

    @staticmethod
    def of(image: Bitmap | Region, x: float, y: float, width: float, height: float) -> Stamp:
        """Return an upright image, stretched over a rectangle."""
        return Stamp(Look(image, Affine(0.0, 0.0, width, 0.0, 0.0, height)), x, y)


def multiplied(first: Color, second: Color) -> Color:
    """Return one colour tinted by another."""
    if second._rgb == 0xFFFFFF and second._alpha == 255:
        return first
    return Color(
        first.r * second.r / 255,
        first.g * second.g / 255,
        first.b * second.b / 255,
        first.a * second.a / 255,
    )


def draw_stamps(
    painter: Painter, stamps: list[Stamp], to: Affine, color: Color, smooth: bool, time: float
) -> None:
    """Draw stamps in order, through a transform, with their animations `time` seconds in."""
    global _calls
    _calls += 1
    call = _calls
    painter._begin_row()
    row = painter._row_count
    vertex = painter._vertex_count
    draw_list = painter._draw_list
    draw_list.reserve(row + len(stamps), vertex + 4 * len(stamps))
    sampling = SAMPLE_SMOOTH if smooth else 0
    rows = draw_list.rows
    vertices = draw_list.vertices
    changes = draw_list.changes
    for stamp in stamps:
        look = stamp.look
        place = look.place
        if look._drawn_in != call:
            # Once for each look, as this loop is interpreted on a Roku.
            look._drawn_in = call
            animated = look.animated
            image = look.image if animated is None else animated.image_at(time)
            source = source_columns(image, painter.target)
            painter._slots.append(source[0])
            paint = color if look.color is None else multiplied(look.color, color)
            look._columns = [OP_IMAGE, 0, 4, paint._rgb, paint._alpha, painter._blend, 1]
            look._columns += source
            look._columns.append(sampling)
        write_ints(rows, row * ROW_SIZE, look._columns)
        rows[row * ROW_SIZE + FIRST_VERTEX] = vertex
        changes[row] = 0
        u = stamp.x + place.x
        v = stamp.y + place.y
        x = to.x + u * to.across_x + v * to.down_x
        y = to.y + u * to.across_y + v * to.down_y
        down_x = place.down_x * to.across_x + place.down_y * to.down_x
        down_y = place.down_x * to.across_y + place.down_y * to.down_y
        # An image's row ignores all but the x and y of its vertices.
        at = vertex * VERTEX_SIZE
        vertices[at] = x
        vertices[at + 1] = y
        vertices[at + 3 * VERTEX_SIZE] = x + down_x
        vertices[at + 3 * VERTEX_SIZE + 1] = y + down_y
        x += place.across_x * to.across_x + place.across_y * to.down_x
        y += place.across_x * to.across_y + place.across_y * to.down_y
        vertices[at + VERTEX_SIZE] = x
        vertices[at + VERTEX_SIZE + 1] = y
        vertices[at + 2 * VERTEX_SIZE] = x + down_x
        vertices[at + 2 * VERTEX_SIZE + 1] = y + down_y
        row += 1
        vertex += 4
    painter._row_count = row
    painter._vertex_count = vertex


def paint_stamps(
    bitmap: Bitmap, stamps: list[Stamp], to: Affine, color: Color = WHITE, time: float = 0.0
) -> None:
    """Draw stamps on a bitmap, at once."""
    painter = BitmapPainter(bitmap)
    draw_stamps(painter, stamps, to, color, False, time)
    bitmap.graphics._switch_to(None)
