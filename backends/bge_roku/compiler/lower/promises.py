"""The few annotations that the engine's own code is trusted to keep.

What comes out of a container may be anything, and costs a test at each use. The engine says what
it is by annotating a local variable, or an array parameter. A game's annotations change nothing.
"""

from __future__ import annotations

import ast

from bge_roku.compiler.infer.types import BOOL, HEAP, INT, NUMBER, STR
from bge_roku.compiler.lower import arithmetic
from bge_roku.compiler.lower.builder import Builder
from bge_roku.compiler.lower.values import Value

_PRIMITIVES = {"bool": BOOL, "int": INT, "float": NUMBER, "str": STR}
_ARRAYS = ("FloatArray", "IntArray")


def of_local(b: Builder, value: Value, annotation: str | None) -> Value:
    """Narrow what is assigned to a variable, given the name that its annotation starts with."""
    if annotation is None or b.function is None or not arithmetic.is_engine(b):
        return value
    if annotation in _PRIMITIVES:
        return value.narrowed(value.type & _PRIMITIVES[annotation] or value.type)
    if annotation == "list":
        return _as_instance(b, value, "lists.List")
    return (
        _as_instance(b, value, f"library.arrays.{annotation}") if annotation in _ARRAYS else value
    )


def of_parameters(b: Builder, signature: ast.arguments, values: list[Value]) -> list[Value]:
    narrowed = list(values)
    for index, parameter in enumerate(signature.posonlyargs + signature.args):
        name = getattr(parameter.annotation, "id", None)
        if name in _ARRAYS and not b.is_kernel:
            narrowed[index] = of_local(b, values[index], name)
    return narrowed


def _as_instance(b: Builder, value: Value, class_path: str) -> Value:
    shape = b.heap.instances(b.program.runtime_class(class_path))
    return value.narrowed(shape.bit) if value.type & (shape.bit | HEAP) else value
