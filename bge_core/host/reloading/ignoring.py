"""Which files are no part of a game."""

from __future__ import annotations

import os
import sys
from fnmatch import fnmatch
from pathlib import Path

import platformdirs

from bge_core.host.command.tracebacks import engine_folders
from bge_core.host.game_folder import is_environment

_FOLDER_VARIABLES = ("BGE_CACHE_DIR", "BGE_SAVE_DIR", "BGE_SIMULATOR_DIR")
_SYSTEM_FOLDERS = ("/dev", "/etc", "/proc", "/run", "/sys", "/usr")
_CLUTTER = (
    *(".*", "*~", "#*#", "*.bak", "*.swp", "*.tmp", "*.part", "*___jb_*___", "thumbs.db"),
    *("build", "dist", "htmlcov", "*.egg-info", "*.pyc", "*.zip", "*.log", "*.out", "*.lock"),
)


class Ignoring:
    """Judges absolute paths by the part that they do not share with the game's folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        named = [os.environ[name] for name in _FOLDER_VARIABLES if os.environ.get(name)]
        named.append(platformdirs.user_cache_dir("bge"))
        others = [*named, *_SYSTEM_FOLDERS, sys.prefix, sys.base_prefix]
        resolved = [Path(os.path.realpath(each)) for each in others] + engine_folders()
        self._foreign = [each for each in resolved if not folder.is_relative_to(each)]

    def is_foreign(self, file: Path) -> bool:
        """Whether it belongs to Python, the engine, an environment, a cache or the system."""
        return any(file.is_relative_to(folder) for folder in self._foreign) or any(
            map(is_environment, self._steps_to(file))
        )

    def is_clutter(self, file: Path) -> bool:
        """Whether it is hidden, an editor's spare copy, a log or build output."""
        names = [step.name.lower() for step in self._steps_to(file)]
        return any(fnmatch(name, pattern) for name in names for pattern in _CLUTTER)

    def _steps_to(self, file: Path) -> list[Path]:
        return [step for step in (file, *file.parents) if not self._folder.is_relative_to(step)]
