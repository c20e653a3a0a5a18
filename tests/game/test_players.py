"""Players, controllables and handlers."""

import gc
import weakref

import pytest

from bge_core import (
    BadTypeError,
    BadValueError,
    Controllable,
    GameEntity,
    InputHandler,
    NotFoundError,
    ScriptedHandler,
    StateError,
)
from bge_core.input.script import parse_input_script


class Ship(GameEntity, Controllable):
    def __init__(self, log, **options):
        super().__init__(**options)
        self.log = log

    def on_control(self, controls):
        self.log.append((self.name, controls.x))


class Watcher:
    def __init__(self):
        self.seen = []

    def on_control(self, controls):
        self.seen.append(controls.x)


def steps(game, count):
    for _ in range(count):
        game.step()


def test_players_are_apart_and_the_game_answers_for_any(game):
    first, third = game.input.player(0), game.input.player(2)
    game.input.press("right")
    game.step()
    third.press("right")
    third.press("up")
    game.step()
    assert (first.x, first.y, third.x, third.y, game.input.player(1).x) == (1, 0, 1, 1, 0)
    assert (game.input.x, game.input.y, game.input.is_held("up")) == (1, 1, True)
    assert [each.was_pressed("right") for each in (first, third, game.input)] == [False, True, True]
    assert [(e.player, e.button) for e in game.input.events if e.press] == [(2, "right"), (2, "up")]


@pytest.mark.parametrize("index", [-1, 8, 0.5])
def test_there_are_eight_players(game, index):
    with pytest.raises(BadValueError, match="from 0 to 7"):
        game.input.player(index)


def test_controllables_share_an_input_and_go_before_updates(game):
    log = []

    class Updater(GameEntity):
        def on_update(self, dt):
            log.append("update")

    game.add_entity(Updater())
    player = game.input.player(1)
    ship, watcher = game.add_entity(Ship(log)), Watcher()
    for each in (ship, watcher, ship):
        player.add_controllable(each)
    player.press("left")
    game.step()
    player.remove_controllable(watcher)
    game.step()
    assert (log, watcher.seen) == ([("Ship", -1), "update"] * 2, [-1])
    with pytest.raises(NotFoundError):
        player.remove_controllable(watcher)
    with pytest.raises(BadTypeError, match="on_control"):
        player.add_controllable(object())


def test_only_active_entities_are_driven(game):
    log = []
    ships = {name: Ship(log, name=name, pauseable=name != "menu") for name in ("a", "b", "menu")}
    for ship in ships.values():
        game.input.add_controllable(ship)

    def driven():
        log.clear()
        game.step()
        return [name for name, _ in log]

    assert driven() == []
    for ship in ships.values():
        game.add_entity(ship)
    ships["b"].enabled = False
    assert driven() == ["a", "menu"]
    game.pause()
    assert driven() == ["menu"]
    game.resume()
    ships["b"].enabled = True
    gone = weakref.ref(ships.pop("a"))
    gone().destroy()
    assert driven() == ["b", "menu"]
    gc.collect()
    assert gone() is None


def test_a_controllable_removed_during_the_round_is_not_called(game):
    later = Watcher()

    class Remover:
        def on_control(self, controls):
            controls.remove_controllable(self)
            controls.remove_controllable(later)

    game.input.add_controllable(Remover())
    game.input.add_controllable(later)
    steps(game, 2)
    assert later.seen == []


def test_a_script_drives_a_ghost_without_a_player(game):
    game.step()
    script = game.input.add_handler(ScriptedHandler("1:+right,3:-right,4:left", player=None))
    ghost, player = Watcher(), Watcher()
    script.add_controllable(ghost)
    game.input.add_controllable(player)
    steps(game, 6)
    assert (ghost.seen, player.seen, script.is_finished) == ([0, 1, 1, 0, -1, 0], [0] * 6, True)
    script.restart()
    steps(game, 2)
    assert ghost.seen[6:] == [0, 1]


def test_what_a_handler_holds_follows_it_and_goes_with_it(game):
    class Autopilot(InputHandler):
        def on_tick(self, dt):
            self.press("ok")
            self.set_axis("left_x", 0.75)

    def states():
        game.step()
        return [(p.is_held("ok"), p.is_held("right"), p.x) for p in map(game.input.player, (0, 1))]

    flown, idle = (True, True, 0.75), (False, False, 0)
    pilot = game.input.add_handler(Autopilot())
    assert states() == [flown, idle]
    with pytest.raises(StateError):
        game.input.add_handler(pilot)
    pilot.player = 1
    assert states() == [idle, flown]
    game.input.remove_handler(pilot)
    assert states() == [idle, idle]


def test_a_button_is_down_while_any_source_holds_it(game):
    game.input.add_handler(ScriptedHandler("0:+ok,1:-ok"))
    game.input.press("ok")
    steps(game, 2)
    assert game.input.is_held("ok")
    assert not game.input.was_released("ok")


def test_a_script_can_name_players():
    assert parse_input_script("1:p2+left, 2:P3:ok, 4:p1-up, 5:play, 6:-p2:left") == [
        (1, "p2:left", True),
        (2, "p3:ok", True),
        (3, "p3:ok", False),
        (4, "up", False),
        (5, "play", True),
        (6, "play", False),
        (6, "p2:left", False),
    ]


@pytest.mark.parametrize("text", ["1:p0+up", "1:p9:ok", "1:p2", "p2:ok", "1:p2+jump", "1:+p2+up"])
def test_a_bad_script_is_refused(text):
    with pytest.raises(BadValueError):
        parse_input_script(text)
