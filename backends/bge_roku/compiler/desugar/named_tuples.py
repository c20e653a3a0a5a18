"""Named tuples, as subclasses of `tuple` with a property for each field."""

from __future__ import annotations

import ast
import keyword

from bge_roku.compiler.desugar.builder import parameters
from bge_roku.compiler.desugar.context import Context, last_name

FACTORIES = ("collections.namedtuple", "typing.NamedTuple")


def declarations(node: ast.ClassDef) -> dict[str, ast.AnnAssign]:
    return {
        item.target.id: item
        for item in node.body
        if isinstance(item, ast.AnnAssign) and isinstance(item.target, ast.Name)
    }


def expand(cx: Context, node: ast.ClassDef) -> list[ast.stmt]:
    """The body of a `NamedTuple` class, as ordinary source."""
    fields = declarations(node)
    defaults = [item.value for item in fields.values() if item.value]
    own = [item for item in node.body if item not in fields.values()]
    written = {item.name for item in own if isinstance(item, ast.FunctionDef)}
    generated = _members(cx, list(fields), defaults)
    return [item for item in generated if getattr(item, "name", "") not in written] + own


def _members(cx: Context, names: list[str], defaults: list[ast.expr]) -> list[ast.stmt]:
    listed = ", ".join(names)
    shown = ", ".join(f"{name}={{self[{index}]!r}}" for index, name in enumerate(names))
    entries = ", ".join(f"{name!r}: self[{index}]" for index, name in enumerate(names))
    changed = ", ".join(f"changes.pop({name!r}, self[{i}])" for i, name in enumerate(names))
    source = f"""
def __new__(_cls, {listed}):
    return $builtins.tuple.__new__(_cls, [{listed}])
__slots__ = ()
_fields = {tuple(names)!r}
__match_args__ = {tuple(names)!r}
def __repr__(self):
    return $builtins.type(self).__name__ + f"({shown})"
def _asdict(self):
    return {{{entries}}}
def _replace(self, /, **changes):
    result = $builtins.tuple.__new__($builtins.type(self), [{changed}])
    if changes:
        raise $builtins.ValueError(f"Got unexpected field names: {{$builtins.list(changes)!r}}")
    return result
@$builtins.classmethod
def _make(cls, iterable):
    items = $builtins.list(iterable)
    if $builtins.len(items) != {len(names)}:
        raise $builtins.TypeError(f"Expected {len(names)} arguments, got {{$builtins.len(items)}}")
    return $builtins.tuple.__new__(cls, items)
"""
    for index, name in enumerate(names):
        source += f"@$builtins.property\ndef {name}(self):\n    return self[{index}]\n"
    body = cx.parse(source)
    constructor = body[0]
    assert isinstance(constructor, ast.FunctionDef)
    constructor.args.defaults = defaults
    return body


def _text(node: ast.expr) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def is_named(cx: Context, node: ast.Call, name: str) -> bool:
    """Whether the call makes a named tuple that is called `name`."""
    return (
        bool(node.args)
        and _text(node.args[0]) == name
        and bool(last_name(node.func))
        and cx.origin(node.func) in FACTORIES
    )


def _field_names(node: ast.expr) -> list[str]:
    if isinstance(node, ast.List | ast.Tuple):
        pairs = (ast.List, ast.Tuple)
        return [_text(i.elts[0] if isinstance(i, pairs) and i.elts else i) for i in node.elts]
    return _text(node).replace(",", " ").split() or [""]


def as_class(cx: Context, node: ast.Call) -> list[ast.stmt]:
    """The source of the class that a factory's call makes. It is empty after a refusal."""
    given = dict(zip(("typename", "field_names"), node.args, strict=False))
    given |= {item.arg or "**": item.value for item in node.keywords}
    nothing = cx.tuple_of([])
    name = _text(given.pop("typename", nothing))
    names = _field_names(given.pop("field_names", nothing))
    defaults = given.pop("defaults", nothing)
    valid = all(n.isidentifier() and not keyword.iskeyword(n) for n in (name, *names))
    if not valid or given or not isinstance(defaults, ast.List | ast.Tuple):
        cause = "A named tuple's name, fields and defaults must be written out, with no options."
        cx.refuse(cause, "Write it as a subclass of `typing.NamedTuple`.")
        return []
    body = _members(cx, names, defaults.elts)
    return [ast.ClassDef(name, [cx.name("$builtins.tuple")], [], body, [], lineno=cx.line)]


def as_value(cx: Context, node: ast.Call) -> ast.expr:
    """A factory's call anywhere else. A function keeps the class's name from being bound."""
    source = as_class(cx, node)
    if not source or not isinstance(source[0], ast.ClassDef):
        return cx.constant(None)
    with cx.inside(None):
        body = [*cx.statements(source), cx.give(cx.name(source[0].name))]
    return cx.call(cx.function(cx.definition("<namedtuple>", parameters(), body)))
