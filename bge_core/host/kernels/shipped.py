"""The machine code that a packaged game brings with it: a set for each standard processor."""

from __future__ import annotations

import functools
import importlib.util
import warnings
from pathlib import Path

from bge_core.host import frozen
from bge_core.host.kernels import Kernel, cache, processor


def machine_code(kernel: Kernel) -> bytes | None:
    """Return the fastest that can run here; None if there is none, nor a way to compile it."""
    name = cache.name_of(kernel)
    for folder in _folders():
        if code := cache.read_file(folder / name):
            return code
    if importlib.util.find_spec("numba") is not None:
        from bge_core.host.kernels import building

        return building.machine_code(kernel)
    if not kernel.is_helper:
        warnings.warn(
            f"The kernel {kernel.function.__name__} runs uncompiled, and so slowly. Its file is "
            "damaged, or it reads a value that was different when the game was packaged.",
            RuntimeWarning,
            stacklevel=1,
        )
    return None


@functools.cache
def _folders() -> list[Path]:
    program = frozen.program()
    models = processor.runnable_models()
    return [program.home / frozen.FOLDER / model for model in models] if program else []
