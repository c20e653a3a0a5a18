"""Checks and conversions that the built-ins apply to their arguments."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native


class Missing:
    """An argument that was left out. Test for it with `isinstance`, which folds away."""


MISSING: Any = Missing()


@native.specialize
def to_index(thing: Any) -> int:
    """Return the plain int that `thing` stands for, as `operator.index` does."""
    if native.is_number(thing) and isinstance(thing, int):
        return thing
    if isinstance(thing, bool):
        return 1 if thing else 0
    if native.is_object(thing) and hasattr(thing, "__index__"):
        return native.long("{0:l}", thing.__index__())
    raise TypeError("'" + native.type_name(thing) + "' object cannot be interpreted as an integer")


@native.specialize
def is_index(thing: Any) -> bool:
    if native.is_object(thing):
        return hasattr(thing, "__index__")
    return isinstance(thing, int)


def unhashable(thing: Any) -> TypeError:
    return TypeError("unhashable type: '" + native.type_name(thing) + "'")
