"""The tables that a channel builds before any Python runs."""

from __future__ import annotations

from bge_roku.compiler.emit.spelling import string
from bge_roku.compiler.infer.heap import Heap
from bge_roku.compiler.infer.types import BOOL, FLOAT, INT, NONE, OBJECT, STR, Form, Shape
from bge_roku.compiler.lower.values import KIND_CODES

# Devices and the simulator differ in when they box a value, and in what they then call it.
_TYPE_NAMES = {
    NONE: ("Invalid", "roInvalid"),
    BOOL: ("Boolean", "roBoolean"),
    INT: ("Integer", "roInt", "roInteger", "LongInteger", "roLongInteger"),
    FLOAT: ("Double", "roDouble", "roIntrinsicDouble"),
    STR: ("String", "roString"),
    OBJECT: ("roAssociativeArray",),
}


def constants() -> list[str]:
    kinds = [
        f'"{name}": {KIND_CODES[kind]}' for kind, names in _TYPE_NAMES.items() for name in names
    ]
    return [
        # Every key is in lower case already, and the simulator then stores them faster.
        "m.SetModeCaseSensitive()",
        "m.r = invalid",
        "m.inf = 1D+308 * 10#",
        "m.nan = m.inf - m.inf",
        f"m.k = {{{', '.join(kinds)}}}",
    ]


def primitive_tables(heap: Heap) -> str:
    """`m.p` gives the table of a primitive's class, from the name of its BrightScript type."""
    entries = [
        f'"{name}": {shape.table}'
        for kind, shape in heap.primitives.items()
        for name in _TYPE_NAMES[kind]
    ]
    return f"m.p = {{{', '.join(entries)}}}"


def table(heap: Heap, shape: Shape, entries: dict[str, str]) -> list[str]:
    """`n` and `q` name its class, `k` is the class's flag, and each base's flag is set."""
    cls = shape.of_class
    bases = list(cls.mro)
    if cls is heap.primitives[BOOL].of_class:
        bases.append(heap.primitives[INT].of_class)
    module = "" if cls.module.is_runtime else f"{cls.module.name}."
    fields = [f"n: {string(cls.name)}", f"q: {string(module + cls.qualified_name)}"]
    fields += [f"u: {shape.number}"] if shape.form is Form.METHOD else []
    fields.append(f'k: "i{heap.instances(cls).number}"')
    fields += [f"i{heap.instances(base).number}: true" for base in dict.fromkeys(bases)]
    lines = [f"t = {{{', '.join(fields)}}}", f"{shape.table} = t"]
    return lines + [f"t.{key} = {value}" for key, value in entries.items()]


def class_shape(heap: Heap, shape: Shape) -> Shape | None:
    """Return the shape of a table as an object, if the program ever treats it as one."""
    return heap.existing(Form.CLASS, shape.of_class) if shape.form is not Form.CLASS else None
