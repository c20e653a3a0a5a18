"""Enums, whose members are added once the class exists."""

from __future__ import annotations

import ast

from bge_roku.compiler.desugar.ancestry import Known, declared_name
from bge_roku.compiler.desugar.builder import STORE
from bge_roku.compiler.desugar.context import Context
from bge_roku.compiler.desugar.expressions import new_dict
from bge_roku.compiler.desugar.scopes import Variable
from bge_roku.runtime.support import next_flag, next_number

_KINDS = ("Enum", "Flag", "IntEnum", "IntFlag", "StrEnum")
_UNSUPPORTED = ("__new__", "_generate_next_value_", "_ignore_")
_DESCRIPTORS = ("builtins.classmethod", "builtins.property", "builtins.staticmethod")

Atom = ast.Name | ast.Constant


def kind_of(cx: Context, family: list[Known]) -> str:
    """Which class of `enum` the first class derives from, if any."""
    for known in family:
        for base in known.node.bases:
            if (kind := known.means(cx, base, "enum")) in _KINDS:
                return kind
    return ""


def _member_value(cx: Context, node: ast.stmt) -> ast.expr | None:
    if not isinstance(node, ast.Assign | ast.AnnAssign):
        return None
    name, value = declared_name(node), node.value
    if name.startswith("__") or (len(name) > 2 and name[0] == name[-1] == "_"):
        return None
    if isinstance(value, ast.Call) and cx.origin(value.func) in _DESCRIPTORS:
        return None
    return None if isinstance(value, ast.Lambda) else value


def expand(
    cx: Context, name: str, kind: str, family: list[Known]
) -> tuple[list[ast.stmt], list[ast.stmt]]:
    """The translated body of the class, and the statements that follow it."""
    line = cx.line
    body: list[ast.stmt] = [cx.assign("_member_list_", cx.list_of([]))]
    body.append(cx.assign("__members__", new_dict(cx, [])))
    after: list[ast.stmt] = []
    values: dict[str, Atom] = {}
    for node in family[0].node.body:
        cx.line = node.lineno
        if declared_name(node) in _UNSUPPORTED:
            cause = f"`{declared_name(node)}` is not supported in an enum."
            cx.refuse(cause, "Write each member's value out, and use `__init__` for the rest.")
        source = _member_value(cx, node)
        if source is None:
            if isinstance(node, ast.For | ast.If | ast.While | ast.ClassDef):
                cx.refuse("An enum's body holds only members and methods.", "Move this out of it.")
            body += cx.statements([node])
            continue
        assert isinstance(node, ast.Assign | ast.AnnAssign)
        atom: Atom | None = None
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            if not isinstance(target, ast.Name):
                cx.refuse("Enum members cannot be unpacked.", "Give each one a line of its own.")
                continue
            atom = values[target.id] = atom or _evaluate(cx, kind, target.id, source, values, body)
            label = cx.constant(target.id)
            member = cx.call("$enum.add_member", cx.name(name), label, cx.again(atom))
            after.append(cx.assign(cx.attribute(name, target.id, STORE), member))
    cx.line = line
    return body, after


def _evaluate(
    cx: Context,
    kind: str,
    name: str,
    source: ast.expr,
    earlier: dict[str, Atom],
    body: list[ast.stmt],
) -> Atom:
    if isinstance(source, ast.Call) and cx.origin(source.func) == "enum.auto":
        value = _automatic(cx, kind, name, list(earlier.values()))
    elif isinstance(source, ast.Name) and source.id in earlier:
        return earlier[source.id]
    else:
        # Inside the body, a member's name still means its plain value.
        outer = cx.renames
        cx.renames = dict(outer)
        for part in ast.walk(source):
            if isinstance(part, ast.Name) and part.id in earlier:
                cx.renames[part.id] = Variable(cx.hold(cx.again(earlier[part.id]), body), cx.scope)
        value = cx.expr(source)
        cx.renames = outer
    return value if isinstance(value, ast.Constant) else cx.name(cx.hold(value, body))


def _automatic(cx: Context, kind: str, name: str, earlier: list[Atom]) -> ast.expr:
    if kind == "StrEnum":
        return cx.constant(name.lower())
    follow = next_flag if kind.endswith("Flag") else next_number
    numbers = [a.value for a in earlier if isinstance(a, ast.Constant) and isinstance(a.value, int)]
    if len(numbers) == len(earlier):
        return cx.constant(follow(numbers))
    return cx.call(f"$support.{follow.__name__}", cx.list_of([cx.again(a) for a in earlier]))
