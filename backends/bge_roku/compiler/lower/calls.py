"""Calls: of known functions, of methods, of classes, and of whatever a value turns out to be."""

from __future__ import annotations

import ast
from functools import partial
from typing import NoReturn

from bge_roku.compiler import ir
from bge_roku.compiler.infer.members import How, Way
from bge_roku.compiler.infer.solver import Routine
from bge_roku.compiler.infer.types import HEAP, NONE, PRIMITIVE, SHAPES, Form, Shape
from bge_roku.compiler.lower import (
    attributes,
    binding,
    builtins,
    closures,
    dispatch,
    expressions,
    inlining,
    intrinsics,
    kernels,
    type_tests,
    variables,
)
from bge_roku.compiler.lower.builder import Builder
from bge_roku.compiler.lower.values import Arguments, Value, constant, read
from bge_roku.compiler.resolve.entities import Class, Function, Intrinsic


def lower_call(b: Builder, node: ast.Call) -> Value:
    callee = variables.static(b, node.func)
    if isinstance(callee, Intrinsic):
        return intrinsics.call(b, callee.name, node)
    if isinstance(callee, Function | Class):
        arguments = evaluate(b, node)[1]
        if (quick := builtins.shortcut(b, callee, arguments)) is not None:
            return quick
        if isinstance(callee, Class):
            return construct(b, callee, arguments)
        return function(b, callee, arguments)
    if isinstance(node.func, ast.Attribute) and callee is None:
        return _attribute_call(b, node, node.func)
    value, arguments = evaluate(b, node, node.func)
    return call_value(b, value, arguments)


def evaluate(b: Builder, node: ast.Call, first: ast.expr | None = None) -> tuple[Value, Arguments]:
    """Evaluate an expression, if given, and then a call's arguments."""
    none = constant(None)
    plain = [each for each in node.args if not isinstance(each, ast.Starred)]
    pattern = Arguments(
        [none] * len(plain),
        {each.arg: none for each in node.keywords if each.arg},
        none if len(plain) < len(node.args) else None,
        none if any(each.arg is None for each in node.keywords) else None,
    )
    nodes = [each.value if isinstance(each, ast.Starred) else each for each in node.args]
    nodes += [each.value for each in node.keywords]
    values = expressions.lower_each(b, [first, *nodes] if first else nodes)
    return values[0] if first else none, pattern.refilled(values[1:] if first else values)


def runtime(b: Builder, path: str, *values: Value) -> Value:
    """Call a function of the runtime, named as `module.function`."""
    return function(b, b.program.runtime_function(path), Arguments(list(values)))


def raise_type_error(b: Builder, message: str) -> NoReturn:
    runtime(b, "errors.throw_type_error", constant(message))
    b.stop()


def function(b: Builder, callee: Function, arguments: Arguments, own: Value | None = None) -> Value:
    """Call a known function. `own` is its object, if it is a closure."""
    if own is not None and not binding.is_direct(callee, arguments):
        own = b.hold(own)
    values = binding.bind(b, callee, arguments, own)
    if "kernel" in callee.marks:
        values = kernels.convert_arguments(b, callee, values)
    if inlining.is_worthwhile(b, callee):
        return inlining.paste(b, callee, values)
    if own is not None and closures.has_environment(callee):
        values = [own, *values]
    return enter(b, b.program.function(callee, [each.type for each in values]), values)


def enter(b: Builder, routine: Routine, values: list[Value]) -> Value:
    result = b.solver.enter(routine, [each.type for each in values])
    b.line(ir.call(routine.name, [each.code for each in values]))
    return outcome(b, result)


def outcome(b: Builder, type_: int) -> Value:
    """Return the result of the call just made."""
    if not type_:
        b.stop()
    return constant(None) if type_ == NONE else read(ir.RESULT, type_)


def call_value(b: Builder, callee: Value, arguments: Arguments) -> Value:
    return on_class_of(b, callee, "__call__", arguments)


def method(b: Builder, receiver: Value, name: str, *values: Value) -> Value:
    """Call a method that the receiver's class has, as operators do."""
    return on_class_of(b, receiver, name, Arguments(list(values)))


def on_class_of(
    b: Builder, receiver: Value, name: str, arguments: Arguments, after: Class | None = None
) -> Value:
    def act(inner: Builder, way: Way, target: Value, values: list[Value]) -> Value:
        return through(inner, way, target, name, arguments.refilled(values))

    ways = b.members.ways(receiver.type, name, after)
    selector = ("call", name, arguments.pattern, after)
    return dispatch.dispatch(b, receiver, name, ways, selector, arguments.flat(), act)


def through(b: Builder, way: Way, receiver: Value, name: str, arguments: Arguments) -> Value:
    """Call an attribute that is reached in a known way."""
    match way.how:
        case How.METHOD:
            return function(b, way.target, arguments.after(receiver))
        case How.PLAIN:
            return function(b, way.target, arguments)
        case How.CLASS_METHOD:
            return function(b, way.target, arguments.after(type_tests.class_of(b, receiver)))
        case How.INVOKE:
            return _invoke(b, way.target, receiver, arguments)
    arguments = arguments.refilled([b.hold(each) for each in arguments.flat()])
    if way.how is How.VARIABLE:
        receiver = b.hold(receiver)
        found = attributes.through(b, Way(How.OWN_VARIABLE, way.target), receiver, name)
        if attributes.bindable(b, found.type) == found.type:
            return call_value(b, found, arguments.after(receiver))
    return call_value(b, attributes.through(b, way, receiver, name), arguments)


