"""Calls: their starred arguments, and the few functions that are expanded where they stand."""

from __future__ import annotations

import ast

from bge_roku.compiler.desugar import comprehensions, hints, named_tuples
from bge_roku.compiler.desugar.builder import LOAD, parameters
from bge_roku.compiler.desugar.context import Context, last_name
from bge_roku.compiler.desugar.expressions import first_star, new_dict, new_list

_TYPE_VARIABLES = ("typing.TypeVar", "typing.ParamSpec", "typing.TypeVarTuple")
_ENUMS = ("enum.Enum", "enum.IntEnum", "enum.StrEnum", "enum.Flag", "enum.IntFlag")
_EXPANDED = frozenset(
    name.rpartition(".")[2]
    for name in (
        *_TYPE_VARIABLES,
        *_ENUMS,
        *named_tuples.FACTORIES,
        *("NewType", "TypedDict", "auto", "cast", "dataclass", "field", "make_dataclass"),
    )
)


def call(cx: Context, node: ast.Call) -> ast.expr:
    name, args = last_name(node.func), node.args
    if name in _EXPANDED or name in cx.aliases:
        if expanded := _expand(cx, cx.origin(node.func), node):
            return expanded
    if args and isinstance(args[0], ast.GeneratorExp):
        if fused := _fuse(cx, name, node, args[0]):
            return fused
    if name in ("isinstance", "issubclass") and isinstance(node.func, ast.Name):
        if len(args) == first_star(args) == 2 and not node.keywords:
            return cx.call(cx.expr(node.func), cx.expr(args[0]), hints.classes(cx, args[1]))

    function = cx.expr(node.func)
    plain = first_star(args)
    positional = [cx.expr(argument) for argument in args[:plain]]
    if plain < len(args):
        positional.append(ast.Starred(new_list(cx, args[plain:]), LOAD, lineno=cx.line))
    return ast.Call(function, positional, _keywords(cx, node.keywords), lineno=cx.line)


def _keywords(cx: Context, keywords: list[ast.keyword]) -> list[ast.keyword]:
    out: list[ast.keyword] = []
    merged: ast.expr | None = None
    for keyword in keywords:
        value = cx.expr(keyword.value)
        if merged:
            more = new_dict(cx, [cx.constant(keyword.arg), value]) if keyword.arg else value
            merged = cx.call("$support.merge_keywords", merged, more)
        elif keyword.arg:
            out.append(ast.keyword(keyword.arg, value, lineno=cx.line))
        else:
            merged = cx.call("$builtins.dict", value)
    if merged:
        out.append(ast.keyword(None, merged, lineno=cx.line))
    return out


def _fuse(cx: Context, name: str, node: ast.Call, items: ast.GeneratorExp) -> ast.expr | None:
    function = node.func
    if isinstance(function, ast.Attribute):
        literal = isinstance(function.value, ast.Constant)
        if literal and name == "join" and len(node.args) == 1 and not node.keywords:
            return cx.call(cx.expr(function), comprehensions.as_list(cx, items))
    elif name in comprehensions.CONSUMERS and cx.origin(function) == f"builtins.{name}":
        if not cx.may_hide_builtins():
            return comprehensions.fuse(cx, name, node, items)
    return None


def _expand(cx: Context, origin: str, node: ast.Call) -> ast.expr | None:
    if origin == "typing.cast" and len(node.args) == 2:
        return cx.expr(node.args[1])
    if origin in _TYPE_VARIABLES:
        return cx.name(hints.TYPE_ONLY)
    if origin == "typing.NewType":
        identity = cx.definition("<lambda>", parameters("value"), [cx.give(cx.name("value"))])
        return cx.function(identity)
    if origin == "typing.TypedDict":
        return cx.name("$builtins.dict")
    if origin in named_tuples.FACTORIES:
        return named_tuples.as_value(cx, node)
    if origin in _ENUMS:
        return cx.refuse("An enum cannot be made by a call.", "Write it as a class.")
    if origin == "enum.auto":
        return cx.refuse("`auto()` must be the whole value of a member.", "Write the number.")
    if origin in ("dataclasses.dataclass", "dataclasses.make_dataclass"):
        return cx.refuse("A dataclass cannot be made by a call.", "Write `@dataclass` on a class.")
    if origin == "dataclasses.field":
        cause = "`field()` must be the whole value of an annotated name in a dataclass."
        return cx.refuse(cause, "Write `name: type = field(...)` there.")
    return None
