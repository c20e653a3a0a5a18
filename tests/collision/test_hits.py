import math
import random

import pytest

from bge_core import BadTypeError, CircleCollider, GameEntity, Vec3
from pictures import box_of, frame, put


class Sensor(GameEntity):
    def on_create(self):
        self.hits = []

    def on_collision(self, hit):
        self.hits.append(hit)

    def next_hits(self):
        self.hits = []
        self.game.step()
        return self.hits


class Solid(Sensor):
    def on_collision(self, hit):
        self.hits.append(hit)
        self.position += hit.normal * hit.depth


def core_of(collider):
    """A collider as a box, and a radius around it."""
    x, y, _ = collider.entity.position + collider.offset
    if isinstance(collider, CircleCollider):
        return x, y, x, y, collider.radius
    return x, y - collider.height, x + collider.width, y, 0


def overlap(first, second):
    """How far two colliders overlap; negative when they are apart."""
    left, bottom, right, top, radius = core_of(first)
    other_left, other_bottom, other_right, other_top, other_radius = core_of(second)
    dx = max(left - other_right, other_left - right)
    dy = max(bottom - other_top, other_bottom - top)
    apart = math.hypot(dx, dy) if dx > 0 and dy > 0 else max(dx, dy)
    return radius + other_radius - apart


def add_random_collider(rng, entity, name, largest, **options):
    options["offset"] = (rng.uniform(-3, 3), rng.uniform(-3, 3))
    if rng.random() < 0.5:
        return entity.add_circle_collider(name, rng.uniform(0.1, largest), **options)
    size = rng.uniform(0.1, 2 * largest), rng.uniform(0.1, 2 * largest)
    return entity.add_rectangle_collider(name, *size, **options)


def test_hits_equal_brute_force_through_random_changes(game):
    rng = random.Random(5)
    seen, colliders = [], []

    class Reporter(GameEntity):
        def on_collision(self, hit):
            assert hit.depth == pytest.approx(overlap(hit.collider, hit.other_collider))
            assert hit.entity is hit.other_collider.entity
            seen.append((hit.collider, hit.other_collider))

    def spawn():
        entity = rng.choice([Reporter, Reporter, GameEntity])()
        entity.position = (rng.uniform(-200, 200), rng.uniform(-200, 200), rng.uniform(-50, 50))
        if rng.random() < 0.3:
            entity.velocity = (rng.uniform(-600, 600), rng.uniform(-600, 600))
        game.add_entity(entity)
        for name in "ab"[: rng.randint(1, 2)]:
            flags = {
                "member_flags": rng.choice([1, 2, 1 << 31]),
                "collidable_flags": rng.getrandbits(32),
            }
            largest = rng.choice([1, 8, 8, 8, 30, 200])
            colliders.append(add_random_collider(rng, entity, name, largest, **flags))

    for _ in range(80):
        spawn()
    total = 0
    for _ in range(30):
        spawn()
        rng.choice(game.entities).destroy()
        colliders[:] = [each for each in colliders if each.entity.is_valid()]
        rng.choice(game.entities).position.x += rng.uniform(-50, 50)
        rng.choice(game.entities).enabled = rng.random() < 0.5
        rng.choice(colliders).enabled = rng.random() < 0.5
        rng.choice(colliders).offset.y += 9
        rng.choice(colliders).member_flags = 3
        seen.clear()
        game.step()
        active = [each for each in colliders if each.enabled and each.entity.enabled]
        assert seen == [
            (a, b)
            for a in active
            if isinstance(a.entity, Reporter)
            for b in active
            if a.collidable_flags & b.member_flags
            and a.entity is not b.entity
            and overlap(a, b) > 0
        ]
        total += len(seen)
    assert total > 1000


@pytest.mark.parametrize("sensor_count", [1, 4, 9])
def test_sensors_feel_a_growing_crowd_whichever_of_them_moves(game, sensor_count):
    rng = random.Random(sensor_count)

    def add(kind, radius):
        entity = game.add_entity(kind(position=(rng.uniform(-40, 40), rng.uniform(-40, 40))))
        return entity.add_circle_collider("body", radius)

    sensors = [add(Sensor, 4) for _ in range(sensor_count)]
    crowd = []
    for step in range(24):
        crowd += [add(GameEntity, 2.1 + step / 4) for _ in range(12)]
        for collider in rng.sample(crowd, 10) + rng.sample(sensors, rng.randint(0, sensor_count)):
            collider.entity.position += (rng.uniform(-5, 5), rng.uniform(-5, 5))
        rng.choice(sensors).enabled = step % 5 != 0
        for sensor in sensors:
            sensor.entity.hits = []
        game.step()
        for sensor in sensors:
            others = [each for each in sensors + crowd if each.enabled and each is not sensor]
            met = [each for each in others if sensor.enabled and overlap(sensor, each) > 0]
            assert [hit.other_collider for hit in sensor.entity.hits] == met


def test_a_collider_handed_on_in_a_callback_gives_its_old_entity_no_more_hits(game):
    heir = game.add_entity(Sensor())

    class Giver(Sensor):
        def on_collision(self, hit):
            self.hits.append(hit)
            self.remove_collider("body")
            heir.add_collider("body", hit.collider)

    giver = game.add_entity(Giver())
    giver.add_rectangle_collider("body", 5, 5)
    for _ in range(3):
        put(game, 1, 1).add_rectangle_collider("body", 5, 5)
    assert len(giver.next_hits()) == 1
    assert len(heir.next_hits()) == 3


