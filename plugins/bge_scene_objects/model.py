"""The scene object of a mesh."""

from __future__ import annotations

from bge_core import DrawableModel, Geometry, SceneObject


class SceneObjectModel(SceneObject):
    """Draws a `DrawableModel`."""

    drawable: DrawableModel

    def build_geometry(self, geometry: Geometry) -> None:
        geometry.add_mesh(self.drawable.mesh)
