"""The conformance suite: `bge conformance BACKEND`."""

from __future__ import annotations

from bge_core import CommandRegistry, hookimpl

__all__: list[str] = []


@hookimpl
def bge_register_commands(registry: CommandRegistry) -> None:
    from bge_conformance.command import conformance

    registry.add(conformance)
