"""Built-in functions that need no call when the types of their arguments are known."""

from __future__ import annotations

import ast
from functools import partial

from bge_roku.compiler.infer.types import BOOL, FLOAT, INT, NUMBER, SHAPES, SMALL, STR, is_only
from bge_roku.compiler.lower import (
    arithmetic,
    calls,
    comparisons,
    conditions,
    containers,
    kernels,
    type_tests,
)
from bge_roku.compiler.lower.builder import Builder
from bge_roku.compiler.lower.values import Arguments, Value, boolean, computed, constant, read
from bge_roku.compiler.resolve.entities import Class, Function


def shortcut(b: Builder, callee: Function | Class, arguments: Arguments) -> Value | None:
    """Return a call's result, or None to call the runtime after all."""
    if not callee.module.is_runtime or not arguments.is_plain or getattr(callee, "owner", None):
        return None
    values = arguments.positional
    name = b.project.builtin_names.get((callee.module.name, callee.node.name))
    if name in ("min", "max") and len(values) > 1:
        return _extreme(b, ast.Lt if name == "min" else ast.Gt, values)
    if len(values) != 1:
        return None
    if callee.module.name.endswith(".math") and callee.name in ("floor", "ceil") and b.is_kernel:
        return kernels.rounded(b, values[0], callee.name)
    return _of_one(b, name, values[0])


def length(b: Builder, value: Value) -> Value:
    """Return `len` of a value whose class is known to have `__len__`."""
    found = containers.storage(b, value, "__len__")
    return read(f"{found[0]}.Count()", SMALL) if found else calls.method(b, value, "__len__")


def _of_one(b: Builder, name: str | None, value: Value) -> Value | None:
    type_ = value.type
    match name:
        case "type":
            return type_tests.class_of(b, value)
        case "bool":
            return boolean(conditions.truth(b, value))
        case "len" if containers.storage(b, value, "__len__"):
            return length(b, value)
        case "len" if is_only(type_, SHAPES | STR):
            is_sized = sum(b.members.ways(type_, "__len__").values()) == type_
            return length(b, value) if is_sized else None
        case "str" if type_ == STR:
            return value
        case "int" if type_ == BOOL:
            return b.choose(value.term, lambda: constant(1), lambda: constant(0))
        case "int" if is_only(type_, INT) or b.is_kernel:
            return kernels.rounded(b, value, "int")
        case "int" if type_ == FLOAT:
            return calls.runtime(b, "numbers.truncate_to_int", value)
        case "float" if is_only(type_, NUMBER):
            return arithmetic.as_float(value)
        case "float" if type_ & NUMBER and arithmetic.is_engine(b):
            value = b.hold(value)
            quick = computed(f"1# * {value.term}", FLOAT, value)
            return arithmetic.speculate(b, lambda: quick, "numbers.to_float", value)
        case "abs" if is_only(type_, NUMBER):
            result = b.copy(value)
            # Subtracting from zero also turns -0.0 into 0.0.
            b.replace_when(result, f"{result.code} <= 0", lambda: computed(f"0 - {result.code}", 0))
            return Value(result.code, type_)
    return None


def _extreme(b: Builder, beats: type[ast.cmpop], values: list[Value]) -> Value:
    best = Value(b.copy(values[0]).code, values[0].type)
    others = [b.hold(each) for each in values[1:]]
    for other in others:
        is_better = conditions.truth(b, comparisons.ordering(b, beats, other, best))
        type_ = b.replace_when(best, is_better, partial(b.hold, other))
        best = Value(best.code, best.type | type_)
    return best
