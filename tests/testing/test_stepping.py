"""`step` and `step_until`."""

import pytest

from bge_core import BadTypeError, BadValueError, GameEntity
from bge_core.testing import step, step_until


class Listener(GameEntity):
    def on_create(self):
        self.heard = []

    def on_input(self, event):
        if not event.held:
            self.heard.append(f"{self.game.tick}:{'+' if event.press else '-'}{event.button}")


@pytest.fixture
def game(make_game):
    return make_game(8, 8)


def test_input_counts_from_the_call_and_a_held_button_outlasts_it(game):
    listener = game.add_entity(Listener())
    step(game)
    step(game, 4, "0:+right,3:ok")
    assert game.tick == 5
    step(game, 2)
    step(game, input="1:-right,2:p2+left")
    assert listener.heard == ["1:+right", "4:+ok", "5:-ok", "8:-right", "9:+left"]
    assert (game.tick, game.input.player(1).x) == (10, -1)


def test_input_that_would_never_arrive_is_refused_before_any_tick(game):
    with pytest.raises(BadValueError, match="'ok' at tick 5, which 5 ticks do not reach"):
        step(game, 5, "5:ok")
    with pytest.raises(BadValueError, match="jump"):
        step(game, 5, "0:jump")
    with pytest.raises(BadTypeError, match="number of ticks"):
        step(game, "0:ok")
    with pytest.raises(BadTypeError, match="a Game"):
        step("main.py")
    assert game.tick == 0


def test_stepping_until_a_condition_counts_its_ticks_and_drops_later_input(game):
    listener = game.add_entity(Listener())
    assert step_until(game, lambda: True) == 0
    assert step_until(game, lambda: listener.heard, 3, "2:ok,3:+up") == 3
    step(game, 3)
    assert listener.heard == ["2:+ok", "3:-ok"]


def test_a_condition_that_stays_false_fails_at_the_limit(game):
    with pytest.raises(AssertionError, match="still false after 4 ticks"):
        step_until(game, lambda: game.tick == 5, limit=4)
    assert game.tick == 4
    with pytest.raises(BadTypeError, match="lambda"):
        step_until(game, game.tick > 3)
