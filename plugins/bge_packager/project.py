"""The game that is being packaged: its name, its backend and its files."""

from __future__ import annotations

import ast
import fnmatch
import os
import re
import unicodedata
import zipfile
from pathlib import Path

from bge_core import BadValueError
from bge_core.freezing import backend_to_ship, game_files, game_options
from bge_packager.destination import MARKER

NO_WINDOW = (
    "The program opens no window, as no backend that has one is installed. "
    "Run `pip install pygame-ce`, and package it again."
)

_LONGEST_NAME = 40
# Windows' devices, and what lies beside the program.
_TAKEN_NAMES = re.compile(r"con|prn|aux|nul|com\d|lpt\d|licences")
_NEVER_SHIPPED = ("test_*.py", "*_test.py", "conftest.py", "*.pyc", "*~")
_PROJECT_FILES = ("pyproject.toml", "requirements*.txt", "tox.ini", "*.lock", "*.spec")


class Project:
    """A script and its folder. Making one raises a `BgeError` if it cannot be packaged."""

    def __init__(self, script: Path, backend: str | None) -> None:
        self.script = script
        self.home = script.parent
        parse(script)
        options = game_options(script)
        asked = backend or options.get("backend") or os.environ.get("BGE_BACKEND", "").strip()
        self.backend = backend_to_ship(asked)
        self.lacks_window = self.backend.headless and not asked
        """Whether it is headless only because nothing better is installed."""
        own_name = self.home.name if script.name == "main.py" else script.stem
        self.name = _safe_name(options.get("title", "")) or _safe_name(own_name) or "game"
        self._root = (self.home / options.get("root", "")).resolve()
        saves = (self._root / options.get("save_dir", "")).resolve()
        self._saves = None if self._root.is_relative_to(saves) else saves

    def check_root(self) -> None:
        """Raise an error if the game is known to keep its assets where they would be missed."""
        if not self._root.is_relative_to(self.home):
            raise BadValueError(
                f"The game's root, {self._root}, is outside its script's folder, which is all "
                f"that is packaged. Move the assets under {self.home}."
            )

    def files(self, warnings: list[str]) -> dict[str, Path]:
        """Return the modules and the assets, by their paths from the script's folder."""
        found = {
            name: file
            for name, file in game_files(self.home, warnings)
            if file == self.script or self._is_wanted(Path(name))
        }
        for folder in sorted({file.parent for file in found.values()}):
            warnings += [
                f"{entry.relative_to(self.home)} is left out: it links outside the game's folder."
                for entry in sorted(folder.glob("[!.]*"))
                if entry.exists() and not entry.resolve().is_relative_to(self.home)
            ]
        return found

    def _is_wanted(self, path: Path) -> bool:
        file = self.home / path
        is_top = len(path.parts) == 1
        patterns = _NEVER_SHIPPED + (_PROJECT_FILES if is_top else ())
        return not (
            any(fnmatch.fnmatch(path.name, pattern) for pattern in patterns)
            or any(self._is_spare(self.home / folder) for folder in path.parents[:-1])
            or _is_roku_channel(file)
        )

    def _is_spare(self, folder: Path) -> bool:
        """Whether a folder holds saves or an earlier build."""
        is_build = (folder / MARKER).exists() or (folder / "_internal/base_library.zip").exists()
        return is_build or folder == self._saves


def parse(file: Path) -> ast.Module:
    """Return a module's tree, or raise an error that gives the line."""
    try:
        return ast.parse(file.read_bytes())
    except OSError as error:
        raise BadValueError(f"Cannot read {file}: {error.strerror}.") from None
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", None) or 1
        raise BadValueError(f"{file}:{line}: {error.args[0]}. Mend it first.") from None


def _safe_name(text: str) -> str:
    """Return a name that every file system and shell takes as it is; empty if none is left."""
    plain = unicodedata.normalize("NFKD", text.casefold()).replace("'", "")
    plain = "".join(each for each in plain if not unicodedata.combining(each))
    name = "-".join(re.findall("[a-z0-9]+", plain))[:_LONGEST_NAME].rstrip("-")
    return f"{name}-game" if _TAKEN_NAMES.fullmatch(name) else name


def _is_roku_channel(file: Path) -> bool:
    if file.suffix.lower() != ".zip":
        return False
    try:
        with zipfile.ZipFile(file) as archive:
            names = archive.namelist()
    except (OSError, zipfile.BadZipFile):
        return False
    return "manifest" in names and any(name.endswith(".brs") for name in names)
