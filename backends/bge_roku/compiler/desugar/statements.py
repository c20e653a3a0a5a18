"""Rules for simple statements, loops, `try` and `with`."""

from __future__ import annotations

import ast

from bge_roku.compiler.desugar import hints, named_tuples, targets
from bge_roku.compiler.desugar.builder import STORE
from bge_roku.compiler.desugar.context import Context, StatementRule, last_name
from bge_roku.compiler.desugar.core import Fresh
from bge_roku.compiler.desugar.expressions import NO_ASYNC
from bge_roku.compiler.desugar.functions import HOOKS, check_special_name
from bge_roku.compiler.desugar.scopes import Loop

Out = list[ast.stmt]


def _expression(cx: Context, node: ast.Expr, out: Out) -> None:
    if not isinstance(node.value, ast.Constant):
        out.append(cx.do(cx.expr(node.value)))
    elif isinstance(node.value.value, bytes | complex):
        cx.expr(node.value)


def _assign(cx: Context, node: ast.Assign, out: Out) -> None:
    first = node.targets[0]
    if len(node.targets) == 1:
        _assign_one(cx, first, node.value, out)
        return
    value = cx.expr(node.value)
    atom = value if isinstance(value, ast.Constant) else cx.name(cx.hold(value, out))
    for target in node.targets:
        targets.store(cx, target, cx.again(atom), out)


def _assign_one(cx: Context, target: ast.expr, value: ast.expr, out: Out) -> None:
    if isinstance(target, ast.Name):
        if cx.scope.is_class:
            check_special_name(cx, target.id)
            if target.id in HOOKS:
                cx.refuse(f"`{target.id}` cannot be assigned.", "Write it as a method, with `def`.")
            if target.id == "__slots__":
                out.append(cx.assign(target.id, _slots(cx, value)))
                return
        if isinstance(value, ast.Call) and named_tuples.is_named(cx, value, target.id):
            out += cx.statements(named_tuples.as_class(cx, value))
            return
    targets.store(cx, target, cx.expr(value), out)


def _slots(cx: Context, value: ast.expr) -> ast.expr:
    items: list[ast.expr | None] = [value]
    if isinstance(value, ast.Tuple | ast.List | ast.Set):
        items = list(value.elts)
    elif isinstance(value, ast.Dict):
        items = value.keys
    names = [i.value for i in items if isinstance(i, ast.Constant) and isinstance(i.value, str)]
    if len(names) != len(items):
        cx.refuse("`__slots__` is computed.", "Write it as a tuple of string literals.")
    return cx.tuple_of([cx.constant(cx.mangle(name)) for name in names])


def _annotated(cx: Context, node: ast.AnnAssign, out: Out) -> None:
    value = node.value
    if value is None:
        return
    if last_name(node.annotation) == "TypeAlias" and not _is_usable_alias(cx, value):
        targets.store(cx, node.target, cx.name(hints.TYPE_ONLY), out)
    else:
        _assign_one(cx, node.target, value, out)
        if isinstance(node.target, ast.Name) and out and isinstance(out[-1], ast.Assign):
            hint = node.annotation
            out[-1].type_comment = last_name(
                hint.value if isinstance(hint, ast.Subscript) else hint
            )


def _is_usable_alias(cx: Context, value: ast.expr) -> bool:
    """An alias of a class, or of a union of them, can still be called or tested for."""
    return all(
        (isinstance(member, ast.Constant) and member.value is None)
        or (isinstance(member, ast.Name | ast.Attribute) and not hints.is_type_only(cx, member))
        for member in hints.alternatives(value)
    ) and not (isinstance(value, ast.BinOp) and hints.union(cx, value) is None)


def _type_alias(cx: Context, node: ast.stmt, out: Out) -> None:
    targets.store(cx, vars(node)["name"], cx.name(hints.TYPE_ONLY), out)


def _augmented(cx: Context, node: ast.AugAssign, out: Out) -> None:
    target = cx.expr(node.target)
    assert isinstance(target, ast.Name | ast.Attribute | ast.Subscript)
    out.append(ast.AugAssign(target, node.op, cx.expr(node.value), lineno=cx.line))


