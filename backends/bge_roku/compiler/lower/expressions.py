"""Lowers any expression, by handing it to the module that knows its kind."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from functools import partial

from bge_roku.compiler import ir
from bge_roku.compiler.desugar import core
from bge_roku.compiler.lower import (
    arithmetic,
    attributes,
    calls,
    closures,
    comparisons,
    conditions,
    containers,
    statements,
    variables,
)
from bge_roku.compiler.lower.builder import Builder, joined
from bge_roku.compiler.lower.values import Grade, Value, boolean
from bge_roku.compiler.resolve.entities import Constant


def lower(b: Builder, node: ast.expr) -> Value:
    """Add an expression's statements, and return the code for its value."""
    match node:
        case ast.Name(id=name):
            if b.function is None and b.module.is_still_builtin(node):
                if (builtin := variables.static(b, node)) is not None:
                    return variables.value_of(b, builtin)
            return variables.load(b, name)
        case ast.Constant(value=value):
            return variables.value_of(b, Constant(value))
        case ast.Attribute():
            entity = variables.static(b, node)
            return variables.value_of(b, entity) if entity else attributes.lower_attribute(b, node)
        case ast.Call():
            if not b.inline_depth and b.place is not None:
                b.place = (b.module, getattr(node, "lineno", b.place[1]))
            return calls.lower_call(b, node)
        case ast.BinOp():
            if isinstance(node.left, ast.BinOp | ast.Constant):
                if isinstance(entity := variables.static(b, node), Constant):
                    return variables.value_of(b, entity)
            left, right = lower_each(b, [node.left, node.right])
            return arithmetic.binary(b, node.op, left, right)
        case ast.Subscript():
            return containers.get_item(b, *containers.lower_operands(b, node))
        case ast.Compare():
            return comparisons.lower_comparison(b, node)
        case ast.UnaryOp(op=ast.Not()):
            return boolean(_settled(b, conditions.lower_test(b, node)))
        case ast.UnaryOp():
            return arithmetic.unary(b, node.op, lower(b, node.operand))
        case ast.BoolOp():
            return conditions.lower_boolean_operator(b, node.values, isinstance(node.op, ast.And))
        case ast.IfExp():
            test = conditions.lower_test(b, node.test)
            arms = partial(lower, b, node.body), partial(lower, b, node.orelse)
            return b.choose(test.code, *arms, test.sides)
        case ast.List() | ast.Tuple():
            return containers.lower_display(b, node)
        case core.Block():
            place = b.place
            statements.lower_all(b, node.body)
            b.place = place
            return lower(b, node.value)
        case core.Function():
            assert b.scope is not None
            return closures.make_closure(b, b.scope.nested[node.definition])
    raise AssertionError(f"{type(node).__name__} is not in the core language")


def lower_each(b: Builder, nodes: Sequence[ast.expr]) -> list[Value]:
    if len(nodes) == 1:
        return [lower(b, nodes[0])]
    return b.in_order([partial(lower, b, each) for each in nodes])


def discard(b: Builder, value: Value) -> None:
    """Evaluate a value that nothing uses, in case it raises."""
    if value.grade is Grade.FLEETING and value.code != ir.RESULT:
        b.copy(value)


def _settled(b: Builder, test: conditions.Test) -> str:
    """Return a test's code, and go on with what either answer leaves."""
    b.continue_with(joined(test.if_true, test.if_false))
    return test.code
