import math
from fractions import Fraction

import pytest

from bge_core import BadTypeError, BadValueError, GameEntity, Room, StateError


def run(game, ticks):
    for _ in range(ticks):
        game.step()


def noting(game, ticks):
    """Return a callback that notes which step it is called in, counting from 1."""
    return lambda: ticks.append(game.tick + 1)


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_timers_fire_on_the_tick_that_arithmetic_says(make_game, rate):
    game = make_game(8, 8, tick_rate=rate)
    fired = {text: [] for text in ("0.1", "0.3", "0.07", "0.004", "0.55")}
    for text, ticks in fired.items():
        game.every(float(text), noting(game, ticks))
    once = []
    game.after(0.1 * 3, noting(game, once))
    game.after(0, noting(game, once))
    run(game, 200)
    assert once == [1, math.ceil(Fraction("0.3") * rate)]
    for text, ticks in fired.items():
        interval = Fraction(text) * rate
        assert ticks == [math.ceil(interval * n) for n in range(1, int(200 / interval) + 1)]


def test_the_wait_is_the_same_from_every_phase(game):
    fired = []

    class Starter(GameEntity):
        def start(self, *_):
            if game.tick == 2:
                game.after(0.1, noting(game, fired))

        on_update = on_late_update = start

        def on_input(self, event):
            if event.press:
                self.start()

    game.after(3 / 60, game.add_entity(Starter()).start)
    run(game, 2)
    game.input.press("ok")
    run(game, 10)
    assert fired == [9] * 4


def test_count_cancel_and_order(game):
    calls = []
    counted = game.every(2 / 60, lambda: calls.append(counted.calls), count=3)
    game.after(2 / 60, lambda: (calls.append("canceller"), victim.cancel()))
    victim = game.after(2 / 60, lambda: calls.append("victim"))
    itself = game.every(1 / 60, lambda: (calls.append("itself"), itself.cancel()))
    run(game, 10)
    assert calls == ["itself", 1, "canceller", 2, 3]
    assert (counted.is_active, counted.remaining) == (False, 0)


def test_who_runs_in_a_pause(game):
    game.change_room(Room())
    fired = []
    for name, options in {
        "plain": {},
        "entity's": {"owner": game.add_entity(GameEntity())},
        "room's": {"owner": game.room},
        "told to run": {"pauseable": False},
        "told to stop": {"owner": game.room, "pauseable": True},
    }.items():
        game.after(0.1, lambda name=name: fired.append((name, game.tick + 1)), **options)
    run(game, 2)
    game.pause()
    run(game, 10)
    game.resume()
    run(game, 10)
    assert dict(fired) == {
        "plain": 16, "entity's": 16, "room's": 6, "told to run": 6, "told to stop": 16
    }  # fmt: skip


def test_a_timer_is_held_by_its_own_pause_and_by_its_owner(game):
    owner = GameEntity()
    fired = []
    timer = game.every(0.1, noting(game, fired), owner=owner)
    run(game, 3)
    game.add_entity(owner)
    run(game, 2)
    owner.enabled = False
    run(game, 5)
    owner.enabled = True
    timer.pause()
    run(game, 5)
    assert timer.is_paused
    assert timer.remaining == pytest.approx(4 / 60)
    timer.resume()
    run(game, 10)
    owner.destroy()
    late = game.after(0, noting(game, fired), owner=owner)
    run(game, 10)
    assert fired == [19, 25]
    assert not timer.is_active
    assert not late.is_active


def test_a_change_of_room_ends_what_belongs_to_the_old_one(game):
    fired = []

    class Next(Room):
        def on_create(self):
            game.after(0.05, lambda: fired.append("new room's"))

    game.after(1 / 60, lambda: fired.append("before the first room"))
    game.change_room(Room())
    keeper = game.add_entity(GameEntity(persistent=True))
    game.after(0.05, lambda: fired.append("plain"))
    game.after(0.05, lambda: fired.append("old room's"), owner=game.room)
    game.after(0.05, lambda: fired.append("persistent"), persistent=True)
    game.after(0.05, lambda: fired.append("keeper's"), owner=keeper)
    game.change_room(Next())
    run(game, 6)
    assert fired == ["before the first room", "persistent", "keeper's", "new room's"]


def test_a_callback_that_raises_loses_no_other(game):
    fired = []
    game.after(0, lambda: 1 / 0)
    game.after(0, lambda: fired.append("next"))
    with pytest.raises(ZeroDivisionError):
        game.step()
    run(game, 2)
    assert fired == ["next"]


def test_stopwatch(game):
    run(game, 3)
    watch, wall = game.stopwatch(), game.stopwatch(pauseable=False)
    run(game, 6)
    game.pause()
    run(game, 6)
    game.resume()
    assert (watch.mark(), wall.elapsed) == (0.1, 0.2)
    run(game, 3)
    watch.pause()
    run(game, 3)
    assert watch.is_paused
    watch.elapsed += 1
    watch.resume()
    run(game, 3)
    assert watch.elapsed == pytest.approx(1.1)


def test_mistakes(game, make_game):
    for seconds in (-1, math.nan, math.inf):
        with pytest.raises(BadValueError, match="finite number of seconds"):
            game.after(seconds, print)
    with pytest.raises(BadValueError, match="once a tick"):
        game.every(0, print)
    with pytest.raises(BadTypeError, match="without its brackets"):
        game.after(1, None)
    with pytest.raises(BadTypeError, match="owner"):
        game.after(1, print, owner="player")
    with pytest.raises(BadValueError, match="Make the owner persistent"):
        game.after(1, print, owner=GameEntity(), persistent=True)
    with pytest.raises(StateError, match="another game"):
        game.after(1, print, owner=make_game().add_entity(GameEntity()))
