"""Where features meet: families with movement and tweens, and entities that come back."""

import math

import pytest

from bge_core import GameEntity, Vec3


class Walker(GameEntity):
    def on_create(self):
        self.add_rectangle_collider("body", 10, 10, anchor=(0.5, 1))

    def on_update(self, dt):
        self.move_and_slide(dt)


class Stepper(GameEntity):
    """Moves by assignment, before any younger entity's update."""

    stride = (1, 0)

    def on_update(self, dt):
        self.position += Vec3(*self.stride)


def slab(**options):
    entity = GameEntity(**options)
    entity.add_rectangle_collider("top", 400, 10, anchor=(0.5, 0), solid=True)
    return entity


def run(game, ticks):
    for _ in range(ticks):
        game.step()


def test_a_sliding_child_keeps_up_with_its_parent(game):
    parent = game.add_entity(Stepper())
    child = parent.add_child(Walker(velocity=(0, 60)))
    run(game, 10)
    assert tuple(child.position) == pytest.approx((10, 10, 0))


@pytest.mark.parametrize("velocity", [(60, 0), (60, 60), (-60, -60)])
@pytest.mark.parametrize("floor_speed", [None, 0, 30])
def test_a_rider_in_its_floors_family_is_carried_once(game, velocity, floor_speed):
    ship = game.add_entity(slab() if floor_speed is None else GameEntity())
    floor = ship if floor_speed is None else ship.add_child(slab())
    rider = ship.add_child(Walker(acceleration=(0, -900)))
    run(game, 2)
    floor.velocity = (floor_speed or 0, 0)
    ship.velocity = velocity
    run(game, 10)
    assert floor.position.x != 0
    assert tuple(rider.position) == pytest.approx(tuple(floor.position))
    assert rider.is_on_floor()


def test_a_floor_that_its_parent_lowers_keeps_its_rider(game):
    crane = game.add_entity(Stepper())
    crane.stride = (0, 0)
    floor = crane.add_child(slab())
    rider = game.add_entity(Walker(acceleration=(0, -900)))
    run(game, 2)
    crane.stride = (1, -2)
    for _ in range(5):
        game.step()
        assert rider.is_on_floor()
        assert tuple(rider.position) == pytest.approx(tuple(floor.position))


@pytest.mark.parametrize("is_swept", [False, True])
def test_what_it_carries_is_not_in_its_way(game, is_swept):
    knight = game.add_entity((GameEntity if is_swept else Walker)(velocity=(600, 0)))
    if is_swept:
        knight.add_circle_collider("body", 5, swept=True)
    shield = knight.add_child(GameEntity()).add_child(GameEntity(position=(6, 20)))
    shield.add_rectangle_collider("face", 2, 40, solid=True)
    run(game, 6)
    assert knight.position.x == pytest.approx(60)


def test_a_swept_child_of_a_swept_parent_stops_at_the_wall(game):
    game.add_entity(slab())
    parent = game.add_entity(GameEntity(position=(0, 100), velocity=(600, 0)))
    child = parent.add_child(GameEntity(position=(0, -95), velocity=(0, -600)))
    for each in (parent, child):
        each.add_circle_collider("body", 2, swept=True)
    game.step()
    assert tuple(child.position) == pytest.approx((10, 2, 0))


@pytest.mark.parametrize("fields", [{"local_position.y": 10}, {"local_position": (20, 10)}])
def test_a_local_tween_may_start_before_there_is_a_parent(game, fields):
    class Gun(GameEntity):
        def on_create(self):
            self.game.tweens.to(self, fields, 10 / 60)

    ship = game.add_entity(GameEntity(position=(100, 50)))
    gun = ship.add_child(Gun(position=(20, 0)))
    run(game, 5)
    assert tuple(gun.position) == pytest.approx((120, 55, 0))
    run(game, 5)
    assert tuple(gun.position) == pytest.approx((120, 60, 0))


