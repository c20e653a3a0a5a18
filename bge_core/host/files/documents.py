"""Loads the assets that are plain data and pictures: atlases and maps."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from bge_core.errors import AssetError, BadValueError, PluginError
from bge_core.host.files import assets
from bge_core.host.messages import warn_at_game
from bge_core.host.registration.plugins import installed_plugins

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.graphics.graphics import Graphics
    from bge_core.host.registration.loaders import Loader


def load_document(
    graphics: Graphics, kind: str, path: str | Path
) -> tuple[dict[str, Any], list[Bitmap]]:
    """Decode a file, relative to `graphics.root`, into its data and a bitmap for each image."""
    graphics._check_open()
    file = assets._locate(kind, graphics.root, path)
    loader = installed_plugins().loaders.claimant(file, kind)
    if loader is None:
        loader = assets._loader_for(kind, file)
    elif loader.kind != kind:
        cause = f"It is a file for load_{loader.kind}. Call that instead."
        raise assets._refusal(kind, file, cause)
    data, images, notes = split_document(loader, assets._decode(loader, file))
    try:
        bitmaps = [
            assets.load_bitmap(graphics, image)
            if isinstance(image, Path)
            else graphics.create_bitmap(*image)
            for image in images
        ]
    except (AssetError, BadValueError) as error:
        raise assets._refusal(kind, file, str(error)) from None
    for note in notes:
        warn_at_game(f"The {kind} {file} is incomplete. {note}")
    return data, bitmaps


def split_document(loader: Loader, result: object) -> tuple[dict[str, Any], list[Any], list[str]]:
    """Return the data, the images and the warnings in an atlas or map loader's result."""
    if not isinstance(result, dict):
        raise PluginError(
            f"The loader {loader.name!r} must return a dict, not {type(result).__name__}."
        )
    data = dict(result)
    return data, list(data.pop("images", ())), list(data.pop("warnings", ()))
