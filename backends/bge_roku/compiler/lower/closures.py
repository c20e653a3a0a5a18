"""Functions as values: their captured variables and their defaults."""

from __future__ import annotations

import ast

from bge_roku.compiler.infer.types import Form
from bge_roku.compiler.lower import calls, expressions, variables
from bge_roku.compiler.lower.builder import Builder
from bge_roku.compiler.lower.values import Grade, Value, constant, read
from bge_roku.compiler.resolve.entities import Class, Constant, Entity, Function
from bge_roku.compiler.resolve.scopes import Local

RECEIVER = "$_receiver"


def has_environment(function: Function) -> bool:
    """Whether its routine takes the function's own object first, for what it has captured."""
    return function.parent is not None and bool(_captured(function))


def unpack_environment(b: Builder, function: Function, environment: Value) -> None:
    for index, local in enumerate(_captured(function)):
        b.line(f"{b.variable(local)} = {environment.code}.e{index}")


def function_value(b: Builder, function: Function) -> Value:
    """Return the object of a function of which there is only one."""
    shape = b.heap.shape(Form.FUNCTION, function)
    return Value(f"m.o{shape.number}", shape.bit)


def make_closure(b: Builder, function: Function) -> Value:
    """Return a new object for a nested function, as its `def` or lambda is reached."""
    shape = b.heap.shape(Form.FUNCTION, function)
    fields = [f"c: {shape.table}"]
    for index, name in enumerate(function.defaults):
        if _static_default(function, name) is None:
            fields.append(f"d{index}: {b.hold(_evaluate_default(b, function, name)).code}")
    fields += [f"e{index}: {b.variable(local)}" for index, local in enumerate(_captured(function))]
    return b.copy(Value(f"{{{', '.join(fields)}}}", shape.bit))


def store_defaults(b: Builder, function: Function) -> None:
    """Evaluate the defaults of a function of which there is only one."""
    for name in function.defaults:
        is_wanted = not b.module.is_trusted or b.solver.read_key(("read", function, name))
        if _static_default(function, name) is None and is_wanted:
            value = _evaluate_default(b, function, name)
            b.line(f"m.{b.names.of('d', (function, name), name)} = {value.term}")


def default(b: Builder, function: Function, name: str, own_object: Value | None) -> Value:
    known = _static_default(function, name)
    if known is not None:
        return variables.value_of(b, known)
    b.solver.widen(b.solver.cell(("read", function, name)), 1)
    b.program.use(function.module)
    type_ = b.solver.read_key(("default", function, name))
    if not type_:
        calls.runtime(b, "objects.undefined_name", constant(function.name))
    if function.parent is None or own_object is None:
        return Value(f"m.{b.names.of('d', (function, name), name)}", type_)
    return Value(f"{own_object.term}.d{list(function.defaults).index(name)}", type_, Grade.PURE)


def bind(b: Builder, function: Function, receiver: Value) -> Value:
    """Return a bound method."""
    shape = b.heap.shape(Form.METHOD, function)
    b.heap.store(shape, RECEIVER, receiver.type)
    code = f"{{c: {shape.table}, {b.names.field(RECEIVER)}: {receiver.code}}}"
    return b.copy(Value(code, shape.bit))


def receiver_of(b: Builder, function: Function, method: Value) -> Value:
    type_ = b.heap.field_type(b.heap.shape(Form.METHOD, function), RECEIVER)
    return read(f"{method.term}.{b.names.field(RECEIVER)}", type_)


def _captured(function: Function) -> list[Local]:
    return [local for local in function.scope.free if local.imported is None]


def _static_default(function: Function, name: str) -> Entity | None:
    node = function.defaults[name]
    if not isinstance(node, ast.Constant) and function.owner is not None:
        names = [each.id for each in ast.walk(node) if isinstance(each, ast.Name)]
        if any(function.module.attribute(each) in function.owner.members for each in names):
            return None
    entity = function.module.static(node, function.parent)
    return entity if isinstance(entity, Constant | Function | Class) else None


def _evaluate_default(b: Builder, function: Function, name: str) -> Value:
    value = expressions.lower(b, function.defaults[name])
    b.solver.widen(b.solver.cell(("default", function, name)), value.type)
    return value
