"""A game's calls for keeping values between runs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import platform
from bge_core.saves.store import Store

if TYPE_CHECKING:
    from pathlib import Path

    from bge_core.graphics.graphics import Graphics


class SaveCalls:
    """Part of `Game`. A key is any text, and is never a path."""

    graphics: Graphics
    save_dir: str | Path | None
    _title: str
    _store: Store | None

    def save_value(self, key: str, value: Any) -> None:
        """Keep a value for later runs. It is on disk when this returns, or SaveError is raised.

        It may be None, a bool, int, float or str, or lists and str-keyed dicts of these.
        """
        self._saves().save(key, value)

    def load_value(self, key: str, default: Any = None) -> Any:
        """Return a copy of what was saved under a key, or else `default`."""
        return self._saves().load(key, default)

    def delete_value(self, key: str) -> bool:
        """Forget a saved value, and return whether there was one."""
        return self._saves().delete(key)

    def saved_keys(self) -> list[str]:
        """Return the keys that have values, in the order in which they were first saved."""
        return self._saves().keys()

    def _saves(self) -> Store:
        store = self._store
        if store is None:
            store = Store(platform.save_place(self._title, self.graphics.root, self.save_dir))
            self._store = store
        return store
