import gc
import os

import pytest

from bge_core import Game

BACKEND = os.environ.get("BGE_TEST_BACKEND", "pillow")


def pytest_sessionfinish():
    # Collecting what the compiler's tests leave behind would hold the exit up for a minute.
    gc.freeze()


@pytest.fixture
def make_game(monkeypatch):
    """Makes off-screen games on the backend under test, and closes them afterwards."""
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    games = []

    def make(width=200, height=100, **options):
        games.append(Game(width, height, backend=BACKEND, **options))
        return games[-1]

    yield make
    for game in games:
        game.close()


@pytest.fixture
def game(make_game):
    return make_game()
