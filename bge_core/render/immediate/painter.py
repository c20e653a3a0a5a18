"""The immediate drawing calls."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.arrays import write_floats, write_ints
from bge_core.errors import BadValueError
from bge_core.graphics.blends import BLENDS, check_blend
from bge_core.graphics.draw_list import (
    BITMAP,
    BLEND_NORMAL,
    INVERSE_W,
    OP_ELLIPSE,
    OP_ELLIPSE_OUTLINE,
    OP_FAN,
    OP_IMAGE,
    OP_LINE,
    OP_POLYGON,
    OP_POLYGON_OUTLINE,
    OP_RECTANGLE,
    OP_RECTANGLE_OUTLINE,
    OP_TEXTURED_FAN,
    ROW_SIZE,
    SAMPLE_REPEAT,
    SAMPLE_SMOOTH,
    VERTEX_SIZE,
    DrawList,
    U,
    V,
)
from bge_core.graphics.graphics import check_image, source_columns
from bge_core.graphics.text import check_font, fraction_across, fraction_down
from bge_core.math.color import WHITE, Color
from bge_core.math.vec3 import to_scale, to_vec3

if TYPE_CHECKING:
    from collections.abc import Sequence

    from bge_core.graphics.bitmap import Bitmap, Region
    from bge_core.graphics.font import Font
    from bge_core.math.color import ColorLike
    from bge_core.math.vec3 import Vec3, VectorLike


class Painter:
    """Draws shapes, images and text, in pixels from the target's top left, with y down.

    A colour's alpha is the opacity. Outlines are `thickness` pixels thick, and grow inward.
    This is the part that `Renderer` and `View` share.
    """

    def __init__(self, target: Bitmap, draw_list: DrawList) -> None:
        self.target = target
        """The bitmap that is drawn on."""
        self.width = target.width
        """The target's width in pixels."""
        self.height = target.height
        """The target's height in pixels."""
        self._draw_list = draw_list
        self._row_count = 0
        self._vertex_count = 0
        self._slots: list[int] = []
        self._blend = BLEND_NORMAL

    def blending(self, blend: str) -> Blending:
        """Use as `with renderer.blending("additive"):` to draw in that blend, or "multiply"."""
        return Blending(self, BLENDS.index(check_blend(blend)))

    def draw_rectangle(
        self, x: float, y: float, width: float, height: float, color: ColorLike = WHITE
    ) -> None:
        """Fill a rectangle whose top left is (x, y)."""
        self._add(OP_RECTANGLE, _box(x, y, width, height), color, 1)

    def draw_rectangle_outline(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        color: ColorLike = WHITE,
        thickness: float = 1,
    ) -> None:
        """Outline a rectangle whose top left is (x, y)."""
        self._add(OP_RECTANGLE_OUTLINE, _box(x, y, width, height), color, checks.stroke(thickness))

    def draw_circle(self, x: float, y: float, radius: float, color: ColorLike = WHITE) -> None:
        """Fill a circle whose centre is (x, y)."""
        self._add(OP_ELLIPSE, _square(x, y, radius), color, 1)

    def draw_circle_outline(
        self, x: float, y: float, radius: float, color: ColorLike = WHITE, thickness: float = 1
    ) -> None:
        """Outline a circle whose centre is (x, y)."""
        self._add(OP_ELLIPSE_OUTLINE, _square(x, y, radius), color, checks.stroke(thickness))

    def draw_triangle(
        self, a: VectorLike, b: VectorLike, c: VectorLike, color: ColorLike = WHITE
    ) -> None:
        """Fill a triangle."""
        self._add(OP_FAN, _path([a, b, c]), color, 1)

    def draw_polygon(self, points: Sequence[VectorLike], color: ColorLike = WHITE) -> None:
        """Fill a polygon, which may be concave or cross itself."""
        self._add(OP_POLYGON, _path(points), color, 1)

    def draw_polygon_outline(
        self, points: Sequence[VectorLike], color: ColorLike = WHITE, thickness: float = 1
    ) -> None:
        """Outline a polygon."""
        self._add(OP_POLYGON_OUTLINE, _path(points), color, checks.stroke(thickness))

    def draw_line(
        self,
        x1: float,
        y1: float,
        x2: float,
        y2: float,
        color: ColorLike = WHITE,
        thickness: float = 1,
    ) -> None:
        """Draw a line from pixel (x1, y1) to pixel (x2, y2), both included."""
        # Through the pixels' centres, and on to their far edges.
        steps = max(abs(x2 - x1), abs(y2 - y1))
        step_x = (x2 - x1) / steps / 2 if steps > 0 else 0.5
        step_y = (y2 - y1) / steps / 2 if steps > 0 else 0.0
        ends = [x1 + 0.5 - step_x, y1 + 0.5 - step_y, 1.0, 0.0, 0.0]
        ends += [x2 + 0.5 + step_x, y2 + 0.5 + step_y, 1.0, 0.0, 0.0]
        self._add(OP_LINE, ends, color, checks.stroke(thickness))

    def draw_image(
        self,
        image: Bitmap | Region,
        x: float,
        y: float,
        *,
        color: ColorLike = WHITE,
        scale: float | VectorLike = 1.0,
        rotation: float = 0.0,
        anchor: VectorLike | None = None,
        smooth: bool = False,
    ) -> None:
        """Draw an image, tinted by `color`, with its `anchor` at (x, y).

        It is scaled about the anchor (a negative scale mirrors it), and then turned by
        `rotation` radians anticlockwise. Anchor (0, 0) is top left, and (1, 1) bottom right;
        by default it is the image's pivot, or else its top left.
        """
        check_image(image)
        factor = to_scale(scale)
        pivot = to_vec3((image.pivot or (0.0, 0.0)) if anchor is None else anchor, "anchor")
        if not math.isfinite(rotation):
            return
        cos = math.cos(rotation)
        sin = math.sin(rotation)
        left = float((0 - pivot.x) * image.width * factor.x)
        right = float((1 - pivot.x) * image.width * factor.x)
        top = float((0 - pivot.y) * image.height * factor.y)
        bottom = float((1 - pivot.y) * image.height * factor.y)
        corners = [x + left * cos + top * sin, y + top * cos - left * sin, 1.0, 0.0, 0.0]
        corners += [x + right * cos + top * sin, y + top * cos - right * sin, 1.0, 1.0, 0.0]
        corners += [x + right * cos + bottom * sin, y + bottom * cos - right * sin, 1.0, 1.0, 1.0]
        corners += [x + left * cos + bottom * sin, y + bottom * cos - left * sin, 1.0, 0.0, 1.0]
        self._add_textured(OP_IMAGE, corners, color, image, smooth)

    def draw_image_triangle(
        self,
        image: Bitmap | Region,
        source: Sequence[VectorLike],
        destination: Sequence[VectorLike],
        *,
        color: ColorLike = WHITE,
        smooth: bool = False,
    ) -> None:
        """Map a triangle of an image, in its own pixels, onto a triangle of the target."""
        check_image(image)
        texels = _points(source, 3)
        corners: list[float] = []
        for texel, to in zip(texels, _points(destination, 3), strict=True):
            corners += [to.x, to.y, 1.0, texel.x / image.width, texel.y / image.height]
        self._add_textured(OP_TEXTURED_FAN, corners, color, image, smooth)

    def draw_pinned_corners(
        self,
        image: Bitmap | Region,
        corners: Sequence[VectorLike],
        *,
        color: ColorLike = WHITE,
        smooth: bool = False,
    ) -> None:
        """Draw an image in perspective, pinned at four corners, clockwise from its top left."""
        a, b, c, d = _points(corners, 4)
        # A corner's w is the share of its diagonal that lies beyond the other diagonal.
        first = c - a
        second = d - b
        cross = first.x * second.y - first.y * second.x
        weights = [1.0, 1.0, 1.0, 1.0]
        if cross != 0:
            s = ((b.x - a.x) * second.y - (b.y - a.y) * second.x) / cross
            t = ((b.x - a.x) * first.y - (b.y - a.y) * first.x) / cross
            if 0 < s < 1 and 0 < t < 1:
                weights = [1 / (1 - s), 1 / (1 - t), 1 / s, 1 / t]
        vertices = [a.x, a.y, weights[0], 0.0, 0.0, b.x, b.y, weights[1], 1.0, 0.0]
        vertices += [c.x, c.y, weights[2], 1.0, 1.0, d.x, d.y, weights[3], 0.0, 1.0]
        self._add_textured(OP_TEXTURED_FAN, vertices, color, image, smooth)

    def draw_image_polygon(
        self,
        image: Bitmap | Region,
        source: Sequence[VectorLike],
        destination: Sequence[VectorLike],
        *,
        inverse_depths: Sequence[float] | None = None,
        repeat: bool = False,
        color: ColorLike = WHITE,
        smooth: bool = False,
    ) -> None:
        """Map a polygon of an image, in its own pixels, onto a convex polygon of the target.

        `inverse_depths` is 1 / distance for each corner, above 0 and in any unit, and puts it
        in perspective. With `repeat`, the image tiles where `source` reaches outside it.
        """
        check_image(image)
        vertices = _path(destination)
        count = len(destination)
        texels = _points(source, count)
        if inverse_depths is not None and len(inverse_depths) != count:
            raise BadValueError(
                f"inverse_depths needs one number for each of the {count} corners, "
                f"not {len(inverse_depths)}."
            )
        for i in range(count):
            at = i * VERTEX_SIZE
            if inverse_depths is not None:
                vertices[at + INVERSE_W] = checks.number("An inverse depth", inverse_depths[i])
            vertices[at + U] = texels[i].x / image.width
            vertices[at + V] = texels[i].y / image.height
        self._add_textured(OP_TEXTURED_FAN, vertices, color, image, smooth, repeat)

    def draw_text(
        self,
        text: object,
        x: float,
        y: float,
        color: ColorLike = WHITE,
        *,
        font: Font | None = None,
        alignment: str = "left",
        vertical_alignment: str = "top",
    ) -> None:
        """Draw lines of text. The alignments say which part of the block is at (x, y).

        They are "left", "center" or "right", and "top", "center" or "bottom".
        """
        graphics = self.target.graphics
        font = graphics.load_font(None) if font is None else check_font(font)
        block = graphics._texts.block(str(text), font, alignment)
        left = x - block.width * fraction_across(alignment) - block.margin
        top = y - block.height * fraction_down(vertical_alignment) - block.margin
        bitmap = block.bitmap(graphics)
        corners = _box(left, top, bitmap.width, bitmap.height)
        self._add_textured(OP_IMAGE, corners, color, bitmap, False)

    def _begin_row(self) -> None:
        """Called before each row is added."""

    def _add(self, operation: int, vertices: list[float], color: ColorLike, stroke: int) -> None:
        paint = Color.of(color)
        if stroke > 0:
            self._begin_row()
            draw_list = self._draw_list
            row = self._row_count
            first = self._vertex_count
            count = len(vertices) // VERTEX_SIZE
            draw_list.reserve(row + 1, first + count)
            write_floats(draw_list.vertices, first * VERTEX_SIZE, vertices)
            columns = [operation, first, count, paint._rgb, paint._alpha, self._blend, stroke]
            write_ints(draw_list.rows, row * ROW_SIZE, columns)
            draw_list.changes[row] = 0
            self._row_count = row + 1
            self._vertex_count = first + count

    def _add_textured(
        self,
        operation: int,
        vertices: list[float],
        color: ColorLike,
        image: Bitmap | Region,
        smooth: bool,
        repeat: bool = False,
    ) -> None:
        columns = source_columns(image, self.target)
        try:
            self._add(operation, vertices, color, 1)
        finally:
            self._slots.append(columns[0])
        columns.append((SAMPLE_SMOOTH if smooth else 0) | (SAMPLE_REPEAT if repeat else 0))
        write_ints(self._draw_list.rows, (self._row_count - 1) * ROW_SIZE + BITMAP, columns)

    def _release_bitmaps(self) -> None:
        if self._slots:
            for slot in self._slots:
                self._draw_list.bitmaps.release(slot)
            self._slots = []


