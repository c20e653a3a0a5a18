"""`bge run`."""

import os
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

RED, BLACK = (255, 0, 0), (0, 0, 0)

# A red bar on black whose left edge, in the frame after tick t, is at x = t.
GAME = """\
import os, signal, sys
from bge_core import Game, GameEntity

class Bar(GameEntity):
    def on_create(self):
        self.add_rectangle("bar", 1, 4, color="red")

    def on_input(self, event):
        if not event.held:
            print(self.game.tick, "+" if event.press else "-", event.button, sep="")

    def on_update(self, dt):
        self.position = (self.game.tick, 4)
        if self.game.tick == 5:
            {at_five}

game = Game(200, 4, tick_rate={tick_rate})
game.add_entity(Bar())
{ending}
"""


def write_game(at_five="pass", ending="game.play()", tick_rate=60):
    Path("main.py").write_text(GAME.format(at_five=at_five, ending=ending, tick_rate=tick_rate))


def bar_at(picture):
    return picture.convert("RGB").getbbox()[0]


def bar_in(path):
    with Image.open(path) as picture:
        return bar_at(picture)


def read_gif(path):
    with Image.open(path) as gif:
        assert gif.info["loop"] == 0
        return [
            (each.convert("RGB"), each.info["duration"]) for each in ImageSequence.Iterator(gif)
        ]


def test_version(bge):
    assert bge("--version").stdout.startswith("bge, version 0.")


@pytest.mark.parametrize("game", ["folder", "folder/main.py"])
def test_a_script_runs_as_main_beside_its_modules(bge, game):
    Path("folder").mkdir()
    Path("folder/neighbour.py").write_text("NAME = 'next door'")
    Path("folder/main.py").write_text(
        "import sys, neighbour\nprint(__name__, neighbour.NAME, sys.argv == [__file__])"
    )
    result = bge("run", game)
    del sys.modules["neighbour"]
    assert (result.exit_code, result.stdout) == (0, "__main__ next door True\n")


def test_frames_steps_that_often_and_lets_the_script_finish(bge):
    write_game(ending="game.play()\nprint(game.tick)")
    result = bge("run", ".", "--frames", "12", "--screenshot", "last.png")
    assert (result.exit_code, result.stdout, result.stderr) == (0, "12\n", "")
    assert bar_in("last.png") == 11


def test_frames_stops_a_script_that_steps_for_itself(bge):
    write_game(ending="for _ in range(100): game.step()")
    assert bge("run", ".", "--frames", "12", "--screenshot", "last.png").exit_code == 0
    assert bar_in("last.png") == 11


@pytest.mark.parametrize(
    ("script", "events"),
    [
        ("10:+right,40:-right,45:ok", "10+right 40-right 45+ok 46-ok"),
        (" 7 : up , 0:+left,", "0+left 7+up 8-up"),
        ("4:ok,3:ok", "3+ok 4-ok 4+ok 5-ok"),
        ("# title\n2:ok  # start, at last\r\n4:+down", "2+ok 3-ok 4+down"),
    ],
)
def test_input_arrives_at_its_tick(bge, script, events):
    write_game()
    assert bge("run", ".", "--frames", "50", "--input", script).stdout.split() == events.split()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--input", "10:+rigth"], "Did you mean 'right'?"),
        (["--input", "right"], "'right' is not an input entry"),
        (["--input", "-1:ok"], "'-1:ok' is not an input entry"),
        (["--frames", "-1"], "--frames"),
        (["--backend", "pilow"], "Did you mean 'pillow'?"),
        (["--screenshot", "shot.jpg"], "must end in .png"),
        (["--record", "film.avi"], "must end in .gif"),
        (["--screenshot", "shot.png", "--record", "nowhere/film.gif"], "there is no folder"),
        (["--screenshot", "x" * 300 + ".png"], "Cannot write"),
    ],
)
def test_a_bad_flag_is_refused_before_the_game_runs(bge, arguments, message):
    Path("main.py").write_text("print('ran')")
    result = bge("run", ".", *arguments)
    assert result.exit_code != 0
    assert result.stdout == ""
    assert message in result.stderr
    assert os.listdir() == ["main.py"]


@pytest.mark.parametrize(
    ("game", "message"), [("pnog.py", "Did you mean 'pong.py'?"), (".", "has no main.py")]
)
def test_a_missing_game_is_named(bge, game, message):
    Path("pong.py").touch()
    result = bge("run", game)
    assert result.exit_code == 1
    assert message in result.stderr


@pytest.mark.parametrize("ending", ["game.play()", "with game: game.play()"])
@pytest.mark.parametrize(
    ("at_five", "status", "last_tick"),
    [
        ("self.game.end()", 0, 5),
        ("os.chdir('..'); self.game.end()", 0, 5),
        ("1 / 0", 1, 4),
        ("sys.exit()", 0, 4),
        ("sys.exit(7)", 7, 4),
        ("sys.exit('lost')", 1, 4),
        ("signal.raise_signal(signal.SIGINT)", 130, 4),
        ("signal.raise_signal(signal.SIGTERM)", 143, 4),
    ],
)
def test_the_last_frame_is_saved_however_the_game_ends(
    bge, workspace, ending, at_five, status, last_tick
):
    write_game(at_five, ending)
    result = bge("run", ".", "--frames", "99", "--screenshot", "a.png", "--record", "a.gif")
    assert result.exit_code == status
    assert bar_in(workspace / "a.png") == last_tick
    assert bar_at(read_gif(workspace / "a.gif")[-1][0]) == last_tick
    assert sorted(os.listdir(workspace)) == ["a.gif", "a.png", "main.py"]