def _delete(cx: Context, node: ast.Delete, out: Out) -> None:
    for target in node.targets:
        if isinstance(target, ast.Tuple | ast.List):
            _delete(cx, ast.Delete(target.elts), out)
        else:
            out.append(ast.Delete([cx.expr(target)], lineno=cx.line))


def _return(cx: Context, node: ast.Return, out: Out) -> None:
    out.append(ast.Return(cx.optional(node.value), lineno=cx.line))


def _if(cx: Context, node: ast.If, out: Out) -> None:
    name = last_name(node.test)
    if name == "TYPE_CHECKING" or name in cx.aliases:
        if cx.origin(node.test) == "typing.TYPE_CHECKING":
            out += cx.statements(node.orelse)
            return
    out.append(cx.when(cx.expr(node.test), cx.statements(node.body), cx.statements(node.orelse)))


def _loop(cx: Context, node: ast.For | ast.While, out: Out) -> None:
    outer = cx.scope.loop
    loop = cx.scope.loop = Loop(cx.temporary("else") if node.orelse else None, cx.guards)
    cx.open_loops += 1
    body = cx.statements(node.body) + _still_running(cx, loop)
    cx.open_loops -= 1
    cx.scope.loop = outer

    flag = loop.flag if loop.broken else None
    if flag:
        out.append(cx.put(flag, True))
    if isinstance(node, ast.While):
        out.append(cx.loop(cx.expr(node.test), body))
    else:
        name, start = targets.loop_variable(cx, node.target)
        out.append(cx.each(name, cx.expr(node.iter), start + body))
    orelse = cx.statements(node.orelse)
    out += [cx.when(cx.name(flag), orelse)] if flag else orelse


def _still_running(cx: Context, loop: Loop | None) -> Out:
    """Undo a `break` that a `finally` or an `__exit__` may have cancelled."""
    if loop and loop.flag and loop.broken and loop.guards != cx.guards:
        return [cx.put(loop.flag, True)]
    return []


def _break(cx: Context, node: ast.Break, out: Out) -> None:
    loop = cx.scope.loop
    if loop and loop.flag:
        loop.broken = True
        out.append(cx.put(loop.flag, False))
    out.append(cx.stop())


def _continue(cx: Context, node: ast.Continue, out: Out) -> None:
    out += [*_still_running(cx, cx.scope.loop), ast.Continue(lineno=cx.line)]


def _assert(cx: Context, node: ast.Assert, out: Out) -> None:
    test = cx.negate(cx.expr(node.test))
    message = [cx.expr(node.msg)] if node.msg else []
    out.append(cx.when(test, [cx.throw(cx.call("$builtins.AssertionError", *message))]))


def _raise(cx: Context, node: ast.Raise, out: Out) -> None:
    if node.exc is None:
        if cx.scope.handling:
            out.append(cx.throw(cx.name(cx.scope.handling)))
        else:
            cause = "A bare `raise` must be directly inside an `except` block."
            cx.refuse(cause, "Name the exception: `raise error`.")
        return
    if node.cause is None:
        out.append(cx.throw(cx.expr(node.exc)))
        return
    error = cx.hold(_instance(cx, node.exc), out)
    out.append(cx.assign(cx.attribute(error, "__cause__", STORE), _instance(cx, node.cause)))
    out.append(cx.throw(cx.name(error)))


def _instance(cx: Context, node: ast.expr) -> ast.expr:
    value = cx.expr(node)
    if isinstance(node, ast.Call | ast.Constant):
        return value
    return cx.call("$support.instance_of", value)


def _try(cx: Context, node: ast.Try | ast.TryStar, out: Out) -> None:
    cx.guards += 1
    if isinstance(node, ast.TryStar):
        cx.refuse("`except*` is not supported.", "Use a plain `except`.")
    outer = cx.scope.handling
    body = cx.statements(node.body)
    if node.handlers:
        error = cx.scope.handling = cx.temporary("error")
        handling = _handlers(cx, node.handlers, error)
        cx.scope.handling = outer
        if node.orelse:
            passed = cx.temporary("else")
            body = [
                cx.put(passed, False),
                cx.catch([*body, cx.put(passed, True)], error, handling),
                cx.when(cx.name(passed), cx.statements(node.orelse)),
            ]
        else:
            body = [cx.catch(body, error, handling)]
    if node.finalbody:
        # Which exception a bare `raise` would mean there depends on how the block was reached.
        cx.scope.handling = None
        body = [cx.protect(body, cx.statements(node.finalbody))]
        cx.scope.handling = outer
    out += body


