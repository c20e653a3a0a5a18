import math
import random

import pytest

from bge_core import BadValueError, Camera2d, StateError, Vec3
from pictures import LIME, box_of, color_at, frame, put


def test_the_default_camera_puts_the_origin_at_the_bottom_left(game):
    assert game.camera.world_to_canvas((0, 0, 0)) == (0, 100)
    assert game.camera.world_to_canvas(Vec3(200, 100, -5000)) == (200, 0)


def test_a_new_camera_is_over_the_origin(game):
    game.camera = Camera2d()
    assert game.camera.world_to_canvas((0, 0, 0)) == (100, 50)


def test_turning_the_camera_anticlockwise_turns_the_world_clockwise(game):
    game.camera = Camera2d(zoom=2, rotation=math.pi / 2)
    assert game.camera.world_to_canvas((10, 0)) == (100, 70)
    put(game).add_rectangle("body", 10, 2)
    assert box_of(frame(game)) == (96, 50, 100, 70)


def test_things_are_drawn_where_the_camera_says(game):
    rng = random.Random(7)
    dot = put(game)
    dot.add_circle("body", 4, color="lime")
    for _ in range(40):
        game.camera.set_target((rng.uniform(-1e5, 1e5), rng.uniform(-1e5, 1e5)))
        game.camera.zoom = rng.uniform(0.3, 4)
        game.camera.rotation = rng.uniform(-7, 7)
        x, y = rng.randrange(200), rng.randrange(100)
        dot.position = game.camera.canvas_to_world((x + 0.5, y + 0.5))
        assert game.camera.world_to_canvas(dot.position)[:2] == pytest.approx((x + 0.5, y + 0.5))
        assert color_at(frame(game), x, y) == LIME


def test_each_port_has_its_own_camera_culling_and_clip(game):
    near = put(game, 100, 50).add_circle("body", 500, color="lime")
    far = put(game, 5000, 0).add_rectangle("body", 500, 10)
    first = game.renderer.ports[0]
    first.viewport = (0, 0, 100, 100)
    assert box_of(frame(game)) == (0, 0, 100, 100)
    assert not far.is_on_screen()

    second = game.renderer.add_port(Camera2d((5000, 0)), viewport=(120, 20, 40, 40))
    pixels = frame(game)
    assert box_of(pixels, (255, 255, 255)) == (140, 40, 160, 50)
    assert box_of(pixels, LIME) == (0, 0, 100, 100)
    assert second.world_to_canvas((5000, 0)) == (140, 40)
    assert (near.is_on_screen(), far.is_on_screen()) == (True, True)

    game.renderer.remove_port(second)
    assert box_of(frame(game)) == (0, 0, 100, 100)


def test_mistakes(game):
    with pytest.raises(BadValueError, match="zoom must be above 0"):
        game.camera.zoom = 0
    with pytest.raises(StateError, match=r"game\.camera"):
        Camera2d().world_to_canvas((0, 0))
    with pytest.raises(BadValueError, match=r"\(x, y, width, height\)"):
        game.renderer.ports[0].viewport = (1, 2)
