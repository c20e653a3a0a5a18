"""Checks that a tree is in the compiler's core language, and turns it back into Python."""

from __future__ import annotations

import abc
import ast
import builtins
import dataclasses
import enum
import itertools
from types import SimpleNamespace

from bge_roku.compiler.desugar.core import MARKS, Block, Fresh, Function
from bge_roku.runtime import support, support_patterns

SIMPLE = (ast.Name, ast.Attribute, ast.Subscript)
FREE = (
    *(ast.If, ast.Return, ast.Break, ast.Continue, ast.Pass, ast.Expr, ast.Import),
    *(ast.ImportFrom, ast.Global, ast.Nonlocal, ast.AugAssign, ast.alias, ast.arg, ast.keyword),
    *(*SIMPLE, ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.IfExp, ast.List, ast.Tuple),
    *(Block, Function, Fresh),
)


def _allowed(node: ast.AST, parent: ast.AST) -> bool:
    match node:
        case ast.FunctionDef():
            return bool(node.body) and all(mark.id in MARKS for mark in node.decorator_list)
        case ast.ClassDef():
            return not (node.decorator_list or node.keywords)
        case ast.Assign(targets=[ast.Tuple(elts=names)]):
            return all(isinstance(name, ast.Name) for name in names)
        case ast.Assign(targets=[target]) | ast.Delete(targets=[target]):
            return isinstance(target, SIMPLE)
        case ast.Try(handlers=[], orelse=[]):
            return bool(node.finalbody)
        case ast.Starred():
            return isinstance(parent, ast.Call) and parent.args[-1] is node
        case ast.Slice():
            return isinstance(parent, ast.Subscript)
        case ast.Call():
            return all(keyword.arg for keyword in node.keywords[:-1])
        case ast.Constant():
            return node.value is None or isinstance(node.value, int | float | str)
        case (
            ast.For(target=ast.Name(), orelse=[])
            | ast.While(orelse=[])
            | ast.Try(handlers=[_], orelse=[], finalbody=[])
            | ast.ExceptHandler(type=None, name=str())
            | ast.Raise(exc=ast.expr(), cause=None)
            | ast.Compare(ops=[_])
        ):
            return True
    return isinstance(node, FREE)


def check(tree: ast.Module) -> None:
    seen = set()
    pending: list[ast.AST] = [tree]
    while pending:
        parent = pending.pop()
        annotations = (getattr(parent, "annotation", None), getattr(parent, "returns", None))
        for node in ast.iter_child_nodes(parent):
            if node._fields and node not in annotations:
                if not isinstance(node, ast.arguments):
                    assert _allowed(node, parent), ast.dump(node)
                    assert node.lineno > 0
                assert node not in seen, ast.dump(node)
                seen.add(node)
                pending.append(node)


def _load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def _call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(_load(name), list(arguments), [])


def _assign(name: str, value: ast.expr) -> ast.Assign:
    return ast.Assign([ast.Name(name, ast.Store())], value)


def _has_statements(node: ast.AST) -> bool:
    return any(isinstance(part, Block | Function) for part in ast.walk(node))


