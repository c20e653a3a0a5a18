"""Rules for operators, displays, literals and f-strings."""

from __future__ import annotations

import ast
import re
from typing import Any

from bge_roku.compiler.desugar import hints
from bge_roku.compiler.desugar.builder import LOAD
from bge_roku.compiler.desugar.context import Context, ExpressionRule

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_CONVERSIONS = {ord("s"): "$builtins.str", ord("r"): "$builtins.repr", ord("a"): "$builtins.ascii"}


def _literal(cx: Context, value: Any) -> ast.expr:
    kind = type(value)
    if kind is int:
        if not -(1 << 63) <= value < 1 << 63:
            return cx.refuse("This integer does not fit in 64 bits.", "Use a float, or less.")
    elif kind is str:
        if _UNSTORABLE.search(value):
            cause = "A string cannot hold a NUL character or a lone surrogate on a Roku."
            return cx.refuse(cause, "Use another character.")
    elif kind is bytes:
        return cx.refuse("Bytes are not supported.", "Use a str, or a list of ints.")
    elif kind is complex:
        return cx.refuse("Complex numbers are not supported.", "Use a pair of floats.")
    elif value is ...:
        return cx.name("$objects.Ellipsis")
    return ast.Constant(value, lineno=cx.line)


def _name(cx: Context, node: ast.Name) -> ast.expr:
    name = node.id
    if name[0] == "_" or cx.renames:
        if name == "__debug__":
            return cx.constant(True)
        name = cx.variable(name)
    return ast.Name(name, node.ctx, lineno=cx.line)


def _attribute(cx: Context, node: ast.Attribute) -> ast.expr:
    if node.attr == "__class__" and not isinstance(node.ctx, ast.Load):
        cx.refuse("An object's class cannot be changed.", "Keep its state in an attribute instead.")
    return ast.Attribute(cx.expr(node.value), cx.mangle(node.attr), node.ctx, lineno=cx.line)


def _subscript(cx: Context, node: ast.Subscript) -> ast.expr:
    index = node.slice
    if isinstance(node.ctx, ast.Load) and (generic := hints.subscripted(cx, node)):
        return generic
    value = cx.expr(node.value)
    if isinstance(index, ast.Slice):
        lower, upper, step = map(cx.optional, (index.lower, index.upper, index.step))
        index = ast.Slice(lower, upper, step, lineno=cx.line)
    else:
        index = cx.expr(index)
    return ast.Subscript(value, index, node.ctx, lineno=cx.line)


def _binary(cx: Context, node: ast.BinOp) -> ast.expr:
    if isinstance(node.op, ast.BitOr) and (union := hints.union(cx, node)):
        return union
    return ast.BinOp(cx.expr(node.left), node.op, cx.expr(node.right), lineno=cx.line)


def _unary(cx: Context, node: ast.UnaryOp) -> ast.expr:
    operand = node.operand
    if isinstance(node.op, ast.USub) and isinstance(operand, ast.Constant):
        if isinstance(operand.value, int | float):
            return _literal(cx, -operand.value)
    return ast.UnaryOp(node.op, cx.expr(operand), lineno=cx.line)


def _boolean(cx: Context, node: ast.BoolOp) -> ast.expr:
    return ast.BoolOp(node.op, [cx.expr(value) for value in node.values], lineno=cx.line)


def _conditional(cx: Context, node: ast.IfExp) -> ast.expr:
    return ast.IfExp(cx.expr(node.test), cx.expr(node.body), cx.expr(node.orelse), lineno=cx.line)


def _compare(cx: Context, node: ast.Compare) -> ast.expr:
    left = cx.expr(node.left)
    tests: list[ast.expr] = []
    for operator, operand in zip(node.ops[:-1], node.comparators, strict=False):
        right = cx.expr(operand)
        if isinstance(right, ast.Name | ast.Constant):
            following = cx.again(right)
        else:
            body: list[ast.stmt] = []
            held = cx.hold(right, body)
            right, following = cx.block(body, cx.name(held)), cx.name(held)
        tests.append(cx.compare(left, operator, right))
        left = following
    tests.append(cx.compare(left, node.ops[-1], cx.expr(node.comparators[-1])))
    return cx.both(tests)


def _walrus(cx: Context, node: ast.NamedExpr) -> ast.expr:
    name = cx.mangle(node.target.id)
    if cx.scope.node is None:
        cx.scope.escaping.append(name)
    return cx.block([cx.assign(name, cx.expr(node.value))], cx.name(name))


def first_star(items: list[ast.expr]) -> int:
    """The index of the first starred item, or else the number of items."""
    for index, item in enumerate(items):
        if isinstance(item, ast.Starred):
            return index
    return len(items)


