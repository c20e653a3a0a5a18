"""Finds the files that other files name."""

from __future__ import annotations

import os
import unicodedata
from pathlib import Path

from bge_core import limits
from bge_core.errors import AssetError, MissingAssetError
from bge_core.host.messages import near_file


def find_beside(file: Path, name: str) -> Path:
    """Return the absolute path of the file that `file` calls `name`. For loaders.

    The name may have backslashes, the wrong letter case or another Unicode normal form. If
    nothing is there, as with a path from another machine, its leading folders are dropped one by
    one. Raises `MissingAssetError` if no file fits, and `AssetError` if several fit equally.
    """
    if len(name) > limits.LONGEST_PATH:
        owner = f"The name that starts {name[:20]!r}"
        raise AssetError(
            limits.excess(owner, len(name), "characters", limits.LONGEST_PATH, "Shorten it.")
        )
    folder = Path(os.path.abspath(file)).parent
    text = name.replace("\\", "/")
    parts = Path(text).parts
    for start in range(len(parts)):
        found = [each for each in _matches(folder, parts[start:]) if os.path.isfile(each)]
        if len(found) == 1:
            return Path(os.path.abspath(found[0]))
        if found:
            names = " or ".join(os.path.relpath(each, folder) for each in found)
            raise AssetError(f"It names {name!r}, which could be {names}. Write the exact name.")
    if os.path.exists(folder / text) and not os.path.isdir(folder / text):
        raise AssetError(f"It names {name!r}, which is a pipe or a device. Use an ordinary file.")
    advice = near_file(folder / text) if text.isprintable() else ""
    raise MissingAssetError(
        f"It names {name!r}, which is missing.{advice or f' Put it in {folder}.'}"
    )


def _matches(folder: Path, parts: tuple[str, ...]) -> list[Path]:
    found = [folder]
    for part in parts:
        found = [child for parent in found for child in _children(parent, part)]
    return found


def _children(folder: Path, name: str) -> list[Path]:
    """Return what a folder has under a name, spelt as the folder spells it, for export's sake."""
    if name == ".." or os.path.isabs(name):
        return [folder / name]
    try:
        entries = sorted(os.listdir(folder))
    except (OSError, ValueError):
        entries = []
    for form in (str, _composed, lambda text: _composed(text.casefold())):
        if alike := [folder / entry for entry in entries if form(entry) == form(name)]:
            return alike
    return [folder / name] if os.path.exists(folder / name) else []


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
