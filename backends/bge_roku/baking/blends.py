"""Finds where a game asks for a blend that Draw2D lacks."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from bge_roku.baking.project import Project
from bge_roku.baking.syntax import last_name, user_nodes
from bge_roku.compiler.problems import Problem

_APPROXIMATIONS = {
    "additive": "On Roku it is exact over black, but hides some of anything brighter.",
    "multiply": "On Roku it is exact for greys; any other colour darkens without tinting.",
}


def blend_warnings(project: Project) -> list[str]:
    """Return a warning for each line of the game that chooses an approximated blend."""
    named = _APPROXIMATIONS.keys() & project.strings()
    if not named:
        return []
    found = []
    for path, nodes in user_nodes(project):
        uses = {(each.lineno, name) for each in _choices(nodes) for name in _values(each, named)}
        found += [
            str(Problem(path, line, f"The {name} blend is approximated.", _APPROXIMATIONS[name]))
            for line, name in sorted(uses)
        ]
    return found


def _choices(nodes: list[ast.AST]) -> Iterator[ast.expr]:
    """Yield each expression that is passed as `blend=`, assigned to it, or given to `blending`."""
    for node in nodes:
        match node:
            case ast.keyword(arg="blend", value=value):
                yield value
            case ast.Call(func=ast.Attribute(attr="blending"), args=[value]):
                yield value
            case ast.Assign(targets=targets, value=value) if any(map(_is_blend, targets)):
                yield value
            case ast.AnnAssign(target=target, value=ast.expr() as value) if _is_blend(target):
                yield value
            case ast.Dict(keys=keys, values=values):
                for key, value in zip(keys, values, strict=True):
                    if isinstance(key, ast.Constant) and key.value == "blend":
                        yield value


def _is_blend(target: ast.expr) -> bool:
    return last_name(target) == "blend"


def _values(choice: ast.expr, named: set[str]) -> set[str]:
    """Return the blends that it may be. A computed one may be any that the game names."""
    if isinstance(choice, ast.IfExp):
        return _values(choice.body, named) | _values(choice.orelse, named)
    if isinstance(choice, ast.Constant):
        return {name for name in named if name == choice.value}
    return named
