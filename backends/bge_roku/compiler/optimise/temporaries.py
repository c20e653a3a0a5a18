"""Removes the temporaries that only carry a value from one statement to the next.

Blocks are walked backwards, so it is known which temporaries are still to be read.
"""

from __future__ import annotations

import functools
import re

from bge_roku.compiler import ir

Names = frozenset[str]

_NONE: Names = frozenset()
_TEMPORARY = re.compile(r"(?<![\w.])[tu]\d+\b")
_PLAIN_TARGET = re.compile(r"[a-z]\w*(?:%|\.\w+)?")
_ASSIGNMENT = re.compile(r"([tu]\d+) = (.*)")
_VARIABLE = re.compile(r"v\d*_\w+|[tup]\d+")
_WORD = re.compile(r"[\w.]+[%&#]?")
_CHAIN = re.compile(r"[\w.?]+[%&#]?(?:\[\w+%?\])?")
_WITH_EFFECTS = re.compile(r'(?<![\w\])])\[|[{":]|\w(?<!\.Count)(?<!\bType)\(')
_ROUTINE_CALL = re.compile(r"(?:f|f\d*_\w+)\(")
_BEFORE_INDEX = re.compile(r"\((.+) \+ 1\) - 1")
# Any longer, and the simulator spends more on finding the statement's place than is saved.
_LONGEST_FORWARDED = 120


def remove_temporaries(body: list[ir.Statement]) -> list[ir.Statement]:
    return _block(body, _NONE, _NONE)[0]


@functools.lru_cache(maxsize=1 << 16)
def _named(code: str) -> Names:
    return frozenset(_TEMPORARY.findall(code))


@functools.lru_cache(maxsize=1 << 16)
def _assigned(code: str) -> tuple[str, str]:
    """Return the temporary that a line sets, or "", and the code that it reads."""
    found = _ASSIGNMENT.fullmatch(code)
    return (found[1], found[2]) if found else ("", code)


def _block(
    body: list[ir.Statement], live: Names, caught: Names
) -> tuple[list[ir.Statement], Names]:
    """Return the statements, and what is live before them. `caught` is live after any throw."""
    waiting = list(body)
    out: list[ir.Statement] = []
    while waiting:
        statement = waiting.pop()
        while waiting and (joined := _join(waiting, statement, live | caught)):
            statement = joined
        if isinstance(statement, ir.Line):
            name, code = _assigned(statement.code)
            live = (live - {name} if name in live else live) | _named(code)
            if statement.code == f"{ir.RESULT} = {ir.RESULT}":
                continue
        else:
            statement, live = _compound(statement, live, caught)
        out.append(statement)
    return out[::-1], live


def _compound(statement: ir.Statement, live: Names, caught: Names) -> tuple[ir.Statement, Names]:
    if isinstance(statement, ir.If):
        statement.then, first = _block(statement.then, live, caught)
        statement.otherwise, second = _block(statement.otherwise, live, caught)
        return statement, first | second | _named(statement.condition)
    if isinstance(statement, ir.Try):
        statement.handler, handled = _block(statement.handler, live, caught)
        statement.body, before = _block(statement.body, live, caught | handled)
        return statement, before | handled
    assert isinstance(statement, ir.While | ir.For)
    head = _named(statement.condition) if isinstance(statement, ir.While) else _NONE
    again = live | head | _read_first(statement.body)
    statement.body, _ = _block(statement.body, again, caught)
    return statement, again | _named(_head(statement))


def _head(statement: ir.Statement) -> str:
    """Return the code that a statement runs before any of its blocks."""
    match statement:
        case ir.Line():
            return _assigned(statement.code)[1]
        case ir.If() | ir.While():
            return statement.condition
        case ir.For():
            return f"{statement.first} {statement.last} {statement.step}"
    return ""


def _read_first(body: list[ir.Statement]) -> Names:
    """Return the temporaries that some statements may read before they set them."""
    return _flow(body)[0]


def _flow(body: list[ir.Statement]) -> tuple[Names, Names]:
    """Return what may be read before it is set, and what is sure to be set."""
    read, written = _NONE, _NONE
    for statement in body:
        read |= _named(_head(statement)) - written
        if isinstance(statement, ir.Line):
            written |= {_assigned(statement.code)[0]}
        else:
            flows = [_flow(each) for each in ir.blocks(statement)]
            read |= (flows[0][0] | flows[-1][0]) - written
            if len(flows) == 2:
                written |= flows[0][1] & flows[1][1]
    return read, written


def _join(waiting: list[ir.Statement], second: ir.Statement, live: Names) -> ir.Statement | None:
    """Take the last of `waiting` and return one statement for both it and `second`, if any is."""
    first = waiting[-1]
    joined: ir.Statement | None = None
    if isinstance(first, ir.Line):
        joined = _forward(first, second, live)
    elif isinstance(second, ir.Line):
        joined = _retarget(first, second, live)
    elif isinstance(first, ir.If) and isinstance(second, ir.If):
        joined = _nest(first, second)
    elif isinstance(first, ir.Try) and isinstance(second, ir.Try):
        joined = _guess_together(first, second)
    if joined is not None:
        waiting.pop()
    return joined


