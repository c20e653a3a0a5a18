import numpy as np
import pytest

from bge_core import BadTypeError, BadValueError, Camera3d, Color, DrawMode
from pictures import BLUE, LIME, RED, WHITE, bitmap_of, box_of, color_at, frame, mask_of, put


def shift(batch):
    for i in range(batch.vertex_count):
        x, y = batch.get_point(i)
        batch.set_point(i, x + 30, y + 5)


def test_a_mode_moves_its_own_rows_afresh_each_frame(game):
    mode = DrawMode("shifted", facing="screen", process=shift)
    put(game, 10, 90).add_rectangle("a", 20, 20, color="red", outline_color="blue", draw_mode=mode)
    put(game, 100, 90).add_rectangle("b", 20, 20, color="lime")
    for _ in range(3):
        pixels = frame(game)
        assert box_of(pixels, BLUE) == (40, 15, 60, 35)
        assert box_of(pixels, RED) == (41, 16, 59, 34)
        assert box_of(pixels, LIME) == (100, 10, 120, 30)


def test_it_runs_once_a_pass_with_every_row_in_order(game):
    calls = []

    class Spy(DrawMode):
        def process(self, batch):
            colors = [batch.get_color(row) for row in range(batch.count)]
            calls.append((colors, list(batch.get_vertex_range(1)), batch.viewport, batch.time))

    spy = Spy("spy", facing="screen")
    alias = DrawMode("alias", facing="screen", resolve=lambda camera: spy)
    put(game, 10, 50, 2).add_rectangle("a", 5, 5, color="red", draw_mode=spy)
    put(game, 20, 50, 1).add_rectangle("b", 5, 5, color="blue", alpha=9, draw_mode=alias)
    put(game, 900, 50).add_rectangle("culled", 5, 5, draw_mode=spy)
    game.step()
    colors = [Color(0, 0, 255, 9), Color(255, 0, 0)]
    assert calls == [(colors, [4, 5, 6, 7], (0, 0, 200, 100), 1 / 60)]


def test_a_rectangle_and_an_image_can_be_bent(game):
    def pinch(batch):
        for row in range(batch.count):
            first = batch.get_vertex_range(row)[0]
            x, y = batch.get_point(first)
            batch.set_point(first + 1, x + 20, y + 20)

    mode = DrawMode("pinched", facing="screen", process=pinch)
    put(game, 10, 90).add_rectangle("a", 40, 40, color="red", draw_mode=mode)
    put(game, 100, 90).add_image("b", bitmap_of(game, [[LIME]]), scale=40, draw_mode=mode)
    pixels = frame(game)
    for color in (RED, LIME):
        assert mask_of(pixels, color).sum() == pytest.approx(800, abs=21)


def test_recolouring_keeps_the_order_in_3d_and_leaves_the_drawable(game):
    def paint(batch):
        for row in range(batch.count):
            batch.set_color(row, "blue")

    game.camera = Camera3d(position=(0, 0, 100))
    mode = DrawMode("blue", process=paint)
    wall = put(game).add_rectangle("a", 60, 60, anchor=(0.5, 0.5), draw_mode=mode, is_static=True)
    put(game, z=50).add_rectangle("b", 10, 10, anchor=(0.5, 0.5), color="red")
    pixels = frame(game)
    assert box_of(pixels, BLUE) == (70, 20, 130, 80)
    assert box_of(pixels, RED) == (90, 40, 110, 60)
    wall.draw_mode = "oriented"
    assert color_at(frame(game), 75, 25) == WHITE


def test_nonsense_in_the_rows_does_no_harm(game):
    def wreck(batch):
        for i in range(len(batch.rows)):
            batch.rows[i] = 2**31 - 1
        batch.set_point(0, np.nan, np.inf)

    put(game, 10, 90).add_polygon(
        "a", [(0, 0), (9, 0), (0, -9)], draw_mode=DrawMode("w", facing="screen", process=wreck)
    )
    put(game, 100, 90).add_rectangle("b", 20, 20, color="lime")
    assert box_of(frame(game)) == (100, 10, 120, 30)


def test_mistakes_are_named(game):
    with pytest.raises(BadTypeError, match="process must be a function"):
        DrawMode("bad", process="wobble")
    mode = DrawMode("far", facing="screen", process=lambda batch: batch.get_point(4))
    put(game, 10, 90).add_rectangle("a", 5, 5, draw_mode=mode)
    with pytest.raises(BadValueError, match=r"index of a vertex.*from 0 to 3, not 4"):
        game.step()
