"""Calls that the compiler answers itself, because they ask about the program."""

from __future__ import annotations

import ast
from collections.abc import Callable

from bge_roku.compiler import ir
from bge_roku.compiler.infer.members import How, Way
from bge_roku.compiler.infer.types import ANY, BOOL, NUMBER, OBJECT, STR, Form
from bge_roku.compiler.lower import (
    attributes,
    calls,
    conditions,
    dispatch,
    expressions,
    reflection,
    templates,
    type_tests,
    variables,
)
from bge_roku.compiler.lower.builder import Builder
from bge_roku.compiler.lower.type_tests import Split
from bge_roku.compiler.lower.values import Value, boolean, constant, either, read
from bge_roku.compiler.resolve.entities import Class, Entity
from bge_roku.compiler.resolve.scopes import method_around

_ARGUMENT_COUNTS = {
    "callable": (1,),
    "delattr": (2,),
    "getattr": (2, 3),
    "hasattr": (2,),
    "isinstance": (2,),
    "issubclass": (2,),
    "setattr": (3,),
}


def call(b: Builder, name: str, node: ast.Call) -> Value:
    if (split := test(b, name, node)) is not None:
        return boolean(
            split.code if split.passing and split.failing else str(not split.failing).lower()
        )
    if name.startswith("native."):
        return templates.call(b, name.removeprefix("native."), node)
    if name == "is_replaced":
        return _is_replaced(b, node)
    if name == "lift_defaults":
        return constant(None)
    if name in ("get_field", "set_field"):
        return reflection.field(b, [b.hold(each) for each in expressions.lower_each(b, node.args)])
    if name not in _ARGUMENT_COUNTS:
        b.refuse(f"{name} cannot be used like this on Roku.", "Use it as its documentation shows.")
    values = [b.hold(each) for each in expressions.lower_each(b, node.args)]
    if name == "issubclass":
        return calls.runtime(b, "objects.is_subclass", *values)
    if name == "getattr" and len(values) == 3:
        return _get_or(b, values[0], values[1], lambda found: found, values[2])
    if name == "getattr":
        return _get(b, values[0], values[1])
    if name == "setattr":
        _set(b, values[0], values[1], values[2], use_hook=True)
    elif (spelled := _spelled(b, values[1])) is None:
        b.refuse("On Roku, delattr needs a name that is written out.", "Keep the values in a dict.")
    else:
        attributes.delete(b, values[0], spelled)
    return constant(None)


def test(b: Builder, name: str, node: ast.Call) -> Split | None:
    """Lower a call that tests its first argument; None if it is not such a call."""
    is_plain = not node.keywords and not any(isinstance(each, ast.Starred) for each in node.args)
    if name in _ARGUMENT_COUNTS and not (is_plain and len(node.args) in _ARGUMENT_COUNTS[name]):
        b.refuse(f"{name} is given the wrong arguments.", "Write each one out, without * or names.")
    if name in ("native.is_number", "native.is_object"):
        value = b.hold(expressions.lower(b, node.args[0]))
        return type_tests.of_kind(value, NUMBER if name == "native.is_number" else OBJECT)
    if name == "callable":
        return type_tests.has_attribute(b, b.hold(expressions.lower(b, node.args[0])), "__call__")
    if name == "isinstance":
        return _is_instance(b, node.args[0], node.args[1])
    if name != "hasattr":
        return None
    value, key = (b.hold(each) for each in expressions.lower_each(b, node.args))
    if (known := _plain_name(b, value, key)) is not None:
        return type_tests.has_attribute(b, value, known)
    answer = _get_or(b, value, key, lambda _: constant(True), constant(False))
    return Split(conditions.truth(b, answer), value.type, value.type)


def super_call(b: Builder, node: ast.expr) -> tuple[Class, Value] | None:
    """Given `super()`, return the class to search past and the receiver."""
    if not (isinstance(node, ast.Call) and isinstance(node.func, ast.Name)):
        return None
    if getattr(variables.static(b, node.func), "name", None) != "super":
        return None
    cls: Entity | None = None
    if len(node.args) == 2:
        cls, receiver = variables.static(b, node.args[0]), node.args[1]
    elif not node.args and b.function is not None and method_around(b.function).positional:
        cls, receiver = b.function.owner, ast.Name(method_around(b.function).positional[0])
    if not isinstance(cls, Class):
        b.refuse("This super() has no class.", "Call it, without arguments, inside a method.")
    return cls, b.hold(expressions.lower(b, receiver))


