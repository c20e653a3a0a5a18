"""Gives this tox environment the kernels that the others on its Python have compiled.

The cache is keyed by a kernel's content and also by its file's path, which is all that differs
between environments. The engine and numba still check the content, so a copy is never stale.
"""

import hashlib
import importlib.metadata
import os
import shutil
import sys
from pathlib import Path

from numba.core.caching import UserProvidedCacheLocator

CACHE = Path(os.environ["BGE_CACHE_DIR"], "kernels")
ENVIRONMENT = Path(sys.prefix)


def place(source: Path) -> str:
    """Return the part of a cache folder's name that stands for the kernel's file."""
    return f"-{hashlib.sha256(str(source).encode()).hexdigest()[:8]}-"


def borrow(ours: Path, theirs: Path) -> int:
    """Copy the kernels of one source file, and return how many there were."""
    inner = UserProvidedCacheLocator.get_suitable_cache_subpath(str(ours))
    count = 0
    for code in CACHE.glob(f"*/*{place(theirs)}*/*/*.nbc"):
        lent = code.parents[1]
        folder = lent.with_name(lent.name.replace(place(theirs), place(ours))) / inner
        if not folder.exists():
            folder.mkdir(parents=True)
            for file in code.parent.glob("*.nb[ci]"):
                shutil.copy(file, folder)
            count += 1
    return count


installed = [Path(file.locate()) for file in importlib.metadata.files("bge-engine") or []]
sources = [file for file in installed if file.suffix == ".py" and b"@kernel" in file.read_bytes()]
borrowed = sum(
    borrow(source, other / source.relative_to(ENVIRONMENT))
    for other in ENVIRONMENT.parent.iterdir()
    if other != ENVIRONMENT
    for source in sources
)
print(f"Borrowed {borrowed} compiled kernels.")
