"""Changes an object's picture in the scene's tables, without building its geometry again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.graphics.bitmap import Region
from bge_core.graphics.graphics import source_columns
from bge_core.render.world.objects import (
    FIRST_PRIMITIVE,
    OBJECT_SIZE,
    PRIMITIVE_COUNT,
    PRIMITIVE_SIZE,
    SOURCE,
)
from bge_core.tables.bodies import MOVED

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.render.world.placement import Placement


def swap_image(placement: Placement, earlier: Bitmap | Region, image: Bitmap | Region) -> bool:
    """Show `image` in place of `earlier`. False if that takes more than another source."""
    width: int = earlier.width
    height: int = earlier.height
    if (
        placement.built_version != placement.drawable._geometry_version
        or len(placement.slots) != 1
        or image.width != width
        or image.height != height
        or (image.pivot is not earlier.pivot and image.pivot != earlier.pivot)
    ):
        return False
    scene = placement.scene
    row: int = placement.row
    primitives = scene.primitives
    at = scene.objects[row * OBJECT_SIZE + FIRST_PRIMITIVE] * PRIMITIVE_SIZE + SOURCE
    # A scene object of the game's own may have built something else from the picture.
    x: int = 0
    y: int = 0
    sheet = None
    if isinstance(earlier, Region):
        x = earlier.x
        y = earlier.y
        sheet = earlier.bitmap
    if (
        scene.objects[row * OBJECT_SIZE + PRIMITIVE_COUNT] != 1
        or primitives[at + 1] != x
        or primitives[at + 2] != y
        or primitives[at + 3] != width
        or primitives[at + 4] != height
    ):
        return False
    if isinstance(image, Region) and image.bitmap is sheet:
        primitives[at + 1] = image.x
        primitives[at + 2] = image.y
    else:
        columns = source_columns(image, scene.target)
        scene._retired_slots += placement.slots
        placement.slots = [columns[0]]
        for column in range(3):
            primitives[at + column] = columns[column]
    scene._mark(row, MOVED)
    for port in scene.ports:
        port.queue._note_swap(row)
    return True