def plain_setattr(
    b: Builder, node: ast.Call, above: tuple[Class, Value] | None, owner: Entity | None
) -> Value | None:
    """Lower `object.__setattr__(...)`, or a `super()` call that reaches it."""
    if above is not None and b.members.ways(above[1].type, "__setattr__", above[0]):
        return None
    if isinstance(owner, Class) and owner.find("__setattr__"):
        return None
    values = [*([above[1]] if above else []), *expressions.lower_each(b, node.args)]
    if len(values) != 3:
        calls.raise_type_error(b, "expected 2 arguments")
    _set(b, values[0], values[1], values[2], use_hook=False)
    return constant(None)


def _is_instance(b: Builder, subject: ast.expr, classes: ast.expr) -> Split:
    named = _classes(b, classes)
    if named is not None:
        return type_tests.is_instance(b, b.hold(expressions.lower(b, subject)), named)
    value, info = (b.hold(each) for each in expressions.lower_each(b, [subject, classes]))
    is_one_class = info.type == b.heap.select(info.type, "class", lambda s: s.form is Form.CLASS)
    table = b.hold(type_tests.table_of(b, value))
    if is_one_class:
        return Split(f"{table.term}[{info.term}.k] <> invalid", value.type, value.type)
    answer = calls.runtime(
        b, "objects.inherits", table.narrowed(ANY & ~NUMBER & ~BOOL & ~STR), info
    )
    return Split(conditions.truth(b, answer), value.type, value.type)


def _classes(b: Builder, node: ast.expr) -> list[Class] | None:
    if not isinstance(node, ast.Tuple):
        entity = variables.static(b, node)
        return [entity] if isinstance(entity, Class) else None
    parts = [_classes(b, each) for each in node.elts]
    return None if None in parts else [cls for part in parts for cls in part or []]


def _plain_name(b: Builder, value: Value, key: Value) -> str | None:
    """Return a constant name, unless code of the game's decides whether the attribute exists."""
    name = _spelled(b, key)
    if name is None:
        return None
    for way in b.members.ways(value.type, name):
        is_variable = way.how in (How.VARIABLE, How.OWN_VARIABLE)
        may_fail = way.how is How.PROPERTY or (is_variable and name not in way.target[-1].members)
        if way.how is How.FALLBACK or (may_fail and not b.module.is_trusted):
            return None
    return name


def _spelled(b: Builder, key: Value) -> str | None:
    """Return a name that has a field of its own, as all do that the source writes out."""
    if key.constant is None or key.type != STR or not key.constant.value:
        return None
    name = key.constant.value
    is_known = b.module.is_trusted or name in b.project.game_attributes
    return b.module.attribute(name) if is_known else None


def _get(b: Builder, value: Value, key: Value) -> Value:
    if (name := _spelled(b, key)) is not None:
        return attributes.get(b, value, name)
    return reflection.get(b, value, key)


def _set(b: Builder, receiver: Value, key: Value, value: Value, use_hook: bool) -> None:
    if (name := _spelled(b, key)) is not None:
        attributes.set_(b, receiver, name, value, use_hook)
    else:
        reflection.set_(b, receiver, key, value, use_hook)


def _get_or(
    b: Builder, value: Value, key: Value, use: Callable[[Value], Value], default: Value
) -> Value:
    if (name := _plain_name(b, value, key)) is not None:
        split = type_tests.has_attribute(b, value, name)
        return b.choose(
            split.code if split.passing else "false",
            lambda: use(attributes.get(b, value.narrowed(split.passing), name)),
            lambda: default,
        )

    def recover() -> Value:
        calls.runtime(b, "errors.allow_attribute_error", read("e", ANY))
        return default

    body, found, _ = b.capture(lambda: use(b.hold(_get(b, value, key))))
    handler, fallback, _ = b.capture(recover)
    b.out.append(ir.Try(body, "e", handler))
    if found is None and fallback is None:
        b.stop()
    result = Value(b.temporary(), (found.type if found else 0) | (fallback.type if fallback else 0))
    for statements, outcome in ((body, found), (handler, fallback)):
        statements += [ir.Line(f"{result.code} = {outcome.term}", b.place)] if outcome else []
    return result


def _is_replaced(b: Builder, node: ast.Call) -> Value:
    """`is_replaced(thing.method, Base.method)`, without making either function a value."""
    bound, original = node.args
    assert isinstance(bound, ast.Attribute)
    assert isinstance(original, ast.Attribute)
    base = variables.static(b, original.value)
    assert isinstance(base, Class)
    function = base.find(original.attr)
    receiver = b.hold(expressions.lower(b, bound.value))
    ways = b.members.ways(receiver.type, bound.attr)
    replaced = sum(shapes for way, shapes in ways.items() if way != Way(How.METHOD, function))
    code = dispatch.is_among(b, receiver, replaced, ("replaces", function))
    if attributes.field_type(b, receiver.type, bound.attr):
        code = either(code, attributes.holds_field(b, receiver, bound.attr))
    return boolean(code)
