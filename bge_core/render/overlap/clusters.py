"""Groups a perspective queue's objects that overlap, and puts their rows in drawing order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.arrays import floats, grow, ints
from bge_core.graphics.draw_list import VERTEX_SIZE
from bge_core.render.deep.perspective_queueing import SPAN_FARTHEST, SPAN_NEAREST, SPAN_SIZE
from bge_core.render.distance import distance_in_front
from bge_core.render.overlap import clustering, interleaving
from bge_core.render.overlap.hulls import FARTHEST, MIN_VALID_HULL_POINTS
from bge_core.render.overlap.interleaving import NOTE_SIZE
from bge_core.render.overlap.sweeping import BOX_SIZE, GROUP_SIZE, MEMBER_SIZE, PARENT, sweep_groups
from bge_core.render.world.objects import IS_PER_FRAME, OBJECT_SIZE

if TYPE_CHECKING:
    from bge_core.render.deep.perspective_queue import PerspectiveQueue
    from bge_core.render.overlap.units import Units
    from bge_core.render.scene_object import SceneObject
    from bge_core.render.view import View


class Clusters:
    """One port's overlap clusters. Where they cannot change the picture, they wait to be asked."""

    def __init__(self) -> None:
        self.is_on = True
        self._queue: PerspectiveQueue | None = None
        """The queue as it was last arranged, if that was with clusters on."""
        self._is_grouped = False
        self._drawn: list[tuple[int, View, int]] = []
        self._background_count = ints(1)
        # By object:
        self._births = floats(0)
        self._takes_part = ints(0)
        self._marks = ints(0)
        self._boxes = floats(0)
        self._members = ints(0)
        self._box_groups = ints(0)
        self._sweep_keys = floats(0)
        self._notes = floats(0)
        # Lists of objects:
        self._order = ints(0)
        self._order_count = 0
        self._found = ints(0)
        # By row or by vertex:
        self._faces = ints(0)
        self._face_keys = floats(0)
        self._points = floats(0)
        self._hulls = floats(0)
        self._run = ints(0)
        self._scratch = ints(0)

    def note_drawn(self, row: int, view: View, first_row: int) -> None:
        """Note that a per-frame object has drawn, from this row of the draw list."""
        if self.is_on:
            self._drawn.append((row, view, first_row))

    def forget_drawn(self) -> None:
        """Call before per-frame objects draw, since a frame that raised leaves its notes behind."""
        self._drawn = []

    def arrange(self, queue: PerspectiveQueue, units: Units) -> None:
        """Fill `units` from the queue, which is already far to near."""
        objects = queue._scene.objects
        grow(self._run, len(units.rows))
        grow(self._scratch, len(units.rows))
        self._queue = queue if self.is_on else None
        self._is_grouped = False
        face_count = 0
        if self.is_on:
            self._meet_strangers(queue)
            # Per-frame rows are overwritten in the next frame, so they cannot wait to be asked.
            is_needed = self._measure_drawn(queue) or interleaving.any_has_depth(
                queue._queue, queue._count, objects, queue._seats, queue._keys, queue._row_keys,
                self._takes_part,
            )  # fmt: skip
            if is_needed and self._group(queue):
                grow(self._faces, len(units.rows))
                grow(self._face_keys, 2 * len(units.rows))
                face_count = interleaving.split_objects(
                    queue._queue, queue._count, objects, queue._seats, queue._keys, queue._spans,
                    queue._row_keys, self._members, self._notes, self._faces, self._face_keys,
                    self._scratch,
                )  # fmt: skip
                units.reserve(queue._count + face_count)
        units.count = interleaving.make_units(
            queue._queue, queue._count, objects, queue._seats, queue._keys, queue._spans,
            queue._row_keys, self._members, self._notes, self._faces, face_count, self._face_keys,
            self._run, self._scratch, units.rows, units.starts, units.places,
            self._background_count,
        )  # fmt: skip
        units.background_count = self._background_count[0]

    def member_count(self, row: int) -> int:
        """Return the size of the cluster that an object was in."""
        queue = self._grouped_queue()
        if queue is None or not 0 <= row < len(self._marks) or not queue._holds(row):
            return 1
        return max(1, self._members[row * MEMBER_SIZE + GROUP_SIZE])

    def listed(self) -> list[list[SceneObject]]:
        """Return the scene objects that were shown, cluster by cluster."""
        queue = self._grouped_queue()
        if queue is None:
            return []
        clusters: dict[int, list[SceneObject]] = {}
        for i in range(queue._count):
            row = queue._queue[i]
            placement = queue._scene.placements[row]
            if placement is not None and row < len(self._marks) and placement.is_on_screen():
                root = self._members[row * MEMBER_SIZE + PARENT]
                clusters.setdefault(root, []).append(placement.scene_object)
        return list(clusters.values())

    def _grouped_queue(self) -> PerspectiveQueue | None:
        queue = self._queue
        if queue is not None and not self._is_grouped:
            self._meet_strangers(queue)
            self._group(queue)
        return queue

    def _meet_strangers(self, queue: PerspectiveQueue) -> None:
        """Make room for new objects, and ask those with declared geometry if they take part."""
        capacity = len(queue._queue)
        if capacity > len(self._marks):
            for flags in (self._takes_part, self._marks, self._order, self._found):
                grow(flags, capacity)
            grow(self._births, capacity)
            grow(self._box_groups, capacity)
            grow(self._boxes, capacity * BOX_SIZE)
            grow(self._members, capacity * MEMBER_SIZE)
            grow(self._sweep_keys, capacity * 2)
            grow(self._notes, capacity * NOTE_SIZE)
        scene = queue._scene
        count = clustering.find_strangers(
            queue._queue, queue._count, scene.poses, self._births, self._found
        )
        for row in [self._found[i] for i in range(count)]:
            placement = scene.placements[row]
            self._takes_part[row] = int(
                placement is not None
                and scene.objects[row * OBJECT_SIZE + IS_PER_FRAME] == 0
                and bool(placement.scene_object.participates_in_overlap_detection())
            )

    def _measure_drawn(self, queue: PerspectiveQueue) -> bool:
        """Give per-frame objects their depths and rows' keys, and say whether any takes part."""
        drawn = self._drawn
        self._drawn = []
        row_keys = queue._row_keys
        any_takes_part = False
        for row, view, first_row in drawn:
            depths = _depths_of(view)
            self._takes_part[row] = 1 if depths else 0
            if depths:
                any_takes_part = True
                queue._spans[row * SPAN_SIZE + SPAN_NEAREST] = min(depths)
                queue._spans[row * SPAN_SIZE + SPAN_FARTHEST] = max(depths)
                start = first_row
                for key, end in view._pieces or [(queue._keys[2 * row], view._row_count)]:
                    for piece_row in range(start, end):
                        row_keys[2 * piece_row] = key
                    start = end
        return any_takes_part

    def _group(self, queue: PerspectiveQueue) -> bool:
        """Find the clusters, and say whether there may be any of more than one object."""
        self._is_grouped = True
        draw_list = queue._draw_list
        vertex_room = len(draw_list.vertices) // VERTEX_SIZE
        grow(self._points, 2 * vertex_room)
        grow(self._hulls, 4 * vertex_room)
        grow(self._run, vertex_room)
        grow(self._scratch, max(vertex_room, queue._count))
        count = clustering.box_objects(
            queue._queue, queue._count, queue._scene.objects, queue._seats, queue._keys,
            queue._spans, self._takes_part, draw_list.rows, draw_list.vertices, self._points,
            self._boxes, self._members, self._marks, self._order, self._order_count,
        )  # fmt: skip
        self._order_count = count
        if count < 2:
            return False
        axis = clustering.sparsest_axis(self._order, count, self._boxes)
        # First by boxes alone, since a hull costs a sort of all an object's vertices.
        sweep_groups(
            self._order, count, axis, self._boxes, False, self._hulls, self._members,
            self._sweep_keys, self._scratch,
        )  # fmt: skip
        found = self._found
        members = self._members
        count = clustering.list_suspects(self._order, count, members, self._box_groups, found)
        self._sweep_hulls(queue, count, axis)
        if clustering.needs_true_hulls(found, count, queue._seats, members, self._box_groups):
            self._sweep_hulls(queue, count, axis)
        return count > 0

    def _sweep_hulls(self, queue: PerspectiveQueue, count: int, axis: int) -> None:
        draw_list = queue._draw_list
        clustering.wrap_suspects(
            self._found, count, queue._seats, draw_list.rows, draw_list.vertices, self._points,
            self._run, self._scratch, self._hulls, self._members, self._box_groups,
        )  # fmt: skip
        sweep_groups(
            self._found, count, axis, self._boxes, True, self._hulls, self._members,
            self._sweep_keys, self._scratch,
        )  # fmt: skip


def _depths_of(view: View) -> list[float]:
    """Return depths that span a per-frame object; none if it is not to cluster."""
    drawer = view._placement.scene_object
    if view._placement.row < 0 or drawer.layer != 0:
        return []
    if not drawer.participates_in_overlap_detection():
        return []
    depths = view._depths
    if depths is None:
        points = drawer.get_bounding_points(view.camera)
        depths = []
        if len(points) >= MIN_VALID_HULL_POINTS:
            depths = [distance_in_front(view.camera, point) for point in points]
            is_usable = all(abs(depth) < FARTHEST for depth in depths)
            depths = [min(depths), max(depths)] if is_usable else []
        view._depths = depths
    pieces = view._pieces
    return [*depths, -pieces[0][0], -pieces[-1][0]] if pieces else depths
