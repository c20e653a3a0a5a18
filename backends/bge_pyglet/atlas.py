"""Packs small bitmaps into shared textures, so that rows which use different ones share a batch."""

from __future__ import annotations

from bisect import bisect
from dataclasses import dataclass

from bge_pyglet.textures import Texture, largest_side

PAGE_SIDE = 2048
LARGEST_AREA = 512 * 512
LARGEST_SIDE = 1024  # Every OpenGL 3.3 driver allows a page this large.


def is_small(width: int, height: int) -> bool:
    """Whether a bitmap belongs in an atlas."""
    return width * height <= LARGEST_AREA and max(width, height) <= LARGEST_SIDE


class _Gaps:
    """The free stretches of a line, as sorted pairs of start and end."""

    def __init__(self, length: int) -> None:
        self._length = length
        self._gaps = [(0, length)]

    @property
    def is_unused(self) -> bool:
        return self._gaps == [(0, self._length)]

    def take(self, length: int) -> int | None:
        for index, (start, end) in enumerate(self._gaps):
            if end - start >= length:
                self._gaps[index : index + 1] = [(start + length, end)] * (end - start > length)
                return start
        return None

    def give_back(self, start: int, length: int) -> None:
        gaps, end = self._gaps, start + length
        first = last = bisect(gaps, (start, end))
        if first > 0 and gaps[first - 1][1] == start:
            first -= 1
            start = gaps[first][0]
        if last < len(gaps) and gaps[last][0] == end:
            end = gaps[last][1]
            last += 1
        gaps[first:last] = [(start, end)]


@dataclass(eq=False)
class _Page:
    texture: Texture
    lines: _Gaps


@dataclass(eq=False)
class _Shelf:
    page: _Page
    y: int
    height: int
    columns: _Gaps


@dataclass(eq=False)
class Spot:
    """The part of a page that is one bitmap's."""

    texture: Texture
    x: int
    y: int
    width: int
    shelf: _Shelf


class Atlas:
    """Pages cut into shelves, each for bitmaps of about one height.

    An emptied shelf gives its lines back to its page, and an emptied page is deleted unless it is
    the only one. There are no gutters, since the shader never reads outside a source rectangle.
    """

    def __init__(self) -> None:
        self._side = min(PAGE_SIDE, largest_side())
        self._pages: list[_Page] = []
        self._shelves: dict[int, list[_Shelf]] = {}

    def take(self, width: int, height: int) -> Spot:
        """Return room for a small bitmap. What it holds is undefined."""
        step = max(1 << height.bit_length() >> 3, 4)  # Wastes at most a quarter.
        height = -(-height // step) * step
        for shelf in self._shelves.setdefault(height, []):
            x = shelf.columns.take(width)
            if x is not None:
                return Spot(shelf.page.texture, x, shelf.y, width, shelf)
        self._shelves[height].append(self._new_shelf(height))
        return self.take(width, height)

    def give_back(self, spot: Spot) -> None:
        """Let another bitmap have this room."""
        shelf, page = spot.shelf, spot.shelf.page
        shelf.columns.give_back(spot.x, spot.width)
        if shelf.columns.is_unused:
            self._shelves[shelf.height].remove(shelf)
            page.lines.give_back(shelf.y, shelf.height)
            if page.lines.is_unused and len(self._pages) > 1:
                self._pages.remove(page)
                page.texture.delete()

    def close(self) -> None:
        """Delete what is left once every spot has been given back."""
        while self._pages:
            self._pages.pop().texture.delete()

    def _new_shelf(self, height: int) -> _Shelf:
        for page in self._pages:
            y = page.lines.take(height)
            if y is not None:
                return _Shelf(page, y, height, _Gaps(self._side))
        self._pages.append(_Page(Texture(self._side, self._side), _Gaps(self._side)))
        return self._new_shelf(height)
