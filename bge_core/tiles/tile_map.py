"""A loaded map."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.errors import BadValueError, NotFoundError
from bge_core.math.color import Color
from bge_core.math.vec3 import Vec3, to_vec3
from bge_core.tiles.grid import MapGrid
from bge_core.tiles.layer import ImageLayer, MapLayer
from bge_core.tiles.objects import MapObject, ObjectLayer
from bge_core.tiles.properties import read_properties
from bge_core.tiles.stamps import Affine
from bge_core.tiles.tile_layer import TileLayer
from bge_core.tiles.tileset import Tile, Tileset

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.graphics.graphics import Graphics
    from bge_core.math.vec3 import VectorLike
    from bge_core.tiles.drawable import DrawableTileMap

_FARTHEST_PIXEL = 1e18


class TileMap:
    """Layers of tiles, objects and images. Get one from `game.load_map`.

    World coordinates follow the drawable that was last made for it. Until there is one, its top
    left is at the origin, and a pixel is a unit.
    """

    def __init__(self, data: dict[str, Any], bitmaps: list[Bitmap], graphics: Graphics) -> None:
        self._graphics = graphics
        self._drawable: DrawableTileMap | None = None
        self._references: list[tuple[dict[str, Any], str]] = []
        self.grid = MapGrid(data["grid"])
        """The `MapGrid` that arranges its cells."""
        self.columns = int(data["columns"])
        """Its width in cells."""
        self.rows = int(data["grid"]["rows"])
        """Its height in cells."""
        self.tile_width = self.grid.tile_width
        """A cell's width in pixels."""
        self.tile_height = self.grid.tile_height
        """A cell's height in pixels."""
        self.is_infinite = bool(data["is_infinite"])
        """Whether cells may lie outside `columns` and `rows`."""
        self.pixel_width = int(data["size"][0])
        """The width of its picture, as Tiled exports it."""
        self.pixel_height = int(data["size"][1])
        """The height of that picture, in pixels."""
        self.class_name = str(data["class"])
        """The class that Tiled gives it, or an empty text."""
        self.properties = read_properties(data["properties"], self)
        """Its custom properties, by name."""
        self.background_color = None if data["background"] is None else Color.of(data["background"])
        """For the game to use if it likes. It is not drawn."""
        self._origin = (float(data["origin"][0]), float(data["origin"][1]))
        self.parallax_origin = (float(data["parallax"][0]), float(data["parallax"][1]))
        """With this pixel of the picture at the centre of the view, every layer is in place."""
        self.tilesets = [Tileset(each, bitmaps, self) for each in data["tilesets"]]
        """Each `Tileset` that it uses."""
        self.layers: list[MapLayer] = []
        """From back to front, with groups opened out."""
        for each in data["layers"]:
            if each["kind"] == "tiles":
                self.layers.append(TileLayer(each, self))
            elif each["kind"] == "objects":
                self.layers.append(ObjectLayer(each, self))
            else:
                self.layers.append(ImageLayer(each, self, bitmaps))
        if self._references:
            by_id = {each.id: each for each in self.find_objects()}
            for properties, name in self._references:
                properties[name] = by_id.get(properties[name])
            self._references = []

    def __repr__(self) -> str:
        return f"<TileMap {self.pixel_width}x{self.pixel_height}>"

    def find_layers(self, name: str) -> list[MapLayer]:
        """Return the layers with a name, or in a group with it. Write "Group/Layer" to be exact."""
        found = [
            layer
            for layer in self.layers
            if f"/{name}/" in "/" + "/".join([*layer.groups, layer.name]) + "/"
        ]
        if not found:
            raise _missing("layer", name, [layer.name for layer in self.layers])
        return found

    def get_layer(self, name: str) -> MapLayer:
        """Return the first layer with this name."""
        found = self.find_layers(name)
        named = [layer for layer in found if layer.name == name]
        return (named or found)[0]

    def get_tile_layer(self, name: str) -> TileLayer:
        """Return the first layer of tiles with this name, to read or change its cells."""
        for layer in self.find_layers(name):
            if isinstance(layer, TileLayer):
                return layer
        tiled = [layer.name for layer in self.layers if isinstance(layer, TileLayer)]
        raise _missing("tile layer", name, tiled)

    def get_tileset(self, name: str) -> Tileset:
        """Return the tileset with this name."""
        for tileset in self.tilesets:
            if tileset.name == name:
                return tileset
        raise _missing("tileset", name, [tileset.name for tileset in self.tilesets])

    def find_tile(self, class_name: str) -> Tile:
        """Return the first tile of this class, from any tileset."""
        tiles = [tile for each in self.tilesets for tile in each._tiles.values() if tile.class_name]
        for tile in tiles:
            if tile.class_name == class_name:
                return tile
        raise _missing("tile of the class", class_name, [tile.class_name for tile in tiles])

    def find_objects(
        self, name: str | None = None, *, class_name: str | None = None, layer: str | None = None
    ) -> list[MapObject]:
        """Return the objects that fit all that is given, hidden ones too, in the file's order."""
        found: list[MapObject] = []
        for holder in self.layers if layer is None else self.find_layers(layer):
            if isinstance(holder, ObjectLayer):
                for each in holder.objects:
                    if name is None or each.name == name:
                        if class_name is None or each.class_name == class_name:
                            found.append(each)
        return found

    def take_objects(
        self, name: str | None = None, *, class_name: str | None = None, layer: str | None = None
    ) -> list[MapObject]:
        """Return what `find_objects` does, and stop drawing it, for entities to take its place."""
        found = self.find_objects(name, class_name=class_name, layer=layer)
        for each in found:
            each.visible = False
        return found

    def get_object(self, name: str) -> MapObject:
        """Return the first object with this name."""
        found = self.find_objects(name)
        if not found:
            raise _missing("object", name, [each.name for each in self.find_objects() if each.name])
        return found[0]

    def pixel_to_world(self, x: float, y: float) -> Vec3:
        """Return where a point of its picture is, given in pixels from the top left, y down."""
        across, up = self._to_world().apply(x, y)
        return Vec3(across, up, 0.0 if self._drawable is None else self._drawable._world_z())

    def world_to_pixel(self, point: VectorLike) -> Vec3:
        """Return the point of its picture, in pixels from the top left, at a world point."""
        at = to_vec3(point, "A point")
        frame = self._to_world()
        if frame.area() == 0:
            raise BadValueError("This map is scaled to nothing, so no point is on it.")
        x, y = frame.inverse().apply(at.x, at.y)
        return Vec3(x, y)

    def cell_to_world(self, column: int, row: int, layer: str | None = None) -> Vec3:
        """Return the centre of a cell. Name a layer to include its offset."""
        origin = self._origin if layer is None else self.get_layer(layer).origin
        grid = self.grid
        x, y = grid.corner(column, row)
        return self.pixel_to_world(
            origin[0] + x + grid._width / 2, origin[1] + y + grid._height / 2
        )

    def world_to_cell(self, point: VectorLike, layer: str | None = None) -> tuple[int, int]:
        """Return the column and row at a world point, which may be outside the map."""
        origin = self._origin if layer is None else self.get_layer(layer).origin
        pixel = self.world_to_pixel(point)
        if not abs(pixel.x) + abs(pixel.y) < _FARTHEST_PIXEL:
            raise BadValueError(f"No cell is at {point}. Give a finite point nearer to the map.")
        return self.grid.cell_at(pixel.x - origin[0], pixel.y - origin[1])

    def _to_world(self) -> Affine:
        return Affine(0, 0, 1, 0, 0, -1) if self._drawable is None else self._drawable.transform()


def check_map(tile_map: TileMap) -> TileMap:
    """Return a map, and refuse anything else."""
    if not isinstance(tile_map, TileMap):
        raise checks.wrong_kind("A map", "a TileMap (from load_map)", tile_map)
    return tile_map


def _missing(what: str, name: str, choices: list[str]) -> NotFoundError:
    remedy = checks.suggestion(str(name), list(dict.fromkeys(choices)))
    return NotFoundError(f"This map has no {what} {name!r}. {remedy}")
