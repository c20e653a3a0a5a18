"""The viewer of models, maps, atlases and images: `bge view FILE`."""

from __future__ import annotations

from bge_core import CommandRegistry, hookimpl

__all__: list[str] = []


@hookimpl
def bge_register_commands(registry: CommandRegistry) -> None:
    from bge_viewer.command import view

    registry.add(view)
