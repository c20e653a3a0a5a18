"""Keeps compiled code in the user's cache, under a digest of all that it was made from."""

from __future__ import annotations

import hashlib
import json
import os
import sys
import uuid
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs

from bge_roku.compiler.resolve import finding
from bge_roku.compiler.resolve.modules import Origin
from bge_roku.compiler.resolve.project import Project

_MOST_KEPT = 32


def kept_or_made(
    project: Project, native_source: str, make: Callable[[], dict[str, str]]
) -> dict[str, str]:
    """Return what `make` gave for the same sources before, or else call it."""
    base = Path(os.environ.get("BGE_CACHE_DIR") or platformdirs.user_cache_dir("bge"))
    loaded = set(project.modules)
    digest = _digest(project, loaded, native_source)
    if digest is None:
        return make()
    file = base / "brightscript" / digest
    code = _read(file)
    if code is None:
        code = make()
        # It differs if a file was saved meanwhile, or compiling came on another of the game's.
        if _digest(project, loaded, native_source) == digest:
            with suppress(OSError):
                _write(file, code)
    return code


def _digest(project: Project, loaded: set[str], native_source: str) -> str | None:
    """Return None if the sources cannot be told apart from others."""
    # A file that cannot be read has the source of an empty one.
    if any(each.problems and not each.source for each in project.modules.values()):
        return None
    read = [
        (each.name, each.origin.name, each.provided.get("__file__"), each.source)
        for each in project.modules.values()
        if each.name in loaded or each.origin is Origin.GAME
    ]
    made_from = (sys.version, _COMPILER, read, project.generated, native_source)
    try:
        packages = {"bge_core": "", "bge_roku": "", **project.plugin_packages}
        installed = [(name, packages[name], *_files_of(name)) for name in sorted(packages)]
    except OSError:
        return None
    return hashlib.sha256(ascii((made_from, installed)).encode()).hexdigest()


def _files_of(package: str) -> Iterator[tuple[str, str]]:
    """Yield the path and digest of each source file of an installed package or module."""
    first = finding.installed_file(package)
    if first is None:
        return
    # Plain strings: there are hundreds of files, and pathlib would take longer than reading them.
    home, paths = str(first.parent), [str(first)]
    if first.stem == "__init__":
        found = os.walk(home, followlinks=True)
        paths = [os.path.join(at, n) for at, _, names in found for n in names if n.endswith(".py")]
    for path in sorted(paths):
        with open(path, "rb", buffering=0) as file:
            yield path.removeprefix(home), hashlib.sha256(file.read()).hexdigest()


def _read(file: Path) -> dict[str, str] | None:
    """Return None for a file that is missing, or that fails zlib's checksum."""
    try:
        code: dict[str, str] = json.loads(zlib.decompress(file.read_bytes()))[file.name]
    except (OSError, zlib.error, ValueError, LookupError, TypeError):
        return None
    with suppress(OSError):
        file.touch()
    return code


def _write(file: Path, code: dict[str, str]) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(uuid.uuid4().hex)
    draft.write_bytes(zlib.compress(json.dumps({file.name: code}).encode(), 1))
    draft.replace(file)
    for old in sorted(file.parent.iterdir(), key=os.path.getmtime)[:-_MOST_KEPT]:
        old.unlink()


# The compiler that is running, which in a long-lived process may not be the one on disk.
_COMPILER = list(_files_of("bge_roku"))
