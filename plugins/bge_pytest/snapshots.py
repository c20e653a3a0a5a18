"""The fixture that compares pictures with stored ones, and the report of an update."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from bge_core.testing import Snapshots, Tolerance

_BY_FOLDER = pytest.StashKey[dict[Path, "Snapshots"]]()


@pytest.fixture
def assert_snapshot(request: pytest.FixtureRequest, bge_backend: str) -> Callable[..., None]:
    """`assert_snapshot(picture, name=None, *, tolerance=None, per_backend=False)`.

    It compares a game, a loaded game, a run or a Pillow image with a picture beside the test.
    """
    snapshots = _snapshots_in(request.path.parent / "snapshots", request.config)
    test = _test_name(request.node, bge_backend)
    numbers = itertools.count(1)

    def check(
        picture: Any,
        name: str | None = None,
        *,
        tolerance: Tolerance | None = None,
        per_backend: bool = False,
    ) -> None:
        __tracebackhide__ = True
        parts = [test]
        if name is not None:
            parts.append(str(name).removesuffix(".png"))
        elif (number := next(numbers)) > 1:
            parts.append(str(number))
        if per_backend:
            parts.append(bge_backend)
        snapshots.check(
            picture,
            "-".join(parts),
            group=request.path.stem,
            backend=bge_backend,
            tolerance=tolerance,
        )

    return check


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    stores = config.stash.get(_BY_FOLDER, {}).values()
    if written := [file for snapshots in stores for file in snapshots.written]:
        terminalreporter.section("snapshots stored: look at them before you commit them")
        for file in written:
            terminalreporter.line(str(file))


def _snapshots_in(folder: Path, config: pytest.Config) -> Snapshots:
    from bge_core.testing import Snapshots

    stores = config.stash.setdefault(_BY_FOLDER, {})
    if folder not in stores:
        stores[folder] = Snapshots(folder, update=config.getoption("bge_update_snapshots"))
    return stores[folder]


def _test_name(node: pytest.Item, backend: str) -> str:
    """Return the test's classes, name and parameters, without the backend: they share pictures."""
    name = node.name
    if "bge_backend" in getattr(getattr(node, "callspec", None), "params", {}):
        function, _, identity = name.removesuffix("]").partition("[")
        if last := re.fullmatch(rf"(.*-)?{re.escape(backend)}(-.*)?", identity):
            before, after = last.groups("")
            identity = before + after[1:] if after else before[:-1]
            name = f"{function}[{identity}]" if before or after else function
    classes = [each.name for each in node.listchain() if isinstance(each, pytest.Class)]
    return ".".join([*classes, name])
