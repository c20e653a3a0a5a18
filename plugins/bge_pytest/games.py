"""The fixtures that make, load and run games."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from bge_core import Game
    from bge_core.testing import GameRun, LoadedGame, Sandbox


@pytest.fixture
def game(request: pytest.FixtureRequest, _bge_make_game: Callable[..., Game]) -> Game:
    """An empty game off screen: 1280 by 720, unless the marker `bge_game` says otherwise."""
    options: dict[str, Any] = {}
    for marker in reversed(list(request.node.iter_markers("bge_game"))):
        if len(marker.args) not in (0, 2):
            pytest.fail("Write the marker as bge_game(width, height, **options).", pytrace=False)
        options |= dict(zip(("width", "height"), marker.args, strict=False)) | dict(marker.kwargs)
    return _bge_make_game(**options)


@pytest.fixture
def make_game(_bge_make_game: Callable[..., Game]) -> Callable[..., Game]:
    """`make_game(width=1280, height=720, **options)` returns a new game off screen."""
    return _bge_make_game


@pytest.fixture
def load_game(request: pytest.FixtureRequest, _bge_here: Sandbox) -> Callable[..., LoadedGame]:
    """`load_game(script="main.py")` runs a script as far as its loop, and returns its names."""

    def load(script: str | Path = "main.py", **options: Any) -> LoadedGame:
        __tracebackhide__ = True
        return _bge_here.load_game(_find(request, script), **_with_replay_found(request, options))

    return load


@pytest.fixture
def run_game(request: pytest.FixtureRequest, _bge_sandbox: Sandbox) -> Callable[..., GameRun]:
    """`run_game(script="main.py", frames=N, input="")` returns a run's picture and output."""

    def run(script: str | Path = "main.py", **options: Any) -> GameRun:
        __tracebackhide__ = True
        return _bge_sandbox.run_game(_find(request, script), **_with_replay_found(request, options))

    return run


@pytest.fixture
def _bge_sandbox(request: pytest.FixtureRequest, bge_backend: str) -> Iterator[Sandbox]:
    from bge_core.testing import Sandbox

    with (
        TemporaryDirectory(prefix="bge-saves-") as saves,
        Sandbox(saves, backend=bge_backend, seed=_seed(request)) as sandbox,
    ):
        yield sandbox


@pytest.fixture
def _bge_here(bge_backend: str, _bge_sandbox: Sandbox) -> Sandbox:
    """The sandbox, for a game that has to be in this process."""
    from bge_core import find_backend

    if find_backend(bge_backend).run is not None:
        pytest.skip(
            f"the {bge_backend} backend runs games outside pytest's process; "
            "test them there with the run_game fixture"
        )
    return _bge_sandbox


@pytest.fixture
def _bge_make_game(request: pytest.FixtureRequest, _bge_here: Sandbox) -> Callable[..., Game]:
    """Apart from `make_game`, so that a project's own fixture of that name leaves `game` alone."""
    from bge_core import Game

    def make(width: int = 1280, height: int = 720, **options: Any) -> Game:
        __tracebackhide__ = True
        root = _asset_root(request) / (options.pop("root", None) or "")
        return Game(width, height, root=root, **options)

    return make


def _seed(request: pytest.FixtureRequest) -> Any:
    if marker := request.node.get_closest_marker("bge_seed"):
        given = [*marker.args, *marker.kwargs.values()]
        if len(given) != 1:
            pytest.fail("Write the marker as bge_seed(N).", pytrace=False)
        return given[0]
    text = str(request.config.getini("bge_seed"))
    return int(text) if text.isdecimal() else text


def _asset_root(request: pytest.FixtureRequest) -> Path:
    config = request.config
    if root := config.getini("bge_root"):
        return Path(config.inipath.parent if config.inipath else config.rootpath, root)
    with_script = (folder for folder in _folders(request) if (folder / "main.py").is_file())
    return next(with_script, request.path.parent)


def _find(request: pytest.FixtureRequest, path: str | Path) -> Path:
    """Return the nearest file of this name, or game's folder; else a place to report as empty."""
    places = [folder / path for folder in _folders(request)]
    for is_wanted in (lambda place: place.is_file() or (place / "main.py").is_file(), Path.exists):
        if found := next(filter(is_wanted, places), None):
            return found
    return _asset_root(request) / path


def _with_replay_found(request: pytest.FixtureRequest, options: dict[str, Any]) -> dict[str, Any]:
    replay = options.get("replay")
    return options if replay is None else options | {"replay": _find(request, replay)}


def _folders(request: pytest.FixtureRequest) -> list[Path]:
    """Return the test's folder and those above it: one at least, and as far as pytest's root."""
    own, *above = request.path.parents
    root = request.config.rootpath
    return [own, *above[:1], *(folder for folder in above[1:] if folder.is_relative_to(root))]
