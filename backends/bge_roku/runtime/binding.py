"""The part of matching arguments to parameters that `*` and `**` leave until run time."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native
from bge_roku.runtime.raw_arrays import item_at, push, size_of


def take(keywords: dict[str, Any], name: str, default: Any) -> Any:
    """Remove and return a keyword. As a container's, its type is no longer known."""
    if name in keywords:
        return keywords.pop(name)
    return native.value("{0}", default)


def take_required(title: str, keywords: dict[str, Any] | None, name: str) -> Any:
    if keywords is None or name not in keywords:
        raise TypeError(title + " missing 1 required positional argument: '" + name + "'")
    return keywords.pop(name)


def rest(first: Any, star: Any, taken: int) -> Any:
    """Add to a new tuple the items of `*` that no parameter took."""
    for index in range(taken, size_of(star._items)):
        push(first._items, item_at(star._items, index))
    return first


def check_count(title: str, star: list[Any], most: int) -> None:
    if len(star) > most:
        raise TypeError(title + " was given too many positional arguments")


def check_rest(title: str, keywords: dict[str, Any], names: str, takes_others: bool) -> None:
    """Refuse what is left of `**`. `names` has each parameter between spaces."""
    for name in keywords:
        if " " + name + " " in names:
            raise TypeError(title + " got multiple values for argument '" + name + "'")
        if not takes_others:
            raise TypeError(title + " got an unexpected keyword argument '" + name + "'")
