"""A map's layers as the shapes of a `TileCollider`."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.collision.shapes import TileShape
from bge_core.errors import BadValueError
from bge_core.graphics.triangulation import triangulate
from bge_core.tiles.buckets import Buckets
from bge_core.tiles.objects import ObjectLayer, box_around
from bge_core.tiles.stamps import Affine
from bge_core.tiles.tile_layer import CHUNK, TileLayer
from bge_core.tiles.tile_map import check_map

if TYPE_CHECKING:
    from collections.abc import Sequence

    from bge_core.tiles.layer import MapLayer
    from bge_core.tiles.stamps import Look
    from bge_core.tiles.tile_map import TileMap
    from bge_core.tiles.tileset import Tile

Polygon = list[tuple[float, float]]

_SHAPE_CHOICES = ["auto", "cells", "tileset"]
_CELLS_REMEMBERED = 8192
_FAR = 1e9
_HAIR = 1e-3  # Pixels by which a box is widened, so that rounding loses nothing that only touches.


class MapCell:
    """What a hit on a tile layer has as its `tile`."""

    def __init__(self, layer: TileLayer, column: int, row: int, tile: Tile) -> None:
        self.layer = layer
        """The `TileLayer` that the cell is on."""
        self.column = column
        """Cells from the map's left."""
        self.row = row
        """Cells from the map's top."""
        self.tile = tile
        """The `Tile` in the cell."""
        self.class_name = tile.class_name
        """Its tile's class."""
        self.properties = tile.properties
        """Its tile's custom properties, by name."""

    def __repr__(self) -> str:
        return f"<MapCell ({self.column}, {self.row}) of {self.layer.name!r}>"


class MapSolids:
    """The solid shapes of some layers, in units from the entity, made as they are asked for."""

    def __init__(
        self, tile_map: TileMap, layer: str | Sequence[str] | None, shapes: str, one_way: str
    ) -> None:
        drawable = check_map(tile_map)._drawable
        frame = Affine(0, 0, 1, 0, 0, -1) if drawable is None else drawable._from_entity()
        if frame.area() == 0:
            raise BadValueError("This map is scaled to nothing, so it has nothing to collide with.")
        checks.choice("kind of shapes", shapes, _SHAPE_CHOICES)
        if layer is None:
            layers: list[MapLayer] = [e for e in tile_map.layers if isinstance(e, TileLayer)]
        else:
            names = [layer] if isinstance(layer, str) else layer
            layers = [each for name in names for each in tile_map.find_layers(name)]
        self._cells: list[_Cells] = []
        self._loose: list[TileShape] = []
        boxes: list[list[float]] = []
        for each in layers:
            place = Affine(each.origin[0], each.origin[1], 1, 0, 0, 1).then(frame)
            if isinstance(each, TileLayer):
                cells = _Cells(each, place, shapes, one_way)
                self._cells.append(cells)
                boxes.append(cells.box())
            elif isinstance(each, ObjectLayer):
                self._loose += _object_shapes(each, place, shapes, one_way)
        self._index = Buckets([[s.left, s.bottom, s.right, s.top] for s in self._loose])
        if self._loose:
            boxes.append(self._index.box)
        if tile_map.is_infinite and self._cells:
            boxes.append([-_FAR, -_FAR, _FAR, _FAR])
        corners = [box[:2] for box in boxes] + [box[2:] for box in boxes]
        box = box_around(corners or [[0.0, 0.0]])
        self.bounds = (box[0], box[1], box[2], box[3])

    def shapes_in(self, left: float, bottom: float, right: float, top: float) -> list[TileShape]:
        """Return the shapes that touch a box, and perhaps others."""
        left, bottom, right, top = float(left), float(bottom), float(right), float(top)
        found: list[TileShape] = []
        for cells in self._cells:
            near = cells.near(left, bottom, right, top)
            if near:
                found += near
        if self._loose:
            for index in self._index.touching(left, bottom, right, top):
                found.append(self._loose[index])
        return found


