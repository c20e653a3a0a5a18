"""Getting, setting and deleting attributes."""

from __future__ import annotations

import ast
from collections.abc import Callable
from functools import partial

from bge_roku.compiler.infer.heap import takes_field
from bge_roku.compiler.infer.members import How, Way
from bge_roku.compiler.infer.types import HEAP, NONE, OBJECT, PRIMITIVE, Form, Shape
from bge_roku.compiler.lower import (
    calls,
    closures,
    containers,
    dispatch,
    expressions,
    intrinsics,
    type_tests,
    variables,
)
from bge_roku.compiler.lower.builder import Builder
from bge_roku.compiler.lower.values import Arguments, Value, both, constant, is_kind, read
from bge_roku.compiler.resolve.entities import Class, ClassVariable, Function, Property


def lower_attribute(b: Builder, node: ast.Attribute) -> Value:
    name = b.module.attribute(node.attr)
    owner = variables.static(b, node.value)
    if isinstance(owner, Class) and (way := b.members.on_class(owner, name)) is not None:
        return through(b, way, variables.class_value(b, owner), name)
    if (above := intrinsics.super_call(b, node.value)) is not None:
        return from_class(b, above[1], name, above[0])
    if name == "__name__" and (instance := _operand_of_type(b, node.value)) is not None:
        return type_tests.type_name(b, expressions.lower(b, instance))
    return get(b, expressions.lower(b, node.value), name)


def field_type(b: Builder, type_: int, name: str) -> int:
    """Return what the objects of a type may hold under a name."""
    found = b.heap.escaped_field_type(name) if type_ & HEAP else 0
    for shape in b.heap.named_in(type_ & OBJECT):
        found |= b.heap.field_type(shape, name)
    return found


def get(b: Builder, receiver: Value, name: str) -> Value:
    if name == "__class__":
        return type_tests.class_of(b, receiver)
    held_type = field_type(b, receiver.type, name)
    if not held_type:
        return from_class(b, receiver, name)
    ways = b.members.ways(receiver.type, name)
    field = b.names.field(name)
    if not ways and (b.module.is_trusted or _is_always_there(b, receiver.type, name)):
        return read(f"{receiver.term}.{field}", held_type)
    receiver = b.hold(receiver)
    own = own_field(b, receiver, name, held_type)
    if list(ways) == [Way(How.CONSTANT, (type(None), None))] and b.module.is_trusted:
        return own.narrowed(held_type | NONE)
    is_absent = f"{own.code} = invalid"
    otherwise = None
    if held_type & NONE and all(way.how is How.PROPERTY for way in ways):
        # A property's objects have no such field, so they can skip the slow look for one.
        otherwise = partial(_none_or_missing, b, name)
    elif held_type & NONE:
        is_absent = both(is_absent, f"not ({holds_field(b, receiver, name)})")
    other_type = b.replace_when(
        own, is_absent, lambda: from_class(b, receiver, name, None, otherwise)
    )
    return own.narrowed(held_type | other_type)


def own_field(b: Builder, receiver: Value, name: str, type_: int) -> Value:
    """Return a new temporary with what a held receiver itself holds, or else invalid."""
    field = b.names.field(name)
    if any(having & PRIMITIVE & ~NONE for having in b.members.ways(receiver.type, name).values()):
        own = b.copy(constant(None))
        b.when(is_kind(receiver, OBJECT), lambda: b.line(f"{own.code} = {receiver.term}.{field}"))
        return Value(own.code, type_)
    return b.copy(read(f"{receiver.term}{'?' if receiver.type & NONE else ''}.{field}", type_))


def holds_field(b: Builder, receiver: Value, name: str) -> str:
    return both(is_kind(receiver, OBJECT), f'{receiver.term}.DoesExist("{b.names.field(name)}")')


def _none_or_missing(b: Builder, name: str, receiver: Value) -> Value:
    field = constant(b.names.field(name))
    return calls.runtime(b, "objects.none_or_missing", receiver, field, constant(name))


