"""Keeps the simulator's registry between runs, in the game's save folder."""

from __future__ import annotations

import json
from pathlib import Path

from bge_core.freezing import game_options
from bge_core.save_files import SaveFile, save_folder


class KeptRegistry:
    """A JSON object from "section.key" to text."""

    def __init__(self, script: Path) -> None:
        options = game_options(script)
        root = script.parent / options.get("root", "")
        title, save_dir = options.get("title", ""), options.get("save_dir")
        folder = save_folder(title, str(root), str(script), save_dir)
        self._file = SaveFile(folder / "roku-registry.json")
        self._entries: dict[str, str] = {}

    def read(self) -> dict[str, str]:
        """Return what the last run left."""
        try:
            self._entries = self._parsed()
        except (ValueError, RecursionError) as error:
            with self._file:
                self._file.set_aside(str(error))
        return self._entries

    def write(self, entries: dict[str, str]) -> None:
        """Keep a registry. A game that saves nothing leaves no file."""
        if entries != self._entries:
            with self._file:
                self._file.write(json.dumps(entries, indent=1))
            self._entries = entries

    def _parsed(self) -> dict[str, str]:
        text = self._file.read()
        entries = {} if text is None else json.loads(text)
        if not isinstance(entries, dict) or not all(isinstance(e, str) for e in entries.values()):
            raise ValueError("it is not an object of texts")
        return entries
