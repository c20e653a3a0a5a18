"""Loading and running scripts."""

import json
import os
import random
import sys

import pytest

from bge_core import BadValueError, BgeError, Game, StateError
from bge_core.testing import Sandbox, Snapshots, step

HEAD = "import sys\nfrom bge_core import Game\nafter = []\n"
WALKER = """
import random
from bge_core import Game, GameEntity

SPEED = 1

class Walker(GameEntity):
    def on_update(self, dt):
        self.position.x += self.game.input.x * SPEED

game = Game(16, 8, title="Walk", backend="no such", save_dir="saves")
walker = game.add_entity(Walker(position=(2, 8)))
walker.add_rectangle("body", 2, 8, color="red")
luck = random.randrange(10**9), random.Random().randrange(10**9)
game.save_value("runs", game.load_value("runs", 0) + 1)
print("été", *luck, game.load_value("runs"))
game.play()
"""


def luck_of(seed):
    return random.Random(seed).randrange(10**9), random.Random(seed + 1).randrange(10**9)


@pytest.fixture
def write(tmp_path):
    def write_(text, name="mon jeu é/main.py"):
        file = tmp_path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
        return file

    return write_


@pytest.fixture
def sandbox(tmp_path):
    with Sandbox(tmp_path / "saves", seed=5) as sandbox:
        yield sandbox


@pytest.mark.parametrize(
    "body",
    [
        "game = Game(8, 4)\ngame.play()\nafter.append(1)\ngame.close()",
        "if __name__ == '__main__':\n  game = Game(8, 4)\n  game.play()\n  after.append(1)",
        "with Game(8, 4) as game:\n  game.play()\n  after.append(1)",
        "Game(2, 2).close()\nGame(8, 4).play()",
        "game = Game(8, 4)\ntry: game.play()\nexcept Exception: after.append(1)\n"
        "finally:\n  game.close()\n  sys.exit(1)",
        "def main():\n  with Game(8, 4) as mine:\n    mine.play()\nsys.exit(main())",
        "game = Game(8, 4)\nwhile True: game.step()",
        "class Mine(Game):\n  def play(self):\n    super().play()\n    after.append(1)\n"
        "Mine(8, 4).play()",
        "Game(2, 2)\ngame = Game(8, 4)",
    ],
)
def test_a_script_stops_at_its_loop_with_its_game_open(sandbox, write, body):
    loaded = sandbox.load_game(write(HEAD + body))
    assert (loaded.game.width, loaded.game.tick, loaded.after) == (8, 0, [])
    loaded.game.end()
    loaded.game.play()
    step(loaded.game, 2)
    assert loaded.game.tick == 2


def test_a_scripts_names_are_live(sandbox, write):
    loaded = sandbox.load_game(write(WALKER).parent)
    loaded.SPEED = 3
    step(loaded.game, 2, "0:+right")
    assert loaded.walker.position.x == 8
    assert "Walker" in dir(loaded)
    with pytest.raises(AttributeError, match="Did you mean 'SPEED'"):
        loaded.SPED = 1
    with pytest.raises(AttributeError, match=r"write \.game\.tick"):
        _ = loaded.tick
    body = "game = 'other'\ndef main():\n  lives = 3\n  Game(8, 4).play()\nmain()"
    loaded = sandbox.load_game(write(HEAD + body))
    assert (loaded.lives, loaded.game.width, loaded.module.game) == (3, 8, "other")


def test_neighbours_are_fresh_at_each_load_and_earlier_modules_come_back(tmp_path, write):
    for game in "ab":
        write(f"seen = ['{game}']", f"{game}/rooms/state.py")
        write("from rooms.state import seen", f"{game}/json.py")
        write("", f"{game}/pytest/an asset.txt")
        script = "import json, pytest\njson.seen.append(1)\ndef late(): import rooms.state as s; "
        write(f"{HEAD}{script}return s.seen\nGame(2, 2)", f"{game}/main.py")
    for game in "aba":
        with Sandbox(tmp_path) as sandbox:
            for _ in range(2):
                loaded = sandbox.load_game(tmp_path / game)
                assert loaded.late() == [game, 1]
                assert loaded.pytest is pytest
        assert sys.modules["json"] is json
        assert "rooms" not in sys.modules


