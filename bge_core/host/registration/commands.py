"""The registry of the subcommands that plugins add to `bge`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.errors import PluginError

if TYPE_CHECKING:
    import click

BUILT_IN_COMMANDS = ("demo", "plugins", "run")


class CommandRegistry:
    """What `bge_register_commands` is given."""

    def __init__(self) -> None:
        self.entries: dict[str, click.Command] = {}
        """The commands so far, by name."""

    def add(self, command: click.Command) -> None:
        """Offer a click command or group under its own name."""
        import click

        if not isinstance(command, click.Command) or not command.name:
            raise PluginError(f"{command!r} is not a command. Decorate it with @click.command().")
        if command.name in self.entries:
            raise PluginError(f"The command {command.name!r} is registered twice.")
        self.entries[command.name] = command
