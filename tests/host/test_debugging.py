"""`game.log`, `bge run --debug`, and the hotkeys."""

import logging
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from bge_core import BadValueError, Game, Window

OPENING = """\
import logging, warnings
from bge_core import Game
game = Game(200, 100, backend="pillow")
"""


def test_messages_reach_logging_with_the_callers_place(game, caplog):
    def speak():
        game.log("100%s done")

    with caplog.at_level(logging.INFO):
        speak()
        game.log(7, "error")
        game.log("hidden", level="debug")
    first, _ = caplog.records
    assert (first.pathname, first.lineno) == (__file__, speak.__code__.co_firstlineno + 1)
    assert caplog.record_tuples == [("bge.game", 20, "100%s done"), ("bge.game", 40, "7")]
    with pytest.raises(BadValueError, match="Did you mean 'warning'"):
        game.log("x", "warn")


def test_the_last_hundred_are_kept(game):
    assert game.debug.log_entries == []
    game.step()
    for number in range(130):
        game.log(number, "debug")
    kept = [(each.message, each.level, each.tick) for each in game.debug.log_entries]
    assert kept == [(str(number), "debug", 1) for number in range(30, 130)]


def test_messages_show_without_set_up_and_once_with_it(python):
    Path("main.py").write_text(
        OPENING + 'game.log("one 5%")\n'
        'game.log("hidden", "debug")\n'
        "assert not logging.root.handlers and logging.root.level == logging.WARNING\n"
        'logging.basicConfig(format="mine %(lineno)d %(message)s")\n'
        'game.log("below their level")\n'
        'game.log("two", "warning")\n'
    )
    assert python("main.py").stderr == "INFO main.py:4: one 5%\nmine 9 two\n"


@pytest.mark.filterwarnings("always")
def test_warnings_reach_the_log_under_bge_run(bge):
    Path("main.py").write_text(
        'import warnings; warnings.warn("early")\n' + OPENING + 'warnings.warn("late")\n'
        "print([(each.level, each.message) for each in game.debug.log_entries])\n"
    )
    with pytest.warns(UserWarning, match=r"early|late"):
        done = bge("run", "main.py", "--frames", "1")
    assert done.stdout == "[('warning', 'early'), ('warning', 'late')]\n"


@pytest.mark.parametrize("options", [[], ["--debug"]])
def test_debug_starts_with_the_overlays_on(bge, options):
    Path("main.py").write_text(OPENING + "game.play()\n")
    assert bge("run", "main.py", "--frames", "2", "--screenshot", "a.png", *options).exit_code == 0
    with Image.open("a.png") as picture:
        assert np.asarray(picture.convert("RGB")).any() == bool(options)


@pytest.fixture
def windowed(workspace, monkeypatch):
    monkeypatch.setattr(Window, "is_real_time", True)
    with Game(20, 10, backend="pillow", title="../My: Game", background="teal") as game:
        game.step()
        yield game


def tap(game, key):
    game.input.devices.key_down(key)
    game.input.devices.key_up(key)


def test_f3_toggles_unless_the_game_wants_it(windowed):
    tap(windowed, "f3")
    assert windowed.debug.shown
    tap(windowed, "f3")
    assert not windowed.debug.shown
    windowed.input.keyboard.bind("f3", "ok")
    tap(windowed, "f3")
    windowed.step()
    assert windowed.input.was_pressed("ok")
    assert not windowed.debug.shown
    windowed.input.keyboard.unbind("f3")
    windowed.debug.hotkeys = False
    tap(windowed, "f3")
    tap(windowed, "f12")
    assert not windowed.debug.shown
    assert not list(Path().iterdir())


def test_f12_never_overwrites(windowed):
    Path("my-game-001.png").write_text("mine")
    Path("my-game-002.png").mkdir()
    tap(windowed, "f12")
    tap(windowed, "f12")
    assert Path("my-game-001.png").read_text() == "mine"
    for name in ("my-game-003.png", "my-game-004.png"):
        with Image.open(name) as picture:
            assert (picture.size, picture.getpixel((0, 0))) == ((20, 10), (0, 128, 128, 255))


def test_f12_on_a_full_disk_logs_and_leaves_nothing(windowed, monkeypatch):
    def fail(*arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Image.Image, "save", fail)
    tap(windowed, "f12")
    (entry,) = windowed.debug.log_entries
    assert entry.level == "error"
    assert "No space left" in entry.message
    assert not list(Path().iterdir())
