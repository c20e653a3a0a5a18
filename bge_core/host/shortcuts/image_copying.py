"""Builds one of a frame's new images for each picture, and copies it to the others.

It leaves the scene's tables as building each would, and makes no scene object for the copies.
"""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING, Any

from bge_core.arrays import FloatArray, IntArray
from bge_core.drawables.image import DrawableImage
from bge_core.platform import kernel
from bge_core.render.world.objects import (
    FIRST_POINT,
    FIRST_PRIMITIVE,
    FRAME_POINT,
    OBJECT_SIZE,
    POINT_COUNT,
    POINT_SIZE,
    PRIMITIVE_COUNT,
    PRIMITIVE_SIZE,
    REBUILT,
)
from bge_core.render.world.placing import _note_change

if TYPE_CHECKING:
    from bge_core.drawables.drawable import Drawable
    from bge_core.render.scene_object import SceneObject
    from bge_core.render.world.placement import Placement
    from bge_core.render.world.scene import Scene


class ImageCopier:
    """One scene's. Whatever it cannot copy, it leaves to be built."""

    def __init__(self) -> None:
        self.types: dict[type[Drawable], type[SceneObject]] = {}
        """The drawable types whose geometry follows from their `_image`, and what draws each."""
        self.waiting: list[Placement] = []
        """Newcomers of those types, which are here instead of on the scene's `edited` list."""

    def consider(self, drawable_type: Any, drawer_type: type[SceneObject]) -> None:
        """Add a pair to `types`, if neither class changes how the picture is shown."""
        if (
            vars(drawer_type).get("shows_plain_image", False)
            and getattr(drawable_type, "image", None) is DrawableImage.image
        ):
            self.types[drawable_type] = drawer_type

    def build(self, scene: Scene) -> None:
        """Give the waiting their geometry. The scene must have admitted them."""
        waiting, self.waiting = self.waiting, []
        builder = scene._builder
        quad_room, anchors = builder.quad_room, builder.anchors
        originals: dict[object, tuple[Placement, list[int]]] = {}
        try:
            for placement in waiting:
                row = placement.row
                if row < 0:
                    continue
                drawable: Any = placement.drawable
                found = originals.get(drawable._image)
                if found is None:
                    builder.build(placement)
                    if quad_room[row] == 1 and placement.slots:
                        originals[drawable._image] = (placement, [])
                else:
                    original, rows = found
                    if quad_room[row] != 1:
                        builder.make_quad_room(row, 1)
                    if (
                        drawable._anchor is not anchors[row]
                        or drawable._stretch
                        or drawable._flip_x
                        or drawable._flip_y
                    ):
                        builder.fit(row, drawable)
                    placement.slots = original.slots
                    rows.append(row)
                placement.built_version = drawable._geometry_version
                if placement.has_new_settings:
                    scene.edited.append(placement)
                else:
                    placement.is_edited = False
        except BaseException:
            # Nothing is lost: a game that carries on builds the rest.
            scene.edited += [each for each in waiting if each.built_version < 0]
            raise
        finally:
            for original, rows in originals.values():
                if rows:
                    scene.target.graphics._bitmaps.get(original.slots[0])._users += len(rows)
                    scene.changed_count = copy_quad(
                        original.row, array("i", rows), scene.objects, scene.primitives,
                        scene.points, scene.changed, scene.changed_count,
                    )  # fmt: skip


@kernel
def copy_quad(
    original: int,
    rows: IntArray,
    objects: IntArray,
    primitives: IntArray,
    points: FloatArray,
    changed: IntArray,
    count: int,
) -> int:
    """Copy an object's one quad, not yet fitted, to others that have room for it.

    Adds them to `changed[:count]`, and returns its new length.
    """
    primitive = objects[original * OBJECT_SIZE + FIRST_PRIMITIVE] * PRIMITIVE_SIZE
    point = objects[original * OBJECT_SIZE + FIRST_POINT] * POINT_SIZE
    for i in range(len(rows)):
        at = rows[i] * OBJECT_SIZE
        objects[at + PRIMITIVE_COUNT] = 1
        objects[at + POINT_COUNT] = 4
        objects[at + FRAME_POINT] = -1
        to = objects[at + FIRST_PRIMITIVE] * PRIMITIVE_SIZE
        for column in range(PRIMITIVE_SIZE):
            primitives[to + column] = primitives[primitive + column]
        to = objects[at + FIRST_POINT] * POINT_SIZE
        for column in range(4 * POINT_SIZE):
            points[to + column] = points[point + column]
        count = _note_change(objects, changed, count, rows[i], REBUILT)
    return count
