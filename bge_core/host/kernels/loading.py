"""Makes a built-in function out of a kernel's machine code, without the cost of importing numba."""

from __future__ import annotations

import ctypes
import functools
import pickle
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from llvmlite import binding

from bge_core.errors import BadTypeError
from bge_core.host.kernels import Kernel, processor
from bge_core.host.kernels.definitions import fingerprint, parameters

# What the machine code may report, besides the index of an argument that it cannot take.
WRONG_COUNT = -1
RAISED = -2

_METH_FASTCALL = 0x80
_ARRAYS = {"float64": "a FloatArray", "int32": "an IntArray"}

_new_function = ctypes.PYFUNCTYPE(
    ctypes.py_object, ctypes.c_void_p, ctypes.py_object, ctypes.c_void_p
)(("PyCFunction_NewEx", ctypes.pythonapi))
_keep_for_ever = ctypes.PYFUNCTYPE(None, ctypes.py_object)(("Py_IncRef", ctypes.pythonapi))
_addresses: dict[str, int] = {}


class _MethodDefinition(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("function", ctypes.c_void_p),
        ("flags", ctypes.c_int),
        ("doc", ctypes.c_char_p),
    )


def entry_name(kernel: Kernel) -> str:
    """Return the symbol of the function that Python calls."""
    return f"kernel_{fingerprint(kernel)}"


def pack(needs: list[str], object_file: bytes) -> bytes:
    """Join the names of the symbols that an object file needs, and the file."""
    return " ".join(needs).encode() + b"\n" + object_file


def load(kernel: Kernel, code: bytes) -> Callable[..., Any]:
    """Link what `pack` made into this process."""
    symbol = entry_name(kernel)
    if symbol not in _addresses:
        needs, _, object_file = code.partition(b"\n")
        engine = _engine()
        for name in needs.decode().split():
            _provide(name)
        engine.add_object_file(binding.ObjectFileRef.from_data(object_file))
        engine.finalize_object()
        _addresses[symbol] = engine.get_function_address(symbol)
    title = kernel.function.__name__.encode()
    definition = _MethodDefinition(title, _addresses[symbol], _METH_FASTCALL)
    _keep_for_ever(definition)
    report = functools.partial(_report, kernel)
    function: Callable[..., Any] = _new_function(ctypes.addressof(definition), report, None)
    return function


@functools.cache
def _engine() -> Any:
    if sys.platform != "linux":
        _provide_numbas_symbols()  # They make up for gaps in other systems' C libraries.
    engine = binding.create_mcjit_compiler(binding.parse_assembly(""), processor.target_machine())
    _keep_for_ever(engine)  # A kernel may run while the interpreter shuts down.
    return engine


@functools.cache
def _provide(name: str) -> None:
    if name.startswith(("Py", "_Py")):
        binding.add_symbol(name, ctypes.addressof(ctypes.c_char.in_dll(ctypes.pythonapi, name)))
    elif not binding.address_of_symbol(name):
        _provide_numbas_symbols()


def _provide_numbas_symbols() -> None:
    from bge_core.host.kernels.translating import contexts

    contexts()


def _report(kernel: Kernel, problem: int, address: int, size: int) -> NoReturn:
    """Raise an error for the machine code. `address` and `size` locate a pickled exception."""
    if problem == RAISED:
        kind, arguments, _ = pickle.loads(ctypes.string_at(address, size))
        raise (kind or RuntimeError)(*arguments or ())
    name, expected = kernel.function.__name__, parameters(kernel)
    if problem == WRONG_COUNT:
        raise BadTypeError(f"The kernel {name} takes {len(expected)} arguments, not {size}.")
    wrong = expected[problem]
    array = _ARRAYS.get(wrong.element, f"a flat, writable array of {wrong.element}")
    raise BadTypeError(
        f"The kernel {name} needs {array if wrong.container else 'a number'} for {wrong.name!r}."
    )
