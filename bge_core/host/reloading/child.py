"""The program that runs a watched game, and notes which files it reads and writes."""

from __future__ import annotations

import importlib.util
import json
import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from bge_core.errors import BgeError
from bge_core.host.command.runner import run
from bge_core.host.interrupts import end_quietly_on_ctrl_c

FOLDER_VARIABLE = "BGE_WATCH_DIR"
"""Names a folder that lasts from one restart to the next."""
REQUEST = "request.pickle"
NOTES = "notes.jsonl"

_ORPHAN_CHECK_SECONDS = 0.5
_ORPHAN_SECONDS_TO_STOP = 5
_WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT
# The audit events that change files, and how many of their first arguments are paths.
_WRITING_EVENTS = {"os.mkdir": 1, "os.remove": 1, "os.rename": 2, "os.rmdir": 1, "os.utime": 1}


class _Notes:
    """An audit hook. Each note is on disk before the act, so it never trails the file's event."""

    def __init__(self, file: Path) -> None:
        self._descriptor = os.open(file, os.O_WRONLY | os.O_APPEND)
        self._noted: set[tuple[str, str]] = set()

    def hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            self._note_file("wrote" if arguments[2] & _WRITING_FLAGS else "read", arguments[0])
        # With a folder's descriptor, as in `rmtree`, a path is not from the working directory.
        elif event in _WRITING_EVENTS and arguments[-1] in (-1, None):
            for path in arguments[: _WRITING_EVENTS[event]]:
                self._note_file("wrote", path)
        elif event == "sqlite3.connect":
            for ending in ("", "-journal", "-shm", "-wal"):
                self._note_file("wrote", f"{arguments[0]}{ending}")
        elif event == "bge.window_closed":
            self._note("closed", "")

    def _note_file(self, act: str, path: Any) -> None:
        # A descriptor is not a path, and a bad path is for the call itself to refuse.
        with suppress(OSError, TypeError, ValueError):
            name = os.path.abspath(os.fsdecode(path))
            if act == "read" and name.endswith(".pyc"):
                name = importlib.util.source_from_cache(name)
            if "\0" not in name:
                self._note(act, name)

    def _note(self, act: str, name: str) -> None:
        if (act, name) not in self._noted:
            self._noted.add((act, name))
            os.write(self._descriptor, f"{json.dumps([act, name])}\n".encode())


def _end_with(parent: int) -> None:
    """Even a watcher that is killed outright leaves no game behind."""
    while os.getppid() == parent:
        time.sleep(_ORPHAN_CHECK_SECONDS)
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(_ORPHAN_SECONDS_TO_STOP)
    os._exit(1)


def _main() -> int:
    folder = Path(os.environ[FOLDER_VARIABLE])
    request = pickle.loads((folder / REQUEST).read_bytes())
    # Windows gives a new process ID to the interpreter behind a virtual environment's launcher.
    if sys.platform != "win32":
        threading.Thread(target=_end_with, args=(int(sys.argv[1]),), daemon=True).start()
    end_quietly_on_ctrl_c()
    sys.addaudithook(_Notes(folder / NOTES).hear)
    try:
        return run(request)
    except BgeError as error:
        print(f"Error: {error}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(_main())
