"""How much memory this process occupies."""

from __future__ import annotations

import mmap
from pathlib import Path


def resident_bytes() -> int | None:
    """Return the resident set's size, where the system tells it as Linux does."""
    try:
        return int(Path("/proc/self/statm").read_bytes().split()[1]) * mmap.PAGESIZE
    except (OSError, ValueError, IndexError):
        return None
