"""Decodes a tile layer's cells, and packs them in blocks."""

from __future__ import annotations

import base64
import sys
import zlib
from contextlib import suppress
from typing import TYPE_CHECKING

import numpy as np

from bge_core import AssetError
from bge_core.tiles.tile_layer import CHUNK, DIGITS, FIRST_DIGIT
from bge_tiled.decoder.files import Node, whole

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Cells = NDArray[np.uint32]
    Blocks = dict[tuple[int, int], Cells]

_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def count_cells(holder: Node, is_infinite: bool) -> int:
    """Return how many cells the layers of a map or group would fill, in whole blocks."""
    count = 0
    for layer in holder.get("layers", []):
        if layer.get("type") == "group":
            count += count_cells(layer, is_infinite)
        elif layer.get("type") == "tilelayer":
            # Reading the layer reports a bad size, and names the layer.
            with suppress(AssetError):
                for _, x, y, width, height in _parts(layer, is_infinite):
                    count += _padded(x, width) * _padded(y, height)
    return count


def _padded(start: int, length: int) -> int:
    return start % CHUNK + length + -(start + length) % CHUNK


def _parts(layer: Node, is_infinite: bool) -> list[tuple[Node, int, int, int, int]]:
    """Return each chunk, or else the whole layer, with its x, y, width and height in cells."""
    parts = layer.get("chunks") or []
    data = layer.get("data")
    if not is_infinite or (data.strip() if isinstance(data, str) else data):
        parts = parts or [layer | {"x": 0, "y": 0}]
    return [
        (
            part,
            whole(part, "x"),
            whole(part, "y"),
            whole(part, "width", None, 0),
            whole(part, "height", None, 0),
        )
        for part in parts
    ]


def read_blocks(layer: Node, is_infinite: bool) -> Blocks:
    """Return the global tile IDs of each block that has any, by its column and row of blocks."""
    blocks: Blocks = {}
    for part, x, y, width, height in _parts(layer, is_infinite):
        cells = _decode(part.get("data", []), layer, width * height).reshape(height, width)
        padding = ((y % CHUNK, -(y + height) % CHUNK), (x % CHUNK, -(x + width) % CHUNK))
        cells = np.pad(cells, padding) if np.any(padding) else cells
        cut = cells.reshape(len(cells) // CHUNK, CHUNK, cells.shape[1] // CHUNK, CHUNK).swapaxes(
            1, 2
        )
        for down, across in np.argwhere(cut.any(axis=(2, 3))).tolist():
            key = (x // CHUNK + across, y // CHUNK + down)
            blocks[key] = blocks[key] | cut[down, across] if key in blocks else cut[down, across]
    return blocks


def pack(blocks: Blocks) -> tuple[list[int], dict[str, str]]:
    """Return the IDs in use, and each block as text that numbers them from 1."""
    if not blocks:
        return [], {}
    cells = np.stack(list(blocks.values())).reshape(len(blocks), -1)
    palette = np.union1d(cells, np.zeros(1, np.uint32))
    places = np.searchsorted(palette, cells)
    width = 1
    while DIGITS**width < len(palette):
        width += 1
    digits = np.empty((*places.shape, width), np.uint8)
    for digit in range(width):
        digits[..., digit] = places // DIGITS ** (width - 1 - digit) % DIGITS + FIRST_DIGIT
    texts = {f"{x},{y}": row.tobytes().decode() for (x, y), row in zip(blocks, digits, strict=True)}
    return palette[1:].tolist(), texts


def _decode(data: str | list[int] | list[str], layer: Node, count: int) -> Cells:
    encoding = layer.get("encoding") or "csv"
    if encoding not in ("csv", "base64"):
        raise AssetError(f"Its encoding is {encoding!r}. Save it as CSV or Base64.")
    try:
        if encoding == "base64" and isinstance(data, str):
            raw = _inflate(base64.b64decode(data), layer.get("compression") or "", 4 * count + 4)
            cells = np.frombuffer(raw, "<u4")
        else:
            items = data.replace(",", " ").split() if isinstance(data, str) else data
            cells = np.array(items, np.uint32)
    except AssetError:
        raise
    except (ValueError, OverflowError, TypeError, zlib.error, zstd.ZstdError) as error:
        raise AssetError(f"Its cells are damaged ({error}). Save it again from Tiled.") from None
    if cells.size != count:
        amount = "more" if cells.size > count else f"only {cells.size}"
        raise AssetError(
            f"It should have {count} cells, but has {amount}. Save it again from Tiled."
        )
    return cells


def _inflate(data: bytes, compression: str, limit: int) -> bytes:
    """Decompress no more than `limit` bytes, however many the data holds."""
    if compression in ("zlib", "gzip"):
        return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(data, limit)
    if compression == "zstd":
        return zstd.ZstdDecompressor().decompress(data, limit)
    if compression:
        raise AssetError(f"Its compression is {compression!r}. Use zlib, gzip, Zstandard or none.")
    return data
