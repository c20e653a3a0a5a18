"""Encodes an image as a PNG that a Roku can hold."""

from __future__ import annotations

import io

import numpy as np
from PIL import Image

from bge_core.decoding import check_image_size

LARGEST_SIDE = 2048
"""Pixels."""

_PALETTE_SIZE = 256


def bake_image(width: int, height: int, pixels: bytes) -> tuple[bytes, int]:
    """Return a PNG of straight RGBA pixels, and how many times each side was shrunk to fit."""
    check_image_size(width, height)
    image = Image.frombytes("RGBA", (width, height), pixels)
    factor = 1
    while max(width, height) > LARGEST_SIDE * factor:
        factor *= 2
    return _as_png(image.reduce(factor) if factor > 1 else image), factor


def _as_png(image: Image.Image) -> bytes:
    """Return the smaller of the image's lossless encodings."""
    is_opaque = image.getchannel("A").getextrema() == (255, 255)
    forms = [image.convert("RGB") if is_opaque else image]
    if image.getcolors(_PALETTE_SIZE) is not None:
        colors, indexes = np.unique(np.asarray(image).view("<u4"), return_inverse=True)
        paletted = Image.frombytes("P", image.size, indexes.astype(np.uint8).tobytes())
        paletted.putpalette(colors.tobytes(), "RGBA")
        forms.append(paletted)
    encodings = []
    for form in forms:
        stream = io.BytesIO()
        form.save(stream, "PNG")
        encodings.append(stream.getvalue())
    return min(encodings, key=len)