class _Flattener:
    """Hoists the statements out of expressions. CPython accepts any string as a name.

    A temporary that `Fresh` names lives in a one-item list, which closures take as a default.
    """

    def __init__(self, tree: ast.Module) -> None:
        self.numbers = itertools.count()
        self.boxed = {n for node in ast.walk(tree) if isinstance(node, Fresh) for n in node.names}
        self.visible: list[str] = []

    def hold(self, value: ast.expr, out: list[ast.stmt]) -> ast.Name:
        name = f"#{next(self.numbers)}"
        out.append(_assign(name, value))
        return _load(name)

    def body(self, nodes: list[ast.stmt]) -> list[ast.stmt]:
        out: list[ast.stmt] = []
        for node in nodes:
            self.statement(node, out)
        return out or [ast.Pass()]

    def statement(self, node: ast.stmt, out: list[ast.stmt]) -> None:
        match node:
            case Fresh():
                self.visible = sorted({*self.visible, *node.names})
                out += [_assign(n, ast.List([ast.Constant(None)], ast.Load())) for n in node.names]
                return
            case ast.Nonlocal():
                node.names = [name for name in node.names if name not in self.boxed]
                if not node.names:
                    return
            case ast.FunctionDef():
                self.define(node, out)
            case ast.ClassDef():
                node.bases = [self.expr(base, out) for base in node.bases]
                # A temporary belongs to what surrounds the class.
                names = {n.id for n in ast.walk(node) if isinstance(n, ast.Name)}
                node.body = self.body(node.body)
                own = [s.targets[0] for s in node.body if isinstance(s, ast.Assign)]
                shared = [t.id for t in own if isinstance(t, ast.Name) and t.id[0] == "."]
                node.body[:0] = [ast.Global(shared)] if shared else []
                if "abstractmethod" in names:
                    node.keywords = [ast.keyword("metaclass", _load("#ABCMeta"))]
            case ast.While():
                start: list[ast.stmt] = []
                test = self.expr(node.test, start)
                node.test = ast.Constant(True)
                node.body = [
                    *start,
                    ast.If(test, [ast.Pass()], [ast.Break()]),
                    *self.body(node.body),
                ]
            case ast.Assign() | ast.AugAssign():
                self.assignment(node, out)
            case _:
                for field, value in ast.iter_fields(node):
                    if isinstance(value, ast.expr):
                        setattr(node, field, self.expr(value, out))
                    elif field == "targets":
                        node.targets = [self.expr(value[0], out)]
                    elif field == "handlers" and value:
                        value[0].type = _load("BaseException")
                        value[0].body = self.body(value[0].body)
                    elif field in ("body", "orelse", "finalbody") and value:
                        setattr(node, field, self.body(value))
        out.append(node)

    def assignment(self, node: ast.Assign | ast.AugAssign, out: list[ast.stmt]) -> None:
        if isinstance(node, ast.AugAssign):
            node.target = self.expr(node.target, out)
            node.value = self.expr(node.value, out)
        else:
            node.value = self.expr(node.value, out)
            if _has_statements(node.targets[0]):
                node.value = self.hold(node.value, out)
            node.targets = [self.expr(node.targets[0], out)]

    def define(self, node: ast.FunctionDef, out: list[ast.stmt]) -> None:
        args = node.args
        args.defaults = [self.hold(self.expr(value, out), out) for value in args.defaults]
        args.kw_defaults = [v and self.hold(self.expr(v, out), out) for v in args.kw_defaults]
        node.returns = None
        for argument in ast.walk(args):
            if isinstance(argument, ast.arg):
                argument.annotation = None
        used = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
        outer = self.visible
        for name in outer:
            if name in used:
                args.kwonlyargs.append(ast.arg(name))
                args.kw_defaults.append(_load(name))
        node.body = self.body(node.body)
        self.visible = outer
        node.decorator_list = [
            ast.Attribute(_load(node.name), mark.id, ast.Load())
            if mark.id in ("setter", "deleter")
            else mark
            for mark in node.decorator_list
        ]

    def expr(self, node: ast.expr, out: list[ast.stmt]) -> ast.expr:
        match node:
            case ast.Name() if node.id in self.boxed:
                return ast.Subscript(_load(node.id), ast.Constant(0), node.ctx)
            case ast.Name() if node.id[0] == "$":
                module, name = node.id.split(".")
                return ast.Attribute(_load(module), name, ast.Load())
            case Block():
                out += self.body(node.body)
                return self.expr(node.value, out)
            case Function():
                title, node.definition.name = node.definition.name, f"#{next(self.numbers)}"
                self.statement(node.definition, out)
                return _call("#named", _load(node.definition.name), ast.Constant(title))
            case ast.BoolOp() if _has_statements(node):
                result = self.hold(self.expr(node.values[0], out), out)
                for value in node.values[1:]:
                    rest: list[ast.stmt] = []
                    rest.append(_assign(result.id, self.expr(value, rest)))
                    wanted = (
                        result if isinstance(node.op, ast.And) else ast.UnaryOp(ast.Not(), result)
                    )
                    out.append(ast.If(wanted, rest, []))
                    out = rest
                return result
            case ast.IfExp() if _has_statements(node):
                name = f"#{next(self.numbers)}"
                branches = [_assign(name, node.body)], [_assign(name, node.orelse)]
                self.statement(ast.If(node.test, *branches), out)
                return _load(name)
        ordered = _has_statements(node)

        def operand(child: ast.AST) -> ast.AST:
            if isinstance(child, ast.keyword | ast.Starred):
                child.value = operand(child.value)
            elif isinstance(child, ast.expr):
                child = self.expr(child, out)
                if ordered and not isinstance(child, ast.Slice):
                    child = self.hold(child, out)
            return child

        for field, value in ast.iter_fields(node):
            setattr(node, field, [*map(operand, value)] if type(value) is list else operand(value))
        return node


