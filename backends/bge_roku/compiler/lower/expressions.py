"""Lowers any expression, by handing it to the module that knows its kind."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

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
from bge_roku.compiler.lower.values import Grade, Value, boolean, constant
from bge_roku.compiler.resolve.entities import Constant


def lower(b: Builder, node: ast.expr) -> Value:
    """Add an expression's statements, and return the code for its value."""
    return _BY_KIND[type(node)](b, node)


def lower_each(b: Builder, nodes: Sequence[ast.expr]) -> list[Value]:
    if len(nodes) < 2:
        return [lower(b, nodes[0])] if nodes else []
    return b.in_order([partial(_BY_KIND[type(each)], b, each) for each in nodes])


def discard(b: Builder, value: Value) -> None:
    """Evaluate a value that nothing uses, in case it raises."""
    if value.grade is Grade.FLEETING and value.code != ir.RESULT:
        b.copy(value)


def _name(b: Builder, node: ast.Name) -> Value:
    if b.function is None and b.module.is_still_builtin(node):
        if (builtin := variables.static(b, node)) is not None:
            return variables.value_of(b, builtin)
    return variables.load(b, node.id)


def _constant(b: Builder, node: ast.Constant) -> Value:
    return constant(node.value)


def _attribute(b: Builder, node: ast.Attribute) -> Value:
    entity = variables.static(b, node)
    return variables.value_of(b, entity) if entity else attributes.lower_attribute(b, node)


def _call(b: Builder, node: ast.Call) -> Value:
    if not b.inline_depth and b.place is not None:
        b.place = (b.module, getattr(node, "lineno", b.place[1]))
    return calls.lower_call(b, node)


def _binary(b: Builder, node: ast.BinOp) -> Value:
    # Folded whole, since a part of it may need more than 64 bits.
    if ast.BinOp in (type(node.left), type(node.right)):
        if isinstance(entity := variables.static(b, node), Constant):
            return variables.value_of(b, entity)
    left, right = lower_each(b, [node.left, node.right])
    return arithmetic.binary(b, node.op, left, right)


def _subscript(b: Builder, node: ast.Subscript) -> Value:
    return containers.get_item(b, *containers.lower_operands(b, node))


def _unary(b: Builder, node: ast.UnaryOp) -> Value:
    if not isinstance(node.op, ast.Not):
        return arithmetic.unary(b, node.op, lower(b, node.operand))
    test = conditions.lower_test(b, node)
    b.continue_with(joined(test.if_true, test.if_false))
    return boolean(test.code)


def _boolean_operator(b: Builder, node: ast.BoolOp) -> Value:
    return conditions.lower_boolean_operator(b, node.values, isinstance(node.op, ast.And))


def _conditional(b: Builder, node: ast.IfExp) -> Value:
    test = conditions.lower_test(b, node.test)
    arms = partial(lower, b, node.body), partial(lower, b, node.orelse)
    return b.choose(test.code, *arms, test.sides)


def _block(b: Builder, node: core.Block) -> Value:
    place = b.place
    statements.lower_all(b, node.body)
    b.place = place
    return lower(b, node.value)


def _function(b: Builder, node: core.Function) -> Value:
    assert b.scope is not None
    return closures.make_closure(b, b.scope.nested[node.definition])


# These modules import one another, so their functions are looked up late.
_BY_KIND: dict[type[ast.expr], Callable[[Builder, Any], Value]] = {
    ast.Name: _name,
    ast.Constant: _constant,
    ast.Attribute: _attribute,
    ast.Call: _call,
    ast.BinOp: _binary,
    ast.Subscript: _subscript,
    ast.Compare: lambda b, node: comparisons.lower_comparison(b, node),
    ast.UnaryOp: _unary,
    ast.BoolOp: _boolean_operator,
    ast.IfExp: _conditional,
    ast.List: lambda b, node: containers.lower_display(b, node),
    ast.Tuple: lambda b, node: containers.lower_display(b, node),
    core.Block: _block,
    core.Function: _function,
}
