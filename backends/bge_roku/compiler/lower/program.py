"""The whole program being lowered: its routines, and the modules that must be started."""

from __future__ import annotations

import ast
from collections.abc import Callable, Hashable
from functools import cache, partial

from bge_roku.compiler import ir
from bge_roku.compiler.emit.spelling import Names
from bge_roku.compiler.infer.heap import Heap
from bge_roku.compiler.infer.members import Members
from bge_roku.compiler.infer.solver import Cell, Routine, Solver
from bge_roku.compiler.infer.sure_fields import sure_fields
from bge_roku.compiler.infer.types import INT, OBJECT, PRIMITIVE, UNBOUND
from bge_roku.compiler.lower import closures, promises, statements, variables
from bge_roku.compiler.lower.builder import Builder, Unreachable
from bge_roku.compiler.lower.values import Value, constant
from bge_roku.compiler.resolve.entities import Function
from bge_roku.compiler.resolve.modules import Module
from bge_roku.compiler.resolve.project import Project
from bge_roku.compiler.resolve.scopes import Scope

Act = Callable[[Builder, list[Value]], Value]


class Program:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.solver = Solver()
        self.heap = Heap(project, self.solver)
        self.members = Members(self.heap, self.solver)
        self.names = Names()
        self.started_first: dict[Module, Routine] = {}
        """Our own modules that are in use. They start before the game, wherever it imports them."""
        self.functions_reached: set[Function] = set()
        self.sure_fields = cache(sure_fields)
        self.runtime_function = cache(project.runtime_function)
        self.runtime_class = cache(project.runtime_class)

    def use(self, module: Module) -> None:
        """Note that something of a module's is used."""
        if module.is_trusted and module not in self.started_first:
            self.started_first[module] = routine = self.module_body(module)
            self.solver.start(routine)

    def module_body(self, module: Module) -> Routine:
        def act(b: Builder, _: list[Value]) -> Value:
            variables.open_scope(b, [])
            statements.lower_all(b, module.body)
            return constant(None)

        return self._routine(module, module.name.rpartition(".")[2], 0, module, module.scope, act)

    def function(self, function: Function, types: list[int]) -> Routine:
        """Return the routine that runs a function for arguments of these types."""
        variant = tuple(map(_kinds, types)) if "specialize" in function.marks else None
        routine = self.solver.routines.get((function, variant))
        if routine is None:
            self.functions_reached.add(function)
            self.use(function.module)
            act = partial(_lower_function, function)
            name = function.qualified_name
            key = (function, variant)
            routine = self._routine(key, name, len(types), function.module, function.scope, act)
        return routine

    def adapter(self, key: Hashable, hint: str, argument_count: int, act: Act) -> Routine:
        """Return a routine that has no source of its own."""
        module = self.runtime_class("objects.Object").module
        return self._routine(key, hint, argument_count, module, None, act)

    def _routine(
        self, key: Hashable, hint: str, count: int, module: Module, scope: Scope | None, act: Act
    ) -> Routine:
        routine = self.solver.routines.get(key)
        if routine is None:
            build = partial(self._build, module, scope, act)
            routine = Routine(self.names.of("f", key, hint), build, [Cell() for _ in range(count)])
            self.solver.routines[key] = routine
        return routine

    def _build(self, module: Module, scope: Scope | None, act: Act, routine: Routine) -> None:
        b = Builder(self, routine, module, scope)
        routine.problems = []
        routine.parameters = [f"p{index}" for index in range(len(routine.arguments))]
        cells = zip(routine.parameters, routine.arguments, strict=True)
        arguments = [Value(name, self.solver.read(cell)) for name, cell in cells]
        body = b.out
        try:
            statements.give_result(b, act(b, arguments))
        except Unreachable:
            pass
        others = routine.parameters[ir.DIRECT_ARGUMENTS :]
        if others:
            routine.parameters[ir.DIRECT_ARGUMENTS :] = ["others"]
            body[:0] = [ir.Line(f"{name} = others[{index}]") for index, name in enumerate(others)]
        routine.body = [ir.Line("v = {}"), *body] if b.has_spilled else body


def _lower_function(function: Function, b: Builder, arguments: list[Value]) -> Value:
    b.place = (function.module, function.node.lineno)
    if closures.has_environment(function):
        closures.unpack_environment(b, function, arguments[0])
        arguments = arguments[1:]
    variables.open_scope(b, promises.of_parameters(b, function.node.args, arguments))
    body: list[ast.stmt] = function.node.body
    statements.lower_all(b, body)
    return constant(None)


def _kinds(type_: int) -> tuple[int, bool]:
    primitives = type_ & (PRIMITIVE | UNBOUND)
    return primitives | (INT if primitives & INT else 0), bool(type_ & OBJECT)
