"""The output folder. Only a finished build takes its place, and only if nothing would be lost."""

from __future__ import annotations

import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from bge_core import BadValueError

MARKER = ".bge-package"
"""A file that lists all that a build put in its folder."""


class Destination:
    """A folder that is missing, empty, or an earlier build and nothing more."""

    def __init__(self, folder: Path) -> None:
        self._shown = folder
        self._folder = Path(os.path.realpath(folder))
        self._made: list[Path] = []

    def __enter__(self) -> Self:
        try:
            with self._explaining():
                self._check()
                for each in reversed([self._folder, *self._folder.parents]):
                    if not each.exists():
                        each.mkdir()
                        self._made.append(each)
                self.draft = Path(tempfile.mkdtemp(prefix=".bge-draft-", dir=self._folder))
                """Room to build in, on the same disk. It is removed afterwards."""
        except BaseException:
            self._remove_empty_folders()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        shutil.rmtree(self.draft, ignore_errors=True)
        self._remove_empty_folders()

    def commit(self, built: Path) -> int:
        """Move in the content of a folder inside `draft`, and return its size in bytes."""
        with self._explaining():
            self._check()
            names = list(_files_in(built))
            size = sum((built / name).lstat().st_size for name in names)
            (built / MARKER).write_text(json.dumps(names, indent=0))
            earlier = self.draft / "earlier"
            earlier.mkdir()
            # The marker is the last to go and the first to come, in case this is cut short.
            for entry in sorted(self._folder.iterdir(), key=lambda each: each.name == MARKER):
                if entry != self.draft:
                    entry.rename(earlier / entry.name)
            for entry in sorted(built.iterdir(), key=lambda each: each.name != MARKER):
                entry.rename(self._folder / entry.name)
        return size

    def _check(self) -> None:
        if not self._folder.exists():
            return
        if not self._folder.is_dir():
            raise BadValueError(f"{self._shown} is a file. Choose a folder with -o.")
        known = {MARKER}
        with suppress(OSError, ValueError, TypeError):
            known.update(json.loads((self._folder / MARKER).read_bytes()))
        for name in _files_in(self._folder):
            if name not in known:
                raise BadValueError(
                    f"{self._shown} holds {name}, which `bge package` did not put there. "
                    "Move that away, or choose another folder with -o."
                )

    def _remove_empty_folders(self) -> None:
        with suppress(OSError):
            for each in reversed(self._made):
                each.rmdir()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise BadValueError(
                f"Cannot write {self._shown}: {error.strerror or error}. "
                "Choose another folder with -o."
            ) from None


def _files_in(folder: Path, prefix: str = "") -> Iterator[str]:
    """Yield the files and links under a folder, but for drafts and what Python writes."""
    for entry in sorted(folder.iterdir()):
        if entry.is_symlink() or not entry.is_dir():
            yield prefix + entry.name
        elif entry.name != "__pycache__" and not entry.name.startswith(".bge-draft-"):
            yield from _files_in(entry, f"{prefix}{entry.name}/")
