"""Carries out `bge run` and `bge demo`."""

from __future__ import annotations

import runpy
import signal
import sys
import threading
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from bge_core.errors import StateError
from bge_core.host import running
from bge_core.host.command.request import RunRequest
from bge_core.host.command.tracebacks import GameCode, report
from bge_core.host.command.watcher import FramesDone, Watcher
from bge_core.host.recording.capture import Capture
from bge_core.host.registration import backends

_EXIT_BY_SIGNAL = 128


def run(request: RunRequest) -> int:
    """Run a game and return the exit status. A request that cannot work raises BgeError first."""
    if run_elsewhere := backends.own_runner(request.backend):
        return run_elsewhere(request)
    with ExitStack() as stack:
        watcher = Watcher(stack.enter_context(Capture(request)), request.debug)
        watcher.backend = request.backend
        watcher.frames = request.frames
        watcher.script = list(request.inputs)
        game_code = GameCode(request.script)
        stack.enter_context(running.applied(watcher))
        stack.enter_context(_as_main_script(request.script, request.arguments))
        stack.enter_context(_telling_of_warnings(watcher))
        status = 0
        with _exiting_on_sigterm():
            try:
                runpy.run_path(str(request.script), run_name="__main__")
            except BaseException as error:
                status = _status_after(error, game_code)
        watcher.close_games()
        if watcher.has_drawn or status == 0:
            watcher.save()
        elif request.screenshot or request.record:
            print("bge: no frame was drawn, so no file was written.", file=sys.stderr)
    wants_game = (
        request.frames is not None or request.inputs or request.screenshot or request.record
    )
    if status == 0 and wants_game and not watcher.has_opened:
        raise StateError(
            f"{request.script} made no Game, so there was nothing to step or capture. "
            "Create one and call its play()."
        )
    return status


@contextmanager
def _as_main_script(script: Path, arguments: tuple[str, ...]) -> Iterator[None]:
    """Set `sys.argv` and `sys.path` as `python script` would."""
    argv, path = sys.argv, list(sys.path)
    sys.argv = [str(script), *arguments]
    sys.path.insert(0, str(script.parent))
    try:
        yield
    finally:
        sys.argv, sys.path[:] = argv, path


@contextmanager
def _telling_of_warnings(watcher: Watcher) -> Iterator[None]:
    """Pass on each warning that Python shows, as well as showing it."""
    show = warnings.showwarning

    def show_and_tell(message: Warning | str, *details: Any, **named: Any) -> None:
        show(message, *details, **named)
        watcher.on_warning(str(message))

    warnings.showwarning = show_and_tell
    try:
        yield
    finally:
        warnings.showwarning = show


@contextmanager
def _exiting_on_sigterm() -> Iterator[None]:
    """Turn SIGTERM into `sys.exit`, so that the outputs are still written."""
    with ExitStack() as stack:
        is_main_thread = threading.current_thread() is threading.main_thread()
        if is_main_thread and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
            signal.signal(signal.SIGTERM, lambda number, _: sys.exit(_EXIT_BY_SIGNAL + number))
            stack.callback(signal.signal, signal.SIGTERM, signal.SIG_DFL)
        yield


def _status_after(error: BaseException, game_code: GameCode) -> int:
    """Say what ended the script, and return the exit status for it."""
    match error:
        case FramesDone() | SystemExit(code=None):
            return 0
        case SystemExit(code=int(code)):
            return code
        case SystemExit():
            print(error.code, file=sys.stderr)
        case KeyboardInterrupt():
            print("bge: interrupted.", file=sys.stderr)
            return _EXIT_BY_SIGNAL + signal.SIGINT
        case _:
            print(report(error, game_code), end="", file=sys.stderr)
    return 1
