"""What differs inside a `@kernel`: as under numba, annotations convert, and nothing is checked.

Its ints are 32-bit, and its arrays are bare roArrays.
"""

from __future__ import annotations

import ast
import re

from bge_roku.compiler import ir
from bge_roku.compiler.infer.types import (
    BOOL,
    FLOAT,
    INT,
    KERNEL_FLOATS,
    KERNEL_INTS,
    NUMBER,
    SMALL,
    is_only,
)
from bge_roku.compiler.lower import arithmetic as general
from bge_roku.compiler.lower import conditions
from bge_roku.compiler.lower.builder import Builder
from bge_roku.compiler.lower.values import Value, boolean, computed, constant, read
from bge_roku.compiler.resolve.entities import Function

ARRAY_ITEMS = "native_items"
_OFFSET = re.compile(r"(\w+|\(\w+ \* \d+\)) \+ (\d{1,4})")
_ANNOTATIONS = {
    "int": SMALL,
    "float": FLOAT,
    "bool": BOOL,
    "FloatArray": KERNEL_FLOATS,
    "IntArray": KERNEL_INTS,
}


def convert_arguments(b: Builder, kernel: Function, values: list[Value]) -> list[Value]:
    signature = kernel.node.args
    converted = []
    for parameter, value in zip(signature.posonlyargs + signature.args, values, strict=False):
        name = ast.unparse(parameter.annotation) if parameter.annotation else ""
        wanted = _ANNOTATIONS.get(name.strip("'\"").rpartition(".")[2])
        if wanted is None:
            b.refuse(
                f"The kernel {kernel.name} has no usable type for {parameter.arg}.",
                f"Annotate it as one of {', '.join(_ANNOTATIONS)}.",
            )
        converted.append(convert(b, value, wanted))
    return converted


def convert(b: Builder, value: Value, wanted: int) -> Value:
    if value.type == wanted:
        return value
    if wanted == BOOL:
        return b.hold(boolean(conditions.truth(b, value)))
    if wanted in (KERNEL_FLOATS, KERNEL_INTS):
        return read(f"{value.term}.{b.names.field(ARRAY_ITEMS)}", wanted)
    if value.type == BOOL:
        value = b.choose(value.term, lambda: constant(1), lambda: constant(0))
    return general.as_float(value) if wanted == FLOAT else b.as_small(value)


def arithmetic(b: Builder, symbol: str, left: Value, right: Value) -> Value | None:
    """Return the result on two numbers, or None where it is the same as outside a kernel."""
    types = left.type | right.type
    if symbol == "+" and types == SMALL and right.constant is not None:
        # A column of a row is often a place plus two constants.
        if (offset := _OFFSET.fullmatch(left.code)) and 0 <= right.constant.value < 10000:
            return computed(f"{offset[1]} + {int(offset[2]) + right.constant.value}", SMALL, left)
    if symbol in ("+", "-", "*") and is_only(types, SMALL | FLOAT):
        type_ = left.type & right.type & SMALL | types & FLOAT
        return computed(f"{left.term} {symbol} {right.term}", type_, left, right)
    if symbol == "/" and (right.constant is None or right.constant.value == 0):
        # A device stops at a division by zero, where numba gives an infinity or NaN.
        left, right = b.hold(general.as_float(left)), b.hold(right)
        result = b.temporary()
        attempt = ir.Line(f"{result} = {left.term} / {right.term}", b.place)
        infinite = ir.Line(f"{result} = {left.term} * m.inf", b.place)
        b.out.append(ir.Try([attempt], "e", [infinite], ir.Guard.DIVISION))
        return Value(result, FLOAT)
    if types == SMALL and symbol == "<<":
        return computed(f"{left.term} << {right.term}", SMALL, left, right)
    if types == SMALL and right.constant is None and symbol in (">>", "//", "%"):
        x, y = b.hold(left), b.hold(right)
        # BrightScript's own operators are Python's while nothing is negative.
        native = {">>": ">>", "//": "\\", "%": "mod"}[symbol]
        return b.choose(
            f"{x.term} >= 0 and {y.term} {'>=' if symbol == '>>' else '>'} 0",
            lambda: computed(f"{x.term} {native} {y.term}", SMALL),
            lambda: b.as_small(general.on_ints(b, symbol, x, y) or x),
        )
    return None


def rounded(b: Builder, value: Value, name: str) -> Value | None:
    """Return `floor`, `ceil` or `int` of a number.

    Assigning to an Integer may truncate or floor, and each is put right afterwards.
    """
    if is_only(value.type, INT):
        return value
    if not is_only(value.type, NUMBER):
        return None
    x = b.hold(value)
    result = b.as_small(x)
    down = f"{result.code} > {x.term}" + (f" and {x.term} >= 0" if name == "int" else "")
    up = f"{result.code} < {x.term}" + (f" and {x.term} < 0" if name == "int" else "")
    if name != "ceil":
        b.when(down, lambda: b.line(f"{result.code} = {result.code} - 1"))
    if name != "floor":
        b.when(up, lambda: b.line(f"{result.code} = {result.code} + 1"))
    return result
