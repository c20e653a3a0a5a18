"""Keeps a channel's saves as one entry of the registry."""

from __future__ import annotations

from bge_core.saves.document import SaveError
from bge_roku.runtime import native

_KEY = "saves"
# 32 KB, less the entry's name. A device counts after compression, which cannot be foreseen.
_MOST_BYTES = 32768 - 16


class RegistryEntry:
    """It stands in for `SaveFile`. One channel runs at a time, so it needs no lock."""

    def __init__(self) -> None:
        self.name = "the Roku registry"
        self._section = native.raw('CreateObject("roRegistrySection", "bge")')

    def __enter__(self) -> None:
        pass

    def __exit__(self, *exception: object) -> None:
        pass

    def read(self) -> str | None:
        """Return the text, or None if there is none."""
        return native.text("{0}.Read({1})", self._section, _KEY) if self._has(_KEY) else None

    def write(self, text: str) -> None:
        """Replace the text, which is ASCII, or else leave the earlier one."""
        earlier = self.read()
        free = native.small('CreateObject("roRegistry").GetSpaceAvailable()')
        room = min(_MOST_BYTES, free + len(earlier or ""))
        if len(text) > room:
            raise SaveError(
                f"The saves would take {len(text)} bytes, and a Roku's 32 KB registry has room "
                f"for {room}. Save less, or delete a value. Earlier saves are unharmed."
            )
        if not self._commit(_KEY, text):
            self._delete(_KEY)
            if earlier is not None:
                self._commit(_KEY, earlier)
            raise SaveError("The Roku registry refused the saves. Earlier saves are unharmed.")

    def set_aside(self, reason: str) -> None:
        """Move a damaged text to an entry of its own, and warn of it."""
        text = self.read() or ""
        number = 1
        while self._has(f"corrupt-{number}"):
            number += 1
        # Both changes reach storage in one flush, and there may be no room for two copies.
        self._delete(_KEY)
        self._commit(f"corrupt-{number}", text)
        print(
            f"Warning: The saves in {self.name} are corrupt ({reason}). They are kept as "
            f"corrupt-{number}, and the game starts without them."
        )

    def _has(self, key: str) -> bool:
        return native.flag("{0}.Exists({1})", self._section, key)

    def _delete(self, key: str) -> None:
        native.run("{0}.Delete({1})", self._section, key)

    def _commit(self, key: str, text: str) -> bool:
        is_written = native.flag("{0}.Write({1}, {2})", self._section, key, text)
        return is_written and native.flag("{0}.Flush()", self._section)
