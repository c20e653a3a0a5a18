"""The plugin, as a game's own tests meet it."""

import os
import re

import pytest
from PIL import Image

pytest_plugins = ["pytester"]

HOME = os.path.expanduser("~")
MAIN = """
import random
import state
from bge_core import Game, GameEntity

class Player(GameEntity):
    def on_update(self, dt):
        self.position.x += self.game.input.x

with Game(64, 36, title="Test") as game:
    player = game.add_entity(Player(position=(random.randrange(8, 24), 18)))
    player.add_circle("body", 6, color="lime")
    state.loads.append(game.load_value("loads", 0))
    game.save_value("loads", 1)
    print("starts at", int(player.position.x))
    game.play()
"""
PICTURES = """
import pytest
from bge_core.testing import step

class TestLevel:
    @pytest.mark.parametrize("button", ["left", "right"], ids=["a/b: é", "pillow"])
    def test_moves(self, load_game, assert_snapshot, button):
        main = load_game()
        step(main.game, 5, f"0:+{button}")
        assert_snapshot(main)

@pytest.mark.bge_game(8, 8)
def test_empty(game, assert_snapshot):
    step(game)
    assert_snapshot(game)
    assert_snapshot(game)
    assert_snapshot(game, "title", per_backend=True)
"""
# Its window and its sound fail, so a game that passes has asked for neither.
LOUD_BACKEND = """
from bge_core import Backend, hookimpl
from bge_pillow.hooks import bge_create_bitmap, bge_create_compositor

@hookimpl
def bge_register_backends(registry):
    registry.add(Backend("loud"))
    registry.add(Backend("far", run=lambda request: 0))

@hookimpl
def bge_create_window(width, height, title, fullscreen):
    raise RuntimeError("a window")

@hookimpl
def bge_create_audio():
    raise RuntimeError("a sound")
"""


@pytest.fixture
def project(pytester, monkeypatch):
    """A game's folder. pytester moves HOME, which would lose the kernels and the simulator."""
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, HOME)
    monkeypatch.delenv("BGE_BACKEND", raising=False)
    monkeypatch.setenv("BGE_SAVE_DIR", str(pytester.path / "players-saves"))
    pytester.makepyfile(main=MAIN, state="loads = []")
    return pytester


@pytest.fixture
def more_backends(project):
    """pytester puts the project on the path of the processes that it starts."""
    project.makepyfile(loud=LOUD_BACKEND)
    folder = project.mkdir("loud-1.dist-info")
    (folder / "METADATA").write_text("Name: loud\nVersion: 1\n")
    (folder / "entry_points.txt").write_text("[bge]\nloud = loud\n")


def run(project, *arguments):
    return project.runpytest_subprocess("--strict-markers", "-Werror", *arguments, timeout=280)


def test_an_unrelated_project_is_left_alone(project, monkeypatch):
    monkeypatch.setenv("BGE_BACKEND", "no such")
    project.makepyfile(
        test_chess="""
        import os, sys, pytest

        @pytest.fixture
        def game():
            return "chess"

        def test_it(game, request):
            assert game == "chess"
            assert not {"bge_core", "numpy", "PIL"} & set(sys.modules)
            assert not [name for name in request.fixturenames if "bge" in name]
            assert "BGE_OFF_SCREEN" not in os.environ
        """
    )
    run(project).assert_outcomes(passed=1)


