import math

import numpy as np
import pytest

from bge_core import BadValueError, DrawableCircle, GameEntity, Graphics, Renderer, StateError
from pictures import BLUE, LIME, RED, YELLOW, bitmap_of, box_of, color_at, frame, mask_of, put

QUARTERS = [[RED, LIME], [BLUE, YELLOW]]


@pytest.fixture
def graphics():
    with Graphics() as graphics:
        yield graphics


@pytest.fixture
def renderer(graphics):
    return Renderer(graphics.create_bitmap(100, 100))


def pixels_of(renderer):
    return np.asarray(renderer.target.to_image())[..., :3]


@pytest.mark.parametrize(
    ("call", "arguments", "box", "area"),
    [
        ("draw_rectangle", (10, 20, 30, 5), (10, 20, 40, 25), 150),
        ("draw_rectangle_outline", (10, 20, 30, 9, "red", 2), (10, 20, 40, 29), 270 - 26 * 5),
        ("draw_circle", (50, 50, 20), (30, 30, 70, 70), math.pi * 400),
        ("draw_circle_outline", (50, 50, 40, "red", 9), (10, 10, 90, 90), math.pi * (1600 - 961)),
        ("draw_triangle", ((0, 0), (81, 0), (0, 81)), (0, 0, 80, 80), 81 * 81 / 2),
        ("draw_polygon", ([(0, 0), (9, 0), (9, 3), (3, 3), (3, 9), (0, 9)],), (0, 0, 9, 9), 45),
        ("draw_polygon_outline", ([(0, 0), (9, 0), (9, 9), (0, 9)],), (0, 0, 9, 9), 32),
        ("draw_line", (0, 0, 99, 0), (0, 0, 100, 1), 100),
        ("draw_line", (40, 30, 10, 20), (10, 20, 41, 31), 31),
        ("draw_line", (5, 5, 5, 5), (5, 5, 6, 6), 1),
    ],
)
def test_shapes_without_a_game(renderer, call, arguments, box, area):
    getattr(renderer, call)(*arguments)
    pixels = pixels_of(renderer)
    assert box_of(pixels) == box
    assert mask_of(pixels).sum() == pytest.approx(area, rel=0.015)


def test_an_image_turns_anticlockwise_about_its_anchor(graphics, renderer):
    image = bitmap_of(graphics, QUARTERS)
    renderer.draw_image(image, 50, 50, scale=(10, 5), rotation=math.pi / 2, anchor=(0, 1))
    pixels = pixels_of(renderer)
    assert (box_of(pixels, BLUE), box_of(pixels, LIME)) == ((45, 40, 50, 50), (40, 30, 45, 40))


def test_pinned_corners_put_the_middle_where_the_diagonals_cross(graphics, renderer):
    image = bitmap_of(graphics, QUARTERS)
    renderer.draw_pinned_corners(image, [(40, 0), (60, 0), (90, 100), (10, 100)])
    pixels = pixels_of(renderer)
    around = [color_at(pixels, x, y) for y in (19, 20) for x in (49, 50)]
    assert around == [RED, LIME, BLUE, YELLOW]


def test_a_triangle_of_an_image(graphics, renderer):
    image = bitmap_of(graphics, QUARTERS)
    renderer.draw_image_triangle(image, [(0, 0), (2, 0), (2, 2)], [(0, 0), (0, 80), (80, 80)])
    assert box_of(pixels_of(renderer), LIME) == (0, 40, 40, 80)


def test_calls_on_several_bitmaps_take_effect_in_the_order_made(graphics, renderer):
    stamp = graphics.create_bitmap(1, 1)
    painter = Renderer(stamp)
    for x, color in enumerate([RED, LIME, BLUE]):
        painter.clear(color)
        renderer.draw_image(stamp, x, 0)
    assert pixels_of(renderer)[0, :3].tolist() == [list(RED), list(LIME), list(BLUE)]


def test_more_calls_than_one_batch_holds(graphics, renderer):
    dot = bitmap_of(graphics, [[LIME]])
    for index in range(10000):
        renderer.draw_image(dot, index % 100, index // 100)
    assert mask_of(pixels_of(renderer), LIME).all()


def test_a_scene_without_a_game(renderer):
    circle = renderer.add_drawable(DrawableCircle(10, offset=(20, 20)))
    renderer.draw_scene()
    assert box_of(pixels_of(renderer)) == (10, 70, 30, 90)
    renderer.remove_drawable(circle)
    renderer.clear()
    renderer.draw_scene()
    assert not np.asarray(renderer.target.to_image()).any()


def test_entities_draw_under_and_over_the_scene(game):
    class Decorator(GameEntity):
        def on_draw_begin(self, renderer):
            renderer.draw_rectangle(0, 0, 3, 1, "blue")

        def on_draw_end(self, renderer):
            renderer.draw_rectangle(0, 0, 1, 1, "red")

    game.add_entity(Decorator())
    put(game, 0, 100).add_rectangle("body", 2, 1, color="lime")
    assert frame(game)[0, :3].tolist() == [list(RED), list(LIME), list(BLUE)]


def test_mistakes(game, graphics, renderer):
    class TooEarly(GameEntity):
        def on_update(self, dt):
            game.renderer.draw_circle(0, 0, 5)

    with pytest.raises(BadValueError, match="into itself"):
        renderer.draw_image(renderer.target.region(0, 0, 2, 2), 0, 0)
    with pytest.raises(BadValueError, match="belongs to another game"):
        renderer.draw_image(game.create_bitmap(1, 1), 0, 0)
    game.add_entity(TooEarly())
    with pytest.raises(StateError, match="on_draw_end"):
        game.step()
