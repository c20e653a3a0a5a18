import pytest

from asteroids_kit import CRASHES, GAME_OVER_TICK
from bge_core import Container, Label, ScriptedHandler


def texts(widget):
    if isinstance(widget, Container):
        return [text for child in widget.children for text in texts(child)]
    return [widget.text] if isinstance(widget, Label) else []


def play(game, script, ticks):
    game.input.add_handler(ScriptedHandler(script))
    for _ in range(ticks):
        game.step()


def test_it_plays_from_title_to_game_over_and_remembers_the_score(open_example):
    game = open_example("asteroids")
    assert "High score 0" in texts(game.ui)
    play(game, CRASHES, GAME_OVER_TICK)
    # Two large rocks and a middling one.
    assert {"Game over", "A new high score: 90"} <= set(texts(game.ui))
    played = [event.name for event in game.audio.history if event.action == "play"]
    assert sum(name.endswith("crash.wav") for name in played) == 3
    play(game, "0:ok", 3)
    assert (game.room.score, game.room.ships, game.entity_count("Rock")) == (0, 3, 4)
    game.close()
    assert "High score 90" in texts(open_example("asteroids").ui)


def test_a_shot_splits_a_rock_and_clearing_them_all_brings_more(open_example):
    game = open_example("asteroids")
    play(game, "0:ok", 2)
    rock = game.get_entity_by_name("Rock")
    rock.position, rock.velocity = (640, 600), (0, 1)
    play(game, "0:ok", 20)
    assert game.room.score == 20
    assert sorted(each.size for each in game.get_entities_by_name("Rock")) == [1, 1, 2, 2, 2]
    while game.entity_count("Rock"):
        game.get_entity_by_name("Rock").shatter()
    assert game.room.score == 4 * (20 + 2 * 50 + 4 * 100)
    play(game, "", 91)
    assert (game.room.wave, game.entity_count("Rock")) == (2, 5)


def test_the_edges_join_and_a_pause_stops_the_rocks(open_example):
    game = open_example("asteroids")
    play(game, "0:ok", 2)
    ship = game.get_entity_by_name("Ship")
    ship.position = (1310, -25)
    play(game, "7:back", 9)
    assert tuple(ship.position)[:2] == pytest.approx((-10, 735))
    rock = game.get_entity_by_name("Rock")
    place = rock.position.copy()
    play(game, "3:ok", 3)
    assert (rock.position, "Paused" in texts(game.ui)) == (place, True)
    play(game, "", 3)
    assert rock.position != place
    assert game.entity_count("Shot") == 0
