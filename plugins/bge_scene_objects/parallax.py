"""Draws a parallax layer: a scrolling backdrop in 2D, and a sky in 3D."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core import Camera3d, SceneObject, Vec3, prepare_kernels

if TYPE_CHECKING:
    from bge_core import DrawableParallaxLayer, View

_LARGEST = 1e15


class SceneObjectParallaxLayer(SceneObject):
    """Draws a `DrawableParallaxLayer`."""

    drawable: DrawableParallaxLayer
    layer = -2
    _reference: Vec3 | None = None

    def __init__(self, drawable: DrawableParallaxLayer) -> None:
        super().__init__(drawable)
        # Here, so that a game without parallax does not compile its kernel.
        from bge_scene_objects.parallax_rows import ParallaxRows

        prepare_kernels()
        self._rows = ParallaxRows()

    def update_world_position(self) -> None:
        backdrop = self.drawable
        entity = backdrop.entity
        self._origin = self.world_position
        scale = backdrop.scale if entity is None else backdrop.scale * entity.scale
        self._width = backdrop.width * scale.x
        self._height = backdrop.height * scale.y
        if self._reference is None:
            # Without the offset, which would otherwise cancel out as the factor nears 0.
            start = Vec3() if entity is None else entity.position.copy()
            if math.isfinite(start.x + start.y):
                self._reference = start

    def find_canvas_position(self, view: View) -> None:
        camera = view.camera
        tiling = self._sky(view, camera) if isinstance(camera, Camera3d) else self._backdrop(view)
        view.state["tiling"] = tiling

    def perform_draw(self, view: View) -> bool:
        tiling: list[float] | None = view.state["tiling"]
        return tiling is not None and self._rows.draw(view, self.drawable, tiling)

    def is_deterministic_draw_failure(self, view: View) -> bool:
        return True

    def _backdrop(self, view: View) -> list[float] | None:
        """Return a tile and the viewport, in the columns that `parallax_rows` names."""
        if self._reference is None:
            return None
        factor_x, factor_y = self.drawable.parallax_factor
        travel = view.camera.view_position - self._reference
        at = self._origin + Vec3(travel.x * (1 - factor_x), travel.y * (1 - factor_y))
        # Edges are measured at the camera, where distance from the origin costs least precision.
        eye = view.camera.view_position
        centre = view.world_to_canvas(eye)
        corner = view.world_to_canvas(at)
        right = view.world_to_canvas(eye + Vec3(self._width, 0.0))
        below = view.world_to_canvas(eye - Vec3(0.0, self._height))
        if centre is None or corner is None or right is None or below is None:
            return None
        x, y, width, height = view.viewport
        return [
            corner.x, corner.y, right.x - centre.x, right.y - centre.y,
            below.x - centre.x, below.y - centre.y, x, y, width, height,
        ]  # fmt: skip

    def _sky(self, view: View, camera: Camera3d) -> list[float] | None:
        backdrop = self.drawable
        forward = camera.orientation.normalized()
        right_y, up_y = float(camera.right.y), float(camera.up.y)
        tile_width, tile_height = float(self._width), float(self._height)
        level = math.hypot(right_y, up_y)
        if not (level > 1e-6 and 1e-6 < abs(tile_width) < _LARGEST):
            return None
        x, y, width, height = view.viewport
        focal = float(camera.focal_length(width))
        cos, sin = up_y / level, right_y / level
        turn = math.tau * focal * float(backdrop.parallax_factor[0])
        if not abs(turn) < _LARGEST:
            return None
        if backdrop.repeat_x and turn != 0:
            # A whole number of tiles to a turn, or the sky would jump where the yaw wraps.
            turn = math.copysign(max(1, round(abs(turn / tile_width))) * tile_width, turn)
        scroll = turn * math.atan2(forward.x, -forward.z) / math.tau
        offset = backdrop.offset
        left = offset.x - tile_width / 2 - scroll
        top = focal * forward.y / level - offset.y - tile_height
        return [
            x + width / 2 + cos * left - sin * top, y + height / 2 + sin * left + cos * top,
            cos * tile_width, sin * tile_width, -sin * tile_height, cos * tile_height,
            x, y, width, height,
        ]  # fmt: skip