def new_list(cx: Context, items: list[ast.expr]) -> ast.expr:
    """A new list of the items, some of which may be starred."""
    count = first_star(items)
    start: ast.expr
    if items and isinstance(items[0], ast.Starred):
        start, count = cx.call("$builtins.list", cx.expr(items[0].value)), 1
    else:
        start = cx.list_of([cx.expr(item) for item in items[:count]])
    if count == len(items):
        return start
    body: list[ast.stmt] = []
    result = cx.hold(start, body)
    for item in items[count:]:
        if isinstance(item, ast.Starred):
            body.append(cx.do(cx.method(result, "extend", cx.expr(item.value))))
        else:
            body.append(cx.do(cx.method(result, "append", cx.expr(item))))
    return cx.block(body, cx.name(result))


def _tuple(cx: Context, node: ast.Tuple) -> ast.expr:
    items = new_list(cx, node.elts)
    if isinstance(items, ast.List):
        return ast.Tuple(items.elts, LOAD, lineno=cx.line)
    return cx.call("$builtins.tuple", items)


def new_dict(cx: Context, flat: list[ast.expr]) -> ast.expr:
    return cx.call("$dicts.from_flat", cx.list_of(flat)) if flat else cx.call("$dicts.empty")


def _dict(cx: Context, node: ast.Dict) -> ast.expr:
    flat: list[ast.expr] = []
    body: list[ast.stmt] = []
    result = ""
    for key, value in zip(node.keys, node.values, strict=True):
        if key is None:
            result = result or cx.hold(new_dict(cx, flat), body)
            body.append(cx.do(cx.method(result, "update", cx.expr(value))))
        elif result:
            body += set_item(cx, result, key, value)
        else:
            flat += (cx.expr(key), cx.expr(value))
    return cx.block(body, cx.name(result)) if result else new_dict(cx, flat)


def set_item(cx: Context, owner: str, key: ast.expr, value: ast.expr) -> list[ast.stmt]:
    """Store an entry, evaluating the key first, which an assignment would not."""
    out: list[ast.stmt] = []
    index, item = cx.expr(key), cx.expr(value)
    settled = isinstance(index, ast.Name) and index.id.startswith(".")
    if not (settled or isinstance(index, ast.Constant) or isinstance(item, ast.Constant)):
        index = cx.name(cx.hold(index, out))
    out.append(cx.assign(cx.item(owner, index, ast.Store()), item))
    return out


def _joined(cx: Context, node: ast.JoinedStr) -> ast.expr:
    result: ast.expr | None = None
    for value in node.values:
        part = cx.expr(value)
        result = part if result is None else cx.add(result, part)
    return result or cx.constant("")


def _formatted(cx: Context, node: ast.FormattedValue) -> ast.expr:
    value = cx.expr(node.value)
    spec = cx.optional(node.format_spec)
    conversion = _CONVERSIONS.get(node.conversion)
    if conversion:
        value = cx.call(conversion, value)
    if spec is None:
        return value if conversion else cx.call("$formatting.format_plain", value)
    return cx.call("$builtins.format", value, spec)


def _refusal(cause: str, remedy: str) -> ExpressionRule:
    def rule(cx: Context, node: ast.expr) -> ast.expr:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                cx.expr(child)
        return cx.refuse(cause, remedy)

    return rule


NO_ASYNC = ("Asynchronous code is not supported.", "Do a step of the work in each update.")
_YIELD = _refusal(
    "`yield` is not supported.",
    "Return a list or a generator expression, or write a class with `__iter__` and `__next__`.",
)

RULES: dict[type[ast.expr], ExpressionRule] = {
    ast.Attribute: _attribute,
    ast.Await: _refusal(*NO_ASYNC),
    ast.BinOp: _binary,
    ast.BoolOp: _boolean,
    ast.Compare: _compare,
    ast.Constant: lambda cx, node: _literal(cx, node.value),
    ast.Dict: _dict,
    ast.FormattedValue: _formatted,
    ast.IfExp: _conditional,
    ast.JoinedStr: _joined,
    ast.List: lambda cx, node: new_list(cx, node.elts),
    ast.Name: _name,
    ast.NamedExpr: _walrus,
    ast.Set: lambda cx, node: cx.call("$builtins.set", new_list(cx, node.elts)),
    ast.Slice: _refusal("A slice cannot be one of several indexes.", "Index one axis at a time."),
    ast.Starred: _refusal("A starred expression cannot stand here.", "Put it in a list."),
    ast.Subscript: _subscript,
    ast.Tuple: _tuple,
    ast.UnaryOp: _unary,
    ast.Yield: _YIELD,
    ast.YieldFrom: _YIELD,
}