def test_moving_along_the_normal_by_the_depth_just_separates(game):
    rng = random.Random(6)
    hit_count = 0
    for _ in range(200):
        wall = put(game, rng.uniform(-8, 8), rng.uniform(-8, 8))
        mover = game.add_entity(Solid())
        fixed = add_random_collider(rng, wall, "body", 10)
        moving = add_random_collider(rng, mover, "body", 10)
        for hit in mover.next_hits():
            hit_count += 1
            assert hit.normal.length() == pytest.approx(1)
            assert overlap(moving, fixed) == pytest.approx(0, abs=1e-9)
        assert mover.next_hits() == []
        wall.destroy()
        mover.destroy()
    assert hit_count > 80


def test_concentric_circles_get_a_unit_normal(game):
    put(game).add_circle_collider("body", 3)
    sensor = game.add_entity(Sensor())
    sensor.add_circle_collider("body", 2)
    (hit,) = sensor.next_hits()
    assert (hit.normal.length(), hit.depth) == (1, 5)


def test_still_overlaps_hit_every_tick_and_touching_does_not(game):
    put(game, 10, 0).add_rectangle_collider("touching", 10, 10)
    put(game, -9, 0).add_rectangle_collider("overlapping", 10, 10)
    sensor = game.add_entity(Sensor())
    sensor.add_rectangle_collider("body", 10, 10)
    for _ in range(5):
        (hit,) = sensor.next_hits()
        assert (hit.other_collider.name, hit.normal, hit.depth) == ("overlapping", Vec3(1, 0), 1)


@pytest.mark.parametrize("speed", [97, -97, 7, -7])
@pytest.mark.parametrize("shape", ["box", "ball"])
def test_sliding_along_tiles_never_catches_and_is_pushed_out_once(game, speed, shape):
    for column in range(-20, 20):
        put(game, column * 16, 0).add_rectangle_collider("tile", 16, 16)
    slider = game.add_entity(Solid(position=(0.3, 5), velocity=(speed, -120)))
    if shape == "box":
        slider.add_rectangle_collider("body", 10, 10, anchor=(0.5, 0.5))
    else:
        slider.add_circle_collider("body", 5)
    for tick in range(1, 120):
        (hit,) = slider.next_hits()
        assert hit.normal == Vec3(0, 1)
        assert tuple(slider.position) == pytest.approx((0.3 + speed * tick / 60, 5, 0))


def test_no_hit_comes_from_what_an_earlier_hit_destroyed(game):
    class Eater(Sensor):
        def on_collision(self, hit):
            self.hits.append(hit.entity)
            for each in food:
                each.destroy()

    eater = game.add_entity(Eater())
    food = [game.add_entity(Sensor()) for _ in range(3)]
    for entity in (eater, *food):
        entity.add_circle_collider("body", 1)
    assert eater.next_hits() == [food[0]]
    assert [each.hits for each in food] == [[], [], []]


@pytest.mark.parametrize("anchor", [(0, 0), (0.5, 1), (1, 0.25)])
def test_a_collider_covers_what_the_same_options_draw(game, anchor):
    entity = put(game, 100, 50)
    options = {"offset": (7, -3), "anchor": anchor}
    entity.add_rectangle("body", 20, 12, **options)
    entity.add_rectangle_collider("body", 20, 12, **options)
    left, top, right, bottom = box_of(frame(game))
    probe = game.add_entity(Sensor())
    probe.add_circle_collider("tip", 0.1)
    for x, y, step in ((left, top, 0.5), (right, bottom, -0.5)):
        for dx, dy, count in ((step, step, 1), (-step, step, 0), (step, -step, 0)):
            probe.position = game.camera.canvas_to_world((x + dx, y + dy))
            assert len(probe.next_hits()) == count


def test_resizing_and_removing_take_effect(game):
    ring = put(game, 100, 0).add_circle_collider("ring", 1)
    sensor = game.add_entity(Sensor())
    sensor.add_circle_collider("body", 1)
    assert sensor.next_hits() == []
    ring.radius = 100
    assert len(sensor.next_hits()) == 1
    ring.entity.remove_collider("ring")
    assert sensor.next_hits() == []


@pytest.mark.parametrize("wild", [math.nan, math.inf, -math.inf, 1e300, -1e18])
def test_a_wild_position_hits_nothing_and_can_come_back(game, wild):
    for x in range(30):
        put(game, x * 10, 0).add_circle_collider("body", 2)
    sensor = game.add_entity(Sensor())
    sensor.add_circle_collider("body", 2)
    assert len(sensor.next_hits()) == 1
    sensor.position.x = wild
    assert sensor.next_hits() == []
    sensor.position.x = 50
    assert len(sensor.next_hits()) == 1


def test_mistakes(game):
    entity = put(game)
    entity.add_circle_collider("body", 1)
    with pytest.raises(ValueError, match="already has a collider named 'body'"):
        entity.add_circle_collider("body", 1)
    with pytest.raises(BadTypeError, match="Did you mean 'offset'"):
        entity.add_circle_collider("other", 1, ofset=(1, 1))
    with pytest.raises(ValueError, match="radius cannot be negative"):
        entity.add_circle_collider("other", -1)
