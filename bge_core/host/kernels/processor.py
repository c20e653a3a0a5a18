"""The processor that this program runs on, as LLVM sees it."""

from __future__ import annotations

import contextlib
import functools
import os
from typing import Any

from llvmlite import binding

from bge_core.errors import BadValueError

_X86_64_V3 = (
    "+avx,+avx2,+bmi,+bmi2,+cx16,+f16c,+fma,+lzcnt,+movbe,+popcnt,+sahf,"
    "+sse3,+sse4.1,+sse4.2,+ssse3,+xsave"
)


def standard_models() -> dict[str, str]:
    """Return the features of the models that games are shipped for, the fastest first.

    Every processor of this architecture can run the last.
    """
    if binding.get_process_triple().startswith("x86_64"):
        return {"x86-64-v3": _X86_64_V3, "x86-64": ""}
    return {"generic": ""}


def runnable_models() -> list[str]:
    """Return the standard models whose code this processor can run, the fastest first."""
    present = {"", *description()[2].split(",")}
    return [name for name, needs in standard_models().items() if set(needs.split(",")) <= present]


@functools.cache
def description() -> tuple[str, str, str]:
    """Return the system, the model and the features that machine code is made for."""
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    if model := os.environ.get("BGE_PROCESSOR"):
        models = standard_models()
        if model not in models:
            raise BadValueError(f"BGE_PROCESSOR is {model!r}. Use one of: {', '.join(models)}.")
        return binding.get_process_triple(), model, models[model]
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
