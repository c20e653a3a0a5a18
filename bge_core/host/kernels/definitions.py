"""Reads from a kernel's function what it takes, what it calls, and whether it has changed."""

from __future__ import annotations

import contextlib
import enum
import functools
import hashlib
import inspect
import types
import typing
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from bge_core.errors import BadTypeError
from bge_core.host import frozen
from bge_core.host.kernels import Kernel

_SCALARS = {int: "int64", float: "float64", bool: "boolean"}
_CONSTANT_TYPES = (int, float, complex, str, bytes, tuple, slice, enum.Enum)

hashed_sources: dict[str, str] = {}
"""The hash of each module whose file is part of a fingerprint. A packaged game lacks them."""


class Parameter(NamedTuple):
    """One that a kernel takes."""

    name: str
    element: str
    """numba's name for the type of the number, or of the array's items."""
    container: str | None
    """The module of the array's class; None for a number."""


@functools.cache
def parameters(kernel: Kernel) -> list[Parameter]:
    """Return a kernel's parameters, as they are annotated."""
    code = kernel.function.__code__
    found = []
    for name in code.co_varnames[: code.co_argcount]:
        hint = annotation(kernel, name)
        if hint in _SCALARS:
            found.append(Parameter(name, _SCALARS[hint], None))
        elif typing.get_origin(hint) is typing.Annotated:
            holder, element = typing.get_args(hint)
            container = None if holder in _SCALARS else holder.__module__
            found.append(Parameter(name, element, container))
        else:
            raise BadTypeError(
                f"The kernel {code.co_name} needs its parameter {name!r} "
                "annotated as int, float, bool, FloatArray or IntArray."
            )
    return found


def annotation(kernel: Kernel, name: str) -> Any:
    """Return the annotation of a parameter, or of "return"; None if it has none."""
    hint = kernel.function.__annotations__.get(name)
    try:
        while isinstance(hint, str):
            hint = eval(_expression(hint), kernel.function.__globals__)
    except NameError as error:
        raise BadTypeError(
            f"The kernel {kernel.function.__name__} annotates {name!r} with {error.name}, which "
            "its module lacks. Import it at the top, and not under TYPE_CHECKING."
        ) from None
    return hint


@functools.cache
def _expression(text: str) -> types.CodeType:
    return compile(text, "<annotation>", "eval")


def callees(kernel: Kernel) -> list[Kernel]:
    """Return the kernels that this one names."""
    return _kernels_in(_values_used(kernel))


@functools.cache
def family(kernel: Kernel) -> list[Kernel]:
    """Return a kernel, and then every other that it can reach."""
    found = [kernel]
    for member in found:
        found += [each for each in dict.fromkeys(callees(member)) if each not in found]
    return found


@functools.cache
def fingerprint(kernel: Kernel) -> str:
    """Return a hash of all that the machine code depends on, which its file's path is not."""
    members = family(kernel)
    parts = [(_digest(each), [members.index(to) for to in callees(each)]) for each in members]
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


def has_changed(kernel: Kernel) -> bool:
    """Whether something that the function reads is no longer what it was when first hashed."""
    now = _look_up(kernel.function)
    return _digest(kernel) != _digest_with(kernel, now) or callees(kernel) != _kernels_in(now)


def _kernels_in(values: dict[str, Any]) -> list[Kernel]:
    return [value for value in values.values() if isinstance(value, Kernel)]


@functools.cache
def _values_used(kernel: Kernel) -> dict[str, Any]:
    return _look_up(kernel.function)


def _look_up(function: Callable[..., Any]) -> dict[str, Any]:
    """Return what a function may read from its module, from its closure, and through a dot."""
    code, scope = function.__code__, function.__globals__
    names = _names(code)
    found = {name: scope[name] for name in names if name in scope}
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        with contextlib.suppress(ValueError):  # It has not been assigned yet.
            found[name] = cell.cell_contents
    modules = {each: name for name, each in found.items() if isinstance(each, types.ModuleType)}
    waiting = list(modules)
    for module in waiting:
        for name in names:
            value, path = vars(module).get(name), f"{modules[module]}.{name}"
            if isinstance(value, types.ModuleType):
                # Merely importing a submodule, as numba does numpy's, must change nothing.
                if _constants_in(value, names):
                    found[path] = value
                if value not in modules:
                    modules[value] = path
                    waiting.append(value)
            elif isinstance(value, Kernel | enum.EnumType) or _is_array(value):
                found[path] = value
    return found


def _constants_in(holder: object, names: list[str]) -> list[tuple[str, Any]]:
    seen = [(name, vars(holder).get(name)) for name in names]
    return [pair for pair in seen if isinstance(pair[1], _CONSTANT_TYPES)]


def _is_array(value: Any) -> bool:
    return hasattr(type(value), "tobytes")


def _names(code: types.CodeType) -> list[str]:
    inner = [each for each in code.co_consts if isinstance(each, types.CodeType)]
    return [*code.co_names, *(name for each in inner for name in _names(each))]


@functools.cache
def _digest(kernel: Kernel) -> str:
    return _digest_with(kernel, _values_used(kernel))


def _digest_with(kernel: Kernel, values: dict[str, Any]) -> str:
    code = kernel.function.__code__
    names = _names(code)
    used = [(name, _describe(value, names)) for name, value in values.items()]
    parts = (_describe(code, names), parameters(kernel), used)
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def _describe(value: Any, names: list[str]) -> object:
    """Return what a kernel can see of a value, when its code mentions these names."""
    if isinstance(value, Kernel):
        return None
    if value is None or isinstance(value, _CONSTANT_TYPES):
        return repr(value)
    if isinstance(value, types.CodeType):
        constants = [_describe(each, names) for each in value.co_consts]
        return value.co_name, value.co_code, value.co_names, constants
    if isinstance(value, enum.EnumType):
        return repr(value.__members__)
    if isinstance(value, types.ModuleType | type):
        return value.__name__, _constants_in(value, names)
    if isinstance(value, frozenset):
        return sorted(map(repr, value))
    if _is_array(value):
        return str(getattr(value, "dtype", "")), getattr(value, "shape", ()), value.tobytes()
    function = inspect.unwrap(value)
    if isinstance(function, types.FunctionType):  # One that numba was taught separately.
        return function.__name__, _source_hash(function)
    return getattr(value, "__name__", None)


def _source_hash(function: types.FunctionType) -> str:
    program, module = frozen.program(), function.__module__
    shipped = program.source_hashes.get(module) if program else None
    hashed_sources[module] = shipped or file_hash(function.__code__.co_filename)
    return hashed_sources[module]


@functools.cache
def file_hash(filename: str) -> str:
    """Return a hash of a file's content; its bare name if a frozen program has left it out."""
    try:
        return hashlib.sha256(Path(filename).read_bytes()).hexdigest()
    except OSError:
        return Path(filename).name
