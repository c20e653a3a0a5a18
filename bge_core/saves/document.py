"""The text that holds a game's saves. docs/saves.md defines it, and it must always be readable."""

from __future__ import annotations

import json
import math
from typing import Any

from bge_core import limits
from bge_core.errors import BadTypeError, BadValueError, BgeError

_FORMAT = "bge-saves"
_VERSION = 1


class SaveError(BgeError, OSError):
    """Saves that cannot be read or written. What was saved earlier is unharmed."""


class SaveWarning(UserWarning):
    """Damaged saves were put aside, and the game carries on without them."""


def encode(values: dict[str, Any]) -> str:
    """Return the text for all of a game's values, in ASCII."""
    document = {"format": _FORMAT, "version": _VERSION, "values": values}
    return json.dumps(document, separators=(",", ":"))


def decode(text: str, place: str) -> dict[str, Any]:
    """Return the values in a text. Raises ValueError if it is damaged, SaveError if it is newer."""
    document = json.loads(text)
    if not isinstance(document, dict):
        raise ValueError("it is not a JSON object")
    version = document.get("version")
    if version is None:
        raise ValueError("it has no format version")
    # Some tools rewrite 1 as 1.0, which in JSON is the same number.
    if isinstance(version, bool) or not isinstance(version, (int, float)) or not version >= 1:
        raise ValueError(f"its format version is {version!r}, not a number from 1 up")
    if version > _VERSION:
        raise SaveError(
            f"The saves in {place} have format version {version}, and this engine knows only "
            f"up to {_VERSION}. They are left as they are. Use a newer version of the game."
        )
    values = document.get("values")
    if document.get("format") != _FORMAT or not isinstance(values, dict):
        raise ValueError("it does not hold saved values")
    depth = limits.depth_of(document)
    if depth > limits.DEEPEST_FILE:
        raise ValueError(f"it is nested {depth} deep, and the limit is {limits.DEEPEST_FILE}")
    return values


def check_value(value: Any, name: str, depth: int, room: int = limits.MOST_ITEMS) -> int:
    """Raise unless a value would come back from JSON equal. `name` is how to refer to it.

    `room` is how many items of lists and dicts may yet be saved, and the result what is left.
    """
    if isinstance(value, (list, dict)):
        room -= len(value)
        if room < 0:
            raise BadValueError(
                f"Cannot save {name}: it brings the items to {limits.MOST_ITEMS - room}, and the "
                f"limit is {limits.MOST_ITEMS}. Save less under one key."
            )
    if isinstance(value, float):
        if not math.isfinite(value):
            raise BadValueError(f"Cannot save {name}: JSON has no {value}. Save None instead.")
    elif isinstance(value, (list, dict)) and depth >= limits.DEEPEST_SAVE:
        raise BadValueError(
            f"Cannot save {name}: it is nested over {limits.DEEPEST_SAVE} deep, or contains itself."
        )
    elif isinstance(value, list):
        for index, item in enumerate(value):
            room = check_value(item, f"{name}[{index}]", depth + 1, room)
    elif isinstance(value, dict):
        for key, item in value.items():
            if not isinstance(key, str):
                raise BadTypeError(
                    f"Cannot save {name}: its key {key!r} is not a str, as JSON's must be. "
                    "Use str(key)."
                )
            room = check_value(item, f"{name}[{key!r}]", depth + 1, room)
    elif value is not None and not isinstance(value, (bool, int, str)):
        remedy = "Use None, bool, int, float, str, list and dict."
        if isinstance(value, (tuple, set)):
            remedy = "Use list(...)."
        raise BadTypeError(f"Cannot save {name}: JSON has no {type(value).__name__}. {remedy}")
    return room


def copy_of(value: Any) -> Any:
    """Return a deep copy of a decoded value."""
    if isinstance(value, list):
        return [copy_of(item) for item in value]
    if isinstance(value, dict):
        return {key: copy_of(item) for key, item in value.items()}
    return value
