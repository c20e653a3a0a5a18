"""Which names a scope binds: enough to tell a built-in or an import from a game's own name."""

from __future__ import annotations

import ast
from dataclasses import dataclass
from functools import cached_property

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_LEAVES = (ast.Constant, ast.Lambda)


@dataclass
class Binding:
    """Where a name is first bound, and what to, if every binding of it agrees."""

    line: int
    origin: str | None = None
    definition: ast.AST | None = None


@dataclass
class Variable:
    """The temporary that stands for a comprehension's variable."""

    temporary: str
    scope: Scope
    captured: bool = False


@dataclass
class Loop:
    """A loop being translated. `flag` is true while its `else` is still due."""

    flag: str | None
    guards: int
    broken: bool = False


class Scope:
    """A module, class or function. One without a node holds part of a comprehension."""

    def __init__(self, node: ast.AST | None, parent: Scope | None, package: list[str]) -> None:
        self.node = node
        self.parent = parent
        self.package = package
        self.is_class = isinstance(node, ast.ClassDef)
        self.may_be_abstract = False
        self.loop: Loop | None = None
        self.handling: str | None = None
        self.star_imports: list[str] = []
        self.globals: set[str] = set()
        self.escaping: list[str] = []

    @cached_property
    def bindings(self) -> dict[str, Binding]:
        """Found on demand, because few functions use a name that desugaring cares about."""
        found: dict[str, Binding] = {}

        def bind(name: str, new: Binding) -> None:
            old = found.setdefault(name, new)
            if old is not new:
                origin = old.origin if old.origin == new.origin else None
                found[name] = Binding(min(old.line, new.line), origin)

        root = self.node
        pending: list[ast.AST] = []
        if isinstance(root, ast.FunctionDef | ast.Lambda):
            for argument in all_parameters(root.args):
                bind(argument.arg, Binding(0))
        if isinstance(root, ast.Lambda):
            pending.append(root.body)
        elif isinstance(root, ast.Module | ast.ClassDef | ast.FunctionDef):
            pending += root.body
        while pending:
            node = pending.pop()
            if isinstance(node, ast.Name):
                if not isinstance(node.ctx, ast.Load):
                    bind(node.id, Binding(node.lineno))
            elif isinstance(node, _LEAVES):
                pass
            elif isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
                bind(node.name, Binding(node.lineno, None, node))
                if self.parent is None:
                    for name in _declared_global(node.body):
                        bind(name, Binding(0))
            elif isinstance(node, ast.Import | ast.ImportFrom):
                for name, origin in self._imported(node):
                    bind(name, Binding(node.lineno, origin))
            elif isinstance(node, ast.comprehension):
                pending += [node.iter, *node.ifs]
            else:
                if isinstance(node, ast.ExceptHandler | ast.MatchAs | ast.MatchStar) and node.name:
                    bind(node.name, Binding(node.lineno))
                elif isinstance(node, ast.MatchMapping) and node.rest:
                    bind(node.rest, Binding(node.lineno))
                pending += ast.iter_child_nodes(node)
        return found

    def _imported(self, node: ast.Import | ast.ImportFrom) -> list[tuple[str, str]]:
        if isinstance(node, ast.Import):
            roots = [(alias, alias.name.partition(".")[0]) for alias in node.names]
            return [(a.asname, a.name) if a.asname else (root, root) for a, root in roots]
        parts = [node.module] if node.module else []
        if node.level:
            parts = (self.package[: len(self.package) + 1 - node.level] or [""]) + parts
        module = ".".join(parts)
        if node.names[0].name == "*":
            self.star_imports.append(module)
            return []
        return [(alias.asname or alias.name, f"{module}.{alias.name}") for alias in node.names]


def all_parameters(args: ast.arguments) -> list[ast.arg]:
    every = [*args.posonlyargs, *args.args, args.vararg, *args.kwonlyargs, args.kwarg]
    return [argument for argument in every if argument]


def stored_names(target: ast.expr) -> list[str]:
    if isinstance(target, ast.Name):
        return [target.id]
    if isinstance(target, ast.Starred):
        return stored_names(target.value)
    if isinstance(target, ast.Tuple | ast.List):
        return [name for item in target.elts for name in stored_names(item)]
    return []


def _declared_global(body: list[ast.stmt]) -> list[str]:
    names: list[str] = []
    pending: list[ast.AST] = list(body)
    while pending:
        node = pending.pop()
        fields = node.__dict__
        if isinstance(node, ast.Global):
            names += node.names
        elif "body" in fields or "cases" in fields:
            for field in ("body", "orelse", "finalbody", "handlers", "cases"):
                pending += fields.get(field, ())
    return names
