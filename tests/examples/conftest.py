import os
import runpy
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


@pytest.fixture
def open_example(monkeypatch):
    """Runs an example's script off screen, short of `play()`, and returns its game."""
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    games = []

    def open_(name, backend=None):
        folder = EXAMPLES / name
        monkeypatch.setenv("BGE_BACKEND", backend or os.environ.get("BGE_TEST_BACKEND", "pillow"))
        with monkeypatch.context() as patch:
            patch.syspath_prepend(folder)
            try:
                games.append(runpy.run_path(str(folder / "main.py"))["game"])
            finally:
                # An example's modules have everyday names, which other tests may use too.
                for module in folder.glob("*.py"):
                    sys.modules.pop(module.stem, None)
        return games[-1]

    yield open_
    for game in games:
        game.close()
