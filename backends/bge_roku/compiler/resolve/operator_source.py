"""The runtime module `binary`: for each operator, the same steps with another symbol.

They run only where inference cannot tell what the operands are. Each is specialised, so the
steps that its operands' kinds rule out are dropped.
"""

from __future__ import annotations

import ast

BINARY_OPERATORS: dict[type[ast.operator], tuple[str, str]] = {
    ast.Add: ("+", "add"),
    ast.Sub: ("-", "sub"),
    ast.Mult: ("*", "mul"),
    ast.Div: ("/", "truediv"),
    ast.FloorDiv: ("//", "floordiv"),
    ast.Mod: ("%", "mod"),
    ast.Pow: ("**", "pow"),
    ast.LShift: ("<<", "lshift"),
    ast.RShift: (">>", "rshift"),
    ast.BitAnd: ("&", "and"),
    ast.BitOr: ("|", "or"),
    ast.BitXor: ("^", "xor"),
    ast.MatMult: ("@", "matmul"),
}
_ORDERINGS = {"<": ("lt", "gt"), "<=": ("le", "ge"), ">": ("gt", "lt"), ">=": ("ge", "le")}

_HEAD = """
from bge_roku.runtime import native
from bge_roku.runtime.operators import unordered, unsupported, unsupported_unary
"""

_NUMBERS = """
    if native.is_number(a) and native.is_number(b):
        return a {symbol} b
"""
_STRINGS = """
    if isinstance(a, str) and isinstance(b, str):
        return a {symbol} b
"""
_INTS = """
    if native.is_number(a) and native.is_number(b) and isinstance(a, int) and isinstance(b, int):
        return a {symbol} b
"""
_FLOATS = """
    if native.is_number(a) and native.is_number(b):
        return float(a) {symbol} float(b)
"""
_TWO_BOOLS = """
    if isinstance(a, bool) and isinstance(b, bool):
        return a {symbol} b
"""
_BOOLS_AS_INTS = """
    if isinstance(a, bool) and isinstance(b, (int, float)):
        return (1 if a else 0) {symbol} b
    if isinstance(b, bool) and native.is_number(a):
        return a {symbol} (1 if b else 0)
"""
_TRY = """
    if hasattr({first}, "__{method}__"):
        result = {first}.__{method}__({second})
        if result is not NotImplemented:
            return result
"""
_UNARY = """
@native.specialize
def do_{name}(a):
    if isinstance(a, bool):
        return {symbol}(1 if a else 0)
    if isinstance(a, {numbers}):
        return {symbol}a
    if hasattr(a, "__{name}__"):
        return a.__{name}__()
    raise unsupported_unary("{symbol}", a)
"""


def operator_source() -> str:
    parts = [_HEAD]
    for symbol, name in BINARY_OPERATORS.values():
        reflected = _try("b", f"r{name}", "a") + f'    raise unsupported("{symbol}", a, b)\n'
        parts += [
            _function(name, _primitives(symbol) + _try("a", name, "b") + reflected),
            _function(f"r{name}", reflected),
            _function(f"i{name}", _try("a", f"i{name}", "b") + f"    return do_{name}(a, b)\n"),
        ]
    for symbol, (name, mirrored) in _ORDERINGS.items():
        body = (_NUMBERS + _STRINGS + _BOOLS_AS_INTS).format(symbol=symbol)
        body += _try("a", name, "b") + _try("b", mirrored, "a")
        parts.append(_function(name, body + f'    raise unordered("{symbol}", a, b)\n'))
    for symbol, name in (("-", "neg"), ("+", "pos"), ("~", "invert")):
        numbers = "int" if symbol == "~" else "(int, float)"
        parts.append(_UNARY.format(symbol=symbol, name=name, numbers=numbers))
    return "".join(parts)


def _primitives(symbol: str) -> str:
    if symbol == "@":
        return ""
    if symbol in ("//", "%"):
        steps = _INTS + _FLOATS
    elif symbol in ("<<", ">>", "&", "|", "^"):
        steps = _INTS + (_TWO_BOOLS if len(symbol) == 1 else "")
    else:
        steps = _NUMBERS + (_STRINGS if symbol == "+" else "")
    return (steps + _BOOLS_AS_INTS).format(symbol=symbol)


def _try(first: str, method: str, second: str) -> str:
    return _TRY.format(first=first, method=method, second=second)


def _function(name: str, body: str) -> str:
    return f"\n@native.specialize\ndef do_{name}(a, b):{body}"
