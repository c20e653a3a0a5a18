"""The pygame backend: the software compositor's frames in a window, and the keyboard."""

from __future__ import annotations

from typing import Any

from bge_core import Backend, hookimpl
from bge_pygame import availability

__all__: list[str] = []


@hookimpl
def bge_register_backends(registry: Any) -> None:
    registry.add(
        Backend(
            "pygame",
            description="A resizable window, and the keyboard",
            priority=20,
            hooks="bge_pygame.hooks",
            why_unavailable=availability.why_unavailable,
            why_no_window=availability.why_no_window,
        )
    )
