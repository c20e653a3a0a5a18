"""Collects the images that a map needs."""

from __future__ import annotations

import base64
import io
from pathlib import Path

import numpy as np

from bge_core import AssetError, Color, find_beside
from bge_core.decoding import open_image, pixel_tally
from bge_tiled.decoder.files import Node, color


class Pictures:
    """A document's "images", and their real sizes, which files often misstate or leave out."""

    def __init__(self) -> None:
        self.images: list[Path | tuple[int, int, bytes]] = []
        self.sizes: list[tuple[int, int]] = []
        self._pixels = pixel_tally()
        self._known: dict[tuple[Path | str, str | None], int] = {}

    def add(self, node: Node, file: Path) -> int | None:
        """Return the number of the image that a tileset, tile or layer has, if it has one."""
        source: Path | str
        if node.get("image"):
            source = find_beside(file, node["image"])
        elif node.get("imagedata"):
            source = node["imagedata"]
        else:
            return None
        key = color(node.get("transparentcolor"))
        if (source, key) not in self._known:
            name = source if isinstance(source, Path) else f"inside {file.name}"
            try:
                self._open(source, key, f"The image {name}")
            except AssetError:
                raise
            except (OSError, SyntaxError, ValueError, EOFError, IndexError):
                raise AssetError(
                    f"The image {name} cannot be read. Save it again as PNG."
                ) from None
            self._known[source, key] = len(self.images) - 1
        return self._known[source, key]

    def _open(self, source: Path | str, key: str | None, owner: str) -> None:
        """`source` is a file, or an image in Base64."""
        stream = source if isinstance(source, Path) else io.BytesIO(base64.b64decode(source))
        with open_image(stream, owner) as image:
            self._pixels.add(image.width * image.height)
            if key is None and isinstance(source, Path):
                self.images.append(source)
            else:
                pixels = np.array(image.convert("RGBA"))
                if key is not None:
                    pixels[(pixels[..., :3] == tuple(Color.of(key))[:3]).all(axis=2)] = 0
                self.images.append((image.width, image.height, pixels.tobytes()))
            self.sizes.append(image.size)
