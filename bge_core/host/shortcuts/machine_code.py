"""Writes tiny functions that CPython calls as if they came from a C extension."""

from __future__ import annotations

import ctypes
import sys
import sysconfig
from typing import Any

from llvmlite import binding, ir

WORD = ir.IntType(64)
"""A pointer or an index."""
STATUS = ir.IntType(32)
DOUBLE = ir.DoubleType()
VOID = ir.VoidType()
_WORD_SIZE = 8


def is_possible() -> bool:
    """Whether `id` is a 64-bit address, little-endian, and threads take turns."""
    return (
        sys.implementation.name == "cpython"
        and ctypes.sizeof(ctypes.c_void_p) == _WORD_SIZE
        and sys.byteorder == "little"
        and not sysconfig.get_config_var("Py_GIL_DISABLED")
    )


def c_api(name: str, result: Any, *parameters: Any) -> Any:
    """Return a function of CPython's, leaving the shared `ctypes.pythonapi` as others set it."""
    return ctypes.PYFUNCTYPE(result, *parameters)((name, ctypes.pythonapi))


def keep_for_ever(value: object) -> int:
    """Return the address of an object, which will now outlast even the interpreter's shutdown."""
    c_api("Py_IncRef", None, ctypes.py_object)(value)
    return id(value)


def offset_of(sample: object, word: int) -> int:
    """Return where in an object a known word stands. Raises `ValueError` unless in one place."""
    words = (ctypes.c_uint64 * (type(sample).__basicsize__ // _WORD_SIZE)).from_address(id(sample))
    # The first word counts references, and so might be any number.
    [place] = [place for place in range(1, len(words)) if words[place] == word]
    return place * _WORD_SIZE


class Program:
    """Functions that are compiled together, and never freed."""

    def __init__(self) -> None:
        self.module = ir.Module()

    def compile(self) -> dict[str, int]:
        """Return each function's address."""
        binding.initialize_native_target()
        binding.initialize_native_asmprinter()
        target = binding.Target.from_triple(binding.get_process_triple())
        machine = target.create_target_machine(opt=0, jit=True)
        engine = binding.create_mcjit_compiler(binding.parse_assembly(str(self.module)), machine)
        engine.finalize_object()
        keep_for_ever(engine)
        return {each.name: engine.get_function_address(each.name) for each in self.module.functions}


class Function:
    """A usual path, and one for everything else, to which any failed `require` leads."""

    def __init__(self, program: Program, name: str, result: Any, parameter_count: int) -> None:
        kind = ir.FunctionType(result, [WORD] * parameter_count)
        function = ir.Function(program.module, kind, name)
        self.parameters = function.args
        self.code = ir.IRBuilder(function.append_basic_block())
        self._otherwise = function.append_basic_block()

    def field(self, holder: Any, offset: int) -> Any:
        """Load the word that stands this many bytes into an object."""
        address = self.code.add(holder, WORD(offset))
        return self.code.load(self.code.inttoptr(address, WORD.as_pointer()))

    def call(self, callee: str | int, result: Any, *arguments: Any) -> Any:
        """Call the function of CPython's with this name, or at this address."""
        if isinstance(callee, str):
            callee = ctypes.cast(c_api(callee, None), ctypes.c_void_p).value or 0
        kind = ir.FunctionType(result, [argument.type for argument in arguments])
        return self.code.call(self.code.inttoptr(WORD(callee), kind.as_pointer()), arguments)

    def is_set(self, pointer: Any) -> Any:
        """Return whether a pointer is not null."""
        return self.code.icmp_unsigned("!=", pointer, WORD(0))

    def is_same(self, pointer: Any, value: object) -> Any:
        """Return whether a pointer is to this very object."""
        return self.code.icmp_unsigned("==", pointer, WORD(keep_for_ever(value)))

    def has_type(self, pointer: Any, kind: type) -> Any:
        """Return whether an object is of exactly this type."""
        return self.is_same(self.field(pointer, offset_of(object(), id(object))), kind)

    def require(self, condition: Any) -> None:
        """Go on only if this holds."""
        onward = self.code.append_basic_block()
        self.code.cbranch(condition, onward, self._otherwise)
        self.code.position_at_end(onward)

    def require_type(self, pointer: Any, kind: type) -> None:
        """Go on only if a pointer, which may be null, is to an object of exactly this type."""
        self.require(self.is_set(pointer))
        self.require(self.has_type(pointer, kind))

    def give_up(self) -> None:
        """Leave the usual path."""
        self.code.branch(self._otherwise)

    def otherwise(self) -> None:
        """Begin the path for everything else."""
        self.code.position_at_end(self._otherwise)
