"""The process that holds one case, and runs frames when it is that case's turn."""

import importlib
import os
import time
import traceback
import tracemalloc
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path

from benchmarks.cases import ONE_THREAD, Case
from benchmarks.trial import Trial

TURN_SECONDS = 0.2
CLOCKS = (time.perf_counter, time.process_time, time.thread_time)
ENVIRONMENT = {
    "DISPLAY": "",
    "SDL_VIDEODRIVER": "dummy",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "ARCADE_HEADLESS": "1",
    "ARCADE_SOUND_BACKENDS": "silent",
    "LP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
}


def serve(case: Case, shots: Path | None, pipe: Connection) -> None:
    """Reply once when set up, once to each True with a turn's times, and once to False."""
    os.environ.update(ENVIRONMENT)
    if case.method.endswith(ONE_THREAD):
        os.environ["BGE_THREADS"] = "1"
    os.environ["BGE_BACKEND"] = "pyglet" if case.is_on_opengl else "pillow"
    try:
        module, _, function = f"benchmarks.{case.setup}".rpartition(".")
        setup = getattr(importlib.import_module(module), function)
        trial = setup(*case.arguments)
        pairs = trial.frame()
        trial.frame()
        if shots and trial.snapshot:
            shots.mkdir(parents=True, exist_ok=True)
            file = shots / f"{case.scene}_{case.method}.png"
            trial.snapshot().convert("RGB").save(file, compress_level=1)
        note = trial.note if pairs is None else f"{pairs} pairs at first"
        pipe.send({"note": note, "pairs": pairs or 0})
        while pipe.recv():
            pipe.send({"times": _take_turn(trial.frame)})
        if trial.check:
            trial.check()
        pipe.send({"peak_bytes": _weigh(setup, case.arguments)} if case.is_weighed else {})
    except Exception as error:
        if isinstance(error, ImportError) and (case.is_peer or error.name == "pyglet"):
            pipe.send({"skipped": str(error)})
        else:
            traceback.print_exc()
            pipe.send({"failed": f"{type(error).__name__}: {error}"})


def _weigh(setup: Callable[..., Trial], arguments: tuple[object, ...]) -> int:
    """Return the peak bytes of a second trial, for which nothing has to be imported or loaded."""
    tracemalloc.start()
    trial = setup(*arguments)
    trial.frame()
    trial.frame()
    return tracemalloc.get_traced_memory()[1]


def _take_turn(frame) -> list[tuple[float, float, float]]:
    """Return each frame's milliseconds: wall, CPU, and the calling thread's CPU."""
    times = []
    deadline = time.perf_counter() + TURN_SECONDS
    while not times or time.perf_counter() < deadline:
        before = [clock() for clock in CLOCKS]
        frame()
        times.append(tuple((clock() - at) * 1000 for clock, at in zip(CLOCKS, before, strict=True)))
    return times
