"""Lowers statements. Loops and definitions have modules of their own."""

from __future__ import annotations

import ast
from collections.abc import Callable
from functools import partial
from typing import NoReturn

from bge_roku.compiler import ir
from bge_roku.compiler.desugar import core
from bge_roku.compiler.infer.types import HEAP, OBJECT, RAW, UNBOUND, Form
from bge_roku.compiler.lower import (
    arithmetic,
    attributes,
    calls,
    conditions,
    containers,
    definitions,
    dispatch,
    expressions,
    intrinsics,
    loops,
    promises,
    variables,
)
from bge_roku.compiler.lower.builder import Builder, Types, Unreachable, joined
from bge_roku.compiler.lower.values import Arguments, Value, constant
from bge_roku.compiler.resolve.entities import Global
from bge_roku.compiler.resolve.modules import Module
from bge_roku.compiler.resolve.walking import bound_names


def lower_all(b: Builder, body: list[ast.stmt]) -> None:
    for statement in body:
        in_use = b.in_use()
        b.place = (b.module, statement.lineno)
        _lower(b, statement)
        if b.in_class is not None:
            b.bound_in_class.update(bound_names(statement))
        b.give_back(in_use)


def give_result(b: Builder, value: Value) -> None:
    b.solver.widen(b.routine.result, value.type)
    if value.code != ir.RESULT:
        b.out.append(ir.Result(value.term if " = " in value.code else value.code, b.place))


def leave_with(b: Builder, value: Value) -> NoReturn:
    match b.function and b.function.node.returns:
        case ast.Name(id="Vec3") if arithmetic.is_engine(b):
            # Otherwise `self.velocity * 2` is first tried on numbers, and pays for an exception.
            value = value.narrowed(value.type & OBJECT)
    give_result(b, value)
    b.out.append(ir.Jump(ir.To.RETURN))
    raise Unreachable


def assign(b: Builder, target: ast.expr, value: Value) -> None:
    match target:
        case ast.Name(id=name):
            variables.store(b, name, value)
        case ast.Tuple(elts=names):
            for each, item in zip(names, containers.unpack(b, value, len(names)), strict=True):
                assign(b, each, item)
        case ast.Subscript():
            steps: list[Callable[[], Value]] = [
                lambda: value,
                partial(expressions.lower, b, target.value),
            ]
            value, container, index = b.in_order(
                [*steps, partial(containers.lower_index, b, target.slice)]
            )
            containers.set_item(b, container, index, value)
        case ast.Attribute() if isinstance(variables.static(b, target.value), Module):
            variables.store_global(b, _module_variable(b, target), value)
        case ast.Attribute():
            if intrinsics.super_call(b, target.value):
                b.refuse("Python cannot assign through super().", "Assign to self instead.")
            value, receiver = b.in_order(
                [lambda: value, partial(expressions.lower, b, target.value)]
            )
            attributes.set_(b, receiver, b.module.attribute(target.attr), value)


def _lower(b: Builder, node: ast.stmt) -> None:
    match node:
        case ast.Assign(targets=[target]):
            if not isinstance(target, ast.Name) or variables.is_wanted(b, target.id):
                value = promises.of_local(b, expressions.lower(b, node.value), node.type_comment)
                assign(b, target, b.unheld(value) if isinstance(target, ast.Name) else value)
        case ast.Expr():
            expressions.discard(b, expressions.lower(b, node.value))
        case ast.If():
            _if(b, node)
        case ast.Return():
            leave_with(b, expressions.lower(b, node.value) if node.value else constant(None))
        case ast.AugAssign():
            _augment(b, node)
        case ast.For():
            loops.lower_for(b, node)
        case ast.While():
            loops.lower_while(b, node)
        case ast.Break() | ast.Continue():
            loops.jump(b, ir.To.BREAK if isinstance(node, ast.Break) else ir.To.CONTINUE)
        case ast.Raise(exc=ast.expr() as exception):
            _raise(b, exception)
        case ast.Try(finalbody=[]):
            _try_except(b, node)
        case ast.Try():
            _try_finally(b, node)
        case ast.Delete(targets=[target]):
            _delete(b, target)
        case ast.FunctionDef():
            definitions.define_function(b, node)
        case ast.ClassDef():
            definitions.define_class(b, node)
        case ast.Import() | ast.ImportFrom():
            definitions.run_import(b, node)
        case core.Fresh():
            for local in [b.scope.locals[name] for name in node.names] if b.scope else []:
                if local.is_captured:
                    b.line(f"{b.variable(local)} = {{}}")


def _if(b: Builder, node: ast.If) -> None:
    in_use = b.in_use()
    test = conditions.lower_test(b, node.test)
    if test.if_true is None or test.if_false is None:
        b.continue_with(joined(test.if_true, test.if_false))
        lower_all(b, node.orelse if test.if_true is None else node.body)
        return
    b.give_back(in_use)
    then, _, after_then = b.capture(partial(lower_all, b, node.body), test.if_true)
    otherwise, _, after_otherwise = b.capture(partial(lower_all, b, node.orelse), test.if_false)
    b.out.append(ir.If(test.code, then, otherwise, b.place))
    b.continue_with(joined(after_then, after_otherwise))


