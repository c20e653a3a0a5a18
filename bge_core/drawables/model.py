"""A mesh, shown at an entity."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.drawables.drawable import Drawable
from bge_core.graphics.mesh import Mesh
from bge_core.math.color import Color

if TYPE_CHECKING:
    from bge_core.math.color import ColorLike


class DrawableModel(Drawable):
    """A mesh, with its origin at the entity. It is shaded unless told otherwise."""

    _default_is_shaded = True
    _edge_color: Color | None = None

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

    @property
    def outline_color(self) -> Color | None:
        """The colour of its edges in the wire-frame modes. Other modes outline nothing."""
        return self._edge_color

    @outline_color.setter
    def outline_color(self, value: ColorLike | None) -> None:
        self._edge_color = None if value is None else Color.of(value)
        self._on_edit()

    def _on_edit(self) -> None:
        # The scene would outline every triangle of a drawable that has an outline colour.
        mode = self._draw_mode
        self._outline_color = self._edge_color if mode is not None and mode.draws_edges else None
        super()._on_edit()
