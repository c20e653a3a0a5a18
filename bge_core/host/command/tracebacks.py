"""Reports an exception in terms of the game's own code."""

from __future__ import annotations

import sysconfig
import traceback
from pathlib import Path

from bge_core.errors import BgeError
from bge_core.host.interrupts import wants_whole_tracebacks
from bge_core.host.registration.plugins import ENGINE_DISTRIBUTION, installed_plugins

_LIBRARY_FOLDERS = {"site-packages", "dist-packages"}


def engine_folders() -> list[Path]:
    """Return the packages of the core, and of the plugins and backends that come with it."""
    folders = [Path(__file__).resolve().parents[2]]
    for origin, module in installed_plugins().modules.items():
        if origin.distribution == ENGINE_DISTRIBUTION:
            folders += [Path(each).resolve() for each in getattr(module, "__path__", ())]
    return folders


class GameCode:
    """Tells the files of a game from those of the engine, of Python and of libraries."""

    def __init__(self, script: Path) -> None:
        self._folder = script.resolve().parent
        self._engine = engine_folders()
        self._python = Path(sysconfig.get_path("stdlib")).resolve()

    def __contains__(self, filename: object) -> bool:
        if not isinstance(filename, str) or filename.startswith("<"):
            return False
        file = Path(filename).resolve()
        if any(file.is_relative_to(folder) for folder in self._engine):
            return False
        # A bundled example is itself inside site-packages.
        if file.is_relative_to(self._folder):
            return _LIBRARY_FOLDERS.isdisjoint(file.relative_to(self._folder).parts)
        is_library = file.is_relative_to(self._python) or _LIBRARY_FOLDERS & set(file.parts)
        return not is_library and file.suffix == ".py" and file.is_file()


def report(error: BaseException, game_code: GameCode) -> str:
    """Return what to tell the game's author. `BGE_TRACEBACK=1` asks for every frame."""
    summary = traceback.TracebackException.from_exception(error)
    if wants_whole_tracebacks():
        return "".join(summary.format())
    raised_in_game = isinstance(error, SyntaxError) or summary.stack[-1].filename in game_code
    _keep_game_frames(summary, game_code)
    if isinstance(error, BgeError):
        notes = "".join(f"{note}\n" for note in getattr(error, "__notes__", ()))
        return f"Error: {error}\n{notes}" + "".join(traceback.format_list(summary.stack[-1:]))
    hint = "" if raised_in_game else "(Set BGE_TRACEBACK=1 to see the frames outside the game.)\n"
    return hint + "".join(summary.format())


def _keep_game_frames(summary: traceback.TracebackException, game_code: GameCode) -> None:
    summary.stack[:] = [frame for frame in summary.stack if frame.filename in game_code]
    for linked in (summary.__cause__, summary.__context__, *(summary.exceptions or ())):
        if linked is not None:
            _keep_game_frames(linked, game_code)
