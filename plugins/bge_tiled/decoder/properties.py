"""Gives custom properties their types."""

from __future__ import annotations

import math
import os
from pathlib import Path
from typing import Any

from bge_core import AssetError
from bge_tiled.decoder.files import Node, color, flag

Properties = list[list[Any]]

_JSON_TYPES = {bool: "bool", int: "int", float: "float", dict: "class"}


def properties_of(node: Node, file: Path, home: Path) -> Properties:
    """Return a name, type and value for each. Paths go from beside `file` to from `home`."""
    return _typed(node.get("properties") or [], file, home)


def merged(under: Properties, over: Properties) -> Properties:
    """Return inherited properties, overridden by others."""
    return list({entry[0]: entry for entry in under + over}.values())


def count_properties(properties: Properties) -> int:
    """Return how many there are, with the members of classes."""
    return sum(
        1 + (count_properties(value) if kind == "class" else 0) for _, kind, value in properties
    )


def _typed(entries: Any, file: Path, home: Path) -> Properties:
    if isinstance(entries, dict):
        # A class's members in JSON, and all properties before Tiled 1.2, have no stated type.
        entries = [
            {"name": name, "type": _JSON_TYPES.get(type(value), "string"), "value": value}
            for name, value in entries.items()
        ]
    if not (
        isinstance(entries, list) and all(isinstance(e, dict) and "name" in e for e in entries)
    ):
        raise AssetError(
            f"Its properties are {entries!r:.40}, and each needs a name. Save it again from Tiled."
        )
    return [
        [str(entry["name"]), entry.get("type", "string"), _value(entry, file, home)]
        for entry in entries
    ]


def _value(entry: Node, file: Path, home: Path) -> Any:
    kind, value = entry.get("type", "string"), entry.get("value", "")
    try:
        if kind in ("int", "object"):
            return int(value or 0)
        if kind == "float":
            result = float(value or 0)
            if not math.isfinite(result):
                raise ValueError
            return result
        if kind == "file" and not isinstance(value or "", str):
            raise TypeError
    except (OverflowError, TypeError, ValueError):
        raise AssetError(
            f"The {kind} property {entry['name']!r} is {value!r:.40}. Correct it in Tiled."
        ) from None
    if kind == "bool":
        return flag(entry, "value")
    if kind == "color":
        return color(value)
    if kind == "class":
        return _typed(value or [], file, home)
    if kind == "file" and value:
        path = value.replace("\\", "/")
        is_moved = file.parent != home and not os.path.isabs(path)
        return Path(os.path.relpath(file.parent / path, home)).as_posix() if is_moved else path
    return value
