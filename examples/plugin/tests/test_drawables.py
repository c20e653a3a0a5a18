"""What the types do over time, and with bad settings."""

import pytest
from bge_flair import Ribbon, Star

from bge_core import BgeError, Camera2d, GameEntity
from bge_core.testing import step

pytestmark = pytest.mark.bge_game(100, 40)


def drawn_after(game, ticks):
    step(game, ticks)
    return game.screenshot().convert("RGB").getbbox()


def test_a_star_follows_its_radius(game):
    entity = game.add_entity(GameEntity(position=(50, 20)))
    star = entity.add_drawable("star", Star(5.25, tips=4, waist=1))
    assert drawn_after(game, 1) == (45, 15, 55, 25)
    star.radius = 10.25
    assert drawn_after(game, 1) == (40, 10, 60, 30)


def test_a_ribbon_waits_out_a_pause_and_shrinks_away_at_rest(game):
    entity = game.add_entity(GameEntity(position=(10, 20), velocity=(120, 0)))
    entity.add_drawable("tail", Ribbon(20, seconds=0.25, fades=False))
    moving = drawn_after(game, 30)
    assert moving[1:] == (10, 70, 30)
    game.pause()
    assert drawn_after(game, 20) == moving
    game.resume()
    entity.velocity = (0, 0)
    assert drawn_after(game, 6)[1:] == (14, 70, 26)
    assert drawn_after(game, 10) is None


def test_a_ribbon_shows_after_its_head_has_left_and_is_culled_after_its_tail_has(game):
    entity = game.add_entity(GameEntity(position=(0, 20), velocity=(300, 0)))
    ribbon = entity.add_drawable("tail", Ribbon(20))
    assert drawn_after(game, 30)[2] == 100
    assert drawn_after(game, 30) is None
    assert not ribbon.is_on_screen()


def test_each_port_shapes_a_ribbon_for_its_own_camera(game):
    game.camera.position = (0, 0)
    game.renderer.ports[0].viewport = (0, 0, 50, 40)
    game.renderer.add_port(Camera2d(zoom=2), viewport=(50, 0, 50, 40))
    entity = game.add_entity(GameEntity(position=(-10, 0), velocity=(60, 0)))
    entity.add_drawable("tail", Ribbon(10, fades=False))
    drawn_after(game, 10)
    picture = game.screenshot().convert("RGB")
    halves = [picture.crop((left, 0, left + 50, 40)).getbbox() for left in (0, 50)]
    assert halves == [(16, 15, 25, 25), (7, 10, 25, 30)]


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: Star(-1), "radius"),
        (lambda: Star(5, tips=1), "2 tips"),
        (lambda: Star(5, waist=0), "waist"),
        (lambda: Star(5, tip=3), "Did you mean 'tips'"),
        (lambda: Ribbon(5, seconds=0), "above 0"),
    ],
)
def test_bad_settings_are_named(make, said):
    with pytest.raises(BgeError, match=said):
        make()
