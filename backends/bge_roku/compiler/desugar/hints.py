"""Type expressions that appear where values do: `list[int]`, `A | None`, `Box[T]`."""

from __future__ import annotations

import ast

from bge_roku.compiler.desugar import ancestry
from bge_roku.compiler.desugar.context import Context, last_name

TYPE_ONLY = "$objects.TypeOnly"
BUILTIN_CLASSES = frozenset(
    ("bool", "dict", "float", "frozenset", "int", "list", "set", "str", "tuple")
)
_LOWER_CASE = BUILTIN_CLASSES | {"defaultdict", "deque", "object", "range", "type"}


def _could_be_type(node: ast.expr) -> bool:
    """A quick test of the spelling, which spares most expressions a search of their scopes."""
    name = last_name(node).lstrip("_")
    return name in _LOWER_CASE or (name[:1].isupper() and not name[1:].isupper())


def is_type_only(cx: Context, node: ast.expr) -> bool:
    node = ancestry.unsubscripted(node)
    return _could_be_type(node) and cx.origin(node).startswith(("typing.", "collections.abc."))


def subscripted(cx: Context, node: ast.Subscript) -> ast.expr | None:
    """The translation of a generic type with its arguments, or None if it is not one."""
    if not _could_be_type(node.value):
        return None
    if is_type_only(cx, node):
        return cx.name(TYPE_ONLY)
    if cx.origin(node.value).startswith(("builtins.", "collections.")):
        return cx.expr(node.value)
    known = ancestry.find(cx, node.value)
    if known and (
        getattr(known.node, "type_params", None)
        or any(isinstance(base, ast.Subscript) for base in known.node.bases)
    ):
        return cx.expr(node.value)
    return None


def alternatives(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
        return alternatives(node.left) + alternatives(node.right)
    return [node]


def _is_type(cx: Context, node: ast.expr) -> bool:
    if isinstance(node, ast.Subscript):
        return subscripted(cx, node) is not None
    return _could_be_type(node) and (
        cx.origin(node).startswith(("builtins.", "typing.", "collections."))
        or ancestry.find(cx, node) is not None
    )


def union(cx: Context, node: ast.BinOp) -> ast.expr | None:
    """The translation of a union of types, or None if this `|` is arithmetic."""
    members = alternatives(node)
    if not any(_is_type(cx, member) for member in members):
        return None
    if any(isinstance(member, ast.Subscript) or is_type_only(cx, member) for member in members):
        return cx.name(TYPE_ONLY)
    return classes(cx, node)


def classes(cx: Context, node: ast.expr) -> ast.expr:
    """The second argument of `isinstance`, with unions and nested tuples as one flat tuple."""
    members = _flattened(node)
    if members == [node] or any(isinstance(member, ast.Starred) for member in members):
        return cx.expr(node)
    return cx.tuple_of(
        [
            cx.call("$builtins.type", cx.constant(None))
            if isinstance(member, ast.Constant) and member.value is None
            else cx.expr(member)
            for member in members
        ]
    )


def _flattened(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.Tuple):
        return [member for item in node.elts for member in _flattened(item)]
    return alternatives(node)
