"""Turns `@kernel` functions into machine code: once, all together, and kept on disk.

Importing this costs next to nothing. LLVM is imported to load a kernel, and numba to compile one.
"""

from __future__ import annotations

import functools
import os
import threading
from collections.abc import Callable
from typing import Any, TypeVar, cast

from bge_core.errors import BadValueError
from bge_core.host import frozen

Function = TypeVar("Function", bound=Callable[..., Any])

_MODES = ("compiled", "checked", "python")

_unprepared: list[Kernel] = []
_lock = threading.RLock()

lessons: list[Callable[[], None]] = []
"""Each teaches numba some functions, just before a compile. So a warm start imports no numba."""


@functools.cache
def kernel_mode() -> str:
    """Return "compiled", "checked" (with bounds checks) or "python", as the environment asks."""
    if os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("", "0"):
        return "python"
    mode = os.environ.get("BGE_KERNELS") or "compiled"
    if mode not in _MODES:
        raise BadValueError(f"BGE_KERNELS is {mode!r}. Use one of: {', '.join(_MODES)}.")
    return mode


def kernel(function: Function) -> Function:
    """Mark a function as a kernel: typed loops over flat arrays, compiled on every target.

    Annotate each parameter as `int`, `float`, `bool`, `FloatArray` or `IntArray`. A kernel may
    call other kernels and `math`, and read module-level constants. A name that starts with an
    underscore marks a helper that only kernels call, and that is never loaded by itself.
    """
    made = Kernel(function)
    if not made.is_helper:
        _unprepared.append(made)
    return cast(Function, made)


def prepare_kernels() -> None:
    """Load every kernel imported so far. A first run compiles all that are installed, too."""
    if kernel_mode() == "python":
        return
    if frozen.program() is None:
        _build_installed()
    with _lock:
        while _unprepared:
            _unprepared.pop(0).load()


def _build_installed() -> None:
    from bge_core.host.kernels import building, installed

    # Outside the lock, because it may import modules, and so wait for another thread that is.
    imported = len(_unprepared)
    others = installed.unbuilt_kernels()
    with _lock:
        if others:
            del _unprepared[imported:]  # This game may never call them.
        building.build(_unprepared, others)
        if others:
            installed.note_built(others)


class Kernel:
    """A kernel's Python function, and its compiled form once that has been needed."""

    def __init__(self, function: Callable[..., Any]) -> None:
        functools.update_wrapper(self, function)
        self.function = function
        self.is_helper = function.__name__.startswith("_")
        self._run: Callable[..., Any] | None = None

    def __call__(self, *arguments: Any) -> Any:
        return (self._run or self.load())(*arguments)

    def __reduce__(self) -> str:
        # Pickled and copied by name, as a function is.
        return self.function.__qualname__

    def load(self) -> Callable[..., Any]:
        """Return the callable that does the work, compiling it if the cache has none."""
        with _lock:
            if self._run is None and kernel_mode() == "python":
                self._run = self.function
            elif self._run is None:
                from bge_core.host.kernels import building, loading, shipped

                code = (shipped if frozen.program() else building).machine_code(self)
                self._run = self.function if code is None else loading.load(self, code)
            return self._run
