"""Pastes small functions of ours into their callers, where their types are also sharper."""

from __future__ import annotations

import ast
import functools

from bge_roku.compiler.lower import expressions
from bge_roku.compiler.lower.builder import Builder
from bge_roku.compiler.lower.values import Value, constant
from bge_roku.compiler.resolve.entities import Function

_DEEPEST = 4
_MOST_NODES = 7
_SIMPLE = (ast.Name, ast.Constant, ast.Attribute, ast.Subscript, ast.BinOp)
_MOST_KERNEL_NODES = 48
_ARITHMETIC = (*_SIMPLE, ast.Compare, ast.BoolOp, ast.UnaryOp)
_PASTEABLE = (
    *_SIMPLE,
    ast.Call,
    ast.Compare,
    ast.BoolOp,
    ast.UnaryOp,
    ast.IfExp,
    ast.List,
    ast.Tuple,
)


def is_worthwhile(b: Builder, function: Function) -> bool:
    return b.inline_depth < _DEEPEST and _body(function) is not None


def paste(b: Builder, function: Function, arguments: list[Value]) -> Value:
    body = _body(function)
    assert body is not None
    if not _is_one_template(function):
        arguments = [b.hold(each) for each in arguments]
    b.program.use(function.module)
    b.program.functions_reached.add(function)
    given = {
        function.scope.locals[n]: v for n, v in zip(function.parameters, arguments, strict=True)
    }
    saved = (b.module, b.scope, b.function, b.in_class, b.inlined, b.types, b.is_kernel)
    b.module, b.scope, b.function, b.in_class = function.module, function.scope, function, None
    b.inlined, b.types = given, {local: value.type for local, value in given.items()}
    b.is_kernel = "kernel" in function.marks
    b.inline_depth += 1
    try:
        for name, node in _kernel_locals(function):
            local = function.scope.locals[name]
            given[local] = b.copy(expressions.lower(b, node))
            b.types = {**b.types, local: given[local].type}
        value = expressions.lower(b, body)
        if isinstance(function.node.body[-1], ast.Return):
            return value
        expressions.discard(b, value)
        return constant(None)
    finally:
        b.inline_depth -= 1
        b.module, b.scope, b.function, b.in_class, b.inlined, b.types, b.is_kernel = saved


@functools.lru_cache(maxsize=4096)
def _body(function: Function) -> ast.expr | None:
    """Return the one expression that a function is, if it should be pasted."""
    if not function.module.is_trusted or function.parent is not None:
        return None
    statements = [each for each in function.node.body if not isinstance(each, ast.Pass)]
    match statements[len(_kernel_locals(function)) :]:
        case []:
            return ast.Constant(None)
        case [ast.Return(value=ast.expr() as body) | ast.Expr(value=body)]:
            nodes = [each for each in ast.walk(body) if isinstance(each, ast.expr)]
            if "inline" in function.marks:
                return body if all(isinstance(each, _PASTEABLE) for each in nodes) else None
            if "kernel" in function.marks:
                is_plain = all(isinstance(each, _ARITHMETIC) for each in nodes)
                return body if is_plain and len(nodes) <= _MOST_KERNEL_NODES else None
            is_small = len(nodes) <= _MOST_NODES and all(isinstance(e, _SIMPLE) for e in nodes)
            return body if is_small and "specialize" not in function.marks else None
    return None


def _kernel_locals(function: Function) -> list[tuple[str, ast.expr]]:
    """Return the variable that a two-line kernel works out before its result."""
    match function.node.body:
        case [ast.Assign(targets=[ast.Name(id=name)], value=value), ast.Return()]:
            if "kernel" in function.marks and name not in function.parameters:
                return [(name, value)]
    return []


@functools.lru_cache(maxsize=4096)
def _is_one_template(function: Function) -> bool:
    """Whether it runs no statement before it has used each argument, once."""
    body = _body(function)
    match body:
        case ast.Call(func=ast.Attribute(value=ast.Name(id="native")), args=arguments):
            parts = [each.value if isinstance(each, ast.Attribute) else each for each in arguments]
        case ast.Attribute(value=part):
            parts = [part]
        case _:
            return False
    names = [each.id for each in parts if isinstance(each, ast.Name)]
    is_flat = all(isinstance(each, ast.Name | ast.Constant) for each in parts)
    return is_flat and len(names) == len(set(names))
