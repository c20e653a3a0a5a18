"""The local variables of a function or a module's body, and which of them closures capture."""

from __future__ import annotations

import ast
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bge_roku.compiler.desugar import core
from bge_roku.compiler.resolve.entities import Class, Entity, Function, Global
from bge_roku.compiler.resolve.walking import bound_names, children

if TYPE_CHECKING:
    from bge_roku.compiler.resolve.modules import Module

_SCOPE_NODES = (ast.stmt, ast.ExceptHandler, core.Block, core.Function)


@dataclass(eq=False)
class Local:
    name: str
    is_captured: bool = False
    is_volatile: bool = False
    """Whether it can be assigned in the middle of an expression."""
    is_loop_only: bool = True
    """Whether only `for` loops assign it, and it is read only inside them."""
    is_deleted: bool = False
    is_always_bound: bool = False
    """Whether no code can find it unbound."""
    imported: Entity | None = None
    """What it stands for, if only an import binds it."""


class Scope:
    """Made for a whole nest of functions at once, since inner ones decide what is captured."""

    def __init__(self, module: Module, function: Function | None) -> None:
        self.module = module
        self.function = function
        self.locals: dict[str, Local] = {}
        self._free_by_name: dict[str, Local] = {}
        self.nested: dict[ast.FunctionDef, Function] = {}
        self._outer: set[str] = set()
        self._global: set[str] = set()
        self._bound: dict[str, list[ast.AST]] = {}
        self._used: dict[str, None] = {}
        self._volatile: set[str] = set()
        self._outside_loops: set[str] = set()
        self._owner = function.owner if function else None

        for name in function.parameters if function else ():
            self._bound[name] = [ast.arg(name)]
            self._outside_loops.add(name)
        for statement in function.node.body if function else module.body:
            self._visit(statement, (), False)
        for name in self._bound:
            if name not in self._outer and name not in self._global and self._can_hold(name):
                is_volatile = name in self._volatile and not name.startswith(".")
                self.locals[name] = Local(name, False, is_volatile, name not in self._outside_loops)
                local = self.locals[name]
                local.imported = self._import_of(name)
                local.is_deleted = any(isinstance(each, ast.Delete) for each in self._bound[name])
                is_given = isinstance(self._bound[name][0], ast.arg) or name[0] == "."
                local.is_always_bound = is_given and not local.is_deleted
        for name in [*self._used, *self._bound]:
            if name not in self.locals:
                self._capture(name)
        for inner in self.nested.values():
            _ = inner.scope

    @property
    def free(self) -> list[Local]:
        """The outer variables that it, or a function within it, uses."""
        return list(self._free_by_name.values())

    def find(self, name: str) -> Local | None:
        """Return the variable that a name means here; None if it is the module's or built in."""
        if name in self.locals or name in self._global:
            return self.locals.get(name)
        return self._free_by_name.get(name)

    def uses(self, name: str) -> bool:
        """Whether any code reads or writes one of its locals."""
        return name in self._used or self.locals[name].is_captured

    def _can_hold(self, name: str) -> bool:
        return self.function is not None or self.module.is_local(name)

    def _import_of(self, name: str) -> Entity | None:
        imports = [
            each for each in self._bound[name] if isinstance(each, ast.Import | ast.ImportFrom)
        ]
        if self.function is None or len(imports) != len(self._bound[name]):
            return None
        entities = [self.module.project.imported(self.module, each, name) for each in imports]
        first = entities[0]
        is_fixed = not (isinstance(first, Global) and first.is_rebound)
        return first if is_fixed and all(each == first for each in entities) else None

    def _capture(self, name: str) -> Local | None:
        found = self.find(name)
        parent = self.function.parent if self.function else None
        if found is None and parent is not None and name not in self._global:
            found = parent._capture(name)
            if found is not None:
                found.is_captured = True
                self._free_by_name[name] = found
        return found

    def _visit(self, node: ast.AST, loops: tuple[str, ...], is_in_block: bool) -> None:
        if isinstance(node, ast.Name):
            self._used[node.id] = None
            if node.id not in loops:
                self._outside_loops.add(node.id)
            if node.id == "super" and self.function is not None:
                self._used[_first_parameter(self.function)] = None
            return
        if not isinstance(node, _SCOPE_NODES):
            for child in children(node):
                self._visit(child, loops, is_in_block)
            return
        for name in bound_names(node):
            self._bound.setdefault(name, []).append(node)
            if is_in_block:
                self._volatile.add(name)
            if not isinstance(node, ast.For) or name in loops:
                self._outside_loops.add(name)
        owner = self._owner
        inside = children(node)
        match node:
            case ast.Global():
                self._global.update(node.names)
            case ast.Nonlocal():
                self._outer.update(node.names)
            case core.Fresh():
                self._bound.update({name: [node] for name in node.names})
            case core.Block():
                is_in_block = True
            case core.Function():
                self._nest(node.definition)
                inside = children(node.definition)
            case ast.FunctionDef() if node not in self.module.functions:
                self._nest(node)
            case ast.ClassDef():
                self._owner = self._class_of(node)
            case ast.For(target=ast.Name(id=name)):
                self._visit(node.iter, loops, is_in_block)
                loops = (*loops, name)
                inside = list(node.body)
        for child in inside:
            self._visit(child, loops, is_in_block)
        self._owner = owner

    def _class_of(self, node: ast.ClassDef) -> Class | None:
        return self.module.class_at(node) if self.function is None else None

    def _nest(self, node: ast.FunctionDef) -> None:
        self.nested[node] = Function(node, self.module, self._owner, self)


def method_around(function: Function) -> Function:
    """Return the outermost function that holds this one, whose first parameter `super` uses."""
    while function.parent is not None and function.parent.function is not None:
        function = function.parent.function
    return function


def _first_parameter(function: Function) -> str:
    return next(iter(method_around(function).positional), "")
