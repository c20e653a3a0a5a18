"""`bge view`. It imports the viewers only when it runs."""

from __future__ import annotations

import dataclasses
from pathlib import Path
from typing import Any

import click

from bge_core import RunRequest
from bge_core.commands import run_options, run_script

_SCRIPT = Path(__file__).with_name("__main__.py")
_FRAMES_RECORDED_AFTER_INPUT = 240


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@run_options
def view(file: Path, **options: Any) -> None:
    """Show FILE: a model, map, atlas or image.

    With no display and no --frames, it prints the file's facts, writes any --screenshot or
    --record, and exits.
    """
    from bge_core.inspection import why_no_window

    request = RunRequest(_SCRIPT, arguments=(str(file.absolute()),), **options)
    reason = None if request.frames is not None else why_no_window(request.backend)
    if reason is not None:
        last_input = request.inputs[-1][0] if request.inputs else 0
        frames = last_input + (_FRAMES_RECORDED_AFTER_INPUT if request.record else 1)
        request = dataclasses.replace(request, frames=frames)
    status = run_script(request)
    if status == 0 and reason is not None and not (request.screenshot or request.record):
        click.echo(
            f"bge: there is no window to show it in: {reason}.\n"
            "bge: to save a picture of it, add --screenshot FILE.png.",
            err=True,
        )
    raise click.exceptions.Exit(status)
