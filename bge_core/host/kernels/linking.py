"""Joins a kernel, its helpers and its entry into one object file, which is optimised once."""

from __future__ import annotations

import functools
from typing import Any

from llvmlite import binding
from numba.core.compiler_lock import global_compiler_lock

from bge_core.errors import BadTypeError
from bge_core.host.kernels import Kernel, loading, processor
from bge_core.host.kernels.definitions import family
from bge_core.host.kernels.entry import write_entry
from bge_core.host.kernels.shortcuts import haste
from bge_core.host.kernels.translating import Translation, contexts, translate

_machine = functools.cache(processor.target_machine)


def compile_kernel(kernel: Kernel) -> bytes:
    """Return machine code for `loading.load`."""
    with global_compiler_lock, haste():
        module = _link(kernel)
        _hide_all_but(module, loading.entry_name(kernel))
        _optimize(module)
        symbols = [*module.functions, *module.global_variables]
        if any(each.name.startswith("numba.dynamic.globals") for each in symbols):
            raise BadTypeError(
                f"The kernel {kernel.function.__name__} reads a global that is not a constant. "
                "Pass it as an argument."
            )
        needs = [each.name for each in symbols if each.is_declaration]
        needs = [name for name in needs if not name.startswith("llvm.")]
        return loading.pack(needs, _machine().emit_object(module))


def _link(kernel: Kernel) -> Any:
    context = contexts()[1].subtarget(enable_nrt=False)
    translations = [translate(member) for member in family(kernel)]
    translations.append(Translation("entry"))
    with context.push_code_library(translations[-1]):
        entry = write_entry(context, loading.entry_name(kernel), translate(kernel).descriptor)
    module = binding.parse_assembly(str(entry))
    for translation in translations:
        for part in translation.modules:
            module.link_in(part, preserve=True)
    for routine in {each: None for translation in translations for each in translation.routines}:
        module.link_in(routine._get_module_for_linking(), preserve=True)
    return module


def _hide_all_but(module: Any, name: str) -> None:
    """Let the optimiser drop what is unused, and keep kernels' symbols from clashing."""
    for symbol in [*module.functions, *module.global_variables]:
        if not symbol.is_declaration and symbol.name != name:
            symbol.linkage = "internal"


def _optimize(module: Any) -> None:
    options = binding.create_pipeline_tuning_options(speed_level=3)
    options.loop_vectorization = True
    options.slp_vectorization = False
    builder = binding.create_pass_builder(_machine(), options)
    builder.getModulePassManager().run(module, builder)
