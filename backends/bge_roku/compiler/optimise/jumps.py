"""Replaces `return`, `break` and `continue` by structure, and where that fails by a variable.

The simulator throws a JavaScript exception for each of those, which costs thirty statements,
and runs a `catch` block when one leaves a `try`. `j` is 0, or the jump that is under way.
"""

from __future__ import annotations

from bge_roku.compiler import ir
from bge_roku.compiler.ir import To

Rewritten = tuple[list[ir.Statement], set[To]]
"""Statements, and the jumps that may be under way after them."""


def remove_jumps(body: list[ir.Statement]) -> list[ir.Statement]:
    remover = _Remover()
    statements, _ = remover.block(body, To.RETURN)
    return [ir.Line("j = 0"), *statements] if remover.uses_variable else statements


def _falls_through(body: list[ir.Statement]) -> bool:
    for statement in body:
        if isinstance(statement, ir.Jump | ir.Stop):
            return False
        if isinstance(statement, ir.If | ir.Try):
            if not any(map(_falls_through, ir.blocks(statement))):
                return False
    return True


def _only_throws(body: list[ir.Statement]) -> bool:
    return not _falls_through(body) and not _has_jump(body)


def _has_jump(body: list[ir.Statement]) -> bool:
    return any(isinstance(each, ir.Jump) or any(map(_has_jump, ir.blocks(each))) for each in body)


class _Remover:
    def __init__(self) -> None:
        self.uses_variable = False

    def block(self, body: list[ir.Statement], natural: To | None) -> Rewritten:
        """Rewrite statements, running off the end of which is the same as the jump `natural`."""
        out: list[ir.Statement] = []
        for index, statement in enumerate(body):
            if isinstance(statement, ir.Line | ir.Result):
                out.append(statement)
                continue
            if isinstance(statement, ir.Stop):
                break
            if isinstance(statement, ir.Jump):
                if statement.to is natural:
                    break
                self.uses_variable = True
                return [*out, ir.Line(f"j = {statement.to.value}")], {statement.to}
            rest = body[index + 1 :]
            if rest and isinstance(rest[0], ir.Stop):
                rest = []
            if (
                isinstance(statement, ir.If)
                and statement.otherwise
                and _only_throws(statement.then)
            ):
                check = ir.If(statement.condition, statement.then, [], statement.place)
                tail, under_way = self.block([check, *statement.otherwise, *rest], natural)
                return out + tail, under_way
            if isinstance(statement, ir.If) and rest and _has_jump([statement]):
                # What follows belongs in whichever branch carries on.
                if not _falls_through(statement.then):
                    statement = ir.If(
                        statement.condition,
                        statement.then,
                        statement.otherwise + rest,
                        statement.place,
                    )
                    rest = []
                elif not _falls_through(statement.otherwise):
                    statement = ir.If(
                        statement.condition,
                        statement.then + rest,
                        statement.otherwise,
                        statement.place,
                    )
                    rest = []
            rewritten, under_way = self._compound(statement, None if rest else natural)
            out += rewritten
            if not rest:
                return out, under_way
            if under_way:
                guarded, later = self.block(rest, natural)
                return [*out, ir.If("j = 0", guarded, [])], under_way | later
        return out, set()

    def _compound(self, statement: ir.Statement, natural: To | None) -> Rewritten:
        match statement:
            case ir.If():
                then, first = self.block(statement.then, natural)
                otherwise, second = self.block(statement.otherwise, natural)
                return [
                    ir.If(statement.condition, then, otherwise, statement.place)
                ], first | second
            case ir.Try():
                body, first = self.block(statement.body, natural)
                handler, second = self.block(statement.handler, natural)
                return [ir.Try(body, statement.caught, handler, statement.guards)], first | second
            case ir.Finally():
                return self._finally(statement)
        assert isinstance(statement, ir.While | ir.For)
        return self._loop(statement)

    def _loop(self, loop: ir.While | ir.For) -> Rewritten:
        body, under_way = self.block(loop.body, To.CONTINUE)
        leaving = under_way - {To.CONTINUE}
        if To.CONTINUE in under_way:
            body.append(_reset(To.CONTINUE, under_way))
        out: list[ir.Statement]
        if isinstance(loop, ir.While):
            condition = loop.condition
            if leaving:
                condition = "j = 0" if condition == "true" else f"j = 0 and {condition}"
            out = [ir.While(condition, body, loop.place)]
        else:
            if leaving:
                body.append(ir.If("j <> 0", [ir.Line(f"{loop.counter} = {loop.last}")], []))
            out = [ir.For(loop.counter, loop.first, loop.last, loop.step, body, loop.place)]
        if To.BREAK in leaving:
            out.append(_reset(To.BREAK, leaving))
        return out, leaving - {To.BREAK}

    def _finally(self, statement: ir.Finally) -> Rewritten:
        body, under_way = self.block(statement.body, None)
        final, overriding = self.block(statement.final, None)
        pending = statement.pending
        out: list[ir.Statement] = [
            ir.Line(f"{pending} = invalid"),
            ir.Try(body, "e", [ir.Line(f"{pending} = e")]),
        ]
        resume: list[ir.Statement] = []
        if under_way:
            saved = [("j", statement.saved_jump), (ir.RESULT, statement.saved_result)]
            out += [*(ir.Line(f"{copy} = {name}") for name, copy in saved), ir.Line("j = 0")]
            resume += [ir.Line(f"{name} = {copy}") for name, copy in saved]
        resume.append(ir.If(f"{pending} <> invalid", self.block(statement.rethrow, None)[0], []))
        out += final + ([ir.If("j = 0", resume, [])] if overriding else resume)
        return out, under_way | overriding


def _reset(to: To, under_way: set[To]) -> ir.Statement:
    reset = ir.Line("j = 0")
    return reset if under_way == {to} else ir.If(f"j = {to.value}", [reset], [])
