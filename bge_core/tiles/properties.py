"""The custom properties of a map's parts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core.math.color import Color

if TYPE_CHECKING:
    from bge_core.tiles.tile_map import TileMap


def read_properties(entries: list[Any], tile_map: TileMap) -> dict[str, Any]:
    """Return a dict from a document's [name, type, value] lists."""
    properties: dict[str, Any] = {}
    for name, kind, value in entries:
        if kind == "float":
            value = float(value)
        elif kind == "color":
            value = None if value is None else Color.of(value)
        elif kind == "class":
            value = read_properties(value, tile_map)
        elif kind == "object":
            # It may come later in the file.
            tile_map._references.append((properties, name))
        properties[name] = value
    return properties
