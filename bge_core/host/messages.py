"""Pieces of the messages that the host gives."""

from __future__ import annotations

import difflib
import os
import sys
import warnings
from collections.abc import Iterable
from pathlib import Path

from bge_core.errors import BgeError


def suggestion(name: str, choices: Iterable[str]) -> str:
    """Return " Did you mean ...?" with the nearest choice in any letter case, or ""."""
    by_folded = {choice.casefold(): choice for choice in sorted(choices)}
    matches = difflib.get_close_matches(name.casefold(), by_folded, n=1)
    return f" Did you mean {by_folded[matches[0]]!r}?" if matches else ""


def describe(error: BaseException) -> str:
    """Return an exception as one phrase; its class is named unless the message is ours."""
    return str(error) if isinstance(error, BgeError) else f"{type(error).__name__}: {error}"


def near_file(file: Path) -> str:
    """Suggest a name for the first part of the path that is not there."""
    while not os.path.isdir(file.parent) and file.parent != file:
        file = file.parent
    try:
        return suggestion(file.name, set(os.listdir(file.parent)) - {file.name})
    except OSError:
        return ""


def warn_at_game(message: str, category: type[Warning] = UserWarning) -> None:
    """Give a warning that points at the line which called the engine."""
    frame, level = sys._getframe(), 1
    while frame.f_back and str(frame.f_globals.get("__name__")).startswith("bge_core."):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, category, stacklevel=level)
