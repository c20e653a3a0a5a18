"""The files in which machine code is kept, which any number of programs may share."""

from __future__ import annotations

import atexit
import contextlib
import functools
import hashlib
import os
import re
import shutil
import sys
import tempfile
import time
from importlib import metadata
from pathlib import Path

import platformdirs

from bge_core.host.kernels import Kernel, kernel_mode, processor
from bge_core.host.kernels.definitions import file_hash, fingerprint
from bge_core.host.registration.distributions import ENGINE_DISTRIBUTION

_KEEP_UNUSED = 30 * 24 * 60 * 60  # seconds
_OUR_NAMES = re.compile(r".+-[0-9a-f]{20}(\.\w+)*")
_COMPILER_MODULES = ("entry", "linking", "loading", "processor", "shortcuts", "translating")
_CHECKSUM_SIZE = hashlib.sha256().digest_size


def name_of(kernel: Kernel) -> str:
    """Return the name of the entry that holds a kernel's machine code."""
    return f"{kernel.function.__name__}-{fingerprint(kernel)}.code"


def read(name: str) -> bytes | None:
    """Return an entry, and mark it as in use; None if it is missing or damaged."""
    place = folder()
    content = read_file(place / name) if place else None
    if content is None and place != _usual_folder():
        # It cannot be written, but may have been once.
        return read_file(_usual_folder() / name)
    return content


def read_file(entry: Path) -> bytes | None:
    """Return what `with_checksum` was given; None if the file is missing or damaged."""
    try:
        stored = entry.read_bytes()
    except OSError:
        return None
    with contextlib.suppress(OSError):
        os.utime(entry)
    content = stored[_CHECKSUM_SIZE:]
    return content if stored[:_CHECKSUM_SIZE] == hashlib.sha256(content).digest() else None


def with_checksum(content: bytes) -> bytes:
    """Return an entry as it is stored."""
    return hashlib.sha256(content).digest() + content


def write(name: str, content: bytes) -> None:
    """Store an entry whole, or not at all."""
    place = folder()
    if place is not None:
        partial = place / f"{name}.{os.getpid()}"
        with contextlib.suppress(OSError):
            place.mkdir(parents=True, exist_ok=True)
            partial.write_bytes(with_checksum(content))
            partial.replace(place / name)


def prune() -> None:
    """Delete the entries of every build that have long gone unused."""
    place = folder()
    limit = time.time() - _KEEP_UNUSED
    for build in place.parent.glob("*-numba*") if place else []:
        with contextlib.suppress(OSError):  # Another process may be pruning too.
            is_abandoned = build != place and build.stat().st_mtime < limit
            for entry in list(build.iterdir()):
                if _OUR_NAMES.fullmatch(entry.name) and entry.stat().st_mtime < limit:
                    shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
            if is_abandoned:
                build.rmdir()  # Fails unless it is empty.


@functools.cache
def folder() -> Path | None:
    """Return the folder for this build; a temporary one, or None, if that cannot be written."""
    usual = _usual_folder()
    with contextlib.suppress(OSError):
        usual.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=usual).close()
        return usual
    with contextlib.suppress(OSError):
        base = tempfile.mkdtemp(prefix="bge-")
        atexit.register(shutil.rmtree, base, ignore_errors=True)
        temporary = Path(base, usual.parent.name, usual.name)
        temporary.mkdir(parents=True)
        return temporary
    return None


@functools.cache
def _usual_folder() -> Path:
    here = Path(__file__).parent
    sources = [file_hash(str(here / f"{name}.py")) for name in _COMPILER_MODULES]
    made_by = (
        processor.description(),
        sources,
        _version("llvmlite"),
        _version(ENGINE_DISTRIBUTION),
    )
    build = hashlib.sha256(repr(made_by).encode())
    tag = f"{sys.implementation.cache_tag}-numba{_version('numba')}-{kernel_mode()}"
    base = Path(os.environ.get("BGE_CACHE_DIR") or platformdirs.user_cache_dir("bge")).absolute()
    return base / "kernels" / f"{tag}-{build.hexdigest()[:8]}"


def _version(distribution: str) -> str:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        # A frozen program may lack metadata. It changes whenever anything in it does.
        return str(Path(sys.executable).stat().st_mtime_ns)
