"""Where a game's saves are, and how a file there is safely replaced. Desktop only."""

from __future__ import annotations

import hashlib
import itertools
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from bge_core import limits
from bge_core.decoding import read_file
from bge_core.errors import AssetError
from bge_core.host import frozen
from bge_core.host.messages import warn_at_game
from bge_core.saves.document import SaveError, SaveWarning

__all__ = ["SaveFile", "save_folder"]

_UNTITLED = ("", "BGE")
_LONGEST_LABEL = 40
_LOCK_SECONDS = 10
_LOCK_POLL_SECONDS = 0.002


def save_folder(title: str, root: str, script: str, save_dir: str | Path | None) -> Path:
    """Return a game's folder, without making it. These rules must never change.

    A game is known by its title, or without one by where its `root` and its `script` are.
    """
    if (program := frozen.program()) is not None:
        # It may be moved, and its own folder may be read-only or be replaced by an update.
        title = program.name if title in _UNTITLED else title
        wanted = Path(os.path.realpath(Path(root, os.path.expanduser(save_dir or ""))))
        if save_dir is not None and wanted.is_relative_to(own := program.home.resolve()):
            return save_folder(title, root, script, None) / wanted.relative_to(own)
    if save_dir is not None and os.environ.get("BGE_IGNORE_SAVE_DIR", "") in ("", "0"):
        return Path(root, os.path.expanduser(save_dir))
    label, identity = title, title
    if title in _UNTITLED:
        label = os.path.basename(os.path.realpath(root))
        identity = f"{os.path.realpath(root)}\0{script and os.path.realpath(script)}"
    label = "-".join(re.findall("[a-z0-9]+", label.lower()))[:_LONGEST_LABEL] or "game"
    digest = hashlib.sha256(identity.encode("utf-8", "surrogatepass")).hexdigest()[:12]
    home = os.environ.get("BGE_SAVE_DIR") or platformdirs.user_data_path("bge", False) / "saves"
    return Path(os.path.abspath(home), f"{label}-{digest}")


class SaveFile:
    """A text file that is always whole. Hold it, by `with`, to write it or to set it aside."""

    def __init__(self, path: Path) -> None:
        # A link to a synced folder stays a link.
        self._path = Path(os.path.realpath(path))
        self.name = str(self._path)
        """Its absolute path, with links followed."""
        self._lock = FileLock(f"{self.name}.lock")

    def __enter__(self) -> None:
        with self._explaining("write"):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(_LOCK_SECONDS, poll_interval=_LOCK_POLL_SECONDS)

    def __exit__(self, *exception: object) -> None:
        self._lock.release()

    def read(self) -> str | None:
        """Return the text, or None if there is no file. Raises ValueError if it is not text."""
        with self._explaining("read"):
            try:
                data = read_file(self._path)
            except FileNotFoundError:
                return None
            except AssetError as error:
                message = f"Cannot read the saves in {self.name}. {error}"
                raise SaveError(message) from None
        return data.decode(json.detect_encoding(data))

    def write(self, text: str) -> None:
        """Replace the text, and return once it is on the disk."""
        if len(text) > limits.LARGEST_FILE:
            raise SaveError(
                f"The saves in {self.name} would take {len(text)} bytes, and the limit is "
                f"{limits.LARGEST_FILE}. Save less, or delete a value. Earlier saves are unharmed."
            )
        draft = Path(f"{self.name}.new")
        with self._explaining("write"):
            try:
                draft.unlink(missing_ok=True)
                with draft.open("xb") as stream:
                    stream.write(text.encode())
                    stream.flush()
                    os.fsync(stream.fileno())
                os.replace(draft, self._path)
            except BaseException:
                with suppress(OSError):
                    draft.unlink()
                raise
        self._sync_folder()

    def set_aside(self, reason: str) -> None:
        """Move a damaged file to a name of its own, and warn of it."""
        names = (self._path.with_stem(f"{self._path.stem}.corrupt-{n}") for n in itertools.count(1))
        kept = next(name for name in names if not os.path.lexists(name))
        with self._explaining("move"):
            self._path.rename(kept)
        message = (
            f"The saves in {self.name} are corrupt ({reason}). The file is kept as {kept.name}, "
            "and the game starts without them."
        )
        warn_at_game(message, SaveWarning)

    def _sync_folder(self) -> None:
        """Make the renaming last through a power cut, where the system lets a folder be opened."""
        with suppress(OSError):
            folder = os.open(self._path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)

    @contextmanager
    def _explaining(self, verb: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = f"{error.strerror or error}. Check the folder and the space on its disk"
            if isinstance(error, Timeout):
                cause = f"Another process has held them for {_LOCK_SECONDS} s. Close it"
            raise SaveError(
                f"Cannot {verb} the saves in {self.name}. {cause}. Earlier saves are unharmed."
            ) from error
