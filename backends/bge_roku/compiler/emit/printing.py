"""Statements as lines of text, each with the Python line that it came from."""

from __future__ import annotations

import re

from bge_roku.compiler import ir

Lines = list[tuple[str, ir.Place]]

_STRING = re.compile(r'"[^"\n]*"')
_MOST_ON_A_LINE = 3


def without_strings(code: str) -> str:
    return _STRING.sub('""', code)


def print_routine(name: str, parameters: list[str], body: list[ir.Statement]) -> Lines:
    lines: Lines = [(f"sub {name}({', '.join(parameters)})", None)]
    _print(body, "\t", lines)
    return [*lines, ("end sub", None)]


def _print(body: list[ir.Statement], indent: str, lines: Lines) -> None:
    inner = indent + "\t"
    for statement in body:
        match statement:
            case ir.Line():
                lines.append((indent + statement.code, statement.place))
            case ir.If():
                _print_if(statement, indent, lines)
            case ir.While():
                lines.append((f"{indent}while {statement.condition}", statement.place))
                _print(statement.body, inner, lines)
                lines.append((f"{indent}end while", None))
            case ir.For():
                step = "" if statement.step == "1" else f" step {statement.step}"
                head = f"for {statement.counter} = {statement.first} to {statement.last}{step}"
                lines.append((indent + head, statement.place))
                _print(statement.body, inner, lines)
                lines.append((f"{indent}end for", None))
            case ir.Try():
                lines.append((f"{indent}try", None))
                _print(statement.body, inner, lines)
                lines.append((f"{indent}catch {statement.caught}", None))
                _print(statement.handler, inner, lines)
                lines.append((f"{indent}end try", None))
            case _:
                raise AssertionError(f"{statement} was not optimised away")


def _print_if(statement: ir.If, indent: str, lines: Lines) -> None:
    simple = [
        each.code
        for each in statement.then
        if isinstance(each, ir.Line)
        and (each.place in (None, statement.place) or (each.place and each.place[0].is_trusted))
        and not each.code.startswith(("if ", "print", "throw", "for ", "while "))
    ]
    if not statement.otherwise and len(simple) == len(statement.then) <= _MOST_ON_A_LINE:
        lines.append(
            (f"{indent}if {statement.condition} then {' : '.join(simple)}", statement.place)
        )
        return
    keyword = "if"
    while True:
        lines.append((f"{indent}{keyword} {statement.condition} then", statement.place))
        _print(statement.then, indent + "\t", lines)
        match statement.otherwise:
            case [ir.If() as statement]:
                keyword = "else if"
            case _:
                break
    if statement.otherwise:
        lines.append((f"{indent}else", None))
        _print(statement.otherwise, indent + "\t", lines)
    lines.append((f"{indent}end if", None))
