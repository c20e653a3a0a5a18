"""The processor that this program runs on, as LLVM sees it."""

from __future__ import annotations

import contextlib
import functools
from typing import Any

from llvmlite import binding


@functools.cache
def description() -> tuple[str, str, str]:
    """Return the system, the model and the features that machine code is made for."""
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    features = ""
    with contextlib.suppress(RuntimeError):  # LLVM cannot list them everywhere.
        features = binding.get_host_cpu_features().flatten()
    return binding.get_process_triple(), binding.get_host_cpu_name(), features


def target_machine() -> Any:
    """Return a new generator of code that can be loaded at any address."""
    triple, model, features = description()
    target = binding.Target.from_triple(triple)
    relocation = {"x86": "static", "ppc": "pic"}.get(target.name[:3], "default")
    return target.create_target_machine(
        model, features, opt=3, reloc=relocation, codemodel="jitdefault", jit=True
    )