def from_class(
    b: Builder,
    receiver: Value,
    name: str,
    after: Class | None = None,
    otherwise: Callable[[Value], Value] | None = None,
) -> Value:
    ways = b.members.ways(receiver.type, name, after)
    return dispatch.dispatch(
        b,
        receiver,
        name,
        ways,
        ("get", name, after),
        [],
        lambda inner, way, target, _: through(inner, way, target, name),
        otherwise,
    )


def through(b: Builder, way: Way, receiver: Value, name: str) -> Value:
    """Get an attribute that is reached in a known way."""
    match way.how:
        case How.CONSTANT:
            return constant(way.target[1])
        case How.PROPERTY:
            return calls.function(b, way.target.getter, Arguments([receiver]))
        case How.FALLBACK:
            return calls.function(b, way.target, Arguments([receiver, constant(name)]))
        case How.METHOD:
            return closures.bind(b, way.target, receiver)
        case How.CLASS_METHOD:
            return closures.bind(b, way.target, type_tests.class_of(b, receiver))
        case How.PLAIN | How.CLASS:
            return variables.value_of(b, way.target)
        case How.BASES:
            classes = [variables.class_value(b, each) for each in way.target.mro]
            return containers.sequence(b, "tuples.Tuple", classes)
        case How.INVOKE:
            return receiver
    found = _class_variable(b, list(way.target), receiver, name)
    functions = bindable(b, found.type) if way.how is How.VARIABLE else 0
    if not functions:
        return found
    receiver, found = b.hold(receiver), b.hold(found)
    wrapper = b.program.runtime_class("objects.BoundFunction")
    return b.choose(
        dispatch.is_among(b, found, functions, "bindable"),
        lambda: calls.construct(b, wrapper, Arguments([found.narrowed(functions), receiver])),
        lambda: found.narrowed(found.type & ~functions),
    )


def bindable(b: Builder, type_: int) -> int:
    """Return the functions in a type that become methods when a class holds them."""

    def is_bindable(shape: Shape) -> bool:
        if shape.form is not Form.FUNCTION or not isinstance(shape.subject, Function):
            return False
        return shape.subject.parent is not None or not shape.subject.module.is_runtime

    return b.heap.select(type_, "bindable", is_bindable)


def set_(b: Builder, receiver: Value, name: str, value: Value, use_hook: bool = True) -> None:
    """Assign to an attribute. Without `use_hook`, as `object.__setattr__` does."""

    def act(inner: Builder, way: Way, target: Value, values: list[Value]) -> Value:
        if way.how is How.OWN_VARIABLE:
            inner.members.note_assignment(way.target, name)
            variables.store_class_variable(inner, way.target, name, values[0])
        elif way.how is How.FALLBACK:
            calls.function(inner, way.target, Arguments([target, constant(name), *values]))
        elif way.how is How.PROPERTY and way.target.setter is not None:
            calls.function(inner, way.target.setter, Arguments([target, *values]))
        else:
            report = "read_only" if way.how is How.PROPERTY else "missing_attribute"
            calls.runtime(inner, f"objects.{report}", target, constant(name))
        return constant(None)

    def store(target: Value) -> Value:
        for shape in b.heap.named_in(target.type & OBJECT & ~special):
            b.heap.store(shape, name, value.type)
        if target.type & HEAP:
            b.heap.store(None, name, value.type)
        b.line(f"{target.term}.{b.names.field(name)} = {value.term}")
        return constant(None)

    hook = "__setattr__" if use_hook else None
    ways = _ways_to_change(b, receiver.type, name, hook)
    special = sum(ways.values())
    for way in ways:
        if way.how is How.OWN_VARIABLE and isinstance(way.target.find(name), Function | Property):
            b.refuse(
                f"{way.target.name}.{name} is a method, and cannot be replaced on Roku.",
                "Override it in a subclass, or assign to the instance.",
            )
    if not ways:
        store(receiver)
    else:
        dispatch.dispatch(b, receiver, name, ways, ("set", name, hook), [value], act, store)


