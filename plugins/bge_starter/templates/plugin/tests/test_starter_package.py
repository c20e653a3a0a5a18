"""Run these with `pytest`. The fixtures come with the engine, and need no window."""

from importlib.metadata import entry_points

import pytest
from bge_core import GameEntity

from starter_package import WOBBLE, Gear, SceneObjectGear

RED = (255, 0, 0, 255)
BLACK = (0, 0, 0, 255)
TURQUOISE = (64, 224, 208, 255)

needs_installing = pytest.mark.skipif(
    not entry_points(group="bge", name="starter_package"),
    reason="the engine finds a plugin only after `pip install -e .`",
)


@pytest.fixture
def entity(game):
    """An entity at the canvas's pixel (640, 360), in a game that can draw gears."""
    game.register_scene_object(Gear, SceneObjectGear)
    return game.add_entity(GameEntity(position=(640, 360)))


def color_at(game, x, y):
    game.step()
    return game.screenshot().getpixel((x, y))


def test_a_gear_has_teeth_and_gaps(game, entity):
    entity.add_drawable("gear", Gear(100, teeth=6, color="red"))
    assert color_at(game, 640 + 90, 360) == RED
    assert color_at(game, 640, 360 - 90) == BLACK
    assert color_at(game, 640, 360) == BLACK


def test_a_gear_follows_its_radius(game, entity):
    gear = entity.add_drawable("gear", Gear(100, color="red"))
    assert color_at(game, 640 + 150, 360) == BLACK
    gear.radius = 200
    assert color_at(game, 640 + 150, 360) == RED


def test_the_mode_sways_a_tooth_to_and_fro(game, entity):
    entity.add_drawable("gear", Gear(100, color="red", draw_mode=WOBBLE))
    assert {color_at(game, 640 + 100, 360) for _ in range(60)} == {RED, BLACK}


@needs_installing
def test_the_hooks_register_the_gear_and_the_mode(game):
    gear = Gear(100, color="red", draw_mode=WOBBLE.name)
    game.add_entity(GameEntity(position=(640, 360))).add_drawable("gear", gear)
    assert color_at(game, 640 + 70, 360) == RED


@needs_installing
def test_the_showcase_runs(run_game):
    """This one runs on a Roku too: `pytest --bge-backend roku`."""
    picture = run_game("showcase", frames=3).picture
    assert picture.getpixel((740, 330)) == pytest.approx(TURQUOISE, abs=2)
