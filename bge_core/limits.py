"""The most that the engine takes. docs/limits.md states each, and a test holds it to that."""

from __future__ import annotations

from typing import Any

__all__ = [
    "DEEPEST_FILE",
    "DEEPEST_SAVE",
    "LARGEST_BITMAP",
    "LARGEST_FILE",
    "LARGEST_FONT",
    "LARGEST_NUMBER",
    "LONGEST_PATH",
    "LONGEST_SOUND",
    "LONGEST_TEXT",
    "MOST_CELLS",
    "MOST_CORNERS",
    "MOST_ITEMS",
    "MOST_PIXELS",
    "MOST_PIXELS_TOGETHER",
    "MOST_SAMPLES",
    "MOST_TRIANGLES",
    "MOST_VERTICES",
]

LARGEST_BITMAP = 16384
"""Pixels on a side of a bitmap or a canvas."""
MOST_PIXELS = 134217728
"""In one decoded image, one text, or an atlas's untrimmed frames."""
MOST_PIXELS_TOGETHER = 536870912
"""In all the images of one model, map or atlas."""
LARGEST_FONT = 2048
"""Pixels to the em."""
LONGEST_TEXT = 100000
"""Characters that are measured or drawn at once."""

MOST_TRIANGLES = 2000000
"""In a mesh, once its faces are cut up."""
MOST_VERTICES = 6000000
"""In a mesh."""
MOST_CORNERS = 4096
"""Of one face, or one of a map's polygons."""

MOST_CELLS = 67108864
"""In all the layers of a map, each rounded up to whole blocks."""
MOST_ITEMS = 2000000
"""Where a short input can repeat a long one: templates, an atlas's tags, a saved value."""
LARGEST_NUMBER = 1000000000
"""The size of a coordinate or any other number in a map or an atlas."""

MOST_SAMPLES = 536870912
"""In all the channels of a decoded sound."""
LONGEST_SOUND = 5400
"""Seconds."""

LARGEST_FILE = 268435456
"""Bytes in a file that is read whole."""
LONGEST_PATH = 1024
"""Characters in the name by which one file refers to another."""
DEEPEST_FILE = 128
"""Levels of JSON, of XML, or of a model's nodes."""
DEEPEST_SAVE = 32
"""Levels of lists and dicts in a saved value."""


def excess(owner: str, count: int, what: str, limit: int, remedy: str) -> str:
    """Return the sentences that refuse too many of something."""
    return f"{owner} has {count} {what}, and the limit is {limit}. {remedy}"


def depth_of(document: Any) -> int:
    """Return how many levels of lists and dicts parsed JSON has."""
    depth = 0
    level = [document] if isinstance(document, (list, dict)) else []
    while level:
        depth += 1
        level = [
            item
            for holder in level
            for item in (holder.values() if isinstance(holder, dict) else holder)
            if isinstance(item, (list, dict))
        ]
    return depth
