"""Rewrites Python into the small language that `core` describes, with the same behaviour."""

from __future__ import annotations

import ast
from pathlib import Path

from bge_roku.compiler.desugar import (
    calls,
    classes,
    comprehensions,
    expressions,
    functions,
    patterns,
    statements,
)
from bge_roku.compiler.desugar.context import Context, FindClass
from bge_roku.compiler.problems import Problem

__all__ = ["desugar"]

_EXPRESSIONS = {
    **expressions.RULES,
    **comprehensions.RULES,
    ast.Call: calls.call,
    ast.Lambda: functions.anonymous,
}
_STATEMENTS = {
    **statements.RULES,
    ast.ClassDef: classes.define,
    ast.FunctionDef: functions.define,
    ast.Match: patterns.match,
}


def desugar(
    tree: ast.Module, path: Path, find_class: FindClass | None = None
) -> tuple[ast.Module, list[Problem]]:
    """Return a new tree, and everything that could not be translated. `tree` is not changed.

    `find_class` gives the original definition of a class that another module defines. It is
    asked about expressions of `tree`, and about the bases of the classes that it has returned.
    """
    cx = Context(tree, path, find_class, _EXPRESSIONS, _STATEMENTS)
    return ast.Module(cx.statements(tree.body), []), sorted(set(cx.problems))