def test_the_fixtures_and_their_settings(project, more_backends, monkeypatch):
    monkeypatch.setenv("BGE_BACKEND", "no such")
    project.makeini("[pytest]\nbge_backends = pillow loud far\nbge_seed = 3")
    Image.new("RGB", (3, 2)).save(project.path / "hero.png")
    source = """
        import random, wave
        import pytest
        import bge_core

        pytestmark = pytest.mark.bge_game(background="navy")
        games = []

        def test_defaults(game, make_game, bge_backend, tmp_path):
            other = make_game(8, 4, root="tests")
            assert (game.width, game.height, other.width) == (1280, 720, 8)
            assert game.backend == other.backend == bge_backend
            assert random.random() == random.Random(3).random()
            assert game.load_bitmap("hero.png").width == other.load_bitmap("../hero.png").width
            assert game.load_value("best") is None
            game.save_value("best", 1)
            with wave.open(str(tmp_path / "beep.wav"), "wb") as file:
                file.setparams((1, 2, 8000, 0, "NONE", ""))
                file.writeframes(bytes(800))
            game.play_music(tmp_path / "beep.wav")
            games.extend([game, other])

        @pytest.mark.bge_game(20, 10, tick_rate=30)
        @pytest.mark.bge_seed(7)
        @pytest.mark.parametrize("bge_backend", ["loud"], indirect=True)
        def test_markers(game):
            assert (game.width, game.height, game.tick_rate) == (20, 10, 30)
            assert (game.backend, game.background) == ("loud", bge_core.Color.of("navy"))
            assert random.random() == random.Random(7).random()

        def test_a_script_starts_afresh(load_game):
            assert load_game().state.loads == [0]
            assert load_game(".").state.loads == [1]

        def test_afterwards():
            assert "Rewriting" not in type(bge_core.__loader__).__name__
            assert len(games) == 4
            for game in games:
                with pytest.raises(bge_core.StateError, match="closed"):
                    game.step()

        @pytest.mark.parametrize("bge_backend", ["pilow"], indirect=True)
        def test_a_misspelt_backend(game):
            pass
        """
    project.makepyfile(**{"tests/levels/test_it": source})
    result = run(project, "-rs")
    result.assert_outcomes(passed=6, skipped=2, errors=1)
    result.stdout.fnmatch_lines(["*Did you mean 'pillow'*", "*far backend*outside*run_game*"])
    assert not (project.path / "players-saves").exists()


@pytest.mark.long
def test_snapshots_are_stored_shared_by_backends_and_then_held_to(project, more_backends):
    project.makeini("[pytest]\nbge_backends = far")
    project.makepyfile(**{"tests/test_it": PICTURES})
    result = run(project, "--bge-update-snapshots", "--bge-backend=pillow", "--bge-backend=loud")
    result.assert_outcomes(passed=6)
    stored = sorted((project.path / "tests/snapshots/test_it").iterdir())
    assert [re.sub("-[0-9a-f]{8}$", "", file.stem) for file in stored] == [
        "test_empty-2",
        "test_empty-title-loud",
        "test_empty-title-pillow",
        "test_empty",
        "testlevel-test_moves-a-b-xe9",
        "testlevel-test_moves-pillow",
    ]
    assert set(map(str, stored)) <= set(result.outlines)

    stored[4].write_bytes(stored[5].read_bytes())
    result = run(project, "--bge-backend=pillow")
    result.assert_outcomes(passed=2, failed=1)
    result.stdout.fnmatch_lines(["*of 2304 pixels differ*", "*difference:*.pillow.difference.png"])
    assert "bge_core" not in result.stdout.str().replace("from bge_core", "")

    result = run(project, "--bge-backend=pilow")
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines(["*Did you mean 'pillow'*"])


@pytest.mark.parametrize(
    "backend",
    [pytest.param(name, marks=getattr(pytest.mark, name)) for name in ("pygame", "pyglet", "roku")],
)
def test_a_run_on_each_backend_matches_pillows_snapshot(project, backend):
    project.makepyfile(
        test_it="""
        import random
        import pytest

        @pytest.mark.bge_seed(11)
        def test_run(run_game, assert_snapshot):
            run = run_game(frames=30, input="0:+right,10:-right")
            assert run.output == f"starts at {random.Random(11).randrange(8, 24)}\\n"
            assert_snapshot(run)

        def test_here(load_game, bge_backend):
            assert load_game().game.backend == bge_backend
        """
    )
    backends = ["--bge-backend=pillow", f"--bge-backend={backend}"]
    skipped = int(backend == "roku")
    run(project, "--bge-update-snapshots", *backends).assert_outcomes(4 - skipped, skipped)
