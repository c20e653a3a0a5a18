"""Refuses what numba would compile into a crash, and explains what numba refuses itself."""

from __future__ import annotations

import dis
from typing import Any

from numba.core import types

from bge_core.errors import BadTypeError, BgeError, StateError
from bge_core.host.kernels import Kernel
from bge_core.host.kernels.definitions import family, has_changed
from bge_core.host.kernels.linking import compile_kernel
from bge_core.host.kernels.translating import translate


def compile_or_explain(kernel: Kernel) -> bytes:
    """Return machine code that is safe to run and to cache, or raise an error that says why not."""
    name = kernel.function.__name__
    for member in family(kernel):
        _check_function(member)
    try:
        code = compile_kernel(kernel)
    except BgeError:
        raise
    except Exception as error:
        raise BadTypeError(
            f"The kernel {name} cannot be compiled. A kernel works on numbers and on its arrays' "
            "items, calls only math and other kernels, and reads only constants that are set "
            f"before the game opens. The compiler said:\n{error}"
        ) from None
    if not _is_numbers(translate(kernel).descriptor.restype):
        raise BadTypeError(
            f"The kernel {name} must return numbers: one, a tuple of them, or None. "
            "The caller sees what it writes to an array, so there is no need to return that."
        )
    return code


def _check_function(kernel: Kernel) -> None:
    name = kernel.function.__name__
    if has_changed(kernel):
        # Its code would be kept under the hash of the earlier values, and mislead later runs.
        raise StateError(
            f"A name that the kernel {name} reads was set after the kernel was prepared. "
            "Set it once, before the game opens, or pass its value as an argument."
        )
    steps = dis.get_instructions(kernel.function)
    if any(step.opname == "LOAD_GLOBAL" and step.argval == "print" for step in steps):
        raise BadTypeError(
            f"The kernel {name} cannot print. To debug it that way, set BGE_KERNELS=python."
        )


def _is_numbers(kind: Any) -> bool:
    if isinstance(kind, types.Optional):
        return _is_numbers(kind.type)
    if isinstance(kind, types.Tuple | types.UniTuple):
        return all(map(_is_numbers, kind.types))
    return isinstance(kind, types.Number | types.Boolean | types.NoneType)
