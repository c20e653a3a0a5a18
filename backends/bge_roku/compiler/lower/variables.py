"""Reading and writing names: locals, captured variables, globals and class variables."""

from __future__ import annotations

import ast

from bge_roku.compiler.infer.types import NONE, UNBOUND, Form
from bge_roku.compiler.lower import calls, closures
from bge_roku.compiler.lower.builder import Builder
from bge_roku.compiler.lower.values import Grade, Value, constant, either, read
from bge_roku.compiler.resolve.constants import fits_64_bits
from bge_roku.compiler.resolve.entities import (
    Class,
    ClassVariable,
    Constant,
    Entity,
    Function,
    Global,
    Intrinsic,
    Unavailable,
)
from bge_roku.compiler.resolve.scopes import Local


def open_scope(b: Builder, arguments: list[Value]) -> None:
    """Name the parameters, and make a box for each variable that a closure captures."""
    assert b.scope is not None
    names = b.function.parameters if b.function else []
    given = dict(zip(names, arguments, strict=True))
    first = len(b.routine.parameters) - len(names)
    for index, name in enumerate(names):
        b.routine.parameters[first + index] = b.variable(b.scope.locals[name])
    for name, local in b.scope.locals.items():
        if local.is_captured and local.imported is None:
            code = b.variable(local)
            b.line(f"{code} = {{v: {code}}}" if name in given else f"{code} = {{}}")
            if name in given:
                b.solver.widen(b.solver.cell(local), given[name].type)
        elif name in given:
            b.types = {**b.types, local: given[name].type}


def local_of(b: Builder, node: ast.expr) -> Local | None:
    """Return the plain local that an expression names, whose type a test can narrow."""
    local = b.scope.find(node.id) if b.scope and isinstance(node, ast.Name) else None
    return local if local and not local.is_captured and local in b.types else None


def static(b: Builder, node: ast.expr) -> Entity | None:
    """Return what an expression stands for, if that is known without running it."""
    if b.in_class is not None:
        for each in ast.walk(node):
            if isinstance(each, ast.Name) and (member := _class_member(b, each.id)) is not None:
                return member if each is node and isinstance(member, Function | Class) else None
    return b.module.static(node, b.scope)


def load(b: Builder, name: str) -> Value:
    member = _class_member(b, name)
    if isinstance(member, ClassVariable):
        # `x = x` in a class body reads the module's.
        if name in b.bound_in_class or not b.module.name_in_code(name):
            return load_class_variable(b, member.owner, member.name)
    elif isinstance(member, Function | Class):
        return value_of(b, member)
    local = b.scope.find(name) if b.scope else None
    if local is not None:
        return value_of(b, local.imported) if local.imported else _load_local(b, local)
    entity = b.module.name_in_code(name)
    if entity is None:
        b.refuse(f"The name {name} is not defined.", "Check its spelling, or import it.")
    return value_of(b, entity)


def store(b: Builder, name: str, value: Value) -> None:
    if b.in_class is not None and name[0] != ".":
        key = b.in_class.renamed.get(name) or b.module.attribute(name)
        store_class_variable(b, b.in_class, key, value)
        b.bound_in_class.add(name)
    elif b.scope is not None and (local := b.scope.find(name)) is not None:
        store_local(b, local, value)
    elif isinstance(variable := b.module.lookup(name), Global):
        store_global(b, variable, value)


def is_wanted(b: Builder, name: str) -> bool:
    """Whether assigning to a name needs any code. Nothing of ours is set unless it is read."""
    if name[0] == "." or (b.scope and (local := b.scope.find(name)) and not b.in_class):
        return name[0] == "." or (local is not None and local.imported is None)
    if b.in_class is not None:
        member = _class_member(b, name)
        if not isinstance(member, ClassVariable):
            return False
        is_optional = b.module.is_trusted or member.constant is not None
        return not is_optional or bool(b.solver.read_key(("read", b.in_class, member.name)))
    variable = b.module.lookup(name)
    if not isinstance(variable, Global) or variable.module is not b.module or variable.name != name:
        return False
    is_optional = b.module.is_trusted and b.function is None
    return not is_optional or bool(b.solver.read_key(("read", variable)))


def delete(b: Builder, name: str) -> None:
    load(b, name)
    local = b.scope.find(name) if b.scope else None
    if local is not None and not local.is_captured:
        store_local(b, local, Value("invalid", UNBOUND))
    elif local is not None:
        b.line(f'{b.variable(local)}.Delete("v")')
    elif isinstance(variable := b.module.lookup(name), Global):
        b.line(f'm.Delete("{_global_name(b, variable)}")')


def store_local(b: Builder, local: Local, value: Value) -> None:
    code = b.variable(local)
    if local.is_captured:
        b.solver.widen(b.solver.cell(local), value.type)
        b.line(f"{code}.v = {value.term if ' = ' in value.code else value.code}")
        return
    if value.code != code:
        b.line(f"{code} = {value.term if ' = ' in value.code else value.code}")
    b.types = {**b.types, local: value.type}
    for assigned in b.assigned_in_try:
        assigned[local] = assigned.get(local, 0) | value.type


