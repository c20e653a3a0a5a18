"""`bge new`. It imports the rest only when it runs."""

from __future__ import annotations

import os
import shlex
from importlib.util import find_spec

import click


@click.command()
@click.argument("name")
@click.option("--plugin", "is_plugin", is_flag=True, help="Make a plugin instead of a game.")
def new(name: str, is_plugin: bool) -> None:
    """Start a game, with tests, in the new or empty folder NAME."""
    from bge_starter.projects import game_project, plugin_project
    from bge_starter.writing import folder_named, write_project

    folder = folder_named(name)
    project = (plugin_project if is_plugin else game_project)(folder.name)
    write_project(folder, project.files)
    click.echo(f"Made {project.description} in {click.format_filename(folder)}. Next:\n")
    if not folder.samefile(os.curdir):
        click.echo(f"  cd {click.format_filename(_for_shell(name))}")
    steps = dict(project.next_steps)
    if find_spec("pytest") is None:
        steps["pytest"] += ", after: pip install pytest"
    width = max(map(len, steps))
    for command, purpose in steps.items():
        click.echo(f"  {command:{width}}  # {purpose}")


def _for_shell(path: str) -> str:
    if path.startswith("-"):
        path = os.path.join(os.curdir, path)
    return f'"{path}"' if os.name == "nt" else shlex.quote(path)
