"""Draws a plane, as the part of the viewport whose rays hit it."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core import Camera3d, SceneObject, prepare_kernels

if TYPE_CHECKING:
    from bge_core import DrawablePlane, View

# In camera heights. It keeps 1 / depth above 0, and is far less than a pixel from the horizon.
_FARTHEST = 100000.0


class SceneObjectPlane(SceneObject):
    """Draws a `DrawablePlane` as one polygon, with bands of fog over it."""

    drawable: DrawablePlane
    layer = -1

    def __init__(self, drawable: DrawablePlane) -> None:
        super().__init__(drawable)
        # Here, so that a game without planes does not compile their kernel.
        from bge_scene_objects.plane_rows import PlaneRows

        prepare_kernels()
        self._rows = PlaneRows()

    def update_world_position(self) -> None:
        plane = self.drawable
        self._origin = self.world_position
        width = 1.0 if plane.image is None else plane.width
        height = 1.0 if plane.image is None else plane.height
        across = self.to_world((-width if plane.flip_x else width, 0.0, 0.0)) - self._origin
        down = self.to_world((0.0, 0.0, -height if plane.flip_y else height)) - self._origin
        self._normal = down.cross(across)
        area_squared = self._normal.length_squared()
        self._has_area = 1e-200 < area_squared < math.inf
        if self._has_area:
            # A dot product with one of these gives a distance in images.
            self._per_across = self._normal.cross(down) / area_squared
            self._per_down = across.cross(self._normal) / area_squared
            self._normal = self._normal / math.sqrt(area_squared)

    def find_canvas_position(self, view: View) -> None:
        view.state["sight"] = self._sight(view)

    def perform_draw(self, view: View) -> None:
        sight: list[float] | None = view.state["sight"]
        if sight is not None:
            self._rows.draw(view, self.drawable, sight)

    def _sight(self, view: View) -> list[float] | None:
        """Return the camera and the plane, in the columns that `plane_rows` names."""
        camera = view.camera
        if not (self._has_area and isinstance(camera, Camera3d)):
            return None
        eye = camera.view_position - self._origin
        altitude = eye.dot(self._normal)
        if not (abs(altitude) > 1e-9 and eye.length_squared() < 1e200):
            return None
        x, y, width, height = view.viewport
        right, up, ahead = camera.right, camera.up, camera.orientation.normalized()
        toward = self._normal / -altitude
        sight: list[float] = [
            x, y, width, height, camera.focal_length(width),
            right.x, right.y, right.z, up.x, up.y, up.z, ahead.x, ahead.y, ahead.z,
            camera.near, min(camera.far, abs(altitude) * _FARTHEST),
            abs(altitude), toward.x, toward.y, toward.z,
        ]  # fmt: skip
        plane = self.drawable
        if plane.image is not None:
            for axis in (self._per_across, self._per_down):
                place = eye.dot(axis) + 0.5
                if not math.isfinite(place):
                    return None
                sight += [place % 1.0 if plane.tiled else place, axis.x, axis.y, axis.z]
        return sight
