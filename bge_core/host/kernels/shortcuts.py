"""Spares numba the work that loops over flat arrays do not need. The code's meaning is the same."""

# mypy: allow-untyped-calls
from __future__ import annotations

import contextlib
import gc
import operator
from collections.abc import Iterator
from typing import Any

from numba.core import compiler, compiler_machinery, lowering, typed_passes, types
from numba.core.types.common import Buffer

_PLAIN_TYPES = (types.Number, types.Boolean, Buffer)
_OPERATORS = frozenset(each for each in vars(operator).values() if callable(each))

_signatures: dict[tuple[Any, ...], Any] = {}


@contextlib.contextmanager
def haste() -> Iterator[None]:
    """Remember the type of each operation, and collect no garbage. It needs numba's lock.

    numba tries dozens of templates for every `a + b` that it meets, each time that it meets it.
    """
    function_type: Any = types.Function
    resolve = function_type.get_call_type

    def get_call_type(function: Any, context: Any, arguments: Any, keywords: Any) -> Any:
        if keywords or not all(isinstance(each, _PLAIN_TYPES) for each in arguments):
            return resolve(function, context, arguments, keywords)
        plain = tuple(map(types.unliteral, arguments))
        # An operator's type does not depend on the value of a constant beside a variable.
        is_alike = function.typing_key in _OPERATORS and any(map(operator.is_, plain, arguments))
        key = (function, *(plain if is_alike else arguments))
        if key not in _signatures:
            _signatures[key] = resolve(function, context, key[1:], keywords)
        return _signatures[key]

    was_collecting = gc.isenabled()
    gc.disable()
    function_type.get_call_type = get_call_type
    try:
        yield
    finally:
        function_type.get_call_type = resolve
        if was_collecting:
            gc.enable()


class _Lower(lowering.Lower):
    """Indexes an array in five instructions, where numba writes dozens for LLVM to remove."""

    def lower_getitem(self, resty: Any, expr: Any, value: Any, index: Any, signature: Any) -> Any:
        item = self._item(value, index)
        if item is None:
            return super().lower_getitem(resty, expr, value, index, signature)
        return self.context.cast(
            self.builder, self.builder.load(item), signature.return_type, resty
        )

    def lower_setitem(self, target_var: Any, index_var: Any, value_var: Any, signature: Any) -> Any:
        kind = self.typeof(value_var.name)
        item = self._item(target_var, index_var) if isinstance(kind, types.Number) else None
        if item is None:
            return super().lower_setitem(target_var, index_var, value_var, signature)
        value = self.context.cast(
            self.builder, self.loadvar(value_var.name), kind, signature.args[2]
        )
        element = signature.args[0].dtype
        self.builder.store(self.context.cast(self.builder, value, signature.args[2], element), item)

    def delvar(self, name: str) -> None:
        """Do nothing, since no value is counted or freed."""

    def _item(self, array: Any, index: Any) -> Any:
        """Return a pointer to `array[index]`; None unless that is a plain, unchecked access."""
        context, builder = self.context, self.builder
        kind, index_kind = self.typeof(array.name), self.typeof(index.name)
        is_flat = isinstance(kind, Buffer) and (kind.ndim, kind.layout) == (1, "C")
        if context.enable_boundscheck or not is_flat or not isinstance(index_kind, types.Integer):
            return None
        if not isinstance(kind.dtype, types.Number):
            return None
        fields = self.loadvar(array.name)
        position = context.data_model_manager[kind].get_field_position
        is_signed = index_kind.signed  # type: ignore[attr-defined]
        wide = types.intp if is_signed else types.uintp
        at = context.cast(builder, self.loadvar(index.name), index_kind, wide)
        if is_signed:
            from_end = builder.add(at, builder.extract_value(fields, [position("shape"), 0]))
            at = builder.select(builder.icmp_signed("<", at, at.type(0)), from_end, at)
        return builder.gep(builder.extract_value(fields, position("data")), [at])


@compiler_machinery.register_pass(mutates_CFG=True, analysis_only=False)
class _Lowering(typed_passes.NativeLowering):
    _name = "bge_lowering"
    lowering_class = _Lower


class Pipeline(compiler.CompilerBase):
    """numba's passes, without the one that rewrites whole-array expressions."""

    def define_pipelines(self) -> list[Any]:
        manager = compiler.DefaultPassBuilder.define_nopython_pipeline(self.state)
        manager.passes = [
            (_Lowering if step is typed_passes.NativeLowering else step, description)
            for step, description in manager.passes
            if step is not typed_passes.NopythonRewrites
        ]
        manager.finalize()
        return [manager]
