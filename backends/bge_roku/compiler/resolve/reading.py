"""Remembers how our own modules were parsed and desugared, for the next project in this process."""

from __future__ import annotations

import ast
from dataclasses import dataclass
from pathlib import Path

from bge_roku.compiler.desugar import desugar
from bge_roku.compiler.desugar.context import FindClass
from bge_roku.compiler.problems import Problem
from bge_roku.compiler.resolve.modules import Module


@dataclass(frozen=True)
class Reading:
    """A module's trees, which no later stage changes."""

    source: str
    tree: ast.Module
    body: list[ast.stmt]
    problems: list[Problem]
    asked: list[ast.expr]
    """The names that desugaring looked for in other modules, and did not find."""


_READINGS: dict[Path, Reading] = {}


def parse(module: Module) -> ast.Module:
    """Return a module's syntax tree."""
    known = _READINGS.get(module.path) if module.is_trusted else None
    return known.tree if known and known.source == module.source else ast.parse(module.source)


def translate(module: Module, find_class: FindClass) -> tuple[list[ast.stmt], list[Problem]]:
    """Return a module's desugared body and its problems."""
    path, tree = module.path, module.tree
    known = _READINGS.get(path)
    # Asking again also loads the modules that asking loaded before.
    if known and known.tree is tree and not any(map(find_class, known.asked)):
        return known.body, known.problems
    answers: dict[ast.expr, ast.ClassDef | None] = {}

    def ask(name: ast.expr) -> ast.ClassDef | None:
        answers[name] = find_class(name)
        return answers[name]

    desugared, problems = desugar(tree, path, ask)
    if module.is_trusted and not module.problems and not any(answers.values()):
        _READINGS[path] = Reading(module.source, tree, desugared.body, problems, list(answers))
    return desugared.body, problems
