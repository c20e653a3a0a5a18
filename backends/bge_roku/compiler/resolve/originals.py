"""Finds an imported class as it was written, for desugaring a dataclass or enum that extends it."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from bge_roku.compiler.resolve.entities import Unavailable
from bge_roku.compiler.resolve.modules import Module

if TYPE_CHECKING:
    from bge_roku.compiler.resolve.project import Project


class Originals:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._homes: dict[ast.AST, Module] = {}
        """The module in which each base of a class that was found is to be understood."""

    def find(self, module: Module, base: ast.expr) -> ast.ClassDef | None:
        parts = ast.unparse(base).split(".")
        home = self._homes.get(base)
        return self._imported(module, parts) if home is None else self._within(home, parts)

    def _within(self, module: Module, parts: list[str]) -> ast.ClassDef | None:
        for node in module.tree.body:
            if isinstance(node, ast.ClassDef) and [node.name] == parts:
                self._homes.update({part: module for base in node.bases for part in ast.walk(base)})
                return node
        return self._imported(module, parts)

    def _imported(self, module: Module, parts: list[str]) -> ast.ClassDef | None:
        project = self._project
        for statement in module.tree.body:
            if not isinstance(statement, ast.Import | ast.ImportFrom):
                continue
            for alias in statement.names:
                if (alias.asname or alias.name.partition(".")[0]) != parts[0]:
                    continue
                source: Module | Unavailable
                if isinstance(statement, ast.ImportFrom):
                    source, path = project.source_of(module, statement), [alias.name, *parts[1:]]
                else:
                    source = project.find(alias.name if alias.asname else parts[0], module)
                    path = parts[1:]
                if path and isinstance(source, Module) and not source.is_trusted:
                    source = project.descend(source, ".".join(path[:-1]))
                    if isinstance(source, Module) and source is not module:
                        return self._within(source, path[-1:])
        return None
