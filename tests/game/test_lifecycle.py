import gc
import random
import weakref

import pytest

from bge_core import BadTypeError, Game, GameEntity, Room, StateError, Vec3
from pictures import LIME, box_of, frame, put
from recorders import Recorder, RecorderRoom, taken


def test_phases_run_room_first_then_oldest_first(game):
    log = []
    a = game.add_entity(Recorder(log, "a"))
    game.change_room(RecorderRoom(log, "room"))
    b = game.add_entity(Recorder(log, "b"))
    assert taken(log) == "a.create room.create b.create"
    for entity in (b, a, game.room):
        entity.add_circle_collider("body", 1)
    game.input.press("ok")
    game.step()
    assert taken(log) == (
        "room.input a.input b.input room.update a.update b.update "
        "room.hit room.hit a.hit a.hit b.hit b.hit room.late a.late b.late"
    )
    assert game.tick == 1


def test_an_entity_added_in_a_tick_is_drawn_at_once_and_runs_from_the_next(game):
    log = []

    class Spawner(GameEntity):
        def on_update(self, dt):
            if game.tick == 0:
                self.child = game.add_entity(
                    Recorder(log, "c", position=(10, 90), velocity=(60, 0))
                )
                self.child.add_rectangle("body", 5, 5, color="lime")

    game.add_entity(Spawner())
    assert box_of(frame(game), LIME) == (10, 10, 15, 15)
    assert taken(log) == "c.create"
    assert box_of(frame(game), LIME) == (11, 10, 16, 15)
    assert taken(log) == "c.update c.late"


def test_acceleration_applies_before_velocity(make_game):
    game = make_game(tick_rate=10)
    entity = put(game, velocity=(10, 0, 1), acceleration=(0, -10))
    for _ in range(10):
        game.step()
    assert tuple(entity.velocity) == pytest.approx((10, -10, 1))
    assert tuple(entity.position) == pytest.approx((10, -0.1 * sum(range(1, 11)), 1))
    assert game.time == 1


@pytest.mark.parametrize("vector", ["velocity", "acceleration"])
def test_a_long_still_entity_starts_moving_when_told(game, vector):
    entity = put(game)
    kept = getattr(entity, vector)
    for _ in range(5):
        game.step()
    kept.y = 3600
    game.step()
    assert entity.position.y == pytest.approx(60 if vector == "velocity" else 1)


def test_vectors_are_live_and_assignment_copies(game):
    entity = GameEntity()
    live = entity.position
    game.add_entity(entity)
    value = Vec3(1, 2, 3)
    entity.position = value
    value.x = 50
    for _ in range(100):
        put(game)
    entity.position.x += 1
    entity.position += Vec3(0, 1)
    assert live is entity.position
    assert live == Vec3(2, 3, 3)


def test_a_vector_kept_from_a_destroyed_entity_moves_no_other(game):
    doomed = put(game, 1, 2, velocity=(60, 0))
    kept = [doomed.position, doomed.velocity, doomed.scale]
    game.step()
    doomed.destroy()
    game.step()
    others = [put(game, 5, 5) for _ in range(3)]
    assert kept[0] == Vec3(2, 2)
    for vector in kept:
        vector.x = 999
    game.step()
    assert all(each.position == (5, 5) and each.scale == (1, 1, 1) for each in others)


def test_destroy_calls_back_once_and_nothing_follows(game):
    log = []

    class Killer(GameEntity):
        def on_update(self, dt):
            victim.destroy()
            victim.destroy()

    game.add_entity(Killer())
    victim = game.add_entity(Recorder(log, "v"))
    quiet = game.add_entity(Recorder(log, "q"))
    quiet.invalidate()
    game.step()
    game.step()
    assert taken(log) == "v.create q.create v.destroy"
    assert not victim.is_valid()
    assert victim.game is game


