import pytest

from bge_core import BadValueError, GameEntity


class Listener(GameEntity):
    def on_create(self):
        self.events = []

    def on_input(self, event):
        assert event.press + event.held + event.release == 1
        self.events.append(event)

    def heard(self):
        self.events.clear()
        self.game.step()
        return [
            (e.button, "press" if e.press else "held" if e.held else "release") for e in self.events
        ]


def test_press_hold_release(game):
    listener = game.add_entity(Listener())
    game.input.press("left")
    assert not game.input.is_held("left")
    assert listener.heard() == [("left", "press"), ("left", "held")]
    assert (listener.events[0].x, listener.events[0].y) == (-1, 0)
    assert game.input.was_pressed("left")
    game.input.press("left")
    assert listener.heard() == [("left", "held")]
    assert not game.input.was_pressed("left")
    game.input.release("left")
    assert listener.heard() == [("left", "release")]
    assert (listener.events[0].x, listener.events[0].held_time) == (0, pytest.approx(2 / 60))
    assert game.input.was_released("left")
    game.input.release("left")
    assert listener.heard() == []
    assert not game.input.was_released("left")


def test_a_tap_within_one_tick_delivers_both(game):
    listener = game.add_entity(Listener())
    game.input.press("SELECT")
    game.input.release("ok")
    assert listener.heard() == [("ok", "press"), ("ok", "release")]
    assert game.input.was_pressed("ok")
    assert not game.input.is_held("ok")


def test_any_number_of_buttons_can_be_held(game):
    for button in ("up", "right", "ok"):
        game.input.press(button)
    game.step()
    assert (game.input.x, game.input.y, game.input.is_held("ok")) == (1, 1, True)
    game.input.press("left")
    game.input.release("up")
    game.input.press("down")
    game.step()
    assert (game.input.x, game.input.y) == (0, -1)


def test_one_entity_can_take_all_input_until_it_dies(game):
    bystander, dialog = game.add_entity(Listener()), game.add_entity(Listener())
    game.set_input_entity(dialog)
    game.input.press("ok")
    assert bystander.heard() == []
    assert len(dialog.events) == 2
    dialog.destroy()
    assert bystander.heard() == [("ok", "held")]


@pytest.mark.parametrize("call", ["press", "release", "is_held", "was_pressed"])
def test_an_unknown_button_raises(game, call):
    with pytest.raises(BadValueError, match=r"'rihgt'.*Did you mean 'right'"):
        getattr(game.input, call)("rihgt")
