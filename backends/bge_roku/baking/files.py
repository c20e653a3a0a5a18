"""Lists the files that belong to a game."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

_NEVER_ASSETS = {"__pycache__", "node_modules", "site-packages"}
_BUILD_OUTPUT = {"build", "dist", "htmlcov"}
_ENVIRONMENT_MARKERS = ("pyvenv.cfg", "conda-meta", "CACHEDIR.TAG")


def game_files(home: Path, warnings: list[str]) -> Iterator[tuple[str, Path]]:
    """Yield each file under the resolved folder `home` with its relative path, in a fixed order."""
    return _walk(home, home, (home,), warnings)


def _walk(
    home: Path, folder: Path, ancestors: tuple[Path, ...], warnings: list[str]
) -> Iterator[tuple[str, Path]]:
    try:
        entries = sorted(folder.iterdir(), key=lambda entry: entry.name)
    except OSError as error:
        warnings.append(f"The folder {folder} is left out. {error.strerror}.")
        return
    for entry in entries:
        try:
            real = entry.resolve(strict=True)
            if entry.name.startswith(".") or not _is_inside(real, home):
                continue
            is_wanted_folder = real.is_dir() and real not in ancestors and _is_own(real, home)
        except (OSError, RuntimeError):
            continue  # A link that leads nowhere, or in a circle.
        if is_wanted_folder:
            yield from _walk(home, entry, (*ancestors, real), warnings)
        elif real.is_file():
            yield entry.relative_to(home).as_posix(), entry


def _is_inside(real: Path, home: Path) -> bool:
    """Whether a link's target is under the game's folder, and not hidden there."""
    if not real.is_relative_to(home):
        return False
    return not any(part.startswith(".") for part in real.relative_to(home).parts)


def _is_own(folder: Path, home: Path) -> bool:
    if folder.name in _NEVER_ASSETS or folder.name.endswith(".egg-info"):
        return False
    if folder.name in _BUILD_OUTPUT and folder.parent == home:
        return False
    return not any((folder / marker).exists() for marker in _ENVIRONMENT_MARKERS)