def test_a_tween_of_a_childs_world_position_ends_at_its_goal(game):
    ship = game.add_entity(GameEntity(velocity=(600, 0)))
    drone = ship.add_child(GameEntity())
    game.tweens.to(drone, {"position.x": 7}, 5 / 60)
    run(game, 5)
    assert drone.position.x == pytest.approx(7)


@pytest.mark.parametrize("field", ["position", "rotation", "scale"])
def test_children_come_back_with_a_parent_that_was_nan(game, field):
    parent = game.add_entity(GameEntity())
    child = parent.add_child(GameEntity(position=(3, 4)))
    earlier = getattr(parent, field).copy()
    setattr(parent, field, (math.nan, math.nan, math.nan))
    run(game, 2)
    setattr(parent, field, earlier)
    assert (child.position, child.rotation, child.scale) == (Vec3(3, 4), Vec3(), Vec3(1, 1, 1))


def test_a_slider_that_is_added_again_has_no_floor(game):
    floor = game.add_entity(slab(velocity=(60, 0)))
    walker = game.add_entity(Walker(acceleration=(0, -900)))
    run(game, 2)
    walker.destroy()
    run(game, 20)
    walker.position.x = floor.position.x
    start = walker.position.x
    game.add_entity(walker)
    assert not walker.is_on_floor()
    game.step()
    assert walker.position.x == pytest.approx(start + 1)


def test_controls_drop_an_entity_that_is_destroyed_and_added_at_once(game):
    class Ship(GameEntity):
        def on_create(self):
            self.heard = []
            self.game.input.player(self.seat).add_controllable(self)

        def on_control(self, controls):
            self.heard.append(controls)

    ship = Ship()
    for seat in (0, 1, 1):
        ship.seat = seat
        ship.destroy()
        game.add_entity(ship)
        game.step()
        assert ship.heard == [game.input.player(seat)]


def test_an_animation_does_not_call_back_for_the_destroyed(game):
    calls = []
    blast = game.add_entity(GameEntity())
    sprite = blast.add_sprite("s", game.create_bitmap(4, 2), 2, 2, speed=100)
    sprite.add_animation("go", mode="forward")
    sprite.on_frame = blast.destroy
    sprite.play_animation("go", on_complete=lambda: calls.append("done"))
    run(game, 3)
    assert not blast.is_valid()
    assert calls == []


@pytest.mark.parametrize("easing", ["overshoot", "elastic"])
def test_an_easing_cannot_swing_a_size_below_nothing(game, easing):
    bubble = game.add_entity(GameEntity())
    circle = bubble.add_circle("skin", 5)
    collider = bubble.add_circle_collider("skin", 5)
    game.tweens.to(circle, {"radius": 0, "outline_width": 0}, 0.2, easing)
    game.tweens.to(collider, {"radius": 0}, 0.2, easing)
    run(game, 12)
    assert (circle.radius, circle.outline_width, collider.radius) == (0, 0, 0)


def test_a_camera_waits_for_a_target_that_is_nan(game):
    hero = game.add_entity(GameEntity(position=(5, 5)))
    game.camera.follow(hero, smoothing=0.01)
    hero.position.x = math.nan
    run(game, 2)
    hero.position.x = 9
    run(game, 20)
    assert game.camera.position.x == 9


def test_cancelling_a_target_reaches_a_tween_that_waits_in_a_chain(game):
    first, second = {"at": 0}, {"at": 0}
    game.tweens.to(first, {"at": 1}, 2 / 60).then({"at": 1}, 2 / 60, target=second)
    game.tweens.cancel(second)
    run(game, 5)
    assert second == {"at": 0}


def test_a_child_that_is_added_again_as_its_family_goes_stays(game):
    class Recycler(GameEntity):
        def on_destroy(self):
            sibling.destroy()
            game.add_entity(sibling)

    parent = game.add_entity(GameEntity())
    parent.add_child(Recycler())
    sibling = parent.add_child(GameEntity())
    parent.destroy()
    assert game.entities == [sibling]