def test_adding_and_destroying_at_random_inside_every_callback(game):
    rng = random.Random(3)
    everyone, updates = [], {}

    class Chaos(GameEntity):
        is_dead = False

        def meddle(self, *_):
            assert not self.is_dead
            roll = rng.random()
            if roll < 0.04 and game.entity_count() < 25:
                game.add_entity(Chaos())
            elif roll < 0.07 and game.entities:
                rng.choice(game.entities).destroy()

        on_input = on_collision = on_late_update = on_draw_begin = on_draw_end = meddle

        def on_create(self):
            everyone.append(self)
            self.born = game.tick
            self.position = (rng.uniform(0, 200), rng.uniform(0, 100))
            self.add_circle("body", 10)
            self.add_circle_collider("body", 10)
            self.meddle()

        def on_update(self, dt):
            updates.setdefault(self.id, []).append(game.tick)
            self.meddle()

        def on_destroy(self):
            self.meddle()
            self.is_dead = True

    game.input.press("left")
    for _ in range(200):
        if game.entity_count() < 5:
            game.add_entity(Chaos())
        game.step()
    assert len(everyone) > 100
    assert game.entities == [each for each in everyone if not each.is_dead]
    assert game.renderer.object_count == game.entity_count()
    for ticks in updates.values():
        assert ticks == list(range(ticks[0], ticks[-1] + 1))


def test_a_destroyed_entity_can_be_added_again(game):
    log = []

    class Bullet(Recorder):
        def on_create(self):
            self.add_rectangle("trail", 2, 2)

    bullet = Bullet(log, "b", position=(10, 90))
    bullet.add_rectangle("body", 5, 5, color="lime")
    game.add_entity(bullet)
    game.step()
    for _ in range(2):
        bullet.destroy()
        game.add_entity(bullet)
    log.clear()
    assert box_of(frame(game)) == (10, 10, 15, 15)
    assert taken(log) == "b.update b.late"
    assert game.renderer.object_count == 2


def test_destroyed_entities_are_freed(game):
    entity = game.add_entity(Recorder([], "a", tags="x"))
    entity.add_text("label", "hello")
    entity.add_circle_collider("body", 1)
    game.get_entities_by_tag("x")
    game.step()
    watch = weakref.ref(entity)
    entity.destroy()
    del entity
    game.step()
    gc.collect()
    assert watch() is None


def test_disabled_entities_are_hidden_still_and_silent(game):
    log = []
    entity = game.add_entity(Recorder(log, "a", position=(10, 90), velocity=(60, 0), enabled=False))
    entity.add_rectangle("body", 5, 5)
    assert box_of(frame(game)) is None
    assert taken(log) == "a.create"
    entity.enabled = True
    assert box_of(frame(game)) == (11, 10, 16, 15)
    entity.enabled = False
    assert box_of(frame(game)) is None


def test_pause_spares_the_room_and_unpauseable_entities(game):
    log = []

    class Menu(Recorder):
        pauseable = False

        def on_pause(self):
            self.note("pause")

        def on_resume(self, paused_seconds):
            self.note(f"resume({paused_seconds})")

    game.change_room(RecorderRoom(log, "room"))
    world = game.add_entity(Recorder(log, "world", velocity=(60, 0)))
    menu = game.add_entity(Menu(log, "menu", velocity=(60, 0)))
    log.clear()
    game.pause()
    game.pause()
    game.input.press("ok")
    game.step()
    assert taken(log) == (
        "menu.pause room.input menu.input room.update menu.update room.late menu.late"
    )
    for _ in range(29):
        game.step()
    assert (world.position.x, menu.position.x) == pytest.approx((0, 30))
    log.clear()
    assert game.resume() == 0.5
    assert game.resume() == 0
    assert taken(log) == "menu.resume(0.5)"
    game.step()
    assert world.position.x == pytest.approx(1)


