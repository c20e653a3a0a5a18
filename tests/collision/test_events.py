"""Entering and leaving, swept colliders, and hits with tiles and in 3D."""

import random

import pytest

from bge_core import BadTypeError, BadValueError, GameEntity, TileCollider, TileGrid, Vec3


class Logger(GameEntity):
    def __init__(self, **options):
        super().__init__(**options)
        self.log = []
        self.hits = []

    def on_collision_enter(self, hit):
        self.log.append("enter")

    def on_collision(self, hit):
        self.log.append("hit")
        self.hits.append(hit)

    def on_collision_exit(self, hit):
        self.log.append(f"exit {hit.entity.name}")


class Pushed(Logger):
    def on_collision(self, hit):
        super().on_collision(hit)
        self.position += hit.normal * hit.depth


def boxed(game, entity, width=10, height=10, **options):
    game.add_entity(entity).add_rectangle_collider("body", width, height, **options)
    return entity


def tiled(game, rows, entity=None, **options):
    level = game.add_entity(entity or GameEntity())
    level.add_collider("tiles", TileCollider(TileGrid(rows, 32), **options))
    return level


@pytest.mark.parametrize(
    "part",
    [
        lambda other: other.position.set(50, 0, 0),
        lambda other: other.destroy(),
        lambda other: other.remove_collider("body"),
        lambda other: setattr(other, "enabled", False),
        lambda other: setattr(other.get_collider("body"), "enabled", False),
    ],
)
def test_enter_and_exit_come_once(game, part):
    logger = boxed(game, Logger())
    other = boxed(game, GameEntity(name="other"))
    game.step()
    game.step()
    part(other)
    game.step()
    game.step()
    assert logger.log == ["enter", "hit", "hit", "exit other"]


def test_an_entity_that_gets_its_first_collider_late_is_told_of_hits(game):
    late = game.add_entity(Logger())
    boxed(game, GameEntity())
    game.step()
    late.add_rectangle_collider("body", 10, 10)
    game.step()
    assert late.log == ["enter", "hit"]


def test_a_pause_is_no_exit_and_the_destroyed_are_not_told(game):
    logger = boxed(game, Logger())
    boxed(game, GameEntity())
    game.step()
    game.pause()
    game.step()
    game.resume()
    game.step()
    logger.destroy()
    game.step()
    assert logger.log == ["enter", "hit", "hit"]


def test_enter_alone_is_enough_and_may_end_the_overlap(game):
    class Collector(GameEntity):
        def on_collision_enter(self, hit):
            hit.entity.destroy()

    boxed(game, Collector())
    coin = boxed(game, Logger())
    game.step()
    assert (coin.is_valid(), coin.log) == (False, [])


@pytest.mark.parametrize("solid", [False, True])
def test_a_swept_box_stops_at_the_wall(game, solid):
    bullet = boxed(game, Logger(name="bullet", velocity=(6000, 0)), 2, 2, swept=True)
    wall = boxed(game, Logger(name="wall", position=(50, 20)), 1, 40, solid=solid)
    game.step()
    assert bullet.position.x + 2 == 50
    assert [(hit.entity, hit.normal, hit.depth) for hit in bullet.hits] == [(wall, Vec3(-1), 0)]
    assert [(hit.entity, hit.normal) for hit in wall.hits] == [(bullet, Vec3(1))]
    game.step()
    assert bullet.position.x == (48 if solid else 148)
    assert bullet.log == ["enter", "hit", "hit" if solid else "exit wall"]


def test_a_sweep_ends_where_a_slow_walk_first_overlaps(game):
    rng = random.Random(3)
    for _ in range(25):
        rock = game.add_entity(GameEntity(position=(rng.uniform(-90, 90), rng.uniform(-90, 90))))
        rock.add_circle_collider("body", rng.uniform(1, 9))
    centres = [(each.position, each.get_collider("body").radius + 2) for each in game.entities]
    stopped = 0
    for _ in range(15):
        start = Vec3.from_angle(rng.uniform(0, 7), 150)
        move = Vec3(rng.uniform(-40, 40), rng.uniform(-40, 40)) - start * 2
        bullet = game.add_entity(Logger(position=start, velocity=move * 60))
        bullet.add_circle_collider("tip", 2, swept=True)
        game.step()
        walk = [start + move * (index / 300) for index in range(301)]
        inside = [at for at in walk if any(at.distance_to(c) < reach for c, reach in centres)]
        assert bullet.position.distance_to(inside[0] if inside else walk[-1]) < 1.3
        assert len(bullet.hits) == bool(inside)
        stopped += bool(inside)
        bullet.destroy()
    assert 3 < stopped < 15


def test_swept_movers_meet_head_on_but_not_in_file(game):
    follower = boxed(game, Logger(velocity=(6000, 0)), swept=True)
    leader = boxed(game, Logger(position=(30, 0), velocity=(6000, 0)), swept=True)
    game.step()
    assert (follower.log, follower.position.x, leader.position.x) == ([], 100, 130)
    leader.velocity.x = -6000
    game.step()
    assert follower.log[:2] == leader.log[:2] == ["enter", "hit"]


def test_a_target_that_steps_onto_a_bullet_is_hit(game):
    bullet = boxed(game, Logger(velocity=(6000, 0)), 2, 2, swept=True)
    boxed(game, GameEntity(position=(3, 0), velocity=(-300, 0)), 3, 3)
    game.step()
    assert bullet.log == ["enter", "hit"]


