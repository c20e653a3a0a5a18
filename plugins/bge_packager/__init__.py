"""Desktop shipping: `bge package GAME`, and the hooks that teach PyInstaller about the engine."""

from __future__ import annotations

from pathlib import Path

from bge_core import CommandRegistry, hookimpl

__all__: list[str] = []


@hookimpl
def bge_register_commands(registry: CommandRegistry) -> None:
    from bge_packager.command import package

    registry.add(package)


def hook_folders() -> list[str]:
    """Tell PyInstaller where its hooks are, through the entry point `pyinstaller40`."""
    return [str(Path(__file__).with_name("hooks"))]
