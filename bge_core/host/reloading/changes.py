"""Notices the changes that call for a restart."""

from __future__ import annotations

import importlib.util
import math
import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Generator
from contextlib import suppress
from pathlib import Path

import watchfiles

from bge_core.host.reloading.ignoring import Ignoring

_QUIET_MILLISECONDS = 100
_LONGEST_BURST_MILLISECONDS = 2000
_RESTARTS_THAT_MAKE_A_LOOP = 3
_SECONDS_FOR_LATE_EVENTS = 5

_Events = Generator[set[tuple[watchfiles.Change, str]], None, None]
_Stamp = tuple[int, int, int] | None


class Changes:
    """Watches a script's folder, and the files elsewhere that the game is known to read."""

    def __init__(self, script: Path, tell: Callable[[str], None]) -> None:
        self._folder = script.parent
        self._tell = tell
        self._ignoring = Ignoring(self._folder)
        self._read = {script}
        self._ignored_until: dict[Path, float] = {}
        self._elsewhere: dict[Path, _Stamp] = {}
        self._streaks: Counter[Path] = Counter()
        self._suspects: set[Path] = set()
        try:
            self._events = self._start(polls=None)
        except OSError:
            # The system limits how many folders can be watched.
            self._events = self._start(polls=True)

    def close(self) -> None:
        """Stop watching."""
        self._events.close()

    def note_read(self, file: Path) -> None:
        """Take a file that the game reads to be part of it, whatever its name and place."""
        file = Path(os.path.realpath(file))
        if file not in self._read and not self._ignoring.is_foreign(file):
            self._read.add(file)
            if not file.is_relative_to(self._folder):
                self._elsewhere[file] = _stamp(file)

    def note_written(self, file: Path) -> None:
        """Ignore a file that this run writes."""
        self._ignored_until[Path(os.path.realpath(file))] = math.inf

    def note_restart(self) -> None:
        """Watch the last run's files again, such as settings that it made, after their events."""
        soon = time.monotonic() + _SECONDS_FOR_LATE_EVENTS
        self._ignored_until = {file: min(end, soon) for file, end in self._ignored_until.items()}

    def wait_briefly(self) -> set[Path]:
        """Return what was touched, once a burst of changes is over; or soon, nothing."""
        events = next(self._events)
        touched = {Path(name) for _, name in events}
        # An editor's temporary file comes and goes within one save.
        added = {Path(name) for change, name in events if change is watchfiles.Change.added}
        touched -= {file for file in added if not os.path.lexists(file)}
        for file, earlier in self._elsewhere.items():
            if (stamp := _stamp(file)) != earlier:
                self._elsewhere[file] = stamp
                touched.add(file)
        return touched

    def worth_a_restart(self, touched: set[Path]) -> list[Path]:
        """Return those of the files that are the game's code or assets."""
        changed = sorted(filter(self._is_part_of_game, touched))
        if changed:
            self._break_loops(changed)
        for file in changed:
            _forget_bytecode(file)
        return changed

    def _start(self, polls: bool | None) -> _Events:
        events = watchfiles.watch(
            self._folder,
            watch_filter=None,
            debounce=_LONGEST_BURST_MILLISECONDS,
            step=_QUIET_MILLISECONDS,
            rust_timeout=_QUIET_MILLISECONDS,
            yield_on_timeout=True,
            force_polling=polls,
            ignore_permission_denied=True,
        )
        # It watches nothing until it is first asked.
        next(events)
        return events

    def _is_part_of_game(self, file: Path) -> bool:
        if time.monotonic() < self._ignored_until.get(file, 0) or _is_console(file):
            return False
        if file in self._read:
            return True
        if file in self._suspects or self._ignoring.is_clutter(file):
            return False
        if self._ignoring.is_foreign(file):
            return False
        if os.path.isdir(file):
            # A folder that is moved in brings files that have no events of their own.
            inside = (Path(parent, name) for parent, _, names in os.walk(file) for name in names)
            return file != self._folder and any(map(self._is_part_of_game, inside))
        return True

    def _break_loops(self, changed: list[Path]) -> None:
        """Python cannot see what a C library or another program, such as `tee`, writes."""
        unread = [file for file in changed if file not in self._read and file.suffix != ".py"]
        self._streaks = Counter({file: self._streaks[file] + 1 for file in unread})
        for file, restarts in self._streaks.items():
            if restarts >= _RESTARTS_THAT_MAKE_A_LOOP:
                self._suspects.add(file)
                self._tell(f"{file} keeps changing, and is ignored until the game reads it.")


def _stamp(file: Path) -> _Stamp:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def _is_console(file: Path) -> bool:
    """Whether the shell sends this command's output there."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, ValueError):
            if os.path.samestat(os.fstat(stream.fileno()), file.stat()):
                return True
    return False


def _forget_bytecode(file: Path) -> None:
    """Python would miss an edit that kept the size and came within the same second."""
    if file.suffix == ".py":
        with suppress(OSError):
            os.unlink(importlib.util.cache_from_source(str(file)))
