"""Draws a particle emitter."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core import Camera2d, Camera3d, SceneObject, prepare_kernels

if TYPE_CHECKING:
    from bge_core import DrawableParticles, View


class SceneObjectParticles(SceneObject):
    """Draws all of an emitter's particles, oldest first, at the emitter's place in the order.

    It gives no bounds, and so is never culled: particles go where their emitter is not.
    """

    def __init__(self, drawable: DrawableParticles) -> None:
        super().__init__(drawable)
        # Here, so that a game without particles does not compile their kernel.
        from bge_scene_objects.particle_rows import ParticleRows

        prepare_kernels()
        self._rows = ParticleRows()
        self._aimed_for: View | None = None

    def find_canvas_position(self, view: View) -> None:
        self._aimed_for = None

    def perform_draw(self, view: View) -> None:
        emitter: DrawableParticles = self.drawable
        if emitter.count > 0:
            if view is not self._aimed_for:
                self._rows.aim(_lens(view))
                self._aimed_for = view
            self._rows.draw(view, emitter)


def _lens(view: View) -> list[float]:
    """Return the camera and the viewport, in the columns that `particle_rows` names."""
    camera = view.camera
    x, y, width, height = view.viewport
    at = camera.view_position
    lens = [float(x), float(y), float(x + width), float(y + height), at.x, at.y, at.z]
    if isinstance(camera, Camera3d):
        for axis in (camera.right, camera.up, camera.orientation.normalized()):
            lens += [axis.x, axis.y, axis.z]
        lens += [0.0, camera.focal_length(width), camera.near, camera.far]
        lens.append(0.0 if view.mode.scales_with_distance else 1.0)
    elif isinstance(camera, Camera2d):
        # A perspective camera that finds everything at a depth of 1.
        cos = math.cos(camera.rotation)
        sin = math.sin(camera.rotation)
        lens += [cos, sin, 0.0, -sin, cos, 0.0, 0.0, 0.0, 0.0, 1.0, camera.zoom, 0.5, 2.0, 0.0]
    return lens
