"""Each untextured operation, the rules for edges, order and the clip, and wild coordinates."""

from __future__ import annotations

import math

from bge_core.graphics.draw_list import (
    OP_ELLIPSE,
    OP_ELLIPSE_OUTLINE,
    OP_FAN,
    OP_LINE,
    OP_POLYGON,
    OP_POLYGON_OUTLINE,
    OP_RECTANGLE,
    OP_RECTANGLE_OUTLINE,
)

from .catalogue import CURVED, RESAMPLED_IMAGES, SNAPPED, TRANSLUCENCY, Group
from .surface import GREEN, RED, WHITE, YELLOW, Surface, box, mapped, turned

SHAPES = Group()

_HALF_WHITE = (255, 255, 255, 128)


@SHAPES.scene("shape.clear", "A clear overwrites the clip rectangle, and nothing else.")
def _clear(cell: Surface) -> None:
    cell.rectangle(4, 4, 30, 30, RED)
    cell.clip(10, 20, 41, 33)
    cell.clear(GREEN)


@SHAPES.scene("shape.fan", "A fan is a convex polygon, wound either way.", pixels=SNAPPED)
def _fan(cell: Surface) -> None:
    cell.fan([(3.2, 2.1), (40.7, 8.4), (12.3, 29.8)], RED)
    cell.fan([(30.1, 30.4), (24.6, 46.2), (38.9, 61.3), (58.2, 52.7), (60.4, 26.8)], GREEN)


@SHAPES.scene("shape.rectangle", "A rectangle may start from any of its corners.")
def _rectangle(cell: Surface) -> None:
    cell.rectangle(3, 5, 20, 11, RED)
    cell.rectangle(60, 30, -25, -12, GREEN)
    cell.shape(OP_RECTANGLE, [(8, 36), (8, 58), (25, 58), (25, 36)], YELLOW)
    cell.rectangle(40, 50, 1, 1, WHITE)


@SHAPES.scene("shape.concave_polygon", "A polygon may be concave.", pixels=SNAPPED)
def _concave_polygon(cell: Surface) -> None:
    points = [(4.2, 3.7), (30.4, 24.1), (59.3, 5.2), (55.8, 60.1), (33.1, 38.3), (9.6, 57.9)]
    cell.shape(OP_POLYGON, points, YELLOW)


@SHAPES.scene("shape.crossing_polygon", "Polygons fill by non-zero winding.", pixels=SNAPPED)
def _crossing_polygon(cell: Surface) -> None:
    angles = [0.1 + 0.8 * math.pi * i for i in range(5)]
    cell.shape(OP_POLYGON, [(32 + 29 * math.sin(a), 32 - 29 * math.cos(a)) for a in angles], RED)


@SHAPES.scene("shape.ellipse", "An ellipse touches the middle of each side.", pixels=CURVED)
def _ellipse(cell: Surface) -> None:
    cell.shape(OP_ELLIPSE, box(2, 2, 27, 27), RED)
    cell.shape(OP_ELLIPSE, box(33.3, 6.6, 28, 13), GREEN)
    cell.shape(OP_ELLIPSE, [(4, 40), (44, 30), (60, 52), (20, 62)], YELLOW)


@SHAPES.scene("shape.line", "A line is STROKE wide, centred, with flat ends.", pixels=SNAPPED)
def _line(cell: Surface) -> None:
    cell.shape(OP_LINE, [(4, 4.5), (60, 4.5)], WHITE)
    cell.shape(OP_LINE, [(6, 60), (6, 10)], RED, 4)
    cell.shape(OP_LINE, [(14.2, 12.3), (58.6, 27.1)], GREEN)
    cell.shape(OP_LINE, [(20.4, 56.2), (52.7, 34.9)], YELLOW, 7)


@SHAPES.scene("shape.rectangle_outline", "An outline grows inward, and may fill its shape.")
def _rectangle_outline(cell: Surface) -> None:
    cell.shape(OP_RECTANGLE_OUTLINE, box(2, 3, 59, 57), WHITE)
    cell.shape(OP_RECTANGLE_OUTLINE, box(8, 9, 30, 24), RED, 5)
    cell.shape(OP_RECTANGLE_OUTLINE, box(40, 40, 12, 9), GREEN, 8)