def _augment(b: Builder, node: ast.AugAssign) -> None:
    target = node.target
    load: Callable[[], Value] = partial(expressions.lower, b, target)
    store: Callable[[Value], None] = partial(assign, b, target)
    if isinstance(target, ast.Subscript):
        container, index = (b.hold(each) for each in containers.lower_operands(b, target))
        load = partial(containers.get_item, b, container, index)
        store = partial(containers.set_item, b, container, index)
    elif isinstance(target, ast.Attribute) and not isinstance(
        variables.static(b, target.value), Module
    ):
        receiver, name = b.hold(expressions.lower(b, target.value)), b.module.attribute(target.attr)
        load = partial(attributes.get, b, receiver, name)
        store = partial(attributes.set_, b, receiver, name)
    left, right = b.in_order([load, partial(expressions.lower, b, node.value)])
    store(arithmetic.binary(b, node.op, left, right, in_place=True))


def _module_variable(b: Builder, target: ast.Attribute) -> Global:
    module, variable = variables.static(b, target.value), variables.static(b, target)
    if not (isinstance(variable, Global) and variable.module is module and variable.is_rebound):
        b.refuse(
            f"{ast.unparse(target)} cannot be assigned on Roku.",
            "Assign only to a variable that one of the game's own modules defines.",
        )
    return variable


def _delete(b: Builder, target: ast.expr) -> None:
    if isinstance(target, ast.Name) and b.in_class is not None:
        b.refuse("A class body cannot delete a name on Roku.", "Leave it, or compute it outside.")
    if isinstance(target, ast.Name):
        variables.delete(b, target.id)
    elif isinstance(target, ast.Subscript):
        container, index = containers.lower_operands(b, target)
        calls.method(b, container, "__delitem__", index)
    elif isinstance(target, ast.Attribute):
        attributes.delete(b, expressions.lower(b, target.value), b.module.attribute(target.attr))


def _raise(b: Builder, node: ast.expr) -> NoReturn:
    exception = expressions.lower(b, node)
    base = b.program.runtime_class("builtins.BaseException")
    classes = b.heap.select(
        exception.type,
        "exception class",
        lambda shape: shape.form is Form.CLASS and base in getattr(shape.subject, "mro", ()),
    )
    if classes and not (isinstance(node, ast.Name) and node.id[0] == "."):
        held = b.hold(exception)
        exception = b.choose(
            dispatch.is_among(b, held, classes, "exception class"),
            lambda: calls.call_value(b, held.narrowed(classes), Arguments([])),
            lambda: held.narrowed(held.type & ~classes),
        )
    calls.runtime(b, "errors.throw", exception)
    b.stop()


def _guarded(b: Builder, body: list[ast.stmt]) -> tuple[list[ir.Statement], Types | None, Types]:
    """Lower a `try` block. Returns its code, the types after it, and those wherever it throws."""
    before = b.types
    assigned: Types = {}
    b.assigned_in_try.append(assigned)
    statements, _, after = b.capture(partial(lower_all, b, body))
    b.assigned_in_try.pop()
    changed = {local: type_ | before.get(local, UNBOUND) for local, type_ in assigned.items()}
    return statements, after, before | changed


def _try_except(b: Builder, node: ast.Try) -> None:
    handler = node.handlers[0]

    def handle() -> None:
        caught = calls.runtime(b, "errors.caught", Value("e", RAW))
        variables.store(b, handler.name or "", caught.narrowed(HEAP))
        lower_all(b, handler.body)

    body, after_body, at_throw = _guarded(b, node.body)
    handling, _, after_handler = b.capture(handle, at_throw)
    b.out.append(ir.Try(body, "e", handling))
    b.continue_with(joined(after_body, after_handler))


def _try_finally(b: Builder, node: ast.Try) -> None:
    pending, saved_jump, saved_result = b.temporary(), b.temporary(), b.temporary()
    body, after_body, at_throw = _guarded(b, node.body)
    final, _, after = b.capture(partial(lower_all, b, node.finalbody), joined(at_throw, after_body))
    rethrow, _, _ = b.capture(lambda: calls.runtime(b, "errors.rethrow", Value(pending, RAW)))
    b.out.append(ir.Finally(body, final, pending, rethrow, saved_jump, saved_result))
    if b.loops:
        # A jump out of the block runs the final part on its way.
        loop = b.loops[-1]
        if loop.at_break is not None:
            loop.at_break = joined(loop.at_break, after)
        if loop.at_continue is not None:
            loop.at_continue = joined(loop.at_continue, after)
    if after_body is None or after is None:
        raise Unreachable
    b.types = {
        local: type_ & ~UNBOUND
        if not after_body.get(local, UNBOUND) & UNBOUND and type_ != UNBOUND
        else type_
        for local, type_ in after.items()
    }
