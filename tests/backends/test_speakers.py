"""The samples that really leave pygame and pyglet, caught by drivers that write to a file."""

import os
import subprocess
import sys

import numpy as np
import pytest

from tones import pitch_of, write_tone

LIBRARIES = [pytest.param(name, marks=getattr(pytest.mark, name)) for name in ("pygame", "pyglet")]
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these drivers are Linux's")

# It waits for the driver to have written so much, and not for the clock.
PLAYER = """
import os, sys, time
from bge_core import Game

def wait(seconds):
    wanted = os.path.getsize("out.raw") + seconds * 44100 * 4
    while os.path.getsize("out.raw") < wanted:
        game.step()
        time.sleep(0.02)

with Game(8, 8, backend=sys.argv[1]) as game:
    low, high = game.load_sound("low.wav"), game.load_sound("high.flac")
    game.audio.muted = True
    low.play()
    wait(0.6)
    game.audio.muted = False
    low.play()
    wait(0.6)
    game.audio.volume = 0.5
    music = game.play_music(high, loop=True)
    wait(0.5)
    music.pause()
    wait(0.2)
    music.volume = 0.5
    music.resume()
    wait(0.4)
    music.stop()
    wait(0.2)
"""


def run(folder, program, library, **variables):
    write_tone(folder / "low.wav", 0.2, 440, 22050)
    write_tone(folder / "high.flac", 0.1, 1000)
    variables = {**os.environ, "BGE_KERNELS": "python", **variables}
    variables.pop("DISPLAY", None)
    command = [sys.executable, "-c", program, library]
    done = subprocess.run(
        command, cwd=folder, env=variables, capture_output=True, text=True, timeout=200
    )
    assert done.returncode == 0, done.stderr
    return done


@pytest.mark.parametrize("library", LIBRARIES)
def test_samples_come_out(tmp_path, library):
    (tmp_path / "openal.conf").write_text(
        "[general]\nchannels=stereo\nsample-type=int16\nfrequency=44100\ndither=false\n"
        "[wave]\nfile=out.raw\n"
    )
    sdl = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "out.raw"}
    openal = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(tmp_path / "openal.conf")}
    run(tmp_path, PLAYER, library, **sdl, **openal)
    left = np.frombuffer((tmp_path / "out.raw").read_bytes(), "<i2")[200::2] / 32768
    loud = np.flatnonzero(np.abs(left) > 0.01)
    bursts = np.split(loud, np.flatnonzero(np.diff(loud) > 2000) + 1)
    once, looped, resumed = (left[each[0] : each[-1]] for each in bursts)
    assert len(once) / 44100 == pytest.approx(0.2, abs=0.01)
    assert len(looped) / 44100 > 0.25
    pitches = [pitch_of(each, 44100) for each in (once, looped, resumed)]
    assert pitches == pytest.approx([440, 1000, 1000], abs=10)
    # OpenAL shares a mono sound out between the speakers.
    assert 0.17 < once.std() < 0.36
    assert [looped.std(), resumed.std()] == pytest.approx([once.std() / 2, once.std() / 4], rel=0.1)
    assert bursts[-1][-1] < len(left) - 2000


@pytest.mark.parametrize("library", LIBRARIES)
def test_no_device_is_one_warning(tmp_path, library):
    program = (
        "import sys, bge_core; game = bge_core.Game(8, 8, backend=sys.argv[1])\n"
        "game.load_sound('low.wav').play(); game.play_music('high.flac'); game.step()\n"
        "print(len(game.audio.playbacks))"
    )
    done = run(tmp_path, program, library, SDL_AUDIODRIVER="none", ALSOFT_DRIVERS="none")
    assert (done.stdout, done.stderr.count("AudioWarning: ")) == ("2\n", 1)
