"""Walks over the core language that stay inside one scope."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator

_CODE = (ast.expr, ast.stmt)


def children(node: ast.AST) -> list[ast.AST]:
    """Return the nodes that are evaluated in the same scope as this one."""
    if isinstance(node, ast.FunctionDef):
        return [*node.args.defaults, *(each for each in node.args.kw_defaults if each)]
    found: list[ast.AST] = []
    for name in node._fields:
        child = getattr(node, name, None)
        if isinstance(child, list):
            found += [each for each in child if isinstance(each, ast.AST)]
        elif isinstance(child, _CODE):
            found.append(child)
    return found


def in_scope(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Yield these nodes and all within them, in source order, but not functions' bodies."""
    stack = list(nodes)[::-1]
    while stack:
        node = stack.pop()
        yield node
        if not isinstance(node, ast.Name | ast.Constant):
            stack += children(node)[::-1]


def target_names(target: ast.expr) -> list[str]:
    """Return the variables that assigning to, or deleting, a target binds."""
    if isinstance(target, ast.Name):
        return [target.id]
    if isinstance(target, ast.Tuple):
        return [each.id for each in target.elts if isinstance(each, ast.Name)]
    return []


def bound_names(node: ast.AST) -> list[str]:
    """Return the variables that a node itself binds. A lambda's definition is not asked."""
    match node:
        case ast.Assign(targets=[target]) | ast.Delete(targets=[target]):
            return target_names(target)
        case ast.AugAssign(target=target) | ast.For(target=target):
            return target_names(target)
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return [name]
        case ast.ExceptHandler(name=str(name)):
            return [name]
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            return [each.asname or each.name.partition(".")[0] for each in aliases]
    return []
