"""Keys and values, over a place that holds one text."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.saves.document import check_value, copy_of, decode, encode

if TYPE_CHECKING:
    from bge_core.save_files import SaveFile


class Store:
    """Each call reads the place again, as another process may have written to it."""

    def __init__(self, place: SaveFile) -> None:
        self._place = place
        self._text: str | None = None
        self._values: dict[str, Any] = {}

    def load(self, key: str, default: Any) -> Any:
        """Return a copy of a key's value, or the default itself."""
        _check_key(key)
        values = self._current()
        return copy_of(values[key]) if key in values else default

    def keys(self) -> list[str]:
        """Return the keys, oldest first."""
        return list(self._current())

    def save(self, key: str, value: Any) -> None:
        """Set one key, and leave the others."""
        _check_key(key)
        check_value(value, repr(key), 0)
        # Through JSON, so that an enum member, say, is at once what a later run would find.
        entry = json.loads(json.dumps({key: value}))
        with self._place:
            values = dict(self._read_or_set_aside())
            values.update(entry)
            self._write(values)

    def delete(self, key: str) -> bool:
        """Remove a key, and return whether it was there."""
        _check_key(key)
        if key not in self._current():
            return False
        with self._place:
            values = dict(self._read_or_set_aside())
            values.pop(key, None)
            self._write(values)
        return True

    def _current(self) -> dict[str, Any]:
        """Reading takes no lock and makes no folder, unless there is damage to put aside."""
        try:
            return self._read()
        except (ValueError, RecursionError):
            with self._place:
                return self._read_or_set_aside()

    def _read_or_set_aside(self) -> dict[str, Any]:
        try:
            return self._read()
        except (ValueError, RecursionError) as error:
            self._place.set_aside(str(error))
            return {}

    def _read(self) -> dict[str, Any]:
        text = self._place.read()
        if text is None:
            return {}
        if text != self._text:
            self._values = decode(text, self._place.name)
            self._text = text
        return self._values

    def _write(self, values: dict[str, Any]) -> None:
        text = encode(values)
        self._place.write(text)
        self._text = text
        self._values = values


def _check_key(key: str) -> None:
    if not isinstance(key, str):
        raise checks.wrong_kind("A save's key", "a str", key)
