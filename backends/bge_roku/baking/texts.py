"""Exports a game's own files for `Path.read_text`, and their names for `Path.glob` and the like."""

from __future__ import annotations

import ast
import hashlib
import json
from pathlib import Path

from bge_core.freezing import game_files
from bge_core.inspection import loader_for
from bge_roku.baking.project import Project
from bge_roku.baking.syntax import user_nodes

_LARGEST_TEXT = 1 << 20
_METHODS = {"exists", "glob", "is_dir", "is_file", "iterdir", "read_text", "rglob"}


def bake_texts(project: Project) -> dict[str, bytes]:
    """Return the channel's files of text. A game that names none of `_METHODS` pays nothing."""
    used = _METHODS.intersection(
        node.attr
        for _, nodes in user_nodes(project)
        for node in nodes
        if isinstance(node, ast.Attribute)
    )
    if not used:
        return {}
    files: dict[str, bytes] = {}
    table: dict[str, str] = {}
    for name, file in game_files(project.script.resolve().parent, []):
        text = _text_of(file) if "read_text" in used else None
        table[name] = ""
        if text is not None:
            data = json.dumps([text], ensure_ascii=False).encode()
            path = f"texts/{hashlib.sha256(data).hexdigest()[:16]}.json"
            files[path], table[name] = data, f"pkg:/{path}"
    source = f"def game_files() -> dict[str, str]:\n    return {table!a}\n"
    project.add_generated("bge_roku.runtime.library._game_files", source)
    return files


def _text_of(file: Path) -> str | None:
    """Return None for source code, assets, and whatever else is not a small file of text."""
    try:
        if file.suffix in (".py", ".pyc") or file.stat().st_size > _LARGEST_TEXT:
            return None
        text = file.read_text(encoding="utf-8")
        return None if "\0" in text or loader_for(file) is not None else text
    except Exception:  # A plugin's loader may raise anything.
        return None
