"""Has scene objects declare their geometry, and keeps it in the scene's tables."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core.arrays import FloatArray, IntArray, grow, write_floats, write_ints
from bge_core.platform import kernel
from bge_core.render.geometry import PARTS_OF_FRAME, Geometry
from bge_core.render.world.objects import (
    FIRST_POINT,
    FIRST_PRIMITIVE,
    FRAME_POINT,
    HAS_ANCHOR,
    OBJECT_SIZE,
    PARTS,
    POINT_COUNT,
    POINT_OFFSET,
    POINT_SIZE,
    POSE_SIZE,
    PRIMITIVE_COLOR,
    PRIMITIVE_COUNT,
    PRIMITIVE_OPACITY,
    PRIMITIVE_POINTS,
    PRIMITIVE_SIZE,
    REBUILT,
    SHAPE,
    SHAPE_IMAGE,
    SHAPE_RECTANGLE,
    SOURCE,
)
from bge_core.render.world.placing import _note_change
from bge_core.tables.pools import RangePool, room_for

if TYPE_CHECKING:
    from bge_core.drawables.drawable import Drawable
    from bge_core.render.world.placement import Placement
    from bge_core.render.world.scene import Scene

_NOT_JUST_ANCHORED = (math.nan, math.nan)


class Builder:
    """Gives objects their runs of primitives and points.

    Most objects are one quad, or one and its frame. Their row of the objects' table keeps its
    runs when the object is rebuilt or leaves, and the next quad is written over the last.
    """

    def __init__(self, scene: Scene) -> None:
        self.quad_room: list[int] = []
        """By row: how many quads it keeps runs for. 0 if it has other geometry, or none."""
        self.anchors: list[tuple[float, float] | None] = []
        """By row: the anchor that its columns hold, if they hold no stretch or flip."""
        self._scene = scene
        self._spare: Geometry | None = None
        self._primitive_rows = RangePool()
        self._point_rows = RangePool()

    def reserve(self, capacity: int) -> None:
        """Make room for this many objects."""
        more = capacity - len(self.quad_room)
        self.quad_room += [0] * more
        self.anchors += [_NOT_JUST_ANCHORED] * more

    def build(self, placement: Placement) -> bool:
        """Have an object declare its geometry, and store that. False if it is not ready."""
        geometry = self._spare or Geometry(self._scene.target)
        self._spare = None
        try:
            is_built = placement.scene_object.build_geometry(geometry) is not False
            row = placement.row
            if is_built and row >= 0:
                quads = geometry._quads
                if quads <= 0:
                    self._store_lists(row, geometry)
                else:
                    if quads != self.quad_room[row]:
                        self.make_quad_room(row, quads)
                    scene = self._scene
                    scene.changed_count = write_quad(
                        scene.objects, scene.primitives, scene.points,
                        scene.changed, scene.changed_count, row, 0,
                        geometry._shape, geometry._parts,
                        geometry._slot, geometry._source_x, geometry._source_y,
                        geometry._left, geometry._top, geometry._width, geometry._height,
                    )  # fmt: skip
                    if quads == 2:
                        write_quad(
                            scene.objects, scene.primitives, scene.points,
                            scene.changed, scene.changed_count, row, 1,
                            SHAPE_RECTANGLE, PARTS_OF_FRAME, 0, 0, 0,
                            geometry._frame_left, geometry._frame_top,
                            geometry._frame_width, geometry._frame_height,
                        )  # fmt: skip
                self.fit(row, placement.drawable)
                placement.slots, geometry._slots = geometry._slots, placement.slots
        finally:
            geometry._empty()
            self._spare = geometry
        return is_built

    def fit(self, row: int, drawable: Drawable) -> None:
        """See that a row's columns say how the drawable's points are to be fitted."""
        anchor = drawable._anchor
        if drawable._stretch is not None or drawable._flip_x or drawable._flip_y:
            self.anchors[row] = _NOT_JUST_ANCHORED
        elif anchor is self.anchors[row]:
            return
        else:
            is_written = anchor == self.anchors[row]
            self.anchors[row] = anchor
            if is_written:
                return
        write_floats(self._scene.poses, row * POSE_SIZE + HAS_ANCHOR, drawable._fitting())

    def make_quad_room(self, row: int, quads: int) -> None:
        """Give a row runs for this many quads, in place of those that it has."""
        self._make_room(row, quads, 4 * quads)
        self.quad_room[row] = quads

    def free(self, row: int) -> None:
        """Take back an object's runs."""
        objects = self._scene.objects
        at = row * OBJECT_SIZE
        quads = self.quad_room[row]
        primitive_count = quads if quads > 0 else objects[at + PRIMITIVE_COUNT]
        if primitive_count > 0:
            point_count = 4 * quads if quads > 0 else objects[at + POINT_COUNT]
            self._primitive_rows.give_back(objects[at + FIRST_PRIMITIVE], primitive_count)
            self._point_rows.give_back(objects[at + FIRST_POINT], point_count)
            write_ints(objects, at + FIRST_PRIMITIVE, [0, 0, 0, 0, -1])
            self.quad_room[row] = 0

    def _make_room(self, row: int, primitive_count: int, point_count: int) -> None:
        self.free(row)
        scene = self._scene
        first_primitive = self._primitive_rows.take(primitive_count)
        first_point = self._point_rows.take(point_count)
        if self._primitive_rows.end * PRIMITIVE_SIZE > len(scene.primitives):
            grow(scene.primitives, room_for(self._primitive_rows.end) * PRIMITIVE_SIZE)
        if self._point_rows.end * POINT_SIZE > len(scene.points):
            grow(scene.points, room_for(self._point_rows.end) * POINT_SIZE)
        scene.objects[row * OBJECT_SIZE + FIRST_PRIMITIVE] = first_primitive
        scene.objects[row * OBJECT_SIZE + FIRST_POINT] = first_point

    def _store_lists(self, row: int, geometry: Geometry) -> None:
        primitive_count = len(geometry._primitives) // PRIMITIVE_SIZE
        point_count = len(geometry._points) // POINT_SIZE
        self._make_room(row, primitive_count, point_count)
        scene = self._scene
        objects = scene.objects
        at = row * OBJECT_SIZE
        objects[at + PRIMITIVE_COUNT] = primitive_count
        objects[at + POINT_COUNT] = point_count
        objects[at + FRAME_POINT] = geometry._frame_point
        first_primitive = objects[at + FIRST_PRIMITIVE]
        write_ints(scene.primitives, first_primitive * PRIMITIVE_SIZE, geometry._primitives)
        write_floats(scene.points, objects[at + FIRST_POINT] * POINT_SIZE, geometry._points)
        scene._mark(row, REBUILT)


