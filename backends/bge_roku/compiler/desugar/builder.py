"""Short ways to make nodes of the core language."""

from __future__ import annotations

import ast
from typing import Any

from bge_roku.compiler.desugar.core import Block, Fresh, Function

LOAD = ast.Load()
STORE = ast.Store()


def parameters(*names: str) -> ast.arguments:
    return ast.arguments([], [ast.arg(name, lineno=0) for name in names], None, [], [], None, [])


class Builder:
    """Makes nodes that belong to `line`. Arguments are already in the core language."""

    def __init__(self) -> None:
        self.line = 1
        self._temporaries = 0

    def temporary(self, hint: str = "t") -> str:
        self._temporaries += 1
        return f".{hint}_{self._temporaries}"

    def hold(self, value: ast.expr, out: list[ast.stmt]) -> str:
        """Evaluate `value` at the end of `out`, and return the temporary that has it."""
        name = self.temporary()
        out.append(self.assign(name, value))
        return name

    def name(self, name: str) -> ast.Name:
        return ast.Name(name, LOAD, lineno=self.line)

    def target(self, name: str) -> ast.Name:
        return ast.Name(name, STORE, lineno=self.line)

    def constant(self, value: Any) -> ast.Constant:
        return ast.Constant(value, lineno=self.line)

    def again(self, atom: ast.Name | ast.Constant) -> ast.expr:
        return self.name(atom.id) if isinstance(atom, ast.Name) else self.constant(atom.value)

    def attribute(self, owner: str, name: str, ctx: ast.expr_context = LOAD) -> ast.Attribute:
        return ast.Attribute(self.name(owner), name, ctx, lineno=self.line)

    def item(self, owner: str, index: ast.expr, ctx: ast.expr_context = LOAD) -> ast.Subscript:
        return ast.Subscript(self.name(owner), index, ctx, lineno=self.line)

    def middle(self, owner: str, before: int, after: int) -> ast.Subscript:
        """A slice without the first `before` and the last `after` items."""
        stop = self.constant(-after) if after else None
        return self.item(owner, ast.Slice(self.constant(before), stop, None, lineno=self.line))

    def call(self, function: str | ast.expr, *arguments: ast.expr) -> ast.Call:
        if isinstance(function, str):
            function = self.name(function)
        return ast.Call(function, list(arguments), [], lineno=self.line)

    def method(self, owner: str, name: str, *arguments: ast.expr) -> ast.Call:
        return self.call(self.attribute(owner, name), *arguments)

    def list_of(self, items: list[ast.expr]) -> ast.List:
        return ast.List(items, LOAD, lineno=self.line)

    def tuple_of(self, items: list[ast.expr]) -> ast.Tuple:
        return ast.Tuple(items, LOAD, lineno=self.line)

    def compare(self, left: ast.expr, operator: ast.cmpop, right: ast.expr) -> ast.Compare:
        return ast.Compare(left, [operator], [right], lineno=self.line)

    def add(self, left: ast.expr, right: ast.expr) -> ast.BinOp:
        return ast.BinOp(left, ast.Add(), right, lineno=self.line)

    def negate(self, test: ast.expr) -> ast.UnaryOp:
        return ast.UnaryOp(ast.Not(), test, lineno=self.line)

    def both(self, tests: list[ast.expr]) -> ast.expr:
        return tests[0] if len(tests) == 1 else ast.BoolOp(ast.And(), tests, lineno=self.line)

    def is_instance(self, name: str, kind: ast.expr) -> ast.Call:
        return self.call("$builtins.isinstance", self.name(name), kind)

    def block(self, body: list[ast.stmt], value: ast.expr) -> ast.expr:
        if not body:
            return value
        node = Block(lineno=self.line)
        node.body, node.value = body, value
        return node

    def definition(self, name: str, args: ast.arguments, body: list[ast.stmt]) -> ast.FunctionDef:
        node = ast.FunctionDef(name, args, body, [], None, lineno=self.line)
        for argument in args.args:
            argument.lineno = argument.lineno or self.line
        return node

    def function(self, definition: ast.FunctionDef) -> Function:
        node = Function(lineno=self.line)
        node.definition = definition
        return node

    def fresh(self, names: list[str]) -> Fresh:
        node = Fresh(lineno=self.line)
        node.names = names
        return node

    def assign(self, target: str | ast.expr, value: ast.expr) -> ast.Assign:
        if isinstance(target, str):
            target = self.target(target)
        return ast.Assign([target], value, lineno=self.line)

    def put(self, name: str, value: bool | int | None) -> ast.Assign:
        return self.assign(name, self.constant(value))

    def do(self, value: ast.expr) -> ast.Expr:
        return ast.Expr(value, lineno=self.line)

    def when(
        self, test: ast.expr, body: list[ast.stmt], orelse: list[ast.stmt] | None = None
    ) -> ast.If:
        return ast.If(test, self.filled(body), orelse or [], lineno=self.line)

    def loop(self, test: ast.expr, body: list[ast.stmt]) -> ast.While:
        return ast.While(test, self.filled(body), [], lineno=self.line)

    def each(self, name: str, source: ast.expr, body: list[ast.stmt]) -> ast.For:
        return ast.For(self.target(name), source, self.filled(body), [], lineno=self.line)

    def catch(self, body: list[ast.stmt], name: str, handling: list[ast.stmt]) -> ast.Try:
        handler = ast.ExceptHandler(None, name, self.filled(handling), lineno=self.line)
        return ast.Try(self.filled(body), [handler], [], [], lineno=self.line)

    def protect(self, body: list[ast.stmt], cleanup: list[ast.stmt]) -> ast.Try:
        return ast.Try(self.filled(body), [], [], self.filled(cleanup), lineno=self.line)

    def throw(self, error: ast.expr) -> ast.Raise:
        return ast.Raise(error, None, lineno=self.line)

    def give(self, value: ast.expr) -> ast.Return:
        return ast.Return(value, lineno=self.line)

    def stop(self) -> ast.Break:
        return ast.Break(lineno=self.line)

    def filled(self, body: list[ast.stmt]) -> list[ast.stmt]:
        return body or [ast.Pass(lineno=self.line)]
