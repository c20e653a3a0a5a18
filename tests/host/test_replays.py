"""`--save-replay`, `--replay` and `--seed`, without a window."""

import json
import os
import random
import textwrap
from pathlib import Path

import pytest

from loopback import Handler, serving
from replay_kit import VERSION_1, version_1_output, write_witness

DICE = """
import random
from bge_core import Game, GameEntity

class Dice(GameEntity):
    def on_update(self, dt):
        self.position.x += self.game.input.x
        print(self.game.tick, self.position.x, random.random())
        {each_tick}

game = Game(32, 32, title={title!r}, backend="pillow")
game.add_entity(Dice())
{ending}
"""


@pytest.fixture
def write(workspace):
    def write(each_tick="", ending="game.play()", title="Dice"):
        source = DICE.format(each_tick=each_tick, ending=textwrap.dedent(ending), title=title)
        (workspace / "main.py").write_text(source)

    write()
    return write


@pytest.fixture
def save(bge, write):
    return lambda *more: bge("run", ".", "--save-replay", "my é.json", "--input", "2:+right", *more)


@pytest.fixture
def replay(bge):
    return lambda *more: bge("run", ".", "--replay", "my é.json", *more)


def test_version_1_plays_as_it_was_saved_without_the_network_or_the_saves(
    bge, workspace, monkeypatch
):
    asked = []
    monkeypatch.setattr(Handler, "do_GET", asked.append)
    with serving() as server:
        script = write_witness(workspace, server)
        result = bge("run", str(script), "--backend", "pillow", "--replay", str(VERSION_1))
    assert (result.exit_code, result.stderr, result.stdout) == (0, "", version_1_output())
    assert not asked
    assert not Path(os.environ["BGE_SAVE_DIR"]).exists()


def test_each_run_has_its_own_seed_and_its_replay_has_the_same_pictures(write, save, replay):
    write("self.game.background = random.getrandbits(24)")
    first = save("--frames", "5")
    second = save("--frames", "5", "--screenshot", "a.png", "--record", "a.gif")
    again = replay("--screenshot", "b.png", "--record", "b.gif")
    assert first.stdout != second.stdout == again.stdout
    assert again.exit_code == 0
    for kind in ("png", "gif"):
        assert Path(f"a.{kind}").read_bytes() == Path(f"b.{kind}").read_bytes()


def test_a_seed_is_that_of_random_and_is_undone_afterwards(bge, write):
    ending = """
        from dataclasses import field, make_dataclass
        Bag = make_dataclass("Bag", [("chance", object, field(default_factory=random.Random))])
        print(Bag().chance.random())
        game.play()
    """
    write(ending=ending)
    state = random.getstate()
    result = bge("run", ".", "--seed", "7", "--frames", "1")
    assert result.stdout == f"{random.Random(8).random()}\n0 0.0 {random.Random(7).random()}\n"
    assert random.getstate() == state


def test_frames_cuts_a_replay_short_or_runs_on_past_it(save, replay):
    live = save("--frames", "6").stdout
    short, long = replay("--frames", "3"), replay("--frames", "9")
    assert (short.exit_code, long.exit_code) == (0, 0)
    assert short.stdout.splitlines() == live.splitlines()[:3]
    assert long.stdout.startswith(live)
    assert long.stdout.splitlines()[-1].startswith("8 7.0 ")


@pytest.mark.parametrize(
    ("statement", "status", "ticks", "status_again"),
    [
        ("self.game.end()", 0, 5, 0),
        ("1 / 0", 1, 5, 1),
        ("raise SystemExit(3)", 3, 5, 3),
        ("raise KeyboardInterrupt", 130, 4, 0),
    ],
)
def test_it_is_written_however_the_game_ends(
    write, save, replay, statement, status, ticks, status_again
):
    write(f"if self.game.tick == 4: {statement}")
    live, again = save(), replay()
    assert (live.exit_code, again.exit_code) == (status, status_again)
    assert again.stdout.splitlines() == live.stdout.splitlines()[:ticks]
    assert sorted(os.listdir()) == ["main.py", "my é.json"]


@pytest.mark.parametrize("loop", ["while True: game.step()", "while True: game.play()"])
def test_a_script_with_its_own_loop_ends_with_the_replay(write, save, replay, loop):
    live = save("--frames", "4")
    write(ending=loop)
    again = replay()
    assert (again.exit_code, again.stdout) == (0, live.stdout)


def test_games_that_follow_one_another_each_have_their_part(write, save, replay):
    ending = """
        game.save_value("runs", game.load_value("runs", 0) + 1)
        game.play()
        print("between two plays")
        game.play()
        game = Game(16, 16, title="Dice", backend="pillow")
        game.add_entity(Dice())
        print(game.load_value("runs"))
        game.play()
    """
    write(ending=ending)
    live, again = save("--frames", "4"), replay()
    assert (again.exit_code, again.stdout) == (0, live.stdout)
    assert len(live.stdout.splitlines()) == 14


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("random.random()", "by tick 0: the game has drawn other random numbers"),
        ("self.position.y += self.game.tick == 3", "by tick 60: entities are in other places"),
        ("if self.game.tick == 65: self.destroy()", "by tick 69: the count of entities is 0"),
        ("if self.game.tick == 9: self.game.end()", "by tick 10: the game has ended"),
    ],
)
def test_a_divergence_is_told_once(write, save, replay, change, cause):
    save("--frames", "70")
    write(change)
    result = replay()
    assert result.exit_code == 1
    assert result.stderr.count("diverged") == 1
    assert cause in result.stderr


def test_another_games_replay_is_refused(write, save, replay):
    save("--frames", "2")
    write(title="Chess")
    result = replay()
    assert (result.exit_code, result.stdout) == (1, "")
    assert "belongs to another game: 'Dice' (32x32" in result.stderr


def test_a_script_that_fails_before_its_game_leaves_the_earlier_file(write, save):
    save("--frames", "2")
    earlier = Path("my é.json").read_bytes()
    write("((")
    assert "no replay was written" in save().stderr
    assert Path("my é.json").read_bytes() == earlier


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--save-replay", "nowhere/a.json"], "there is no folder"),
        (["--save-replay", "main.py"], "must not take the place of main.py"),
        (["--replay", "absent.json"], "Cannot read the replay absent.json"),
        (["--replay", "main.py"], "is not a replay"),
        (["--replay", "a.json", "--input", "1:ok"], "cannot be used with --input"),
        (["--replay", "a.json", "--seed", "0"], "cannot be used with --seed"),
        (["--replay", "a.json", "--save-replay", "b"], "cannot be used with --save-replay"),
    ],
)
def test_mistakes_are_refused_before_the_game_starts(bge, write, options, message):
    result = bge("run", ".", "--frames", "1", *options)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_sets_of_strings_keep_their_order(python, write, monkeypatch):
    write(ending="print(*set('abcdefghijklmnopqrstuvwxyz'))")
    monkeypatch.setenv("PYTHONHASHSEED", "1")
    live = python("-m", "bge_core", "run", ".", "--save-replay=a.json")
    monkeypatch.setenv("PYTHONHASHSEED", "2")
    again = python("-m", "bge_core", "run", ".", "--replay", "a.json")
    assert (again.returncode, again.stdout) == (0, live.stdout)
    assert len(live.stdout.split()) == 26
    assert json.loads(Path("a.json").read_text())["games"][0]["ticks"] == 0
