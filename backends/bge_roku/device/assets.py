"""Loads the assets that export put in the channel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.errors import AssetError, MissingAssetError
from bge_roku.device import baked, font, paths, spelling
from bge_roku.device.compositor import RokuBitmap
from bge_roku.runtime import native

if TYPE_CHECKING:
    from pathlib import Path

    from bge_core.graphics.bitmap import Bitmap
    from bge_core.graphics.font import Font
    from bge_core.graphics.graphics import Graphics


def load_bitmap(graphics: Graphics, path: str | Path) -> Bitmap:
    """Return a new bitmap of an exported image."""
    graphics._check_open()
    name = paths.asset_name(graphics.root, str(path))
    if name not in baked.IMAGES:
        raise refusal("image", name, list(baked.IMAGES))
    return open_image(graphics, name)


def open_image(graphics: Graphics, name: str) -> Bitmap:
    """Return a new bitmap of an entry of `baked.IMAGES`."""
    file, width, height = baked.IMAGES[name]
    surface = native.raw("bge_load_surface({0}, {1:i}, {2:i})", file, width, height)
    if surface is None:
        raise AssetError(f"Cannot load the image {name}. Graphics memory is full; load fewer.")
    bitmap = RokuBitmap(width, height, surface)
    bitmap.graphics = graphics
    return bitmap


def load_font(root: str, path: str | Path, size: int) -> Font:
    """Return an exported font at `size` pixels to the em."""
    name = paths.asset_name(root, str(path))
    if name not in baked.FONTS:
        raise refusal("font", name, list(baked.FONTS))
    return font.font_of(baked.FONTS[name], size)


def refusal(kind: str, name: str, known: list[str]) -> AssetError:
    """Return the error for an asset that is not among the `known` ones of its kind."""
    if name in baked.UNREADABLE:
        return AssetError(f"Cannot load the {kind} {name}. {baked.UNREADABLE[name]}")
    for table in (baked.IMAGES, baked.FONTS, baked.MODELS, baked.DOCUMENTS, baked.SOUNDS):
        if name in table:
            return AssetError(f"Cannot load the {kind} {name}. It is another kind of file.")
    match = spelling.nearest(name, known)
    advice = "Only files under the script's folder are exported."
    if match is not None:
        advice = f"Did you mean {match!r}?"
    return MissingAssetError(f"The {kind} {name} does not exist. {advice}")
