"""The syntax of a game's own modules, in which baking looks for what to warn of."""

from __future__ import annotations

import ast
import warnings
from collections.abc import Iterator
from pathlib import Path

from bge_roku.baking.project import Project


def nodes_in(file: Path) -> list[ast.AST]:
    """Return every node of a source file, without repeating Python's warnings about it."""
    with warnings.catch_warnings(action="ignore"):
        return list(ast.walk(ast.parse(file.read_bytes())))


def user_nodes(project: Project) -> Iterator[tuple[Path, list[ast.AST]]]:
    """Yield each of the game's own files with its nodes, in a fixed order."""
    for file in sorted(project.user_modules().values()):
        yield file, nodes_in(file)


def last_name(node: ast.expr) -> str:
    """Return "b" for `b` or `a.b`, and "" for any other expression."""
    return str(getattr(node, "attr", getattr(node, "id", "")))
