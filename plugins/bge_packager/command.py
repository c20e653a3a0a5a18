"""`bge package`. It imports what it needs only when it runs."""

from __future__ import annotations

import os
import shlex
from pathlib import Path

import click

from bge_core import find_script


@click.command()
@click.argument("game", type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    type=click.Path(readable=False, path_type=Path),
    metavar="FOLDER",
    help="By default, dist/NAME in the working directory.",
)
@click.option("--backend", metavar="NAME", help="By default, the best that can show a window.")
def package(game: Path, output: Path | None, backend: str | None) -> None:
    """Make GAME into a folder that runs without Python."""
    from bge_packager.building import build, check_tools
    from bge_packager.destination import Destination
    from bge_packager.project import NO_WINDOW, Project

    project = Project(find_script(game), backend)
    project.check_root()
    folder = output or Path("dist", project.name)
    with Destination(folder) as destination:
        check_tools()
        click.echo(
            f"Packaging {project.name} for {project.backend.name}. It takes a minute or two.",
            err=True,
        )
        built = build(project, destination.draft)
        size = destination.commit(built.folder)
    if project.lacks_window:
        built.warnings.append(NO_WINDOW)
    for warning in built.warnings:
        click.echo(f"Warning: {warning}", err=True)
    program = os.path.join(os.curdir, folder, built.program)
    click.echo(f"Wrote {folder} ({size / 1e6:.0f} MB). Ship the whole folder.")
    click.echo(f"Run it with: {shlex.quote(program) if os.name == 'posix' else program}")
