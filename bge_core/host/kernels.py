"""Compiles `@kernel` functions with numba: on first need, once, and cached on disk.

`BGE_KERNELS=python` leaves them as plain Python, for debuggers and coverage.
`BGE_KERNELS=checked` compiles them with bounds checks.
"""

from __future__ import annotations

import contextlib
import functools
import hashlib
import inspect
import os
import re
import shutil
import sys
import tempfile
import threading
import time
import types
import typing
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from bge_core.errors import BadTypeError, BadValueError

Function = TypeVar("Function", bound=Callable[..., Any])

_MODES = ("compiled", "checked", "python")
_SCALARS = {int: "int64", float: "float64", bool: "boolean"}
_CONSTANT_TYPES = (int, float, bool, tuple)

# Seconds without use after which a kernel's cache folder is deleted. One that an edit has
# replaced gets a short grace, since a game started before the edit may be writing to it.
_KEEP_REPLACED = 60 * 60
_KEEP_UNUSED = 30 * 24 * 60 * 60
_FOLDER_NAME = re.compile(r"(\w+-[0-9a-f]{8})-[0-9a-f]{20}")

_unprepared: list[Kernel] = []
_lock = threading.RLock()


@functools.cache
def kernel_mode() -> str:
    """Return "compiled", "checked" or "python", as the environment asks."""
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
    if not function.__name__.startswith("_"):
        _unprepared.append(made)
    return cast(Function, made)


def prepare_kernels() -> None:
    """Load or compile every kernel imported so far, so that none compiles during play."""
    with _lock:
        if kernel_mode() == "python":
            return
        began = time.perf_counter()
        is_cold = not all(each.is_cached() for each in _unprepared)
        if is_cold:
            _tell("bge: compiling the engine's kernels for this machine; this happens once...")
        while _unprepared:
            _unprepared.pop(0).load()
        if is_cold:
            _tell(f"bge: compiled in {time.perf_counter() - began:.0f} s.")


def _tell(message: str) -> None:
    if sys.stderr is not None:
        print(message, file=sys.stderr, flush=True)


