"""Finds where a game reads the pointer, which a Roku lacks."""

from __future__ import annotations

import ast

from bge_roku.baking.project import Project
from bge_roku.baking.syntax import last_name, user_nodes
from bge_roku.compiler.problems import Problem

_CAUSE = "A Roku has no pointer, so `is_present` stays False."
_REMEDY = "Make sure that the buttons can do all that it does."


def pointer_warnings(project: Project) -> list[str]:
    """Return a warning for each line of the game that takes `pointer` from the game's input."""
    return [
        str(Problem(path, line, _CAUSE, _REMEDY))
        for path, nodes in user_nodes(project)
        for line in sorted(_lines(nodes))
    ]


def _lines(nodes: list[ast.AST]) -> set[int]:
    """The game may have a `pointer` of its own, so its owner must be `input` or an alias of it."""
    owners = {"input", "game_input"}
    for node in nodes:
        match node:
            case (
                ast.Assign(targets=[target], value=value)
                | ast.AnnAssign(target=target, value=ast.expr() as value)
            ) if last_name(value) == "input":
                owners.add(last_name(target))
            case ast.arg(arg=name, annotation=ast.Name(id="Input")):
                owners.add(name)
    return {
        node.lineno
        for node in nodes
        if isinstance(node, ast.Attribute)
        and node.attr == "pointer"
        and last_name(node.value) in owners
    }
