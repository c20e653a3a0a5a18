"""The state of one module's translation, and the dispatch from a node to its rule."""

from __future__ import annotations

import ast
import builtins
import importlib
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bge_roku.compiler.desugar.builder import Builder
from bge_roku.compiler.desugar.scopes import Binding, Scope, Variable
from bge_roku.compiler.problems import Problem

FindClass = Callable[[ast.expr], ast.ClassDef | None]
ExpressionRule = Callable[["Context", Any], ast.expr]
StatementRule = Callable[["Context", Any, list[ast.stmt]], None]

# Modules whose names have a meaning here, which `from module import *` must not hide.
_UNDERSTOOD = ("abc", "collections", "dataclasses", "enum", "typing")
# Stands for "$" in generated source, which has to get through Python's parser.
_DOLLAR = "_\N{GREEK CAPITAL LETTER DELTA}_"


class Context(Builder):
    def __init__(
        self,
        tree: ast.Module,
        path: Path,
        find_class: FindClass | None,
        expressions: Mapping[Any, ExpressionRule],
        statements: Mapping[Any, StatementRule],
    ) -> None:
        super().__init__()
        self.path = path
        self.find_class = find_class
        self.problems: list[Problem] = []
        self.package = _package(path)
        self.module = self.scope = Scope(tree, None, self.package)
        self.renames: dict[str, Variable] = {}
        self.aliases: set[str] = set()
        self.private_prefix = ""
        # How many `try` and `with` statements have been met, and how many loops are open.
        self.guards = 0
        self.open_loops = 0
        self._expressions = expressions
        self._statements = statements

    def expr(self, node: ast.expr) -> ast.expr:
        outer = self.line
        self.line = node.lineno
        rule = self._expressions.get(type(node))
        result = rule(self, node) if rule else self._unknown(node)
        self.line = outer
        return result

    def optional(self, node: ast.expr | None) -> ast.expr | None:
        return None if node is None else self.expr(node)

    def statements(self, body: list[ast.stmt]) -> list[ast.stmt]:
        outer = self.line
        out: list[ast.stmt] = []
        for node in body:
            self.line = node.lineno
            rule = self._statements.get(type(node))
            if rule:
                rule(self, node, out)
            else:
                self._unknown(node)
        self.line = outer
        return out

    def parse(self, source: str) -> list[ast.stmt]:
        """Parse generated source, in which `$module.name` may appear, as part of this line."""
        for module in ("builtins", "dataclasses", "support"):
            source = source.replace(f"${module}.", f"{_DOLLAR}{module}{_DOLLAR}")
        tree = ast.parse(source)
        for node in ast.walk(tree):
            if hasattr(node, "lineno"):
                node.lineno = self.line
            if isinstance(node, ast.Name) and node.id.startswith(_DOLLAR):
                node.id = node.id.replace(_DOLLAR, "$", 1).replace(_DOLLAR, ".")
        return tree.body

    def refuse(self, cause: str, remedy: str, line: int = 0) -> ast.expr:
        """Report a problem, and return something harmless to stand in its place."""
        self.problems.append(Problem(self.path, line or self.line, cause, remedy))
        return self.constant(None)

    def _unknown(self, node: ast.AST) -> ast.expr:
        cause = f"This syntax ({type(node).__name__}) is not supported."
        return self.refuse(cause, "Write it as you would for Python 3.11.")

    @contextmanager
    def inside(self, node: ast.AST | None) -> Iterator[Scope]:
        outer, renames = self.scope, self.renames
        self.scope = Scope(node, outer, self.package)
        if renames:
            own = self.scope.bindings
            self.renames = {name: held for name, held in renames.items() if name not in own}
        yield self.scope
        self.scope, self.renames = outer, renames

    def mangle(self, name: str) -> str:
        if name[:2] == "__" and name[-2:] != "__":
            return self.private_prefix + name
        return name

    def variable(self, name: str) -> str:
        """What a variable of the source is called in the output."""
        if name in self.renames:
            variable = self.renames[name]
            variable.captured |= variable.scope is not self.scope
            return variable.temporary
        return self.mangle(name) if name[0] == "_" else name

    def binding(self, name: str) -> Binding | None:
        if name in self.renames:
            return Binding(0)
        scope: Scope | None = self.scope
        while scope:
            if scope is self.scope or not scope.is_class:
                found = scope.bindings.get(name)
                if found and not (scope.is_class and found.line >= self.line):
                    return found
            scope = scope.parent
        return None

    def origin(self, node: ast.expr) -> str:
        """The dotted name of an imported or built-in thing, or else an empty string."""
        if isinstance(node, ast.Attribute):
            owner = self.origin(node.value)
            return owner and f"{owner}.{node.attr}"
        if not isinstance(node, ast.Name):
            return ""
        if node.id[0] == "$":
            return node.id[1:]
        if found := self.binding(node.id):
            return found.origin or ""
        for module in self.module.star_imports:
            if module in _UNDERSTOOD and node.id in importlib.import_module(module).__all__:
                return f"{module}.{node.id}"
            if module == "bge_core" and node.id in ("kernel", "hookimpl"):
                return f"{module}.{node.id}"
        return f"builtins.{node.id}" if hasattr(builtins, node.id) else ""

    def may_hide_builtins(self) -> bool:
        """Whether a star import brings names that cannot be seen from here."""
        known = sys.stdlib_module_names
        return any(name != "bge_core" and name not in known for name in self.module.star_imports)


def last_name(node: ast.expr) -> str:
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else ""


def _package(path: Path) -> list[str]:
    """The package of an engine module. A game's relative imports reach nothing special."""
    folders = path.parts[:-1]
    for index in reversed(range(len(folders))):
        if folders[index] in ("bge_core", "bge_roku"):
            return list(folders[index:])
    return []
