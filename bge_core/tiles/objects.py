"""The objects of a map, and the layers that hold them."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core.graphics.text import fraction_across, fraction_down
from bge_core.math.color import Color
from bge_core.tiles.buckets import Buckets
from bge_core.tiles.layer import MapLayer
from bge_core.tiles.properties import read_properties
from bge_core.tiles.stamps import Affine, Look, Stamp
from bge_core.tiles.tileset import FLIP_X, FLIP_Y

if TYPE_CHECKING:
    from bge_core.graphics.font import Font
    from bge_core.math.vec3 import Vec3
    from bge_core.tiles.tile_map import TileMap
    from bge_core.tiles.tileset import Tile


class MapObject:
    """A shape, tile or text placed freely on a map. Places are in the world, +y up."""

    def __init__(self, data: dict[str, Any], layer: ObjectLayer) -> None:
        self.layer = layer
        """The `ObjectLayer` that it is on."""
        self.id = int(data["id"])
        """Its number in Tiled, which no other object of the map has."""
        self.name = str(data["name"])
        """Its name in Tiled."""
        self.class_name = str(data["class"])
        """The class that Tiled gives it, or an empty text."""
        self.shape = str(data["shape"])
        """One of "rectangle", "ellipse", "point", "polygon", "polyline", "tile" and "text"."""
        self.properties = read_properties(data["properties"], layer.map)
        """Its own, over its template's, over its tile's."""
        self.rotation = -math.radians(data["rotation"])
        """Radians anticlockwise about `position`, on the map."""
        self.tile: Tile | None = None
        """The tile that it shows, if it is a tile object."""
        self.flip_x = False
        """Whether its tile is mirrored left to right."""
        self.flip_y = False
        """Whether its tile is mirrored top to bottom."""
        self.text: str | None = None if data["text"] is None else data["text"]["text"]
        """Its words, if it is a text object."""
        self._visible = bool(data["visible"])
        self._data = data
        if data["tile"] is not None:
            tileset, tile_id, flips = data["tile"]
            self.tile = layer.map.tilesets[tileset].get_tile(tile_id)
            self.flip_x = flips & FLIP_X != 0
            self.flip_y = flips & FLIP_Y != 0

    def __repr__(self) -> str:
        return f"<MapObject {self.id} {self.name or self.class_name!r}>"

    @property
    def visible(self) -> bool:
        """Whether its tile or text is drawn. Shapes never are."""
        return self._visible

    @visible.setter
    def visible(self, value: bool) -> None:
        self._visible = value
        self.layer.version += 1

    @property
    def position(self) -> Vec3:
        """The point that Tiled gives as X and Y: a shape's top left, or a tile's bottom left."""
        return self._to_world(self._data["x"], self._data["y"])

    @property
    def center(self) -> Vec3:
        """The middle of the box around its `points`."""
        left, top, right, bottom = box_around(self._data["points"])
        return self._to_world((left + right) / 2, (top + bottom) / 2)

    @property
    def width(self) -> float:
        """World units, before it is turned. 0 for a point, polygon or polyline."""
        frame = self.layer.map._to_world()
        return float(self._data["width"]) * math.hypot(frame.across_x, frame.across_y)

    @property
    def height(self) -> float:
        """World units, before it is turned. 0 for a point, polygon or polyline."""
        frame = self.layer.map._to_world()
        return float(self._data["height"]) * math.hypot(frame.down_x, frame.down_y)

    @property
    def points(self) -> list[Vec3]:
        """Its outline: a box's corners, clockwise from the top left, or a path's points."""
        return [self._to_world(x, y) for x, y in self._data["points"]]

    def _to_world(self, x: float, y: float) -> Vec3:
        origin = self.layer.origin
        return self.layer.map.pixel_to_world(origin[0] + x, origin[1] + y)

    def _look(self) -> Look | None:
        """Return its picture, in its layer's pixels."""
        data = self._data
        width = float(data["width"])
        height = float(data["height"])
        corner = data["points"][0]
        turn = Affine.turn(-self.rotation, corner[0], corner[1])
        if self.tile is not None:
            place = self.tile._look(data["tile"][2], width, height, False).place
            place = place.then(Affine(0, height, 1, 0, 0, 1)).then(turn)
            return Look(self.tile.image, place, self.tile)
        if not self.text:
            return None
        style = data["text"]
        graphics = self.layer.map._graphics
        font = graphics.load_font(None, style["size"])
        text = _wrapped(self.text, font, width) if style["wraps"] else self.text
        block = graphics._texts.block(text, font, style["alignment"])
        bitmap = block.bitmap(graphics)
        x = (width - block.width) * fraction_across(style["alignment"]) // 1 - block.margin
        y = (height - block.height) * fraction_down(style["vertical"]) // 1 - block.margin
        look = Look(bitmap, Affine(x, y, bitmap.width, 0, 0, bitmap.height).then(turn))
        look.color = Color.of(style["color"])
        return look


class ObjectLayer(MapLayer):
    """A layer of objects."""

    def __init__(self, data: dict[str, Any], tile_map: TileMap) -> None:
        super().__init__(data, tile_map)
        self.objects = [MapObject(each, self) for each in data["objects"]]
        """In the file's order."""
        self._drawn: list[MapObject] = []
        self._stamps: list[Stamp] = []
        boxes: list[list[float]] = []
        for index in data["order"]:
            look = self.objects[index]._look()
            if look is not None:
                self._drawn.append(self.objects[index])
                self._stamps.append(Stamp(look, 0.0, 0.0))
                boxes.append([look.left, look.top, look.right, look.bottom])
        self._index = Buckets(boxes)
        self.box = self._index.box

    def stamps_in(self, left: float, top: float, right: float, bottom: float) -> list[Stamp]:
        found = self._index.touching(left, top, right, bottom)
        return [self._stamps[index] for index in found if self._drawn[index]._visible]


def box_around(points: list[Any]) -> list[float]:
    """Return the least x and y of some points, and then the greatest."""
    xs = [float(point[0]) for point in points]
    ys = [float(point[1]) for point in points]
    return [min(xs), min(ys), max(xs), max(ys)]


def _wrapped(text: str, font: Font, width: float) -> str:
    """Break lines at spaces only. Unlike a `Label`, a word that is too long runs over."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        for index, word in enumerate(paragraph.split(" ")):
            if index > 0 and font.text_width(lines[-1] + " " + word) <= width:
                lines[-1] += " " + word
            else:
                lines.append(word)
    return "\n".join(lines)
