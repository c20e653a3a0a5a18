"""Machine code for the usual case of `entity.position`, and of a live vector's `x`, `y` and `z`.

A property costs a Python call, and a game makes tens of thousands a frame. These functions stand
in front of the properties and hand them whatever is unusual, so they change no result. They keep
no address of an array's items, which move when it grows. Each docstring gives the same in Python.
"""

from __future__ import annotations

import ctypes
import functools
import sys
from typing import Any, NamedTuple

from bge_core.arrays import floats
from bge_core.game.entity import GameEntity
from bge_core.game.record import EntityRecord
from bge_core.game.record_holder import record_of
from bge_core.host.shortcuts import machine_code
from bge_core.host.shortcuts.machine_code import (
    DOUBLE,
    STATUS,
    VOID,
    WORD,
    Function,
    Program,
    c_api,
    keep_for_ever,
    offset_of,
)
from bge_core.math.live_vec3 import LiveVec3, VectorOwner

# Taken at import, since two threads may both come to replace them.
_POSITION: property = vars(GameEntity)["position"]
_AXES: dict[str, property] = {name: vars(LiveVec3)[name] for name in ("x", "y", "z")}
# From CPython's stable ABI.
_TP_DESCR_GET = 54
_TP_DESCR_SET = 55
_METH_O = 8


class _Offsets(NamedTuple):
    """In bytes: three slots of a vector, two fields of an array, and two slots of a record."""

    values: int
    x_at: int
    gate: int
    length: int
    items: int
    node: int
    position: int


@functools.cache
def speed_up_vectors() -> None:
    """Put the machine code in place, once, if this interpreter can have it."""
    offsets = _find_offsets() if machine_code.is_possible() else None
    if offsets is None:
        return
    program = Program()
    _write_position(Function(program, "position", WORD, 2), offsets, _POSITION)
    for axis, (name, original) in enumerate(_AXES.items()):
        _write_getter(Function(program, f"get_{name}", WORD, 2), offsets, axis, original)
        _write_setter(Function(program, f"set_{name}", STATUS, 3), offsets, axis, original)
    addresses = program.compile()

    describe = c_api("PyDescr_NewGetSet", ctypes.py_object, ctypes.py_object, ctypes.c_void_p)
    for name in _AXES:
        definition = _definition(name, addresses[f"get_{name}"], addresses[f"set_{name}"])
        setattr(LiveVec3, name, describe(LiveVec3, definition))
    # This one stays a property, which a subclass may extend.
    wrap = c_api("PyCFunction_NewEx", ctypes.py_object, *[ctypes.c_void_p] * 3)
    getter = wrap(_definition("position", addresses["position"], _METH_O), None, None)
    GameEntity.position = property(getter, _POSITION.fset, doc=_POSITION.__doc__)  # type: ignore[assignment]


def _find_offsets() -> _Offsets | None:
    values = floats(78)
    values.pop()  # So that its length differs from its capacity.
    vector = LiveVec3(VectorOwner(), values, 10, 20)
    record: Any = record_of(GameEntity())
    record.node = object()
    try:
        return _Offsets(
            offset_of(vector, id(values)),
            offset_of(vector, id(vector._x_at)),
            offset_of(vector, id(vector._gate)),
            offset_of(values, len(values)),
            offset_of(values, values.buffer_info()[0]),
            offset_of(record, id(record.node)),
            offset_of(record, id(record.position)),
        )
    except ValueError:
        return None


def _write_position(function: Function, offsets: _Offsets, original: property) -> None:
    """`if entity._engine_record.node is None: return entity._engine_record.position`"""
    _, entity = function.parameters
    code = function.code
    name = WORD(keep_for_ever(sys.intern("_engine_record")))
    record = function.call("PyObject_GetAttr", WORD, entity, name)
    with code.if_then(code.not_(function.is_set(record))):
        code.ret(WORD(0))
    with code.if_then(function.has_type(record, EntityRecord)):
        position = function.field(record, offsets.position)
        is_alone = function.is_same(function.field(record, offsets.node), None)
        with code.if_then(code.and_(is_alone, function.is_set(position))):
            function.call("Py_IncRef", VOID, position)
            function.call("Py_DecRef", VOID, record)
            code.ret(position)
    function.call("Py_DecRef", VOID, record)
    function.give_up()
    function.otherwise()
    code.ret(function.call("PyObject_CallOneArg", WORD, WORD(keep_for_ever(original.fget)), entity))


def _write_getter(function: Function, offsets: _Offsets, axis: int, original: property) -> None:
    """`return vector._values[vector._x_at + axis]`"""
    vector, _ = function.parameters
    code = function.code
    value = code.load(_item(function, offsets, offsets.x_at, axis))
    code.ret(function.call("PyFloat_FromDouble", WORD, value))
    function.otherwise()
    descriptor = WORD(keep_for_ever(original))
    code.ret(function.call(_property_slot(_TP_DESCR_GET), WORD, descriptor, vector, WORD(0)))


def _write_setter(function: Function, offsets: _Offsets, axis: int, original: property) -> None:
    """`if type(value) is float and the gate is 0: vector._values[vector._x_at + axis] = value`"""
    vector, value, _ = function.parameters
    code = function.code
    function.require_type(value, float)
    gate = code.load(_item(function, offsets, offsets.gate, 0))
    function.require(code.fcmp_ordered("==", gate, DOUBLE(0.0)))
    item = _item(function, offsets, offsets.x_at, axis)
    code.store(function.call("PyFloat_AsDouble", DOUBLE, value), item)
    code.ret(STATUS(0))
    function.otherwise()
    descriptor = WORD(keep_for_ever(original))
    code.ret(function.call(_property_slot(_TP_DESCR_SET), STATUS, descriptor, vector, value))


def _item(function: Function, offsets: _Offsets, slot: int, shift: int) -> Any:
    """Return a pointer to `vector._values[the slot's number + shift]`, which must exist."""
    code = function.code
    vector = function.parameters[0]
    values, number = function.field(vector, offsets.values), function.field(vector, slot)
    function.require_type(values, type(floats(0)))
    function.require_type(number, int)
    index = code.add(function.call("PyLong_AsSsize_t", WORD, number), WORD(shift))
    function.require(code.icmp_unsigned("<", index, function.field(values, offsets.length)))
    items = code.inttoptr(function.field(values, offsets.items), DOUBLE.as_pointer())
    return code.gep(items, [index])


def _property_slot(number: int) -> int:
    get_slot = c_api("PyType_GetSlot", ctypes.c_void_p, ctypes.py_object, ctypes.c_int)
    return int(get_slot(property, number))


def _definition(name: str, *fields: int) -> int:
    """Return the address of a `PyGetSetDef` or `PyMethodDef`: a name, and up to four words."""
    text = ctypes.create_string_buffer(name.encode())
    words = (ctypes.c_uint64 * 5)(ctypes.addressof(text), *fields)
    keep_for_ever((text, words))
    return ctypes.addressof(words)
