import math
import random

import pytest

from bge_core import BadValueError, GameEntity, StateError, TileCollider, TileGrid, Vec3

DT = 1 / 60


class Hero(GameEntity):
    """20 wide, standing on its position."""

    def __init__(self, shape="rectangle", gravity=1800, **options):
        super().__init__(acceleration=(0, -gravity), **options)
        self.run = None
        self.options = {}
        self.hits = []
        if shape == "rectangle":
            self.add_rectangle_collider("body", 20, 28, anchor=(0.5, 1))
        elif shape == "circle":
            self.add_circle_collider("body", 10, anchor=(0.5, 1))
        elif shape == "sphere":
            self.add_sphere_collider("body", 10, anchor=(0.5, 1))
        else:
            self.add_box_collider("body", 20, 28, 20, anchor=(0.5, 1))

    def on_update(self, dt):
        if self.run is not None:
            self.velocity.x = self.run
        self.hits = self.move_and_slide(dt, **self.options)


def tiles(game, *rows, legend=None, at=(0, 0)):
    """Tiles of 32, with the bottom left at `at`."""
    level = game.add_entity(GameEntity(position=(at[0], at[1] + 32 * len(rows))))
    level.add_collider("tiles", TileCollider(TileGrid(rows, 32, legend)))
    return level


def block(game, left, top, width, height, velocity=(0, 0), **options):
    entity = game.add_entity(GameEntity(position=(left, top), velocity=velocity))
    entity.add_rectangle_collider("body", width, height, solid=True, **options)
    return entity


def steps(game, count):
    for _ in range(count):
        game.step()


def test_in_the_open_it_moves_as_the_engine_would_and_only_once(game):
    hero = game.add_entity(Hero(velocity=(70, 300)))
    plain = game.add_entity(GameEntity(velocity=(70, 300), acceleration=(0, -1800)))
    steps(game, 10)
    assert (hero.position, hero.velocity) == (plain.position, plain.velocity)
    hero.move_and_slide = lambda dt: []
    steps(game, 10)
    assert hero.position == plain.position


def test_floor_wall_and_ceiling(game):
    tiles(game, "####", "#  #", "#  #", "####")
    hero = game.add_entity(Hero(position=(60, 50)))
    assert not hero.is_on_floor()
    hero.run = 200
    steps(game, 20)
    assert (hero.position, hero.velocity) == (Vec3(86, 32), Vec3())
    assert (hero.is_on_floor(), hero.is_on_wall(), hero.is_on_ceiling()) == (True, True, False)
    assert {(hit.tile, tuple(hit.normal)) for hit in hero.hits} == {
        ((2, 3), (0, 1, 0)),
        ((3, 2), (-1, 0, 0)),
    }
    hero.run = 0
    hero.velocity.y = 9000
    game.step()
    assert (hero.position, hero.velocity) == (Vec3(86, 68), Vec3())
    assert (hero.is_on_floor(), hero.is_on_wall(), hero.is_on_ceiling()) == (False, False, True)


@pytest.mark.parametrize("shape", ["rectangle", "circle"])
@pytest.mark.parametrize("speed", [7, 120, -333.3])
@pytest.mark.parametrize("is_tiled", [True, False])
def test_it_never_catches_on_a_seam(game, shape, speed, is_tiled):
    if is_tiled:
        tiles(game, "#" * 20, at=(-320, 0))
    else:
        for column in range(-10, 10):
            block(game, column * 32, 32, 32, 32)
    hero = game.add_entity(Hero(shape, position=(22, 32)))
    hero.run = speed
    for tick in range(1, 40):
        game.step()
        assert tuple(hero.position) == pytest.approx((22 + speed * tick * DT, 32, 0), abs=1e-5)
        assert hero.is_on_floor()
        assert not hero.is_on_wall()


@pytest.mark.parametrize("speed", [60, 120, 480, 777, -120, -480, -777])
@pytest.mark.parametrize("shape", ["rectangle", "circle"])
def test_it_walks_over_a_hill_at_a_level_speed_and_on_the_ground(game, speed, shape):
    tiles(game, "   /#\\   ", "  /###\\  ", "#########")
    start = 22 if speed > 0 else 266
    hero = game.add_entity(Hero(shape, position=(start, 32)))
    hero.run = speed
    for tick in range(1, int(244 / abs(speed * DT))):
        game.step()
        x = start + speed * tick * DT
        assert hero.position.x == pytest.approx(x, abs=1e-4)
        assert hero.is_on_floor()
        if shape == "rectangle":
            ground = max(32, min(96, x + 10 - 32, 256 - (x - 10)))
            assert hero.position.y == pytest.approx(ground, abs=1e-4)


def test_it_stands_still_on_a_slope_and_slides_off_a_steep_one(game):
    tiles(game, "  /", " /#", "###")
    hero = game.add_entity(Hero(position=(60, 75)))
    steps(game, 20)
    assert tuple(hero.position) == pytest.approx((60, 70, 0))
    hero.options = {"max_slope_degrees": 30}
    hero.run = 200
    steps(game, 40)
    assert tuple(hero.position) == pytest.approx((22, 32, 0), abs=1e-4)
    assert hero.is_on_wall()


def test_wedged_between_steep_slopes_it_can_jump(game):
    tiles(game, "\\/")
    hero = game.add_entity(Hero(position=(30, 20)))
    hero.options = {"max_slope_degrees": 30}
    steps(game, 30)
    assert tuple(hero.position) == pytest.approx((32, 10, 0), abs=1e-4)
    assert hero.is_on_floor()


