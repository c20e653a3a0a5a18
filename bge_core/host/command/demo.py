"""What `bge demo` does when there is no window to play in."""

from __future__ import annotations

import dataclasses
import itertools
import os
import sys
from pathlib import Path

from bge_core.host.command.examples import Example
from bge_core.host.command.request import RunRequest
from bge_core.host.command.runner import run
from bge_core.host.registration import backends

_FEWEST_FRAMES = 300
_FRAMES_AFTER_INPUT = 60


def run_demo(example: Example, request: RunRequest) -> int:
    """Play an example; with no window and no frame limit, record a short GIF of it instead."""
    if request.frames is not None or request.replay is not None:
        return run(request)
    backend = backends.choose_backend(request.backend, needs_window=True)
    if backends.why_no_window(backend) is None:
        return run(request)
    inputs = request.inputs or example.demo_input()
    frames = max(_FEWEST_FRAMES, inputs[-1][0] + _FRAMES_AFTER_INPUT if inputs else 0)
    record = request.record or _unused_file(example.name)
    print(
        f"bge: no display to play {example.name} on: {backends.explain_no_window(backend)}.\n"
        f"bge: recording {frames} frames as a GIF instead.",
        file=sys.stderr,
    )
    status = run(dataclasses.replace(request, frames=frames, inputs=inputs, record=record))
    if status == 0:
        print(f"Wrote {record}")
    return status


def _unused_file(stem: str) -> Path:
    numbered = (f"{stem}-{number}.gif" for number in itertools.count(2))
    names = itertools.chain([f"{stem}.gif"], numbered)
    return Path(next(name for name in names if not os.path.lexists(name)))
