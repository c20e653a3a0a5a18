import math
from types import SimpleNamespace

import pytest

from bge_core import (
    BadTypeError,
    BadValueError,
    Color,
    GameEntity,
    NotFoundError,
    Room,
    StateError,
    Vec3,
)

TICK = 1 / 60


def trace(game, read, ticks):
    values = []
    for _ in range(ticks):
        game.step()
        values.append(read())
    return values


def glide(game, ticks, seconds, *easing, **options):
    data = {"n": 0}
    game.tweens.to(data, {"n": 12}, seconds, *easing, **options)
    return pytest.approx(trace(game, lambda: data["n"], ticks))


def test_easing_delay_and_loops(game):
    assert glide(game, 5, 4 * TICK) == [3, 6, 9, 12, 12]
    assert glide(game, 3, 2.5 * TICK) == [4.8, 9.6, 12]
    assert glide(game, 2, 2 * TICK, "cubic_in") == [1.5, 12]
    assert glide(game, 2, 2 * TICK, lambda t: 2 * t) == [12, 24]
    assert glide(game, 4, 2 * TICK, delay=2 * TICK) == [0, 0, 6, 12]
    assert glide(game, 2, 0, delay=2 * TICK) == [0, 12]
    assert glide(game, 6, 2 * TICK, loop="restart", delay=TICK) == [0, 6, 12, 6, 12, 6]
    assert glide(game, 6, 2 * TICK, loop="ping_pong") == [6, 12, 6, 0, 6, 12]
    assert glide(game, 6, 2 * TICK, loop="ping_pong", count=2) == [6, 12, 6, 0, 0, 0]
    assert glide(game, 4, 1.5 * TICK, loop="restart", count=2) == [8, 4, 12, 12]


def test_every_kind_of_field(game):
    ship = game.add_entity(GameEntity(position=(0, 0, 7)))
    body = ship.add_rectangle("body", 4, 4, color="black")
    shared = Vec3(0, 0, 2)
    ship.stats = {"a.b": 0, "list": [0, 0], "tint": "black"}
    ship.plain = SimpleNamespace(goal=shared, pair=[0, 2])
    tweens = game.tweens
    tweens.to(ship, {"position": (10, 20), "rotation": math.tau, "scale": 3}, 2 * TICK)
    tweens.to(ship, {"stats.list.1": 8, "plain.goal": (4, 4), "plain.pair": (2, 4)}, 2 * TICK)
    tweens.to(ship.stats, {"a.b": 2, "tint": "#00ff00"}, 2 * TICK)
    tweens.to(body, {"color": (200, 100, 0, 55), "anchor": (1, 1), "offset.y": 6}, 2 * TICK)
    tweens.to(game.camera, {"zoom": 3, "position": (0, 0)}, 2 * TICK)
    game.step()
    assert (ship.position, ship.rotation, ship.scale) == ((5, 10, 7), (0, 0, math.pi), (2, 2, 2))
    assert ship.stats == {"a.b": 1, "list": [0, 4], "tint": Color(0, 128, 0)}
    assert (ship.plain.goal, ship.plain.pair, shared) == ((2, 2, 2), [1, 3], (0, 0, 2))
    assert (body.color, body.anchor, body.offset) == (Color(100, 50, 0, 155), (0.5, 0.5), (0, 3))
    assert (game.camera.zoom, game.camera.position) == (2, (50, 25, 1000))
    game.step()
    assert repr(ship.stats["a.b"]) == "2"
    assert tweens.count == 0


def test_a_tween_overrides_velocity_and_is_seen_by_collisions(game):
    hits = []

    class Ship(GameEntity):
        def on_collision(self, hit):
            hits.append(game.tick)

    ship = game.add_entity(Ship(velocity=(-600, 60)))
    ship.add_circle_collider("body", 5)
    game.add_entity(GameEntity(position=(100, 0))).add_circle_collider("body", 5)
    game.tweens.to(ship, {"position.x": 100}, 2 * TICK)
    assert trace(game, lambda: tuple(ship.position)[:2], 3) == [(50, 1), (100, 2), (90, 3)]
    assert hits == [1]


def test_the_owner_is_whoever_holds_the_target(game):
    ship = game.add_entity(GameEntity())
    body = ship.add_rectangle("body", 4, 4)
    collider = ship.add_circle_collider("body", 4)
    child = ship.add_child(GameEntity())
    done = []
    targets = [(ship, "scale.x"), (body, "alpha"), (collider, "radius"), (ship.position, "x")]
    targets += [(body.offset, "z"), (child.local_position, "y")]
    tweens = [
        game.tweens.to(each, {name: 9}, 0.1, on_complete=done.append) for each, name in targets
    ]
    game.pause()
    assert trace(game, lambda: max(each.progress for each in tweens), 2) == [0, 0]
    ship.pauseable = child.pauseable = False
    game.step()
    assert [each.progress for each in tweens] == [1 / 6] * 6
    ship.destroy()
    assert trace(game, lambda: game.tweens.count, 6) == [0] * 6
    assert done == []


def test_rooms(game):
    game.change_room(Room())
    plain = game.tweens.to({"n": 0}, {"n": 1}, 1)
    kept = game.tweens.to({"n": 0}, {"n": 1}, 0, persistent=True).then({"n": 2}, 1)
    game.reset_room()
    game.step()
    assert (plain.is_active, kept.is_active) == (False, True)


