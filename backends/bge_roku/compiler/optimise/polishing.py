"""Spells statements in the ways that the simulator runs fastest. It pays for every bracket."""

from __future__ import annotations

import re

from bge_roku.compiler import ir

_STEP = re.compile(r"(\w+%?) = \1 ([-+]) 1")
_KIND = re.compile(r"m\.k\[Type\(\w+, 3\)\]")
_SHARED = re.compile(r"(?<![\w.])y\b")
_BRACKETED_NAME = re.compile(r"(?<![\w\])])\(([a-z][\w.]*)\)(?![.\[(?])")


def polish(body: list[ir.Statement]) -> list[ir.Statement]:
    out: list[ir.Statement] = []
    for statement in body:
        if isinstance(statement, ir.Line):
            if step := _STEP.fullmatch(statement.code):
                statement = ir.Line(step[1] + 2 * step[2], statement.place)
        else:
            if isinstance(statement, ir.If):
                out += _share_kind(statement)
                _straighten(statement)
            elif isinstance(statement, ir.While):
                statement.condition = _bare(statement.condition)
            for block in ir.blocks(statement):
                block[:] = polish(block)
        out.append(statement)
    return out


def _bare(condition: str) -> str:
    return condition if '"' in condition else _BRACKETED_NAME.sub(r"\1", ir.unbracketed(condition))


def _straighten(statement: ir.If) -> None:
    """Swap two branches, where that saves a `not`."""
    condition = _bare(statement.condition)
    if condition.startswith("not ") and statement.otherwise:
        operand = ir.unbracketed(condition[4:])
        is_one_operand = operand != condition[4:] or " " not in operand
        if is_one_operand and not isinstance(statement.otherwise[-1], ir.If):
            statement.then, statement.otherwise = statement.otherwise, statement.then
            condition = operand
    statement.condition = condition


def _share_kind(statement: ir.If) -> list[ir.Statement]:
    """Have a chain of `else if` ask for a kind once, in `y`. Asking costs ten statements."""
    found = _KIND.search(statement.condition)
    if found is None:
        return []
    kind = found[0]
    links = [statement]
    while len(links[-1].otherwise) == 1 and isinstance(links[-1].otherwise[0], ir.If):
        links.append(links[-1].otherwise[0])
    is_first = not statement.condition[: found.start()].strip("(not ")
    has_text = any('"' in link.condition for link in links)
    if not is_first or has_text or sum(link.condition.count(kind) for link in links) < 2:
        return []
    if any(_SHARED.search(link.condition) for link in links):
        return []
    for link in links:
        link.condition = link.condition.replace(kind, "y")
    return [ir.Line(f"y = {kind}", statement.place)]
