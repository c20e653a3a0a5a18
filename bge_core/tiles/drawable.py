"""The drawables that show a map."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.drawables.drawable import Drawable
from bge_core.errors import StateError
from bge_core.game.record_holder import record_of
from bge_core.tiles.stamps import Affine
from bge_core.tiles.tile_map import check_map

if TYPE_CHECKING:
    from bge_core.tiles.layer import MapLayer
    from bge_core.tiles.tile_map import TileMap


class DrawableTileMap(Drawable):
    """A map, one pixel a unit, with the top left of its picture at the entity unless anchored.

    Outlines and `draw_mode` do not apply, nor does any rotation but that about z.
    """

    def __init__(self, tile_map: TileMap, **options: Any) -> None:
        self.map = check_map(tile_map)
        """The `TileMap` that it shows."""
        self._raised: list[DrawableMapLayer] = []
        super().__init__(**options)
        self.layers = list(tile_map.layers)
        """The layers that it draws at its own z."""
        self.time = 0.0
        """Seconds into the tiles' animations."""
        tile_map._drawable = self

    def on_tick(self, dt: float) -> None:
        """Advance the animations."""
        self.time += dt

    def set_layer_z(self, name: str, z: float) -> None:
        """Draw a layer, or a group's layers, this far in front of the map's own z."""
        z = checks.number("z", z)
        if self._entity is None:
            raise StateError("Attach this map to an entity before giving its layers a z.")
        for layer in self.map.find_layers(name):
            if layer in self.layers:
                self.layers.remove(layer)
                self._raised.append(DrawableMapLayer(self, layer))
            for part in self._raised:
                if part.layers[0] is layer:
                    part._z = z
        self._attach_layers()
        self._on_edit()

    def transform(self) -> Affine:
        """Return the transform from its picture's pixels, y down, to the world's x and y."""
        entity = self._entity
        frame = self._from_entity()
        return (
            frame
            if entity is None
            else frame.then(Affine(entity.position.x, entity.position.y, 1, 0, 0, 1))
        )

    def _from_entity(self) -> Affine:
        """Return the transform from its pixels to world units from the entity's position."""
        tile_map = self.map
        width, height = self._stretch or (tile_map.pixel_width, tile_map.pixel_height)
        anchor_x, anchor_y = self._anchor or (0.0, 0.0)
        across = width * self.scale.x
        down = -height * self.scale.y
        frame = Affine(
            ((1 if self._flip_x else 0) - anchor_x) * across,
            ((1 if self._flip_y else 0) - anchor_y) * down,
            (-across if self._flip_x else across) / tile_map.pixel_width,
            0.0,
            0.0,
            (-down if self._flip_y else down) / tile_map.pixel_height,
        ).then(Affine.turn(self.rotation.z, self.offset.x, self.offset.y))
        entity = self._entity
        if entity is not None:
            frame = frame.then(Affine(0, 0, entity.scale.x, 0, 0, entity.scale.y))
            frame = frame.then(Affine.turn(entity.rotation.z, 0.0, 0.0))
        return frame

    def _world_z(self) -> float:
        entity = self._entity
        return (
            self.offset.z if entity is None else entity.position.z + self.offset.z * entity.scale.z
        )

    def invalidate_geometry(self) -> None:
        """Announce a change of shape, which the layers that have a z of their own share."""
        super().invalidate_geometry()
        self._on_edit()

    def _on_edit(self) -> None:
        super()._on_edit()
        for part in self._raised:
            part._enabled = self._enabled
            part._layer = self._layer
            part._blend = self._blend
            part.offset = (0.0, 0.0, self.offset.z + part._z)

    def _attach_layers(self) -> None:
        """Give its entity the drawables of the raised layers that it lacks."""
        entity = self._entity
        if entity is None:
            return
        record = record_of(entity)
        own_name = next(key for key, each in record.drawables.items() if each is self)
        for part in self._raised:
            if part._entity is None:
                layer = part.layers[0]
                part._name = f"{own_name}/{self.map.layers.index(layer)}/{layer.name}"
                entity.add_drawable(part._name, part)
                early = record.attached_early
                if early is not None and any(each is self for each in early):
                    # The map will stay on the entity when that leaves the game, so this must too.
                    early.append(part)

    def _detach_layers(self) -> None:
        """Take its other drawables off the entity, as it leaves itself."""
        for part in self._raised:
            if part._entity is not None:
                part._entity.remove_drawable(part._name)


class DrawableMapLayer(Drawable):
    """A layer that `set_layer_z` has given a z. All its other settings are those of `whole`."""

    def __init__(self, whole: DrawableTileMap, layer: MapLayer) -> None:
        self.whole = whole
        """The `DrawableTileMap` that it is part of."""
        self.layers = [layer]
        """The map's layers that it shows."""
        self._z = 0.0
        self._name = ""
        super().__init__()
