import math
import random

import pytest

from bge_core import BadTypeError, BadValueError, GameEntity, TileCollider, TileGrid, Vec3


def scatter(game, rng, count):
    """Return each entity's half extents and radius. A flat one is endless along z."""
    cores = {}
    for index in range(count):
        entity = game.add_entity(GameEntity(position=somewhere(rng)))
        x, y, z = (rng.uniform(2, 40) for _ in range(3))
        if index % 4 == 0:
            entity.add_circle_collider("body", x)
            cores[entity] = (0, 0, math.inf), x
        elif index % 4 == 1:
            entity.add_rectangle_collider("body", 2 * x, 2 * y, anchor=(0.5, 0.5))
            cores[entity] = (x, y, math.inf), 0
        elif index % 4 == 2:
            entity.add_sphere_collider("body", x)
            cores[entity] = (0, 0, 0), x
        else:
            entity.add_box_collider("body", 2 * x, 2 * y, 2 * z)
            cores[entity] = (x, y, z), 0
    return cores


def somewhere(rng):
    return Vec3(rng.uniform(-200, 200), rng.uniform(-200, 200), rng.uniform(-30, 30))


def entry(origin, vector, halves, radius):
    """The part of a ray at which it enters a shape at the world's origin, or None."""
    if radius:
        axes = range(2 if halves[2] else 3)
        a = sum(vector[i] ** 2 for i in axes)
        b = sum(vector[i] * origin[i] for i in axes)
        square = b * b - a * (sum(origin[i] ** 2 for i in axes) - radius**2)
        part = (-b - math.sqrt(square)) / a if square > 0 else -1
    else:
        spans = [
            sorted((side * halves[i] - origin[i]) / vector[i] for side in (-1, 1)) for i in range(3)
        ]
        part = max(span[0] for span in spans)
        part = part if part <= min(span[1] for span in spans) else -1
    return part if 0 <= part <= 1 else None


def test_rays_equal_arithmetic_straight_after_moves(game):
    rng = random.Random(1)
    cores = scatter(game, rng, 40)
    total = 0
    for turn in range(60):
        if turn % 10 == 9:
            game.step()
        rng.choice(list(cores)).position = somewhere(rng)
        origin = somewhere(rng)
        vector = somewhere(rng) - origin
        parts = {each: entry(origin - each.position, vector, *cores[each]) for each in cores}
        expected = sorted((each for each in cores if parts[each] is not None), key=parts.get)
        hits = game.raycast_all(origin, vector)
        assert [hit.entity for hit in hits] == expected
        first = game.raycast_vector(origin, vector)
        assert (first and first.entity) == (expected[0] if expected else None)
        for hit in hits:
            assert hit.distance == pytest.approx(parts[hit.entity] * vector.length())
            assert hit.point.distance_to(origin + vector * parts[hit.entity]) < 1e-6
            halves, radius = cores[hit.entity]
            arm = hit.point - hit.entity.position
            reach = sum(abs(n) * half for n, half in zip(hit.normal, halves, strict=True) if n)
            assert arm.dot(hit.normal) == pytest.approx(radius + reach)
        total += len(hits)
    assert total > 60


def test_areas_equal_brute_force_straight_after_moves(game):
    rng = random.Random(2)
    cores = scatter(game, rng, 40)
    total = 0
    for turn in range(40):
        if turn % 10 == 9:
            game.step()
        rng.choice(list(cores)).position = somewhere(rng)
        cores |= scatter(game, rng, 1)
        at = somewhere(rng)
        x, y, z = (rng.uniform(1, 50) for _ in range(3))
        for found, halves, radius in [
            (game.query_point(at), (0, 0, 0), 0),
            (game.query_circle(at, x), (0, 0, math.inf), x),
            (game.query_rectangle(at, 2 * x, 2 * y), (x, y, math.inf), 0),
            (game.query_sphere(at, x), (0, 0, 0), x),
            (game.query_box(at, 2 * x, 2 * y, 2 * z), (x, y, z), 0),
        ]:
            expected = []
            for entity, (others, other_radius) in cores.items():
                gaps = [abs((entity.position - at)[i]) - halves[i] - others[i] for i in range(3)]
                if math.hypot(*[max(gap, 0) for gap in gaps]) <= radius + other_radius:
                    expected.append(entity)
            assert [each.entity for each in found] == expected
            total += len(found)
    assert total > 200


def test_circles_against_a_polygon_equal_the_distance_to_its_sides(game):
    rng = random.Random(4)
    points = [(0.1, 0.2), (0.5, 0.9), (0.9, 0.5), (0.6, 0.1)]
    grid = TileGrid(["x"], 100, {"x": points})
    game.add_entity(GameEntity(position=(0, 100))).add_collider("tiles", TileCollider(grid))
    corners = [Vec3(*point) * 100 for point in points]
    for _ in range(100):
        at = Vec3(50, 50) + Vec3.from_angle(rng.uniform(0, 7), rng.uniform(52, 90))
        distance = math.inf
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            along = (at - start).dot(end - start) / (end - start).length_squared()
            distance = min(distance, at.distance_to(start.lerp(end, min(max(along, 0), 1))))
        assert game.query_circle(at, distance + 1e-6)
        assert not game.query_circle(at, distance - 1e-6)


