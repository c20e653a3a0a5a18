"""Dataclasses, as classes whose methods are written out."""

from __future__ import annotations

import ast
import builtins
import sys

import bge_core
from bge_roku.compiler.desugar.ancestry import Known, declared_name, find, lineage, unsubscripted
from bge_roku.compiler.desugar.context import Context, last_name
from bge_roku.compiler.desugar.fields import Field, fields_of, options_of, positional

_EMPTY = {"dict": "{}", "list": "[]", "set": "$builtins.set()"}
_MUTABLE = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp)
_ORDERINGS = {"lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_REPR = """
def __repr__(self):
    if not $support.begin_repr(self): return "..."
    try: return $builtins.type(self).{title} + f"({shown})"
    finally: $support.end_repr()
"""


def expand(cx: Context, family: list[Known]) -> list[ast.stmt]:
    """The body of the first class as ordinary source, with whatever dataclasses add to it."""
    known = family[0]
    options = options_of(cx, known)
    if options is None:
        return known.node.body + _thaw(cx, family)
    _check_bases(cx, family)
    fields = fields_of(cx, family)
    stored = [field for field in fields if not field.kind]
    own = {field.declaration: field for field in fields if field.owner == known}
    body: list[ast.stmt] = []
    for node in known.node.body:
        body += _declare(cx, own[node], options["slots"]) if node in own else [node]

    source = _comparisons(options, stored) + _copying(fields)
    if options["repr"]:
        shown = ", ".join(f"{f.name}={{self.{f.name}!r}}" for f in stored if f.repr)
        title = "__name__" if cx.scope is cx.module else "__qualname__"
        source += _REPR.format(title=title, shown=shown)
    if options["frozen"]:
        source += f"def __setattr__(self, name, value): {_frozen('assign to')}\n"
        source += f"def __delattr__(self, name): {_frozen('delete')}\n"
    if options["match_args"]:
        source += f"__match_args__ = {tuple(positional(fields))!r}\n"
    if options["slots"]:
        source += f"__slots__ = {tuple(f.name for f in stored if f.declaration in own)!r}\n"
    if options["init"] and not known.defines("__init__"):
        body += _initializer(cx, family, fields, options["frozen"])
    return body + [node for node in cx.parse(source) if not known.defines(declared_name(node))]


def _frozen(verb: str) -> str:
    return f'raise $dataclasses.FrozenInstanceError(f"cannot {verb} field {{name!r}}")'


def _thaw(cx: Context, family: list[Known]) -> list[ast.stmt]:
    """A plain subclass of a frozen dataclass may change any attribute that is not a field."""
    if not any((options_of(cx, known) or {}).get("frozen") for known in family[1:]):
        return []
    names = tuple(field.name for field in fields_of(cx, family))
    source = f"""
def __setattr__(self, name, value):
    if name in {names!r}: {_frozen("assign to")}
    $builtins.object.__setattr__(self, name, value)
"""
    return [] if any(known.defines("__setattr__") for known in family) else cx.parse(source)


def _check_bases(cx: Context, family: list[Known]) -> None:
    for known in family:
        for base in map(unsubscripted, known.node.bases):
            if not (_has_no_fields(cx, known, base) or find(cx, base, known.foreign)):
                cause = f"The fields inherited from `{ast.unparse(base)}` cannot be found."
                cx.refuse(cause, "Import that class here, by the name in its `class` statement.")


def _has_no_fields(cx: Context, known: Known, base: ast.expr) -> bool:
    if known.foreign:
        name = last_name(base)
        return name in ("ABC", "Generic", "Protocol", *bge_core.__all__) or hasattr(builtins, name)
    package = cx.origin(base).partition(".")[0]
    return package == "bge_core" or package in sys.stdlib_module_names


def _empty(field: Field) -> str | None:
    return _EMPTY.get(field.factory.id) if isinstance(field.factory, ast.Name) else None


def _hidden(field: Field) -> str:
    """The class attribute that keeps a default or a factory, where subclasses can find it."""
    return f"__default_{field.name}__"


def _declare(cx: Context, field: Field, slots: bool) -> list[ast.stmt]:
    out: list[ast.stmt] = []
    default = field.default
    if isinstance(default, _MUTABLE):
        cause = f"The default of `{field.name}` is mutable."
        cx.refuse(cause, "Use `field(default_factory=...)`.", default.lineno)
    if field.factory and not _empty(field):
        out.append(cx.assign(_hidden(field), field.factory))
    if default and not isinstance(default, ast.Constant):
        out.append(cx.assign(_hidden(field), default))
        default = cx.name(_hidden(field))
    if default and not slots:
        out.append(cx.assign(field.name, default))
    return out


def _kept(cx: Context, family: list[Known], field: Field) -> ast.expr:
    """A field's default or factory, as the class body can reach it."""
    if isinstance(field.default, ast.Constant):
        return field.default
    if field.owner != family[0]:
        for base in family[0].node.bases:
            known = find(cx, base)
            if known and field.owner in lineage(cx, known):
                owner = unsubscripted(base)
                return ast.Attribute(owner, _hidden(field), ast.Load(), lineno=cx.line)
    return cx.name(_hidden(field))


def _initializer(
    cx: Context, family: list[Known], fields: list[Field], frozen: bool
) -> list[ast.stmt]:
    this = "__dataclass_self__" if any(field.name == "self" for field in fields) else "self"
    before: list[ast.stmt] = []
    holes: dict[str, str] = {}
    lines: list[str] = []
    for field in fields:
        value = field.name
        if field.factory or (field.default and not field.init):
            made = _empty(field)
            if made is None:
                held = cx.temporary()
                if cx.open_loops:
                    before.append(cx.fresh([held]))
                before.append(cx.assign(held, _kept(cx, family, field)))
                holes[_hidden(field)] = held
                made = _hidden(field) + ("()" if field.factory else "")
            value = f"{made} if {value} is $support.Missing else {value}" if field.init else made
        elif not field.init:
            continue
        if frozen and not field.kind:
            lines.append(f"$builtins.object.__setattr__({this}, {field.name!r}, {value})")
        elif not field.kind:
            lines.append(f"{this}.{field.name} = {value}")
    if any(known.defines("__post_init__") for known in family):
        lines.append(f"{this}.__post_init__({', '.join(f.name for f in fields if f.kind)})")

    (method,) = cx.parse(f"def __init__({this}): {'; '.join(lines) or 'pass'}")
    assert isinstance(method, ast.FunctionDef)
    for node in ast.walk(method) if holes else ():
        if isinstance(node, ast.Name):
            node.id = holes.get(node.id, node.id)
    for field in fields:
        if field.init:
            _add_parameter(cx, family, field, method.args)
    return [*before, method]


def _add_parameter(cx: Context, family: list[Known], field: Field, args: ast.arguments) -> None:
    default: ast.expr | None = None
    if field.factory:
        default = cx.name("$support.Missing")
    elif field.default:
        default = _kept(cx, family, field)
    parameter = ast.arg(field.name, lineno=cx.line)
    if field.kw_only:
        args.kwonlyargs.append(parameter)
        args.kw_defaults.append(default)
        return
    args.args.append(parameter)
    if default:
        args.defaults.append(default)
    elif args.defaults:
        cause = f"The field `{field.name}` has no default, but follows one that has."
        cx.refuse(cause, "Move it up, or give it a default.")


def _row(owner: str, names: list[str]) -> str:
    return "(" + "".join(f"{owner}.{name}, " for name in names) + ")"


def _comparisons(options: dict[str, bool], fields: list[Field]) -> str:
    names = [field.name for field in fields if field.compare]
    results: dict[str, str] = {}
    if options["eq"]:
        equal = " and ".join(f"self.{name} == other.{name}" for name in names)
        results["eq"] = f"True if self is other or {equal} else False" if names else "True"
    if options["order"]:
        for name, symbol in _ORDERINGS.items():
            results[name] = f"{_row('self', names)} {symbol} {_row('other', names)}"
    source = "".join(
        f"def __{name}__(self, other):\n"
        f"    if $builtins.type(other) is $builtins.type(self): return {result}\n"
        "    return $builtins.NotImplemented\n"
        for name, result in results.items()
    )
    if options["unsafe_hash"] or (options["eq"] and options["frozen"]):
        hashed = _row("self", [field.name for field in fields if field.hash])
        source += f"def __hash__(self): return $builtins.hash({hashed})\n"
    elif options["eq"]:
        source += "__hash__ = None\n"
    return source


def _copying(fields: list[Field]) -> str:
    """What `asdict`, `astuple` and `replace` call."""
    items = ", ".join(f"({f.name!r}, self.{f.name})" for f in fields if not f.kind)
    source = f"def __dataclass_items__(self): return [{items}]\n"
    source += "def __dataclass_replace__(self, /, **changes):\n"
    for field in fields:
        name = field.name
        if not field.init:
            text = f"field {name} is declared with init=False, it cannot be specified"
            error = f"$builtins.ValueError('{text} with replace()')"
            source += f"    if {name!r} in changes: raise {error}\n"
        elif field.kind and not field.default:
            error = f'$builtins.ValueError("InitVar {name!r} must be specified with replace()")'
            source += f"    if {name!r} not in changes: raise {error}\n"
        else:
            source += f"    if {name!r} not in changes: changes[{name!r}] = self.{name}\n"
    return source + "    return $builtins.type(self)(**changes)\n"
