"""Questions about what a value is. Each says what is left of its type on either answer."""

from __future__ import annotations

from typing import NamedTuple

from bge_roku.compiler import ir
from bge_roku.compiler.infer.types import (
    BOOL,
    HEAP,
    INT,
    OBJECT,
    PRIMITIVE,
    PRIMITIVE_CLASSES,
    SHAPES,
    STR,
    Form,
    Shape,
)
from bge_roku.compiler.lower import attributes, dispatch, variables
from bge_roku.compiler.lower.builder import Builder
from bge_roku.compiler.lower.values import Value, both, constant, either, is_kind, read
from bge_roku.compiler.resolve.entities import Class

_ENUMS_OF_KIND = {INT: "enum.IntEnum", STR: "enum.StrMixin"}


class Split(NamedTuple):
    code: str
    passing: int
    failing: int

    def negated(self) -> Split:
        return Split(ir.negated(self.code), self.failing, self.passing)


def of_kind(value: Value, kinds: int) -> Split:
    return Split(is_kind(value, kinds), value.type & kinds, value.type & ~kinds)


def is_instance(b: Builder, value: Value, classes: list[Class]) -> Split:
    """Test a held value."""
    if any(len(cls.mro) == 1 for cls in classes):
        return Split("true", value.type, 0)
    kinds = 0
    for kind, primitive in b.heap.primitives.items():
        if primitive.of_class in classes:
            kinds |= (INT | BOOL) if kind == INT else kind
    if not b.module.is_runtime and "bge_roku.runtime.library.enum" in b.project.modules:
        stand_ins = [path for kind, path in _ENUMS_OF_KIND.items() if kind & kinds]
        classes = [*classes, *map(b.program.runtime_class, stand_ins)]
    shapes = 0
    by_flag = "false"
    for cls in classes:

        def is_one(shape: Shape, cls: Class = cls) -> bool:
            return cls in shape.of_class.mro

        found = b.heap.select(value.type & OBJECT, ("instance", cls), is_one)
        if found & ~shapes:
            by_flag = either(by_flag, f"{value.term}.c.i{b.heap.instances(cls).number} <> invalid")
        shapes |= found
    if shapes and not value.type & OBJECT & ~shapes:
        code = is_kind(value, kinds | OBJECT)
    else:
        code = either(is_kind(value, kinds), both(is_kind(value, OBJECT), by_flag))
    return Split(code, value.type & kinds | shapes, value.type & ~kinds & ~shapes)


def has_attribute(b: Builder, value: Value, name: str) -> Split:
    """Test a held value, taking a property's word for it."""
    having = sum(b.members.ways(value.type, name).values())
    kinds = sum(kind for kind in PRIMITIVE_CLASSES if kind & having)
    code = either(is_kind(value, kinds), dispatch.is_among(b, value, having, ("has", name)))
    failing = value.type & ~having
    if not failing:
        return Split("true", having, 0)
    if attributes.field_type(b, failing, name):
        code = either(code, attributes.holds_field(b, value, name))
        having |= failing & OBJECT
    return Split(code, having, failing)


def class_of(b: Builder, value: Value) -> Value:
    """Return `type(value)`."""
    type_ = 0
    for shape in b.heap.named_in(value.type):
        type_ |= b.heap.shape(Form.CLASS, shape.of_class).bit
    if value.type & HEAP:
        type_ |= b.heap.ask("classes", lambda shape: b.heap.shape(Form.CLASS, shape.of_class).bit)
    shapes = list(b.heap.named_in(value.type))
    if len(shapes) == 1 and not value.type & HEAP:
        return variables.class_value(b, shapes[0].of_class)
    return table_of(b, value).narrowed(type_)


def table_of(b: Builder, value: Value) -> Value:
    """Return the table of a value's class, without making that class known as a value."""
    if not value.type & PRIMITIVE:
        return read(f"{value.term}.c", SHAPES)
    value = b.hold(value)
    table = b.copy(read(f"m.p[Type({value.code}, 3)]", SHAPES))
    if value.type & OBJECT:
        b.replace_when(table, f"{table.code} = invalid", lambda: read(f"{value.term}.c", SHAPES))
    return table


def type_name(b: Builder, value: Value) -> Value:
    shapes = list(b.heap.named_in(value.type))
    if len(shapes) == 1 and not value.type & HEAP:
        return constant(shapes[0].of_class.name)
    return read(f"{table_of(b, value).term}.n", STR)
