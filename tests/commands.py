"""Commands that keep running, as if in a terminal of their own."""

import os
import queue
import signal
import subprocess
import sys
import threading
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

PATIENCE_SECONDS = 300


class Running:
    def __init__(self, process, mark):
        self.process = process
        self.transcript = ""
        self._mark = mark
        self._lines = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def until(self, text):
        """Return what is printed from now to the end of the first line with this text."""
        seen = ""
        while line := self._lines.get(timeout=PATIENCE_SECONDS):
            self.transcript += line
            seen += line
            if text is not None and text in line:
                return seen
        assert text is None, f"It ended without {text!r}:\n{self.transcript}"
        return seen

    def ctrl_c(self):
        os.killpg(self.process.pid, signal.SIGINT)

    def end(self):
        """Wait for it and all that it started, and return its status and the rest of its text."""
        rest = self.until(None)
        status = self.process.wait(PATIENCE_SECONDS)
        deadline = time.monotonic() + 30
        while self.descendants() and time.monotonic() < deadline:
            time.sleep(0.05)
        assert self.descendants() == []
        return status, rest

    def descendants(self):
        """They inherit a mark in their environment, which only Linux shows."""
        found = []
        for environment in Path("/proc").glob("[0-9]*/environ"):
            with suppress(OSError):
                if self._mark.encode() in environment.read_bytes():
                    found.append(int(environment.parent.name))
        return found

    def _read(self):
        with self.process.stdout as output:
            for line in output:
                self._lines.put(line)
        self._lines.put("")


@contextmanager
def started(*arguments):
    """Start Python with these arguments."""
    mark = uuid.uuid4().hex
    process = subprocess.Popen(
        [sys.executable, "-u", *map(str, arguments)],
        env={**os.environ, "BGE_TEST_MARK": mark},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        start_new_session=True,
    )
    running = Running(process, mark)
    try:
        yield running
    finally:
        process.kill()
        process.wait()
        for number in running.descendants():
            with suppress(OSError):
                os.kill(number, signal.SIGKILL)


def started_bge(*arguments):
    return started("-m", "bge_core", *arguments)
