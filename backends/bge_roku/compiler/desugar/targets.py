"""Assignment to targets of every shape."""

from __future__ import annotations

import ast

from bge_roku.compiler.desugar.builder import STORE
from bge_roku.compiler.desugar.context import Context
from bge_roku.compiler.desugar.expressions import first_star
from bge_roku.compiler.desugar.scopes import stored_names

_ATOMS = (ast.Name, ast.Constant)


def store(cx: Context, target: ast.expr, value: ast.expr, out: list[ast.stmt]) -> None:
    """Assign a translated value to a target of the source."""
    if not isinstance(target, ast.Tuple | ast.List):
        out.append(cx.assign(cx.expr(target), value))
        return
    items = target.elts
    star = first_star(items)
    if star < len(items):
        after = len(items) - star - 1
        held = cx.hold(cx.call("$support.at_least", value, cx.constant(star + after)), out)
        for index, item in enumerate(items):
            if isinstance(item, ast.Starred):
                store(cx, item.value, cx.middle(held, star, after), out)
            else:
                position = index if index < star else index - len(items)
                store(cx, item, cx.item(held, cx.constant(position)), out)
    elif isinstance(value, ast.Tuple | ast.List) and len(value.elts) == len(items):
        _store_pairs(cx, items, value.elts, out)
    else:
        # Names may be assigned at once, up to the first target that could observe it.
        names: list[ast.expr] = []
        later: list[tuple[ast.expr, str]] = []
        for item in items:
            if isinstance(item, ast.Name) and not later:
                names.append(cx.expr(item))
            else:
                later.append((item, cx.temporary()))
                names.append(cx.target(later[-1][1]))
        out.append(cx.assign(ast.Tuple(names, STORE, lineno=cx.line), value))
        for item, name in later:
            store(cx, item, cx.name(name), out)


def _store_pairs(
    cx: Context, targets: list[ast.expr], values: list[ast.expr], out: list[ast.stmt]
) -> None:
    """`a, b = x, y` without the tuple."""
    plain = all(isinstance(target, ast.Name) for target in targets)
    changed: set[str] = set()
    ready: list[ast.expr] = []
    for index, (target, value) in enumerate(zip(targets, values, strict=True)):
        steady = (
            isinstance(value, ast.Name)
            and value.id not in changed
            and (plain or index == 0)
            and all(isinstance(other, _ATOMS) for other in values[index:])
        )
        if not (steady or isinstance(value, ast.Constant)):
            value = cx.name(cx.hold(value, out))
        ready.append(value)
        changed.update(map(cx.variable, stored_names(target)))
    for target, value in zip(targets, ready, strict=True):
        store(cx, target, value, out)


def loop_variable(cx: Context, target: ast.expr) -> tuple[str, list[ast.stmt]]:
    """The plain name for a loop to set, and the statements that begin its body."""
    if isinstance(target, ast.Name):
        return cx.variable(target.id), []
    name = cx.temporary()
    body: list[ast.stmt] = []
    store(cx, target, cx.name(name), body)
    return name, body
