"""The built-ins that boil many values down to one."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native
from bge_roku.runtime.arguments import MISSING, Missing


def all_true(iterable: Any, /) -> bool:
    for item in iterable:
        if not item:
            return False
    return True


def any_true(iterable: Any, /) -> bool:
    for item in iterable:
        if item:
            return True
    return False


def total(iterable: Any, /, start: Any = 0) -> Any:
    if isinstance(start, str):
        raise TypeError("sum() can't sum strings [use ''.join(seq) instead]")
    result = start
    for item in iterable:
        # Not `+=`, which would change a list given as the start.
        result = result + item
    return result


def _extreme(items: Any, key: Any, default: Any, wants_greatest: bool) -> Any:
    is_empty = True
    best = default
    best_rank: Any = None
    for item in items:
        rank = item if key is None else key(item)
        if is_empty or (rank > best_rank if wants_greatest else rank < best_rank):
            best = item
            best_rank = rank
            is_empty = False
    if isinstance(best, Missing):
        raise ValueError(("max" if wants_greatest else "min") + "() arg is an empty sequence")
    return best


def _needless_default(name: str) -> TypeError:
    return TypeError(
        "Cannot specify a default for " + name + "() with multiple positional arguments"
    )


@native.specialize
def greatest(
    first: Any,
    second: Any = MISSING,
    third: Any = MISSING,
    fourth: Any = MISSING,
    /,
    *others: Any,
    key: Any = None,
    default: Any = MISSING,
) -> Any:
    if isinstance(second, Missing):
        return _extreme(first, key, default, True)
    if not isinstance(default, Missing):
        raise _needless_default("max")
    if not isinstance(fourth, Missing):
        return _extreme((first, second, third, fourth, *others), key, MISSING, True)
    if key is not None:
        items = (first, second) if isinstance(third, Missing) else (first, second, third)
        return _extreme(items, key, MISSING, True)
    best = second if second > first else first
    if isinstance(third, Missing):
        return best
    return third if third > best else best


# The twin of `greatest`: with a shared body, every `min(a, b)` would cost a second call.
@native.specialize
def least(
    first: Any,
    second: Any = MISSING,
    third: Any = MISSING,
    fourth: Any = MISSING,
    /,
    *others: Any,
    key: Any = None,
    default: Any = MISSING,
) -> Any:
    if isinstance(second, Missing):
        return _extreme(first, key, default, False)
    if not isinstance(default, Missing):
        raise _needless_default("min")
    if not isinstance(fourth, Missing):
        return _extreme((first, second, third, fourth, *others), key, MISSING, False)
    if key is not None:
        items = (first, second) if isinstance(third, Missing) else (first, second, third)
        return _extreme(items, key, MISSING, False)
    best = second if second < first else first
    if isinstance(third, Missing):
        return best
    return third if third < best else best
