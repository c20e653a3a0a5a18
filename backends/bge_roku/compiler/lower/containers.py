"""Displays and subscripts. Lists, tuples and arrays are indexed in place; the rest by method."""

from __future__ import annotations

import ast
from functools import partial

from bge_roku.compiler.infer.types import (
    ANY,
    FLOAT,
    INT,
    KERNEL_FLOATS,
    KERNEL_INTS,
    NUMBER,
    RAW,
    SHAPES,
    SMALL,
    is_only,
)
from bge_roku.compiler.lower import calls, expressions, kernels
from bge_roku.compiler.lower.builder import Builder
from bge_roku.compiler.lower.values import Arguments, Value, constant, read

_ITEMS = "$_items"
_ITEMS_A_STATEMENT = 24
_ELEMENTS = {"FloatArray": FLOAT, "IntArray": SMALL, "list": ANY, "tuple": ANY}


def sequence(b: Builder, class_path: str, values: list[Value]) -> Value:
    """Return a new list or tuple."""
    cls = b.program.runtime_class(class_path)
    shape = b.heap.instances(cls)
    b.program.use(cls.module)
    b.heap.store(shape, _ITEMS, RAW)
    for value in values:
        b.heap.escape(value.type)
    items = ", ".join(each.code for each in values)
    return b.copy(Value(f"{{c: {shape.table}, {b.names.field(_ITEMS)}: [{items}]}}", shape.bit))


def lower_display(b: Builder, node: ast.List | ast.Tuple) -> Value:
    class_path = "lists.List" if isinstance(node, ast.List) else "tuples.Tuple"
    made = sequence(b, class_path, expressions.lower_each(b, node.elts[:_ITEMS_A_STATEMENT]))
    # In parts, so that a long table needs no more temporaries than a short one.
    for start in range(_ITEMS_A_STATEMENT, len(node.elts), _ITEMS_A_STATEMENT):
        in_use = b.in_use()
        values = expressions.lower_each(b, node.elts[start : start + _ITEMS_A_STATEMENT])
        for value in values:
            b.heap.escape(value.type)
        b.line(f"{items_of(b, made)}.Append([{', '.join(each.code for each in values)}])")
        b.give_back(in_use)
    return made


def items_of(b: Builder, sequence_: Value) -> str:
    return f"{sequence_.term}.{b.names.field(_ITEMS)}"


def storage(b: Builder, value: Value, method: str) -> tuple[str, int] | None:
    """Return the roArray behind a value and its elements' type, if a method just works on that."""
    if value.type in (KERNEL_FLOATS, KERNEL_INTS):
        return value.term, FLOAT if value.type == KERNEL_FLOATS else SMALL
    if not is_only(value.type, SHAPES):
        return None
    ways = b.members.ways(value.type, method)
    if sum(ways.values()) != value.type:
        return None
    if not all(getattr(way.target, "module", b.project.main).is_runtime for way in ways):
        return None
    kinds = set()
    for shape in b.heap.named_in(value.type):
        ours = next(each for each in shape.of_class.mro if each.module.is_runtime)
        kinds.add(_ELEMENTS.get(ours.name))
    element = kinds.pop()
    if kinds or element is None:
        return None
    if element == ANY:
        return items_of(b, value), ANY
    return f"{value.term}.{b.names.field(kernels.ARRAY_ITEMS)}", element


def lower_index(b: Builder, node: ast.expr) -> Value:
    if not isinstance(node, ast.Slice):
        return expressions.lower(b, node)
    parts = [each or ast.Constant(None) for each in (node.lower, node.upper, node.step)]
    bounds = Arguments(expressions.lower_each(b, parts))
    return calls.construct(b, b.program.runtime_class("slices.Slice"), bounds)


def lower_operands(b: Builder, node: ast.Subscript) -> list[Value]:
    steps = [partial(expressions.lower, b, node.value), partial(lower_index, b, node.slice)]
    return b.in_order(steps)


def get_item(b: Builder, container: Value, index: Value) -> Value:
    found = _indexed(b, container, index, "__getitem__")
    if found is None:
        return calls.method(b, container, "__getitem__", index)
    if _is_unchecked(b, found[1], index):
        return read(f"{found[0]}[{b.as_small(index).code}]", found[1])
    container, index = b.hold(container), b.hold(index)
    items, element = storage(b, container, "__getitem__") or found
    position = _position(b, items, index)
    item = b.copy(read(f"{items}[{position}]", element))
    # Invalid is None, or a negative index, or one out of range.
    slow = partial(calls.method, b, container, "__getitem__", index)
    b.replace_when(item, f"{item.code} = invalid", slow)
    return item


def set_item(b: Builder, container: Value, index: Value, value: Value) -> None:
    found = _indexed(b, container, index, "__setitem__")
    is_number = is_only(value.type, NUMBER) or b.module.is_trusted or b.is_kernel
    if found is None or (found[1] != ANY and not is_number):
        calls.method(b, container, "__setitem__", index, value)
        return
    if _is_unchecked(b, found[1], index):
        stored = kernels.convert(b, value, found[1])
        b.line(f"{found[0]}[{b.as_small(index).code}] = {stored.term}")
        return
    container, index, value = b.hold(container), b.hold(index), b.hold(value)
    items, element = storage(b, container, "__setitem__") or found
    position = _position(b, items, index)
    b.heap.escape(value.type)

    def store() -> Value:
        stored = value if element == ANY else kernels.convert(b, value, element)
        b.line(f"{items}[{position}] = {stored.term}")
        return constant(None)

    slow = partial(calls.method, b, container, "__setitem__", index, value)
    b.choose(f"{position} >= 0 and {position} < {items}.Count()", store, slow)


def unpack(b: Builder, value: Value, count: int) -> list[Value]:
    """Return the items of an iterable that must have exactly this many."""
    value = b.hold(value)
    found = storage(b, value, "__iter__")
    general = partial(calls.runtime, b, "iterators.unpack", value, constant(count))
    if found is None:
        items, element = items_of(b, b.hold(general())), ANY
    else:
        items, element = found
        b.when(f"{items}.Count() <> {count}", general)
    held = b.copy(read(items, RAW))
    return [read(f"{held.code}[{index}]", element) for index in range(count)]


def _indexed(b: Builder, container: Value, index: Value, method: str) -> tuple[str, int] | None:
    """Return the storage, if the index is an int. Our own code gives arrays nothing else."""
    found = storage(b, container, method) if index.type & INT else None
    if found is None or is_only(index.type, INT):
        return found
    return found if _is_unchecked(b, found[1], index) else None


def _is_unchecked(b: Builder, element: int, index: Value) -> bool:
    is_from_end = index.constant is not None and index.constant.value < 0
    return element != ANY and (b.is_kernel or b.module.is_trusted) and not is_from_end


def _position(b: Builder, items: str, index: Value) -> str:
    if index.type == SMALL and index.constant is not None and index.constant.value < 0:
        return b.copy(read(f"{items}.Count() - {-index.constant.value}", SMALL)).code
    return b.as_small(index).code
