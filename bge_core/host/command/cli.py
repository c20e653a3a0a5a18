"""The `bge` command. Each subcommand imports what it needs, which keeps `bge --help` quick."""

from __future__ import annotations

import sys
import warnings
from pathlib import Path
from typing import Any

import click

from bge_core.errors import BgeError, PluginWarning
from bge_core.host.command.options import run_options
from bge_core.host.command.request import RunRequest, find_script
from bge_core.host.interrupts import end_quietly_on_ctrl_c, report_interrupt
from bge_core.host.registration.plugins import ENGINE_DISTRIBUTION, installed_plugins


class _Commands(click.Group):
    """The built-in commands and those of plugins, with mistakes reported in one line."""

    def main(self, *arguments: Any, **keywords: Any) -> Any:
        is_own_process = not arguments and keywords.get("args") is None
        options = {word.partition("=")[0] for word in sys.argv[1:]}
        if is_own_process and options & {"--replay", "--save-replay", "--seed"}:
            from bge_core.host.replays.seeding import restart_with_fixed_hashes

            restart_with_fixed_hashes()
        end_quietly_on_ctrl_c()
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", PluginWarning)
            installed_plugins()
        for warning in caught:
            click.echo(f"Warning: {warning.message}", err=True)
        return super().main(*arguments, **keywords)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*self.commands, *installed_plugins().commands.entries])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self.commands.get(cmd_name) or installed_plugins().commands.entries.get(cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BgeError as error:
            raise click.ClickException(str(error)) from None
        except KeyboardInterrupt:
            raise click.exceptions.Exit(report_interrupt()) from None


@click.group("bge", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name=ENGINE_DISTRIBUTION, prog_name="bge")
def main() -> None:
    """Run games written with BGE for Python."""


@main.command("run")
@click.argument("game", type=click.Path(path_type=Path))
@run_options
@click.option("--watch", "is_watched", is_flag=True, help="Restart when a file is saved.")
def run_command(game: Path, is_watched: bool, **options: Any) -> None:
    """Play GAME: a script, or a folder with main.py."""
    request = RunRequest(find_script(game), **options)
    if is_watched:
        from bge_core.host.reloading.loop import watch

        raise click.exceptions.Exit(watch(request))
    from bge_core.host.command.runner import run

    raise click.exceptions.Exit(run(request))


@main.command("demo")
@click.argument("name", default="breakout")
@click.option("--list", "wants_list", is_flag=True, help="List the examples, and exit.")
@run_options
def demo_command(name: str, wants_list: bool, **options: Any) -> None:
    """Play a bundled example; breakout by default.

    With no display and no --frames, it writes a short GIF in the working directory instead.
    """
    from bge_core.host.command.demo import run_demo
    from bge_core.host.command.examples import examples, find_example

    if wants_list:
        known = examples()
        width = max(map(len, known), default=0)
        for example in known.values():
            click.echo(f"{example.name:{width}}  {example.description()}")
        return
    example = find_example(name)
    raise click.exceptions.Exit(run_demo(example, RunRequest(example.script, **options)))


@main.command("plugins")
def plugins_command() -> None:
    """List what plugins offer, and why any of it cannot run."""
    from bge_core.host.command.inventory import inventory

    click.echo(inventory())
