"""Class definitions: their bases and decorators, and which kind of expansion they need."""

from __future__ import annotations

import ast

from bge_roku.compiler.desugar import enums, fields, named_tuples, records
from bge_roku.compiler.desugar.ancestry import Known, lineage, unsubscripted
from bge_roku.compiler.desugar.context import Context
from bge_roku.compiler.desugar.functions import has_no_effect

_DROPPED_BASES = ("abc.ABC", "builtins.object", "typing.Generic", "typing.Protocol")
_TOTAL_ORDERING = "functools.total_ordering"
# The other three comparisons in terms of each one's `answer`, in the order that CPython prefers.
_ORDERINGS = {
    "lt": {"gt": "not answer and a != b", "le": "answer or a == b", "ge": "not answer"},
    "le": {"ge": "not answer or a == b", "lt": "answer and a != b", "gt": "not answer"},
    "gt": {"lt": "not answer and a != b", "ge": "answer or a == b", "le": "not answer"},
    "ge": {"le": "not answer or a == b", "gt": "answer and a != b", "lt": "not answer"},
}


def define(cx: Context, node: ast.ClassDef, out: list[ast.stmt]) -> None:
    name = cx.mangle(node.name)
    family = lineage(cx, Known(node))
    if any(known.has_base(cx, "typing", "TypedDict") for known in family):
        out.append(cx.assign(name, cx.name("$builtins.dict")))
        return
    decorators = _decorators(cx, node, out)
    enum_kind = enums.kind_of(cx, family)
    bases = _bases(cx, node, is_enum=bool(enum_kind))

    outer_prefix = cx.private_prefix
    stem = node.name.lstrip("_")
    cx.private_prefix = stem and f"_{stem}"
    if family[0].has_base(cx, "typing", "NamedTuple"):
        source = named_tuples.expand(cx, node)
    else:
        source = records.expand(cx, family)
    if any(cx.origin(each) == _TOTAL_ORDERING for each in node.decorator_list):
        source = source + _missing_orderings(cx, family)
    after: list[ast.stmt] = []
    with cx.inside(node) as scope:
        scope.may_be_abstract = bool(node.bases or node.keywords)
        if enum_kind:
            body, after = enums.expand(cx, name, enum_kind, family)
        else:
            body = cx.statements(source)
    cx.private_prefix = outer_prefix

    out += [ast.ClassDef(name, bases, [], cx.filled(body), [], lineno=cx.line), *after]
    for decorator, returns_class in reversed(decorators):
        result = cx.call(decorator, cx.name(name))
        out.append(cx.do(result) if returns_class else cx.assign(name, result))


def _missing_orderings(cx: Context, family: list[Known]) -> list[ast.stmt]:
    """The methods that `total_ordering` adds."""
    roots = [name for name in _ORDERINGS if any(known.defines(f"__{name}__") for known in family)]
    if not roots:
        cx.refuse("`total_ordering` finds no comparison in this class.", "Define `__lt__` in it.")
        return []
    return cx.parse(
        "".join(
            f"def __{name}__(a, b):\n"
            f"    answer = a.__{roots[0]}__(b)\n"
            f"    return answer if answer is $builtins.NotImplemented else {formula}\n"
            for name, formula in _ORDERINGS[roots[0]].items()
            if name not in roots
        )
    )


def _bases(cx: Context, node: ast.ClassDef, is_enum: bool) -> list[ast.expr]:
    for keyword in node.keywords:
        if keyword.arg != "metaclass":
            cx.refuse("Keywords in a class definition are not supported.", "Use a class decorator.")
        elif cx.origin(keyword.value) != "abc.ABCMeta":
            cx.refuse("Metaclasses other than ABCMeta are not supported.", "Use a class decorator.")
    bases: list[ast.expr] = []
    for base in map(unsubscripted, node.bases):
        origin = cx.origin(base)
        if origin == "typing.NamedTuple":
            bases.append(cx.name("$builtins.tuple"))
        elif origin == "builtins.str" and is_enum:
            bases.append(cx.name("$enum.StrMixin"))
        elif origin in ("builtins.type", "abc.ABCMeta"):
            cx.refuse("A metaclass cannot be defined.", "Use a class decorator.")
        elif origin not in _DROPPED_BASES:
            bases.append(cx.expr(base))
    return bases


def _decorators(
    cx: Context, node: ast.ClassDef, out: list[ast.stmt]
) -> list[tuple[ast.expr, bool]]:
    """Each decorator to call, and whether its result is known to be the class itself."""
    found: list[tuple[ast.expr, bool]] = []
    expanded = fields.decorator_of(cx, Known(node))
    for decorator in node.decorator_list:
        if cx.origin(decorator) == "typing.runtime_checkable":
            cause = "`isinstance` cannot test for a protocol."
            cx.refuse(cause, "Use a base class, or `hasattr`.", decorator.lineno)
        elif cx.origin(decorator) == _TOTAL_ORDERING:
            continue
        elif decorator is not expanded and not has_no_effect(cx, decorator):
            value = cx.expr(decorator)
            if not isinstance(value, ast.Name):
                value = cx.name(cx.hold(value, out))
            found.append((value, _returns_its_argument(cx, decorator)))
    return found


def _returns_its_argument(cx: Context, decorator: ast.expr) -> bool:
    binding = cx.binding(decorator.id) if isinstance(decorator, ast.Name) else None
    function = binding.definition if binding else None
    if not isinstance(function, ast.FunctionDef) or function.decorator_list:
        return False
    positional = function.args.posonlyargs + function.args.args
    if not positional or not isinstance(function.body[-1], ast.Return):
        return False
    name = positional[0].arg
    for part in ast.walk(function):
        if isinstance(part, ast.Return):
            if not (isinstance(part.value, ast.Name) and part.value.id == name):
                return False
        elif isinstance(part, ast.Name | ast.ClassDef | ast.FunctionDef) and _binds(part, name):
            return False
    return True


def _binds(node: ast.Name | ast.ClassDef | ast.FunctionDef, name: str) -> bool:
    if isinstance(node, ast.Name):
        return node.id == name and not isinstance(node.ctx, ast.Load)
    return node.name == name
