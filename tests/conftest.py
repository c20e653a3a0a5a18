import contextlib
import gc
import os
import signal
import subprocess
import sys
import uuid
from pathlib import Path

import pytest

from bge_core import Game

BACKEND = os.environ.get("BGE_TEST_BACKEND", "pillow")
DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY")

# These draw on the backend under test.
BACKEND_FIXTURES = {"make_game", "open_example"}
# These play thousands of frames to test what neither the backend nor the Python affects.
LONG_PLAYS = (
    "tests/examples/test_asteroids.py::test_a_shot_",
    "tests/examples/test_breakout.py::test_a_bot_",
    "tests/examples/test_demos.py::test_the_",
    "tests/examples/test_kart.py::test_the_demo_",
    "tests/examples/test_orbit.py::test_the_demo_",
    "tests/examples/test_orbit.py::test_three_crashes_",
    "tests/examples/test_platformer.py::test_the_level_",
    "tests/examples/test_platformer.py::test_the_rules_",
    "tests/tiles/test_drawing.py::test_pages_that_are_left_behind_",
)
XVFB_FIXTURES = {"x_server", "bare_display", "display_without_opengl"}
# These remove the display, to see what an installed window library makes of that.
NO_DISPLAY_TESTS = (
    "tests/backends/test_off_screen.py",
    "tests/host/test_backend_choice.py",
    "tests/host/test_demo.py::test_with_no_display",
    "tests/host/test_plugins.py::test_help_imports_no_heavy_library",
    "tests/host/test_run.py::test_running_without_a_window",
)
LARGE_TESTS = tuple(
    f"tests/{line}"
    for line in Path(__file__).with_name("large.txt").read_text("utf-8").splitlines()
    if line and not line.startswith("#")
)


def pytest_configure():
    # A shell's background job ignores Ctrl-C. Children would inherit that, and some are sent it.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_sessionstart():
    """A backend that is asked for and cannot start fails the session, whatever is selected."""
    if "BGE_TEST_BACKEND" not in os.environ:
        return
    # In another process, so that the tests find the backend's library untouched.
    program = f"import bge_core; bge_core.Game(8, 8, backend={BACKEND!r}).step()"
    variables = {name: value for name, value in os.environ.items() if name not in DISPLAY_VARIABLES}
    done = subprocess.run(
        [sys.executable, "-P", "-c", program], env=variables, capture_output=True, text=True
    )
    if done.returncode != 0:
        pytest.exit(f"BGE_TEST_BACKEND={BACKEND} cannot start.\n{done.stderr}", returncode=1)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        fixtures = set(getattr(item, "fixturenames", ()))
        removes_display = item.nodeid.startswith(NO_DISPLAY_TESTS)
        if item.nodeid.startswith(LONG_PLAYS):
            item.add_marker(pytest.mark.long)
        elif fixtures & BACKEND_FIXTURES or removes_display:
            item.add_marker(pytest.mark.backend)
        if item.nodeid.startswith(LARGE_TESTS):
            item.add_marker(pytest.mark.large)
        if sys.platform == "linux":
            continue
        if fixtures & XVFB_FIXTURES:
            item.add_marker(pytest.mark.skip(reason="Xvfb's windows need Linux"))
        elif BACKEND != "pillow" and removes_display:
            item.add_marker(pytest.mark.skip(reason="only Linux can be left without a display"))


def pytest_sessionfinish():
    # Collecting what the compiler's tests leave behind would hold the exit up for a minute.
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def outside_the_checkout(tmp_path_factory):
    """There, a child's `python -c` would import the checkout instead of the installed wheel."""
    with contextlib.chdir(tmp_path_factory.mktemp("cwd")):
        yield


@pytest.fixture(scope="session", autouse=True)
def away_from_the_user(tmp_path_factory):
    """No test, and no child process, writes to the real save folder or plays aloud."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BGE_SAVE_DIR", str(tmp_path_factory.mktemp("saves")))
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        patch.setenv("PYGLET_AUDIO", "openal")
        patch.setenv("ALSOFT_DRIVERS", "null")
        yield


@pytest.fixture(autouse=True)
def own_saves(away_from_the_user, monkeypatch):
    """Each test starts with nothing saved. The folder is made only if it saves."""
    monkeypatch.setenv("BGE_SAVE_DIR", os.path.join(os.environ["BGE_SAVE_DIR"], uuid.uuid4().hex))


@pytest.fixture
def make_game(monkeypatch):
    """Makes off-screen games on the backend under test, and closes them afterwards."""
    for name in DISPLAY_VARIABLES:
        monkeypatch.delenv(name, raising=False)
    if sys.platform != "linux":
        monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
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
