"""Comprehensions as loops, and generator expressions as closures or, where fused, as loops."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bge_roku.compiler.desugar import targets
from bge_roku.compiler.desugar.builder import parameters
from bge_roku.compiler.desugar.context import Context, ExpressionRule
from bge_roku.compiler.desugar.expressions import NO_ASYNC, set_item
from bge_roku.compiler.desugar.scopes import Variable, stored_names

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
CONSUMERS = frozenset("all any dict frozenset list max min next set sorted sum tuple".split())


@contextmanager
def _variables(cx: Context, node: Comprehension) -> Iterator[dict[str, Variable]]:
    own: dict[str, Variable] = {}
    for clause in node.generators:
        if clause.is_async:
            cx.refuse(*NO_ASYNC)
        for name in stored_names(clause.target):
            own[name] = Variable(cx.temporary(name), cx.scope)
    outer = cx.renames
    cx.renames = outer | own
    yield own
    cx.renames = outer


def _filtered(cx: Context, clause: ast.comprehension, body: list[ast.stmt]) -> list[ast.stmt]:
    if not clause.ifs:
        return body
    return [cx.when(cx.both([cx.expr(test) for test in clause.ifs]), body)]


def _loops(
    cx: Context,
    node: Comprehension,
    source: ast.expr,
    visit: Callable[[], list[ast.stmt]],
    finished: Callable[[], ast.expr] | None = None,
) -> list[ast.stmt]:
    """Nested loops around `visit()`. If that breaks, `finished()` tells the outer loops."""
    with _variables(cx, node) as own:
        body = visit()
        for clause in reversed(node.generators):
            outermost = clause is node.generators[0]
            name, start = targets.loop_variable(cx, clause.target)
            items = source if outermost else cx.expr(clause.iter)
            body = [cx.each(name, items, start + _filtered(cx, clause, body))]
            if finished and not outermost:
                body.append(cx.when(finished(), [cx.stop()]))
    captured = [variable.temporary for variable in own.values() if variable.captured]
    return [cx.fresh(captured), *body] if captured else body


def _sees_class(cx: Context, node: Comprehension) -> bool:
    """Whether loops in a class body would find an attribute that a comprehension cannot see."""
    if not cx.scope.is_class:
        return False
    first = set(ast.walk(node.generators[0].iter))
    own = {name for clause in node.generators for name in stored_names(clause.target)}
    hidden = cx.scope.bindings.keys() - own
    return any(isinstance(n, ast.Name) and n.id in hidden for n in set(ast.walk(node)) - first)


def _collect(cx: Context, node: Comprehension, kind: str) -> ast.expr:
    source = cx.expr(node.generators[0].iter)
    if not _sees_class(cx, node):
        return _collect_from(cx, node, kind, source)
    before: list[ast.stmt] = []
    held = cx.hold(source, before)
    with cx.inside(None):
        body: list[ast.stmt] = [cx.give(_collect_from(cx, node, kind, cx.name(held)))]
    function = cx.function(cx.definition("<comprehension>", parameters(), body))
    return cx.block(before, cx.call(function))


def _collect_from(cx: Context, node: Comprehension, kind: str, source: ast.expr) -> ast.expr:
    body: list[ast.stmt] = []
    maker = {"set": "$builtins.set", "dict": "$dicts.empty"}.get(kind)
    result = cx.hold(cx.call(maker) if maker else cx.list_of([]), body)

    def visit() -> list[ast.stmt]:
        if isinstance(node, ast.DictComp):
            return set_item(cx, result, node.key, node.value)
        return [cx.do(cx.method(result, "add" if maker else "append", cx.expr(node.elt)))]

    return cx.block(body + _loops(cx, node, source, visit), cx.name(result))


def as_list(cx: Context, node: ast.GeneratorExp) -> ast.expr:
    return _collect(cx, node, "list")


def _search(cx: Context, node: ast.GeneratorExp, wanted: bool) -> ast.expr:
    """`any` looks for a true item, and `all` for a false one."""
    result = cx.temporary()

    def sought(value: ast.expr) -> ast.expr:
        return value if wanted else cx.negate(value)

    def visit() -> list[ast.stmt]:
        return [cx.when(sought(cx.expr(node.elt)), [cx.put(result, wanted), cx.stop()])]

    source = cx.expr(node.generators[0].iter)
    loops = _loops(cx, node, source, visit, lambda: sought(cx.name(result)))
    return cx.block([cx.put(result, not wanted), *loops], cx.name(result))


def _begin(
    cx: Context, node: ast.GeneratorExp, result: str, initial: ast.expr | None
) -> tuple[ast.expr, list[ast.stmt]]:
    """Evaluate the outermost iterable and then the call's second argument."""
    body: list[ast.stmt] = []
    source = cx.expr(node.generators[0].iter)
    if initial:
        if not isinstance(initial, ast.Constant):
            source = cx.name(cx.hold(source, body))
        body.append(cx.assign(result, cx.expr(initial)))
    return source, body


def _total(cx: Context, node: ast.GeneratorExp, start: ast.expr | None) -> ast.expr:
    result = cx.temporary()
    source, body = _begin(cx, node, result, start or cx.constant(0))

    def visit() -> list[ast.stmt]:
        return [cx.assign(result, cx.add(cx.name(result), cx.expr(node.elt)))]

    return cx.block(body + _loops(cx, node, source, visit), cx.name(result))


