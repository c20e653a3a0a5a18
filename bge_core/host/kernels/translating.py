"""Has numba translate each kernel to LLVM's language, and go no further.

Left to itself, numba optimises every helper and makes machine code of it, and then does both
again inside each caller. That is most of its time.
"""

# mypy: allow-untyped-calls
from __future__ import annotations

import functools
import inspect
import typing
from typing import Any

from llvmlite import ir
from numba.core import codegen, compiler, funcdesc, registry, types
from numba.core.runtime.nrt import rtsys
from numba.core.typing import templates

from bge_core.errors import BadTypeError
from bge_core.host.kernels import Kernel, kernel_mode
from bge_core.host.kernels.definitions import annotation, callees, fingerprint, parameters
from bge_core.host.kernels.shortcuts import Pipeline

_RESULTS = {int: types.int64, float: types.float64, bool: types.boolean, None: types.none}


class Translation(codegen.JITCodeLibrary):
    """One function's code, as it leaves numba, and the routines of numba's own that it calls."""

    def __init__(self, name: str) -> None:
        super().__init__(contexts()[1].codegen(), name)
        self.modules: list[Any] = []
        self.routines: dict[Any, None] = {}
        self.descriptor: Any = None

    def add_llvm_module(self, ll_module: Any) -> None:
        self.modules.append(ll_module)

    def add_linking_library(self, library: Any) -> None:
        if library is not rtsys.library:  # Kernels allocate nothing.
            self.routines[library] = None


_translations: dict[Kernel, Translation] = {}
_under_way: set[Kernel] = set()
_declared: dict[Kernel, Any] = {}


@functools.cache
def contexts() -> tuple[Any, Any]:
    """Return numba's typing context and its target context, ready for use."""
    target = registry.cpu_target
    target.target_context.refresh()
    return target.typing_context, target.target_context


def argument_types(kernel: Kernel) -> tuple[Any, ...]:
    """Return numba's type for each parameter."""
    found = []
    for _, element, container in parameters(kernel):
        item = getattr(types, element)
        if container is None:
            found.append(item)
        else:
            found.append(types.PyArray(item, 1, "C") if container == "array" else item[::1])
    return tuple(found)


def translate(kernel: Kernel) -> Translation:
    """Return a kernel's translation, which is made once however many others call it."""
    if kernel not in _translations:
        _under_way.add(kernel)
        try:
            for callee in callees(kernel):
                if callee not in _under_way:
                    translate(callee)
                elif callee not in _declared:
                    _declare(callee, _promised_descriptor(callee))
            _translations[kernel] = _run_numba(kernel)
        finally:
            _under_way.remove(kernel)
    return _translations[kernel]


def _run_numba(kernel: Kernel) -> Translation:
    flags: Any = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.nrt = False
    flags.error_model = "numpy"
    flags.boundscheck = kernel_mode() == "checked"
    promised = _declared.get(kernel)
    made = Translation(kernel.function.__name__)
    result = compiler.compile_extra(
        *contexts(),
        kernel.function,
        argument_types(kernel),
        promised and promised.restype,
        flags,
        locals={},
        library=made,
        pipeline_class=Pipeline,
    )
    made.descriptor = result.fndesc
    if promised:
        made.add_ir_module(_forwarder(promised, made.descriptor))
    else:
        _declare(kernel, made.descriptor)
    return made


def _declare(kernel: Kernel, descriptor: Any) -> None:
    """Let other kernels call this one, with their arguments converted to its parameters."""
    typing_context, target_context = contexts()
    signature = templates.signature(descriptor.restype, *descriptor.argtypes)
    signature = signature.replace(pysig=inspect.signature(kernel.function))
    template = templates.make_concrete_template(kernel.function.__name__, kernel, [signature])
    typing_context.insert_user_function(kernel, template)
    target_context.insert_user_function(kernel, descriptor)
    _declared[kernel] = descriptor


def _promised_descriptor(kernel: Kernel) -> Any:
    """Describe a recursive kernel, which is called before its result's type has been inferred."""
    hint = annotation(kernel, "return")
    is_tuple = typing.get_origin(hint) is tuple
    parts = [_RESULTS.get(each) for each in (typing.get_args(hint) if is_tuple else [hint])]
    if None in parts or "return" not in kernel.function.__annotations__:
        raise BadTypeError(
            f"The kernel {kernel.function.__name__} is recursive, so it needs its result "
            "annotated as None, int, float, bool or a tuple of those."
        )
    result = types.BaseTuple.from_types(parts) if is_tuple else parts[0]
    name = f"recursive_{fingerprint(kernel)}"
    return funcdesc.ExternalFunctionDescriptor(name, result, argument_types(kernel))


def _forwarder(promised: Any, actual: Any) -> Any:
    context = contexts()[1]
    module = context.create_module("forwarder")
    function = context.declare_function(module, promised)
    builder = ir.IRBuilder(function.append_basic_block())
    builder.ret(builder.call(context.declare_function(module, actual), function.args))
    return module
