"""A class's bases, their order, and the members that its body declares."""

from __future__ import annotations

import ast

from bge_roku.compiler.resolve.entities import (
    Class,
    ClassVariable,
    Constant,
    Function,
    Member,
    Property,
)
from bge_roku.compiler.resolve.operator_source import BINARY_OPERATORS
from bge_roku.compiler.resolve.walking import bound_names, in_scope

_NOT_BASES = ("bool", "int", "float", "str", "type")


def fill_class(made: Class) -> None:
    """Work out the MRO and members of a class that has only its name."""
    module = made.module
    project = module.project
    bases = []
    for node in made.node.bases:
        base = module.static(node)
        if not isinstance(base, Class) or not base.mro:
            module.report(
                node.lineno,
                f"A base of {made.name} is not a class that can be found without running the game.",
                "Name a portable class, defined at the top level of a module.",
            )
        elif base.module.is_runtime and base.name in _NOT_BASES and not module.is_runtime:
            module.report(
                node.lineno,
                f"A subclass of {base.name} is not supported on Roku.",
                f"Keep the {base.name} in an attribute instead.",
            )
        else:
            bases.append(base)
    if not bases and not (module.is_runtime and made.node.name == "Object"):
        bases = [project.runtime_class("objects.Object")]
    made.mro = [made, *_merge([base.mro for base in bases] + [bases], made)]
    _declare_members(made)
    _refuse_overtaking(made)
    if "__eq__" in made.members and "__hash__" not in made.members:
        made.members["__hash__"] = ClassVariable(made, "__hash__", Constant(None))


def _refuse_overtaking(made: Class) -> None:
    """CPython tries a subclass's own reflected operator before its base's plain one."""
    for _, name in BINARY_OPERATORS.values():
        method = made.members.get(f"__r{name}__")
        bases = [each for each in made.mro[1:] if f"__{name}__" in each.members]
        if isinstance(method, Function) and bases and not made.module.is_trusted:
            made.module.report(
                method.node.lineno,
                f"On Roku, {made.name}.__r{name}__ cannot go before {bases[0].name}.__{name}__.",
                f"Handle {made.name} in the base class's operator instead.",
            )


def _merge(orders: list[list[Class]], made: Class) -> list[Class]:
    """The C3 linearisation."""
    merged: list[Class] = []
    while orders := [order for order in orders if order]:
        heads = [o[0] for o in orders if not any(o[0] in other[1:] for other in orders)]
        if not heads:
            cause = f"The bases of {made.name} have no consistent order."
            made.module.report(made.node.lineno, cause, "Put subclasses before their bases.")
        head = heads[0] if heads else orders[0][0]
        merged.append(head)
        orders = [[each for each in order if each is not head] for order in orders]
    return merged


def _declare_members(made: Class) -> None:
    module = made.module
    for statement in made.node.body:
        match statement:
            case ast.FunctionDef(name=name):
                method = module.functions[statement]
                method.owner = made
                made.members[module.attribute(name)] = _method(made, method)
            case ast.ClassDef(name=name):
                nested = made.members[module.attribute(name)] = module.class_at(statement)
                nested.outer = made
            case ast.Assign(targets=[ast.Name(id="__slots__")], value=ast.Tuple(elts=names)):
                made.slots = frozenset(
                    module.attribute(str(each.value))
                    for each in names
                    if isinstance(each, ast.Constant)
                )
            case ast.Assign(targets=[ast.Name(id=name)], value=value) if (
                alias := _alias(made, value)
            ) is not None:
                made.members[module.attribute(name)] = alias
            case _:
                _declare_variables(made, statement)


def _method(made: Class, method: Function) -> Member:
    if "property" in method.marks:
        return Property(method)
    if "setter" in method.marks or "deleter" in method.marks:
        earlier = made.find(made.module.attribute(method.name))
        if isinstance(earlier, Property):
            if "setter" in method.marks:
                return Property(earlier.getter, method, earlier.deleter)
            return Property(earlier.getter, earlier.setter, method)
        cause = f"{method.name} is not a property of {made.name}."
        made.module.report(method.node.lineno, cause, "Give it the same name as its getter.")
    return method


def _alias(made: Class, value: ast.expr) -> Member | None:
    """Return the member that `name = method` or `name = property(get, set)` declares."""
    match value:
        case ast.Name(id=name):
            member = made.members.get(made.module.attribute(name))
            return member if isinstance(member, Function | Property) else None
        case ast.Call(func=ast.Name(id="property"), args=[_, *_] as arguments, keywords=[]):
            parts = [_alias(made, each) for each in arguments[:3]]
            functions = [each for each in parts if isinstance(each, Function)]
            return Property(*functions) if len(functions) == len(parts) else None
    return None


def _declare_variables(made: Class, statement: ast.stmt) -> None:
    module = made.module
    nodes = list(in_scope([statement]))
    lambdas = {getattr(node, "definition", None) for node in nodes}
    for node in nodes:
        for name in [] if node in lambdas else bound_names(node):
            if name.startswith("."):
                continue
            key = module.attribute(name)
            # What `platform.lift_defaults` does on a desktop.
            if isinstance(made.find(key), Property) and made.find(f"_default_{key}"):
                key = made.renamed[name] = f"_default_{key}"
            constant = None
            if node is statement and isinstance(node, ast.Assign) and key not in made.members:
                names = [each.id for each in in_scope([node.value]) if isinstance(each, ast.Name)]
                is_plain = isinstance(node.targets[0], ast.Name)
                if is_plain and not any(module.attribute(each) in made.members for each in names):
                    constant = module.static(node.value)
            made.members[key] = ClassVariable(
                made, key, constant if isinstance(constant, Constant) else None
            )
