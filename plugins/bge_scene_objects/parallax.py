"""Draws a parallax layer: a scrolling backdrop in 2D, and a sky in 3D."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core import Camera3d, Color, SceneObject, Vec3

if TYPE_CHECKING:
    from bge_core import DrawableParallaxLayer, View

# More tiles than this are drawn as one repeating polygon, so that tiny ones cost no more.
_MOST_TILES = 48
_LARGEST = 1e15


class _Tiling:
    """Tiles on the canvas: one's top left corner, and its top and left edges, in pixels."""

    def __init__(self, corner: Vec3, across: Vec3, down: Vec3) -> None:
        self.corner = corner
        self.across = across
        self.down = down
        # The part that is in view, in tiles from the corner.
        self.left = 0.0
        self.right = 1.0
        self.top = 0.0
        self.bottom = 1.0

    def at(self, column: float, row: float) -> Vec3:
        return self.corner + self.across * column + self.down * row

    def cover(self, view: View, repeat_x: bool, repeat_y: bool) -> bool:
        """Find the part that is in view, and say whether there is any."""
        width_squared = self.across.length_squared()
        height_squared = self.down.length_squared()
        if not (1e-12 < width_squared < _LARGEST and 1e-12 < height_squared < _LARGEST):
            return False
        if not self.corner.length() < _LARGEST:
            return False
        x, y, width, height = view.viewport
        to_centre = Vec3(x + width / 2, y + height / 2) - self.corner
        column = to_centre.dot(self.across) / width_squared
        row = to_centre.dot(self.down) / height_squared
        columns = (width * abs(self.across.x) + height * abs(self.across.y)) / width_squared / 2
        rows = (width * abs(self.down.x) + height * abs(self.down.y)) / height_squared / 2
        # Counting from a tile in view keeps texel coordinates small.
        if repeat_x:
            self.corner = self.at(column // 1, 0.0)
            column %= 1.0
        if repeat_y:
            self.corner = self.at(0.0, row // 1)
            row %= 1.0
        self.left = column - columns if repeat_x else max(column - columns, 0.0)
        self.right = column + columns if repeat_x else min(column + columns, 1.0)
        self.top = row - rows if repeat_y else max(row - rows, 0.0)
        self.bottom = row + rows if repeat_y else min(row + rows, 1.0)
        return self.left < self.right and self.top < self.bottom


class SceneObjectParallaxLayer(SceneObject):
    """Draws a `DrawableParallaxLayer`."""

    drawable: DrawableParallaxLayer
    layer = -2
    _reference: Vec3 | None = None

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
        backdrop = self.drawable
        if tiling is not None and not tiling.cover(view, backdrop.repeat_x, backdrop.repeat_y):
            tiling = None
        view.state["tiling"] = tiling

    def perform_draw(self, view: View) -> bool:
        tiling: _Tiling | None = view.state["tiling"]
        if tiling is None:
            return False
        backdrop = self.drawable
        image = backdrop.image
        color = Color(255, 255, 255, backdrop.alpha)
        columns = range(math.floor(tiling.left), math.ceil(tiling.right))
        rows = range(math.floor(tiling.top), math.ceil(tiling.bottom))
        is_upright = abs(tiling.across.y) + abs(tiling.down.x) < 1e-9
        count = (tiling.right - tiling.left + 1) * (tiling.bottom - tiling.top + 1)
        flip_x = -1.0 if backdrop.flip_x else 1.0
        flip_y = -1.0 if backdrop.flip_y else 1.0
        if is_upright and count <= _MOST_TILES:
            scale = (flip_x * tiling.across.x / image.width, flip_y * tiling.down.y / image.height)
            anchor = (0.5 - flip_x / 2, 0.5 - flip_y / 2)
            smooth = backdrop.smooth
            for row in rows:
                y = tiling.corner.y + tiling.down.y * row
                for column in columns:
                    x = tiling.corner.x + tiling.across.x * column
                    view.draw_image(
                        image, x, y, color=color, scale=scale, anchor=anchor, smooth=smooth
                    )
        else:
            box = [(tiling.left, tiling.top), (tiling.right, tiling.top)]
            box += [(tiling.right, tiling.bottom), (tiling.left, tiling.bottom)]
            texels = [
                Vec3(
                    (0.5 + (u - 0.5) * flip_x) * image.width,
                    (0.5 + (v - 0.5) * flip_y) * image.height,
                )
                for u, v in box
            ]
            corners = [tiling.at(u, v) for u, v in box]
            view.draw_image_polygon(
                image, texels, corners, repeat=True, color=color, smooth=backdrop.smooth
            )
        return True

    def is_deterministic_draw_failure(self, view: View) -> bool:
        return True

    def _backdrop(self, view: View) -> _Tiling | None:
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
        return _Tiling(corner, right - centre, below - centre)

    def _sky(self, view: View, camera: Camera3d) -> _Tiling | None:
        backdrop = self.drawable
        forward = camera.orientation.normalized()
        level = math.hypot(camera.right.y, camera.up.y)
        if not (level > 1e-6 and 1e-6 < abs(self._width) < _LARGEST):
            return None
        x, y, width, height = view.viewport
        focal = camera.focal_length(width)
        across = Vec3(camera.up.y / level, camera.right.y / level)
        down = Vec3(-across.y, across.x)
        turn = math.tau * focal * backdrop.parallax_factor[0]
        if not abs(turn) < _LARGEST:
            return None
        if backdrop.repeat_x and turn != 0:
            # A whole number of tiles to a turn, or the sky would jump where the yaw wraps.
            turn = math.copysign(max(1, round(abs(turn / self._width))) * self._width, turn)
        scroll = turn * math.atan2(forward.x, -forward.z) / math.tau
        left = backdrop.offset.x - self._width / 2 - scroll
        top = focal * forward.y / level - backdrop.offset.y - self._height
        corner = Vec3(x + width / 2, y + height / 2) + across * left + down * top
        return _Tiling(corner, across * self._width, down * self._height)
