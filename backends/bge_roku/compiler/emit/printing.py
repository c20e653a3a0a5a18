"""Statements as lines of text, each with the Python line that it came from.

Nothing is indented, as that would add a fourteenth to the code in a zip.
"""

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
    _print(body, lines)
    return [*lines, ("end sub", None)]


def _print(body: list[ir.Statement], lines: Lines) -> None:
    for statement in body:
        match statement:
            case ir.Line():
                lines.append((statement.code, statement.place))
            case ir.If():
                _print_if(statement, lines)
            case ir.While():
                lines.append((f"while {statement.condition}", statement.place))
                _print(statement.body, lines)
                lines.append(("end while", None))
            case ir.For():
                step = "" if statement.step == "1" else f" step {statement.step}"
                head = f"for {statement.counter} = {statement.first} to {statement.last}{step}"
                lines.append((head, statement.place))
                _print(statement.body, lines)
                lines.append(("end for", None))
            case ir.Try():
                lines.append(("try", None))
                _print(statement.body, lines)
                lines.append((f"catch {statement.caught}", None))
                _print(statement.handler, lines)
                lines.append(("end try", None))
            case _:
                raise AssertionError(f"{statement} was not optimised away")


def _print_if(statement: ir.If, lines: Lines) -> None:
    simple = [
        each.code
        for each in statement.then
        if isinstance(each, ir.Line)
        and (each.place in (None, statement.place) or (each.place and each.place[0].is_trusted))
        and not each.code.startswith(("if ", "print", "throw", "for ", "while "))
    ]
    if not statement.otherwise and len(simple) == len(statement.then) <= _MOST_ON_A_LINE:
        lines.append((f"if {statement.condition} then {' : '.join(simple)}", statement.place))
        return
    keyword = "if"
    while True:
        lines.append((f"{keyword} {statement.condition} then", statement.place))
        _print(statement.then, lines)
        match statement.otherwise:
            case [ir.If() as statement]:
                keyword = "else if"
            case _:
                break
    if statement.otherwise:
        lines.append(("else", None))
        _print(statement.otherwise, lines)
    lines.append(("end if", None))
