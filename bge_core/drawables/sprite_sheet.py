"""The numbered pictures that a sprite chooses among."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.errors import BadValueError
from bge_core.graphics.bitmap import Bitmap, Region
from bge_core.graphics.graphics import check_image

if TYPE_CHECKING:
    from collections.abc import Iterable


class Cells:
    """A sheet's cells, row by row, each cut when first wanted: a sprite uses few of them."""

    def __init__(
        self, sheet: Bitmap | Region, width: int, height: int, margin: int, spacing: int
    ) -> None:
        self._sheet = sheet
        self._margin = checks.whole("margin", margin, 0, min(sheet.width, sheet.height) - 1)
        self._spacing = checks.whole("spacing", spacing, 0, max(sheet.width, sheet.height))
        across = sheet.width - self._margin
        down = sheet.height - self._margin
        self._width = checks.whole("cell_width", width, 1, across)
        self._height = checks.whole("cell_height", height, 1, down)
        self._columns = (across + self._spacing) // (self._width + self._spacing)
        rows = (down + self._spacing) // (self._height + self._spacing)
        self._cut: list[Region | None] = [None] * (self._columns * rows)

    def __len__(self) -> int:
        return len(self._cut)

    def __getitem__(self, index: int) -> Region:
        cell = self._cut[index]
        if cell is None:
            x = self._margin + index % self._columns * (self._width + self._spacing)
            y = self._margin + index // self._columns * (self._height + self._spacing)
            cell = self._sheet.region(x, y, self._width, self._height)
            self._cut[index] = cell
        return cell


def list_pictures(images: Iterable[Bitmap | Region]) -> list[Bitmap | Region]:
    """Return one or more images as a new list."""
    if isinstance(images, (Bitmap, Region, str)) or images is None:
        remedy = "a list of images, such as bitmap.grid(16, 16), or an Atlas (from load_atlas)"
        raise checks.wrong_kind("The frames", remedy, images)
    pictures = list(images)
    if not pictures:
        raise BadValueError("An animation needs at least one image, and the list is empty.")
    for picture in pictures:
        check_image(picture)
    return pictures
