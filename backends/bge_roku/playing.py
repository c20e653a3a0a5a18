"""Carries out `bge run --backend roku`."""

from __future__ import annotations

import gc
import math
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PIL import Image

from bge_core import BadValueError, Capture, RunRequest, StateError
from bge_core.commands import Replay, noting_signals, read_replay, report_interrupt
from bge_roku import export
from bge_roku.frame_clock import FrameClock
from bge_roku.kept_registry import KeptRegistry
from bge_roku.simulator import Exit, Result, Simulator, SimulatorError
from bge_roku.simulator.console import EXIT_LINE, LineFilter
from bge_roku.simulator.desktop import play_in_browser, why_no_display
from bge_roku.simulator.follower import OnOutput

_PATIENCE_SECONDS = 60
_ENDLESS = 2**31 - 1
_REPLAY_LINE = re.compile(r"\[bge\] replay: (.*)\n")


def play(request: RunRequest) -> int:
    """Export a game, run it in the simulator, and return the exit status."""
    if request.arguments:
        raise BadValueError(
            "A Roku channel cannot be given arguments, as this command needs. "
            "Choose a desktop backend."
        )
    if request.save_replay is not None:
        raise BadValueError(
            "A replay cannot be saved on Roku, whose channel has nowhere to write it. Save it on "
            "a desktop backend, and play it here with --replay."
        )
    replay = None if request.replay is None else read_replay(request.replay)
    patience = _patience()
    with Capture(request) as capture:
        frames = request.frames
        if request.record and frames is None:
            if replay is None:
                # Counted frames are one tick each, so none is missing from the recording.
                frames = _ENDLESS
            else:
                capture.frame_count = sum(track.ticks for track in replay.tracks)
        channel = export.build_channel(
            request.script, frames, request.inputs, request.debug, request.seed, replay
        )
        # Or the collector would go through the compiler's million objects, again and again.
        gc.freeze()
        for warning in channel.all_warnings():
            print(f"Warning: {warning}", file=sys.stderr)
        kept = KeptRegistry(request.script)
        is_headless = request.frames is not None or capture.has_files
        if not is_headless and (reason := why_no_display()):
            is_headless = True
            if replay is None:
                print(
                    f"bge: running without a window: {reason}. Stop with Ctrl-C.", file=sys.stderr
                )
        with _noting_signals() as signals, _console() as write:
            if is_headless:
                result = _run_headless(
                    channel.zip,
                    request,
                    replay,
                    capture,
                    kept,
                    write,
                    patience,
                    lambda: bool(signals),
                )
            else:
                result = play_in_browser(
                    channel.zip,
                    channel.title,
                    write,
                    lambda: bool(signals),
                    kept.read(),
                    kept.write,
                )
        status = _status_after(result, signals)
        if capture.has_files and result.screenshot is None:
            if status == 0:
                raise StateError(
                    f"{request.script} drew no frame, so there was nothing to capture. "
                    "Create a Game and call its play()."
                )
            print("bge: no frame was drawn, so no file was written.", file=sys.stderr)
        if replay is not None:
            has_ticks = any(track.ticks for track in replay.tracks)
            must_finish = status == 0 and is_headless and request.frames is None and has_ticks
            if problem := _replay_problem(result, must_finish):
                print(f"bge: {problem}", file=sys.stderr)
                return status or 1
        return status


def _replay_problem(result: Result, must_finish: bool) -> str | None:
    """Return what the channel has said went wrong with its replay, or its silence implies."""
    reports: list[str] = _REPLAY_LINE.findall(result.output)
    if must_finish and not reports:
        return "the replay has diverged: the script has ended before its last tick."
    return next((report for report in reports if report != "finished"), None)


def _run_headless(
    channel: bytes,
    request: RunRequest,
    replay: Replay | None,
    capture: Capture,
    kept: KeptRegistry,
    write: OnOutput,
    patience: float,
    is_cancelled: Callable[[], bool],
) -> Result:
    clock = FrameClock(replay)

    def record(image: Image.Image, number: int, seconds: float) -> None:
        capture.add_frame(image, clock.tick_of(number) / capture.frame_rate)

    with Simulator() as simulator:
        result = simulator.run(
            channel,
            timeout=None,
            max_fps=60 if request.frames is None else None,
            on_output=write,
            on_frame=record if request.record else None,
            patience=patience,
            is_cancelled=is_cancelled,
            registry=kept.read(),
            on_registry=kept.write,
            every_frame=capture.wants_every_frame,
            on_tick_rate=lambda rate: setattr(capture, "frame_rate", rate),
        )
    capture.end_progress()
    if result.screenshot is not None:
        shown_at = clock.tick_of(len(result.frame_times) - 1) / capture.frame_rate
        capture.save(result.screenshot, shown_at, shown_at + 1 / capture.frame_rate)
    return result


def _patience() -> float:
    text = os.environ.get("BGE_SIMULATOR_TIMEOUT") or _PATIENCE_SECONDS
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise BadValueError(f"BGE_SIMULATOR_TIMEOUT must be a number of seconds, not {text!r}.")
    return seconds


@contextmanager
def _console() -> Iterator[OnOutput]:
    """Relay what the game prints, without the lines of its exit status and its replay."""
    lines = LineFilter(re.compile(f"{EXIT_LINE.pattern}|{_REPLAY_LINE.pattern}"))
    yield lambda text: print(lines.feed(text), end="", flush=True)
    print(lines.flush(), end="", flush=True)


@contextmanager
def _noting_signals() -> Iterator[list[int]]:
    """After Ctrl-C, the last frame is still to be fetched."""
    with noting_signals() as signals:
        try:
            yield signals
        except SimulatorError:
            # It reaches npm and Playwright too, and kills them while they start.
            if signals:
                sys.exit(report_interrupt(signals[0]))
            raise


def _status_after(result: Result, signals: list[int]) -> int:
    """Say what ended the channel, and return the exit status for it."""
    for warning in dict.fromkeys(result.warnings):
        print(f"Warning from the simulator: {warning}", file=sys.stderr)
    if result.exit is Exit.INTERRUPTED:
        return report_interrupt(signals[0])
    if not _ends_in_traceback(result):
        for error in result.errors:
            print(error, file=sys.stderr)
    if result.exit is Exit.TIMED_OUT:
        print(
            "bge: the channel seems to hang. If it is only slow, set BGE_SIMULATOR_TIMEOUT to "
            "more seconds.",
            file=sys.stderr,
        )
    elif result.crashed:
        print("bge: the channel crashed.", file=sys.stderr)
    return result.status or int(result.crashed)


def _ends_in_traceback(result: Result) -> bool:
    """Whether the simulator's error only repeats a Python one, with lines of generated code."""
    _, heading, traceback = result.output.rpartition("Traceback (most recent call last):\n")
    last_line = traceback.rstrip().rpartition("\n")[2]
    return bool(heading and last_line) and any(last_line in error for error in result.errors)