def _handlers(cx: Context, handlers: list[ast.ExceptHandler], error: str) -> Out:
    line = cx.line
    chain: Out = [cx.throw(cx.name(error))]
    for handler in reversed(handlers):
        cx.line = handler.lineno
        body = cx.statements(handler.body)
        if handler.name:
            body.insert(0, cx.assign(cx.variable(handler.name), cx.name(error)))
        if handler.type:
            body = [cx.when(cx.is_instance(error, cx.expr(handler.type)), body, chain)]
        chain = body
    cx.line = line
    return chain


def _with(cx: Context, node: ast.With, out: Out) -> None:
    cx.guards += 1
    body = cx.statements(node.body)
    for item in reversed(node.items):
        before: Out = []
        manager = cx.hold(cx.expr(item.context_expr), before)
        entered = cx.method(manager, "__enter__")
        if isinstance(item.optional_vars, ast.Name):
            targets.store(cx, item.optional_vars, entered, before)
        elif item.optional_vars:
            # Unpacking can fail, and then the manager must hear of it.
            start: Out = []
            targets.store(cx, item.optional_vars, cx.name(cx.hold(entered, before)), start)
            body = start + body
        else:
            before.append(cx.do(entered))
        clean, error = cx.temporary("clean"), cx.temporary("error")
        kind = cx.call("$builtins.type", cx.name(error))
        suppressed = cx.method(manager, "__exit__", kind, cx.name(error), cx.constant(None))
        failure: Out = [
            cx.put(clean, False),
            cx.when(cx.negate(suppressed), [cx.throw(cx.name(error))]),
        ]
        leave = cx.do(cx.method(manager, "__exit__", *(cx.constant(None) for _ in range(3))))
        guarded = cx.protect([cx.catch(body, error, failure)], [cx.when(cx.name(clean), [leave])])
        body = [*before, cx.put(clean, True), guarded]
    out += body


def _import(cx: Context, node: ast.Import | ast.ImportFrom, out: Out) -> None:
    names = [ast.alias(alias.name, alias.asname, lineno=cx.line) for alias in node.names]
    if isinstance(node, ast.Import):
        out.append(ast.Import(names, lineno=cx.line))
    else:
        cx.aliases.update(alias.asname for alias in names if alias.asname)
        out.append(ast.ImportFrom(node.module, names, node.level, lineno=cx.line))


def _declaration(cx: Context, node: ast.Global | ast.Nonlocal, out: Out) -> None:
    names = [cx.mangle(name) for name in node.names]
    if isinstance(node, ast.Global):
        cx.scope.globals.update(names)
    out.append(type(node)(names, lineno=cx.line))


def _asynchronous(
    cx: Context, node: ast.AsyncFunctionDef | ast.AsyncFor | ast.AsyncWith, out: Out
) -> None:
    cx.refuse(*NO_ASYNC)
    cx.statements(node.body)
    if isinstance(node, ast.AsyncFunctionDef):
        out.append(cx.put(cx.mangle(node.name), None))


RULES: dict[type[ast.stmt], StatementRule] = {
    ast.AnnAssign: _annotated,
    ast.Assert: _assert,
    ast.Assign: _assign,
    ast.AsyncFor: _asynchronous,
    ast.AsyncFunctionDef: _asynchronous,
    ast.AsyncWith: _asynchronous,
    ast.AugAssign: _augmented,
    ast.Break: _break,
    ast.Continue: _continue,
    ast.Delete: _delete,
    ast.Expr: _expression,
    ast.For: _loop,
    Fresh: lambda cx, node, out: out.append(node),
    ast.Global: _declaration,
    ast.If: _if,
    ast.Import: _import,
    ast.ImportFrom: _import,
    ast.Nonlocal: _declaration,
    ast.Pass: lambda cx, node, out: None,
    ast.Raise: _raise,
    ast.Return: _return,
    ast.Try: _try,
    ast.TryStar: _try,
    ast.While: _loop,
    ast.With: _with,
}
if _TYPE_ALIAS := getattr(ast, "TypeAlias", None):  # New in Python 3.12.
    RULES[_TYPE_ALIAS] = _type_alias
