"""Keeps one test's games away from the screen, the speakers, real saves and other tests."""

from __future__ import annotations

import os
import random
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from bge_core import checks
from bge_core.errors import StateError
from bge_core.game.game import Game
from bge_core.game.run_options import RunOptions
from bge_core.host import running
from bge_core.host.command.request import find_script
from bge_core.host.testing.imports import fresh_imports
from bge_core.host.testing.loading import LoadedGame, run_to_loop
from bge_core.host.testing.runs import GameRun, run_in_child
from bge_core.input.script import parse_input_script

_LARGEST = 2**31 - 1


class Sandbox:
    """Inside `with`, every new game is off screen and silent, and is closed on leaving.

    Games use `backend`, save under `save_dir`, and find `random` seeded with `seed`.
    """

    def __init__(self, save_dir: str | Path, *, backend: str = "pillow", seed: int = 0) -> None:
        self._variables = {
            "BGE_BACKEND": backend,
            "BGE_OFF_SCREEN": "1",
            "BGE_SAVE_DIR": os.path.abspath(save_dir),
        }
        self._backend = backend
        self._seed = checks.whole("The seed", seed, 0, _LARGEST)
        self._games: list[Game] = []
        self._undo: ExitStack | None = None

    def __enter__(self) -> Self:
        if self._undo is not None:
            raise StateError("This sandbox is already in use. Make another.")
        undo = self._undo = ExitStack()
        for name, value in self._variables.items():
            undo.callback(_set_variable, name, os.environ.get(name))
            _set_variable(name, value)
        undo.callback(random.setstate, random.getstate())
        random.seed(self._seed)
        undo.enter_context(running.applied(_Keeping(self._games)))
        return self

    def __exit__(self, *exception: object) -> None:
        with self._entered() as undo:
            self._undo = None
            while self._games:
                undo.callback(self._games.pop(0).close)

    def load_game(self, script: str | Path) -> LoadedGame:
        """Run a script, or a folder's `main.py`, until its first `play` or `step`.

        The modules beside it are imported afresh, and `random` is seeded again.
        """
        __tracebackhide__ = True
        file = find_script(Path(script))
        self._entered().enter_context(fresh_imports(file.parent))
        random.seed(self._seed)
        with running.applied(_Overruling(self._games, self._backend)):
            return run_to_loop(file, self._games)

    def run_game(
        self, script: str | Path, *, frames: int, input: str = "", timeout: float = 300
    ) -> GameRun:
        """Play a script for `frames` frames in another process, as `bge run` does.

        Raises AssertionError if it fails, or takes more than `timeout` seconds.
        """
        __tracebackhide__ = True
        self._entered()
        parse_input_script(input)
        options: dict[str, Any] = {
            "backend": self._backend,
            "frames": checks.whole("The number of frames", frames, 1, _LARGEST),
            "input": input,
        }
        flags = [f"--{name}={value}" for name, value in options.items()]
        return run_in_child(find_script(Path(script)), flags, checks.number("timeout", timeout))

    def _entered(self) -> ExitStack:
        if self._undo is None:
            raise StateError("Use a sandbox inside `with Sandbox(...) as sandbox:`.")
        return self._undo


class _Keeping(RunOptions):
    """Lists the games that are made."""

    def __init__(self, games: list[Game]) -> None:
        super().__init__()
        self._games = games

    def on_open(self, game: Game) -> None:
        self._games.append(game)


class _Overruling(_Keeping):
    """A script's own backend and save folder are meant for players."""

    def __init__(self, games: list[Game], backend: str) -> None:
        super().__init__(games)
        self.backend = backend

    def on_open(self, game: Game) -> None:
        super().on_open(game)
        game.save_dir = None


def _set_variable(name: str, value: str | None) -> None:
    if value is None:
        os.environ.pop(name, None)
    else:
        os.environ[name] = value
