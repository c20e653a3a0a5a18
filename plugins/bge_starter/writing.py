"""Writes a project whole or not at all, and never over anything."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from bge_core import BadValueError


def folder_named(name: str) -> Path:
    """Return the absolute path that a user means, whose last part is the project's name."""
    if not name or "\0" in name:
        raise BadValueError("Give the project a name, as in `bge new space-pong`.")
    path = Path(name).absolute()
    return path.resolve() if path.name == os.pardir else path


def write_project(folder: Path, files: dict[str, bytes]) -> None:
    """Fill a new or empty folder. After any failure, all that was made is removed."""
    try:
        _check_unused(folder)
        with ExitStack() as undo:
            for name, contents in files.items():
                file = folder / name
                _make_folder(file.parent, undo)
                with file.open("xb") as stream:
                    undo.callback(_quietly, file.unlink)
                    stream.write(contents)
            undo.pop_all()
    except OSError as error:
        raise BadValueError(
            f"Cannot make {folder}: {error.strerror or error}. "
            "Nothing was left there. Choose another place."
        ) from None


def _check_unused(folder: Path) -> None:
    if folder.is_dir():
        if any(folder.iterdir()):
            raise BadValueError(
                f"The folder {folder} already exists and is not empty. Choose another name."
            )
    elif os.path.lexists(folder):
        raise BadValueError(f"{folder} already exists and is not a folder. Choose another name.")


def _make_folder(folder: Path, undo: ExitStack) -> None:
    for each in [*reversed(folder.parents), folder]:
        if not os.path.lexists(each):
            each.mkdir()
            undo.callback(_quietly, each.rmdir)


def _quietly(remove: Callable[[], None]) -> None:
    """The failure to report is the first one."""
    with suppress(OSError):
        remove()
