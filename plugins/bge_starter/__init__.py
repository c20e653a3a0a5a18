"""New projects from templates: `bge new NAME`."""

from __future__ import annotations

from bge_core import CommandRegistry, hookimpl

__all__: list[str] = []


@hookimpl
def bge_register_commands(registry: CommandRegistry) -> None:
    from bge_starter.command import new

    registry.add(new)
