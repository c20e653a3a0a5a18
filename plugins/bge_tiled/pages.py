"""Keeps a layer's picture in bitmaps, so that a frame draws a few pages and not every tile."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core import Color
from bge_core.tiles.stamp_rows import StampRows, has_moved_on
from bge_core.tiles.stamps import Affine, Stamp, multiplied, paint_stamps

if TYPE_CHECKING:
    from bge_core import Graphics, MapLayer, Region, Tile, View

_PAGE = 256
"""Texels a side. Zoomed out, a texel stands for 2, 4, 8... pixels of the map."""
_LEAST_KEPT = 48
_MOST_LOOSE = 12
"""A page with more animated tiles than this is painted again for each of their frames."""
_ENOUGH_TO_FILL = 56
"""A page with fewer stamps than this is cropped to them."""
_COARSEST_ANIMATED = 2
_COARSEST = 1 << 20
_MOST_IN_SIGHT = 65536
_WHITE = Color(255, 255, 255)


class _Page:
    """A square of a layer's picture."""

    def __init__(self, box: list[float], version: int) -> None:
        self.box = box
        self.version = version
        self.stamps: list[Stamp] = []
        """Its bitmap, unless it is empty."""
        self.loose: list[Stamp] = []
        """The animated tiles that are left out of its bitmap."""
        self.frames: list[tuple[Tile, Region]] = []
        """The animated tiles that are in its bitmap, and the picture that each has there."""
        self.used = 0


