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


class Window:
    """What one port sees of one layer."""

    def __init__(self, pages: Pages) -> None:
        self._pages = pages
        self._layer = pages.layer
        self._to_canvas = Affine(0, 0, 1, 0, 0, 1)
        self._span: list[int] = []
        """The first column and row of pages in view, the last, and the size of their texels."""
        self._version = -1
        self._opacity = -1.0
        self._given_tint = _WHITE
        self._tint = _WHITE
        self._painted: list[Stamp] = []
        self._loose: list[Stamp] = []
        self._frames: list[tuple[Tile, Region]] = []
        self._ahead: list[tuple[int, int]] = []

    def aim(self, to_canvas: Affine, seen: list[float]) -> None:
        """Follow the camera. `seen` is the box around the viewport, in the picture's pixels."""
        layer = self._layer
        origin_x, origin_y = layer.origin
        factor_x, factor_y = layer.parallax_factor
        rest_x, rest_y = layer.map.parallax_origin
        left, top, right, bottom = float(seen[0]), float(seen[1]), float(seen[2]), float(seen[3])
        x = float(origin_x + ((left + right) / 2 - rest_x) * (1 - factor_x))
        y = float(origin_y + ((top + bottom) / 2 - rest_y) * (1 - factor_y))
        self._to_canvas = Affine(x, y, 1.0, 0.0, 0.0, 1.0).then(to_canvas)
        texel = 1
        area = abs(to_canvas.area())
        while 4 * texel * texel * area <= 1 and texel < _COARSEST:
            texel *= 2
        side = _PAGE * texel
        west = math.floor((left - x) / side)
        north = math.floor((top - y) / side)
        east = math.ceil((right - x) / side) - 1
        south = math.ceil((bottom - y) / side) - 1
        old = self._span
        is_same = len(old) > 0 and old[0] == west and old[1] == north and old[2] == east
        if not (is_same and old[3] == south and old[4] == texel):
            span = [west, north, east, south, texel]
            self._look_ahead(span)
            self._span = span
            self._version = -1

    def draw(self, view: View, color: Color, smooth: bool, time: float) -> None:
        """Draw the layer, tinted by the drawable's colour."""
        layer = self._layer
        if layer.visible:
            if layer.opacity != self._opacity or layer.tint is not self._given_tint:
                self._retint()
            if self._version != layer.version or (
                self._frames and has_moved_on(self._frames, time)
            ):
                self._gather(time)
            elif self._ahead:
                column, row = self._ahead.pop()
                self._pages.get(column, row, self._span[4], time)
            if self._painted:
                self._pages.painted_rows.draw(
                    view, self._painted, self._to_canvas, color, smooth, time
                )
            if self._loose:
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
        self._version = layer.version
        self._painted = []
        self._loose = []
        self._frames = []
        span = self._span
        texel = span[4]
        side = _PAGE * texel
        box = layer.box
        columns = range(
            max(span[0], math.floor(box[0] / side)), min(span[2] + 1, math.ceil(box[2] / side))
        )
        rows = range(
            max(span[1], math.floor(box[1] / side)), min(span[3] + 1, math.ceil(box[3] / side))
        )
        if not layer.is_dense:
            self._loose = layer.stamps_in(
                span[0] * side, span[1] * side, (span[2] + 1) * side, (span[3] + 1) * side
            )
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

    def _look_ahead(self, span: list[int]) -> None:
        """List the pages that come next if the camera carries on, to spread their cost."""
        old = self._span
        self._ahead = []
        if old and old[4] == span[4] and self._layer.is_dense:
            across = span[0] + span[2] - old[0] - old[2]
            down = span[1] + span[3] - old[1] - old[3]
            if across != 0:
                column = span[2] + 1 if across > 0 else span[0] - 1
                self._ahead += [(column, row) for row in range(span[1], span[3] + 1)]
            if down != 0:
                row = span[3] + 1 if down > 0 else span[1] - 1
                self._ahead += [(column, row) for column in range(span[0], span[2] + 1)]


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
