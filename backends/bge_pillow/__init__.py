"""The headless backend: frames are drawn in memory, as fast as they go, and read with Pillow."""

from __future__ import annotations

from bge_core import Backend, BackendRegistry, hookimpl

__all__: list[str] = []


@hookimpl
def bge_register_backends(registry: BackendRegistry) -> None:
    registry.add(
        Backend(
            "pillow",
            description="No window; runs as fast as it can",
            priority=10,
            headless=True,
            hooks="bge_pillow.hooks",
        )
    )
