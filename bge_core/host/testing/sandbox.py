"""Keeps one test's games away from the screen, the speakers, real saves and other tests."""

from __future__ import annotations

import os
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from bge_core import checks
from bge_core.errors import BadValueError, StateError
from bge_core.game.game import Game
from bge_core.host import running
from bge_core.host.command.request import LARGEST_SEED, find_script
from bge_core.host.command.tracebacks import GameCode
from bge_core.host.replays.document import read_replay
from bge_core.host.replays.seeding import seeded
from bge_core.host.testing.imports import fresh_imports
from bge_core.host.testing.loading import LoadedGame, run_to_loop
from bge_core.host.testing.options import Keeping, Overruling, Replaying
from bge_core.host.testing.runs import GameRun, run_in_child
from bge_core.input.script import parse_input_script

_MOST_FRAMES = 2**31 - 1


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
        self._seed = checks.whole("The seed", seed, 0, LARGEST_SEED)
        self._games: list[Game] = []
        self._undo: ExitStack | None = None

    def __enter__(self) -> Self:
        if self._undo is not None:
            raise StateError("This sandbox is already in use. Make another.")
        undo = self._undo = ExitStack()
        for name, value in self._variables.items():
            undo.callback(_set_variable, name, os.environ.get(name))
            _set_variable(name, value)
        undo.enter_context(seeded(self._seed, ()))
        undo.enter_context(running.applied(Keeping(self._games)))
        return self

    def __exit__(self, *exception: object) -> None:
        with self._entered() as undo:
            self._undo = None
            while self._games:
                undo.callback(self._games.pop(0).close)

    def load_game(self, script: str | Path, *, replay: str | Path | None = None) -> LoadedGame:
        """Run a script, or a folder's `main.py`, until its first `play` or `step`.

        The modules beside it are imported afresh, and `random` is seeded again. With a `replay`
        file, the game has that seed and input, and raises AssertionError if it diverges.
        """
        __tracebackhide__ = True
        file = find_script(Path(script))
        seed, options = self._seed, Overruling(self._games, self._backend)
        if replay is not None:
            saved = read_replay(Path(replay))
            seed, options = saved.seed, Replaying(self._games, self._backend, saved.tracks)
        self._entered().enter_context(fresh_imports(file.parent))
        self._entered().enter_context(seeded(seed, GameCode(file)))
        with running.applied(options):
            return run_to_loop(file, self._games)

    def run_game(
        self,
        script: str | Path,
        *,
        frames: int | None = None,
        input: str = "",
        replay: str | Path | None = None,
        timeout: float = 300,
    ) -> GameRun:
        """Play a script for `frames` frames, or through a `replay`, in another process.

        Raises AssertionError if it fails, diverges, or takes more than `timeout` seconds.
        """
        __tracebackhide__ = True
        self._entered()
        if frames is None and replay is None:
            raise BadValueError("A run needs an end. Give frames=N, or a replay.")
        options = [f"--backend={self._backend}"]
        if frames is not None:
            options.append(f"--frames={checks.whole('The frames', frames, 1, _MOST_FRAMES)}")
        if parse_input_script(input):
            options.append(f"--input={input}")
        options.append(f"--seed={self._seed}" if replay is None else f"--replay={replay}")
        return run_in_child(find_script(Path(script)), options, checks.number("timeout", timeout))

    def _entered(self) -> ExitStack:
        if self._undo is None:
            raise StateError("Use a sandbox inside `with Sandbox(...) as sandbox:`.")
        return self._undo


def _set_variable(name: str, value: str | None) -> None:
    if value is None:
        os.environ.pop(name, None)
    else:
        os.environ[name] = value
