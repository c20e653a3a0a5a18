"""Checks that each field of a Tiled file holds the kind of thing that the decoder expects."""

from __future__ import annotations

from typing import Any

from bge_core import AssetError

_TEXTS = frozenset(
    "backgroundcolor class color compression encoding halign image imagedata name objectalignment "
    "orientation renderorder source staggeraxis staggerindex template tintcolor transparentcolor "
    "type valign".split()
)
_NODES = frozenset("object objectgroup tileoffset tileset".split())
_LISTS = frozenset("animation chunks layers objects polygon polyline tiles tilesets".split())


def check_structure(node: dict[str, Any], is_text: bool = False) -> None:
    """Refuse a field of the wrong kind, and remove those that are null."""
    for key, value in list(node.items()):
        if value is None:
            del node[key]
        elif key in _TEXTS or (key == "text" and is_text):
            _expect(key, value, str, "text")
        elif key in _NODES or key == "text":
            check_structure(_expect(key, value, dict, "an object"), key == "text")
        elif key in _LISTS:
            # Before 1.2, Tiled kept a tileset's tiles by their IDs.
            items = list(value.values()) if key == "tiles" and isinstance(value, dict) else value
            for item in _expect(key, items, list, "a list"):
                check_structure(_expect(key, item, dict, "a list of objects"))


def _expect(key: str, value: Any, kind: type, expected: str) -> Any:
    if not isinstance(value, kind):
        raise AssetError(
            f"Its {key!r} should be {expected}, but holds {value!r:.40}. Save it again from Tiled."
        )
    return value