def construct(b: Builder, cls: Class, arguments: Arguments) -> Value:
    b.program.use(cls.module)
    abstract = _abstract_methods(cls)
    if abstract:
        noun = "method" + "s" * (len(abstract) > 1)
        names = ", ".join(abstract)
        raise_type_error(
            b, f"Can't instantiate abstract class {cls.name} with abstract {noun} {names}"
        )
    new = _own(cls, "__new__")
    if new is None:
        shape = b.heap.instances(cls)
        instance = b.copy(Value(f"{{c: {shape.table}}}", shape.bit))
        if cls.find("__init__") is not cls.mro[-1].find("__init__"):
            on_class_of(b, instance, "__init__", arguments)
        elif arguments.positional or arguments.keywords:
            raise_type_error(b, f"{cls.name}() takes no arguments")
        return instance
    if any(cls is each.of_class for each in b.heap.primitives.values()):
        return function(b, new, arguments.after(variables.class_value(b, cls)))
    # In a routine of its own, where what the shared `__new__` returns is narrowed just once.
    values = arguments.flat()
    act = partial(_new_then_init, cls, new, arguments)
    routine = b.program.adapter((cls, arguments.pattern), f"new_{cls.name}", len(values), act)
    return enter(b, routine, values)


def _new_then_init(
    cls: Class, new: Function, pattern: Arguments, b: Builder, values: list[Value]
) -> Value:
    arguments = pattern.refilled(values)
    for_new = arguments
    if arguments.double_star is not None:
        copy = b.hold(method(b, arguments.double_star, "copy"))
        for_new = Arguments(arguments.positional, arguments.keywords, arguments.star, copy)
    made = b.hold(function(b, new, for_new.after(variables.class_value(b, cls))))
    is_enum = any(each.module.is_runtime and each.name == "Enum" for each in cls.mro)
    own = b.heap.instances(cls).bit
    if is_enum:
        made = made.narrowed(own)
    elif new.module.is_runtime and new.owner is not None and made.type & own:
        # Ours make an instance of the class that they are given, never of a sibling.
        made = made.narrowed(own | type_tests.is_instance(b, made, [new.owner]).failing)
    if not is_enum and cls.find("__init__") is not cls.mro[-1].find("__init__"):
        test = type_tests.is_instance(b, made, [cls])
        b.when(
            test.code, lambda: on_class_of(b, made.narrowed(test.passing), "__init__", arguments)
        )
    return made


def _own(cls: Class, name: str) -> Function | None:
    """Return a method, unless it is just `object`'s."""
    member = cls.find(name)
    return member if isinstance(member, Function) and member.owner is not cls.mro[-1] else None


def _abstract_methods(cls: Class) -> list[str]:
    names = set()
    for each in cls.mro:
        for name, member in each.members.items():
            method_ = getattr(member, "getter", member)
            if isinstance(method_, Function) and "abstractmethod" in method_.marks:
                names.update([name] if cls.find(name) is member else [])
    return sorted(names)


def _invoke(b: Builder, shape: Shape, callee: Value, arguments: Arguments) -> Value:
    if isinstance(shape.subject, Class):
        quick = builtins.shortcut(b, shape.subject, arguments)
        return quick or construct(b, shape.subject, arguments)
    if shape.form is Form.METHOD:
        arguments = arguments.after(closures.receiver_of(b, shape.subject, callee))
        return function(b, shape.subject, arguments)
    return function(b, shape.subject, arguments, callee)


def _attribute_call(b: Builder, node: ast.Call, attribute: ast.Attribute) -> Value:
    name = b.module.attribute(attribute.attr)
    owner = variables.static(b, attribute.value)
    above = intrinsics.super_call(b, attribute.value)
    if name == "__setattr__" and (above or isinstance(owner, Class)):
        if (stored := intrinsics.plain_setattr(b, node, above, owner)) is not None:
            return stored
    if above is not None:
        return on_class_of(b, above[1], name, evaluate(b, node)[1], above[0])
    if isinstance(owner, Class) and (way := b.members.on_class(owner, name)) is not None:
        return through(b, way, variables.class_value(b, owner), name, evaluate(b, node)[1])

    receiver = expressions.lower(b, attribute.value)
    ways = b.members.ways(receiver.type, name)
    held_in_field = attributes.field_type(b, receiver.type, name)
    may_hide_method = held_in_field & PRIMITIVE and not b.module.is_trusted
    if name == "__class__" or (held_in_field and not ways) or may_hide_method:
        callee = b.hold(attributes.get(b, receiver, name))
        return call_value(b, callee, evaluate(b, node)[1])
    patterns: list[Arguments] = []

    def evaluate_arguments() -> Value:
        patterns.append(evaluate(b, node)[1])
        return constant(None)

    receiver = b.in_order([lambda: receiver, evaluate_arguments])[0]
    arguments = patterns[0]
    if not held_in_field & (SHAPES | HEAP):
        return on_class_of(b, receiver, name, arguments)
    receiver = b.hold(receiver)
    arguments = arguments.refilled([b.hold(each) for each in arguments.flat()])
    own = attributes.own_field(b, receiver, name, held_in_field)
    return b.choose(
        f"{own.code} = invalid",
        lambda: on_class_of(b, receiver, name, arguments),
        lambda: call_value(b, own.narrowed(held_in_field & ~NONE), arguments),
    )
