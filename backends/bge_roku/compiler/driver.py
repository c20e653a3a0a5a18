"""Takes a project through the stages."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from functools import partial

from bge_roku.compiler import ir
from bge_roku.compiler.emit import channel
from bge_roku.compiler.emit.linking import Linker
from bge_roku.compiler.emit.printing import print_routine
from bge_roku.compiler.infer.types import RAW
from bge_roku.compiler.keeping import kept_or_made
from bge_roku.compiler.lower.program import Program
from bge_roku.compiler.problems import CompileError, Problem
from bge_roku.compiler.recursion import deep_recursion
from bge_roku.compiler.resolve import finding
from bge_roku.compiler.resolve.checks import Checker
from bge_roku.compiler.resolve.modules import Module, Origin
from bge_roku.compiler.resolve.project import Project


def compile_project(project: Project, native_source: str = "") -> dict[str, str]:
    """Return a channel's code by path, or raise `CompileError` with every problem.

    `native_source` is hand-written BrightScript, of which the functions in use are shipped.
    """
    return kept_or_made(project, native_source, partial(_compile, project, native_source))


def _compile(project: Project, native_source: str) -> dict[str, str]:
    with deep_recursion():
        checker = Checker(project)
        for module in list(project.modules.values()):
            if module.origin is Origin.GAME:
                checker.check(module)
        program = Program(project)
        game = program.module_body(project.main)
        program.solver.start(game)
        report = program.function(project.runtime_function("errors.report"), [RAW])
        program.solver.enter(report, [RAW])
        program.solver.solve()

        starts = [program.started_first[each] for each in _in_import_order(program)]
        calls: list[ir.Statement] = [ir.Line(f"{each.name}()") for each in [*starts, game]]
        body: list[ir.Statement] = [
            ir.Line("setup()"),
            ir.Try(calls, "e", [ir.Line(f"{report.name}(e)")]),
        ]
        start = print_routine("main", [], body)
        linker = Linker(program, native_source)
        linker.reach("\n".join(code for code, _ in start))

        problems = [
            each for module in project.modules.values() for each in _found_in(program, module)
        ]
        # What reading found is not said again, in other words, by lowering.
        read_lines = {(each.file, each.line) for each in problems}
        read_causes = {each.cause for each in problems}
        ours = {each.path for each in project.modules.values() if each.is_trusted and problems}
        for routine, lines in linker.routines.items():
            problems += channel.over_limits(project, routine, lines)
            problems += [
                each
                for each in routine.problems
                if (each.file, each.line) not in read_lines
                and each.cause not in read_causes
                and each.file not in ours
            ]
        if problems:
            raise CompileError(_credited(project, problems))
        return channel.write_files(linker, start)


def check_modules(project: Project, names: Iterable[str]) -> list[Problem]:
    """Return all that is not portable in installed modules, whether or not a game reaches it."""
    with deep_recursion():
        checker = Checker(project)
        problems = []
        for name in names:
            module = project.find(name, None)
            if not isinstance(module, Module):
                problems.append(Problem(project.script, 1, module.cause, module.remedy))
                continue
            checker.check(module)
            problems += module.problems
        return sorted(set(problems))


def _found_in(program: Program, module: Module) -> list[Problem]:
    """A game answers for all of its code; a plugin, only for the functions that are reached."""
    if module.origin is Origin.GAME or not module.problems:
        return module.problems
    reached = {each.node.lineno for each in program.functions_reached if each.module is module}
    unreached = [
        range(node.lineno, (node.end_lineno or node.lineno) + 1)
        for node in ast.walk(module.tree)
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.lineno not in reached
    ]
    return [each for each in module.problems if not any(each.line in span for span in unreached)]


def _credited(project: Project, problems: list[Problem]) -> list[Problem]:
    """Name the distribution in each problem that a plugin has."""
    owners = {
        module.path: project.plugin_packages[module.name.partition(".")[0]]
        for module in project.modules.values()
        if module.origin is Origin.PLUGIN
    }
    return [
        Problem(
            each.file, each.line, f"In the plugin {owners[each.file]}: {each.cause}", each.remedy
        )
        if each.file in owners
        else each
        for each in problems
    ]


def _in_import_order(program: Program) -> list[Module]:
    """Order our modules so that each starts after those it imports, and the runtime's first."""
    project = program.project
    visited: set[Module] = set()
    order: list[Module] = []

    def visit(module: Module) -> None:
        if module not in visited:
            visited.add(module)
            for node in module.body if module in program.started_first else []:
                if isinstance(node, ast.Import | ast.ImportFrom):
                    for alias in node.names:
                        name = alias.asname or alias.name.partition(".")[0]
                        entity = module.resolved(name)
                        source = (
                            entity
                            if isinstance(entity, Module)
                            else getattr(entity, "module", None)
                        )
                        if source is not None:
                            visit(source)
            order.append(module)

    def rank(module: Module) -> tuple[bool, bool, str]:
        return not module.is_runtime, module.name.startswith(finding.LIBRARY_PACKAGE), module.name

    for module in sorted(project.modules.values(), key=rank):
        visit(module)
    return [each for each in order if each in program.started_first]
