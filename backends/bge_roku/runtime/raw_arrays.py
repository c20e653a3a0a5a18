"""roArray operations. Nothing here checks an index."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native


@native.inline
def new_array() -> Any:
    return native.raw("[]")


@native.inline
def size_of(array: Any) -> int:
    return native.small("{0}.Count()", array)


@native.inline
def item_at(array: Any, index: int) -> Any:
    return native.value("{0}[{1:i}]", array, index)


@native.inline
def put_at(array: Any, index: int, item: Any) -> None:
    native.run("{0}[{1:i}] = {2}", array, index, item)


@native.inline
def push(array: Any, item: Any) -> None:
    native.run("{0}.Push({1})", array, item)


@native.inline
def push_all(array: Any, other: Any) -> None:
    native.run("{0}.Append({1})", array, other)


@native.inline
def delete_at(array: Any, index: int) -> None:
    native.run("{0}.Delete({1:i})", array, index)


def pop_last(array: Any) -> Any:
    # Held first: the simulator frees the bitmaps inside an object as `Pop` lets go of it.
    item = native.value("{0}.Peek()", array)
    native.run("{0}.Pop()", array)
    return item


@native.inline
def delete_all(array: Any) -> None:
    native.run("{0}.Clear()", array)


@native.inline
def reverse_all(array: Any) -> None:
    native.run("{0}.Reverse()", array)


def copy_of(array: Any) -> Any:
    copy = new_array()
    push_all(copy, array)
    return copy
