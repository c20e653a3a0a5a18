"""Undoes a packer's trimming and rotation, so that every frame is a plain rectangle of a page.

A frame then works wherever a region does, filters at its edges as its original would, and is
never turned as it is drawn, which is slow on a Roku.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

from bge_core import AssetError, limits
from bge_core.decoding import check_count, check_image_size, pixel_tally
from bge_formats.images import load_image

_PAGE_SIDE = 2048  # The most that a Roku holds at full resolution.

Page = Path | tuple[int, int, bytes]


@dataclass(frozen=True)
class Cutting:
    """Where a frame's kept pixels are in a sheet, and where they belong in the whole frame.

    `x` and `y` are pixels from the sheet's top left, and `left` and `top` from the whole frame's.
    """

    sheet: Path
    x: int
    y: int
    width: int
    height: int
    is_rotated: bool
    """Stored a quarter turn clockwise, so `height` across."""
    left: int
    top: int
    whole_width: int
    whole_height: int
    name: str = field(compare=False)

    @property
    def box(self) -> tuple[int, int, int, int]:
        """Its left, top, right and bottom in the sheet."""
        across, down = (self.height, self.width) if self.is_rotated else (self.width, self.height)
        return self.x, self.y, self.x + across, self.y + down

    @property
    def is_whole(self) -> bool:
        """Whether it is neither trimmed nor rotated."""
        whole = (0, 0, self.whole_width, self.whole_height)
        return not self.is_rotated and (self.left, self.top, self.width, self.height) == whole


def lay_out(cuttings: list[Cutting]) -> tuple[list[Page], list[list[int]]]:
    """Return the pages, and the page, x and y of each frame. A plain sheet is its own page."""
    distinct = list(dict.fromkeys(cuttings))
    pixels = pixel_tally()
    sheets = {}
    for file in dict.fromkeys(each.sheet for each in distinct):
        sheets[file] = _open(file)
        pixels.add(sheets[file].width * sheets[file].height)
    for each in distinct:
        _check(each, sheets[each.sheet])
    redone = {each.sheet for each in distinct if not each.is_whole}
    redone |= {file for file, sheet in sheets.items() if max(sheet.size) > _PAGE_SIDE}
    pages: list[Page] = [file for file in sheets if file not in redone]
    places = {c: [pages.index(c.sheet), c.x, c.y] for c in distinct if c.sheet not in redone}
    for corners in _shelve([each for each in distinct if each.sheet in redone]):
        places |= {each: [len(pages), x, y] for each, (x, y) in corners.items()}
        pages.append(_paint(corners, sheets))
    return pages, [places[each] for each in cuttings]


def _open(file: Path) -> Image.Image:
    try:
        width, height, pixels = load_image(file)
    except AssetError as error:
        raise AssetError(f"Its image {file.name} cannot be read. {error}") from None
    return Image.frombytes("RGBA", (width, height), pixels)


def _check(cutting: Cutting, sheet: Image.Image) -> None:
    left, top, right, bottom = cutting.box
    is_inside = 0 <= left <= right <= sheet.width and 0 <= top <= bottom <= sheet.height
    if not is_inside or min(cutting.whole_width, cutting.whole_height) < 1:
        raise AssetError(
            f"The frame {cutting.name!r}, {right - left}x{bottom - top} at ({left}, {top}), is "
            f"empty or does not fit in the {sheet.width}x{sheet.height} image "
            f"{cutting.sheet.name}. Export the two together."
        )
    check_image_size(cutting.whole_width, cutting.whole_height, f"The frame {cutting.name!r}")


def _shelve(cuttings: list[Cutting]) -> list[dict[Cutting, tuple[int, int]]]:
    """Place frames in rows, tallest first, and return each page's top left corners."""
    area = sum(each.whole_width * each.whole_height for each in cuttings)
    remedy = "Crop the pictures before packing them."
    check_count(area, "pixels in its untrimmed frames", limits.MOST_PIXELS, remedy)
    side = min(_PAGE_SIDE, 2 * math.isqrt(area))
    pages: list[dict[Cutting, tuple[int, int]]] = []
    x = y = next_y = 0
    for each in sorted(cuttings, key=lambda each: -each.whole_height):
        if x + each.whole_width > side:
            x, y = 0, next_y
        if not pages or y + each.whole_height > _PAGE_SIDE:
            pages.append({})
            x = y = next_y = 0
        pages[-1][each] = (x, y)
        x += each.whole_width
        next_y = max(next_y, y + each.whole_height)
    return pages


def _paint(corners: dict[Cutting, tuple[int, int]], sheets: dict[Path, Image.Image]) -> Page:
    width = max(x + each.whole_width for each, (x, _) in corners.items())
    height = max(y + each.whole_height for each, (_, y) in corners.items())
    page = Image.new("RGBA", (width, height))
    for each, corner in corners.items():
        kept = sheets[each.sheet].crop(each.box)
        if each.is_rotated:
            kept = kept.transpose(Image.Transpose.ROTATE_90)
        whole = Image.new("RGBA", (each.whole_width, each.whole_height))
        whole.paste(kept, (each.left, each.top))
        page.paste(whole, corner)
    return width, height, page.tobytes()
