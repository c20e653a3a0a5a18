"""Does one thing to a receiver that may be of several shapes.

With one way to do it, the code is direct. With several, each shape's table gets an adapter under
a selector, which stands for the operation and its pattern of arguments.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable

from bge_roku.compiler import ir
from bge_roku.compiler.infer.members import Way
from bge_roku.compiler.infer.types import (
    HEAP,
    NONE,
    OBJECT,
    PRIMITIVE,
    PRIMITIVE_CLASSES,
    SHAPES,
    Form,
)
from bge_roku.compiler.lower import calls
from bge_roku.compiler.lower.builder import Builder
from bge_roku.compiler.lower.values import Value, both, constant, is_kind
from bge_roku.compiler.resolve import finding

Act = Callable[[Builder, Way, Value, list[Value]], Value]


def dispatch(
    b: Builder,
    receiver: Value,
    name: str,
    ways: dict[Way, int],
    selector: Hashable,
    arguments: list[Value],
    act: Act,
    otherwise: Callable[[Value], Value] | None = None,
) -> Value:
    """Act in the receiver's way. If it has none: `otherwise`, or by default AttributeError."""
    if len(ways) == 1 and next(iter(ways.values())) == receiver.type:
        return act(b, next(iter(ways)), receiver, arguments)
    receiver = b.hold(receiver)

    def lacking(value: Value) -> Value:
        if otherwise is not None:
            return otherwise(value)
        return calls.runtime(b, "objects.missing_attribute", value, constant(name.lstrip("$")))

    if not ways:
        if otherwise is None and not b.module.is_trusted:
            _refuse_if_cpython_has(b, receiver.type, name)
        return lacking(receiver)
    for way, having in ways.items():
        if having & PRIMITIVE:
            kinds = sum(kind for kind in PRIMITIVE_CLASSES if kind & having)
            others = {each: t & ~kinds for each, t in ways.items() if t & ~kinds}
            rest = receiver.narrowed(receiver.type & ~kinds)
            return b.choose(
                is_kind(receiver, kinds),
                lambda: act(b, way, receiver.narrowed(having & kinds), arguments),  # noqa: B023
                lambda: dispatch(b, rest, name, others, selector, arguments, act, otherwise),  # noqa: B023
            )
    having = sum(ways.values())
    is_checked = otherwise is not None or not b.module.is_trusted or name[:2] == "__"
    # A dot after a number or a str is an AttributeError by itself, but an operator needs more.
    if receiver.type & PRIMITIVE & ~NONE and name[:2] == "__" and not b.module.is_trusted:
        objects = receiver.narrowed(receiver.type & OBJECT)
        return b.choose(
            is_kind(receiver, OBJECT),
            lambda: dispatch(b, objects, name, ways, selector, arguments, act, otherwise),
            lambda: lacking(receiver),
        )
    if len(ways) == 1 and (not is_checked or receiver.type & ~having == NONE):
        return b.choose(
            is_kind(receiver, NONE) if is_checked else "false",
            lambda: lacking(receiver.narrowed(NONE)),
            lambda: act(b, next(iter(ways)), receiver.narrowed(having), arguments),
        )
    return _by_table(b, receiver, name, ways, selector, arguments, act, lacking, is_checked)


def _refuse_if_cpython_has(b: Builder, type_: int, name: str) -> None:
    """What the runtime's class merely lacks is not an AttributeError."""
    for shape in b.heap.named_in(type_) if not type_ & HEAP else []:
        subject = shape.subject if shape.form is Form.CLASS else shape.of_class
        for cls in getattr(subject, "mro", ()):
            if cls.module.is_runtime and finding.cpython_has(cls.module.name, cls.name, name):
                b.refuse(
                    f"{cls.name}.{name} is not available on Roku.",
                    "See docs/portable-python.md for the methods that are.",
                )


def _by_table(
    b: Builder,
    receiver: Value,
    name: str,
    ways: dict[Way, int],
    selector: Hashable,
    arguments: list[Value],
    act: Act,
    lacking: Callable[[Value], Value],
    is_checked: bool,
) -> Value:
    key = b.names.of("s", selector, name)
    result = 0
    for way, having in ways.items():

        def adapt(inner: Builder, values: list[Value], way: Way = way) -> Value:
            return act(inner, way, values[0], values[1:])

        routine = b.program.adapter((selector, way), f"to_{name}", 1 + len(arguments), adapt)
        for shape in b.heap.named_in(having):
            shape.entries[key] = routine
        result |= b.solver.enter(routine, [having, *(each.type for each in arguments)])

    def call() -> Value:
        b.line(ir.call("f", [each.code for each in [receiver, *arguments]]))
        return calls.outcome(b, result)

    dot = "?." if receiver.type & NONE and is_checked else "."
    b.line(f"f = {receiver.term}{dot}c{dot}{key}")
    may_lack = is_checked and receiver.type & ~sum(ways.values())
    return b.choose("f = invalid" if may_lack else "false", lambda: lacking(receiver), call)


def is_among(b: Builder, value: Value, shapes: int, question: Hashable) -> str:
    """The condition that a held value is of some shapes, which one question always selects."""
    shapes &= SHAPES
    if not shapes:
        return "false"
    if value.type & OBJECT & ~shapes == 0:
        return is_kind(value, OBJECT)
    key = b.names.of("h", question, "flag")
    for shape in b.heap.named_in(shapes):
        shape.entries[key] = None
    return both(is_kind(value, OBJECT), f"{value.term}.c.{key} <> invalid")
