"""The scene object that draws a map's layers."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core import Camera2d, DrawableMapLayer, DrawableTileMap, SceneObject, TileMap, hookimpl
from bge_core.tiles.stamps import Affine
from bge_tiled.pages import Pages, Sight, Window

if TYPE_CHECKING:
    from bge_core import MapLayer, SceneObjectRegistry, View


@hookimpl
def bge_register_scene_objects(registry: SceneObjectRegistry) -> None:
    registry.add(DrawableTileMap, SceneObjectTileMap)
    registry.add(DrawableMapLayer, SceneObjectTileMap)


class SceneObjectTileMap(SceneObject):
    """Draws a map, or the one layer of it that has a z of its own, under a 2D camera."""

    def __init__(self, drawable: DrawableTileMap | DrawableMapLayer) -> None:
        super().__init__(drawable)
        self._whole = drawable.whole if isinstance(drawable, DrawableMapLayer) else drawable
        self._layers = drawable
        self._pages: dict[MapLayer, Pages] = {}

    def update_world_position(self) -> None:
        whole = self._whole
        self._to_world = whole.transform()
        self._color = whole.color.with_alpha(whole.color.a * whole.alpha / 255)

    def find_canvas_position(self, view: View) -> None:
        camera = view.camera
        windows: list[Window] = []
        # The second test lets export drop all this from a game that loads no map.
        if isinstance(camera, Camera2d) and isinstance(self._whole.map, TileMap):
            x, y, width, height = view.viewport
            cos = math.cos(camera.rotation) * camera.zoom
            sin = math.sin(camera.rotation) * camera.zoom
            at = camera.view_position
            eye = Affine(-float(at.x), -float(at.y), 1.0, 0.0, 0.0, 1.0)
            lens = Affine(x + width / 2, y + height / 2, cos, sin, sin, -cos)
            to_canvas = self._to_world.then(eye).then(lens)
            if 1e-12 < abs(to_canvas.area()) < 1e12 and abs(to_canvas.x) + abs(to_canvas.y) < 1e12:
                sight = Sight(to_canvas, to_canvas.inverse().box(x, y, width, height))
                if sight.is_drawable:
                    windows = self._windows(view)
                    for window in windows:
                        window.aim(sight)
        view.state["windows"] = windows

    def perform_draw(self, view: View) -> None:
        smooth = bool(self._whole.smooth)
        time = self._whole.time
        windows: list[Window] = view.state["windows"]
        for window in windows:
            window.draw(view, self._color, smooth, time)

    def _windows(self, view: View) -> list[Window]:
        """Return this port's window on each layer."""
        layers = self._layers.layers
        windows: list[Window] = view.state.get("windows", [])
        if len(windows) != len(layers):
            graphics = view.target.graphics
            self._pages = {each: self._pages.get(each) or Pages(each, graphics) for each in layers}
            windows = [Window(self._pages[each]) for each in layers]
        return windows