class _Iterator:
    def __init__(self, iterable) -> None:
        self.items = iter(iterable)

    def advance(self) -> bool:
        for self.item in self.items:  # noqa: B020
            return True
        return False


class _Generator:
    def __init__(self, step) -> None:
        self.step = step

    def __iter__(self):
        return self

    def __next__(self):
        if self.step(self):
            return self.item
        raise StopIteration

    def produce(self, item) -> bool:
        self.item = item
        return True


class _EnumType(type):
    def __iter__(cls):
        return iter(cls._member_list_)

    def __getitem__(cls, name):
        return getattr(cls, name)

    def __call__(cls, value):
        return next(member for member in cls if member.value == value)


class _Enum(metaclass=_EnumType):
    def __init__(self, *values) -> None:
        pass


def _add_member(cls, name, value):
    for member in cls:
        if member.value == value:
            return member
    member = object.__new__(cls)
    member.name, member.value = name, value
    member.__init__(*value if isinstance(value, tuple) else [value])
    cls._member_list_.append(member)
    return member


def _named(function, name):
    function.__name__ = name
    return function


_LIBRARY = {
    "enum": SimpleNamespace(
        **vars(enum) | dict.fromkeys(("Enum", "Flag", "IntEnum", "IntFlag", "StrEnum"), _Enum)
    ),
    "dataclasses": SimpleNamespace(
        **vars(dataclasses)
        | {
            "asdict": lambda record: dict(record.__dataclass_items__()),
            "replace": lambda record, **changes: record.__dataclass_replace__(**changes),
        }
    ),
}


def _import(name, *arguments):
    return _LIBRARY.get(name) or __import__(name, *arguments)


def to_python(tree: ast.Module) -> tuple[ast.Module, dict[str, object]]:
    """Return a module that CPython can compile, and the globals that it needs."""
    module = ast.Module(_Flattener(tree).body(tree.body), [])
    for node in ast.walk(module):
        if "lineno" in node._attributes:
            node.lineno = node.end_lineno = 1
            node.col_offset = node.end_col_offset = 0
    return module, {
        "__builtins__": vars(builtins) | {"__import__": _import},
        "abstractmethod": abc.abstractmethod,
        "#ABCMeta": abc.ABCMeta,
        "#named": _named,
        "$builtins": builtins,
        "$dataclasses": dataclasses,
        "$dicts": SimpleNamespace(
            Dict=dict,
            empty=dict,
            from_flat=lambda flat: dict(zip(flat[::2], flat[1::2], strict=True)),
        ),
        "$enum": SimpleNamespace(add_member=_add_member),
        "$formatting": SimpleNamespace(format_plain=format),
        "$iterators": SimpleNamespace(
            Generator=_Generator,
            advance=_Iterator.advance,
            current=lambda iterator: iterator.item,
            iterate=_Iterator,
            produce=_Generator.produce,
        ),
        "$objects": SimpleNamespace(TypeOnly=object(), Ellipsis=...),
        "$support": support,
        "$support_patterns": support_patterns,
    }
