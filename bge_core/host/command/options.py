"""The options that every command which runs a game takes."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from bge_core.errors import BgeError
from bge_core.host.command.request import LARGEST_SEED, InputScript
from bge_core.input.script import parse_input_script

_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)


def run_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a click command the options of `bge demo`, as keywords named after RunRequest's."""
    options = [
        click.option("--backend", metavar="NAME", help="A backend that `bge plugins` lists."),
        click.option(
            "--frames",
            type=click.IntRange(min=0),
            metavar="N",
            help="Step N times, as fast as they go, then exit.",
        ),
        click.option(
            "--input",
            "inputs",
            metavar="SCRIPT",
            callback=_read_input,
            help='Press, release and tap buttons by tick: "10:+right,40:-right,45:ok".',
        ),
        _output_option("--screenshot", [".png"], "Save the last frame, however the game ends."),
        _output_option("--record", [".gif", ".mp4"], "Save the whole run; MP4 needs ffmpeg."),
        click.option(
            "--save-replay", type=_FILE, metavar="FILE", help="Keep the input and the random seed."
        ),
        click.option("--replay", type=_FILE, metavar="FILE", help="Play what --save-replay kept."),
        click.option(
            "--seed",
            type=click.IntRange(0, LARGEST_SEED),
            metavar="N",
            help="Seed `random` before the script starts.",
        ),
        click.option("--debug", is_flag=True, help="Start with the debug overlays on."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def _read_input(context: click.Context, option: click.Parameter, text: str | None) -> InputScript:
    try:
        return parse_input_script(text or "")
    except BgeError as error:
        raise click.BadParameter(str(error)) from None


def _output_option(name: str, suffixes: list[str], description: str) -> Callable[[Any], Any]:
    def check(context: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
        if path is not None and path.suffix.lower() not in suffixes:
            endings = " or ".join(suffixes)
            raise click.BadParameter(f"The file's name must end in {endings}, unlike '{path}'.")
        return path

    metavar = "|".join(f"FILE{suffix}" for suffix in suffixes)
    return click.option(name, type=_FILE, metavar=metavar, callback=check, help=description)
