"""Keeps a port's draw list in step with the tree of static faces."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.arrays import FloatArray, IntArray, floats, grow, ints
from bge_core.render.flat.queueing import FRAME, SEAT_ROW_COUNT, SEAT_SIZE
from bge_core.render.static import leaf_threading, tree_walking
from bge_core.render.static.face_tree import FaceTree
from bge_core.render.static.gathering import OUTDATED, RESTYLED, UNTOUCHED
from bge_core.render.static.tree_walking import (
    DRAWN_SIZE,
    MOST_CORNERS,
    NEEDS_SIZE,
    ROW_NEED,
    VERTEX_NEED,
    VISIT_SIZE,
)
from bge_core.render.world.objects import POINT_SIZE

if TYPE_CHECKING:
    from bge_core.render.deep.perspective_queue import PerspectiveQueue
    from bge_core.render.overlap.units import Units
    from bge_core.render.world.scene import Scene


class StaticFaces:
    """The static faces that one port shows, and the place of its moving things among them."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._tree = FaceTree(scene)
        self._state = OUTDATED
        self._modes: list[int] = []
        self._needs = ints(NEEDS_SIZE)
        self._first_row = 0
        self._first_vertex = 0
        self._row_room = 0
        self._vertex_room = 0
        self._drawn_count = 0
        self._drawn = ints(0)
        self._extents = floats(0)
        self._has_extents = False
        self._gaps = ints(0)
        self._visits = ints(0)
        self._stack = ints(0)
        self._face = floats(0)
        self._edges = floats(0)
        self._first_in_gap = ints(0)
        self._next_in_gap = ints(0)

    def update(
        self, queue: PerspectiveQueue, view: FloatArray, modes: IntArray, has_moved: bool
    ) -> None:
        """Follow the scene's changes.

        `has_moved`: the view or the modes changed, and earlier room in the draw list is gone.
        """
        has_new_modes = False
        if has_moved:
            self._row_room = 0
            self._vertex_room = 0
            columns = [modes[i] for i in range(len(modes))]
            has_new_modes = columns != self._modes
            self._modes = columns
        if self._state != OUTDATED and (has_new_modes or self._scene.changed_count > 0):
            self._state = self._tree.review(modes, has_new_modes)
        if has_new_modes and self._state == UNTOUCHED:
            self._state = RESTYLED
        if has_moved or self._state != UNTOUCHED:
            queue._is_order_stale = True
            self._drawn_count = 0
            if self._state == OUTDATED:
                self._tree.build(modes)
            if self._state != UNTOUCHED:
                self._measure(modes)
            self._state = UNTOUCHED
            if self._tree.node_count > 0:
                self._draw(queue, view, modes)

    def forget_modes(self) -> None:
        """Have the next update check which objects belong in the tree."""
        self._modes = []

    def thread(self, queue: PerspectiveQueue, units: Units) -> None:
        """Write the draw list's order: the static rows, with each unit in its leaf."""
        draw_list = queue._draw_list
        count = self._drawn_count
        first = units.background_count
        end = units.count - _foreground_count(queue)
        grow(self._first_in_gap, count + 1)
        grow(self._next_in_gap, units.count)
        grow(self._gaps, units.count)
        if count > 0 and first < end:
            grow(self._extents, (count + units.count) * leaf_threading.EXTENT_SIZE)
            if not self._has_extents:
                self._has_extents = True
                leaf_threading.measure_drawn(
                    self._drawn, count, draw_list.rows, draw_list.vertices, self._extents
                )
            leaf_threading.find_gaps(
                self._tree.nodes, self._tree.planes, self._visits, self._drawn, count,
                self._extents, draw_list.rows, draw_list.vertices, queue._view, units.rows,
                units.starts, units.places, first, end, self._gaps,
            )  # fmt: skip
        draw_list.count = leaf_threading.write_order(
            self._drawn, count, units.rows, units.starts, first, end, units.count, self._gaps,
            self._first_in_gap, self._next_in_gap, draw_list.order,
        )  # fmt: skip

    def note_owners(self, owners: IntArray) -> None:
        """Write, under each static row, the object that it belongs to."""
        tree_walking.note_piece_owners(self._drawn, self._drawn_count, self._tree.pieces, owners)

    def _measure(self, modes: IntArray) -> None:
        tree = self._tree
        needs = self._needs
        tree_walking.measure_needs(tree.pieces, tree.piece_count, self._scene.objects, modes, needs)
        grow(self._visits, tree.node_count * VISIT_SIZE)
        grow(self._drawn, (tree.piece_count + 1) * DRAWN_SIZE)
        grow(self._stack, tree.node_count)
        grow(self._face, needs[MOST_CORNERS] * POINT_SIZE)
        grow(self._edges, 2 * needs[MOST_CORNERS])

    def _draw(self, queue: PerspectiveQueue, view: FloatArray, modes: IntArray) -> None:
        needs = self._needs
        if needs[ROW_NEED] > self._row_room or needs[VERTEX_NEED] > self._vertex_room:
            # Outgrown room is lost until the camera moves, so take enough to bound the loss.
            self._row_room += needs[ROW_NEED]
            self._vertex_room += needs[VERTEX_NEED]
            self._first_row, self._first_vertex = queue._take_room(
                self._row_room, self._vertex_room
            )
        scene = self._scene
        tree = self._tree
        draw_list = queue._draw_list
        self._has_extents = False
        self._drawn_count = tree_walking.draw_tree(
            tree.nodes, tree.pieces, tree.planes, tree.corners, self._visits, self._stack,
            self._drawn, scene.objects, scene.poses, scene.primitives, queue._seats, view, modes,
            self._face, self._edges, draw_list.rows, self._first_row, draw_list.vertices,
            self._first_vertex, draw_list.changes, draw_list.reshapes, queue._tally[FRAME],
        )  # fmt: skip


def _foreground_count(queue: PerspectiveQueue) -> int:
    """How many of the last units are on higher layers, and so go after everything else."""
    count = 0
    for row in queue._per_frame_rows():
        placement = queue._scene.placements[row]
        has_rows = queue._seats[row * SEAT_SIZE + SEAT_ROW_COUNT] > 0
        if has_rows and placement is not None and placement.scene_object.layer > 0:
            count += 1
    return count
