"""Room for the compiler's own recursion, which follows both syntax and calls."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_LIMIT = 50_000


@contextmanager
def deep_recursion() -> Iterator[None]:
    """Raise the recursion limit, and rest the collector, which would only rescan syntax trees."""
    limit, was_collecting = sys.getrecursionlimit(), gc.isenabled()
    sys.setrecursionlimit(max(limit, _LIMIT))
    gc.disable()
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
        if was_collecting:
            # Makes them all old without a scan.
            gc.freeze()
            gc.unfreeze()
            gc.enable()