class Pages:
    """The pages of one layer that were lately in view. All ports share them."""

    def __init__(self, layer: MapLayer, graphics: Graphics) -> None:
        self.layer = layer
        self.tint = _WHITE
        """What is painted in. Overlapping tiles must be faded one by one, as Tiled fades them."""
        self.painted_rows = StampRows()
        self.loose_rows = StampRows()
        self._graphics = graphics
        self._pages: dict[str, _Page] = {}
        self._clock = 0
        self._limit = _LEAST_KEPT

    def retint(self, tint: Color) -> None:
        """Paint in another colour from now on."""
        if tint != self.tint:
            self.tint = tint
            self._pages = {}

    def begin(self, count: int) -> None:
        """Make room for a view of this many pages, by forgetting those longest out of use."""
        self._clock += 1
        self._limit = max(self._limit, 2 * count)
        if len(self._pages) > self._limit:
            newest = sorted(self._pages.items(), key=lambda item: -item[1].used)
            self._pages = dict(newest[: self._limit * 7 // 8])

    def get(self, column: int, row: int, texel: int, time: float) -> _Page:
        """Return a page as it is now."""
        key = f"{column},{row},{texel}"
        layer = self.layer
        page = self._pages.get(key)
        if page is not None and page.version != layer.version:
            if layer.has_changed(page.version, page.box):
                page = None
            else:
                page.version = layer.version
        if page is None or (page.frames and has_moved_on(page.frames, time)):
            side = float(_PAGE * texel)
            box = [column * side, row * side, (column + 1) * side, (row + 1) * side]
            page = self._paint(box, texel, time)
            self._pages[key] = page
        page.used = self._clock
        return page

    def _paint(self, box: list[float], texel: int, time: float) -> _Page:
        layer = self.layer
        page = _Page(box, layer.version)
        stamps = layer.stamps_in(box[0], box[1], box[2], box[3])
        animated = [stamp for stamp in stamps if stamp.look.animated is not None]
        if animated and texel == 1 and len(animated) <= _MOST_LOOSE and not layer.has_overlaps:
            page.loose = animated
            stamps = [stamp for stamp in stamps if stamp.look.animated is None]
        elif texel <= _COARSEST_ANIMATED:
            for tile in dict.fromkeys([stamp.look.animated for stamp in animated]):
                if tile is not None:
                    page.frames.append((tile, tile.image_at(time)))
        if stamps:
            used = box if len(stamps) >= _ENOUGH_TO_FILL else _box_of(stamps)
            left = math.floor(max(used[0], box[0]) / texel)
            top = math.floor(max(used[1], box[1]) / texel)
            width = max(1, math.ceil(min(used[2], box[2]) / texel) - left)
            height = max(1, math.ceil(min(used[3], box[3]) / texel) - top)
            bitmap = self._graphics.create_bitmap(width, height)
            to_page = Affine(-left, -top, 1 / texel, 0.0, 0.0, 1 / texel)
            paint_stamps(bitmap, stamps, to_page, self.tint, time)
            page.stamps = [
                Stamp.of(bitmap, left * texel, top * texel, width * texel, height * texel)
            ]
        return page


class Sight:
    """What a port sees of a map, given the box around its viewport in the picture's pixels."""

    def __init__(self, to_canvas: Affine, seen: list[float]) -> None:
        self.to_canvas = to_canvas
        self.left = float(seen[0])
        self.top = float(seen[1])
        self.right = float(seen[2])
        self.bottom = float(seen[3])
        texel = 1
        area = abs(to_canvas.area())
        while 4 * texel * texel * area <= 1 and texel < _COARSEST:
            texel *= 2
        self.texel = texel
        self.pages_a_pixel = 1 / (_PAGE * texel)
        across = (self.right - self.left) * self.pages_a_pixel + 1
        down = (self.bottom - self.top) * self.pages_a_pixel + 1
        self.is_drawable = across * down <= _MOST_IN_SIGHT
        """False for a map that is squashed so flat that countless pages are in view."""


class Window:
    """What one port sees of one layer."""

    def __init__(self, pages: Pages) -> None:
        self._pages = pages
        self._layer = pages.layer
        self._to_canvas = Affine(0, 0, 1, 0, 0, 1)
        # The first and last column and row of pages in view, and the size of their texels.
        self._west = self._north = self._east = self._south = self._texel = 0
        self._version = -1
        self._opacity = -1.0
        self._given_tint = _WHITE
        self._tint = _WHITE
        self._painted: list[Stamp] = []
        self._loose: list[Stamp] = []
        self._frames: list[tuple[Tile, Region]] = []
        self._ahead: list[tuple[int, int]] = []
        # On Roku, asking whether a list is empty costs as much as several statements.
        self._has_painted = self._has_loose = self._has_frames = self._has_ahead = False

    def aim(self, sight: Sight) -> None:
        """Follow the camera."""
        layer = self._layer
        origin = layer.origin
        factors = layer.parallax_factor
        x = float(origin[0])
        y = float(origin[1])
        factor_x: float = factors[0]
        factor_y: float = factors[1]
        if factor_x != 1 or factor_y != 1:
            rest_x, rest_y = layer.map.parallax_origin
            x += float(((sight.left + sight.right) / 2 - rest_x) * (1 - factor_x))
            y += float(((sight.top + sight.bottom) / 2 - rest_y) * (1 - factor_y))
        self._to_canvas.place_in(sight.to_canvas, x, y)
        west = (sight.left - x) * sight.pages_a_pixel
        north = (sight.top - y) * sight.pages_a_pixel
        east = (sight.right - x) * sight.pages_a_pixel
        south = (sight.bottom - y) * sight.pages_a_pixel
        if not (
            sight.texel == self._texel
            and self._west <= west < self._west + 1
            and self._north <= north < self._north + 1
            and self._east < east <= self._east + 1
            and self._south < south <= self._south + 1
        ):
            self._turn_to(
                math.floor(west),
                math.floor(north),
                math.ceil(east) - 1,
                math.ceil(south) - 1,
                sight.texel,
            )

    def draw(self, view: View, color: Color, smooth: bool, time: float) -> None:
        """Draw the layer, tinted by the drawable's colour."""
        layer = self._layer
        if layer.visible:
            if layer.opacity != self._opacity or layer.tint is not self._given_tint:
                self._retint()
            version: int = layer.version
            if self._version != version or (self._has_frames and has_moved_on(self._frames, time)):
                self._gather(time)
            elif self._has_ahead:
                column, row = self._ahead.pop()
                self._has_ahead = len(self._ahead) > 0
                self._pages.get(column, row, self._texel, time)
            if self._has_painted:
                self._pages.painted_rows.draw(
                    view, self._painted, self._to_canvas, color, smooth, time
                )
            if self._has_loose:
                tint = multiplied(self._tint, color)
                self._pages.loose_rows.draw(view, self._loose, self._to_canvas, tint, smooth, time)

    def _retint(self) -> None:
        layer = self._layer
        self._opacity = layer.opacity
        self._given_tint = layer.tint
        tint = Color.of(layer.tint)
        self._tint = tint.with_alpha(tint.a * max(0.0, min(layer.opacity, 1.0)))
        self._pages.retint(self._tint)
        self._version = -1

    def _gather(self, time: float) -> None:
        layer = self._layer
        version: int = layer.version
        self._version = version
        self._painted = []
        self._loose = []
        self._frames = []
        west, north, east, south = self._west, self._north, self._east + 1, self._south + 1
        texel = self._texel
        side = _PAGE * texel
        box = layer.box
        columns = range(max(west, math.floor(box[0] / side)), min(east, math.ceil(box[2] / side)))
        rows = range(max(north, math.floor(box[1] / side)), min(south, math.ceil(box[3] / side)))
        if not layer.is_dense:
            self._loose = layer.stamps_in(west * side, north * side, east * side, south * side)
        else:
            self._pages.begin(len(columns) * len(rows))
            for row in rows:
                for column in columns:
                    page = self._pages.get(column, row, texel, time)
                    self._painted += page.stamps
                    self._frames += page.frames
                    for stamp in page.loose:
                        # One that lies across pages is drawn by the first of them in view.
                        is_first = column == columns[0] or stamp.x + stamp.look.left >= page.box[0]
                        if is_first and (row == rows[0] or stamp.y + stamp.look.top >= page.box[1]):
                            self._loose.append(stamp)
        self._has_painted = len(self._painted) > 0
        self._has_loose = len(self._loose) > 0
        self._has_frames = len(self._frames) > 0

    def _turn_to(self, west: int, north: int, east: int, south: int, texel: int) -> None:
        """See other pages, and list those likely to come next, to spread their cost."""
        self._ahead = []
        if texel == self._texel and self._layer.is_dense:
            across = west + east - self._west - self._east
            down = north + south - self._north - self._south
            if across != 0:
                column = east + 1 if across > 0 else west - 1
                self._ahead += [(column, row) for row in range(north, south + 1)]
            if down != 0:
                row = south + 1 if down > 0 else north - 1
                self._ahead += [(column, row) for column in range(west, east + 1)]
        self._has_ahead = len(self._ahead) > 0
        self._west, self._north, self._east, self._south = west, north, east, south
        self._texel = texel
        self._version = -1


def _box_of(stamps: list[Stamp]) -> list[float]:
    left = top = math.inf
    right = bottom = -math.inf
    for stamp in stamps:
        look = stamp.look
        left = min(left, stamp.x + look.left)
        top = min(top, stamp.y + look.top)
        right = max(right, stamp.x + look.right)
        bottom = max(bottom, stamp.y + look.bottom)
    return [left, top, right, bottom]
