"""Files that take the place of earlier ones only when they are complete."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Self

from bge_core.errors import BgeError


class OutputError(BgeError):
    """A file that cannot be written."""


class Output:
    """A hidden draft beside the destination. Creating one shows that the folder can be written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        """The destination, as it was given."""
        # Fixed now, because the game may change directory.
        self._destination = Path(os.path.realpath(path))
        folder = self._destination.parent
        if not os.path.isdir(folder):
            raise OutputError(f"Cannot write {path}: there is no folder {folder}. Create it first.")
        if os.path.exists(self._destination) and not os.path.isfile(self._destination):
            raise OutputError(f"Cannot write {path}: it is not a file. Choose another name.")
        self._draft = folder / f".bge-{os.urandom(6).hex()}.part"
        with self._explaining():
            with suppress(FileNotFoundError):
                os.close(os.open(self._destination, os.O_WRONLY))
            self._stream = self._draft.open("xb")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.discard()

    @contextmanager
    def writing(self) -> Iterator[BinaryIO]:
        """Give the draft to write to, turning a full disk or the like into an OutputError."""
        with self._explaining():
            yield self._stream

    def commit(self) -> None:
        """Put the draft in the destination's place."""
        with self._explaining():
            self._stream.close()
            self._draft.replace(self._destination)

    def discard(self) -> None:
        """Remove the draft, if it has not been committed."""
        with suppress(OSError):
            self._stream.close()
        self._draft.unlink(missing_ok=True)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise OutputError(
                f"Cannot write {self.path}: {error.strerror or error}. Choose another place."
            ) from None