def test_class_body_values_are_defaults_for_the_options(game):
    class Rock(GameEntity):
        name = "rock"
        velocity = (60, 0)
        tags = ("Solid",)

    class Pebble(Rock):
        scale = 0.5

    pebble = game.add_entity(Pebble())
    game.step()
    assert (pebble.name, pebble.position, pebble.scale.x) == ("rock", (1, 0), 0.5)
    assert game.get_entities_by_tag("solid") == [pebble]
    assert Rock(velocity=(0, 1)).velocity == (0, 1)


def test_end_finishes_and_draws_the_tick(game):
    class Ender(GameEntity):
        def on_update(self, dt):
            if game.tick == 4:
                game.end()

        def on_late_update(self, dt):
            self.position.x = game.tick

    game.add_entity(Ender(position=(0, 100))).add_rectangle("body", 1, 1, color="lime")
    game.play()
    assert game.tick == 5
    assert game.screenshot().getpixel((4, 0)) == (*LIME, 255)


def test_game_events_reach_everyone_at_once(game):
    log = []

    class Listener(GameEntity):
        def on_game_event(self, name, data):
            log.append((self.name, name, data))

    class ListeningRoom(Listener, Room):
        pass

    game.add_entity(Listener(name="off", enabled=False))
    game.step()
    game.add_entity(Listener(name="new"))
    game.change_room(ListeningRoom(name="room"))
    game.pause()
    game.post_game_event("score", 5)
    assert log == [("room", "score", 5), ("off", "score", 5), ("new", "score", 5)]


def test_a_failed_on_create_leaves_nothing_behind(game):
    class Broken(GameEntity):
        def on_create(self):
            self.add_rectangle("body", 500, 500, anchor=(0.5, 0.5))
            raise KeyError("oops")

    with pytest.raises(KeyError):
        game.add_entity(Broken())
    assert game.entities == []
    assert box_of(frame(game)) is None


def test_games_side_by_side_share_nothing(make_game):
    first, second = make_game(), make_game(background="blue")
    put(first, 0, 100).add_rectangle("body", 5, 5, color="lime")
    first.input.press("left")
    assert box_of(frame(first), LIME) == (0, 0, 5, 5)
    first.close()
    assert (frame(second) == (0, 0, 255)).all()
    assert second.input.x == 0


def test_closing_from_a_callback_lets_the_frame_finish(game):
    class Closer(GameEntity):
        def on_update(self, dt):
            game.close()

    game.add_entity(Closer())
    game.play()
    assert game.tick == 1
    with pytest.raises(StateError, match="closed"):
        game.step()


class Forgetful(GameEntity):
    def __init__(self):
        self.lives = 3


class Hasty(GameEntity):
    def __init__(self):
        self.position = (1, 2)
        super().__init__()


class Reentrant(GameEntity):
    def on_update(self, dt):
        self.game.step()


@pytest.mark.parametrize(
    ("mistake", "error", "message"),
    [
        (lambda g: g.add_entity(Forgetful()), BadTypeError, r"Forgetful.*super\(\).__init__\(\)"),
        (lambda g: Hasty(), BadTypeError, r"Hasty.*super\(\).__init__\(\)"),
        (lambda g: GameEntity(postion=(1, 2)), BadTypeError, "'postion'.*Did you mean 'position'"),
        (lambda g: Game(9, 9, titel="x"), BadTypeError, "'titel'.*Did you mean 'title'"),
        (lambda g: Game(0, 9), ValueError, "width must be a whole number from 1"),
        (lambda g: Game(9, 9, tick_rate=0), ValueError, "tick_rate"),
        (lambda g: g.add_entity(GameEntity), BadTypeError, r"Write GameEntity\(...\)"),
        (lambda g: g.add_entity(Room()), BadTypeError, "change_room"),
        (lambda g: g.add_entity(put(g)), StateError, "already in a game"),
        (lambda g: GameEntity().game, StateError, "not in a game yet"),
        (lambda g: (g.add_entity(Reentrant()), g.step()), StateError, "already running"),
    ],
)
def test_mistakes_name_the_thing_and_the_remedy(game, mistake, error, message):
    with pytest.raises(error, match=message):
        mistake(game)
