"""Finds what is not portable by reading alone, so even in code that never runs."""

from __future__ import annotations

import ast
import collections
from functools import cached_property

from bge_roku.compiler.desugar import core
from bge_roku.compiler.resolve.entities import TYPE_ONLY, Class, Constant, Unavailable
from bge_roku.compiler.resolve.modules import Module, Origin
from bge_roku.compiler.resolve.project import Project
from bge_roku.compiler.resolve.scopes import Scope
from bge_roku.compiler.resolve.walking import bound_names, children

LOCAL_CLASS = (
    "A class cannot be defined inside a function or a loop on Roku.",
    "Move it to the top level of the module.",
)
_NO_REFLECTION = "Keep such values in a dict or a list of your own."
_SPECIAL_ATTRIBUTES = {
    *("__annotations__", "__bases__", "__closure__", "__code__", "__context__", "__defaults__"),
    *("__dict__", "__doc__", "__func__", "__globals__", "__module__", "__self__", "__subclasses__"),
    *("__traceback__", "fdel", "fget", "fset"),
}
_DESKTOP_METHODS = ("read_pixels", "screenshot", "to_image")
_BUILT_IN_TYPES: dict[str, type] = {
    "builtins.str": str,
    "builtins.list": list,
    "builtins.tuple": tuple,
    "builtins.dict": dict,
    "builtins.set": set,
    "builtins.int": int,
    "builtins.float": float,
    "collections.deque": collections.deque,
}


class Checker:
    """Adds to the problems of the modules that it is given."""

    def __init__(self, project: Project) -> None:
        self._project = project

    def check(self, module: Module) -> None:
        for statement in module.body:
            self._visit(module, statement, module.scope, None, False)

    def _visit(
        self, module: Module, node: ast.AST, scope: Scope, cls: Class | None, is_repeated: bool
    ) -> None:
        inside = children(node)
        match node:
            case ast.Name() | ast.Attribute():
                if self._check_name(module, node, scope, cls):
                    return
            case ast.Import() | ast.ImportFrom():
                self._check_import(module, node)
            case ast.Assign(targets=[ast.Name()]) if module.static(node.value, scope) is TYPE_ONLY:
                return
            case ast.ClassDef() if is_repeated:
                module.report(node.lineno, *LOCAL_CLASS)
                return
            case ast.ClassDef():
                cls, inside = module.class_at(node), list(node.body)
            case ast.For() | ast.While():
                is_repeated = True
            case core.Function():
                inside = [node.definition]
            case ast.FunctionDef():
                function = module.functions.get(node) or scope.nested[node]
                for statement in node.body:
                    self._visit(module, statement, function.scope, None, True)
        for child in inside:
            self._visit(module, child, scope, cls, is_repeated)

    def _check_name(
        self, module: Module, node: ast.Name | ast.Attribute, scope: Scope, cls: Class | None
    ) -> bool:
        """Report a name that has no meaning on Roku. False if what is before its dot is unknown."""
        root: ast.expr = node
        while isinstance(root, ast.Attribute):
            root = root.value
        name = root.id if isinstance(root, ast.Name) else "."
        if cls is not None and (name in cls.members or name in cls.renamed or name == "property"):
            return True
        entity = None if name in ("__slots__", ".") else module.static(node, scope)
        if isinstance(entity, Unavailable):
            # A module that is missing has been reported where it was imported.
            is_import = isinstance(module.lookup(name), Unavailable) and entity is not TYPE_ONLY
            is_local_import = scope.find(name) is not None and entity is not TYPE_ONLY
            is_for_desktops = module.is_trusted and getattr(node, "attr", "") in _DESKTOP_METHODS
            is_reported = module.origin is Origin.GAME and (is_import or is_local_import)
            if not is_reported and not is_for_desktops:
                module.report(node.lineno, entity.cause, entity.remedy)
        elif isinstance(node, ast.Attribute):
            if entity is None:
                self._check_attribute(module, node)
            return entity is not None
        elif entity is None and name[0] != "." and name != "__slots__" and not scope.find(name):
            module.report(
                node.lineno, f"The name {name} is not defined.", "Check its spelling, or import it."
            )
        return True

    def _check_attribute(self, module: Module, node: ast.Attribute) -> None:
        name = node.attr
        if name in _SPECIAL_ATTRIBUTES:
            module.report(node.lineno, f"{name} is not available on Roku.", _NO_REFLECTION)
        elif module.is_trusted or name in self._defined_by_game:
            return
        elif name in _DESKTOP_METHODS and self._project.uses_engine:
            cause = f"{name}() works only on a desktop."
            module.report(node.lineno, cause, "Use `bge run --screenshot` instead.")
        elif name in self._missing_methods:
            cause = f"{self._missing_methods[name]}.{name} is not available on Roku."
            module.report(
                node.lineno, cause, "See docs/portable-python.md for the methods that are."
            )

    def _check_import(self, module: Module, node: ast.Import | ast.ImportFrom) -> None:
        if module.origin is not Origin.GAME:
            return
        source = self._project.source_of(module, node) if isinstance(node, ast.ImportFrom) else None
        if isinstance(source, Unavailable):
            module.report(node.lineno, source.cause, source.remedy)
            return
        for name in bound_names(node):
            entity = None if name == "*" else self._project.imported(module, node, name)
            is_a_name_only = source and source.is_runtime and source.lookup(name) == Constant(None)
            if isinstance(entity, Unavailable) and entity is not TYPE_ONLY and not is_a_name_only:
                module.report(node.lineno, entity.cause, entity.remedy)

    @cached_property
    def _defined_by_game(self) -> set[str]:
        names: set[str] = set()
        for module in list(self._project.modules.values()):
            for node in [] if module.is_trusted else ast.walk(module.tree):
                if isinstance(node, ast.FunctionDef | ast.ClassDef):
                    names.add(node.name)
                elif isinstance(node, ast.Attribute | ast.Name) and isinstance(node.ctx, ast.Store):
                    names.add(node.attr if isinstance(node, ast.Attribute) else node.id)
        return names | {each for each in self._project.strings() if each.isidentifier()}

    @cached_property
    def _missing_methods(self) -> dict[str, str]:
        """The methods of CPython's types that no class of the runtime has, with their type."""
        missing: dict[str, str] = {}
        present: set[str] = set()
        for path, original in _BUILT_IN_TYPES.items():
            if path.startswith("builtins") or "collections" in self._project.imported_packages():
                cls = self._project.runtime_class(path)
                for name in dir(original):
                    if cls.find(name):
                        present.add(name)
                    elif name[0] != "_":
                        missing.setdefault(name, original.__name__)
        return {name: owner for name, owner in missing.items() if name not in present}
