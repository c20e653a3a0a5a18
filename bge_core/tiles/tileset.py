"""Tiles, and the sets that they come in."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.errors import NotFoundError
from bge_core.limits import LARGEST_NUMBER
from bge_core.tiles.properties import read_properties
from bge_core.tiles.stamps import Affine, Look

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap, Region
    from bge_core.tiles.tile_map import TileMap

# How a tile is turned where it is used. On a hexagonal map, FLIP_DIAGONAL turns it by 60 degrees.
FLIP_X = 8
FLIP_Y = 4
FLIP_DIAGONAL = 2
TURN_120 = 1


class Tile:
    """One tile of a tileset. Every cell that shows it shares this object."""

    def __init__(self, tileset: Tileset, tile_id: int, image: Region) -> None:
        self.tileset = tileset
        """The `Tileset` that it belongs to."""
        self.id = tile_id
        """Its number in its tileset, from 0."""
        self.image = image
        """Its picture, which `add_image` accepts."""
        self.class_name = ""
        """The class that Tiled gives it, or an empty text."""
        self.properties: dict[str, Any] = {}
        """Its custom properties, by name."""
        self.frames: list[tuple[Region, float]] = []
        """Each picture of its animation, and the seconds that it lasts. Empty if it is still."""
        self._duration = 0.0
        self._outlines: list[Any] = []

    def __repr__(self) -> str:
        return f"<Tile {self.id} of {self.tileset.name!r}>"

    def image_at(self, time: float) -> Region:
        """Return the picture that it shows so many seconds into its looping animation."""
        image = self.image
        if self._duration > 0:
            # A sum of ticks may fall just short of a frame's start.
            left = (time + 1e-6) % self._duration
            for frame, seconds in self.frames:
                if left >= 0:
                    image = frame
                left -= seconds
        return image

    def _look(self, flips: int, width: float, height: float, is_hexagonal: bool) -> Look:
        """Return it at a size, with the bottom left of its box at the origin."""
        tileset = self.tileset
        scale_x = width / self.image.width
        scale_y = height / self.image.height
        if tileset._keeps_aspect:
            scale_x = min(scale_x, scale_y)
            scale_y = scale_x
        x = tileset._offset_x * scale_x + width / 2
        y = tileset._offset_y * scale_y - height / 2
        across = self.image.width * scale_x * (-1 if flips & FLIP_X else 1)
        down = self.image.height * scale_y * (-1 if flips & FLIP_Y else 1)
        if is_hexagonal:
            place = Affine(-across / 2, -down / 2, across, 0.0, 0.0, down)
            sixths = (1 if flips & FLIP_DIAGONAL else 0) + (2 if flips & TURN_120 else 0)
            place = place.then(Affine.turn(sixths * math.pi / 3, x, y))
        elif flips & FLIP_DIAGONAL:
            # Transposed before it is flipped, and still standing on the bottom left.
            wide = math.copysign(down, across)
            tall = math.copysign(across, down)
            shift = (height - width) / 2
            place = Affine(x + shift - wide / 2, y + shift - tall / 2, 0.0, tall, wide, 0.0)
        else:
            place = Affine(x - across / 2, y - down / 2, across, 0.0, 0.0, down)
        return Look(self.image, place, self)


class Tileset:
    """Tiles cut from one image, or a collection of images."""

    def __init__(self, data: dict[str, Any], bitmaps: list[Bitmap], tile_map: TileMap) -> None:
        self.name = str(data["name"])
        """Its name in Tiled."""
        self.class_name = str(data["class"])
        """The class that Tiled gives it, or an empty text."""
        self.properties = read_properties(data["properties"], tile_map)
        """Its custom properties, by name."""
        self._offset_x = float(data["offset"][0])
        self._offset_y = float(data["offset"][1])
        self._fits_grid = bool(data["fits_grid"])
        self._keeps_aspect = bool(data["keeps_aspect"])
        self._sheet = None if data["image"] is None else bitmaps[data["image"]]
        self._cutting: list[int] = data["cutting"]
        self._tiles: dict[int, Tile] = {}
        for entry in data["tiles"]:
            if entry["image"] is not None:
                bitmap = bitmaps[entry["image"]]
                x, y, width, height = entry["region"]
                image = bitmap.region(x, y, width or bitmap.width - x, height or bitmap.height - y)
                self._tiles[entry["id"]] = Tile(self, entry["id"], image)
        for entry in data["tiles"]:
            tile = self.get_tile(entry["id"])
            tile.class_name = entry["class"]
            tile.properties = read_properties(entry["properties"], tile_map)
            tile._outlines = entry["outlines"]
            for frame, milliseconds in entry["frames"]:
                tile.frames.append((self.get_tile(frame).image, milliseconds / 1000))
                tile._duration += milliseconds / 1000

    def __repr__(self) -> str:
        return f"<Tileset {self.name!r}>"

    def get_tile(self, tile_id: int) -> Tile:
        """Return the tile with this number. A sheet's run from 0, row by row."""
        tile = self._tiles.get(tile_id)
        if tile is None:
            tile_id = checks.whole("A tile's ID", tile_id, -LARGEST_NUMBER, LARGEST_NUMBER)
            width, height, margin, spacing, columns, count = self._cutting
            if self._sheet is None or not 0 <= tile_id < count:
                raise NotFoundError(
                    f"The tileset {self.name!r} has no tile {tile_id}. Use the ID that Tiled shows."
                )
            x = margin + tile_id % columns * (width + spacing)
            y = margin + tile_id // columns * (height + spacing)
            tile = Tile(self, tile_id, self._sheet.region(x, y, width, height))
            self._tiles[tile_id] = tile
        return tile