@SHAPES.scene(
    "shape.polygon_outline",
    "An outline is what lies within STROKE of the edge, on the inside.",
    pixels=CURVED,
)
def _polygon_outline(cell: Surface) -> None:
    points = [(4.2, 3.7), (30.4, 17.1), (59.3, 5.2), (55.8, 60.1), (9.6, 57.9)]
    cell.shape(OP_POLYGON_OUTLINE, points, YELLOW, 4)
    cell.shape(OP_POLYGON_OUTLINE, [(20.3, 28.1), (46.2, 31.4), (29.7, 50.2)], RED)


@SHAPES.scene(
    "shape.ellipse_outline",
    "An ellipse's outline is STROKE thick all the way round.",
    pixels=CURVED,
)
def _ellipse_outline(cell: Surface) -> None:
    cell.shape(OP_ELLIPSE_OUTLINE, box(2, 2, 60, 60), GREEN, 5)
    cell.shape(OP_ELLIPSE_OUTLINE, box(12.4, 20.3, 39, 24), WHITE, 2)


@SHAPES.scene("edge.pixel_centres", "A pixel is covered when its centre is, wholly or not at all.")
def _pixel_centres(cell: Surface) -> None:
    for i, fraction in enumerate([0.125, 0.375, 0.625, 0.875]):
        at = 3 + 15 * i + fraction
        cell.rectangle(at, 3 + fraction, 9, 9, RED)
        cell.fan(box(at, 18 + fraction, 9.5, 9.5), GREEN)
        cell.rectangle(at, 33, 0.5, 12, WHITE)
        cell.fan(box(3 + 15 * i, 52 + fraction, 12, 0.5), YELLOW)


@SHAPES.scene("edge.ties", "A centre on an edge belongs to the shape to the right or below.")
def _ties(cell: Surface) -> None:
    cell.rectangle(4.5, 4.5, 20, 20, RED)
    cell.fan(box(34.5, 4.5, 20, 20), GREEN)
    cell.fan([(16.5, 34.5), (28.5, 46.5), (16.5, 58.5), (4.5, 46.5)], YELLOW)
    cell.shape(OP_LINE, [(34, 40), (58, 40)], WHITE)
    cell.shape(OP_LINE, [(46, 44), (46, 60)], WHITE)


@SHAPES.scene(
    "edge.shared",
    "Shapes that share an edge neither overlap nor leave a gap.",
    levels=1,
    subjects=(TRANSLUCENCY,),
)
def _shared(cell: Surface) -> None:
    rim = [(4, 4), (32.5, 4), (60, 4), (60, 21.3), (60, 60), (17.7, 60), (4, 60), (4, 32.5)]
    for i in range(len(rim)):
        cell.fan([(32.5, 32.5), rim[i - 1], rim[i]], _HALF_WHITE)


@SHAPES.scene(
    "edge.covered_once",
    "No operation blends a pixel twice, at a corner or where it crosses itself.",
    pixels=SNAPPED,
    levels=1,
    subjects=(TRANSLUCENCY,),
)
def _covered_once(cell: Surface) -> None:
    cell.fan(box(3, 3, 26, 26), _HALF_WHITE)
    cell.shape(OP_RECTANGLE_OUTLINE, box(35, 3, 26, 26), _HALF_WHITE, 6)
    cell.shape(OP_POLYGON_OUTLINE, [(3, 35), (29, 38), (9, 61)], _HALF_WHITE, 4)
    loop = [(35, 35), (55, 35), (55, 55), (41, 55), (41, 41), (61, 41), (61, 61), (35, 61)]
    cell.shape(OP_POLYGON, loop, _HALF_WHITE)


@SHAPES.scene("edge.no_area", "A shape with no area draws nothing, and the rows after it run.")
def _no_area(cell: Surface) -> None:
    cell.fan([(4.5, 4.5), (20.5, 20.5), (40.5, 40.5)], RED)
    cell.rectangle(50.5, 4, 0, 30, RED)
    cell.shape(OP_ELLIPSE, box(4, 30.5, 30, 0), RED)
    cell.shape(OP_LINE, [(30.5, 10.5), (30.5, 10.5)], RED, 5)
    cell.image(cell.picture("chart"), box(56.5, 4, 0, 30))
    cell.rectangle(8, 48, 48, 8, GREEN)


