"""The options and markers, and the choice of backends."""

from __future__ import annotations

import os

import pytest

_MARKERS = (
    "bge_game(width, height, **options): the size and options of the `game` fixture",
    "bge_seed(seed): what `random` is seeded with for this test's games",
)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("bge", "BGE for Python")
    group.addoption(
        "--bge-backend",
        action="append",
        metavar="NAME",
        help="The backend that games draw with. Repeat it to run each test on several.",
    )
    group.addoption(
        "--bge-update-snapshots",
        action="store_true",
        help="Store the pictures whose snapshots are missing or different.",
    )
    parser.addini("bge_backends", "The backends, unless --bge-backend names some", type="args")
    parser.addini("bge_root", "The folder of assets for the `game` and `make_game` fixtures")
    parser.addini("bge_seed", "What `random` is seeded with for games", default="0")


def pytest_configure(config: pytest.Config) -> None:
    for marker in _MARKERS:
        config.addinivalue_line("markers", marker)
    for name in config.getoption("bge_backend") or ():
        if problem := _why_unusable(name):
            raise pytest.UsageError(f"--bge-backend: {problem}")


@pytest.hookimpl(trylast=True)
def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "bge_backend" in metafunc.fixturenames and not _names_its_backends(metafunc):
        names = _chosen_backends(metafunc.config)
        if len(names) > 1:
            metafunc.parametrize("bge_backend", names, indirect=True)


@pytest.fixture
def bge_backend(request: pytest.FixtureRequest) -> str:
    """The name of the backend that this test's games draw with."""
    name: str = getattr(request, "param", None) or _chosen_backends(request.config)[0]
    if problem := _why_unusable(name):
        pytest.fail(problem, pytrace=False)
    return name


def _chosen_backends(config: pytest.Config) -> list[str]:
    names = config.getoption("bge_backend") or config.getini("bge_backends")
    return list(dict.fromkeys(names)) or [os.environ.get("BGE_BACKEND", "").strip() or "pillow"]


def _names_its_backends(metafunc: pytest.Metafunc) -> bool:
    for marker in metafunc.definition.iter_markers("parametrize"):
        names = marker.args[0] if marker.args else marker.kwargs.get("argnames", ())
        if "bge_backend" in (names.replace(",", " ").split() if isinstance(names, str) else names):
            return True
    return False


def _why_unusable(name: str) -> str | None:
    from bge_core import BackendError, find_backend

    try:
        find_backend(name)
    except BackendError as error:
        return str(error)
    return None
