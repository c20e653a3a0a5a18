"""Writes the function through which Python calls a kernel.

In Python it would read as follows, where `report` is `loading._report`:

    def entry(report, *arguments):
        values = [unpack(each) or report(index) for index, each in enumerate(arguments)]
        with the_interpreter_lock_released:
            return kernel(*values)
"""

# mypy: allow-untyped-calls
from __future__ import annotations

from typing import Any

from llvmlite import ir
from numba.core import cgutils, imputils, types
from numba.core.types.common import Buffer
from numba.core.typing import templates

from bge_core.host.kernels.loading import RAISED, WRONG_COUNT

_OBJECT = cgutils.voidptr_t
_SIZE = cgutils.intp_t
_INT = cgutils.int32_t
_LONG = ir.IntType(64)
_DOUBLE = ir.DoubleType()
_BYTE = cgutils.int8_t

# CPython's Py_buffer, and the fields that are read.
_VIEW = ir.LiteralStructType([_OBJECT, _OBJECT, _SIZE, _SIZE, _INT, _INT, *[_OBJECT] * 5])
_DATA, _BYTES, _ITEM_SIZE, _DIMENSIONS, _FORMAT = 0, 2, 3, 5, 6
_WRITABLE_CONTIGUOUS_WITH_FORMAT = 0x1 | 0x8 | 0x4
# The `struct` module's letters for each kind of number. The item's size tells them apart.
_LETTERS = {"float": "fd", "int": "bhilq", "uint": "BHILQ"}


def write_entry(context: Any, name: str, descriptor: Any) -> Any:
    """Return a module with a `METH_FASTCALL` function that calls the one described."""
    module = context.create_module("entry")
    shape = ir.FunctionType(_OBJECT, [_OBJECT, _OBJECT.as_pointer(), _SIZE])
    report, objects, count = ir.Function(module, shape, name).args
    builder = ir.IRBuilder(report.parent.append_basic_block())
    python = context.get_python_api(builder)

    def report_if(condition: Any, problem: int, address: Any, size: Any) -> None:
        with builder.if_then(condition, likely=False):
            _call(builder, "PyErr_Clear", ir.VoidType())
            function = cgutils.get_or_insert_function(
                module, ir.FunctionType(_OBJECT, [_OBJECT] * 2, True), "PyObject_CallFunction"
            )
            letters = context.insert_const_string(module, "nnn")
            builder.ret(builder.call(function, [report, letters, _SIZE(problem), address, size]))

    kinds = descriptor.argtypes
    report_if(builder.icmp_signed("!=", count, _SIZE(len(kinds))), WRONG_COUNT, _SIZE(0), count)
    values = []
    for index, kind in enumerate(kinds):
        given = builder.load(builder.gep(objects, [_SIZE(index)]))
        take = _take_array if isinstance(kind, Buffer) else _take_number
        value, has_failed = take(context, builder, kind, given)
        report_if(has_failed, index, _SIZE(0), _SIZE(0))
        values.append(value)

    thread = python.save_thread()
    callee = context.declare_function(module, descriptor)
    callee.attributes.add("noinline")
    status, result = context.call_conv.call_function(
        builder, callee, descriptor.restype, kinds, values
    )
    python.restore_thread(thread)
    with builder.if_then(status.is_user_exc, likely=False):
        raised = builder.load(status.excinfoptr)
        address = builder.ptrtoint(builder.extract_value(raised, 0), _SIZE)
        size = builder.sext(builder.extract_value(raised, 1), _SIZE)
        report_if(cgutils.true_bit, RAISED, address, size)
    with builder.if_then(status.is_error, likely=False):
        builder.ret(_OBJECT(None))
    signature = templates.signature(descriptor.restype)
    result = imputils.fix_returning_optional(context, builder, signature, status, result)
    builder.ret(python.from_native_value(descriptor.restype, result))
    return module


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    shape = ir.FunctionType(result, [each.type for each in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, shape, name), arguments)


