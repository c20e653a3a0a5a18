"""The small language that desugaring leaves: a subset of Python's syntax tree, and three nodes.

Every node keeps the `lineno` of the source that it came from, and appears in the tree once.

Statements
    FunctionDef   No decorators but the marks that `MARKS` lists, as `Name`s of that spelling.
                  Annotations stay, but only a kernel's are read.
    ClassDef      No decorators or keywords. Generic, Protocol and ABC bases are gone.
    Assign        One target: a Name, Attribute, Subscript, or a Tuple of plain Names.
    AugAssign     Any of the first three targets.
    Delete        One of those three.
    For           A plain Name as the target, and no `else`.
    While         No `else`.
    Try           Either `finalbody` alone, or one handler alone, with a name and no type.
    Raise         Always has `exc`, and never `cause`.
    If, Return, Break, Continue, Pass, Expr, Import, ImportFrom, Global, Nonlocal, `Fresh`

Expressions
    Constant, Name, Attribute, BinOp, UnaryOp, BoolOp, IfExp
    Subscript     A `Slice` may be its whole index, and appears nowhere else.
    Compare       One operator.
    List, Tuple   Without `Starred`.
    Call          At most one `Starred`, as the last positional argument, whose value is a new
                  list. At most one `**`, as the last keyword, whose value is a new dict.
    `Block`, `Function`

Two kinds of name cannot be written in Python. `$module.name` is a function or class of
`bge_roku.runtime.module`, so no game can shadow it: `$builtins.isinstance`. A name that starts
with a dot is a temporary. It is unique in its module, and is a local variable of the nearest
function (or module body) that assigns it without `Nonlocal`, even inside a class body.
"""

from __future__ import annotations

import ast

MARKS = (
    "abstractmethod",
    "classmethod",
    "deleter",
    "inline",
    "kernel",
    "property",
    "setter",
    "specialize",
    "staticmethod",
)


class Block(ast.expr):
    """Statements, and then the expression that gives the value. No jump leaves it."""

    _fields = ("body", "value")
    body: list[ast.stmt]
    value: ast.expr


class Function(ast.expr):
    """A function as a value, which binds no name: a lambda that may have statements."""

    _fields = ("definition",)
    definition: ast.FunctionDef


class Fresh(ast.stmt):
    """Makes temporaries new variables, so that closures made earlier keep the old ones."""

    _fields = ("names",)
    names: list[str]