def test_a_chain_loses_no_time_between_its_links(game):
    data, other, done = {"n": 0}, [0], []
    first = game.tweens.to(data, {"n": 3}, 1.5 * TICK, on_complete=done.append)
    last = first.then({"n": 6}, 1.5 * TICK).then({0: 1}, TICK, target=other, delay=TICK)
    values = trace(game, lambda: data["n"] + other[0], 5)
    assert values == pytest.approx([2, 4, 6, 6, 7])
    assert done == [data]
    assert last.is_complete
    last.then({0: 5}, 0)
    assert other == [5]


def test_a_chain_is_paused_cancelled_and_finished_whole(game):
    data, done = {"n": 0}, []
    last = game.tweens.to(data, {"n": 4}, 4 * TICK).then({"n": 0}, 1)
    last.pause()
    last = last.then({"n": 9}, 1)
    assert trace(game, lambda: data["n"], 1) == [0]
    last.resume()
    assert trace(game, lambda: data["n"], 1) == [1]
    last.cancel()
    assert not last.then({"n": 9}, 0).is_active
    assert trace(game, lambda: data["n"], 1) == [1]
    game.tweens.to(data, {"n": 4}, 1, on_complete=done.append).then({"n": 8}, 1).finish()
    assert done == [{"n": 8}]
    game.tweens.to(data, {"n": 2}, 1, loop="ping_pong").finish()
    assert (data, game.tweens.count) == ({"n": 2}, 0)


def test_retargeting_and_taking_over(game):
    at = Vec3()
    tween = game.tweens.to(at, {"x": 8, "y": 8}, 4 * TICK)
    game.step()
    tween.retarget({"x": 0}, 2 * TICK)
    assert trace(game, at.copy, 2) == [(1, 5), (0, 8)]
    slow = game.tweens.to(at, {"x": 60, "y": 68}, 1)
    follower = slow.then({"z": 1}, 1)
    game.tweens.to(at, {"x": -5}, TICK)
    assert trace(game, at.copy, 2) == [(-5, 9), (-5, 10)]
    game.tweens.to(at, {"y": 0}, TICK)
    assert (slow.is_active, slow.is_complete, follower.is_active) == (False, False, False)


def test_tweens_sequenced_by_delay_all_complete(game):
    data = {"n": 0}
    back = game.tweens.to(data, {"n": 0}, 2 * TICK, delay=2 * TICK)
    out = game.tweens.to(data, {"n": 4}, 2 * TICK)
    assert trace(game, lambda: data["n"], 4) == [2, 4, 2, 0]
    assert out.is_complete
    assert back.is_complete


def test_cancel_and_clear(game):
    ship = game.add_entity(GameEntity())
    data = {"a": 0, "b": 0, "c": 0}
    tweens = game.tweens
    tweens.to(ship.add_circle("body", 2), {"alpha": 0}, 1)
    tweens.to({"a": 0}, {"a": 1}, 1, on_complete=pytest.fail)
    handle, *_ = [tweens.to(data, {name: 1}, 1) for name in data]
    counts = []
    for what in (None, handle, data, ship):
        tweens.cancel(what)
        counts.append(tweens.count)
    tweens.clear()
    assert (counts, tweens.count) == ([5, 4, 2, 1], 0)


def test_a_refused_value_ends_the_tween(game):
    tween = game.tweens.to(game.camera, {"zoom": 0}, TICK)
    with pytest.raises(BadValueError, match="zoom"):
        game.step()
    game.step()
    with pytest.raises(StateError, match="has ended"):
        tween.retarget({"zoom": 1})
    with pytest.raises(StateError, match="Give it a count"):
        game.tweens.to([0], {0: 1}, 1, loop="restart").then({0: 2}, 1)


@pytest.mark.parametrize(
    ("fields", "options", "error", "words"),
    [
        ({"body.alhpa": 1}, {}, NotFoundError, "DrawableRectangle has no 'alhpa'"),
        ({"body.colour": "red"}, {}, NotFoundError, "Did you mean 'color'"),
        ({"bodi": 1}, {}, NotFoundError, "Did you mean 'body'"),
        ({"list.2": 1}, {}, NotFoundError, "index below 2"),
        ({"body.color.r": 1}, {}, BadTypeError, "whole colour"),
        ({"body.enabled": False}, {}, BadTypeError, "cannot be tweened"),
        ({"body.outline_color": "red"}, {}, BadTypeError, "None, which cannot"),
        ({"body.offset": 3}, {}, BadTypeError, "must be a Vec3"),
        ({"list": (1, 2, 3)}, {}, BadTypeError, "2 numbers"),
        ({"body.alpha": math.nan}, {}, BadValueError, "finite"),
        ("alpha", {}, BadTypeError, "a dict such as"),
        ({}, {"easing": "cubic_ot"}, BadValueError, "Did you mean 'cubic_out'"),
        ({}, {"loop": "pingpong"}, BadValueError, "Did you mean 'ping_pong'"),
        ({}, {"count": 2}, BadValueError, "needs a loop"),
        ({}, {"loop": "restart"}, BadValueError, "more than 0 seconds"),
    ],
)
def test_mistakes(game, fields, options, error, words):
    target = {"body": GameEntity().add_rectangle("body", 1, 1), "list": [1, 2]}
    with pytest.raises(error, match=words):
        game.tweens.to(target, fields, 0, **options)
    assert game.tweens.count == 0