class Blending:
    """Gives a painter a blend for the length of a `with` block."""

    def __init__(self, painter: Painter, blend: int) -> None:
        self._painter = painter
        self._blend = blend
        self._earlier = BLEND_NORMAL

    def __enter__(self) -> None:
        self._earlier = self._painter._blend
        self._painter._blend = self._blend

    def __exit__(self, *exception: object) -> None:
        self._painter._blend = self._earlier


def _box(x: float, y: float, width: float, height: float) -> list[float]:
    left = checks.number("x", x)
    top = checks.number("y", y)
    right = left + checks.number("width", width)
    bottom = top + checks.number("height", height)
    return [
        left, top, 1.0, 0.0, 0.0,
        right, top, 1.0, 1.0, 0.0,
        right, bottom, 1.0, 1.0, 1.0,
        left, bottom, 1.0, 0.0, 1.0,
    ]  # fmt: skip


def _square(x: float, y: float, radius: float) -> list[float]:
    checks.size("radius", radius)
    return _box(x - radius, y - radius, 2 * radius, 2 * radius)


def _points(points: Sequence[VectorLike], count: int) -> list[Vec3]:
    if len(points) != count:
        raise BadValueError(f"This needs {count} points, not {len(points)}.")
    return [to_vec3(point, "A point") for point in points]


def _path(points: Sequence[VectorLike]) -> list[float]:
    if len(points) < 3:
        raise BadValueError(f"A polygon needs at least 3 points, not {len(points)}.")
    vertices: list[float] = []
    for point in points:
        at = to_vec3(point, "A point")
        vertices += [at.x, at.y, 1.0, 0.0, 0.0]
    return vertices
