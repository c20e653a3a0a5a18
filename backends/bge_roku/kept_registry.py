"""Keeps the simulator's registry between runs, in the game's save folder."""

from __future__ import annotations

import ast
import json
from pathlib import Path

from bge_core.save_files import SaveFile, save_folder


class KeptRegistry:
    """A JSON object from "section.key" to text."""

    def __init__(self, script: Path) -> None:
        options = _game_options(script)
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


def _game_options(script: Path) -> dict[str, str]:
    """Return the keywords of the script's `Game(...)` that can be known without running it."""
    tree = ast.parse(script.read_bytes())
    names = {"__file__": str(script)}
    for statement in tree.body:
        match statement:
            case (
                ast.Assign(targets=[ast.Name(id=name)], value=value)
                | ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value)
            ) if (text := _text_of(value, names)) is not None:
                names[name] = text
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=ast.Name(id="Game") | ast.Attribute(attr="Game")):
                found = {each.arg: _text_of(each.value, names) for each in node.keywords}
                return {name: text for name, text in found.items() if name and text is not None}
    return {}


def _text_of(node: ast.expr, names: dict[str, str]) -> str | None:
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.Name(id=name):
            return names.get(name)
        case ast.Call(func=ast.Name(id="Path" | "str"), args=[inner]):
            return _text_of(inner, names)
        case ast.Call(func=ast.Attribute(attr="resolve" | "absolute", value=inner)):
            return _text_of(inner, names)
        case ast.Attribute(attr="parent", value=inner) if path := _text_of(inner, names):
            return str(Path(path).parent)
        case ast.BinOp(op=ast.Div(), left=left, right=right):
            folder, rest = _text_of(left, names), _text_of(right, names)
            return None if folder is None or rest is None else str(Path(folder, rest))
    return None
