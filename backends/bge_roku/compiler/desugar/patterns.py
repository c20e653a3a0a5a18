"""`match`, as a chain of `if` statements."""

from __future__ import annotations

import ast

from bge_roku.compiler.desugar import ancestry, fields, named_tuples
from bge_roku.compiler.desugar.context import Context
from bge_roku.compiler.desugar.hints import BUILTIN_CLASSES

# A pattern is a series of tests that must pass, and of statements that fetch what they test.
Step = ast.expr | ast.stmt


def match(cx: Context, node: ast.Match, out: list[ast.stmt]) -> None:
    subject = cx.hold(cx.expr(node.subject), out)
    chain: list[ast.stmt] = []
    for case in reversed(node.cases):
        cx.line = case.pattern.lineno
        matcher = _Matcher(cx)
        matcher.add(case.pattern, subject)
        # Names are bound only when the whole pattern has matched, and before the guard.
        steps = matcher.steps
        steps += [cx.assign(cx.variable(n), cx.name(t)) for n, t in matcher.captures.items()]
        if case.guard:
            steps.append(cx.expr(case.guard))
        body = cx.statements(case.body)
        while steps and isinstance(last := steps[-1], ast.stmt):
            body.insert(0, last)
            steps.pop()
        chain = [cx.when(_condition(cx, steps), body, chain)] if steps else body
    out += chain


def _condition(cx: Context, steps: list[Step]) -> ast.expr:
    tests: list[ast.expr] = []
    pending: list[ast.stmt] = []
    for step in steps:
        if isinstance(step, ast.stmt):
            pending.append(step)
        else:
            tests.append(cx.block(pending, step))
            pending = []
    if pending or not tests:
        tests.append(cx.block(pending, cx.constant(True)))
    return cx.both(tests)


def _is_wildcard(pattern: ast.pattern) -> bool:
    return isinstance(pattern, ast.MatchAs) and not (pattern.name or pattern.pattern)


def _layout(cx: Context, kind: ast.expr) -> tuple[list[str] | None, list[str]]:
    """A class's `__match_args__` if they can be read here, and attributes that it surely has."""
    known = ancestry.find(cx, kind)
    family = ancestry.lineage(cx, known) if known else []
    for index, member in enumerate(family):
        for node in member.node.body:
            if ancestry.declared_name(node) == "__match_args__":
                value = getattr(node, "value", None)
                if not isinstance(value, ast.Tuple):
                    return None, []
                names = [str(i.value) for i in value.elts if isinstance(i, ast.Constant)]
                return names if len(names) == len(value.elts) else None, []
        if member.has_base(cx, "typing", "NamedTuple"):
            names = list(named_tuples.declarations(member.node))
            return names, names
        options = fields.options_of(cx, member)
        if options and options["match_args"]:
            found = fields.fields_of(cx, family[index:])
            return fields.positional(found), [f.name for f in found if f.init and not f.kind]
    return None, []