def store_global(b: Builder, variable: Global, value: Value) -> None:
    b.program.use(variable.module)
    b.solver.widen(b.solver.cell(variable), value.type)
    b.line(f"m.{_global_name(b, variable)} = {value.term}")


def load_class_variable(b: Builder, cls: Class, name: str) -> Value:
    b.program.use(cls.module)
    b.solver.widen(b.solver.cell(("read", cls, name)), 1)
    type_ = b.solver.read_key((cls, name))
    if not type_:
        calls.runtime(b, "objects.missing_attribute", class_value(b, cls), constant(name))
    return read(f"{b.heap.instances(cls).table}.{b.names.class_variable(name)}", type_)


def store_class_variable(b: Builder, cls: Class, name: str, value: Value) -> None:
    b.solver.widen(b.solver.cell((cls, name)), value.type)
    b.line(f"{b.heap.instances(cls).table}.{b.names.class_variable(name)} = {value.term}")


def class_value(b: Builder, cls: Class) -> Value:
    b.program.use(cls.module)
    return Value(b.heap.instances(cls).table, b.heap.shape(Form.CLASS, cls).bit)


def not_implemented(b: Builder) -> Value:
    shape = b.heap.instances(b.program.runtime_class("objects.NotImplementedType"))
    return Value(f"m.o{shape.number}", shape.bit)


def value_of(b: Builder, entity: Entity) -> Value:
    """Return something known at export as a run-time value."""
    match entity:
        case Constant(value=value):
            if isinstance(value, int) and not fits_64_bits(value):
                b.refuse("This integer needs more than 64 bits.", "Use a float, or a smaller one.")
            return constant(value)
        case Global():
            return _load_global(b, entity)
        case Class():
            made = class_value(b, entity)
            if not b.module.is_trusted and not entity.module.is_trusted:
                b.solver.widen(b.solver.cell("classes as values"), made.type)
            return made
        case Function():
            return closures.function_value(b, entity)
        case Intrinsic(name="NotImplemented"):
            return not_implemented(b)
        case Intrinsic(name=name):
            b.refuse(f"On Roku, {name} can only be called outright.", "Wrap it in a lambda.")
        case Unavailable():
            b.refuse(entity.cause, entity.remedy)
        case _:
            b.refuse(
                f"The module {entity.name.rpartition('.')[2]} is used as a value.",
                "On Roku a module can only be followed by a dot and a name.",
            )


def _class_member(b: Builder, name: str) -> object:
    if b.in_class is None or name[0] in ".$":
        return None
    return b.in_class.members.get(b.in_class.renamed.get(name) or b.module.attribute(name))


def _load_local(b: Builder, local: Local) -> Value:
    if local in b.inlined:
        return b.inlined[local].narrowed(b.types[local])
    code = b.variable(local)
    if local.is_captured:
        type_ = b.solver.read_key(local)
        is_unset = f'not {code}.DoesExist("v")' if type_ & NONE else f"{code}.v = invalid"
        if not type_ or not (b.module.is_trusted or local.is_always_bound):
            b.when(
                is_unset if type_ else "true",
                lambda: calls.runtime(b, "objects.unbound_local", constant(local.name)),
            )
        return read(f"{code}.v", type_)
    type_ = b.types.get(local, UNBOUND)
    if type_ & UNBOUND:
        is_checked = not b.module.is_trusted and local.name[0] != "." and "." not in code
        if type_ == UNBOUND or is_checked:
            report = "objects.unbound_local" if b.function else "objects.undefined_name"
            is_unbound = "true" if type_ == UNBOUND else f'Type({code}) = "<uninitialized>"'
            if local.is_deleted and type_ != UNBOUND and not type_ & NONE:
                is_unbound = either(is_unbound, f"{code} = invalid")
            b.when(is_unbound, lambda: calls.runtime(b, report, constant(local.name)))
        type_ &= ~UNBOUND
        b.types = {**b.types, local: type_}
    return Value(code, type_, Grade.FLEETING if local.is_volatile else Grade.FIXED)


def _load_global(b: Builder, variable: Global) -> Value:
    b.solver.widen(b.solver.cell(("read", variable)), 1)
    b.program.use(variable.module)
    type_ = b.solver.read_key(variable)
    name = _global_name(b, variable)
    if not type_ or not (variable.is_sure or variable.module.is_trusted):
        is_unset = f'not m.DoesExist("{name}")' if type_ & NONE else f"m.{name} = invalid"
        b.when(
            is_unset if type_ else "true",
            lambda: calls.runtime(b, "objects.undefined_name", constant(variable.name)),
        )
    return Value(f"m.{name}", type_, Grade.FLEETING if variable.is_rebound else Grade.FIXED)


def _global_name(b: Builder, variable: Global) -> str:
    return b.names.of("g", variable, variable.name)