@SHAPES.scene("order.rows", "Later rows cover earlier ones, whatever their operation or bitmap.")
def _rows(cell: Surface) -> None:
    images = [cell.picture("chart"), cell.picture("quarters")]
    for i in range(12):
        at = 2 + 4 * i
        if i % 2 == 0:
            cell.image(images[i // 2 % 2], box(at, at, 16, 16))
        else:
            cell.shape(OP_FAN if i % 4 == 1 else OP_RECTANGLE, box(at, at, 16, 16), YELLOW)


@SHAPES.scene("clip.shapes", "No shape draws outside the clip rectangle.", pixels=CURVED)
def _clip_shapes(cell: Surface) -> None:
    cell.clip(9, 14, 40, 31)
    cell.rectangle(2, 2, 25, 25, RED)
    cell.shape(OP_ELLIPSE, box(32, 2, 30, 30), GREEN)
    cell.fan([(2.2, 61.1), (14.3, 29.4), (36.6, 60.2)], YELLOW)
    cell.shape(OP_RECTANGLE_OUTLINE, box(36, 36, 24, 24), WHITE, 3)


@SHAPES.scene("clip.images", "A clip cuts an image without moving it, and lasts for one list.")
def _clip_images(cell: Surface) -> None:
    chart = cell.picture("chart")
    cell.clip(7, 5, 45, 21)
    cell.image(chart, box(0, 0, 64, 64))
    cell.clip(13, 31, 22, 26)
    cell.image(chart, box(0, 0, 64, 64))
    cell.clip(0, 0, 64, 64)
    cell.rectangle(44, 40, 18, 22, WHITE)


@SHAPES.scene("outside.crossing", "A shape shows even if no vertex does.", pixels=SNAPPED)
def _crossing(cell: Surface) -> None:
    page = cell.bitmap("page", 64, 64)
    page.fan([(-200, -61.3), (300, 81.2), (300, 101.6), (-200, -39.1)], RED)
    page.shape(OP_LINE, [(-70.2, 150.1), (130.4, -60.3)], GREEN, 3)
    page.rectangle(-500, 52, 1000, 6, YELLOW)
    page.rectangle(64, 0, 30, 30, WHITE)
    page.rectangle(0, -30, 30, 30, WHITE)
    cell.paste(page)


@SHAPES.scene(
    "outside.images",
    "An image that hangs over the target's edge keeps its place and scale.",
    pixels=SNAPPED,
    subjects=(RESAMPLED_IMAGES,),
)
def _hanging_images(cell: Surface) -> None:
    page = cell.bitmap("page", 64, 64)
    chart = cell.picture("chart")
    page.image(chart, box(-13, -17, 40, 40))
    page.image(chart, mapped(box(37, 41, 48, 48), 0, 1))
    page.image(chart, turned(62, 4, 40, 40, 0.5))
    cell.paste(page)


@SHAPES.scene("outside.huge", "Coordinates may be of any size.", pixels=SNAPPED)
def _huge(cell: Surface) -> None:
    page = cell.bitmap("page", 64, 64)
    page.fan([(-1e6, 20.2 - 3e5), (1e6, 20.2 + 3e5), (-1e6, 1e6)], RED)
    page.rectangle(-1e30, 6, 2e30, 5, GREEN)
    page.shape(OP_LINE, [(50, -1e10), (50, 1e10)], YELLOW, 4)
    page.rectangle(2**32 + 10, 14, 20, 20, WHITE)
    cell.paste(page)


@SHAPES.scene("outside.not_finite", "A row with a NaN or an infinite vertex is left out whole.")
def _not_finite(cell: Surface) -> None:
    page = cell.bitmap("page", 64, 64)
    chart = cell.picture("chart")
    page.rectangle(4, 4, 20, 20, GREEN)
    for bad in (math.nan, math.inf, -math.inf):
        corners = [(8, 8), (56, 8), (56, 56), (bad, 56)]
        for operation in (OP_FAN, OP_POLYGON, OP_POLYGON_OUTLINE):
            page.shape(operation, corners, RED)
        for operation in (OP_RECTANGLE, OP_RECTANGLE_OUTLINE, OP_ELLIPSE, OP_ELLIPSE_OUTLINE):
            page.shape(operation, box(8, 8, 48, bad), RED)
        page.shape(OP_LINE, [(8, 32), (bad, 32)], RED, 3)
        page.image(chart, box(8, 8, bad, 48))
        page.image(chart, mapped(corners, 0, 1))
    page.rectangle(40, 40, 20, 20, GREEN)
    cell.paste(page)
