"""The functions that watch a queue's, or one pass's, render operations."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.errors import NotFoundError

if TYPE_CHECKING:
    from typing import TypeAlias

    from bge_core.render.passes.operation import RenderOperation

    Listener: TypeAlias = Callable[[RenderOperation], object]


def add_to(listeners: list[Listener], listener: Listener) -> None:
    """Add a listener, unless it is there already."""
    if not callable(listener):
        raise checks.wrong_kind("A listener", "a function that takes an operation", listener)
    if listener not in listeners:
        listeners.append(listener)


def remove_from(listeners: list[Listener], listener: Listener) -> None:
    """Take a listener away, or raise if it is not there."""
    if listener not in listeners:
        raise NotFoundError(f"{listener!r} is not one of the listeners here.")
    listeners.remove(listener)
