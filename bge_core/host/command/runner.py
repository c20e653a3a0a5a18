"""Carries out `bge run` and `bge demo`."""

from __future__ import annotations

import runpy
import signal
import sys
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from bge_core.errors import StateError
from bge_core.host import running
from bge_core.host.command.replaying import replay_session
from bge_core.host.command.request import RunRequest
from bge_core.host.command.supervisor import FramesDone, Supervisor
from bge_core.host.command.tracebacks import GameCode, report
from bge_core.host.interrupts import exiting_on_sigterm, report_interrupt
from bge_core.host.recording.capture import Capture
from bge_core.host.registration import backends
from bge_core.host.replays.session import Playing, Saving

_INTERRUPTED = (128 + signal.SIGINT, 128 + signal.SIGTERM)


@exiting_on_sigterm()
def run(request: RunRequest) -> int:
    """Run a game and return the exit status. A request that cannot work raises BgeError first."""
    if run_elsewhere := backends.own_runner(request.backend):
        return run_elsewhere(request)
    with ExitStack() as stack:
        capture = stack.enter_context(Capture(request))
        game_code = GameCode(request.script)
        session = stack.enter_context(replay_session(request, game_code))
        supervisor = Supervisor(capture, request.debug, session)
        supervisor.backend = request.backend
        supervisor.frames = request.frames
        supervisor.script = list(request.inputs)
        if isinstance(session, Playing) and request.frames is None:
            capture.frame_count = session.ticks
        stack.enter_context(running.applied(supervisor))
        stack.enter_context(_as_main_script(request.script, request.arguments))
        stack.enter_context(_telling_of_warnings(supervisor))
        status = 0
        try:
            runpy.run_path(str(request.script), run_name="__main__")
        except BaseException as error:
            capture.end_progress()
            status = _status_after(error, game_code)
        if isinstance(session, Saving):
            session.save(was_interrupted=status in _INTERRUPTED)
        supervisor.close_games()
        if supervisor.has_drawn or status == 0:
            supervisor.save()
        elif request.screenshot or request.record:
            print("bge: no frame was drawn, so no file was written.", file=sys.stderr)
    files = request.screenshot or request.record or request.replay or request.save_replay
    wants_game = request.frames is not None or request.inputs or files
    if status == 0 and wants_game and not supervisor.has_opened:
        raise StateError(
            f"{request.script} made no Game, so there was nothing to step or capture. "
            "Create one and call its play()."
        )
    if isinstance(session, Playing) and status == 0:
        if request.frames is None:
            session.check_ending()
        return int(session.divergence is not None)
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
def _telling_of_warnings(supervisor: Supervisor) -> Iterator[None]:
    """Pass on each warning that Python shows, as well as showing it."""
    show = warnings.showwarning

    def show_and_tell(message: Warning | str, *details: Any, **named: Any) -> None:
        show(message, *details, **named)
        supervisor.on_warning(str(message))

    warnings.showwarning = show_and_tell
    try:
        yield
    finally:
        warnings.showwarning = show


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
            return report_interrupt()
        case _:
            print(report(error, game_code), end="", file=sys.stderr)
    return 1
