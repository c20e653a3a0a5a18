"""Draws the pictures in `art`. Run it after changing them or the track.

They are files because a Roku would take many seconds to draw them as the game starts.
"""

import math
import random
from pathlib import Path

import track
from bge_core import Bitmap, Color, Graphics, Renderer, Vec3

HAZE = "#cfe9f2"
ROAD_DETAIL = 3
"""Texels to a unit, before it is halved to soften its edges."""


def grass(graphics: Graphics) -> Bitmap:
    bitmap = graphics.create_bitmap(64, 64)
    pen = Renderer(bitmap)
    pen.clear("#58b04a")
    pen.draw_rectangle(0, 0, 32, 32, "#4da343")
    pen.draw_rectangle(32, 32, 32, 32, "#4da343")
    return bitmap


def road(graphics: Graphics) -> Bitmap:
    """The circuit from above, clear where the grass shows."""
    side = track.SIZE * ROAD_DETAIL
    bitmap = graphics.create_bitmap(side, side)
    pen = Renderer(bitmap)
    edge = track.HALF_WIDTH
    pen.draw_polygon(_stretch(0, track.POINT_COUNT, edge + 13), "#e3cf94")
    pen.draw_polygon(_stretch(0, track.POINT_COUNT, edge + 6), "#f6f6f2")
    for index in range(0, track.POINT_COUNT, 2):
        pen.draw_polygon(_stretch(index, index + 1, edge + 6), "#e23d3d")
    pen.draw_polygon(_stretch(0, track.POINT_COUNT, edge), "#505563")
    for index in range(2, track.POINT_COUNT - 1, 3):
        pen.draw_polygon(_stretch(index, index + 1, 1.2), "#f4e9b8")
    ahead = track.direction(0) * 5
    for row in range(3):
        for column in range(12):
            left = track.beside(0, edge * (column / 6 - 1)) + ahead * row
            right = track.beside(0, edge * ((column + 1) / 6 - 1)) + ahead * row
            square = [_texel(at) for at in (left, right, right + ahead, left + ahead)]
            pen.draw_polygon(square, "white" if (row + column) % 2 else "#181a20")
    return bitmap


def sky(graphics: Graphics) -> Bitmap:
    bitmap = graphics.create_bitmap(8, 64)
    pen = Renderer(bitmap)
    for y in range(64):
        pen.draw_rectangle(0, y, 8, 1, Color.of("#2f7fe0").lerp(HAZE, y / 63))
    return bitmap


def clouds(graphics: Graphics) -> Bitmap:
    bitmap = graphics.create_bitmap(900, 110)
    pen = Renderer(bitmap)
    for x, y, size in ((110, 50, 1.0), (370, 92, 0.6), (590, 36, 0.8), (790, 78, 0.5)):
        for right, up, radius in ((-44, 0, 14), (-20, 10, 24), (14, 14, 28), (44, 2, 16)):
            pen.draw_circle(x + right * size, y - up * size, radius * size, "white")
        pen.draw_rectangle(x - 44 * size, y, 88 * size, 14 * size, "white")
    return bitmap


def mountains(graphics: Graphics) -> Bitmap:
    bitmap = graphics.create_bitmap(960, 120)
    pen = Renderer(bitmap)
    for x, height in ((150, 84), (480, 70), (300, 116), (810, 78), (660, 102)):
        top = 120 - height
        half = height * 1.7
        pen.draw_triangle((x - half, 120), (x, top), (x + half, 120), "#8ea9d6")
        pen.draw_triangle((x + half / 5, 120), (x, top), (x + half, 120), "#7a94c6")
        snow = [(0, 0), (41, 24), (20, 20), (6, 31), (-12, 21), (-41, 24)]
        pen.draw_polygon([(x + right, top + down) for right, down in snow], "#f4f9ff")
    return bitmap


def hills(graphics: Graphics) -> Bitmap:
    bitmap = graphics.create_bitmap(720, 44)
    outline = [Vec3(720, 44), Vec3(0, 44)]
    for x in range(0, 721, 12):
        angle = math.tau * x / 720
        outline.append(Vec3(x, 21 + 10 * math.sin(2 * angle) + 7 * math.sin(5 * angle + 1)))
    Renderer(bitmap).draw_polygon(outline, "#8cc2a6")
    return bitmap


def pine(graphics: Graphics) -> Bitmap:
    bitmap = graphics.create_bitmap(128, 192)
    pen = Renderer(bitmap)
    pen.draw_rectangle(56, 150, 16, 42, "#6b4529")
    for top, bottom, half in ((70, 164, 62), (34, 118, 48), (0, 70, 33)):
        pen.draw_triangle((64 - half, bottom), (64, top), (64 + half, bottom), "#2c8a4b")
        pen.draw_triangle((72, bottom), (64, top), (64 + half, bottom), "#1d6b3c")
    return bitmap


def oak(graphics: Graphics, shade: str, light: str) -> Bitmap:
    bitmap = graphics.create_bitmap(160, 176)
    pen = Renderer(bitmap)
    pen.draw_polygon([(73, 100), (87, 100), (92, 176), (68, 176)], "#74492b")
    for x, y, radius in ((42, 92, 38), (118, 92, 38), (80, 56, 52), (80, 98, 36)):
        pen.draw_circle(x, y, radius, shade)
    chance = random.Random(3)
    for _ in range(9):
        pen.draw_circle(chance.randint(44, 96), chance.randint(36, 88), 17, light)
    return bitmap


def _texel(place: Vec3) -> Vec3:
    return Vec3(place.x + track.SIZE / 2, place.z + track.SIZE / 2) * ROAD_DETAIL


def _stretch(first: int, last: int, half_width: float) -> list[Vec3]:
    """The outline of part of the road: up its right side, and back down its left."""
    right = [_texel(track.beside(index, half_width)) for index in range(first, last + 1)]
    left = [_texel(track.beside(index, -half_width)) for index in range(last, first - 1, -1)]
    return right + left


def main() -> None:
    folder = Path(__file__).parent / "art"
    folder.mkdir(exist_ok=True)
    graphics = Graphics()
    for draw in (grass, sky, clouds, mountains, hills, pine):
        draw(graphics).to_image().save(folder / f"{draw.__name__}.png", optimize=True)
    oak(graphics, "#2f8f3e", "#4db04e").to_image().save(folder / "oak.png", optimize=True)
    oak(graphics, "#e07b2a", "#f5a53c").to_image().save(folder / "maple.png", optimize=True)
    road(graphics).to_image().reduce(2).quantize(14).save(folder / "road.png", optimize=True)


if __name__ == "__main__":
    main()
