"""Makes what Python leaves to chance repeat."""

from __future__ import annotations

import itertools
import os
import random
import subprocess
import sys
from collections.abc import Container, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any


@contextmanager
def seeded(seed: int, game_code: Container[str]) -> Iterator[None]:
    """Seed `random` and numpy, and with the next numbers, what the game leaves unseeded.

    `game_code` holds the names of the game's files. A library's generators are left alone: they may
    have to be unpredictable, and which of them are made depends on the backend.
    """
    import numpy as np

    seed_one, seed_shared, state = random.Random.seed, random.seed, random.getstate()
    numpy_state = np.random.get_state()
    later_seeds = itertools.count(seed + 1)

    def chosen(given: Any) -> Any:
        if given is not None:
            return given
        caller: FrameType | None = sys._getframe(2)
        while caller is not None and _is_go_between(caller):
            caller = caller.f_back
        is_games = caller is not None and caller.f_code.co_filename in game_code
        return next(later_seeds) if is_games else None

    def seed_any(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed_one(self, chosen(a), version)

    def seed_module(a: Any = None, version: int = 2) -> None:
        seed_shared(chosen(a), version)

    seed_shared(seed)
    np.random.seed(seed)
    random.Random.seed, random.seed = seed_any, seed_module  # type: ignore[method-assign]
    try:
        yield
    finally:
        random.Random.seed, random.seed = seed_one, seed_shared  # type: ignore[method-assign]
        random.setstate(state)
        np.random.set_state(numpy_state)


def _is_go_between(frame: FrameType) -> bool:
    """Whether it is `random` itself, or generated code such as a dataclass's `__init__`."""
    return frame.f_globals is vars(random) or frame.f_code.co_filename == "<string>"


def restart_with_fixed_hashes() -> None:
    """Start this process again, unless its sets of strings already have a fixed order."""
    if os.environ.get("PYTHONHASHSEED") == "0":
        return
    environment = {**os.environ, "PYTHONHASHSEED": "0"}
    command = [sys.executable, *sys.orig_argv[1:]]
    if os.name == "posix":
        os.execve(sys.executable, command, environment)
    child = subprocess.Popen(command, env=environment)
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:
            continue  # The child has it too, and is writing its files.
