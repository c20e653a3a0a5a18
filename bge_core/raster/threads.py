"""The few threads that all software compositors share."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from bge_core.errors import BadValueError

MAX_DEFAULT_THREADS = 4
MAX_THREADS = 64

_pool: ThreadPoolExecutor | None = None
_lock = threading.Lock()


def thread_count() -> int:
    """Return how many threads may draw one list: `BGE_THREADS`, or the usable cores up to 4."""
    setting = os.environ.get("BGE_THREADS")
    if not setting:
        affinity = getattr(os, "sched_getaffinity", None)
        return min(len(affinity(0)) if affinity else os.cpu_count() or 1, MAX_DEFAULT_THREADS)
    if not setting.isdecimal() or not 1 <= int(setting) <= MAX_THREADS:
        raise BadValueError(
            f"BGE_THREADS is {setting!r}. Use a whole number from 1 to {MAX_THREADS}; "
            "1 draws on the game's own thread alone."
        )
    return int(setting)


def share(work: Callable[[int], None], count: int) -> None:
    """Call `work(0)` here, and offer `work(1)` to `work(count - 1)` to other threads.

    An offer not taken up by the time `work(0)` returns is withdrawn, so each call must go on
    until nothing is left to do. No call is still running when this returns.
    """
    offers: list[Future[None]] = []
    try:
        for worker in range(1, count):
            try:
                offers.append(_shared_pool().submit(work, worker))
            except RuntimeError:  # No threads start once the interpreter is exiting.
                break
        work(0)
    finally:
        taken = [offer for offer in offers if not offer.cancel()]
        wait(taken)
    for offer in taken:
        offer.result()


def _shared_pool() -> ThreadPoolExecutor:
    global _pool
    with _lock:
        if _pool is None:
            _pool = ThreadPoolExecutor(max(thread_count() - 1, 1), "bge-raster")
        return _pool


def _forget_pool() -> None:
    """A forked child has none of its parent's threads."""
    global _pool, _lock
    _pool, _lock = None, threading.Lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_pool)