def test_nothing_outlasts_a_sandbox_even_after_a_script_fails(tmp_path, write):
    def state():
        python = list(sys.path), sys.argv, sys.modules["__main__"], random.getstate(), random.seed
        return dict(os.environ), dict(vars(Game)), python

    before = state()
    with Sandbox(tmp_path / "saves", seed=5) as sandbox:
        games = [Game(2, 2), sandbox.load_game(write(WALKER)).game]
        again = sandbox.load_game(write(WALKER))
        assert (again.luck, again.game.load_value("runs")) == (luck_of(5), 2)
        with pytest.raises(ZeroDivisionError):
            sandbox.load_game(write(f"{HEAD}Game(2, 2)\n1 / 0"))
    assert state() == before
    assert [file.relative_to(tmp_path).parts[0] for file in tmp_path.rglob("*.json")] == ["saves"]
    for game in games:
        with pytest.raises(StateError, match="closed"):
            game.step()
    with pytest.raises(StateError, match="with Sandbox"):
        sandbox.load_game(write(WALKER))


def test_scripts_that_give_no_game_are_explained(sandbox, write):
    Game(2, 2)
    with pytest.raises(StateError, match="made no Game"):
        sandbox.load_game(write("x = 1"))
    with pytest.raises(StateError, match="exited, with 2"):
        sandbox.load_game(write("raise SystemExit(2)"))
    with pytest.raises(BadValueError, match=r"Did you mean 'main\.py'"):
        sandbox.load_game(write("").with_name("mian.py"))
    with pytest.raises(BadValueError, match="Give frames"):
        sandbox.run_game(write(WALKER))


def test_a_run_in_another_process_is_the_same_as_one_here(sandbox, write, tmp_path):
    script = write(WALKER)
    loaded = sandbox.load_game(script)
    step(loaded.game, 6, "1:+right")
    run = sandbox.run_game(script, frames=6, input="1:+right")
    assert run.output.split() == ["été", *map(str, luck_of(5)), "2"]
    assert run.picture.convert("RGB").getbbox() == (7, 0, 9, 8)
    snapshots = Snapshots(tmp_path / "snapshots", update=True)
    for picture in (loaded, loaded.game, run):
        snapshots.check(picture, "walker")
    assert not script.with_name("saves").exists()


def test_a_run_that_fails_or_hangs_fails_the_test(sandbox, write):
    with pytest.raises(AssertionError, match=r"(?s)status 1.*so far.*ZeroDivisionError"):
        sandbox.run_game(write("print('so far')\n1 / 0"), frames=1)
    with pytest.raises(AssertionError, match=r"not ended after 0\.1 s"):
        sandbox.run_game(write("import time\ntime.sleep(60)"), frames=1, timeout=0.1)


@pytest.fixture
def replay(write):
    """The walker goes right for three of five ticks, and is checked to be at (5, 8)."""
    generator = random.Random(9)
    generator.randrange(10**9)
    events = [[1, "key", "right", "", True], [4, "key", "right", "", False]]
    events.append([4, "check", 1, 5 + 2 * 8, generator.getrandbits(30)])
    game = {"title": "Walk", "width": 16, "height": 8, "tick_rate": 60, "ticks": 5}
    games = [game | {"events": events}]
    return write(json.dumps({"format": "bge-replay", "version": 1, "seed": 9, "games": games}), "r")


def test_a_replay_plays_here_or_in_another_process(sandbox, write, replay):
    loaded = sandbox.load_game(write(WALKER), replay=replay)
    step(loaded.game, 2)
    assert (loaded.luck, loaded.walker.position.x) == (luck_of(9), 3)
    loaded.game.play()
    loaded.game.play()
    assert (loaded.game.tick, loaded.walker.position.x) == (5, 5)
    assert sandbox.run_game(write(WALKER), replay=replay).picture == loaded.game.screenshot()
    step(loaded.game, 2, "0:+left")
    assert loaded.walker.position.x == 3


def test_a_replay_that_does_not_fit_fails(sandbox, write, replay):
    loaded = sandbox.load_game(write(WALKER), replay=replay)
    loaded.SPEED = 2
    with pytest.raises(AssertionError, match="diverged by tick 4: entities are in other places"):
        loaded.game.play()
    loaded = sandbox.load_game(write(WALKER), replay=replay)
    loaded.game.add_entity(type("Ender", (loaded.Walker,), {"on_update": end_game})())
    with pytest.raises(AssertionError, match="has ended, short of 5 ticks"):
        loaded.game.play()
    with pytest.raises(BgeError, match="another game"):
        sandbox.load_game(write(f"{HEAD}Game(2, 2)"), replay=replay)


def end_game(entity, dt):
    entity.game.end()