class _Cells:
    """The solid shapes of one tile layer."""

    def __init__(self, layer: TileLayer, place: Affine, shapes: str, one_way: str) -> None:
        self.layer = layer
        self._place = place
        self._to_pixels = place.inverse()
        self._shapes = shapes
        self._one_way = one_way
        self._version = layer.version
        self._known: dict[int, list[TileShape]] = {}
        self._pieces: dict[Look, list[Polygon]] = {}
        self._overhang = 0.0
        """The most pixels by which a tile's own shapes stick out of its picture."""
        self._looks_measured = 0
        self._measure_overhang()
        # A character asks about the same cells for many ticks, so the last answer is kept.
        self._near: list[TileShape] = []
        self._first_column = self._first_row = 0
        self._last_column = self._last_row = -1
        # Inside this box, in units from the entity, `_near` has every shape.
        self._left = math.inf
        self._bottom = self._right = self._top = 0.0

    def box(self) -> list[float]:
        """Return the least x and y of its shapes, and then the greatest."""
        left, top, right, bottom = self.layer.box
        more = self._overhang
        width = right - left + 2 * more
        return self._place.box(left - more, top - more, width, bottom - top + 2 * more)

    def near(self, left: float, bottom: float, right: float, top: float) -> list[TileShape]:
        """Return the shapes that touch a box, and perhaps others. The list must not be changed."""
        layer = self.layer
        version: int = layer.version
        is_current = self._version == version
        is_inside = self._left < left and right < self._right
        if not (is_current and is_inside and self._bottom < bottom and top < self._top):
            if not is_current or len(self._known) > _CELLS_REMEMBERED:
                self._version = version
                self._known = {}
                self._measure_overhang()
            box = self._to_pixels.box(left, bottom, right - left, top - bottom)
            more = self._overhang + _HAIR
            span = layer._span_of(box[0] - more, box[1] - more, box[2] + more, box[3] + more)
            first_column: int = span[0]
            first_row: int = span[1]
            last_column: int = span[2]
            last_row: int = span[3]
            if (
                is_current
                and first_column == self._first_column
                and first_row == self._first_row
                and last_column == self._last_column
                and last_row == self._last_row
            ):
                self._find_limits(span)
            else:
                self._near = self._collect(first_column, first_row, last_column, last_row)
                self._first_column = first_column
                self._first_row = first_row
                self._last_column = last_column
                self._last_row = last_row
                self._left = math.inf
        return self._near

    def _find_limits(self, span: list[int]) -> None:
        """Note the box that these cells answer for, if it is upright."""
        place = self._place
        limits = self.layer._grid._limits(span)
        if limits is not None and place.across_y == 0 and place.down_x == 0:
            reach = self.layer._reach
            more = self._overhang + _HAIR
            x = float(limits[0] + reach[2]) + more
            y = float(limits[1] + reach[3]) + more
            width = float(limits[2] + reach[0]) - more - x
            height = float(limits[3] + reach[1]) - more - y
            if width > 0 and height > 0:
                box = place.box(x, y, width, height)
                self._left = float(box[0])
                self._bottom = float(box[1])
                self._right = float(box[2])
                self._top = float(box[3])

    def _collect(
        self, first_column: int, first_row: int, last_column: int, last_row: int
    ) -> list[TileShape]:
        found: list[TileShape] = []
        if (last_column - first_column + 1) * (last_row - first_row + 1) <= _CELLS_REMEMBERED:
            self._collect_cells(found, first_column, first_row, last_column, last_row)
            return found
        for down, blocks in self.layer._blocks_in(first_column, first_row, last_column, last_row):
            for across in blocks:
                self._collect_cells(
                    found,
                    max(first_column, across * CHUNK),
                    max(first_row, down * CHUNK),
                    min(last_column, across * CHUNK + CHUNK - 1),
                    min(last_row, down * CHUNK + CHUNK - 1),
                )
        return found

    def _measure_overhang(self) -> None:
        looks = self.layer._looks
        if len(looks) != self._looks_measured and self._shapes != "cells":
            self._looks_measured = len(looks)
            for look in looks.values():
                self._overhang = max(self._overhang, _overhang_of(look))

    def _collect_cells(
        self,
        found: list[TileShape],
        first_column: int,
        first_row: int,
        last_column: int,
        last_row: int,
    ) -> None:
        layer = self.layer
        stride: int = layer._span[2] - layer._span[0] + 1
        north: int = first_row
        south: int = last_row
        west: int = first_column
        east: int = last_column
        for row in range(north, south + 1):
            for column in range(west, east + 1):
                key = row * stride + column
                known = self._known.get(key)
                if known is None:
                    known = self._shapes_at(column, row)
                    self._known[key] = known
                shapes: list[TileShape] = known
                if shapes:
                    found += shapes

    def _shapes_at(self, column: int, row: int) -> list[TileShape]:
        layer = self.layer
        look = layer._look_at(column, row)
        if look is None or look.tile is None:
            return []
        pieces = self._pieces.get(look)
        if pieces is None:
            pieces = _tile_pieces(look, self._shapes, layer._grid.outline())
            self._pieces[look] = pieces
        x, y = layer._grid.corner(column, row)
        cell = MapCell(layer, column, row, look.tile)
        one_way = _is_one_way(cell.properties, layer.properties, self._one_way)
        return [
            _shape([self._place.apply(x + u, y + v) for u, v in piece], one_way, cell)
            for piece in pieces
        ]