def test_tiles(game):
    grid = TileGrid([[0, 0, 0, "-"], [0, 0, "/"], [1, 1, 1, 1]], 32)
    level = game.add_entity(GameEntity(position=(0, 90)))
    level.add_collider("tiles", TileCollider(grid, offset=(0, 6)))
    for origin in [(32, 64), (0, 64), (60, 60)]:
        hit = game.raycast_vector(origin, (Vec3(32, 32) - origin) * 2)
        assert (hit.point, hit.normal) == (Vec3(32, 32), Vec3(0, 1))
    hit = game.raycast_angle((0, 40), 0, 1e6)
    assert (hit.tile, hit.distance) == ((2, 1), pytest.approx(72))
    assert tuple(hit.normal) == pytest.approx((-(0.5**0.5), 0.5**0.5, 0))
    assert game.raycast_vector((110, 200), (0, -500)).tile == (3, 0)
    assert game.raycast_vector((110, 40), (0, 500)) is None
    assert game.query_rectangle((32, 30), 10, 10)[0].tiles == [(0, 2), (1, 2)]
    grid.set_tile(0, 2, 0)
    assert game.query_rectangle((32, 30), 10, 10)[0].tiles == [(1, 2)]
    assert (grid.get_tile(1, 2), grid.get_tile(-1, 2)) == (1, None)


def test_a_ray_reads_only_the_tiles_along_it(game):
    class Counted(TileGrid):
        area = 0

        def shapes_in(self, left, bottom, right, top):
            self.area += (right - left) * (top - bottom)
            return super().shapes_in(left, bottom, right, top)

    grid = Counted([" " * 300] * 10 + ["#" * 300] * 290, 16)
    game.add_entity(GameEntity()).add_collider("tiles", TileCollider(grid))
    assert game.raycast_vector((0, 0), (1e6, -1e6)).point.y == pytest.approx(-160)
    assert grid.area < 100 * 16 * 16


def test_filters(game):
    entities = [game.add_entity(GameEntity(position=(10 * i + 10, 0))) for i in range(5)]
    options = [{}, {"member_flags": 0x80000000}, {"tags": "Foe"}, {"solid": True}, {}]
    for entity, each in zip(entities, options, strict=True):
        entity.add_circle_collider("body", 2, **each)
    entities[4].tags.add("foe")

    def seen(**filters):
        return [entities.index(hit.entity) for hit in game.raycast_all((0, 0), (99, 0), **filters)]

    assert seen(flags=0x80000000) == [1]
    assert seen(tag="FOE") == [2, 4]
    assert seen(solid_only=True) == [3]
    entities[1].enabled = False
    entities[2].destroy()
    assert seen(ignore=entities[0]) == [3, 4]


def test_a_child_is_found_where_its_parent_has_just_taken_it(game):
    parent = game.add_entity(GameEntity())
    child = game.add_entity(GameEntity())
    child.add_circle_collider("body", 2)
    child.set_parent(parent)
    game.step()
    parent.position.x = 500
    assert [each.entity for each in game.query_point((500, 0))] == [child]


def test_outlines(game):
    entity = game.add_entity(GameEntity(position=(10, 20, 30)))
    rectangle = entity.add_rectangle_collider("rectangle", 4, 2)
    sphere = entity.add_sphere_collider("sphere", 5)
    box = entity.add_box_collider("box", 2, 4, 6)
    tiles = entity.add_collider("tiles", TileCollider(TileGrid(["/" * 50], 8)))
    outlines = game.get_collider_outlines(0, 0, 15, 50)

    def points(collider):
        return {tuple(point) for each, loop in outlines if each is collider for point in loop}

    assert points(rectangle) == {(x, y, 30) for x in (10, 14) for y in (18, 20)}
    assert points(box) == {(x, y, z) for x in (9, 11) for y in (18, 22) for z in (27, 33)}
    assert {round(entity.position.distance_to(point), 9) for point in points(sphere)} == {5}
    assert points(tiles) == {(10, 12, 30), (18, 12, 30), (18, 20, 30)}
    assert len(game.get_collider_outlines()) == 1 + 3 + 4 + 50


def test_mistakes(game):
    with pytest.raises(BadTypeError, match="Did you mean 'tag'"):
        game.query_point((0, 0), tags="foe")
    with pytest.raises(BadTypeError, match="tag must be a string"):
        game.query_point((0, 0), tag=["foe"])
    with pytest.raises(BadTypeError, match="ignore must be a GameEntity"):
        game.query_point((0, 0), ignore="foe")
    with pytest.raises(BadValueError, match="finite"):
        game.raycast_angle((0, 0), 1, math.inf)
    with pytest.raises(BadValueError, match="negative"):
        game.query_circle((0, 0), -1)
    assert game.raycast_vector((0, 0), (0, 0)) is None
