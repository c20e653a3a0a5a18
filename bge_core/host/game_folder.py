"""What can be learnt of a game without running it: its files, and its `Game(...)`'s keywords."""

from __future__ import annotations

import ast
import fnmatch
import os
from collections.abc import Iterator
from pathlib import Path

from bge_core.host.replays.document import is_replay

_LIBRARY_NAMES = {"__pycache__", "dist-packages", "node_modules", "site-packages"}
_BUILD_OUTPUT = {"build", "dist", "htmlcov"}
_ENVIRONMENT_MARKERS = ("pyvenv.cfg", "conda-meta", "CACHEDIR.TAG")
_SAVES = ("saves.json", "saves.json.*", "saves.corrupt-*.json", "roku-registry*.json*")


def game_files(home: Path, warnings: list[str]) -> Iterator[tuple[str, Path]]:
    """Yield each file under the resolved folder `home` with its relative path, in a fixed order.

    Hidden files, saves, replays, environments, build output, and folders of tests and snapshots
    are left out.
    """
    return _walk(home, home, (home,), warnings)


def _walk(
    home: Path, folder: Path, ancestors: tuple[Path, ...], warnings: list[str]
) -> Iterator[tuple[str, Path]]:
    try:
        entries = sorted(folder.iterdir(), key=lambda entry: entry.name)
    except OSError as error:
        warnings.append(f"The folder {folder} is left out. {error.strerror}.")
        return
    for entry in entries:
        try:
            real = entry.resolve(strict=True)
            if entry.name.startswith(".") or not _is_inside(real, home):
                continue
            is_wanted_folder = real.is_dir() and real not in ancestors and _is_own(real, home)
        except (OSError, RuntimeError):
            continue  # A link that leads nowhere, or in a circle.
        if is_wanted_folder:
            yield from _walk(home, entry, (*ancestors, real), warnings)
        elif real.is_file() and not _is_private(entry):
            yield entry.relative_to(home).as_posix(), entry


def _is_inside(real: Path, home: Path) -> bool:
    """Whether a link's target is under the game's folder, and not hidden there."""
    if not real.is_relative_to(home):
        return False
    return not any(part.startswith(".") for part in real.relative_to(home).parts)


def _is_private(file: Path) -> bool:
    """Whether it holds what its maker has saved, typed or been sent while playing."""
    return any(fnmatch.fnmatch(file.name, pattern) for pattern in _SAVES) or is_replay(file)


def _is_own(folder: Path, home: Path) -> bool:
    if folder.name.endswith(".egg-info"):
        return False
    if folder.name in _BUILD_OUTPUT and folder.parent == home:
        return False
    return not (is_environment(folder) or _belongs_to_tests(folder))


def _belongs_to_tests(folder: Path) -> bool:
    # A level or a picture may be in a folder with one of these names too.
    if folder.name == "snapshots":
        return any(folder.parent.glob("test_*.py")) or any(folder.parent.glob("*_test.py"))
    return folder.name in ("test", "tests") and any(folder.rglob("*.py"))


def is_environment(folder: Path) -> bool:
    """Whether a folder holds installed packages or a cache, which are no part of a game."""
    return folder.name in _LIBRARY_NAMES or any(
        os.path.exists(folder / marker) for marker in _ENVIRONMENT_MARKERS
    )


def game_options(script: Path) -> dict[str, str]:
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
