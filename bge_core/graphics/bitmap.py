"""Bitmaps, regions of them, and the table through which a draw list names them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import platform
from bge_core.errors import BadValueError

if TYPE_CHECKING:
    from PIL.Image import Image

    from bge_core.graphics.graphics import Graphics


class Bitmap:
    """Pixels that can be drawn, and drawn on. A backend subclasses it to hold them.

    Get one from `load_bitmap` or `create_bitmap`, on a `Game` or a `Graphics`.
    """

    graphics: Graphics
    """The owner, which sets this when it creates the bitmap."""
    pivot: tuple[float, float] | None = None
    """As for a `Region`."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        """Pixels across."""
        self.height = height
        """Pixels down."""
        self.version = 0
        """Goes up whenever the bitmap is drawn on."""
        self._slot = -1
        self._users = 0

    def __repr__(self) -> str:
        return f"<Bitmap {self.width}x{self.height}>"

    def region(self, x: int, y: int, width: int, height: int) -> Region:
        """Return a view of part of the bitmap, in pixels from its top left."""
        return Region(self, x, y, width, height)

    def grid(self, cell_width: int, cell_height: int) -> list[Region]:
        """Cut the bitmap into cells of this many pixels, row by row, without part cells."""
        if cell_width < 1 or cell_height < 1:
            raise BadValueError(f"A cell must be at least 1x1, not {cell_width}x{cell_height}.")
        return [
            Region(self, x, y, cell_width, cell_height)
            for y in range(0, self.height - cell_height + 1, cell_height)
            for x in range(0, self.width - cell_width + 1, cell_width)
        ]

    def to_image(self) -> Image:
        """Return a copy as a Pillow RGBA image. Desktop only."""
        return platform.to_image(self.width, self.height, self.graphics.read_pixels(self))


class Region:
    """A rectangle of a bitmap, in pixels from its top left. It shares the bitmap's pixels."""

    pivot: tuple[float, float] | None = None
    """Where it is held when drawn without an anchor: (0, 0) top left, (1, 1) bottom right."""

    def __init__(self, bitmap: Bitmap, x: int, y: int, width: int, height: int) -> None:
        _check_inside(x, y, width, height, bitmap.width, bitmap.height)
        self.bitmap = bitmap
        """The bitmap whose pixels it shows."""
        self.x = int(x)
        """Pixels from the bitmap's left edge."""
        self.y = int(y)
        """Pixels from the bitmap's top edge."""
        self.width = int(width)
        """Pixels across."""
        self.height = int(height)
        """Pixels down."""

    def __repr__(self) -> str:
        return f"<Region {self.width}x{self.height} at ({self.x}, {self.y})>"

    def region(self, x: int, y: int, width: int, height: int) -> Region:
        """Return a view of part of this region, in pixels from its top left."""
        _check_inside(x, y, width, height, self.width, self.height)
        return Region(self.bitmap, self.x + x, self.y + y, width, height)


def _check_inside(x: int, y: int, width: int, height: int, across: int, down: int) -> None:
    inside = x >= 0 and y >= 0 and x + width <= across and y + height <= down
    if not (inside and width >= 1 and height >= 1):
        raise BadValueError(
            f"The region {width}x{height} at ({x}, {y}) is empty or does not fit in its "
            f"{across}x{down} image. Give x, y, width and height in pixels from the top left."
        )
    if x % 1 != 0 or y % 1 != 0 or width % 1 != 0 or height % 1 != 0:
        raise BadValueError(f"A region needs whole pixels, not {width}x{height} at ({x}, {y}).")


class BitmapTable:
    """Numbers the bitmaps that draw lists refer to, and keeps them alive while they do."""

    def __init__(self) -> None:
        self.slots: list[Bitmap | None] = []
        """The bitmap in each slot; None where the slot is free."""
        self.version = 0
        """Goes up whenever a slot is filled or freed."""
        self._free: list[int] = []

    def get(self, slot: int) -> Bitmap:
        """Return the bitmap that a row's BITMAP column names."""
        bitmap = self.slots[slot]
        assert bitmap is not None
        return bitmap

    def acquire(self, bitmap: Bitmap) -> int:
        """Return the bitmap's slot, which stays valid until a matching `release`."""
        if bitmap._users == 0:
            self.version += 1
            if self._free:
                bitmap._slot = self._free.pop()
                self.slots[bitmap._slot] = bitmap
            else:
                bitmap._slot = len(self.slots)
                self.slots.append(bitmap)
        bitmap._users += 1
        return bitmap._slot

    def release(self, slot: int) -> None:
        """Undo one `acquire`."""
        bitmap = self.slots[slot]
        assert bitmap is not None
        bitmap._users -= 1
        if bitmap._users == 0:
            self.version += 1
            self.slots[slot] = None
            self._free.append(slot)
