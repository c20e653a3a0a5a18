"""What the driver and the operating system say is held, before and after much is thrown away."""

import os
import sys
from pathlib import Path

import pytest

from bge_core import Game, Graphics, Renderer
from gl_kit import OpenGl
from pictures import put

pytestmark = [
    pytest.mark.pyglet,
    pytest.mark.skipif(sys.platform != "linux", reason="reads its memory from /proc"),
]

SLACK = 24 << 20  # Bytes that the allocators may keep. Each test throws away ten times as many.


@pytest.fixture
def opengl(no_display):
    with OpenGl() as kit:
        yield kit


def resident_bytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def play(keep):
    game = Game(640, 480, backend="pyglet")
    for side in (16, 1024):
        bitmap = game.create_bitmap(side, side, b"\xff" * (4 * side * side))
        put(game, 0, 480).add_image("image", bitmap)
    put(game, 50, 50).add_circle("circle", 20)
    game.step()
    assert game.screenshot().getpixel((1, 1)) == (255, 255, 255, 255)
    keep.append(game)
    return game


def test_fifty_closed_games_leave_nothing(opengl):
    games = []  # Closing must be enough, without the collector's help.
    for _ in range(3):
        play(games).close()
    objects, memory = opengl.census(), resident_bytes()
    game = play(games)
    assert all(opengl.census()[kind] > objects[kind] for kind in objects if kind != "Program")
    game.close()
    for _ in range(50):
        play(games).close()
    assert opengl.census() == objects
    assert resident_bytes() - memory < SLACK


def test_a_backend_that_is_dropped_unclosed_leaves_nothing(opengl):
    objects = opengl.census()
    graphics = Graphics("pyglet")
    renderer = Renderer(graphics.create_bitmap(8, 8))
    renderer.draw_image(graphics.create_bitmap(2, 2), 0, 0)
    renderer.flush()
    assert opengl.census() != objects
    del graphics, renderer
    assert opengl.census() == objects


def test_ten_thousand_dropped_bitmaps_leave_nothing(opengl):
    def churn(count):
        for index in range(count):
            width, height = (1100, 30) if index % 50 == 0 else (40 + index % 61, 60 + index % 47)
            bitmap = graphics.create_bitmap(width, height, b"\xff" * (4 * width * height))
            if index % 10 == 1:
                painter = Renderer(bitmap)
                painter.draw_rectangle(0, 0, 4, 4, "red")
                painter.flush()
            renderer.draw_image(bitmap, 0, 0)
            if index % 20 == 19:
                renderer.flush()

    with Graphics("pyglet") as graphics:
        canvas = graphics.create_bitmap(8, 8)
        renderer = Renderer(canvas)
        churn(500)
        objects, memory = opengl.census(), resident_bytes()
        churn(10_000)
        assert canvas.to_image().getpixel((5, 5)) == (255, 255, 255, 255)
        assert opengl.census() == objects
        assert resident_bytes() - memory < SLACK
