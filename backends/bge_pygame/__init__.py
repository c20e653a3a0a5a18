"""The pygame backend: the software compositor's frames in a window, with input and sound."""

from __future__ import annotations

from bge_core import Backend, BackendRegistry, hookimpl
from bge_pygame import availability

__all__: list[str] = []


@hookimpl
def bge_register_backends(registry: BackendRegistry) -> None:
    registry.add(
        Backend(
            "pygame",
            description="Draws in software; a resizable window, input and sound",
            priority=20,
            hooks="bge_pygame.hooks",
            why_unavailable=availability.why_unavailable,
            why_no_window=availability.why_no_window,
        )
    )
