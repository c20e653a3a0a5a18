"""The pytest plugin.

pytest loads it for every project, so it imports the engine only once a test asks for a fixture.
"""

from __future__ import annotations

from importlib import metadata

import pytest

__all__: list[str] = []

pytest_plugins = ["bge_pytest.settings", "bge_pytest.games", "bge_pytest.snapshots"]


def pytest_addoption(pluginmanager: pytest.PytestPluginManager) -> None:
    """Keep pytest from rewriting the engine, as it does every package that ships with a plugin.

    That would make each import of it five times slower. This hook runs before any conftest.py.
    """
    marked: set[str] = getattr(pluginmanager.rewrite_hook, "_must_rewrite", set())
    if "bge_core" in marked:
        plugins = metadata.distribution("bge-engine").entry_points.select(group="bge")
        marked -= {"bge_core", *(plugin.module.partition(".")[0] for plugin in plugins)}
