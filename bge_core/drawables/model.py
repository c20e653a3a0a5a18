"""A mesh, shown at an entity."""

from __future__ import annotations

from typing import Any

from bge_core import checks
from bge_core.drawables.drawable import Drawable
from bge_core.graphics.mesh import Mesh


class DrawableModel(Drawable):
    """A mesh, with its origin at the entity. It is shaded unless told otherwise."""

    _default_is_shaded = True

    def __init__(self, mesh: Mesh, **options: Any) -> None:
        super().__init__(**options)
        self.mesh = mesh

    @property
    def mesh(self) -> Mesh:
        """Its triangles. Assign another, or change this one and call `invalidate_geometry`."""
        return self._mesh

    @mesh.setter
    def mesh(self, value: Mesh) -> None:
        if not isinstance(value, Mesh):
            raise checks.wrong_kind("A model's mesh", "a Mesh (from load_model)", value)
        self._mesh = value
        self.invalidate_geometry()
