"""The pytest plugin.

pytest loads it for every project, so it imports the engine only once a test asks for a fixture.
"""

from __future__ import annotations

__all__: list[str] = []

pytest_plugins = ["bge_pytest.settings", "bge_pytest.games", "bge_pytest.snapshots"]
