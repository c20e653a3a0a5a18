"""Shows a map."""

from __future__ import annotations

import math

from bge_core import MapObject, ObjectLayer, Renderer
from bge_viewer.flat import FlatViewer
from bge_viewer.viewer import ACCENT, TEXT, counted

_MOST_CELLS_IN_VIEW = 100_000
_MOST_OUTLINES = 500
_WIDEST_LABEL = 200


class MapViewer(FlatViewer):
    """Pans and zooms, shows the layers one at a time, and outlines the objects."""

    keys = (("Arrows or drag", "pan"), ("Enter", "layer"), ("O", "objects"), ("P", "pause"))

    def load(self) -> None:
        self._map = level = self.game.load_map(self.file)
        self.size = (max(level.pixel_width, 1), max(level.pixel_height, 1))
        self._drawable = self.add_tile_map("map", level)
        self._as_saved = [layer.visible for layer in level.layers]
        self._lone_layer = 0
        """Counted from 1; 0 shows the map as it was saved."""
        self._outlines_objects = False
        self._paused_at: float | None = None
        if level.background_color is not None:
            color = level.background_color.with_alpha(255).to_hex()
            self.paint_backdrop(color, color)
        # Every cell in view has to be decoded and painted, which for a vast map takes minutes.
        cell = level.tile_width * level.tile_height
        if self.size[0] * self.size[1] > _MOST_CELLS_IN_VIEW * cell:
            self.least_zoom = math.sqrt(self.stage[2] * self.stage[3] / cell / _MOST_CELLS_IN_VIEW)
        cells = "infinite" if level.is_infinite else f"{level.columns} x {level.rows} cells"
        self.facts = (
            f"Map of {level.pixel_width} x {level.pixel_height} pixels, {level.grid.orientation}, "
            f"{cells}, tiles of {level.tile_width} x {level.tile_height}, "
            f"{counted(len(level.layers), 'layer')}, {counted(len(level.tilesets), 'tileset')}, "
            f"{counted(len(level.find_objects()), 'object')}"
        )

    def press(self, button: str) -> None:
        if button == "ok":
            self._lone_layer = (self._lone_layer + 1) % (len(self._as_saved) + 1)
            for index, layer in enumerate(self._map.layers):
                is_chosen = index + 1 == self._lone_layer
                layer.visible = is_chosen if self._lone_layer else self._as_saved[index]
        elif button == "options":
            self._outlines_objects = not self._outlines_objects
        elif button == "play":
            self._paused_at = self._drawable.time if self._paused_at is None else None

    def on_draw_begin(self, renderer: Renderer) -> None:
        super().on_draw_begin(renderer)
        if self._paused_at is not None:
            self._drawable.time = self._paused_at
        self._drawable.smooth = self.game.camera.zoom < 1

    def on_draw_end(self, renderer: Renderer) -> None:
        if self._outlines_objects:
            for each in self._objects_in_view()[:_MOST_OUTLINES]:
                self._outline(renderer, each)
        super().on_draw_end(renderer)

    def status(self) -> str:
        layers = "all visible layers"
        if self._lone_layer:
            layer = self._map.layers[self._lone_layer - 1]
            name = "/".join([*layer.groups, layer.name])
            layers = f"layer {self._lone_layer} of {len(self._as_saved)}: {name}"
        line = f"{super().status()}, {layers}{'' if self._paused_at is None else ', paused'}"
        if pixel := self.pixel_under_pointer():
            cell = self._map.world_to_cell(self._map.pixel_to_world(*pixel))
            line += f". Pixel {pixel}, cell {cell}"
        return line

    def _objects_in_view(self) -> list[MapObject]:
        area = self.game.camera.visible_area
        return [
            each
            for layer in self._map.layers
            if layer.visible and isinstance(layer, ObjectLayer)
            for each in layer.objects
            if abs(each.center.x - area.center.x) < (area.width + each.width) / 2
            and abs(each.center.y - area.center.y) < (area.height + each.height) / 2
        ]

    def _outline(self, renderer: Renderer, spot: MapObject) -> None:
        to_canvas = self.game.camera.world_to_canvas
        points = [to_canvas(point) for point in spot.points]
        ends = points[1:] if spot.shape == "polyline" else points[1:] + points[:1]
        for start, end in zip(points, ends, strict=False):
            renderer.draw_line(start.x, start.y, end.x, end.y, ACCENT)
        at = to_canvas(spot.position)
        renderer.draw_circle(at.x, at.y, 3, ACCENT)
        if label := spot.name or spot.class_name:
            x, y = round(at.x) + 6, round(at.y) - 10
            self.write(renderer, label, x + 1, y + 1, "black", _WIDEST_LABEL)
            self.write(renderer, label, x, y, TEXT, _WIDEST_LABEL)
