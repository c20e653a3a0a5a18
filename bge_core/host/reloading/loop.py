"""Carries out `bge run --watch`."""

from __future__ import annotations

import os
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from bge_core.host.command.request import RunRequest
from bge_core.host.interrupts import noting_signals, report_interrupt
from bge_core.host.recording.capture import Capture
from bge_core.host.registration import backends
from bge_core.host.reloading.changes import Changes
from bge_core.host.reloading.process import GameProcess

_NAMES_SHOWN = 3


def watch(request: RunRequest) -> int:
    """Run a game again whenever its files change, until its window is closed or a signal comes."""
    # No saved change could mend a mistake in these options.
    backends.own_runner(request.backend)
    with Capture(request):
        pass
    with ExitStack() as stack:
        # The game is out of the terminal's reach, so this process must live to stop it.
        signals = stack.enter_context(noting_signals())
        changes = stack.enter_context(closing(Changes(request.script, _tell)))
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="bge-watch-")))
        _tell(f"watching {request.script.parent}. Save a file to restart; stop with Ctrl-C.")
        while True:
            with closing(GameProcess(request, scratch, changes)) as game:
                changed = _wait_for_changes(game, changes, signals)
                if changed:
                    _tell(f"{_listing(changed, request.script.parent)} changed; restarting.")
                if not game.stop():
                    _tell("the game did not stop when asked, so it was killed.")
            if signals:
                return report_interrupt(signals[0])
            if not changed:
                return game.status or 0
            changes.note_restart()


def _wait_for_changes(game: GameProcess, changes: Changes, signals: list[int]) -> list[Path]:
    """Return the files that have changed, or none if it is time to stop."""
    is_running = True
    while not signals:
        touched = changes.wait_briefly()
        has_ended = game.status is not None
        # After the two above, so that the notes hold all that led to them.
        game.read_notes()
        if has_ended and game.was_closed:
            break
        if changed := changes.worth_a_restart(touched):
            return changed
        if has_ended and is_running:
            is_running = False
            how = "ended" if game.status == 0 else f"failed with status {game.status}"
            _tell(f"the game {how}. Waiting for a change.")
    return []


def _listing(files: list[Path], folder: Path) -> str:
    names = [
        os.path.relpath(file, folder) if file.is_relative_to(folder) else str(file)
        for file in files[:_NAMES_SHOWN]
    ]
    others = len(files) - len(names)
    return ", ".join(names) + (f" and {others} more" if others else "")


def _tell(message: str) -> None:
    print(f"bge: {message}", file=sys.stderr, flush=True)
