"""One object's turn in one pass, as a listener sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import checks, platform
from bge_core.graphics.blends import BLENDS
from bge_core.graphics.draw_list import (
    BITMAP,
    BLEND,
    OP_IMAGE,
    OP_TEXTURED_FAN,
    OPERATION,
    ROW_SIZE,
    SAMPLE_SMOOTH,
    SAMPLING,
    SOURCE_HEIGHT,
    SOURCE_WIDTH,
    SOURCE_X,
    SOURCE_Y,
)
from bge_core.render.distance import distance_in_front
from bge_core.render.draw_mode import DrawMode
from bge_core.render.passes.edits import NO_TEXTURE, UNCHANGED
from bge_core.render.passes.material import Material
from bge_core.render.world.declared_mesh import declared_mesh
from bge_core.render.world.objects import MODE, OBJECT_SIZE

if TYPE_CHECKING:
    from bge_core.game.entity import GameEntity
    from bge_core.graphics.bitmap import Bitmap, Region
    from bge_core.graphics.draw_list import DrawList
    from bge_core.graphics.mesh import Mesh
    from bge_core.render.passes.invocation import Invocation
    from bge_core.render.port import Port
    from bge_core.render.scene_object import SceneObject
    from bge_core.render.world.placement import Placement


class RenderOperation:
    """A mesh and a material that are about to be drawn.

    A listener may hide it, or change its material or draw mode. That holds for this pass
    alone, and the drawable is left as it was.
    """

    __slots__ = (
        "_draw_list",
        "_first_row",
        "_material",
        "_mode",
        "_original",
        "_own_mode",
        "_placement",
        "drawable",
        "hidden",
        "invocation",
    )

    def __init__(
        self, invocation: Invocation, placement: Placement, draw_list: DrawList, first_row: int
    ) -> None:
        self.invocation = invocation
        """The pass."""
        self.drawable = placement.drawable
        """What is drawn. A change to this is a change to the game, and shows next frame."""
        self.hidden = False
        """Whether it is left out of this pass. Later listeners see it all the same."""
        self._placement = placement
        self._draw_list = draw_list
        self._first_row = first_row
        self._own_mode = placement.scene.objects[placement.row * OBJECT_SIZE + MODE]
        self._mode: DrawMode | None = None
        self._original: Material | None = None
        self._material: Material | None = None

    def __repr__(self) -> str:
        return f"<RenderOperation {self.drawable!r} of {self.entity!r}>"

    def hide(self) -> None:
        """Leave it out of this pass."""
        self.hidden = True

    @property
    def port(self) -> Port:
        """The port that it is seen through."""
        return self.invocation.port

    @property
    def entity(self) -> GameEntity | None:
        """The entity that the drawable is attached to."""
        return self.drawable.entity

    @property
    def scene_object(self) -> SceneObject:
        """What draws the drawable."""
        return self._placement.scene_object

    @property
    def layer(self) -> int:
        """The drawable's layer."""
        return self.drawable.layer

    @property
    def depth(self) -> float:
        """Units from the camera to the drawable's origin, along the line of sight."""
        place = self.scene_object.get_position_for_camera_distance()
        return distance_in_front(self.port.camera, place)

    @property
    def mesh(self) -> Mesh | None:
        """A copy of its faces, in the drawable's own space; None if it declares none."""
        return declared_mesh(self._placement)

    @property
    def material(self) -> Material:
        """How it is painted. Change this, or assign another, which is copied."""
        material = self._material
        if material is None:
            material = self._own_material().copy()
            self._material = material
        return material

    @material.setter
    def material(self, value: Material) -> None:
        if not isinstance(value, Material):
            raise checks.wrong_kind("material", "a Material", value)
        self._material = value.copy()

    @property
    def draw_mode(self) -> str:
        """The name of its draw mode. Set it to a name, or to a `DrawMode` of your own."""
        return (self._mode or self._placement.scene.modes[self._own_mode]).name

    @draw_mode.setter
    def draw_mode(self, value: str | DrawMode) -> None:
        mode = value if isinstance(value, DrawMode) else platform.draw_modes().get(value)
        self._mode = None if mode is self._placement.scene.modes[self._own_mode] else mode

    def _own_material(self) -> Material:
        original = self._original
        if original is None:
            drawable = self.drawable
            draw_list = self._draw_list
            rows = draw_list.rows
            at = self._first_row * ROW_SIZE
            alpha = int(drawable._color._alpha * drawable._alpha / 255 + 0.5)
            original = Material(drawable._color.with_alpha(alpha), blend=BLENDS[rows[at + BLEND]])
            is_smooth = drawable._smooth
            if rows[at + OPERATION] in (OP_IMAGE, OP_TEXTURED_FAN):
                is_smooth = rows[at + SAMPLING] & SAMPLE_SMOOTH != 0
                bitmap = draw_list.bitmaps.get(rows[at + BITMAP])
                width = rows[at + SOURCE_WIDTH]
                height = rows[at + SOURCE_HEIGHT]
                texture: Bitmap | Region = bitmap
                if width != bitmap.width or height != bitmap.height:
                    texture = bitmap.region(rows[at + SOURCE_X], rows[at + SOURCE_Y], width, height)
                original.texture = texture
            original.sampling = "smooth" if is_smooth else "nearest"
            self._original = original
        return original

    def _edit_columns(self) -> list[int] | None:
        """Return an edit's columns from OLD_RGB to NEW_SOURCE; None if the material is its own."""
        new = self._material
        if new is None:
            return None
        old = self._own_material()
        columns = [old._color._rgb, UNCHANGED, old._color._alpha, UNCHANGED]
        columns += [UNCHANGED, UNCHANGED, UNCHANGED]
        if new._color._rgb != old._color._rgb:
            columns[1] = new._color._rgb
        if new._color._alpha != old._color._alpha:
            columns[3] = new._color._alpha
        if new._blend != old._blend:
            columns[4] = BLENDS.index(new._blend)
        if new._sampling != old._sampling or new._texture is not old._texture:
            columns[5] = SAMPLE_SMOOTH if new._sampling == "smooth" else 0
        if new._texture is None and old._texture is not None:
            columns[6] = NO_TEXTURE
        return columns

    def _new_texture(self) -> Bitmap | Region | None:
        new = self._material
        if new is None or new._texture is self._own_material()._texture:
            return None
        return new._texture
