"""Offers the decoder, which is imported only when a map is loaded."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from bge_core import Loader, hookimpl


@hookimpl
def bge_register_loaders(registry: Any) -> None:
    extensions = [".tmx", ".tmj", ".json", ".xml"]
    registry.add(Loader("tiled", kind="map", extensions=extensions, load=_load, claims=_claims))


def _load(path: Path) -> dict[str, Any]:
    from bge_tiled.decoder.maps import load_map

    return load_map(path)


def _claims(path: Path) -> bool:
    from bge_tiled.decoder.files import is_map

    return is_map(path)
