"""Arithmetic: BrightScript's own where the operands are numbers, and methods where they are not."""

from __future__ import annotations

import ast
from collections.abc import Callable
from functools import partial

from bge_roku.compiler import ir
from bge_roku.compiler.emit import spelling
from bge_roku.compiler.infer.types import (
    BOOL,
    FLOAT,
    HEAP,
    INT,
    LONG,
    NONE,
    NUMBER,
    OBJECT,
    SHAPES,
    SMALL,
    STR,
    is_only,
)
from bge_roku.compiler.lower import calls, comparisons, kernels, variables
from bge_roku.compiler.lower.builder import Builder
from bge_roku.compiler.lower.values import Value, computed, constant, read
from bge_roku.compiler.resolve.constants import fold
from bge_roku.compiler.resolve.operator_source import BINARY_OPERATORS

_PLAIN = ("+", "-", "*")
_UNARY = {ast.USub: "neg", ast.UAdd: "pos", ast.Invert: "invert"}


def binary(
    b: Builder, operation: ast.operator, left: Value, right: Value, in_place: bool = False
) -> Value:
    if left.constant and right.constant:
        if known := fold(operation, left.constant.value, right.constant.value):
            return variables.value_of(b, known)
    symbol, name = BINARY_OPERATORS[type(operation)]
    types = left.type | right.type
    if is_only(types, NUMBER) and (result := _on_numbers(b, symbol, left, right)) is not None:
        return result
    if types == STR and symbol == "+":
        return computed(f"{left.term} + {right.term}", STR, left, right)
    if types == BOOL and symbol in "&|^":
        word = {"&": "and", "|": "or", "^": "<>"}[symbol]
        return computed(f"({left.term} {word} {right.term})", BOOL, left, right)

    in_place = in_place and bool(b.members.ways(left.type, f"__i{name}__"))
    general = f"binary.do_{'i' if in_place else ''}{name}"
    if symbol in (*_PLAIN, "/") and may_be_numbers(b, left, right, name):
        left, right = b.hold(left), b.hold(right)
        if symbol == "+" and left.type & right.type & STR and not is_engine(b):
            return _as_unknown(b, calls.runtime(b, general, left, right))
        return speculate(b, partial(_as_numbers, b, symbol, left, right), general, left, right)
    own = f"__{'i' if in_place else ''}{name}__"
    if is_only(left.type, SHAPES) and sum(b.members.ways(left.type, own).values()) == left.type:
        left, right = b.hold(left), b.hold(right)
        fallback = f"binary.do_{name}" if in_place else f"binary.do_r{name}"
        return _unless_declined(b, calls.method(b, left, own, right), fallback, left, right)
    return calls.runtime(b, general, left, right)


def unary(b: Builder, operation: ast.unaryop, operand: Value) -> Value:
    if operand.constant and (known := fold(operation, operand.constant.value)):
        return variables.value_of(b, known)
    name = _UNARY[type(operation)]
    if is_only(operand.type, INT if name == "invert" else NUMBER):
        symbol = {"neg": "-", "pos": "", "invert": "not "}[name]
        return computed(f"{symbol}{operand.term}", operand.type, operand)
    if is_only(operand.type, SHAPES) and b.members.ways(operand.type, f"__{name}__"):
        return calls.method(b, operand, f"__{name}__")
    return calls.runtime(b, f"binary.do_{name}", operand)


def may_be_numbers(b: Builder, left: Value, right: Value, name: str) -> bool:
    """Whether both operands are probably numbers, though one might be anything."""
    return bool(
        left.type & NUMBER
        and right.type & NUMBER
        and (_is_unknown(left) or not b.members.ways(left.type & SHAPES, f"__{name}__"))
        and (_is_unknown(right) or not b.members.ways(right.type & SHAPES, f"__r{name}__"))
        and b.module.name != "bge_roku.runtime.binary"
    )


def is_engine(b: Builder) -> bool:
    """Whether this is the engine's code, where two unknown operands are seldom text."""
    return b.module.is_trusted and not b.module.is_runtime


def _is_unknown(value: Value) -> bool:
    """Whether a type is so wide that the shapes in it are no evidence."""
    return bool(value.type & HEAP) or value.type & (NONE | STR) == NONE | STR


def speculate(b: Builder, quick: Callable[[], Value], general: str, *operands: Value) -> Value:
    """Try BrightScript's own operator, which throws on all but numbers. Entering `try` is free."""
    result = b.temporary()
    handler, other, _ = b.capture(lambda: calls.runtime(b, general, *operands))
    if other is not None:
        handler.append(ir.Line(f"{result} = {other.code}", b.place))
    other_type = _as_unknown(b, other).type if other else 0
    attempt, found, _ = b.capture(quick)
    if found is not None:
        code = found.term if found.type == BOOL else found.code
        attempt.append(ir.Line(f"{result} = {code}", b.place))
    b.out.append(ir.Try(attempt, "e", handler, ir.Guard.GUESS))
    return Value(result, (found.type if found else 0) | other_type)


def _as_numbers(b: Builder, symbol: str, left: Value, right: Value) -> Value:
    """Return an operation that throws unless both operands are numbers."""
    first, second = (each.narrowed(each.type & NUMBER) for each in (left, right))
    if symbol == "+" and left.type & right.type & STR and not first.type & second.type & SMALL:
        first = computed(f"1& * {first.term}", first.type, first)
    result = _on_numbers(b, symbol, first, second)
    assert result is not None
    return result