class Kernel:
    """A kernel's Python function, and its compiled form once that has been needed."""

    def __init__(self, function: Callable[..., Any]) -> None:
        functools.update_wrapper(self, function)
        self.function = function
        self._run: Callable[..., Any] | None = None

    def __call__(self, *arguments: Any) -> Any:
        return (self._run or self.load())(*arguments)

    def load(self) -> Callable[..., Any]:
        """Return the callable that does the work, compiling it if the cache has none."""
        with _lock:
            if self._run is None:
                self._run = self.function if kernel_mode() == "python" else self._compile()
            return self._run

    def is_cached(self) -> bool:
        """Whether loading will take no compiling."""
        folder = self._cache_folder
        return self._run is not None or (folder is not None and any(folder.glob("*/*.nbc")))

    @functools.cached_property
    def _globals_used(self) -> dict[str, Any]:
        scope = self.function.__globals__
        return {name: scope[name] for name in self.function.__code__.co_names if name in scope}

    @functools.cached_property
    def _fingerprint(self) -> str:
        """A hash of all that the machine code depends on.

        numba watches only the function's own file, and so misses a change to a helper or a
        constant in another.
        """
        code = self.function.__code__
        parts = [_file_hash(code.co_filename), code.co_name, str(code.co_firstlineno)]
        for name, value in self._globals_used.items():
            if isinstance(value, Kernel):
                parts.append("" if value is self else value._fingerprint)
            elif isinstance(value, types.FunctionType):  # One that numba was taught separately.
                parts.append(_file_hash(value.__code__.co_filename))
            elif isinstance(value, _CONSTANT_TYPES):
                parts.append(f"{name}={value!r}")
            elif isinstance(value, types.ModuleType):
                used = {key: vars(value).get(key) for key in code.co_names}
                parts += [f"{k}={v!r}" for k, v in used.items() if isinstance(v, _CONSTANT_TYPES)]
        return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:20]

    @functools.cached_property
    def _cache_folder(self) -> Path | None:
        root = _cache_root()
        if root is None or not Path(self.function.__code__.co_filename).is_file():
            return None
        place = hashlib.sha256(self.function.__code__.co_filename.encode()).hexdigest()[:8]
        return root / f"{self.function.__name__}-{place}-{self._fingerprint}"

    def _jit(self, **options: Any) -> Any:
        """Return a numba dispatcher for a copy of the function that sees helpers compiled."""
        import numba

        function = self.function
        scope = dict(function.__globals__)
        for name, value in self._globals_used.items():
            if isinstance(value, Kernel):
                scope[name] = value._helper
        copy = types.FunctionType(function.__code__, scope, function.__name__)
        copy.__qualname__ = function.__qualname__
        # Kernels allocate nothing, so reference counting would only slow their calls down.
        return numba.njit(  # type: ignore[call-overload]
            copy,
            nogil=True,
            error_model="numpy",
            boundscheck=kernel_mode() == "checked",
            _nrt=False,
            **options,
        )

    @functools.cached_property
    def _helper(self) -> Any:
        """The form that other kernels call, without the costly wrapper that Python needs."""
        dispatcher = self._jit(no_cpython_wrapper=True, no_cfunc_wrapper=True)
        signature = self._signature()
        # Without this, numba compiles the helper again for each literal argument that it sees.
        original = dispatcher.get_call_template

        def get_call_template(arguments: Any, keywords: Any) -> Any:
            if not dispatcher.signatures:
                dispatcher.compile(signature)
                dispatcher.disable_compile()
            return original(arguments, keywords)

        dispatcher.get_call_template = get_call_template
        return dispatcher

    def _compile(self) -> Callable[..., Any]:
        from numba import config

        dispatcher = self._jit(no_cfunc_wrapper=True)
        if self._cache_folder is not None:
            with contextlib.suppress(OSError):
                os.utime(self._cache_folder)  # Marks it as in use.
            if not self.is_cached():
                _prune_cache(self._cache_folder)
            users_folder, config.CACHE_DIR = config.CACHE_DIR, str(self._cache_folder)  # type: ignore[attr-defined]
            try:
                dispatcher.enable_caching()
            finally:
                config.CACHE_DIR = users_folder  # type: ignore[attr-defined]
        dispatcher.compile(self._signature())
        # Arguments are now converted to the signature, so nothing can recompile during play.
        dispatcher.disable_compile()
        return cast(Callable[..., Any], dispatcher)

    def _signature(self) -> tuple[Any, ...]:
        from numba import types as numba_types

        hints = typing.get_type_hints(self.function, include_extras=True)
        signature = []
        for name in inspect.signature(self.function).parameters:
            hint = hints.get(name)
            if hint in _SCALARS:
                signature.append(getattr(numba_types, _SCALARS[hint]))
            elif typing.get_origin(hint) is typing.Annotated:
                container, element = typing.get_args(hint)
                item = getattr(numba_types, element)
                if container is int or container is float:
                    signature.append(item)
                elif container.__module__ == "array":
                    signature.append(numba_types.PyArray(item, 1, "C"))
                else:
                    signature.append(item[::1])
            else:
                raise BadTypeError(
                    f"The kernel {self.function.__name__} needs its parameter {name!r} "
                    "annotated as int, float, bool, FloatArray or IntArray."
                )
        return tuple(signature)


def _prune_cache(newest: Path) -> None:
    """Delete the folders that `newest` replaces, and any that have long gone unused."""
    kernel_name = newest.name.rpartition("-")[0]
    now = time.time()
    for build in newest.parent.parent.glob("*-numba*"):
        # Another process may be pruning too.
        with contextlib.suppress(OSError):
            for folder in list(build.iterdir()):
                match = _FOLDER_NAME.fullmatch(folder.name)
                if match is None or folder == newest:
                    continue
                is_replaced = build == newest.parent and match[1] == kernel_name
                if now - folder.stat().st_mtime > (_KEEP_REPLACED if is_replaced else _KEEP_UNUSED):
                    shutil.rmtree(folder, ignore_errors=True)
            if build != newest.parent and now - build.stat().st_mtime > _KEEP_UNUSED:
                build.rmdir()  # Fails unless it is empty.


@functools.cache
def _file_hash(filename: str) -> str:
    try:
        return hashlib.sha256(Path(filename).read_bytes()).hexdigest()
    except OSError:
        return filename


@functools.cache
def _cache_root() -> Path | None:
    """The folder for this interpreter's machine code; None if it cannot be written."""
    import numba
    import platformdirs

    base = Path(os.environ.get("BGE_CACHE_DIR") or platformdirs.user_cache_dir("bge"))
    build = _file_hash(__file__)[:8]
    name = f"{sys.implementation.cache_tag}-numba{numba.__version__}-{kernel_mode()}-{build}"
    root = base / "kernels" / name
    try:
        root.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=root).close()
    except OSError:
        return None
    return root