def test_a_ball_bounces_once_off_two_bricks_and_a_point_finds_no_seam(game):
    class Ball(Logger):
        def on_collision(self, hit):
            self.velocity = self.velocity.reflected(hit.normal)

    ball = boxed(game, Ball(position=(5, 50), velocity=(0, -9000)), swept=True)
    boxed(game, GameEntity())
    boxed(game, GameEntity(position=(10, 0)))
    tiled(game, ["##"], GameEntity(position=(100, 0)))
    point = boxed(game, Logger(position=(132, 50), velocity=(0, -9000)), 0, 0, swept=True)
    game.step()
    assert (ball.position.y, ball.velocity.y) == (10, 9000)
    assert (point.position.y, len(point.hits)) == (0, 1)
    point.get_collider("body").swept = False
    game.step()
    assert point.position.y == -150


@pytest.mark.parametrize("size", [2, 20])
def test_along_a_floor_of_tiles_it_is_pushed_straight_up_once(game, size):
    tiled(game, ["#" * 10])
    box = boxed(game, Pushed(position=(5, size), velocity=(97, -300)), size, size)
    for _ in range(60):
        game.step()
    assert [hit.normal for hit in box.hits] == [Vec3(0, 1)] * 60
    assert tuple(box.position) == pytest.approx((102, size, 0))
    assert box.log.count("enter") == 1


def test_a_corner_of_tiles_pushes_both_ways_and_the_map_is_told(game):
    box = boxed(game, Pushed(position=(29, -24)))
    level = tiled(game, ["# ", "##"], Logger())
    game.step()
    assert box.position == Vec3(32, -22)
    box.enabled = False
    boxed(game, GameEntity(position=(40, -24)))
    game.step()
    assert [(hit.normal, hit.depth, hit.tile) for hit in level.hits] == [(Vec3(0, -1), 2, (1, 1))]


def test_a_one_way_collider_hits_only_what_comes_down(game):
    boxed(game, GameEntity(), 100, 5, one_way=True)
    riser = boxed(game, Pushed(position=(0, -8), velocity=(0, 180)))
    faller = boxed(game, Pushed(position=(50, 20), velocity=(0, -180)))
    for _ in range(10):
        game.step()
    assert (riser.hits, faller.position.y) == ([], 10)


def test_3d_hits_equal_arithmetic(game):
    rng = random.Random(8)
    cores = {}
    for _ in range(40):
        entity = game.add_entity(Logger(position=[rng.uniform(-15, 15) for _ in range(3)]))
        sizes = [rng.uniform(1, 6) for _ in range(3)]
        if rng.random() < 0.5:
            entity.add_sphere_collider("body", sizes[0])
            cores[entity] = ([0, 0, 0], sizes[0])
        else:
            entity.add_box_collider("body", *[2 * size for size in sizes])
            cores[entity] = (sizes, 0)

    def depth(first, second, push=(0, 0, 0)):
        apart = first.position + push - second.position
        gaps = [abs(apart[i]) - cores[first][0][i] - cores[second][0][i] for i in range(3)]
        distance = Vec3(*[max(gap, 0) for gap in gaps]).length() or max(gaps)
        return cores[first][1] + cores[second][1] - distance

    for _ in range(2):
        game.step()
        assert sum(len(entity.hits) for entity in cores) > 30
        for entity in cores:
            expected = [each for each in cores if each is not entity and depth(entity, each) > 0]
            assert [hit.entity for hit in entity.hits] == expected
            for hit in entity.hits:
                assert depth(entity, hit.entity, hit.normal * hit.depth) < 1e-9
        for entity in cores:
            entity.hits = []
            entity.position.z = rng.uniform(-15, 15)


def test_a_box_slides_over_a_floor_of_boxes(game):
    for z in range(5):
        game.add_entity(GameEntity(position=(0, -5, z * 10))).add_box_collider("b", 10, 10, 10)
    box = game.add_entity(Pushed(velocity=(0, -120, 70)))
    box.add_box_collider("body", 4, 4, 1, anchor=(0.5, 1)).depth = 4
    for _ in range(30):
        game.step()
    assert [hit.normal for hit in box.hits] == [Vec3(0, 1, 0)] * 30


def test_tile_mistakes(game):
    with pytest.raises(BadTypeError, match="shapes_in"):
        TileCollider(["##"])
    with pytest.raises(BadValueError, match="has no swept"):
        TileCollider(TileGrid([], 8), swept=True)
    with pytest.raises(BadTypeError, match="splitlines"):
        TileGrid("##", 8)
    with pytest.raises(BadValueError, match="above 0"):
        TileGrid([], 0)
    with pytest.raises(BadValueError, match="Did you mean 'solid'"):
        TileGrid([], 8, {"x": "sold"})
    with pytest.raises(BadValueError, match="from 0 to 1"):
        TileGrid([], 8, {"x": [(0, 0), (8, 0), (8, 8)]})
    with pytest.raises(BadValueError, match="2 columns and 1 rows"):
        TileGrid(["##"], 8).set_tile(2, 0, "#")
    dented = TileGrid(["x"], 8, {"x": [(0, 0), (1, 0), (1, 1), (0.5, 0.1), (0, 1)]})
    game.add_entity(GameEntity()).add_collider("tiles", TileCollider(dented))
    with pytest.raises(BadValueError, match="concave"):
        game.query_point((4, -4))
