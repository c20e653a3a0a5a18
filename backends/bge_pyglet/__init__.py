"""The pyglet backend: OpenGL 3.3's frames in a window or off screen, with input and sound."""

from __future__ import annotations

from bge_core import Backend, BackendRegistry, hookimpl
from bge_pyglet import availability

__all__: list[str] = []


@hookimpl
def bge_register_backends(registry: BackendRegistry) -> None:
    registry.add(
        Backend(
            "pyglet",
            description="Draws with OpenGL; a resizable window, input and sound",
            priority=15,
            hooks="bge_pyglet.hooks",
            why_unavailable=availability.why_unavailable,
            why_no_window=availability.why_no_window,
        )
    )
