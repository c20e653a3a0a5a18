"""`getattr` and `setattr` with a name that is computed: a search of the names that it could be."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from bge_roku.compiler.infer.types import HEAP, Form, Shape
from bge_roku.compiler.lower import attributes, calls, statements
from bge_roku.compiler.lower.builder import Builder
from bge_roku.compiler.lower.values import Value, constant
from bge_roku.compiler.resolve.entities import Class, Function, Property


def get(b: Builder, receiver: Value, name: Value) -> Value:
    def act(inner: Builder, values: list[Value]) -> Value:
        target = values[0]
        names = _names(inner, target.type, lambda member: True)
        _search(inner, values[1], names, partial(attributes.get, inner, target))
        return calls.runtime(inner, "objects.get_unforeseen", *values)

    return _enter(b, "getattr", act, [receiver, name])


def set_(b: Builder, receiver: Value, name: Value, value: Value, use_hook: bool) -> None:
    def act(inner: Builder, values: list[Value]) -> Value:
        def store(known: str) -> Value:
            attributes.set_(inner, values[0], known, values[2], use_hook)
            return constant(None)

        names = _names(inner, values[0].type, lambda member: isinstance(member, Property))
        # A new field matters only if some code spells its name.
        methods = _names(inner, values[0].type, lambda member: True) - names
        _search(inner, values[1], (names | inner.project.game_attributes) - methods, store)
        return calls.runtime(inner, "objects.set_unforeseen", *values, constant(use_hook))

    _enter(b, f"setattr {use_hook}", act, [receiver, name, value])


def field(b: Builder, arguments: list[Value]) -> Value:
    """Lower `platform.get_field`, or with a third argument `set_field`.

    These search only data that the game names in a string. `getattr` must offer every method,
    which would keep the whole engine in the channel.
    """

    def act(inner: Builder, values: list[Value]) -> Value:
        target = values[0]

        def reach(known: str) -> Value:
            if len(values) == 2:
                return attributes.get(inner, target, known)
            attributes.set_(inner, target, known, values[2], True)
            return constant(None)

        _search(inner, values[1], _data_names(inner, target.type), reach)
        if len(values) == 2:
            return calls.runtime(inner, "objects.get_unforeseen", *values)
        return calls.runtime(inner, "objects.set_unforeseen", *values, constant(True))

    return _enter(b, f"field {len(arguments)}", act, arguments)


def _enter(
    b: Builder, hint: str, act: Callable[[Builder, list[Value]], Value], values: list[Value]
) -> Value:
    module = b.module

    def checked(inner: Builder, arguments: list[Value]) -> Value:
        inner.module = module
        return act(inner, arguments)

    return calls.enter(b, b.program.adapter((hint, b.place), hint, len(values), checked), values)


def _search(b: Builder, name: Value, names: set[str], found: Callable[[str], Value]) -> None:
    for known in sorted(each for each in names if each[0] != "$"):
        b.give_back((0, 0))
        b.when(
            f"{name.code} = {constant(known).code}",
            lambda: statements.leave_with(b, found(known)),  # noqa: B023
        )


def _data_names(b: Builder, type_: int) -> set[str]:
    """Return the names in the game's strings that some object of a type has as data."""
    names: set[str] = set()
    for shape in b.heap.named_in(type_ | b.heap.select(type_ & HEAP, "any", lambda shape: True)):
        for name in [each for each in b.project.path_steps if each not in names]:
            member = shape.of_class.find(name)
            is_data = member is not None and not isinstance(member, Function)
            if is_data or b.heap.field_type(shape, name):
                names.add(name)
    return names


def _names(b: Builder, type_: int, is_wanted: Callable[[object], bool]) -> set[str]:
    def is_the_games(shape: Shape) -> bool:
        return not shape.subject.module.is_trusted

    names: set[str] = set()
    shapes = type_ | b.heap.select(type_ & HEAP, "the game's", is_the_games)
    for shape in b.heap.named_in(shapes):
        names.update(b.heap.field_names(shape))
        is_class = shape.form is Form.CLASS and isinstance(shape.subject, Class)
        cls = shape.subject if is_class and isinstance(shape.subject, Class) else shape.of_class
        for each in cls.mro:
            for name, member in each.members.items():
                is_public = name[0] != "_" or not each.module.is_trusted
                names.update([name] if is_public and is_wanted(member) else [])
        names.update(
            name
            for name in b.project.game_attributes
            if b.heap.field_type(shape, name) or (is_class and b.members.ways(shape.bit, name))
        )
    return names
