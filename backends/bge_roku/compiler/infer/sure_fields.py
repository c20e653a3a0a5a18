"""Which attributes a constructor assigns before anything could read them.

Reading one of those needs no check for AttributeError.
"""

from __future__ import annotations

import ast

from bge_roku.compiler.resolve.entities import Class, Function


def sure_fields(cls: Class) -> frozenset[str]:
    fields: set[str] = set()
    own = [each for each in cls.mro if not each.module.is_runtime]
    project = cls.module.project
    has_hooks = any("__new__" in each.members or "__setattr__" in each.members for each in own)
    if not has_hooks and "__new__" not in project.game_attributes:
        _follow(cls, cls.mro, fields)
    deleted = project.deleted_attributes
    return frozenset() if "*" in deleted else frozenset(fields - deleted)


def _follow(cls: Class, order: list[Class], fields: set[str]) -> bool:
    """Add what the next `__init__` assigns. False once the object may have been seen."""
    owner = next((each for each in order if "__init__" in each.members), None)
    if owner is None:
        return True
    init = owner.members["__init__"]
    if not isinstance(init, Function) or not init.positional:
        return False
    me = init.positional[0]
    for statement in init.node.body:
        match statement:
            case ast.Assign(targets=[ast.Attribute(value=ast.Name(id=name), attr=field)]) if (
                name == me and cls.find(field) is None
            ):
                if _may_expose(statement.value, me, fields):
                    return False
                fields.add(init.module.attribute(field))
            case ast.Expr(
                value=ast.Call(
                    func=ast.Attribute(value=ast.Call(func=ast.Name(id="super")), attr="__init__")
                ) as call
            ):
                if any(_may_expose(each, me, fields) for each in [*call.args, *call.keywords]):
                    return False
                if not _follow(cls, cls.mro[cls.mro.index(owner) + 1 :], fields):
                    # The rest of the engine's constructors read only what the engine assigned.
                    rest = cls.mro[cls.mro.index(owner) + 1 :]
                    if not all(each.module.is_trusted for each in rest) or _overrides(cls):
                        return False
            case _ if _may_expose(statement, me, fields):
                return False
    return True


def _overrides(cls: Class) -> bool:
    """Whether the game replaces a member of ours that a constructor of ours might use."""
    ours = [each for each in cls.mro if each.module.is_trusted]
    return any(
        not name.startswith(("on_", "__")) and any(name in each.members for each in ours)
        for own in cls.mro
        if own not in ours
        for name in own.members
    )


def _may_expose(node: ast.AST, me: str, fields: set[str]) -> bool:
    match node:
        case ast.Attribute(value=ast.Name(id=name), attr=field) if name == me and field in fields:
            return False
        case ast.Name(id=name):
            return name in (me, "super")
        case ast.Return():
            return True
    return any(_may_expose(child, me, fields) for child in ast.iter_child_nodes(node))
