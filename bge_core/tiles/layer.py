"""What all of a map's layers have, and the layer that is one image."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core.math.color import Color
from bge_core.tiles.properties import read_properties
from bge_core.tiles.stamps import Stamp

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.tiles.tile_map import TileMap

_EVERYWHERE = 1e12
_SMALL_IMAGE = 128 * 128
_MOST_COPIES = 256 * 256


class MapLayer:
    """A layer of a map. The settings of the groups around it are already combined with its own."""

    def __init__(self, data: dict[str, Any], tile_map: TileMap) -> None:
        self.map = tile_map
        """The `TileMap` that it belongs to."""
        self.name = str(data["name"])
        """Its name in Tiled."""
        self.class_name = str(data["class"])
        """The class that Tiled gives it, or an empty text."""
        self.groups: list[str] = data["groups"]
        """The names of the groups that it is in, outermost first."""
        self.properties = read_properties(data["properties"], tile_map)
        """Its custom properties and its groups', by name."""
        self.visible = bool(data["visible"])
        """Whether it is drawn. A hidden layer still collides."""
        self.opacity = float(data["opacity"])
        """From 0 to 1."""
        self.tint = Color.of(data["tint"])
        """The colour that multiplies all of it."""
        self.origin = (float(data["origin"][0]), float(data["origin"][1]))
        """Where its own pixels start in the map's picture, y down."""
        self.parallax_factor = (float(data["parallax"][0]), float(data["parallax"][1]))
        """For x and y: 0 sticks to the screen, and 1 to the world."""
        self.version = 0
        """Goes up whenever its stamps change."""
        self.is_dense = False
        """Whether its stamps are small and many, and so worth drawing once and keeping."""
        self.has_overlaps = True
        """Whether its stamps may cover each other."""
        self.box = [0.0, 0.0, 0.0, 0.0]
        """Left, top, right and bottom around all its stamps, in its own pixels."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}>"

    def stamps_in(self, left: float, top: float, right: float, bottom: float) -> list[Stamp]:
        """Return the images that reach into a box of its own pixels, in drawing order."""
        return []

    def has_changed(self, version: int, box: list[float]) -> bool:
        """Whether the stamps in a left, top, right and bottom may differ from that version's."""
        return version != self.version


class ImageLayer(MapLayer):
    """A layer that is one picture, which may repeat."""

    def __init__(self, data: dict[str, Any], tile_map: TileMap, bitmaps: list[Bitmap]) -> None:
        super().__init__(data, tile_map)
        image = None if data["image"] is None else bitmaps[data["image"]]
        self.image = image
        """Its picture, or None."""
        self._repeat_x = bool(data["repeat"][0])
        self._repeat_y = bool(data["repeat"][1])
        if image is not None:
            self.box = [
                -_EVERYWHERE if self._repeat_x else 0.0,
                -_EVERYWHERE if self._repeat_y else 0.0,
                _EVERYWHERE if self._repeat_x else float(image.width),
                _EVERYWHERE if self._repeat_y else float(image.height),
            ]
            repeats = self._repeat_x or self._repeat_y
            self.is_dense = repeats and image.width * image.height < _SMALL_IMAGE

    def stamps_in(self, left: float, top: float, right: float, bottom: float) -> list[Stamp]:
        image = self.image
        if image is None:
            return []
        width = image.width
        height = image.height
        box = self.box
        # From very far off, copies that are too small to make out are drawn larger and fewer.
        across = (min(right, box[2]) - max(left, box[0])) / width
        down = (min(bottom, box[3]) - max(top, box[1])) / height
        if across <= 0 or down <= 0:
            return []
        while max(across, 1.0) * max(down, 1.0) > _MOST_COPIES:
            if across > down:
                across, width = across / 2, width * 2
            else:
                down, height = down / 2, height * 2
        look = Stamp.of(image, 0.0, 0.0, width, height).look
        columns = range(
            math.floor(max(left, box[0]) / width), math.ceil(min(right, box[2]) / width)
        )
        rows = range(math.floor(max(top, box[1]) / height), math.ceil(min(bottom, box[3]) / height))
        return [Stamp(look, column * width, row * height) for row in rows for column in columns]
