"""How a loader keeps within `bge_core.limits`. Desktop only.

Each refusal is an `AssetError`, to which the engine adds the name of the file being loaded.
"""

from __future__ import annotations

import json
import re
import stat
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from bge_core import limits
from bge_core.errors import AssetError

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

__all__ = [
    "IMAGE_FORMATS",
    "Tally",
    "check_count",
    "check_depth",
    "check_image_size",
    "open_image",
    "parse_json",
    "pixel_tally",
    "read_file",
]

IMAGE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "ICO", "QOI", "PPM", "TGA")
"""Pillow's names. Its other formats are left out: some, such as EPS, run outside programs."""

_FLATTEN = "Flatten it."
_SCALE_DOWN = "Scale it down or cut it up."


def check_count(count: int, what: str, limit: int, remedy: str, owner: str = "It") -> None:
    """Refuse more than `limit` of `what`, which is a plural such as "vertices"."""
    if count > limit:
        raise AssetError(limits.excess(owner, count, what, limit, remedy))


class Tally:
    """A running count of something, which is refused as soon as it passes its limit."""

    def __init__(self, what: str, limit: int, remedy: str) -> None:
        self._what = f"or more {what}"
        self._limit = limit
        self._remedy = remedy
        self._count = 0

    def add(self, count: int) -> None:
        """Count some more, before making them."""
        self._count += count
        check_count(self._count, self._what, self._limit, self._remedy)


def pixel_tally() -> Tally:
    """Return a count for the pixels of all the images that one file brings."""
    return Tally("pixels in its images", limits.MOST_PIXELS_TOGETHER, "Scale them down.")


def check_image_size(width: int, height: int, owner: str = "It") -> None:
    """Refuse an image that is too large to decode, given its size in pixels."""
    if max(width, height) > limits.LARGEST_BITMAP:
        limit = f"{limits.LARGEST_BITMAP} pixels a side"
    elif width * height > limits.MOST_PIXELS:
        limit = f"{limits.MOST_PIXELS} pixels in all"
    else:
        return
    raise AssetError(f"{owner} is {width}x{height}, and the limit is {limit}. {_SCALE_DOWN}")


@contextmanager
def open_image(source: Path | BinaryIO, owner: str = "It") -> Iterator[ImageFile]:
    """Give a Pillow image that is within the limits, and not yet decoded.

    A damaged one raises what Pillow does.
    """
    from PIL import Image

    with warnings.catch_warnings():
        warnings.simplefilter("ignore", Image.DecompressionBombWarning)
        try:
            with Image.open(source, formats=IMAGE_FORMATS) as image:
                check_image_size(*image.size, owner)
                yield image
        except Image.DecompressionBombError as error:
            # Pillow's own guard stays on, as GIF and ICO allocate before their size can be seen.
            count = "".join(re.findall(r"\d+", str(error))[:1])
            raise AssetError(
                f"{owner} has {count} pixels, and the limits are {limits.LARGEST_BITMAP} a side "
                f"and {limits.MOST_PIXELS} in all. {_SCALE_DOWN}"
            ) from None


def read_file(path: Path, most: int = limits.LARGEST_FILE) -> bytes:
    """Return a file's bytes. Refuses more than `most`, and a pipe or device, which may not end."""
    status = path.stat()
    if not (stat.S_ISREG(status.st_mode) or stat.S_ISDIR(status.st_mode)):
        raise AssetError(f"{path.name} is a pipe or a device. Use an ordinary file.")
    check_count(status.st_size, "bytes", most, "Make it smaller.", path.name)
    return path.read_bytes()


def check_depth(depth: int, owner: str = "It") -> None:
    """Refuse too many levels of nesting."""
    check_count(depth, "levels of nesting", limits.DEEPEST_FILE, _FLATTEN, owner)


def parse_json(source: str | bytes, owner: str = "It", **options: Any) -> Any:
    """Return what `json.loads` does, and raise its errors, but refuse deep nesting."""
    try:
        document = json.loads(source, **options)
    except RecursionError:
        raise AssetError(
            f"{owner} has too many levels of nesting to count, and the limit is "
            f"{limits.DEEPEST_FILE}. {_FLATTEN}"
        ) from None
    check_depth(limits.depth_of(document), owner)
    return document
