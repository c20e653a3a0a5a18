"""One source file, and the meaning of each name at its top level."""

from __future__ import annotations

import ast
import builtins
import enum
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from bge_roku.compiler.desugar import core
from bge_roku.compiler.problems import Problem
from bge_roku.compiler.resolve.classes import fill_class
from bge_roku.compiler.resolve.constants import fold
from bge_roku.compiler.resolve.entities import (
    TYPE_ONLY,
    Class,
    Constant,
    Entity,
    Function,
    Global,
    Unavailable,
)
from bge_roku.compiler.resolve.scopes import Scope
from bge_roku.compiler.resolve.walking import bound_names, children

if TYPE_CHECKING:
    from bge_roku.compiler.resolve.project import Project


class Origin(enum.Enum):
    GAME = enum.auto()
    PLUGIN = enum.auto()
    ENGINE = enum.auto()
    RUNTIME = enum.auto()


@dataclass(frozen=True)
class _Binding:
    node: ast.AST
    is_sure: bool
    is_in_loop: bool


class Module:
    """A name that is bound once, to something known, is resolved here and costs nothing later."""

    def __init__(self, project: Project, name: str, path: Path, origin: Origin) -> None:
        self.project = project
        self.name = name
        self.path = path
        self.origin = origin
        self.is_package = path.name == "__init__.py"
        self.is_runtime = origin is Origin.RUNTIME
        self.is_trusted = origin in (Origin.ENGINE, Origin.RUNTIME)
        """Whether it is ours, and so need not be checked for mistakes as it runs."""
        self.source = ""
        self.tree = ast.Module([], [])
        self.body: list[ast.stmt] = []
        self.problems: list[Problem] = []
        self.functions: dict[ast.FunctionDef, Function] = {}
        """The functions and methods of which there is only ever one."""
        self.provided: dict[str, Entity] = {}
        self._bindings: dict[str, list[_Binding]] = {}
        self._class_temporaries: set[str] = set()
        """These are globals, since methods read them."""
        self._star_imports: list[ast.ImportFrom] = []
        self._entities: dict[str, Entity | None] = {}
        self._meanings: dict[tuple[ast.expr, Scope | None], Entity | None] = {}
        self._classes: dict[ast.ClassDef, Class] = {}

    def __repr__(self) -> str:
        return f"<module {self.name}>"

    def set_body(self, body: list[ast.stmt]) -> None:
        self.body = body
        for statement in body:
            self._collect(statement, is_sure=True, is_in_loop=False)

    def report(self, line: int, cause: str, remedy: str) -> None:
        self.problems.append(Problem(self.path, line, cause, remedy))

    def attribute(self, name: str) -> str:
        """Return the key for an attribute that this module spells `name`."""
        is_private = name[0] == "_" and name[1:2] != "_" and name[-1] != "_"
        return f"${name}" if self.is_runtime and is_private else name

    @cached_property
    def scope(self) -> Scope:
        return Scope(self, None)

    def class_at(self, node: ast.ClassDef) -> Class:
        made = self._classes.get(node)
        if made is None:
            name = self.project.builtin_names.get((self.name, node.name), node.name)
            if self.is_runtime and name in ("Function", "Method"):
                name = name.lower()
            made = self._classes[node] = Class(node, self, name)
            fill_class(made)
        return made

    def is_local(self, name: str) -> bool:
        """Whether a variable can be a plain local, since only the module's own body uses it."""
        if name[0] == ".":
            return name not in self._class_temporaries
        return (
            self.name == "__main__"
            and name not in self._names_in_definitions
            and isinstance(entity := self.lookup(name), Global)
            and entity.module is self
        )

    def public_names(self) -> list[str]:
        """Return what `from module import *` brings."""
        for binding in self._bindings.get("__all__", []):
            listed = getattr(getattr(binding.node, "value", None), "elts", [])
            return [str(each.value) for each in listed if isinstance(each, ast.Constant)]
        names = [name for name in self._bindings if name[0] not in "_."]
        for statement in self._star_imports:
            source = self.project.source_of(self, statement)
            names += source.public_names() if isinstance(source, Module) else []
        return names

    def lookup(self, name: str) -> Entity | None:
        """Return what the module itself binds to a name."""
        if name not in self._entities:
            # An import cycle that leads back here finds nothing, as it would when run.
            self._entities[name] = None
            self._entities[name] = self._resolve(name)
        return self._entities[name]

    def resolved(self, name: str) -> Entity | None:
        """Return what a name is, if anything has needed to know."""
        return self._entities.get(name)

    def member(self, name: str) -> Entity | None:
        """Return what `module.name` is, a submodule included."""
        if self.name.startswith("bge_roku.runtime.library.") and name.startswith("__"):
            return None
        found = self.lookup(name)
        if found is None and self.is_package:
            found = self.project.submodule(self, name)
        if found == Constant(None) and self.is_runtime:
            cause = f"{name} is supported on Roku only where it defines a class."
            return Unavailable(cause, "Use it directly, as its documentation shows.")
        return found

    def name_in_code(self, name: str) -> Entity | None:
        """Return what a name that no function binds means in this module's code."""
        if name[0] == "$":
            return self.project.runtime(name[1:])
        found = self.lookup(name)
        return self.project.builtin(name) if found is None else found

    def is_still_builtin(self, node: ast.Name) -> bool:
        """Whether the module's body reads a built-in here, before it takes that name for itself."""
        bindings = self._bindings.get(node.id)
        if not bindings or self.is_trusted or not hasattr(builtins, node.id):
            return False
        first = bindings[0].node
        if isinstance(first, ast.Assign) and any(each is node for each in ast.walk(first.value)):
            return not bindings[0].is_in_loop
        return (
            getattr(node, "lineno", 0) < getattr(first, "lineno", 0) and not bindings[0].is_in_loop
        )

    def static(self, node: ast.expr, scope: Scope | None = None) -> Entity | None:
        """Return what an expression stands for, if that takes no running to know."""
        key = (node, scope)
        if key not in self._meanings:
            self._meanings[key] = self._static(node, scope)
        return self._meanings[key]

    def _static(self, node: ast.expr, scope: Scope | None) -> Entity | None:
        match node:
            case ast.Name(id=name):
                if (scope is None or scope.function is None) and self.is_still_builtin(node):
                    return self.project.builtin(name)
                local = scope.find(name) if scope else None
                return local.imported if local else self.name_in_code(name)
            case ast.Constant(value=value):
                return Constant(value)
            case ast.Attribute(value=inner, attr=name):
                base = self.static(inner, scope)
                if isinstance(base, Module):
                    return base.member(name) or self.project.missing_member(base, name)
                if isinstance(base, Class) and isinstance(nested := base.find(name), Class):
                    return nested
                return base if isinstance(base, Unavailable) else None
            case ast.UnaryOp(op=operation, operand=operand):
                base = self.static(operand, scope)
                return fold(operation, base.value) if isinstance(base, Constant) else None
            case ast.BinOp(left=left, op=operation, right=right):
                first = self.static(left, scope)
                second = None if first is None else self.static(right, scope)
                if isinstance(first, Constant) and isinstance(second, Constant):
                    return fold(operation, first.value, second.value)
                if isinstance(operation, ast.BitOr) and (_is_type(first) or _is_type(second)):
                    return TYPE_ONLY
            case ast.Subscript(value=inner):
                base = self.static(inner, scope)
                if isinstance(base, Class) and not base.find("__class_getitem__"):
                    return base
                return TYPE_ONLY if base is TYPE_ONLY else None
        return None

    def _resolve(self, name: str) -> Entity | None:
        if name in self.provided:
            return self.provided[name]
        bindings = self._bindings.get(name, [])
        is_assigned_elsewhere = name in self._declared_global or (
            self.origin is Origin.GAME and name in self.project.assigned_on_modules
        )
        if not bindings and name not in self._declared_global:
            return self._from_star_import(name)
        meanings = [self._meaning(name, binding) for binding in bindings]
        if not is_assigned_elsewhere and meanings[0] is not None:
            if all(_is_same(meaning, meanings[0]) for meaning in meanings):
                return meanings[0]
        is_rebound = is_assigned_elsewhere or len(bindings) > 1 or bindings[0].is_in_loop
        is_deleted = any(isinstance(binding.node, ast.Delete) for binding in bindings)
        return Global(self, name, is_rebound, any(b.is_sure for b in bindings) and not is_deleted)

    def _meaning(self, name: str, binding: _Binding) -> Entity | None:
        node = binding.node
        meaning: Entity | None = None
        match node:
            case ast.FunctionDef() if binding.is_sure:
                return self.functions.get(node)
            case ast.ClassDef() if not binding.is_in_loop:
                return self.class_at(node)
            case ast.Import() | ast.ImportFrom():
                meaning = self.project.imported(self, node, name)
            case ast.Assign(targets=[ast.Name()], value=value) if binding.is_sure:
                meaning = self.static(value)
                if isinstance(meaning, Global):
                    return None
        return None if isinstance(meaning, Global) and meaning.is_rebound else meaning

    def _from_star_import(self, name: str) -> Entity | None:
        for statement in reversed(self._star_imports):
            source = self.project.source_of(self, statement)
            if isinstance(source, Module) and name in source.public_names():
                found = source.member(name)
                if isinstance(found, Global) and found.is_rebound:
                    cause = f"{name} changes, and was imported with *."
                    return Unavailable(cause, f"Import it by name from {source.name}.")
                return found
        return None

    def _collect(self, node: ast.AST, is_sure: bool, is_in_loop: bool) -> None:
        for name in bound_names(node):
            if name == "*" and isinstance(node, ast.ImportFrom):
                self._star_imports.append(node)
            else:
                is_certain = is_sure and not isinstance(node, ast.For)
                is_repeated = is_in_loop or isinstance(node, ast.For)
                self._bindings.setdefault(name, []).append(_Binding(node, is_certain, is_repeated))
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            if not is_in_loop:
                self._collect_definition(node)
        elif not isinstance(node, core.Function | ast.Name | ast.Constant):
            is_in_loop = is_in_loop or isinstance(node, ast.For | ast.While)
            for child in children(node):
                self._collect(child, False, is_in_loop)

    def _collect_definition(self, node: ast.stmt) -> None:
        if isinstance(node, ast.FunctionDef):
            self.functions[node] = Function(node, self)
        elif isinstance(node, ast.ClassDef):
            for statement in node.body:
                self._collect_definition(statement)
                for name in bound_names(statement):
                    if name[0] == ".":
                        self._class_temporaries.add(name)
                        self._bindings.setdefault(name, []).append(
                            _Binding(statement, False, False)
                        )

    @cached_property
    def _declared_global(self) -> set[str]:
        if "global " not in self.source:
            return set()
        declarations = [each for each in ast.walk(self.tree) if isinstance(each, ast.Global)]
        return {name for each in declarations for name in each.names}

    @cached_property
    def _names_in_definitions(self) -> set[str]:
        names = set(self._declared_global)
        stack: list[ast.AST] = list(self.body)
        while stack:
            node = stack.pop()
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                names.update(each.id for each in ast.walk(node) if isinstance(each, ast.Name))
            else:
                stack += children(node)
        return names


def _is_type(entity: Entity | None) -> bool:
    return entity is TYPE_ONLY or isinstance(entity, Class)


def _is_same(first: Entity | None, second: Entity | None) -> bool:
    if isinstance(first, Constant) and isinstance(second, Constant):
        return repr(first.value) == repr(second.value)
    return first is second or (isinstance(first, Unavailable) and first == second)