def _as_unknown(b: Builder, value: Value) -> Value:
    """As HEAP, a result's shapes do not stop the next operation from being tried on numbers."""
    b.heap.escape(value.type)
    return value.narrowed(value.type & ~OBJECT | (HEAP if value.type & OBJECT else 0))


def as_float(value: Value) -> Value:
    """Return a number as a Double."""
    if value.constant is not None:
        return constant(float(value.constant.value))
    return value if value.type == FLOAT else computed(f"1# * {value.term}", FLOAT, value)


def _unless_declined(b: Builder, result: Value, fallback: str, left: Value, right: Value) -> Value:
    declined = variables.not_implemented(b)
    if not result.type & declined.type:
        return result
    held = b.copy(result)
    split = comparisons.identity(b, held, declined)
    other = b.replace_when(held, split.code, lambda: calls.runtime(b, fallback, left, right))
    return held.narrowed(split.failing | other)


def _on_numbers(b: Builder, symbol: str, left: Value, right: Value) -> Value | None:
    types = left.type | right.type
    are_ints = is_only(types, INT)
    if symbol == "+" and are_ints and right.constant is not None and right.constant.value == 0:
        return left
    if b.is_kernel and (result := kernels.arithmetic(b, symbol, left, right)) is not None:
        return result
    if symbol in _PLAIN:
        type_ = (LONG if left.type & INT and right.type & INT else 0) | types & FLOAT
        first, second = _widened(left, right)
        return computed(f"{first} {symbol} {second}", type_, left, right)
    if symbol == "/":
        if right.constant is None or right.constant.value == 0:
            right = b.hold(right)
            message = constant("division by zero" if are_ints else "float division by zero")
            b.when(
                f"{right.term} = 0",
                lambda: calls.runtime(b, "errors.throw_zero_division", message),
            )
        first = left.term if FLOAT in (left.type, right.type) else as_float(left).term
        return computed(f"{first} / {right.term}", FLOAT, left, right)
    if symbol == "**":
        if right.constant is not None and right.constant.value == 2 and right.type == SMALL:
            return _square(b, b.hold(left), right)
        return calls.runtime(b, "numbers.power", left, right)
    if are_ints:
        return on_ints(b, symbol, left, right)
    if symbol in ("//", "%") and FLOAT in (left.type, right.type):
        name = "floor_divide_floats" if symbol == "//" else "modulo_floats"
        return calls.runtime(b, f"numbers.{name}", as_float(left), as_float(right))
    return None


def _square(b: Builder, base: Value, two: Value) -> Value:
    product = _on_numbers(b, "*", base, base)
    assert product is not None
    if b.is_kernel or not product.type & FLOAT:
        return product
    held = b.copy(product)
    # Where a product becomes infinite, a power raises OverflowError.
    b.when(f"{held.code} = m.inf", lambda: calls.runtime(b, "numbers.power", base, two))
    return held


def on_ints(b: Builder, symbol: str, left: Value, right: Value) -> Value | None:
    types = left.type | right.type
    if symbol in "&|^":
        type_ = SMALL if types == SMALL else LONG if LONG in (left.type, right.type) else INT
        if symbol != "^":
            word = "and" if symbol == "&" else "or"
            return computed(f"{left.term} {word} {right.term}", type_, left, right)
        x, y = b.hold(left).term, b.hold(right).term
        return computed(f"({x} or {y}) and (not ({x} and {y}))", type_)
    amount = right.constant.value if right.constant else -1
    if symbol in ("<<", ">>") and 0 <= amount < 63:
        return _on_numbers(b, "*" if symbol == "<<" else "//", left, constant(1 << amount))
    if symbol in ("//", "%") and amount > 0:
        return _by_positive(b, symbol, left, right, amount)
    name = {
        "//": "floor_divide_ints",
        "%": "modulo_ints",
        "<<": "shift_left",
        ">>": "shift_right",
    }.get(symbol)
    return calls.runtime(b, f"numbers.{name}", left, right) if name else None


def _by_positive(b: Builder, symbol: str, left: Value, right: Value, amount: int) -> Value:
    """BrightScript's division rounds toward zero, where Python's rounds down."""
    type_ = left.type if right.type == SMALL else LONG
    is_power_of_two = amount & (amount - 1) == 0
    if is_power_of_two:
        if symbol == "%":
            return computed(f"{left.term} and {constant(amount - 1).term}", type_ | left.type, left)
        return computed(f"({left.term} and {constant(-amount).term}) \\ {right.term}", type_, left)
    if symbol == "%":
        result = b.copy(read(f"{left.term} mod {right.term}", type_))
        b.when(
            f"{result.code} < 0", lambda: b.line(f"{result.code} = {result.code} + {right.term}")
        )
        return result
    left = b.hold(left)
    result = b.copy(read(f"{left.term} \\ {right.term}", type_))
    b.when(
        f"{left.term} mod {right.term} < 0", lambda: b.line(f"{result.code} = {result.code} - 1")
    )
    return result


def _widened(left: Value, right: Value) -> tuple[str, str]:
    """Return the operands so that two Integers cannot meet, and overflow at 32 bits."""
    if not left.type & right.type & SMALL:
        return left.term, right.term
    if right.constant is not None:
        return left.term, spelling.integer(right.constant.value, is_long=True)
    if left.constant is not None:
        return spelling.integer(left.constant.value, is_long=True), right.term
    return f"1& * {left.term}", right.term
