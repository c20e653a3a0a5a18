"""Follows a page's reports to the end of its run."""

from __future__ import annotations

import queue
import time
from collections.abc import Callable
from typing import Any

from PIL import Image

from bge_roku.simulator.console import (
    CANVAS_LINE,
    EXIT_LINE,
    TICK_RATE_LINE,
    LineFilter,
    Placement,
)
from bge_roku.simulator.errors import SimulatorError
from bge_roku.simulator.result import Exit, Result
from bge_roku.simulator.server import Frame, Session

OnOutput = Callable[[str], object]
OnFrame = Callable[[Image.Image, int, float], object]
"""Is given the canvas, the frame's number from 0, and its time in seconds."""
OnRegistry = Callable[[dict[str, str]], object]
OnTickRate = Callable[[float], object]

_POLL_SECONDS = 0.1
_LAST_WORDS_SECONDS = 5


class Follower:
    """Builds the result of one session."""

    def __init__(
        self,
        session: Session,
        on_output: OnOutput | None,
        on_frame: OnFrame | None = None,
        on_registry: OnRegistry | None = None,
        on_tick_rate: OnTickRate | None = None,
    ) -> None:
        self._session = session
        self._on_output = on_output
        self._on_frame = on_frame
        self._on_registry = on_registry
        self._on_tick_rate = on_tick_rate
        self._result = Result(registry=dict(session.options.get("registry", {})))
        self._printed: list[str] = []
        self._canvas = LineFilter(CANVAS_LINE)
        self._tick_rate = LineFilter(TICK_RATE_LINE)
        self._has_reported = self._is_over = False
        self._began = self._last_sign_of_life = time.monotonic()

    def follow(
        self,
        timeout: float | None = None,
        patience: float | None = None,
        is_cancelled: Callable[[], bool] = lambda: False,
    ) -> Result:
        """Return once the channel has ended, or has been stopped for one of these reasons."""
        cut_short = None
        while not self._is_over and cut_short is None:
            self._take_report()
            if not self._is_over:
                cut_short = Exit.INTERRUPTED if is_cancelled() else self._overdue(timeout, patience)
        if cut_short is not None:
            self._collect_last_words()
            self._result.exit = cut_short
        self._print(self._tick_rate.feed(self._canvas.flush()) + self._tick_rate.flush())
        self._result.output = "".join(self._printed)
        if statuses := EXIT_LINE.findall(self._result.output):
            self._result.status = int(statuses[-1])
        return self._result

    def _overdue(self, timeout: float | None, patience: float | None) -> Exit | None:
        now = time.monotonic()
        if timeout is not None and now - self._began > timeout:
            self._result.errors.append(f"The channel did not end within {timeout:g} s.")
        elif patience is not None and now - self._last_sign_of_life > patience:
            self._result.errors.append(f"The channel neither drew nor printed for {patience:g} s.")
        else:
            return None
        return Exit.TIMED_OUT

    def _collect_last_words(self) -> None:
        """Ask the page to stop, at which it sends its last frame."""
        self._session.wants_stop = True
        deadline = time.monotonic() + (_LAST_WORDS_SECONDS if self._has_reported else 0)
        while not self._is_over and time.monotonic() < deadline:
            self._take_report()

    def _take_report(self) -> None:
        try:
            report = self._session.reports.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            return
        self._has_reported = True
        if isinstance(report, Frame):
            self._take_frame(report)
        else:
            for kind, value in report:
                self._take_event(kind, value)
        if report:
            self._last_sign_of_life = time.monotonic()

    def _take_frame(self, frame: Frame) -> None:
        canvas = self._result.screen = frame.image()
        if self._canvas.groups:
            canvas = Placement(*map(int, self._canvas.groups)).canvas_in(canvas)
        self._result.screenshot = canvas
        if self._on_frame is not None:
            self._on_frame(canvas, frame.number, frame.seconds)

    def _take_event(self, kind: str, value: Any) -> None:
        match kind:
            case "print":
                self._print(self._tick_rate.feed(self._canvas.feed(value)))
                if self._tick_rate.groups and self._on_tick_rate is not None:
                    self._on_tick_rate(float(self._tick_rate.groups[0]))
            case "shown":
                self._result.frame_times.append(value)
            case "error":
                self._result.errors.append(value)
            case "warning":
                self._result.warnings.append(value)
            case "registry":
                self._result.registry = value
                if self._on_registry is not None:
                    self._on_registry(value)
            case "exit":
                self._result.exit, self._is_over = Exit(value), True
            case "failure":
                raise SimulatorError(f"The simulator failed in the browser: {value}")

    def _print(self, text: str) -> None:
        if text:
            self._printed.append(text)
            if self._on_output is not None:
                self._on_output(text)
