"""Decodes image files to straight 8-bit RGBA, through Pillow."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from bge_core import AssetError
from bge_core.decoding import open_image

_PNG_DEPTH_OFFSET = 24


def load_image(path: Path) -> tuple[int, int, bytes]:
    """Return the width, height and pixels of a file's first frame, turned upright."""
    try:
        image = _read(path)
    except AssetError:
        raise
    except UnidentifiedImageError:
        raise AssetError(
            "It is not an image in a known format, or its header is damaged. Save it again as PNG."
        ) from None
    except (OSError, SyntaxError, ValueError, EOFError, IndexError) as error:
        raise AssetError(f"It is damaged or cut short ({error}). Save or copy it again.") from None
    return image.width, image.height, image.tobytes()


def _read(path: Path) -> Image.Image:
    with open_image(path) as image:
        # Decoding alone skips the checksums of a PNG's pixel data.
        image.verify()
    with open_image(path) as image:
        depth = _png_depth(path) if image.format == "PNG" else 8
        ImageOps.exif_transpose(image, in_place=True)
        key = image.info.get("transparency")
        if image.mode.startswith("I"):
            samples = np.asarray(image).clip(0, 65535).astype(np.uint32)
            grey = Image.fromarray(((samples + 128) // 257).astype(np.uint8))
            return _keyed(grey, samples == key if isinstance(key, int) else None)
        if image.mode == "F":
            levels = np.nan_to_num(np.asarray(image)).clip(0, 1) * 255
            return Image.fromarray(levels.round().astype(np.uint8)).convert("RGBA")
        if image.mode == "L" and isinstance(key, int) and depth < 8:
            # Pillow widens 2- and 4-bit samples to 8 bits, but not the transparent one.
            largest = 2**depth - 1
            return _keyed(image, np.asarray(image) == (key & largest) * (255 // largest))
        if image.mode == "RGB" and isinstance(key, tuple) and depth == 16:
            colours = np.asarray(image).astype(np.uint16) << 8 | _low_bytes(path)
            return _keyed(image, (colours == key).all(axis=2))
        return image.convert("RGBA")


def _png_depth(path: Path) -> int:
    with path.open("rb") as stream:
        return stream.read(_PNG_DEPTH_OFFSET + 1)[_PNG_DEPTH_OFFSET]


def _low_bytes(path: Path) -> NDArray[np.uint8]:
    """Return the half of a 16-bit colour PNG that Pillow drops, and transparency depends on."""
    with open_image(path) as image:
        # Read as little-endian, the byte that Pillow keeps is the other one.
        image.tile = [tile._replace(args="RGB;16L") for tile in image.tile]
        ImageOps.exif_transpose(image, in_place=True)
        return np.asarray(image)


def _keyed(image: Image.Image, is_clear: NDArray[np.bool_] | None) -> Image.Image:
    image.info.pop("transparency", None)
    keyed = image.convert("RGBA")
    if is_clear is not None:
        keyed.putalpha(Image.fromarray(np.where(is_clear, 0, 255).astype(np.uint8)))
    return keyed
