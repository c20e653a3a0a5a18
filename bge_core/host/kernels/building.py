"""Fills the cache, with the help of a process for each spare core.

Whoever compiles a kernel holds a lock on its file, and the others pass on to the next. So workers
need no messages, games that start together share the work, and a worker that dies loses nothing.
"""

from __future__ import annotations

import contextlib
import importlib
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from bge_core.host.kernels import Kernel, cache, lessons
from bge_core.host.kernels.definitions import family

MAX_PROCESSES = 4
# A worker takes about as long to start as this many bytes of bytecode take to compile.
_WORK_PER_PROCESS = 15_000
# Seconds after which another process's lock is ignored: it may have been suspended.
_PATIENCE = 30
_WORKER = (
    "import json, sys; sys.path[:], names = json.loads(sys.argv[1]); "
    f"from {__name__} import work; work(names)"
)

_compiled: dict[Kernel, bytes] = {}


def machine_code(kernel: Kernel) -> bytes:
    """Return what `loading.load` takes, from the cache or else from the compiler."""
    name = cache.name_of(kernel)
    code = _compiled.get(kernel) or cache.read(name)
    if code is None:
        from bge_core.host.kernels.mistakes import compile_or_explain

        while lessons:
            lessons.pop()()
        code = _compiled[kernel] = compile_or_explain(kernel)
        cache.write(name, code)
    return code


def build(wanted: list[Kernel], installed: list[Kernel]) -> None:
    """Compile those that the cache lacks. A mistake in one is left for its loading to report."""
    missing = []
    for each in dict.fromkeys([*wanted, *installed]):
        with contextlib.suppress(Exception):
            if each not in _compiled and cache.read(cache.name_of(each)) is None:
                missing.append(each)
    if not missing:
        return
    began = time.perf_counter()
    _tell("bge: compiling the engine's kernels for this machine; this happens once...")
    cache.prune()
    missing.sort(key=lambda each: _work([each]), reverse=True)
    # Importing one of a game's own modules might start the game, so workers get none of those.
    with _workers([each for each in missing if each in installed]):
        for patience in (0, _PATIENCE):
            missing = [each for each in missing if not _try_to_build(each, patience)]
    _tell(f"bge: compiled in {time.perf_counter() - began:.0f} s.")


def work(names: list[tuple[str, str]]) -> None:
    """In a worker, compile whichever of these kernels nobody else has begun."""
    parent = os.getppid()
    for module, name in names:
        if os.getppid() != parent:
            return
        _try_to_build(getattr(importlib.import_module(module), name), 0)


def _work(kernels: list[Kernel]) -> int:
    members = {member for each in kernels for member in family(each)}
    return sum(len(member.function.__code__.co_code) for member in members)


def _try_to_build(kernel: Kernel, patience: float) -> bool:
    """Return False if, with no patience, the kernel was left to another process."""
    import filelock

    folder = cache.folder()
    with contextlib.ExitStack() as held:
        try:
            if folder is not None:
                lock = filelock.FileLock(folder / f"{cache.name_of(kernel)}.lock")
                held.enter_context(lock.acquire(patience))
        except filelock.Timeout:
            if not patience:
                return False
        except (OSError, NotImplementedError):
            pass  # Without locks, work may be done twice.
        with contextlib.suppress(Exception):
            machine_code(kernel)
    return True


@contextlib.contextmanager
def _workers(kernels: list[Kernel]) -> Iterator[None]:
    folder = cache.folder()
    affinity = getattr(os, "sched_getaffinity", None)
    cores = len(affinity(0)) if affinity else os.cpu_count() or 1
    count = min(cores, MAX_PROCESSES, _work(kernels) // _WORK_PER_PROCESS) - 1
    started: list[subprocess.Popen[bytes]] = []
    try:
        if folder is not None and _can_start_python():
            names = [(each.function.__module__, each.function.__name__) for each in kernels]
            job = json.dumps([list(map(str, sys.path)), names])
            with contextlib.suppress(OSError):
                for _ in range(count):
                    worker = subprocess.Popen(
                        [sys.executable, "-P", "-c", _WORKER, job],
                        env={**os.environ, "BGE_CACHE_DIR": str(folder.parent.parent)},
                        stdin=subprocess.DEVNULL,
                        stdout=subprocess.DEVNULL,
                        stderr=subprocess.DEVNULL,
                    )
                    started.append(worker)
        yield
    finally:
        for worker in started:
            worker.kill()
            worker.wait()


def _can_start_python() -> bool:
    """In a frozen or embedding program, `sys.executable` would start the game again."""
    is_python = Path(sys.executable or "").name.lower().startswith("python")
    return is_python and not getattr(sys, "frozen", False)


def _tell(message: str) -> None:
    if sys.stderr is not None:
        print(message, file=sys.stderr, flush=True)
