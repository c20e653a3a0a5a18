"""Matches arguments to parameters. Only `*` and `**` leave any of that to run time."""

from __future__ import annotations

import ast
from typing import NoReturn

from bge_roku.compiler.infer.types import ANY
from bge_roku.compiler.lower import calls, closures, containers
from bge_roku.compiler.lower.builder import Builder
from bge_roku.compiler.lower.values import Arguments, Value, constant, read
from bge_roku.compiler.resolve.entities import Function


def is_direct(function: Function, arguments: Arguments) -> bool:
    """Whether the arguments are the parameters, one for one."""
    count = len(function.parameters)
    return arguments.is_plain and len(arguments.positional) == len(function.positional) == count


def bind(b: Builder, function: Function, arguments: Arguments, own: Value | None) -> list[Value]:
    """Return a value for each parameter, or raise CPython's TypeError at run time."""
    if is_direct(function, arguments):
        return arguments.positional
    return _Binder(b, function, arguments, own).bind()


class _Binder:
    def __init__(
        self, b: Builder, function: Function, arguments: Arguments, own: Value | None
    ) -> None:
        self._b = b
        self._function = function
        self._signature = function.node.args
        self._title = constant(f"{function.qualified_name}()")
        self._own = own
        is_dynamic = arguments.star or arguments.double_star or self._signature.kwarg
        if is_dynamic:
            arguments = arguments.refilled([b.hold(each) for each in arguments.flat()])
        self._arguments = arguments
        self._has_keywords = "false"

    def bind(self) -> list[Value]:
        b, function, arguments = self._b, self._function, self._arguments
        signature = self._signature
        bound = dict(zip(function.positional, arguments.positional, strict=False))
        surplus = arguments.positional[len(function.positional) :]
        if surplus and not signature.vararg:
            self._fail(_too_many(function, len(arguments.positional)))
        by_name = [each.arg for each in signature.args + signature.kwonlyargs]
        extra: dict[str, Value] = {}
        for name, value in arguments.keywords.items():
            if name in by_name and name in bound:
                self._fail(f"got multiple values for argument {name!r}")
            elif name not in by_name and not signature.kwarg:
                if function.module.is_runtime and not b.module.is_trusted:
                    b.refuse(f"This call has no argument {name} on Roku.", "Leave it out.")
                self._fail(f"got an unexpected keyword argument {name!r}")
            (bound if name in by_name else extra)[name] = value
        if arguments.double_star is not None:
            count = b.copy(calls.method(b, arguments.double_star, "__len__"))
            self._has_keywords = f"{count.code} > 0"

        open_slots = function.positional[len(arguments.positional) :]
        from_star = next((i for i, name in enumerate(open_slots) if name in bound), len(open_slots))
        unbound = [name for name in function.positional + by_name if name not in bound]
        missing = [name for name in dict.fromkeys(unbound) if name not in function.defaults]
        if missing and not arguments.star and not arguments.double_star:
            self._fail(_missing(function, missing))
        for name in dict.fromkeys(unbound):
            index = open_slots.index(name) if name in open_slots[:from_star] else None
            bound[name] = self._fill(name, index, name in by_name)

        if signature.vararg:
            bound[signature.vararg.arg] = self._rest(surplus, len(open_slots))
        if arguments.star and (not signature.vararg or from_star < len(open_slots)):
            limit = constant(from_star)
            calls.runtime(b, "binding.check_count", self._title, arguments.star, limit)
        if signature.kwarg or arguments.double_star:
            rest = self._rest_of_keywords(extra, by_name)
            bound.update({signature.kwarg.arg: rest} if signature.kwarg else {})
        return [bound[name] for name in function.parameters]

    def _fill(self, name: str, star_index: int | None, can_be_named: bool) -> Value:
        """Return a parameter from `*`, else from `**`, else from its default."""
        b, arguments = self._b, self._arguments

        def from_keywords() -> Value:
            keywords = arguments.double_star if can_be_named else None
            if name not in self._function.defaults:
                given = keywords or constant(None)
                return calls.runtime(b, "binding.take_required", self._title, given, constant(name))
            default = closures.default(b, self._function, name, self._own)
            if keywords is None:
                return default
            held = b.copy(default)
            taken = b.replace_when(
                held,
                self._has_keywords,
                lambda: calls.runtime(b, "binding.take", keywords, constant(name), held),
            )
            return Value(held.code, held.type | taken)

        if arguments.star is None or star_index is None:
            value = from_keywords()
            return b.hold(value) if arguments.star or arguments.double_star else value
        items = containers.items_of(b, arguments.star)
        is_given = f"{items}.Count() > {star_index}"
        return b.hold(
            b.choose(is_given, lambda: read(f"{items}[{star_index}]", ANY), from_keywords)
        )

    def _rest(self, surplus: list[Value], taken: int) -> Value:
        b, star = self._b, self._arguments.star
        if not self._is_read(self._signature.vararg):
            return constant(None)
        rest = containers.sequence(b, "tuples.Tuple", surplus)
        if star is None:
            return rest
        return b.hold(calls.runtime(b, "binding.rest", rest, star, constant(taken)))

    def _rest_of_keywords(self, extra: dict[str, Value], named: list[str]) -> Value:
        b, given = self._b, self._arguments.double_star
        if given is not None:
            accepts = constant(self._signature.kwarg is not None)
            names = constant(f" {' '.join(named)} ")
            b.when(
                self._has_keywords,
                lambda: calls.runtime(b, "binding.check_rest", self._title, given, names, accepts),
            )
            if not extra:
                return given
        if not self._is_read(self._signature.kwarg):
            return constant(None)
        rest = b.hold(calls.runtime(b, "dicts.empty"))
        for name, value in extra.items():
            calls.method(b, rest, "__setitem__", constant(name), value)
        if given is not None:
            calls.method(b, rest, "$_merge", given)
        return rest

    def _is_read(self, parameter: ast.arg | None) -> bool:
        return parameter is not None and self._function.scope.uses(parameter.arg)

    def _fail(self, complaint: str) -> NoReturn:
        calls.raise_type_error(self._b, f"{self._function.qualified_name}() {complaint}")


def _too_many(function: Function, given: int) -> str:
    most = len(function.positional)
    least = most - sum(name in function.defaults for name in function.positional)
    takes = str(most) if least == most else f"from {least} to {most}"
    noun = "argument" if takes == "1" else "arguments"
    return f"takes {takes} positional {noun} but {given} {'was' if given == 1 else 'were'} given"


def _missing(function: Function, names: list[str]) -> str:
    positional = [name for name in names if name in function.positional]
    quoted = [repr(name) for name in positional or names]
    listed = " and ".join(quoted)
    if len(quoted) > 2:
        listed = f"{', '.join(quoted[:-1])}, and {quoted[-1]}"
    noun = ("positional" if positional else "keyword-only") + " argument" + "s" * (len(quoted) > 1)
    return f"missing {len(quoted)} required {noun}: {listed}"
