"""What `def`, `class` and `import` leave to do at run time, which is usually nothing."""

from __future__ import annotations

import ast

from bge_roku.compiler import ir
from bge_roku.compiler.infer.members import How
from bge_roku.compiler.lower import calls, closures, statements, variables
from bge_roku.compiler.lower.builder import Builder
from bge_roku.compiler.lower.values import Arguments
from bge_roku.compiler.resolve.checks import LOCAL_CLASS
from bge_roku.compiler.resolve.entities import Unavailable
from bge_roku.compiler.resolve.modules import Module
from bge_roku.compiler.resolve.walking import bound_names


def define_function(b: Builder, node: ast.FunctionDef) -> None:
    function = b.module.functions.get(node)
    if function is None:
        assert b.scope is not None
        variables.store(b, node.name, closures.make_closure(b, b.scope.nested[node]))
        return
    closures.store_defaults(b, function)
    if variables.is_wanted(b, node.name):
        variables.store(b, node.name, closures.function_value(b, function))


def define_class(b: Builder, node: ast.ClassDef) -> None:
    if b.function is not None or b.loops:
        b.refuse(*LOCAL_CLASS)
    cls = b.module.class_at(node)
    outer = b.in_class, b.bound_in_class
    b.in_class, b.bound_in_class = cls, set()
    try:
        statements.lower_all(b, node.body)
    finally:
        b.in_class, b.bound_in_class = outer
    for base in cls.mro[1:]:
        hook = base.members.get("__init_subclass__")
        if hook is not None and not base.module.is_trusted:
            subclass = variables.class_value(b, cls)
            way = next(iter(b.members.ways(subclass.type, "__init_subclass__", cls)))
            if way.how is How.METHOD:
                calls.function(b, way.target, Arguments([subclass]))
            break
    if variables.is_wanted(b, node.name):
        variables.store(b, node.name, variables.class_value(b, cls))


def run_import(b: Builder, node: ast.Import | ast.ImportFrom) -> None:
    project = b.project
    if not b.module.is_trusted or b.module.name.startswith("bge_roku.device."):
        if isinstance(node, ast.Import):
            sources = [project.find(alias.name, b.module) for alias in node.names]
        else:
            sources = [source := project.source_of(b.module, node)]
            if isinstance(source, Module) and not source.is_trusted:
                members = [source.member(alias.name) for alias in node.names]
                sources += [each for each in members if isinstance(each, Module)]
        for each in sources:
            if not isinstance(each, Unavailable):
                start_module(b, each)
    for name in bound_names(node):
        if name != "*" and variables.is_wanted(b, name):
            variables.store(b, name, variables.value_of(b, project.imported(b.module, node, name)))


def start_module(b: Builder, module: Module) -> None:
    """Run the body of one of the game's modules, and of its packages, unless they have run."""
    parent = b.project.modules.get(module.name.rpartition(".")[0])
    if module.is_trusted or module is b.module:
        return
    if parent is not None:
        start_module(b, parent)
    routine = b.program.module_body(module)
    b.solver.start(routine)
    flag = f"m.{b.names.of('r', module, module.name)}"
    start: list[ir.Statement] = [ir.Line(f"{flag} = true"), ir.Line(f"{routine.name}()", b.place)]
    b.out.append(ir.If(f"{flag} = invalid", start, [], b.place))