class _Matcher:
    def __init__(self, cx: Context) -> None:
        self.cx = cx
        self.steps: list[Step] = []
        self.captures: dict[str, str] = {}

    def add(self, pattern: ast.pattern, subject: str) -> None:
        cx = self.cx
        if isinstance(pattern, ast.MatchValue):
            self.steps.append(cx.compare(cx.name(subject), ast.Eq(), cx.expr(pattern.value)))
        elif isinstance(pattern, ast.MatchSingleton):
            self.steps.append(cx.compare(cx.name(subject), ast.Is(), cx.constant(pattern.value)))
        elif isinstance(pattern, ast.MatchAs):
            if pattern.pattern:
                self.add(pattern.pattern, subject)
            if pattern.name:
                self.captures[pattern.name] = subject
        elif isinstance(pattern, ast.MatchOr):
            self._alternatives(pattern.patterns, subject)
        elif isinstance(pattern, ast.MatchSequence):
            self._sequence(pattern.patterns, subject)
        elif isinstance(pattern, ast.MatchMapping):
            self._mapping(pattern, subject)
        elif isinstance(pattern, ast.MatchClass):
            self._instance(pattern, subject)

    def _fetch(self, value: ast.expr) -> str:
        name = self.cx.temporary()
        self.steps.append(self.cx.assign(name, value))
        return name

    def _alternatives(self, patterns: list[ast.pattern], subject: str) -> None:
        cx = self.cx
        tests: list[ast.expr] = []
        shared: dict[str, str] = {}
        for pattern in patterns:
            branch = _Matcher(cx)
            branch.add(pattern, subject)
            for name, held in branch.captures.items():
                if name not in shared:
                    shared[name] = cx.temporary(name)
                branch.steps.append(cx.assign(shared[name], cx.name(held)))
            tests.append(_condition(cx, branch.steps))
        self.steps.append(ast.BoolOp(ast.Or(), tests, lineno=cx.line))
        self.captures |= shared

    def _sequence(self, patterns: list[ast.pattern], subject: str) -> None:
        cx = self.cx
        count = len(patterns)
        star = next((i for i, p in enumerate(patterns) if isinstance(p, ast.MatchStar)), count)
        length = cx.call("$builtins.len", cx.name(subject))
        self.steps.append(cx.call("$support_patterns.is_sequence", cx.name(subject)))
        if star == count:
            self.steps.append(cx.compare(length, ast.Eq(), cx.constant(count)))
        elif count > 1:
            self.steps.append(cx.compare(length, ast.GtE(), cx.constant(count - 1)))
        for index, pattern in enumerate(patterns):
            if isinstance(pattern, ast.MatchStar):
                if pattern.name:
                    items = self._fetch(cx.call("$builtins.list", cx.name(subject)))
                    rest = cx.middle(items, star, count - star - 1)
                    self.captures[pattern.name] = self._fetch(rest)
            elif not _is_wildcard(pattern):
                position = cx.constant(index if index < star else index - count)
                self.add(pattern, self._fetch(cx.item(subject, position)))

    def _mapping(self, pattern: ast.MatchMapping, subject: str) -> None:
        cx = self.cx
        self.steps.append(cx.is_instance(subject, cx.name("$builtins.dict")))
        keys = [cx.expr(key) for key in pattern.keys]
        atoms = [k if isinstance(k, ast.Constant) else cx.name(self._fetch(k)) for k in keys]
        self.steps += [cx.compare(cx.again(key), ast.In(), cx.name(subject)) for key in atoms]
        for key, inner in zip(atoms, pattern.patterns, strict=True):
            if not _is_wildcard(inner):
                self.add(inner, self._fetch(cx.item(subject, cx.again(key))))
        if pattern.rest:
            used = cx.list_of([cx.again(key) for key in atoms])
            rest = cx.call("$support_patterns.without", cx.name(subject), used)
            self.captures[pattern.rest] = self._fetch(rest)

    def _instance(self, pattern: ast.MatchClass, subject: str) -> None:
        cx = self.cx
        self.steps.append(cx.is_instance(subject, cx.expr(pattern.cls)))
        module, _, title = cx.origin(pattern.cls).partition(".")
        count = len(pattern.patterns)
        names, certain = _layout(cx, pattern.cls)
        held: list[str] = []
        if module == "builtins" and title in BUILTIN_CLASSES and count == 1:
            held.append(subject)
        elif names is not None and count <= len(names):
            held += [self._attribute(subject, name, name in certain) for name in names[:count]]
        elif count:
            kind, number = cx.expr(pattern.cls), cx.constant(count)
            values = self._fetch(
                cx.call("$support_patterns.positional", cx.name(subject), kind, number)
            )
            self.steps.append(cx.compare(cx.name(values), ast.IsNot(), cx.constant(None)))
            held += [self._fetch(cx.item(values, cx.constant(index))) for index in range(count)]
        held += [self._attribute(subject, name, name in certain) for name in pattern.kwd_attrs]
        for inner, name in zip(pattern.patterns + pattern.kwd_patterns, held, strict=True):
            self.add(inner, name)

    def _attribute(self, subject: str, name: str, certain: bool) -> str:
        """Fetch an attribute. If it is missing, the pattern does not match."""
        cx = self.cx
        if certain:
            return self._fetch(cx.attribute(subject, name))
        value, found, error = cx.temporary(), cx.temporary(), cx.temporary("error")
        missing = cx.is_instance(error, cx.name("$builtins.AttributeError"))
        attempt = cx.catch(
            [cx.assign(value, cx.attribute(subject, name)), cx.put(found, True)],
            error,
            [cx.when(missing, [cx.put(found, False)], [cx.throw(cx.name(error))])],
        )
        self.steps += [attempt, cx.name(found)]
        return value
