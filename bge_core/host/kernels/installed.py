"""Finds the kernels of the engine and its plugins, so that one start can compile them all."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import importlib
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from bge_core.host.kernels import Kernel, cache
from bge_core.host.registration.plugins import installed_plugins

_DECORATOR = re.compile(rb"^@(\w+\.)*kernel\s*$", re.MULTILINE)

_is_built = False


def unbuilt_kernels() -> list[Kernel]:
    """Return every installed kernel, or none if the cache is known to hold them all."""
    global _is_built
    if not _is_built:
        names = cache.read(_list_name())
        _is_built = names is not None and all(map(cache.read, names.decode().split()))
    return [] if _is_built else find_kernels()


def find_kernels() -> list[Kernel]:
    """Import the installed modules that define kernels, and return all that Python may call."""
    found = []
    script = os.path.abspath(getattr(sys.modules.get("__main__"), "__file__", None) or "")
    for module, path in _sources().items():
        # A module that is broken says so when it is used, and stops no game before that.
        with contextlib.suppress(Exception):
            if path != script and _DECORATOR.search(Path(path).read_bytes()):
                for value in list(vars(importlib.import_module(module)).values()):
                    if isinstance(value, Kernel) and not value.is_helper and cache.name_of(value):
                        found.append(value)
    return list(dict.fromkeys(found))


def note_built(kernels: list[Kernel]) -> None:
    """Spare later starts the search, until a source file changes or machine code is lost."""
    global _is_built
    _is_built = True
    cache.write(_list_name(), " ".join(filter(cache.read, map(cache.name_of, kernels))).encode())


@functools.cache
def _list_name() -> str:
    state = hashlib.sha256()
    for path in _sources().values():
        with contextlib.suppress(OSError):
            status = os.stat(path)
            state.update(repr((path, status.st_size, status.st_mtime_ns)).encode())
    return f"installed-{state.hexdigest()[:20]}.list"


@functools.cache
def _sources() -> dict[str, str]:
    """Return the file of each module in the engine's and the plugins' packages."""
    plugins = [getattr(each, "__name__", "") for each in installed_plugins().modules.values()]
    found = {}
    for name in ["bge_core", *plugins]:
        module = sys.modules.get(name)
        if file := getattr(module, "__file__", None):
            found[name] = file
        for folder in getattr(module, "__path__", []):
            found.update(_modules_in(folder, name))
    return found


def _modules_in(folder: str, package: str) -> Iterator[tuple[str, str]]:
    with contextlib.suppress(OSError):
        for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
            stem = entry.name.removesuffix(".py")
            if entry.name == "__init__.py":
                yield package, entry.path
            elif stem.startswith("__") or not stem.isidentifier():
                continue
            elif stem != entry.name:
                yield f"{package}.{stem}", entry.path
            elif entry.is_dir(follow_symlinks=False):
                yield from _modules_in(entry.path, f"{package}.{stem}")
