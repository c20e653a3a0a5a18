"""Run these with `pytest`. `load_game` comes with the engine, and needs no window."""

import pytest
from bge_core.testing import step, step_until


@pytest.fixture
def game(load_game):
    """The game, at the start of a round."""
    game = load_game("main.py").game
    step(game, input="0:ok")
    return game


def drop_on_ship(game, kind):
    import things  # Here, and not at the top: each test loads the game's modules afresh.

    level = game.room
    x, y, _ = level.ship.position
    thing = getattr(things, kind)(level.star_image, x, y + 60, 600)
    game.add_entity(thing)
    step(game, 5)


def test_ok_starts_a_round(load_game):
    game = load_game("main.py").game
    assert game.room.name == "Title"
    step(game, input="0:ok")
    assert game.room.name == "Level"


def test_the_ship_steers_and_stops_at_the_edge(game):
    step(game, 70, input="0:+left")
    assert game.room.ship.position.x == 60


def test_each_star_in_a_row_is_worth_more(game):
    for _ in range(3):
        drop_on_ship(game, "Star")
    assert game.room.score == 1 + 2 + 3


def test_three_rocks_end_the_round_and_the_best_score_is_saved(game):
    drop_on_ship(game, "Star")
    for _ in range(3):
        drop_on_ship(game, "Rock")
    assert game.room.name == "GameOver"
    assert game.load_value("best") == 1


def test_nothing_falls_during_a_pause(game):
    step_until(game, lambda: game.entity_count("Rock") > 0)
    rock = game.get_entity_by_name("Rock")
    step(game, input="0:play")
    height = rock.position.y
    step(game, 10)
    assert rock.position.y == height
