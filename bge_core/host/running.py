"""Holds the options that the command line gives to every game created while it runs a script."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from bge_core.game.run_options import RunOptions

_active: list[RunOptions] = []


def current_options() -> RunOptions:
    """Return the command line's options; outside `bge run`, ones that ask for nothing."""
    return _active[-1] if _active else RunOptions()


@contextmanager
def applied(options: RunOptions) -> Iterator[None]:
    """Give these options to the games that are created inside the block."""
    _active.append(options)
    try:
        yield
    finally:
        _active.pop()
