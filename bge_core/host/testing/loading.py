"""Runs a game's script as far as its loop."""

from __future__ import annotations

import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any
from unittest import mock

from bge_core.errors import StateError
from bge_core.game.game import Game
from bge_core.host.messages import suggestion


class LoadedGame:
    """A script that is stopped at its loop. Its globals are attributes of this, to read or set.

    So, to read, are the locals of the functions that were running.
    """

    game: Game
    """The game that was about to play, or else the last that the script made."""
    module: ModuleType
    """The script itself."""
    _locals: dict[str, Any]

    def __init__(self, game: Game, module: ModuleType, local_names: dict[str, Any]) -> None:
        vars(self).update(game=game, module=module, _locals=local_names)

    def __getattr__(self, name: str) -> Any:
        __tracebackhide__ = True
        if "module" not in vars(self):  # As while it is being copied.
            raise AttributeError(name)
        names = self._names()
        if name in names:
            return names[name]
        hint = f" The game has: write .game.{name}." if name in dir(self.game) else ""
        raise AttributeError(
            f"{self.module.__file__} has no name {name!r}.{hint or suggestion(name, names)}"
        )

    def __setattr__(self, name: str, value: Any) -> None:
        __tracebackhide__ = True
        if name in vars(self) or name not in vars(self.module):
            raise AttributeError(
                f"Cannot set {name!r}: only a global of {self.module.__file__} can be set."
                f"{suggestion(name, vars(self.module).keys() - vars(self).keys())}"
            )
        setattr(self.module, name, value)

    def __dir__(self) -> list[str]:
        return sorted({"game", "module", *self._names()})

    def __repr__(self) -> str:
        return f"<LoadedGame {self.module.__file__}>"

    def _names(self) -> dict[str, Any]:
        return self._locals | vars(self.module)


class _LoopReached(BaseException):
    """Unwinds the script, past any `except Exception`."""


def run_to_loop(script: Path, opened: list[Game]) -> LoadedGame:
    """Run a script as `__main__` until it plays or steps. Games join `opened` as they are made."""
    __tracebackhide__ = True
    module = ModuleType("__main__")
    module.__file__ = str(script)
    code = compile(script.read_bytes(), script, "exec", dont_inherit=True)
    earlier_games = len(opened)
    stopped: list[LoadedGame] = []
    close = Game.close

    def stop(game: Game) -> None:
        if not stopped:
            stopped.append(LoadedGame(game, module, _running_locals(sys._getframe(1))))
        raise _LoopReached

    def close_unless_unwinding(game: Game) -> None:
        if not stopped:
            close(game)

    with ExitStack() as stack:
        stack.enter_context(
            mock.patch.multiple(Game, play=stop, step=stop, close=close_unless_unwinding)
        )
        stack.enter_context(mock.patch.object(sys, "argv", [str(script)]))
        stack.callback(sys.modules.__setitem__, "__main__", sys.modules["__main__"])
        sys.modules["__main__"] = module
        try:
            with suppress(_LoopReached):
                exec(code, vars(module))
        except SystemExit as error:
            if not stopped:
                raise StateError(
                    f"{script} exited, with {error.code!r}, before it called play()."
                ) from error
    if stopped:
        return stopped[0]
    if len(opened) == earlier_games:
        raise StateError(f"{script} made no Game. Name the script that makes one.")
    return LoadedGame(opened[-1], module, {})


def _running_locals(frame: FrameType | None) -> dict[str, Any]:
    """Return the locals from this frame out to the script's, the innermost winning."""
    names: dict[str, Any] = {}
    while frame is not None and frame.f_code is not run_to_loop.__code__:
        if frame.f_locals is not frame.f_globals:
            names = dict(frame.f_locals) | names
        frame = frame.f_back
    return names
