"""The gallery's pictures and meshes."""

import math

from bge_core import Bitmap, Game, Mesh, Renderer


def poster(game: Game) -> Bitmap:
    """A sunset that differs from its mirror image."""
    bitmap = game.create_bitmap(96, 96)
    renderer = Renderer(bitmap)
    for band in range(8):
        renderer.draw_rectangle(0, band * 12, 96, 12, (70 + band * 24, 60 + band * 14, 150))
    renderer.draw_circle(68, 44, 16, "#ffe08a")
    renderer.draw_polygon([(0, 96), (0, 62), (26, 34), (54, 74), (70, 62), (96, 96)], "#1d2b4a")
    return bitmap


def bricks(game: Game) -> Bitmap:
    bitmap = game.create_bitmap(64, 64)
    renderer = Renderer(bitmap)
    renderer.clear("#d9cbb5")
    for row in range(8):
        for column in range(-1, 4):
            shade = (row * 7 + column * 13) % 5 * 8
            x = column * 16 + row % 2 * 8
            renderer.draw_rectangle(x, row * 8, 15, 7, (160 + shade, 74 + shade, 58))
    return bitmap


def star(outer: float, inner: float) -> list[tuple[float, float]]:
    points = []
    for i in range(10):
        radius = outer if i % 2 == 0 else inner
        points.append((radius * math.sin(i * math.pi / 5), radius * math.cos(i * math.pi / 5)))
    return points


def ring(radius: float, thickness: float, around: int, across: int) -> Mesh:
    """A torus about the z axis."""
    vertices = []
    faces = []
    for i in range(around):
        turn = math.tau * i / around
        for j in range(across):
            twist = math.tau * j / across
            reach = radius + thickness * math.cos(twist)
            vertices.append(
                (reach * math.cos(turn), reach * math.sin(turn), thickness * math.sin(twist))
            )
            here = i * across
            there = (i + 1) % around * across
            step = (j + 1) % across
            faces.append((here + j, there + j, there + step, here + step))
    return Mesh(vertices, faces)
