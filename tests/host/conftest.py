"""Fixtures for running the command, and for installing throw-away plugins."""

import importlib
import os
import subprocess
import sys
import textwrap

import pytest
from click.testing import CliRunner

from bge_core.host.command.cli import main
from bge_core.host.registration.plugins import forget_plugins


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """An empty working directory, on a machine with no display."""
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "BGE_BACKEND", "BGE_TRACEBACK"):
        monkeypatch.delenv(name, raising=False)
    folder = tmp_path / "work"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def bge(workspace):
    """Run the command in this process."""
    return lambda *arguments: CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.fixture
def python(workspace):
    """Run a new interpreter."""
    return lambda *arguments: subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, timeout=300
    )


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Install a distribution with one plugin module, for this process and its children."""
    site = tmp_path / "site"
    site.mkdir()
    monkeypatch.syspath_prepend(site)
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
    modules = []

    def install(name, source):
        (site / f"{name}.py").write_text("from bge_core import *\n" + textwrap.dedent(source))
        info = site / f"{name}_dist-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}-dist\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[bge]\n{name} = {name}\n")
        modules.append(name)
        # Package metadata is cached by the folder's time stamp, which may not have moved on.
        os.utime(site, (0, len(modules)))
        importlib.invalidate_caches()
        forget_plugins()
        return info

    yield install
    for name in modules:
        sys.modules.pop(name, None)
    forget_plugins()