def _first(cx: Context, node: ast.GeneratorExp, default: ast.expr | None) -> ast.expr:
    result, found = cx.temporary(), cx.temporary()
    source, body = _begin(cx, node, result, default)
    tracked = default is None or len(node.generators) > 1

    def visit() -> list[ast.stmt]:
        note = [cx.put(found, True)] if tracked else []
        return [cx.assign(result, cx.expr(node.elt)), *note, cx.stop()]

    if tracked:
        body.append(cx.put(found, False))
    body += _loops(cx, node, source, visit, lambda: cx.name(found))
    if default is None:
        error = cx.throw(cx.call("$builtins.StopIteration"))
        body.append(cx.when(cx.negate(cx.name(found)), [error]))
    return cx.block(body, cx.name(result))


def _has_call(node: ast.AST) -> bool:
    return any(isinstance(part, ast.Call | ast.NamedExpr) for part in ast.walk(node))


def _may_come_late(keyword: ast.keyword, items: ast.GeneratorExp, consumer: str) -> bool:
    """Whether nothing can tell that all the items were made before this argument was used."""
    value = keyword.value
    if keyword.arg == "key" and consumer != "sorted" and _has_call(items):
        return isinstance(value, ast.Lambda) and not _has_call(value)
    if isinstance(value, ast.Lambda):
        return not (value.args.defaults or value.args.kw_defaults)
    return keyword.arg is not None and isinstance(value, ast.Constant | ast.Name)


def fuse(cx: Context, consumer: str, node: ast.Call, items: ast.GeneratorExp) -> ast.expr | None:
    """Translate a built-in's call on a generator expression without one, if that is exact."""
    rest = node.args[1:]
    if _sees_class(cx, items) or len(rest) > 1 or any(isinstance(a, ast.Starred) for a in rest):
        return None
    if consumer in ("sum", "next") and not node.keywords:
        return (_total if consumer == "sum" else _first)(cx, items, rest[0] if rest else None)
    if rest:
        return None
    if consumer in ("sorted", "min", "max"):
        if not all(_may_come_late(keyword, items, consumer) for keyword in node.keywords):
            return None
    elif node.keywords:
        return None
    if consumer in ("any", "all"):
        return _search(cx, items, consumer == "any")
    if consumer in ("list", "set"):
        return _collect(cx, items, consumer)
    call = cx.call(f"$builtins.{consumer}", as_list(cx, items))
    call.keywords = [ast.keyword(k.arg, cx.expr(k.value), lineno=cx.line) for k in node.keywords]
    return call


def _generator(cx: Context, node: ast.GeneratorExp) -> ast.expr:
    clauses = node.generators
    iterators = [cx.temporary("iterator") for _ in clauses]
    source = cx.call("$iterators.iterate", cx.expr(clauses[0].iter))
    generator = cx.temporary("generator")
    with cx.inside(None) as scope, _variables(cx, node) as own:
        body = _step(cx, node, iterators, generator)

    # Only the innermost loop's variables can be forgotten between two items.
    lasting = {name for clause in clauses[:-1] for name in stored_names(clause.target)}
    state = iterators[1:] + [v.temporary for n, v in own.items() if v.captured or n in lasting]
    before: list[ast.stmt] = [cx.fresh([iterators[0], *state]), cx.assign(iterators[0], source)]
    before += [cx.put(name, None) for name in state]
    declarations: list[ast.stmt] = [ast.Nonlocal(state, lineno=cx.line)] if state else []
    declarations += [_escape(cx, name, before) for name in dict.fromkeys(scope.escaping)]
    step = cx.definition("<genexpr>", parameters(generator), declarations + body)
    return cx.block(before, cx.call("$iterators.Generator", cx.function(step)))


def _step(
    cx: Context, node: ast.GeneratorExp, iterators: list[str], generator: str
) -> list[ast.stmt]:
    """Resume at the innermost loop that has an iterator, which is None between its runs."""
    body: list[ast.stmt] = []
    action: ast.stmt = cx.give(cx.call("$iterators.produce", cx.name(generator), cx.expr(node.elt)))
    for index in reversed(range(len(iterators))):
        clause, iterator = node.generators[index], iterators[index]
        turn: list[ast.stmt] = []
        targets.store(cx, clause.target, cx.call("$iterators.current", cx.name(iterator)), turn)
        turn += _filtered(cx, clause, [action])
        more = cx.call("$iterators.advance", cx.name(iterator))
        if body:
            leave = cx.when(cx.negate(more), [cx.stop()])
            body = [cx.loop(cx.constant(True), [*body, leave, *turn])]
        else:
            body = [cx.loop(more, turn)]
        if index:
            running = cx.compare(cx.name(iterator), ast.IsNot(), cx.constant(None))
            body = [cx.when(running, [*body, cx.put(iterator, None)])]
            action = cx.assign(iterator, cx.call("$iterators.iterate", cx.expr(clause.iter)))
    return [*body, cx.give(cx.constant(False))]


def _escape(cx: Context, name: str, before: list[ast.stmt]) -> ast.stmt:
    """The declaration that lets `:=` in a generator expression bind a name outside it."""
    owner = cx.scope
    while owner.node is None and owner.parent:
        owner = owner.parent
    if owner is cx.module or name in owner.globals:
        return ast.Global([name], lineno=cx.line)
    if owner is cx.scope:
        # Never runs, but makes the name a variable of the function.
        before.append(cx.when(cx.constant(False), [cx.put(name, None)]))
    else:
        cx.scope.escaping.append(name)
    return ast.Nonlocal([name], lineno=cx.line)


RULES: dict[type[ast.expr], ExpressionRule] = {
    ast.DictComp: lambda cx, node: _collect(cx, node, "dict"),
    ast.GeneratorExp: _generator,
    ast.ListComp: lambda cx, node: _collect(cx, node, "list"),
    ast.SetComp: lambda cx, node: _collect(cx, node, "set"),
}
