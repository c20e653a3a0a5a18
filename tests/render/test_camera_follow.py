import math
import random

import pytest

from bge_core import (
    BadTypeError,
    BadValueError,
    Camera2d,
    Camera3d,
    GameEntity,
    Rect,
    Renderer,
    Vec3,
)


def run(game, ticks):
    for _ in range(ticks):
        game.step()


def lit(game):
    return game.screenshot().convert("L").getbbox()


@pytest.fixture
def hero(game):
    hero = game.add_entity(GameEntity())
    hero.add_rectangle("body", 10, 10, anchor=(0.5, 0.5))
    return hero


def test_following_has_no_lag_and_ends_with_its_target(game, hero):
    hero.velocity = (600, 0)
    game.camera.follow(hero, offset=(20, 10))
    assert game.camera.position == (20, 10, 1000)
    run(game, 3)
    assert lit(game) == (75, 55, 85, 65)
    hero.destroy()
    hero.position.x = 900
    game.step()
    assert game.camera.position == (50, 10, 1000)


@pytest.mark.parametrize("rate", [20, 60])
def test_smoothing_is_the_same_at_any_tick_rate(make_game, rate):
    game = make_game(8, 8, tick_rate=rate)
    game.camera = Camera2d()
    game.camera.follow(Vec3(100, 0), smoothing=0.25, jump=False)
    run(game, rate // 2)
    assert game.camera.position.x == pytest.approx(100 * (1 - math.exp(-2)))
    run(game, rate * 4)
    assert game.camera.position.x == 100


def test_the_dead_zone(game, hero):
    game.camera.follow(hero, dead_zone=(40, 10))
    for place, expected in [((19, -5), (0, 0)), ((30, -9), (10, -4)), ((-12, 0), (8, -4))]:
        hero.position = place
        game.step()
        assert tuple(game.camera.position)[:2] == expected
    game.camera.stop_following()
    hero.position.x = 500
    game.step()
    assert game.camera.position.x == 8


def test_bounds_respect_zoom_rotation_and_viewport(game, hero):
    camera = Camera2d(zoom=2)
    camera.bounds = (0, 0, 1000, 80)
    camera.follow(hero)
    port = game.renderer.add_port(camera, (100, 0, 100, 40))
    game.step()
    assert (camera.visible_area, camera.bounds) == (Rect(0, 0, 50, 20), Rect(0, 0, 1000, 80))
    assert port.world_to_canvas((0, 0)) == (100, 40)
    hero.position = (2000, 2000)
    camera.rotation = math.pi / 2
    game.step()
    assert camera.visible_area == Rect(980, 30, 20, 50)
    camera.zoom = 0.5
    game.step()
    assert camera.position == (960, 40, 1000)
    camera.bounds = None
    game.step()
    assert camera.position == (2000, 2000, 1000)


def test_a_shared_camera_moves_once_a_tick(game):
    game.camera = Camera2d()
    game.renderer.add_port(game.camera, (0, 0, 10, 10))
    game.camera.follow(Vec3(1, 0), smoothing=1, jump=False)
    game.step()
    assert game.camera.position.x == pytest.approx(1 - math.exp(-1 / 60))


@pytest.mark.parametrize("size", [(200, 100), (201, 99)])
def test_snapping_keeps_the_world_on_whole_pixels_and_the_target_still(make_game, size):
    game = make_game(*size)
    hero = game.add_entity(GameEntity(velocity=(7.5, 3.75)))
    hero.add_rectangle("body", 5, 5)
    camera = game.camera
    camera.zoom, camera.snap_to_pixels = 2, True
    camera.follow(hero)
    boxes = set()
    for _ in range(10):
        game.step()
        assert all(value % 1 == 0 for value in camera.world_to_canvas((0, 0)))
        boxes.add(lit(game))
    assert len(boxes) == 1
    assert camera.snap_to_pixels
    assert camera.position.x == hero.position.x


def test_a_shake_fades_repeats_and_disturbs_nothing(make_game):
    state = random.getstate()
    runs = []
    for game in (make_game(), make_game()):
        game.add_entity(GameEntity(position=(100, 50))).add_rectangle("box", 4, 4)
        camera = game.camera
        camera.shake(20, 0.25)
        camera.shake(1, 9)
        throws = []
        for tick in range(16):
            game.step()
            throw = camera.view_position - camera.position
            assert throw.length() <= 20 * (1 - tick / 15) + 1e-9
            assert lit(game)[:2] == pytest.approx((100 - throw.x, 50 + throw.y), abs=0.5)
            assert camera.position == (100, 50, 1000)
            throws.append(throw)
        assert min(each.x for each in throws) < -3 < 3 < max(each.x for each in throws)
        assert (throws[-1], camera.is_shaking) == ((0, 0), False)
        runs.append(throws)
    assert runs[0] == runs[1]
    assert random.getstate() == state


def test_a_pause_freezes_it(game, hero):
    camera = game.camera
    camera.follow(hero, smoothing=1, jump=False)
    camera.shake(5)
    game.step()
    before = camera.view_position
    game.pause()
    run(game, 2)
    assert camera.view_position == before
    hero.pauseable = False
    game.step()
    assert camera.view_position != before
    camera.stop_shaking()
    assert camera.view_position == camera.position


def test_a_chase_camera(game, hero):
    camera = game.camera = Camera3d((0, 30, 100))
    camera.follow(hero, aim=(0, 5, -20), turn_with_target=True)
    hero.position, hero.rotation = (7, 0, 0), (0, math.pi / 2, 0)
    game.step()
    assert tuple(camera.position) == pytest.approx((107, 30, 0))
    assert tuple(camera.world_to_canvas((-13, 5, 0))) == pytest.approx((100, 50, 0))
    hero.rotation = 0
    camera.follow(hero, offset=(0, 0, 100))
    camera.shake(20)
    game.step()
    throw = camera.view_position - camera.position
    assert (throw.length(), throw.z) == (pytest.approx(20), 0)
    assert lit(game)[:2] == pytest.approx((95 - throw.x, 45 + throw.y), abs=0.5)


def test_mistakes(game, hero):
    with pytest.raises(BadTypeError, match="an entity or a Vec3"):
        game.camera.follow("hero")
    with pytest.raises(BadValueError, match="smoothing"):
        game.camera.follow(hero, smoothing=-1)
    with pytest.raises(BadValueError, match="strength"):
        game.camera.shake(math.nan)
    with pytest.raises(BadValueError, match="finite"):
        game.camera.bounds = (0, 0, math.inf, 9)
    with pytest.raises(BadTypeError, match="left, bottom, width, height"):
        game.camera.bounds = (640, 480)


def test_a_shaken_view_is_the_view_from_that_place(make_game):
    pictures = []
    place = None
    for game in (make_game(), make_game()):
        entity = game.add_entity(GameEntity(position=(100, 50)))
        tile = game.create_bitmap(8, 8)
        Renderer(tile).clear("red")
        entity.add_parallax_layer("hills", tile, parallax_factor=(0.5, 0.5))
        entity.add_particles("sparks", "rectangle", offset=(0, 20)).burst(1)
        game.step()
        if place is None:
            game.camera.shake(12)
        else:
            game.camera.position = place
        game.step()
        place = game.camera.view_position
        pictures.append(game.screenshot())
    assert len(pictures[0].getcolors()) == 3
    assert pictures[0] == pictures[1]
