"""What desugared code calls for unpacking, keywords, exceptions, dataclasses and enums."""

from __future__ import annotations

from typing import Any

_being_written: list[Any] = []


class Missing:
    """The default of a dataclass field that has a factory. The class itself is the marker."""


def begin_repr(record: Any) -> bool:
    """Note that a dataclass is being written. False if it already is, and so holds itself."""
    if any(outer is record for outer in _being_written):
        return False
    _being_written.append(record)
    return True


def end_repr() -> None:
    _being_written.pop()


def at_least(iterable: Any, count: int) -> list[Any]:
    """Return the items for a target list that has a starred name and `count` others."""
    items = list(iterable)
    if len(items) < count:
        raise ValueError(
            f"not enough values to unpack (expected at least {count}, got {len(items)})"
        )
    return items


def merge_keywords(keywords: dict[str, Any], more: Any) -> dict[str, Any]:
    for name in more.keys():
        if name in keywords:
            raise TypeError(f"got multiple values for keyword argument '{name}'")
        keywords[name] = more[name]
    return keywords


def instance_of(error: Any) -> Any:
    """`raise ... from ...` takes a class to mean a new instance of it."""
    if error is None or isinstance(error, BaseException):
        return error
    return error()


def next_number(earlier: list[int]) -> int:
    """Return what `auto()` means in an enum."""
    return max(earlier) + 1 if earlier else 1


def next_flag(earlier: list[int]) -> int:
    """Return what `auto()` means in a flag: the first bit above every earlier value."""
    bit = 1
    for value in earlier:
        while bit <= value:
            bit *= 2
    return bit