def delete(b: Builder, receiver: Value, name: str) -> None:
    def act(inner: Builder, way: Way, target: Value, _: list[Value]) -> Value:
        if way.how is How.FALLBACK:
            return calls.function(inner, way.target, Arguments([target, constant(name)]))
        if way.how is How.PROPERTY and way.target.deleter is not None:
            return calls.function(inner, way.target.deleter, Arguments([target]))
        return calls.runtime(inner, "objects.read_only", target, constant(name))

    def remove(target: Value) -> Value:
        b.when(
            f"not ({holds_field(b, target, name)})",
            lambda: calls.runtime(b, "objects.missing_attribute", target, constant(name)),
        )
        b.line(f'{target.term}.Delete("{b.names.field(name)}")')
        return constant(None)

    ways = _ways_to_change(b, receiver.type, name, "__delattr__")
    if any(way.how is How.OWN_VARIABLE for way in ways) and not receiver.type & HEAP:
        b.refuse("A class's attribute cannot be deleted on Roku.", "Set it to None instead.")
    dispatch.dispatch(b, b.hold(receiver), name, ways, ("delete", name), [], act, remove)


def _ways_to_change(b: Builder, type_: int, name: str, hook: str | None) -> dict[Way, int]:
    """Group the shapes for which changing an attribute is more than changing a field."""

    def way_of(shape: Shape) -> Way | None:
        if shape.form is Form.CLASS:
            return Way(How.OWN_VARIABLE, shape.subject)
        custom = shape.of_class.find(hook) if hook and name[0] != "$" else None
        if isinstance(custom, Function):
            return Way(How.FALLBACK, custom)
        member = shape.of_class.find(name)
        if isinstance(member, Property):
            return Way(How.PROPERTY, member)
        return None if takes_field(shape, name) else Way(How.CONSTANT, None)

    def matters_in_heap(shape: Shape) -> bool:
        way = way_of(shape)
        if way is None or way.how is How.CONSTANT:
            return way is not None and not shape.of_class.module.is_trusted
        return way.how is not How.OWN_VARIABLE or isinstance(way.target.find(name), ClassVariable)

    shapes = type_ & OBJECT | b.heap.select(type_ & HEAP, ("change", name, hook), matters_in_heap)
    if type_ & HEAP and not b.module.is_trusted:
        # Of all the classes in containers, only those that the game put there can gain a variable.
        for shape in b.heap.named_in(b.solver.read_key("classes as values")):
            if isinstance(shape.subject, Class) and shape.subject.find(name) is None:
                shapes |= shape.bit if b.solver.read_key(("escaped", shape)) else 0
    ways: dict[Way, int] = {}
    for shape in b.heap.named_in(shapes):
        way = way_of(shape)
        # Our own code assigns only to what takes it; other shapes are there by imprecision.
        if way is not None and not (b.module.is_trusted and way.how is How.CONSTANT):
            ways[way] = ways.get(way, 0) | shape.bit
    return ways


def _class_variable(b: Builder, holders: list[Class], receiver: Value, name: str) -> Value:
    if not holders:
        return calls.runtime(b, "objects.missing_attribute", receiver, constant(name))
    first = holders[0]
    if name in first.members:
        return variables.load_class_variable(b, first, name)
    place, key = b.heap.instances(first).table, b.names.class_variable(name)
    may_be_none = b.solver.read_key((first, name)) & NONE
    return b.choose(
        f'{place}.DoesExist("{key}")' if may_be_none else f"{place}.{key} <> invalid",
        lambda: variables.load_class_variable(b, first, name),
        lambda: _class_variable(b, holders[1:], receiver, name),
    )


def _is_always_there(b: Builder, type_: int, name: str) -> bool:
    if type_ & (PRIMITIVE | HEAP):
        return False
    return all(
        b.heap.field_type(shape, name)
        and (shape.of_class.module.is_trusted or name in b.program.sure_fields(shape.of_class))
        and shape.form is Form.INSTANCE
        for shape in b.heap.named_in(type_)
    )


def _operand_of_type(b: Builder, node: ast.expr) -> ast.expr | None:
    """Return `x`, given `type(x)` or `x.__class__`."""
    match node:
        case ast.Attribute(value=operand, attr="__class__"):
            return operand
        case ast.Call(func=callee, args=[operand], keywords=[]):
            is_type = variables.static(b, callee) is b.program.runtime_class("objects.Type")
            return operand if is_type and not isinstance(operand, ast.Starred) else None
    return None
