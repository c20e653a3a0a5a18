"""Ctrl-C, closing the window, the hotkeys and --watch, in real windows."""

import os
import signal
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import loopback
from commands import started, started_bge
from tones import write_tone
from videos import decode

RED, BLUE = (200, 30, 10), (10, 30, 200)

GAME = """\
from bge_core import Game
game = Game(200, 100, title={title!r}, background={colour})
game.play_music("tone.wav")
game.request({url!r}, print, timeout=600)
game.after(0.1, lambda: print("playing"))
game.play()
"""


@pytest.fixture(
    params=[pytest.param(name, marks=getattr(pytest.mark, name)) for name in ("pygame", "pyglet")]
)
def write_game(request, desktop, tmp_path, monkeypatch):
    """The game has music playing and a request pending."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BGE_BACKEND", request.param)
    write_tone("tone.wav", 10)
    with loopback.serving() as server:
        url = f"{server.url}/drip/body"
        yield lambda title, colour=RED: Path("main.py").write_text(
            GAME.format(title=title, colour=colour, url=url)
        )


def pixels_of(desktop, colour):
    return int((np.asarray(desktop.capture()) == colour).all(axis=2).sum())


def test_a_plain_script_has_the_hotkeys_and_ends_quietly_on_ctrl_c(desktop, write_game):
    write_game("Plain")
    with started("main.py") as command:
        command.until("playing")
        desktop.wait_for(desktop.active_title, "Plain")
        desktop.wait_for(lambda: pixels_of(desktop, RED), 200 * 100)
        desktop.xdotool("key", "F12")
        command.until("Saved")
        assert Image.open("plain-001.png").getcolors() == [(200 * 100, (*RED, 255))]
        desktop.xdotool("key", "F3")
        desktop.wait_for(lambda: 0 < pixels_of(desktop, RED) < 200 * 100, True)
        desktop.xdotool("key", "F3")
        desktop.wait_for(lambda: pixels_of(desktop, RED), 200 * 100)
        command.ctrl_c()
        assert command.end() == (-signal.SIGINT, "bge: interrupted.\n")


def test_a_watched_game_restarts_until_its_window_is_closed(desktop, write_game):
    write_game("First")
    with started_bge("run", ".", "--watch", "--record", "a.mp4") as command:
        command.until("playing")
        desktop.wait_for(desktop.active_title, "First")
        desktop.xdotool("key", "F12")
        command.until("Saved")
        write_game("Second", BLUE)
        assert command.until("playing") == "bge: main.py changed; restarting.\nplaying\n"
        desktop.wait_for(desktop.active_title, "Second")
        desktop.wait_for(lambda: pixels_of(desktop, BLUE), 200 * 100)
        desktop.xdotool("key", "alt+F4")
        assert command.end() == (0, "")
    frames = decode("a.mp4")[1]
    assert len(frames) >= 6
    assert np.abs(frames - BLUE).max() <= 3
    assert sorted(os.listdir()) == ["a.mp4", "first-001.png", "main.py", "tone.wav"]
