"""Ctrl-C at awkward moments. tests/backends/test_endings.py has it in a real window."""

import os
import signal
from pathlib import Path

import pytest
from PIL import Image

from bge_roku import export
from commands import started

pytestmark = pytest.mark.skipif(os.name != "posix", reason="it sends POSIX signals")

LOST_IN_A_CALLBACK = """\
import ctypes, signal
from bge_core import Game
game = Game(8, 8)
game.after(0, ctypes.CFUNCTYPE(None)(lambda: signal.raise_signal(signal.SIGINT)))
game.play()
"""


@pytest.mark.long
def test_ctrl_c_in_a_callback_from_c_still_ends_a_plain_script(workspace):
    Path("main.py").write_text(LOST_IN_A_CALLBACK)
    with started("main.py") as command:
        status, output = command.end()
    assert status == -signal.SIGINT
    assert output.splitlines()[-1:] == ["bge: interrupted."]
    assert "Traceback" not in output


@pytest.mark.long
def test_ctrl_c_during_the_first_compile_leaves_no_worker(workspace, monkeypatch):
    monkeypatch.setenv("BGE_CACHE_DIR", str(workspace / "cache"))
    monkeypatch.delenv("BGE_KERNELS", raising=False)
    Path("main.py").write_text("from bge_core import Game\nGame(8, 8).play()")
    with started("main.py") as command:
        command.until("compiling")
        command.ctrl_c()
        assert command.end() == (-signal.SIGINT, "bge: interrupted.\n")


@pytest.mark.roku
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_during_export_leaves_nothing(bge, monkeypatch, number):
    monkeypatch.setattr(export, "build_channel", lambda *_, **__: signal.raise_signal(number))
    Path("main.py").touch()
    result = bge("run", ".", "--backend", "roku", "--record", "a.gif")
    assert result.exit_code == 128 + number
    assert result.stderr == ("bge: interrupted.\n" if number == signal.SIGINT else "")
    assert os.listdir() == ["main.py"]


def test_a_stray_ctrl_c_does_not_cost_the_outputs(bge, monkeypatch):
    save = Image.Image.save

    def interrupted_save(*arguments):
        signal.raise_signal(signal.SIGINT)
        save(*arguments)

    monkeypatch.setattr(Image.Image, "save", interrupted_save)
    Path("main.py").write_text("from bge_core import Game\nGame(8, 8).play()")
    assert bge("run", ".", "--frames", "1", "--screenshot", "a.png").exit_code == 0
    assert Image.open("a.png").size == (8, 8)
