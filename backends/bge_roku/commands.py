"""`bge export`, `bge check` and `bge deploy`. Each imports what it needs only when it runs."""

from __future__ import annotations

import gc
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bge_core import BadValueError, Output, find_script

if TYPE_CHECKING:
    from bge_roku.export import Channel

_game_argument = click.argument("game", type=click.Path(path_type=Path))


@click.command()
@_game_argument
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    metavar="FILE.zip",
    help="By default, the game's name with .zip, in the working directory.",
)
def export(game: Path, output: Path | None) -> None:
    """Compile GAME to a Roku channel."""
    from bge_roku.packaging.archive import size_text

    if output is not None and output.suffix.lower() != ".zip":
        message = f"The file's name must end in .zip, unlike '{output}'."
        raise click.BadParameter(message, param_hint="--output")
    script = find_script(game)
    name = script.parent.name if script.name == "main.py" else script.stem
    with Output(output or Path(f"{name or 'channel'}.zip")) as file:
        channel = _build(script)
        with file.writing() as stream:
            stream.write(channel.zip)
        file.commit()
    click.echo(f"Wrote {file.path} ({size_text(len(channel.zip))})\n{channel.size_report()}")


@click.command()
@_game_argument
def check(game: Path) -> None:
    """List every reason why GAME would not export to Roku."""
    _build(find_script(game))
    click.echo(f"{game} is portable.")


@click.command()
@_game_argument
@click.option(
    "--host", required=True, metavar="HOST[:PORT]", help="The address of a Roku in developer mode."
)
def deploy(game: Path, host: str) -> None:
    """Export GAME, and install it on a Roku.

    The developer password is taken from ROKU_DEV_PASSWORD, or asked for.
    """
    from bge_roku.deploy import Device

    device = Device(host)
    channel = _build(find_script(game))
    if device.install(channel.zip, _password(host)):
        click.echo(f"Installed {channel.title} on {host}.")
    else:
        click.echo(f"{host} already has this version of {channel.title}.")


def _build(script: Path) -> Channel:
    """Build a channel and show its warnings; or list its problems, one to a line, and exit."""
    from bge_roku.compiler.problems import CompileError
    from bge_roku.export import build_channel

    try:
        channel = build_channel(script)
    except CompileError as error:
        count = len(error.problems)
        click.echo(f"{error}\n{count} problem{'s' * (count != 1)}.", err=True)
        raise click.exceptions.Exit(1) from None
    # Or the collector would go through the compiler's million objects as the process ends.
    gc.freeze()
    for warning in channel.all_warnings():
        click.echo(f"Warning: {warning}", err=True)
    return channel


def _password(host: str) -> str:
    if password := os.environ.get("ROKU_DEV_PASSWORD"):
        return password
    # Anywhere else the prompt would hang, or echo what is typed.
    if not sys.stdin.isatty():
        raise BadValueError(
            "There is no terminal to ask for the password on. Set ROKU_DEV_PASSWORD to it."
        )
    return str(click.prompt(f"Developer password for {host}", hide_input=True, err=True))
