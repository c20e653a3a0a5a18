"""Loops. Ranges, lists and tuples are walked in place; anything else through an iterator."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import NoReturn

from bge_roku.compiler import ir
from bge_roku.compiler.infer.types import INT, LONG, RAW, SHAPES, SMALL, STR, is_only
from bge_roku.compiler.lower import (
    attributes,
    calls,
    conditions,
    containers,
    expressions,
    statements,
    type_tests,
    variables,
)
from bge_roku.compiler.lower.builder import Builder, Loop, Types, Unreachable, joined
from bge_roku.compiler.lower.values import Arguments, Value, both, computed, constant, either, read

_FAR = 999_999_999


def jump(b: Builder, to: ir.To) -> NoReturn:
    loop = b.loops[-1]
    if to is ir.To.BREAK:
        loop.at_break = joined(loop.at_break, b.types)
    else:
        loop.at_continue = joined(loop.at_continue, b.types)
    b.out.append(ir.Jump(to))
    raise Unreachable


def lower_while(b: Builder, node: ast.While) -> None:
    _while(b, node, lambda: conditions.lower_test(b, node.test), lambda: None, node.body)


def lower_for(b: Builder, node: ast.For) -> None:
    assert isinstance(node.target, ast.Name)
    name, body, source = node.target.id, node.body, node.iter
    if (bounds := _arguments_of(b, source, "range")) and len(bounds) <= 3:
        held = [b.hold(each) for each in expressions.lower_each(b, bounds)]
        _count(b, node, name, [_as_int(b, each) for each in held])
        return
    index_name = None
    match _arguments_of(b, source, "enumerate"), body:
        case [inner], [
            ast.Assign(
                targets=[ast.Tuple(elts=[ast.Name() as first, ast.Name() as second])],
                value=ast.Name(id=pair),
            ),
            *rest,
        ] if pair == name and name[0] == ".":
            index_name, name, body, source = first.id, second.id, rest, inner
    iterable = expressions.lower(b, source)
    found = containers.storage(b, iterable, "__iter__")
    if found:
        items = b.copy(read(found[0], RAW)).code
    else:
        iterator = b.copy(_iterator(b, b.hold(iterable)))
    index = b.copy(constant(0)).code if found or index_name else ""

    def test() -> conditions.Test:
        if found:
            # Reading an item is several times quicker than calling Count.
            code = f"({items}[{index}] <> invalid or {index} < {items}.Count())"
            return conditions.Test(code, b.types, b.types)
        code = conditions.truth(b, calls.method(b, iterator, "$_advance"))
        return conditions.Test(code, b.types, b.types)

    def take() -> None:
        if index_name:
            variables.store(b, index_name, Value(index, SMALL))
        item = (
            read(f"{items}[{index}]", found[1]) if found else attributes.get(b, iterator, "$_value")
        )
        variables.store(b, name, item)
        if index:
            b.line(f"{index} = {index} + 1")

    _while(b, node, test, take, body)


def _while(
    b: Builder,
    node: ast.stmt,
    test: Callable[[], conditions.Test],
    take: Callable[[], None],
    body: list[ast.stmt],
) -> None:
    condition = "true"

    def head(loop: Loop) -> None:
        nonlocal condition
        condition = "true"
        found = test()
        loop.at_break = found.if_false
        if b.out or found.if_true is None:
            if found.if_false is not None:
                b.out.append(ir.If(ir.negated(found.code), [ir.Jump(ir.To.BREAK)], [], b.place))
        else:
            condition = found.code
        b.continue_with(found.if_true)
        take()

    place = b.place
    statements_, after = _passes(b, node, head, body)
    b.out.append(ir.While(condition, statements_, place))
    b.continue_with(after)


def _count(b: Builder, node: ast.For, name: str, bounds: list[Value]) -> None:
    start, stop = (constant(0), bounds[0]) if len(bounds) == 1 else bounds[:2]
    step = bounds[2] if len(bounds) == 3 else constant(1)
    if step.constant is None or step.constant.value == 0:
        step = b.copy(step)
        b.when(f"{step.code} = 0", lambda: calls.runtime(b, "errors.throw_zero_step"))
    is_from_near = start.constant is not None and abs(start.constant.value) < _FAR // 2
    if stop.type != SMALL and is_from_near and step.constant and abs(step.constant.value) == 1:
        # No game lasts long enough to count this far.
        stop = b.copy(stop)
        b.replace_when(stop, f"{stop.code} > {_FAR}&", lambda: constant(_FAR))
        b.replace_when(stop, f"{stop.code} < -{_FAR}&", lambda: constant(-_FAR))
        stop = b.as_small(stop.narrowed(LONG))
    if start.type | stop.type | step.type != SMALL:
        _count_long(b, node, name, start, stop, step)
        return
    if step.constant is None:
        last = b.copy(computed(f"{stop.term} - Sgn({step.code})", SMALL))
    elif stop.constant is not None:
        last = constant(stop.constant.value - (1 if step.constant.value > 0 else -1))
    else:
        last = b.copy(computed(f"{stop.term} {'-' if step.constant.value > 0 else '+'} 1", SMALL))

    local = b.scope.find(name) if b.scope and not b.in_class else None
    is_direct = local is not None and local.is_loop_only and not local.is_captured
    counter = b.variable(local) if local and is_direct else "."
    counter = f"k{b.depth}" if "." in counter else counter

    def head(loop: Loop) -> None:
        loop.at_break = b.types
        variables.store(b, name, Value(counter, SMALL))

    place = b.place
    body, after = _passes(b, node, head, node.body)
    b.out.append(ir.For(counter, start.code, last.code, step.code, body, place))
    b.continue_with(after)


def _count_long(
    b: Builder, node: ast.For, name: str, start: Value, stop: Value, step: Value
) -> None:
    """Count with `while`, since `for` cannot be relied on with a LongInteger."""
    counter, stop = b.copy(computed(f"1& * {start.term}", LONG)), b.copy(stop)
    rising, falling = f"{counter.code} < {stop.code}", f"{counter.code} > {stop.code}"
    if step.constant is not None:
        goes_on = rising if step.constant.value > 0 else falling
    else:
        goes_on = either(both(f"{step.code} > 0", rising), both(f"{step.code} < 0", falling))

    def take() -> None:
        variables.store(b, name, Value(counter.code, LONG))
        b.line(f"{counter.code} = {counter.code} + {step.code}")

    _while(b, node, lambda: conditions.Test(goes_on, b.types, b.types), take, node.body)


def _passes(
    b: Builder, node: ast.stmt, head: Callable[[Loop], None], body: list[ast.stmt]
) -> tuple[list[ir.Statement], Types | None]:
    """Lower a loop until the types at its start allow for every earlier pass."""
    carried = b.routine.loop_types.setdefault(node, {})
    in_use = b.in_use()
    while True:
        start = joined(b.types, b.types | {k: v | b.types.get(k, 0) for k, v in carried.items()})
        assert start is not None
        loop = Loop()

        def one_pass(loop: Loop = loop) -> None:
            head(loop)
            b.give_back(in_use)
            statements.lower_all(b, body)

        b.loops.append(loop)
        b.depth += 1
        code, _, at_end = b.capture(one_pass, start)
        b.depth -= 1
        b.loops.pop()
        b.give_back(in_use)
        again = joined(at_end, loop.at_continue) or {}
        grown = {k: v for k, v in again.items() if v & ~start.get(k, 0)}
        if not grown:
            return code, loop.at_break
        for local, type_ in grown.items():
            carried[local] = carried.get(local, 0) | type_


def _arguments_of(b: Builder, node: ast.expr, builtin: str) -> list[ast.expr] | None:
    """Return the plain arguments of a call of a built-in."""
    if isinstance(node, ast.Call) and variables.static(b, node.func) is b.project.builtin(builtin):
        if not node.keywords and not any(isinstance(each, ast.Starred) for each in node.args):
            return node.args
    return None


def _as_int(b: Builder, value: Value) -> Value:
    if is_only(value.type, INT):
        return value
    return b.hold(calls.runtime(b, "arguments.to_index", value))


def _iterator(b: Builder, iterable: Value) -> Value:
    """Return the runtime's iterator, with as sharp a type as the iterable's allows."""
    ways = b.members.ways(iterable.type, "__iter__")
    if not is_only(iterable.type, SHAPES | STR) or sum(ways.values()) != iterable.type:
        return calls.runtime(b, "iterators.iterate", iterable)
    made = b.hold(calls.method(b, iterable, "__iter__"))
    split = type_tests.is_instance(b, made, [b.program.runtime_class("iterators.Iterator")])
    caller = b.program.runtime_class("iterators.NextCaller")
    return b.choose(
        split.code if split.passing else "false",
        lambda: made.narrowed(split.passing),
        lambda: calls.construct(b, caller, Arguments([made.narrowed(split.failing)])),
    )