@kernel
def write_quad(
    objects: IntArray,
    primitives: IntArray,
    points: FloatArray,
    changed: IntArray,
    count: int,
    row: int,
    index: int,
    shape: int,
    parts: int,
    slot: int,
    source_x: int,
    source_y: int,
    left: float,
    top: float,
    width: float,
    height: float,
) -> int:
    """Make this an object's last primitive: with `index` 0 its only one, and with 1 its frame.

    Adds the object to `changed[:count]`, and returns its new length.
    """
    at = row * OBJECT_SIZE
    objects[at + PRIMITIVE_COUNT] = index + 1
    objects[at + POINT_COUNT] = 4 * index + 4
    objects[at + FRAME_POINT] = -1 if index == 0 else 4
    primitive = (objects[at + FIRST_PRIMITIVE] + index) * PRIMITIVE_SIZE
    primitives[primitive + SHAPE] = shape
    primitives[primitive + PARTS] = parts
    primitives[primitive + POINT_OFFSET] = 4 * index
    primitives[primitive + PRIMITIVE_POINTS] = 4
    primitives[primitive + PRIMITIVE_COLOR] = 0xFFFFFF
    primitives[primitive + PRIMITIVE_OPACITY] = 255
    primitives[primitive + SOURCE] = slot
    primitives[primitive + SOURCE + 1] = source_x
    primitives[primitive + SOURCE + 2] = source_y
    primitives[primitive + SOURCE + 3] = int(width) if shape == SHAPE_IMAGE else 0
    primitives[primitive + SOURCE + 4] = int(height) if shape == SHAPE_IMAGE else 0
    point = (objects[at + FIRST_POINT] + 4 * index) * POINT_SIZE
    for corner in range(4):
        is_right = corner == 1 or corner == 2
        points[point] = left + width if is_right else left
        points[point + 1] = top - height if corner > 1 else top
        points[point + 2] = 0.0
        points[point + 3] = 1.0 if is_right else 0.0
        points[point + 4] = 1.0 if corner > 1 else 0.0
        point += POINT_SIZE
    return _note_change(objects, changed, count, row, REBUILT)