def _forward(first: ir.Line, second: ir.Statement, live: Names) -> ir.Statement | None:
    """`t = a + b`, `x = t * c` becomes `x = (a + b) * c`."""
    name, value = _assigned(first.code)
    head = _head(second)
    if name not in _named(head) or isinstance(second, ir.While):
        return None
    if isinstance(second, ir.Line):
        if name in live and name != _assigned(second.code)[0]:
            return None
        if moved := _retarget(first, second, _NONE):
            return moved
        code = _pasted(second.code[: -len(head)], head, name, value)
        return ir.Line(code, second.place) if code and _share_line(first, second) else None
    flows = [_flow(each) for each in ir.blocks(second)]
    is_replaced = len(flows) == 2 and all(name in written for _, written in flows)
    if (name in live and not is_replaced) or any(name in read for read, _ in flows):
        return None
    if isinstance(second, ir.If) and _share_line(first, second):
        if code := _pasted("", head, name, value):
            return ir.If(code, second.then, second.otherwise, second.place)
    elif isinstance(second, ir.For) and name not in _named(f"{second.first} {second.step}"):
        if second.counter not in value and (code := _pasted("", second.last, name, value)):
            last = found[1] if (found := _BEFORE_INDEX.fullmatch(code)) else code
            last = last if _WORD.fullmatch(last) else code
            return ir.For(second.counter, second.first, last, second.step, second.body, first.place)
    return None


def _share_line(first: ir.Line, second: ir.Line | ir.If) -> bool:
    """Whether a traceback would say the same of an error in either."""
    return first.place == second.place or not first.place or first.place[0].is_trusted


def _pasted(start: str, code: str, name: str, value: str) -> str:
    """Return `start + code` with a value in place of its one use of a temporary, or else ""."""
    uses = [each for each in _TEMPORARY.finditer(code) if each[0] == name]
    if len(uses) != 1 or len(value) > _LONGEST_FORWARDED or _WITH_EFFECTS.search(value):
        return ""
    before, after = code[: uses[0].start()], code[uses[0].end() :]
    call = _ROUTINE_CALL.match(before)
    if _WITH_EFFECTS.search(before[call.end() :] if call else before):
        return ""
    if not value.isidentifier():
        # The value could then be skipped, or worked out after what is to be stored.
        is_stored_in = not start and not call and _WITH_EFFECTS.search(after)
        if " and " in before or " or " in before or is_stored_in:
            return ""
    # The simulator's time for a chain of dots doubles with each one.
    if after[:1] in (".", "[", "?") and not _VARIABLE.fullmatch(value):
        return ""
    is_whole = not before and not after and (not start or " = " not in value)
    is_bare = is_whole or _CHAIN.fullmatch(value) or ir.unbracketed(value) != value
    return f"{start}{before}{value if is_bare else f'({value})'}{after}"


def _retarget(first: ir.Statement, second: ir.Line, live: Names) -> ir.Statement | None:
    """Where every branch ends in `t = ...` and `x = t` follows, each sets `x` itself."""
    target, _, source = second.code.partition(" = ")
    name = source.strip("()")
    if name not in _named(source) or not _PLAIN_TARGET.fullmatch(target):
        return None
    if (name in live and name != target) or target.startswith(f"{name}."):
        return None
    endings = _endings(first, name)
    may_fail = "." in target and target != ir.RESULT
    if not endings or (may_fail and not all(_share_line(second, each) for each in endings)):
        return None
    for line in endings:
        line.code = f"{target} = {_assigned(line.code)[1]}"
    return first


def _endings(statement: ir.Statement, name: str) -> list[ir.Line]:
    """Return the lines that set a temporary, if every way through a statement ends in one."""
    if isinstance(statement, ir.Line):
        return [statement] if _assigned(statement.code)[0] == name else []
    if isinstance(statement, ir.If) or _is_arithmetic(statement):
        first, second = (_endings(b[-1], name) if b else [] for b in ir.blocks(statement))
        return first + second if first and second else []
    return []


def _is_arithmetic(statement: ir.Statement) -> bool:
    """Whether it is a `try` that lowering made for an operator, and not one of Python's."""
    return isinstance(statement, ir.Try) and statement.guards is not ir.Guard.STATEMENTS


def _nest(first: ir.If, second: ir.If) -> ir.Statement | None:
    """`if t then ...`, twice, becomes one inside the other: what `and` leaves behind."""
    name = first.condition
    if name != second.condition or name not in _named(name) or first.otherwise or second.otherwise:
        return None
    return ir.If(name, [*first.then, second], [], first.place)


def _guess_together(first: ir.Try, second: ir.Try) -> ir.Statement | None:
    """Try several operators on numbers at once. If any fails, all are done the general way."""
    if not (first.guards is second.guards is ir.Guard.GUESS and len(first.body) == 1):
        return None
    steps = [*first.body, *second.body]
    if not all(isinstance(each, ir.Line) for each in steps):
        return None
    results = [_assigned(each.code)[0] for each in steps[:-1] if isinstance(each, ir.Line)]
    if not all(results) or _read_first([first]).intersection(results):
        return None
    return ir.Try(steps, first.caught, first.handler + second.handler, ir.Guard.GUESS)
