"""The pyglet backend: frames drawn by OpenGL 3.3, in a window or off screen, and the keyboard."""

from __future__ import annotations

from typing import Any

from bge_core import Backend, hookimpl
from bge_pyglet import availability

__all__: list[str] = []


@hookimpl
def bge_register_backends(registry: Any) -> None:
    registry.add(
        Backend(
            "pyglet",
            description="Draws with OpenGL; a resizable window, and the keyboard",
            priority=15,
            hooks="bge_pyglet.hooks",
            why_unavailable=availability.why_unavailable,
            why_no_window=availability.why_no_window,
        )
    )