@pytest.mark.parametrize("is_tiled", [True, False])
def test_one_way_platforms(game, is_tiled):
    tiles(game, " - " if is_tiled else "   ", "###")
    if not is_tiled:
        block(game, 32, 64, 32, 8, one_way=True)
    hero = game.add_entity(Hero(position=(12, 32)))
    hero.run = 120
    steps(game, 18)
    assert tuple(hero.position) == pytest.approx((48, 32, 0))
    hero.run = 0
    hero.velocity.y = 450
    steps(game, 40)
    assert (hero.position.y, hero.is_on_floor()) == (64, True)
    hero.options = {"drop_through": True}
    game.step()
    hero.options = {}
    steps(game, 20)
    assert hero.position.y == 32


@pytest.mark.parametrize("velocity", [(90, 0), (0, 200), (-50, -400)])
@pytest.mark.parametrize("one_way", [True, False])
def test_a_platform_carries_it_without_lag(game, velocity, one_way):
    hero = game.add_entity(Hero(position=(30, 0)))
    platform = block(game, 0, 0, 100, 4, velocity, one_way=one_way)
    for _ in range(20):
        game.step()
        assert tuple(hero.position - platform.position) == pytest.approx((30, 0, 0))
        assert hero.is_on_floor()


@pytest.mark.parametrize("height", [20, 22.5, 25, 27.5, 30])
def test_a_rising_one_way_platform_catches_it(game, height):
    hero = game.add_entity(Hero(position=(30, height)))
    platform = block(game, 0, 0, 100, 4, (0, 400), one_way=True)
    steps(game, 12)
    assert hero.position.y == pytest.approx(platform.position.y)


def test_a_wall_scrapes_it_off_a_platform_and_a_moving_wall_pushes_it(game):
    hero = game.add_entity(Hero(position=(30, 0)))
    platform = block(game, -200, 0, 400, 4, (120, 0))
    wall = block(game, 50, 100, 10, 99)
    steps(game, 20)
    assert hero.position == Vec3(40, 0)
    platform.velocity.x = 0
    wall.velocity.x = -60
    steps(game, 11)
    assert tuple(hero.position) == pytest.approx((30, 0, 0))


def test_put_in_the_floor_it_comes_straight_up(game):
    tiles(game, "####", "####")
    hero = game.add_entity(Hero(position=(55, 50)))
    game.step()
    assert hero.position == Vec3(55, 64)


def test_top_down_it_slides_along_a_diagonal(game):
    tiles(game, "  /", " / ", "/  ")
    hero = game.add_entity(Hero(position=(10, 20), gravity=0, velocity=(600, 0)))
    hero.options = {"top_down": True}
    game.step()
    assert tuple(hero.position) == pytest.approx((15, 25, 0))
    assert (hero.is_on_floor(), hero.is_on_wall()) == (False, True)


@pytest.mark.parametrize("shape", ["sphere", "box"])
def test_in_3d(game, shape):
    for z in range(-3, 4):
        floor = game.add_entity(GameEntity(position=(0, -5, z * 20)))
        floor.add_box_collider("body", 500, 10, 20, solid=True)
    wall = game.add_entity(GameEntity(position=(0, 0, -50)))
    wall.add_box_collider("body", 500, 200, 2, solid=True)
    hero = game.add_entity(Hero(shape, position=(0, 5, 40), velocity=(60, 0, -300)))
    steps(game, 30)
    assert tuple(hero.position) == pytest.approx((30, 0, -39), abs=1e-5)
    assert hero.velocity == Vec3(60, 0, 0)


@pytest.mark.parametrize("shape", ["rectangle", "circle"])
@pytest.mark.parametrize("top_down", [False, True])
def test_at_any_speed_it_stays_in_the_room_and_out_of_the_tiles(game, shape, top_down):
    rng = random.Random(5)
    inner = ["#" + "".join(rng.choices(" #/\\-", [14, 1, 1, 1, 1], k=10)) + "#" for _ in range(8)]
    tiles(game, "#" * 12, "#" + " " * 10 + "#", *inner, "#" * 12)
    hero = game.add_entity(Hero(shape, position=(100, 290)))
    places = set()
    for _ in range(300):
        hero.velocity = Vec3.from_angle(rng.uniform(0, math.tau), 10 ** rng.uniform(1, 7))
        hero.move_and_slide(DT, top_down=top_down, drop_through=rng.random() < 0.5)
        x, y, _ = hero.position
        assert 32 < x < 352
        assert 31 < y < 320
        if shape == "circle":
            found = game.query_circle((x, y + 10), 9.9999, ignore=hero)
        else:
            found = game.query_rectangle((x, y + 14), 19.9999, 27.9999, ignore=hero)
        assert {inner[row - 2][column] for each in found for column, row in each.tiles} <= {"-"}
        places.add((x // 32, y // 32))
    assert len(places) > 15


def test_only_solids_that_it_detects_stop_it(game):
    block(game, -50, -10, 100, 5, member_flags=2)
    block(game, -50, -20, 100, 5).get_collider("body").solid = False
    block(game, -50, -30, 100, 5).enabled = False
    block(game, -50, -40, 100, 5)
    hero = game.add_entity(Hero())
    steps(game, 20)
    assert hero.position.y == -40


def test_mistakes(game):
    with pytest.raises(StateError, match="must be in a game"):
        Hero().move_and_slide(DT)
    with pytest.raises(StateError, match="with a collider"):
        game.add_entity(GameEntity()).move_and_slide(DT)
    hero = game.add_entity(Hero())
    with pytest.raises(BadValueError, match="max_slope_degrees"):
        hero.move_and_slide(DT, max_slope_degrees=90)
    with pytest.raises(LookupError, match="Did you mean 'body'"):
        hero.move_and_slide(DT, collider="bdy")
    hero.destroy()
    assert hero.move_and_slide(DT) == []
