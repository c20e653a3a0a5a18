"""What desugared `match` statements call."""

from __future__ import annotations

from collections import deque
from typing import Any


def is_sequence(subject: object) -> bool:
    return isinstance(subject, (list, tuple, range, deque))


def without(mapping: Any, keys: list[Any]) -> dict[Any, Any]:
    """Return what `**rest` captures."""
    rest = dict(mapping)
    for key in keys:
        del rest[key]
    return rest


def positional(subject: object, of_class: Any, count: int) -> list[Any] | None:
    """Return what a class pattern's positions match, or None if an attribute is missing."""
    names: Any = ()
    if hasattr(of_class, "__match_args__"):
        names = of_class.__match_args__
    elif count == 1 and isinstance(subject, (int, float, str, list, tuple, dict, set, frozenset)):
        return [subject]
    if count > len(names):
        noun = "sub-pattern" if len(names) == 1 else "sub-patterns"
        raise TypeError(
            f"{of_class.__name__}() accepts {len(names)} positional {noun} ({count} given)"
        )
    try:
        return [getattr(subject, names[index]) for index in range(count)]
    except AttributeError:
        return None
