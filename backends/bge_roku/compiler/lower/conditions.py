"""Truth, and what a test says about the locals on each side of it."""

from __future__ import annotations

import ast
from typing import NamedTuple

from bge_roku.compiler import ir
from bge_roku.compiler.infer.types import BOOL, HEAP, NONE, NUMBER, PRIMITIVE, RAW, STR, is_only
from bge_roku.compiler.lower import (
    builtins,
    calls,
    comparisons,
    expressions,
    intrinsics,
    variables,
)
from bge_roku.compiler.lower.builder import Builder, Types, joined
from bge_roku.compiler.lower.type_tests import Split
from bge_roku.compiler.lower.values import Value, boolean, both, constant, either, is_kind
from bge_roku.compiler.resolve.entities import Intrinsic


class Test(NamedTuple):
    code: str
    if_true: Types | None
    if_false: Types | None
    value: Value | None = None
    """The expression's own value, held, if it was asked for and is not just the Boolean."""

    @property
    def sides(self) -> tuple[Types | None, Types | None]:
        return self.if_true, self.if_false


def lower_test(b: Builder, node: ast.expr, keep_value: bool = False) -> Test:
    match node:
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            inner = lower_test(b, operand)
            return Test(ir.negated(inner.code), inner.if_false, inner.if_true)
        case ast.BoolOp(op=operation, values=operands) if not keep_value:
            return _chain(b, operands, isinstance(operation, ast.And))
        case ast.Compare(left=left, ops=[ast.Is() | ast.IsNot() as operation], comparators=[right]):
            first, second = expressions.lower_each(b, [left, right])
            split = comparisons.identity(b, first, second)
            return _narrow(b, left, split if isinstance(operation, ast.Is) else split.negated())
        case ast.Call(func=callee, args=[subject, *_]):
            entity = variables.static(b, callee)
            if isinstance(entity, Intrinsic) and (found := intrinsics.test(b, entity.name, node)):
                return _narrow(b, subject, found)
    value = expressions.lower(b, node)
    if keep_value and value.type != BOOL:
        value = b.hold(value)
    test = _narrow(b, node, Split(truth(b, value), value.type & ~NONE, value.type))
    return test._replace(value=value) if keep_value and value.type != BOOL else test


def lower_boolean_operator(b: Builder, operands: list[ast.expr], is_and: bool) -> Value:
    """Return the value of `and` or `or`, which is one of the operands."""
    if len(operands) == 1:
        return expressions.lower(b, operands[0])
    test = lower_test(b, operands[0], keep_value=True)

    def rest() -> Value:
        return lower_boolean_operator(b, operands[1:], is_and)

    def first() -> Value:
        if test.value is None:
            return constant(not is_and)
        return test.value if is_and else test.value.narrowed(test.value.type & ~NONE)

    return b.choose(test.code, rest if is_and else first, first if is_and else rest, test.sides)


def truth(b: Builder, value: Value) -> str:
    """Return the condition that a value is true."""
    type_ = value.type
    if value.constant is not None or type_ == NONE:
        return "true" if value.constant and value.constant.value else "false"
    if type_ == BOOL:
        return value.term if " or " in value.code else value.code
    if is_only(type_, NUMBER):
        return f"{value.term} <> 0"
    if type_ == STR:
        return f'{value.term} <> ""'
    with_bool = sum(b.members.ways(type_ & ~PRIMITIVE, "__bool__").values())
    with_length = sum(b.members.ways(type_ & ~PRIMITIVE, "__len__").values())
    if not with_bool and not with_length and not type_ & PRIMITIVE & ~NONE:
        return is_kind(value, ~NONE) if type_ & (NONE | RAW) else "true"
    if type_ & NONE and not type_ & HEAP:
        held = b.hold(value)
        chosen = b.choose(
            is_kind(held, ~NONE),
            lambda: boolean(truth(b, held.narrowed(type_ & ~NONE))),
            lambda: constant(False),
        )
        return truth(b, chosen)
    if type_ == with_bool:
        return truth(b, calls.method(b, value, "__bool__").narrowed(BOOL))
    if type_ == with_length and not with_bool:
        return f"{builtins.length(b, value).term} > 0"
    return truth(b, calls.runtime(b, "operators.truth", value).narrowed(BOOL))


def _narrow(b: Builder, subject: ast.expr, split: Split) -> Test:
    code = "false" if not split.passing else "true" if not split.failing else split.code
    local = variables.local_of(b, subject)
    sides = [
        None if code == never else b.types if local is None else {**b.types, local: type_}
        for never, type_ in (("false", split.passing), ("true", split.failing))
    ]
    return Test(code, sides[0], sides[1])


def _chain(b: Builder, operands: list[ast.expr], is_and: bool) -> Test:
    first = lower_test(b, operands[0])
    onward, decided = first.sides if is_and else first.sides[::-1]
    if len(operands) == 1 or onward is None:
        return first
    if decided is None:
        b.types = onward
        return _chain(b, operands[1:], is_and)
    taken = b.in_use()[0]
    body, rest, _ = b.capture(lambda: _chain(b, operands[1:], is_and), onward)
    if rest is None:
        rest = Test("false" if is_and else "true", None, None)
    if body:
        if rest.code[0] == "t" and rest.code[1:].isdigit() and int(rest.code[1:]) > taken:
            # The rest leaves its answer in a temporary of its own, which serves the whole chain.
            held = Value(rest.code, BOOL)
            b.line(f"{held.code} = {boolean(first.code).term}")
        else:
            held = b.copy(boolean(first.code))
            body.append(ir.Line(f"{held.code} = {boolean(rest.code).term}", b.place))
        b.out.append(ir.If(held.code if is_and else ir.negated(held.code), body, [], b.place))
        code = held.code
    else:
        code = both(first.code, rest.code) if is_and else either(first.code, rest.code)
    if is_and:
        return Test(
            code if rest.if_true is not None else "false",
            rest.if_true,
            joined(decided, rest.if_false),
        )
    return Test(
        code if rest.if_false is not None else "true", joined(decided, rest.if_true), rest.if_false
    )
