"""Removes what does nothing, and breaks up what is too deep for a device."""

from __future__ import annotations

from bge_roku.compiler import ir

# Devices refuse an `else if` chain of more than about 25.
_LONGEST_CHAIN = 16


def tidy(body: list[ir.Statement], gives_result: bool) -> list[ir.Statement]:
    out: list[ir.Statement] = []
    for statement in body:
        for block in ir.blocks(statement):
            block[:] = tidy(block, gives_result)
        match statement:
            case ir.Result():
                if gives_result:
                    out.append(ir.Line(f"{ir.RESULT} = {statement.code}", statement.place))
            case ir.If(condition="true" | "false"):
                out += statement.then if statement.condition == "true" else statement.otherwise
            case ir.If(then=[], otherwise=[]) | ir.Try(body=[]):
                pass
            case ir.If(then=[]):
                negated = ir.negated(statement.condition)
                out.append(ir.If(negated, statement.otherwise, [], statement.place))
            case _:
                out.append(statement)
    return out


def flatten_chains(body: list[ir.Statement], level: int) -> list[ir.Statement]:
    """Cut each long run of `else` branches into short ones, joined by a flag."""
    out: list[ir.Statement] = []
    for statement in body:
        if not isinstance(statement, ir.If):
            for block in ir.blocks(statement):
                block[:] = flatten_chains(block, level)
            out.append(statement)
            continue
        links = [statement]
        while links[-1].otherwise and isinstance(links[-1].otherwise[-1], ir.If):
            links.append(links[-1].otherwise[-1])
        is_long = len(links) > _LONGEST_CHAIN
        inner_level = level + is_long
        for link in links:
            link.then = flatten_chains(link.then, inner_level)
            kept = [] if link is links[-1] else [link.otherwise.pop()]
            link.otherwise = flatten_chains(link.otherwise, inner_level) + kept
        out += _cut(links, f"d{level}") if is_long else [statement]
    return out


def _cut(links: list[ir.If], flag: str) -> list[ir.Statement]:
    out: list[ir.Statement] = []
    for start in range(0, len(links), _LONGEST_CHAIN):
        if start + _LONGEST_CHAIN < len(links):
            links[start + _LONGEST_CHAIN - 1].otherwise[-1] = ir.Line(f"{flag} = true")
        part: list[ir.Statement] = [ir.Line(f"{flag} = false"), links[start]]
        out += [ir.If(flag, part, [])] if start else part
    return out
