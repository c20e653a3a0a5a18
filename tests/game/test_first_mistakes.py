"""What a newcomer guesses is refused on the spot, with the remedy that was meant."""

from functools import partial

import pytest

from bge_core import BadTypeError, BadValueError, GameEntity


@pytest.fixture
def entity(game):
    return game.add_entity(GameEntity())


def test_a_drawable_is_placed_by_offset_and_anchored_by_numbers(entity):
    with pytest.raises(BadTypeError, match="Use 'offset'"):
        entity.add_text("label", "Hello", position=(1, 2))
    with pytest.raises(BadTypeError, match=r"\(0.5, 0.5\) for the centre, not 'center'"):
        entity.add_rectangle("body", 4, 4, anchor="center")


def test_an_easing_needs_its_curve(game, entity):
    with pytest.raises(BadValueError, match="as in 'quadratic_out'"):
        game.tweens.to(entity, {"position.x": 1}, 1, "ease_out")


@pytest.mark.parametrize("key", ["Z", "space"])
def test_a_key_is_not_a_button(game, key):
    with pytest.raises(BadValueError, match=r"keyboard\.bind"):
        game.input.is_held(key)


def test_a_tweens_callback_must_take_the_target(game, entity):
    tween = partial(game.tweens.to, entity, {"position.x": 1}, 0)
    for callback in (entity.destroy, lambda: None):
        with pytest.raises(BadTypeError, match="is given the target"):
            tween(on_complete=callback)
    calls = []
    for callback in (calls.append, lambda *given: calls.extend(given), GameEntity.destroy):
        tween(on_complete=callback).finish()
    assert calls == [entity, entity]
    assert game.entities == []
