"""What every container shares: how items are matched, and a repr that survives cycles."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native

_being_written: list[Any] = []


def matches(item: Any, other: Any) -> Any:
    """Whether two items count as one, as in a search or in comparing containers."""
    if isinstance(item, str) and isinstance(other, str):
        return item == other
    if native.is_number(item) and native.is_number(other):
        return item == other or (item != item and other != other)
    return item is other or item == other


def guarded_repr(container: Any, when_nested: str) -> str:
    """Return `container._contents_text()`, unless that call is already under way."""
    for outer in _being_written:
        if outer is container:
            return when_nested
    _being_written.append(container)
    try:
        text: str = container._contents_text()
    finally:
        _being_written.pop()
    return text


def listing(items: Any) -> str:
    return ", ".join([repr(item) for item in items])
