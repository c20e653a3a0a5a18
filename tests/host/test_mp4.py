"""`--record FILE.mp4`, and the progress bar."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from videos import decode

# The pygame environment waits for Debian's packages, and so has ffmpeg.
needs_ffmpeg = pytest.mark.pygame
posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs a POSIX shell or terminal")

COLOURS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (18, 52, 86), (230, 160, 40)]

# Below a row of swatches, a white bar whose left edge, in the frame after tick t, is at x = 2t.
GAME = f"""\
import os, signal, sys, time
from bge_core import Game, GameEntity

class Bar(GameEntity):
    def on_update(self, dt):
        self.position = (2 * self.game.tick, 16)
        if self.game.tick == 5:
            {{at_five}}

game = Game(193, 49, tick_rate={{tick_rate}})
game.add_entity(Bar()).add_rectangle("bar", 2, 16, color="white")
for index, colour in enumerate({COLOURS}):
    game.add_entity(GameEntity(position=(32 * index, 49))).add_rectangle("s", 32, 32, color=colour)
{{ending}}
"""

FAKE_FFMPEG = """#!/bin/sh
case "$2" in -encoders) echo " V....D {encoder} H.264"; exit {probe_status};; esac
echo "No space left on device" >&2
exit 28
"""


def write_game(at_five="pass", ending="game.play()", tick_rate=60):
    Path("main.py").write_text(GAME.format(at_five=at_five, ending=ending, tick_rate=tick_rate))


def ticks_in(frames):
    return [int(np.argmax(frame[40, :, 1] > 128)) // 2 for frame in frames]


@pytest.fixture
def fake_ffmpeg(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(encoder="libx264", probe_status=0):
        program = tmp_path / "ffmpeg"
        program.write_text(FAKE_FFMPEG.format(encoder=encoder, probe_status=probe_status))
        program.chmod(0o755)

    return install


@needs_ffmpeg
@pytest.mark.parametrize(
    ("tick_rate", "name", "rate"),
    [(60, "a.mp4", "60/1"), (12.5, "-y: é 100%d.MP4", "25/2"), (120, "pipe:1.mp4", "120/1")],
)
def test_a_video_has_every_tick_in_the_games_colours(bge, tick_rate, name, rate):
    write_game("os.chdir('..')", tick_rate=tick_rate)
    here = Path.cwd()
    result = bge("run", ".", "--frames", "50", f"--record={name}", "--screenshot", "a.png")
    assert (result.exit_code, result.output) == (0, "")
    assert sorted(os.listdir(here)) == sorted([name, "a.png", "main.py"])
    stream, frames = decode(here / name)
    assert ticks_in(frames) == list(range(50))
    assert (stream["codec_name"], stream["pix_fmt"]) == ("h264", "yuv420p")
    assert (stream["width"], stream["height"], stream["avg_frame_rate"]) == (194, 50, rate)
    assert np.abs(frames[-1][16, 16::32][:6] - np.array(COLOURS)).max() <= 3
    screenshot = np.asarray(Image.open(here / "a.png").convert("RGB"), int)
    assert np.abs(frames[-1][:49, :193] - screenshot).mean() < 4
    data = (here / name).read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")


@needs_ffmpeg
def test_a_window_that_falls_behind_loses_no_tick(bge):
    write_game(
        "time.sleep(0.1)",
        "game.window.is_real_time = True\ngame.after(0.3, game.end)\ngame.play()",
    )
    assert bge("run", ".", "--record", "a.mp4").exit_code == 0
    ticks = ticks_in(decode("a.mp4")[1])
    assert ticks == list(range(max(len(ticks), 18)))


@needs_ffmpeg
def test_a_slower_game_of_another_size_takes_over(bge):
    write_game(ending="game.play()\nGame(9, 9, background='white', tick_rate=20).play()")
    bge("run", ".", "--frames", "6", "--record", "a.mp4")
    frames = decode("a.mp4")[1]
    assert len(frames) == 6 + 6 * 3
    assert ticks_in(frames) == [*range(6), *[36] * 18]


@needs_ffmpeg
@pytest.mark.parametrize(
    ("at_five", "status"),
    [("1 / 0", 1), pytest.param("os.killpg(0, signal.SIGINT)", 130, marks=posix_only)],
)
def test_a_video_is_whole_however_the_game_ends(workspace, at_five, status):
    write_game(at_five)
    command = [sys.executable, "-m", "bge_core", "run", ".", "--frames", "99", "--record", "a.mp4"]
    done = subprocess.run(command, capture_output=True, start_new_session=True, timeout=300)
    assert done.returncode == status
    assert ticks_in(decode("a.mp4")[1]) == list(range(5))


@posix_only
@pytest.mark.parametrize(
    ("faults", "message"),
    [
        (None, "needs ffmpeg, which is not on PATH"),
        ({"encoder": "libx264rgb"}, "has no libx264 encoder"),
        ({"probe_status": 1}, "ffmpeg does not run"),
    ],
)
def test_without_a_fit_ffmpeg_the_game_never_starts(bge, fake_ffmpeg, faults, message):
    if faults:
        fake_ffmpeg(**faults)
    Path("main.py").write_text("print('ran')")
    result = bge("run", ".", "--record", "a.mp4")
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
    assert "record a .gif" in result.stderr
    assert os.listdir() == ["main.py"]


@posix_only
@pytest.mark.parametrize("frames", ["1", "90"])
def test_an_ffmpeg_that_dies_is_reported_once_and_harms_nothing(bge, fake_ffmpeg, frames):
    fake_ffmpeg()
    write_game()
    Path("a.mp4").write_text("earlier")
    result = bge("run", ".", "--frames", frames, "--record", "a.mp4", "--screenshot", "a.png")
    assert result.exit_code == 1
    assert result.stderr.count("Cannot write a.mp4: ffmpeg ended with status 28") == 1
    assert "No space left on device" in result.stderr
    assert Path("a.mp4").read_text() == "earlier"
    assert sorted(os.listdir()) == ["a.mp4", "a.png", "main.py"]


@posix_only
@pytest.mark.parametrize(("at_five", "after"), [("pass", "100%"), ("1 / 0", "25%")])
def test_a_terminal_is_shown_a_progress_bar(workspace, monkeypatch, at_five, after):
    from bge_core import RunRequest
    from bge_core.host.command.runner import run

    write_game(at_five)
    screen, terminal = os.openpty()
    with open(terminal, "w") as stderr, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", stderr)
        run(RunRequest(workspace / "main.py", frames=20, record=Path("a.gif")))
        print("end", file=stderr, flush=True)
        shown = b""
        while not shown.endswith(b"end\r\n"):
            shown += os.read(screen, 65536)
    os.close(screen)
    bar, _, rest = shown.decode().partition("\r\n")
    assert "Recording a.gif" in bar
    assert after in bar.rpartition("\r")[2]
    assert rest.startswith("end" if at_five == "pass" else "Traceback")
