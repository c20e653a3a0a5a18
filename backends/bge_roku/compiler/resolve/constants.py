"""Arithmetic on constants, done once here so that the channel need not."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable
from typing import Any

from bge_roku.compiler.resolve.entities import Constant

_LONGEST_TEXT = 256
_OPERATIONS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Invert: operator.invert,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def fits_64_bits(value: int) -> bool:
    return -(2**63) <= value < 2**63


def fold(operation: ast.AST, *operands: Any) -> Constant | None:
    """Return the result, or None if it raises or is too large. An int may be too wide to emit."""
    function = _OPERATIONS.get(type(operation))
    if function is None:
        return None
    if isinstance(operation, ast.Pow | ast.LShift) and not (
        isinstance(operands[1], int | float) and operands[1] <= 2048
    ):
        return None
    if isinstance(operation, ast.Mult | ast.Mod) and any(isinstance(o, str) for o in operands):
        return None
    try:
        result = function(*operands)
    except (ArithmeticError, TypeError, ValueError):
        return None
    if isinstance(result, complex) or (isinstance(result, str) and len(result) > _LONGEST_TEXT):
        return None
    return Constant(result)
