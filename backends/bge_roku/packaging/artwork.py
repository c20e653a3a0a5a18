"""Makes a channel's icons and splash screens, at the sizes that Roku asks for."""

from __future__ import annotations

import io
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageOps

from bge_core import AssetError
from bge_roku.packaging.archive import ARTWORK_FOLDER
from bge_roku.packaging.settings import Settings
from bge_roku.packaging.title_card import TitleCard

_ICONS = {"mm_icon_focus_fhd": (540, 405), "mm_icon_focus_hd": (290, 218)}
_SPLASHES = {
    "splash_screen_fhd": (1920, 1080),
    "splash_screen_hd": (1280, 720),
    "splash_screen_sd": (720, 480),
}


@dataclass(frozen=True)
class Picture:
    """A file for one key of the manifest."""

    key: str
    path: str
    content: bytes


def artwork(settings: Settings) -> list[Picture]:
    """Return every picture: the game's own, cropped to fit, or else a card with its title."""
    card = TitleCard(settings.title)
    pictures = []
    for file, sizes, text_width in (
        (settings.icon, _ICONS, 0.8),
        (settings.splash, _SPLASHES, 0.5),
    ):
        own = _read(file) if file else None
        for key, size in sizes.items():
            if own is None:
                pictures.append(_encoded(key, card.draw(size, text_width), "png"))
            else:
                fitted = ImageOps.fit(own, size, Image.Resampling.LANCZOS)
                # A photograph as PNG would take much of the store's 4 MB.
                pictures.append(_encoded(key, fitted, "png" if own.getcolors(256) else "jpg"))
    return pictures


def _read(file: Path) -> Image.Image:
    """Return a picture on black, because the store wants artwork opaque."""
    try:
        with Image.open(file) as opened:
            image = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise AssetError(f"Cannot use {file} as artwork ({error}). Give a PNG or JPEG.") from None
    return Image.alpha_composite(Image.new("RGBA", image.size, "black"), image).convert("RGB")


def _encoded(key: str, image: Image.Image, extension: str) -> Picture:
    stream = io.BytesIO()
    if extension == "jpg":
        image.save(stream, "JPEG", quality=90, subsampling=0)
    else:
        image.save(stream, "PNG")
    return Picture(key, f"{ARTWORK_FOLDER}/{key}.{extension}", stream.getvalue())
