"""Reads a dataclass's options and fields from its definition."""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass, replace

from bge_roku.compiler.desugar.ancestry import Known, unsubscripted
from bge_roku.compiler.desugar.context import Context, last_name
from bge_roku.compiler.desugar.named_tuples import declarations

_CLASS_OPTIONS = {
    **dict.fromkeys(("eq", "init", "match_args", "repr"), True),
    **dict.fromkeys(("frozen", "kw_only", "order", "slots", "unsafe_hash", "weakref_slot"), False),
}


@dataclass(frozen=True)
class Field:
    """`kind` is "ClassVar" or "InitVar" for the declarations that are not stored."""

    name: str
    owner: Known
    declaration: ast.AnnAssign
    kind: str
    default: ast.expr | None
    factory: ast.expr | None
    init: bool
    repr: bool
    compare: bool
    hash: bool
    kw_only: bool


def decorator_of(cx: Context, known: Known) -> ast.expr | None:
    for decorator in known.node.decorator_list:
        function = decorator.func if isinstance(decorator, ast.Call) else decorator
        if known.means(cx, function, "dataclasses") == "dataclass":
            return decorator
    return None


def _switches(
    cx: Context, known: Known, keywords: list[ast.keyword], defaults: dict[str, bool]
) -> dict[str, bool]:
    result = dict(defaults)
    for keyword in keywords:
        if keyword.arg in defaults and isinstance(keyword.value, ast.Constant):
            if keyword.value.value is not None:
                result[keyword.arg] = bool(keyword.value.value)
        elif not known.foreign:
            cause = f"The dataclass option `{ast.unparse(keyword)}` is not supported."
            cx.refuse(cause, "Leave it out, or write True or False.", keyword.lineno)
    return result


def options_of(cx: Context, known: Known) -> dict[str, bool] | None:
    """The arguments of `@dataclass`, or None for any other class."""
    decorator = decorator_of(cx, known)
    if decorator is None:
        return None
    keywords = decorator.keywords if isinstance(decorator, ast.Call) else []
    return _switches(cx, known, keywords, _CLASS_OPTIONS)


def _marker(cx: Context, known: Known, annotation: ast.expr) -> str:
    if isinstance(annotation, ast.Constant):
        name = re.split(r"\[", str(annotation.value))[0].rpartition(".")[2].strip()
    else:
        head = unsubscripted(annotation)
        name = ("" if known.foreign else cx.origin(head).rpartition(".")[2]) or last_name(head)
    return name if name in ("ClassVar", "InitVar", "KW_ONLY") else ""


def _own_fields(cx: Context, known: Known, kw_only: bool) -> list[Field]:
    found: list[Field] = []
    for name, declaration in declarations(known.node).items():
        kind = _marker(cx, known, declaration.annotation)
        if kind == "KW_ONLY":
            kw_only = True
            continue
        if name.startswith("__") and not name.endswith("__"):
            name = f"_{known.node.name.lstrip('_')}{name}"
        default, factory = declaration.value, None
        keywords: list[ast.keyword] = []
        if isinstance(default, ast.Call):
            if known.means(cx, default.func, "dataclasses") == "field":
                given = {keyword.arg: keyword for keyword in default.keywords}
                default = given.pop("default").value if "default" in given else None
                if "default_factory" in given:
                    factory = given.pop("default_factory").value
                keywords = list(given.values())
        usual = {"init": True, "repr": True, "compare": True, "hash": True, "kw_only": kw_only}
        usual["hash"] = _switches(cx, known, keywords, usual)["compare"]
        switches = _switches(cx, known, keywords, usual)
        found.append(Field(name, known, declaration, kind, default, factory, **switches))
    return found


def fields_of(cx: Context, family: list[Known]) -> list[Field]:
    """The fields of the first class, inherited ones included, in order."""
    found: dict[str, Field] = {}
    for known in reversed(family):
        options = options_of(cx, known)
        for field in _own_fields(cx, known, options["kw_only"]) if options else ():
            earlier = found.get(field.name)
            if earlier and earlier.default and field.declaration.value is None:
                # The default is looked up as a class attribute, so it is inherited.
                field = replace(field, default=earlier.default, owner=earlier.owner)
            found[field.name] = field
    return [field for field in found.values() if field.kind != "ClassVar"]


def positional(fields: list[Field]) -> list[str]:
    return [field.name for field in fields if field.init and not field.kw_only]
