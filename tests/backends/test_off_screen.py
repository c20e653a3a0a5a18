"""The desktop backends without a display."""

import subprocess
import sys

import pytest

from bge_core import Game, GameEntity

pytestmark = pytest.mark.usefixtures("no_display")

PYGAME = pytest.param("pygame", marks=pytest.mark.pygame)
PYGLET = pytest.param("pyglet", marks=pytest.mark.pyglet)
BACKENDS = ["pillow", PYGAME, PYGLET]


@pytest.mark.parametrize("backend", BACKENDS)
def test_a_named_backend_draws_off_screen_and_ignores_the_clock(backend):
    with Game(8, 8, backend=backend, background="red") as game:
        game.window.fullscreen = True
        game.step()
        assert game.backend == backend
        assert not game.window.is_real_time
        assert not game.window.fullscreen
        assert game.screenshot().getcolors() == [(64, (255, 0, 0, 255))]


@pytest.mark.parametrize("backend", BACKENDS)
def test_closing_one_game_leaves_another_running(backend):
    with Game(4, 4, backend=backend, background="blue") as staying:
        with Game(8, 8, backend=backend, background="red") as leaving:
            staying.step()
            leaving.step()
        staying.step()
        assert staying.screenshot().getcolors() == [(16, (0, 0, 255, 255))]


@pytest.mark.parametrize("backend", [PYGAME, PYGLET])
@pytest.mark.parametrize("setting", [("DISPLAY", "not a display"), ("SDL_VIDEODRIVER", "dummy")])
def test_a_display_that_shows_nothing_counts_as_none(monkeypatch, backend, setting):
    monkeypatch.setenv(*setting)
    with Game(8, 8) as default, Game(8, 8, backend=backend) as named:
        assert (default.backend, named.backend) == ("pillow", backend)
        assert not named.window.is_real_time


@pytest.mark.pyglet
def test_pyglet_draws_off_screen_if_the_display_has_no_opengl(monkeypatch, display_without_opengl):
    monkeypatch.setenv("DISPLAY", display_without_opengl)
    script = (
        "from bge_core import Game\n"
        "game = Game(8, 8, backend='pyglet', background='red')\n"
        "game.step()\n"
        "print(game.window.is_real_time, game.screenshot().getcolors())"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=300)
    assert printed == "False [(64, (255, 0, 0, 255))]\n"


@pytest.mark.pygame
def test_pygame_and_pillow_give_identical_pixels():
    def picture(backend):
        with Game(120, 80, backend=backend, background="navy") as game:
            entity = game.add_entity(GameEntity(position=(60, 40)))
            entity.add_circle("disc", 30, color="orange", outline_color="white")
            entity.add_rectangle("pane", 50, 20, color="lime", alpha=120, rotation=(0, 0, 0.4))
            entity.add_text("label", "Héllo", anchor=(0.5, 0.5))
            game.step()
            return game.screenshot()

    assert len(picture("pillow").getcolors(9600)) > 20
    assert picture("pygame").tobytes() == picture("pillow").tobytes()
