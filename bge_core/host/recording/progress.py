"""The progress bar of a recording."""

from __future__ import annotations

import sys
from contextlib import ExitStack

import click


class Progress:
    """A bar on stderr, if that is a terminal. It ends its line once it is full."""

    def __init__(self, label: str, frame_count: int) -> None:
        self._line = ExitStack()
        self._is_open = sys.stderr is not None and sys.stderr.isatty()
        self._frame_count = frame_count
        if self._is_open:
            self._bar = self._line.enter_context(
                click.progressbar(length=frame_count, label=label, file=sys.stderr, width=0)
            )

    def show(self, frames_done: int) -> None:
        """Move the bar on to this many frames."""
        if self._is_open:
            self._bar.update(min(frames_done, self._frame_count) - self._bar.pos)
            if frames_done >= self._frame_count:
                self.end()

    def end(self) -> None:
        """Leave the bar where it is, and start a new line."""
        self._is_open = False
        self._line.close()