def test_an_exception_while_drawing_leaves_the_last_whole_frame(bge):
    write_game(
        ending="class Spoiler(GameEntity):\n"
        "    def on_draw_begin(self, renderer): assert game.tick < 6\n"
        "game.add_entity(Spoiler())\n"
        "game.play()"
    )
    assert bge("run", ".", "--frames", "99", "--screenshot", "last.png").exit_code == 1
    assert bar_in("last.png") == 4


def test_the_screenshot_is_of_the_game_that_drew_last(bge):
    write_game(ending="game.play()\nGame(8, 8).close()\nGame(9, 9)")
    bge("run", ".", "--frames", "3", "--screenshot", "last.png")
    assert bar_in("last.png") == 2


def test_a_failure_before_any_frame_keeps_earlier_files(bge):
    write_game(ending="1 / 0")
    for name in ("a.png", "a.gif"):
        Path(name).write_text("earlier")
    result = bge("run", ".", "--frames", "3", "--screenshot", "a.png", "--record", "a.gif")
    assert result.exit_code == 1
    assert "no file was written" in result.stderr
    assert Path("a.png").read_text() == Path("a.gif").read_text() == "earlier"
    assert sorted(os.listdir()) == ["a.gif", "a.png", "main.py"]


@pytest.mark.parametrize("flag", [("--frames", "3"), ("--screenshot", "a.png")])
def test_a_script_that_makes_no_game_is_told_so(bge, flag):
    Path("main.py").write_text("pass")
    result = bge("run", ".", *flag)
    assert result.exit_code == 1
    assert "made no Game" in result.stderr


@pytest.mark.parametrize("tick_rate", [10, 30, 60, 120])
def test_a_recording_plays_at_the_games_speed(bge, tick_rate):
    write_game(tick_rate=tick_rate)
    bge("run", ".", "--frames", "120", "--record", "a.gif")
    frames = read_gif("a.gif")
    milliseconds = 0
    for picture, duration in frames:
        assert sorted(picture.getcolors()) == [(4, RED), (796, BLACK)]
        assert milliseconds == pytest.approx(1000 * bar_at(picture) / tick_rate, abs=10)
        assert duration >= 20
        milliseconds += duration
    assert milliseconds == pytest.approx(120_000 / tick_rate, abs=20)
    assert len(frames) >= 120 / tick_rate * min(tick_rate, 30)


def test_a_still_picture_is_recorded_as_one_long_frame(bge):
    Path("main.py").write_text("from bge_core import Game\nGame(8, 8, background='#123456').play()")
    bge("run", ".", "--frames", "90", "--record", "a.gif")
    ((picture, duration),) = read_gif("a.gif")
    assert (picture.getcolors(), duration) == ([(64, (0x12, 0x34, 0x56))], 1500)


def test_a_recording_keeps_its_size_when_another_game_takes_over(bge):
    write_game(ending="game.play()\nGame(8, 8, background='red').play()")
    bge("run", ".", "--frames", "6", "--record", "a.gif")
    last = read_gif("a.gif")[-1][0]
    assert (last.size, last.getbbox()) == ((200, 4), (98, 0, 102, 4))


def test_running_without_a_window_or_a_limit_says_why(bge):
    write_game("self.game.end()")
    notice = bge("run", ".").stderr
    assert "without a window" in notice
    assert "no display" in notice or "pygame is not installed" in notice


def files_in(report):
    return [Path(line.split('"')[1]).name for line in report.splitlines() if 'File "' in line]


def test_an_exception_shows_the_games_frames_only(bge):
    write_game("1 / 0")
    report = bge("run", ".", "--frames", "9").stderr
    assert files_in(report) == ["main.py", "main.py"]
    assert "line 15, in on_update" in report
    assert report.endswith("ZeroDivisionError: division by zero\n")


def test_chained_exceptions_show_the_games_frames_only(bge):
    write_game(ending="try: game.load_bitmap('no.png')\nexcept OSError: raise KeyError('art')")
    assert files_in(bge("run", ".", "--frames", "9").stderr) == ["main.py", "main.py"]


def test_every_frame_can_be_asked_for(bge, monkeypatch):
    write_game("import json; json.loads('{')")
    assert "BGE_TRACEBACK=1" in bge("run", ".", "--frames", "9").stderr
    monkeypatch.setenv("BGE_TRACEBACK", "1")
    assert {"game.py", "decoder.py"} <= set(files_in(bge("run", ".", "--frames", "9").stderr))


def test_a_mistake_is_a_short_message_with_the_games_line(bge):
    write_game("self.game.input.is_held('lfet')")
    result = bge("run", ".", "--frames", "9")
    message, place, code = result.stderr.splitlines()[:3]
    assert result.exit_code == 1
    assert message.startswith("Error: ")
    assert "Did you mean 'left'?" in message
    assert place.endswith('main.py", line 15, in on_update')
    assert "is_held('lfet')" in code
    assert "Traceback" not in result.stderr


def test_a_syntax_error_shows_its_line_only(bge):
    Path("main.py").write_text("x = 1\ndef broken(:\n")
    result = bge("run", ".")
    assert result.exit_code == 1
    assert files_in(result.stderr) == ["main.py"]
    assert "line 2" in result.stderr
    assert "SyntaxError" in result.stderr