def _has_error(builder: Any) -> Any:
    return cgutils.is_not_null(builder, _call(builder, "PyErr_Occurred", _OBJECT))


def _take_number(context: Any, builder: Any, kind: Any, given: Any) -> tuple[Any, Any]:
    taken: Any
    if isinstance(kind, types.Boolean):
        value, taken = _call(builder, "PyObject_IsTrue", _INT, given), types.int32
    elif isinstance(kind, types.Float):
        value, taken = _call(builder, "PyFloat_AsDouble", _DOUBLE, given), types.float64
    else:
        value, taken = builder.call(_integer_reader(builder.module), [given]), types.int64
    return context.cast(builder, value, taken, kind), _has_error(builder)


def _integer_reader(module: Any) -> Any:
    """Return a function that takes an integer, or a float without its fraction."""
    function = cgutils.get_or_insert_function(module, ir.FunctionType(_LONG, [_OBJECT]), "integer")
    if function.is_declaration:
        function.attributes.add("noinline")
        builder = ir.IRBuilder(function.append_basic_block())
        whole = _call(builder, "PyLong_AsLongLong", _LONG, *function.args)
        with builder.if_then(_has_error(builder), likely=False):
            _call(builder, "PyErr_Clear", ir.VoidType())
            real = _call(builder, "PyFloat_AsDouble", _DOUBLE, *function.args)
            builder.ret(builder.fptosi(real, _LONG))
        builder.ret(whole)
    return function


def _take_array(context: Any, builder: Any, kind: Any, given: Any) -> tuple[Any, Any]:
    size = _SIZE(kind.dtype.bitwidth // 8)
    data = cgutils.alloca_once(builder, _OBJECT)
    length = builder.call(_array_reader(builder.module, kind.dtype), [given, data])
    array = context.make_array(kind)(context, builder)
    items = builder.bitcast(builder.load(data), array.data.type)
    context.populate_array(
        array, data=items, shape=[length], strides=[size], itemsize=size, meminfo=None, parent=given
    )
    return array._getvalue(), builder.icmp_signed("<", length, _SIZE(0))


def _array_reader(module: Any, item: Any) -> Any:
    """Return a function that stores an array's address and gives its length; -1 if it is unfit."""
    shape = ir.FunctionType(_SIZE, [_OBJECT, _OBJECT.as_pointer()])
    function = cgutils.get_or_insert_function(module, shape, f"array_of_{item}")
    if not function.is_declaration:
        return function
    function.attributes.add("noinline")
    given, data = function.args
    builder = ir.IRBuilder(function.append_basic_block())
    view = builder.alloca(_VIEW)

    def field(index: int) -> Any:
        return builder.load(cgutils.gep_inbounds(builder, view, 0, index))

    request = _INT(_WRITABLE_CONTIGUOUS_WITH_FORMAT)
    refusal = _call(builder, "PyObject_GetBuffer", _INT, given, view, request)
    with builder.if_then(cgutils.is_not_null(builder, refusal), likely=False):
        builder.ret(_SIZE(-1))
    size = _SIZE(item.bitwidth // 8)
    letter = builder.load(field(_FORMAT))
    fits = cgutils.false_bit
    for each in _LETTERS[item.name.rstrip("0123456789")]:
        fits = builder.or_(fits, builder.icmp_signed("==", letter, _BYTE(ord(each))))
    fits = builder.and_(fits, builder.icmp_signed("==", field(_ITEM_SIZE), size))
    fits = builder.and_(fits, builder.icmp_signed("==", field(_DIMENSIONS), _INT(1)))
    builder.store(field(_DATA), data)
    length = builder.select(fits, builder.udiv(field(_BYTES), size), _SIZE(-1))
    # The caller keeps the array alive, and does not resize it during the call.
    _call(builder, "PyBuffer_Release", ir.VoidType(), view)
    builder.ret(length)
    return function
