"""Starts and stops the process in which a watched game runs."""

from __future__ import annotations

import json
import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from bge_core.host.command.request import RunRequest
from bge_core.host.registration import backends
from bge_core.host.reloading import child
from bge_core.host.reloading.changes import Changes

_SECONDS_TO_STOP = 3
_SECONDS_TO_STOP_AND_WRITE = 15


class GameProcess:
    """One run. It has a process group of its own, so that all that it starts can be ended."""

    def __init__(self, request: RunRequest, scratch: Path, changes: Changes) -> None:
        self.was_closed = False
        """Whether the player closed its window."""
        self._changes = changes
        self._drafts: list[Path] = []
        self._runs_elsewhere = backends.own_runner(request.backend) is not None
        is_slow = request.screenshot or request.record or self._runs_elsewhere
        self._patience = _SECONDS_TO_STOP_AND_WRITE if is_slow else _SECONDS_TO_STOP
        (scratch / child.REQUEST).write_bytes(pickle.dumps(request))
        self._notes = (scratch / child.NOTES).open("w+b", buffering=0)
        self._unread = b""
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", child.__name__, str(os.getpid())],
            env={**os.environ, child.FOLDER_VARIABLE: str(scratch), "PYTHONUNBUFFERED": "1"},
            start_new_session=True,
        )

    @property
    def status(self) -> int | None:
        """The exit status, once it has ended."""
        return self._process.poll()

    def read_notes(self) -> None:
        """Learn what the game has done since the last call."""
        *lines, self._unread = (self._unread + self._notes.read()).split(b"\n")
        for line in lines:
            match json.loads(line):
                case ["read", name]:
                    self._changes.note_read(Path(name))
                case ["wrote", name]:
                    self._changes.note_written(Path(name))
                    if Path(name).match(".bge-*.part"):
                        self._drafts.append(Path(name))
                case ["closed", _]:
                    self.was_closed = True

    def stop(self) -> bool:
        """Ask the game to write its outputs and end, and return whether it did so in time."""
        self._process.terminate()
        try:
            self._process.wait(self._patience)
        except subprocess.TimeoutExpired:
            return False
        return True

    def close(self) -> None:
        """Kill whatever is left, and remove the outputs that it left unfinished."""
        # Such a backend tidies up after itself, and may have opened the user's own browser.
        has_tidied_up = self._runs_elsewhere and self.status is not None
        if sys.platform != "win32" and not has_tidied_up:
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        self.read_notes()
        self._notes.close()
        for draft in self._drafts:
            with suppress(OSError):
                draft.unlink()