def _object_shapes(layer: ObjectLayer, place: Affine, shapes: str, one_way: str) -> list[TileShape]:
    found: list[TileShape] = []
    for each in layer.objects:
        points = [(float(x), float(y)) for x, y in each._data["points"]]
        look = None if each.tile is None else each._look()
        if look is None:
            pieces = _convex_pieces(each.shape, points)
        else:
            pieces = _tile_pieces(look, shapes, points)
        is_one_way = _is_one_way(each.properties, layer.properties, one_way)
        for piece in pieces:
            found.append(_shape([place.apply(x, y) for x, y in piece], is_one_way, each))
    return found


def _is_one_way(own: dict[str, Any], layer: dict[str, Any], name: str) -> bool:
    return bool(own.get(name, layer.get(name, False)))


def _overhang_of(look: Look) -> float:
    most = 0.0
    if look.tile is not None:
        for _, points in look.tile._outlines:
            left, top, right, bottom = box_around(points)
            box = _from_texels(look).box(left, top, right - left, bottom - top)
            most = max(most, look.left - box[0], look.top - box[1])
            most = max(most, box[2] - look.right, box[3] - look.bottom)
    return most


def _from_texels(look: Look) -> Affine:
    return Affine(0, 0, 1 / look.image.width, 0, 0, 1 / look.image.height).then(look.place)


def _tile_pieces(look: Look, shapes: str, whole: Polygon) -> list[Polygon]:
    """Return a tile's own shapes, placed as its picture is, or else its whole outline."""
    outlines = [] if look.tile is None else look.tile._outlines
    if shapes == "cells" or (shapes == "auto" and not outlines):
        return [whole] if _twice_area(whole) != 0 else []
    place = _from_texels(look)
    pieces: list[Polygon] = []
    for shape, points in outlines:
        pieces += _convex_pieces(shape, [_tidied(place.apply(x, y)) for x, y in points])
    return pieces


def _convex_pieces(shape: str, points: Polygon) -> list[Polygon]:
    pieces: list[Polygon] = []
    if shape == "polyline":
        # Each segment gets a pixel of thickness, on its underside.
        for index in range(1, len(points)):
            x1, y1 = min(points[index - 1], points[index])
            x2, y2 = max(points[index - 1], points[index])
            length = math.hypot(x2 - x1, y2 - y1)
            if length > 0:
                x = (y1 - y2) / length
                y = (x2 - x1) / length
                pieces.append([(x1, y1), (x2, y2), (x2 + x, y2 + y), (x1 + x, y1 + y)])
    elif shape != "text" and len(points) >= 3:
        turns = [_twice_area([points[i - 2], points[i - 1], points[i]]) for i in range(len(points))]
        pieces = [points]
        if min(turns) < 0 < max(turns):
            triangles = triangulate([(x, y, 0.0) for x, y in points])
            pieces = [[points[a], points[b], points[c]] for a, b, c in triangles]
    return [piece for piece in pieces if abs(_twice_area(piece)) > 1e-9]


def _shape(points: Polygon, one_way: bool, tile: Any) -> TileShape:
    points = [_tidied(point) for point in points]
    left, bottom, right, top = box_around(points)
    area = _twice_area(points)
    if abs(area) >= 2 * (right - left) * (top - bottom) * (1 - 1e-9):
        return TileShape(left, bottom, right, top, None, one_way, tile)
    if area < 0:
        points.reverse()
    corners = [point for index, point in enumerate(points) if point != points[index - 1]]
    return TileShape(left, bottom, right, top, corners, one_way, tile)


def _tidied(point: tuple[float, float]) -> tuple[float, float]:
    """Round off the error of a transform, so that neighbours share their edges exactly."""
    return ((point[0] * 1048576 + 0.5) // 1 / 1048576, (point[1] * 1048576 + 0.5) // 1 / 1048576)


def _twice_area(points: Polygon) -> float:
    x, y = points[0]
    total = 0.0
    for index in range(2, len(points)):
        first = points[index - 1]
        second = points[index]
        total += (first[0] - x) * (second[1] - y) - (first[1] - y) * (second[0] - x)
    return total
