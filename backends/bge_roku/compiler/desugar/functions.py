"""Functions, lambdas and their decorators."""

from __future__ import annotations

import ast
import copy

from bge_roku.compiler.desugar.context import Context

_MARKS = {
    "abc.abstractmethod": "abstractmethod",
    "bge_core.kernel": "kernel",
    "bge_core.platform.kernel": "kernel",
    "bge_roku.runtime.native.inline": "inline",
    "bge_roku.runtime.native.specialize": "specialize",
    "builtins.classmethod": "classmethod",
    "builtins.property": "property",
    "builtins.staticmethod": "staticmethod",
}
_NO_EFFECT = ("enum.unique", "typing.final", "typing.no_type_check", "typing.override")
# The parameters of a marked method that passes its call on to a decorated function.
_FORWARDED = {
    "classmethod": "cls, *args, **kwargs",
    "deleter": "self",
    "property": "self",
    "setter": "self, value",
    "staticmethod": "*args, **kwargs",
}
# The compiler looks for these as methods, and would not see a class variable of the name.
HOOKS = ("__delattr__", "__getattr__", "__init_subclass__", "__new__", "__setattr__")
_CACHED = """
@$builtins.property
def {name}(self):
    if not $builtins.hasattr(self, "{kept}"):
        $builtins.object.__setattr__(self, "{kept}", self.{compute}())
    return self.{kept}
@{name}.setter
def {name}(self, value): $builtins.object.__setattr__(self, "{kept}", value)
@{name}.deleter
def {name}(self): del self.{kept}
"""
_UNSUPPORTED_METHODS = {
    "__class_getitem__": "Use a class method.",
    "__del__": "Release things in a method that you call, or in a `with` block.",
    "__delete__": "Use a property.",
    "__get__": "Use a property.",
    "__getattribute__": "Use properties.",
    "__set__": "Use a property.",
    "__set_name__": "Pass the name as an argument.",
}


def check_special_name(cx: Context, name: str) -> None:
    if name in _UNSUPPORTED_METHODS and cx.package[:2] != ["bge_roku", "runtime"]:
        cx.refuse(f"`{name}` is not supported.", _UNSUPPORTED_METHODS[name])


def has_no_effect(cx: Context, decorator: ast.expr) -> bool:
    origin = cx.origin(decorator.func if isinstance(decorator, ast.Call) else decorator)
    return origin in _NO_EFFECT or (origin.startswith("bge_core.") and origin.endswith(".hookimpl"))


def _signature(cx: Context, args: ast.arguments) -> ast.arguments:
    def mangled(argument: ast.arg) -> ast.arg:
        return ast.arg(cx.mangle(argument.arg), argument.annotation, lineno=argument.lineno)

    return ast.arguments(
        [mangled(argument) for argument in args.posonlyargs],
        [mangled(argument) for argument in args.args],
        mangled(args.vararg) if args.vararg else None,
        [mangled(argument) for argument in args.kwonlyargs],
        [cx.optional(default) for default in args.kw_defaults],
        mangled(args.kwarg) if args.kwarg else None,
        [cx.expr(default) for default in args.defaults],
    )


def anonymous(cx: Context, node: ast.Lambda) -> ast.expr:
    args = _signature(cx, node.args)
    with cx.inside(node):
        value = cx.expr(node.body)
    return cx.function(cx.definition("<lambda>", args, [cx.give(value)]))


def _mark(cx: Context, decorator: ast.expr, name: str) -> str | None:
    if isinstance(decorator, ast.Attribute) and decorator.attr in ("getter", "setter", "deleter"):
        own = isinstance(decorator.value, ast.Name) and decorator.value.id == name
        if not own or decorator.attr == "getter":
            cause = f"`@{ast.unparse(decorator)}` does not complete a property `{name}` here."
            cx.refuse(cause, f"Define it again with `@property` and `@{name}.setter`.")
            return "property"
        return decorator.attr
    return _MARKS.get(cx.origin(decorator))


def define(cx: Context, node: ast.FunctionDef, out: list[ast.stmt]) -> None:
    if cx.scope.is_class:
        check_special_name(cx, node.name)
        if node.decorator_list and cx.origin(node.decorator_list[0]) == "functools.cached_property":
            _define_cached(cx, node, out)
            return
    marks: list[str] = []
    wrappers: list[ast.expr] = []
    for decorator in node.decorator_list:
        if cx.origin(decorator) == "typing.overload":
            return
        mark = _mark(cx, decorator, node.name)
        if mark is None:
            if not has_no_effect(cx, decorator):
                wrappers.append(cx.expr(decorator))
        elif mark == "abstractmethod" and not cx.scope.may_be_abstract:
            pass
        elif wrappers:
            cx.refuse(f"`@{mark}` cannot be wrapped by another decorator.", "Put it first.")
        else:
            marks.append(mark)

    name = cx.mangle(node.name)
    args = _signature(cx, node.args)
    with cx.inside(node):
        definition = cx.definition(name, args, cx.filled(cx.statements(node.body)))
    definition.returns = node.returns
    if wrappers:
        value: ast.expr = cx.function(definition)
        for wrapper in reversed(wrappers):
            value = cx.call(wrapper, value)
        if not marks and not (cx.scope.is_class and name in HOOKS):
            out.append(cx.assign(name, value))
            return
        definition = _forwarder(cx, name, marks, value, out)
    definition.decorator_list = [cx.name(mark) for mark in marks]
    out.append(definition)


def _define_cached(cx: Context, node: ast.FunctionDef, out: list[ast.stmt]) -> None:
    """A `cached_property` is a method under another name, and a property that keeps its result."""
    name = cx.mangle(node.name)
    method = copy.copy(node)
    # The line keeps an override apart from the original, which `super()` may ask for.
    method.name = f"__compute_{name}_{node.lineno}__"
    method.decorator_list = node.decorator_list[1:]
    define(cx, method, out)
    source = _CACHED.format(name=name, compute=method.name, kept=f"__kept_{name}__")
    out += cx.statements(cx.parse(source))


def _forwarder(
    cx: Context, name: str, marks: list[str], value: ast.expr, out: list[ast.stmt]
) -> ast.FunctionDef:
    """A definition to carry the marks, which a function that is only a value cannot."""
    if "kernel" in marks:
        cx.refuse("A kernel cannot have other decorators.", "Decorate a function that calls it.")
    held = cx.temporary()
    if cx.open_loops:
        out.append(cx.fresh([held]))
    out.append(cx.assign(held, value))
    signature = next((_FORWARDED[m] for m in marks if m in _FORWARDED), "*args, **kwargs")
    (source,) = cx.parse(f"def forward({signature}): return target({signature})")
    for node in ast.walk(source):
        if isinstance(node, ast.Name) and node.id == "target":
            node.id = held
    (definition,) = cx.statements([source])
    assert isinstance(definition, ast.FunctionDef)
    definition.name = name
    return definition
