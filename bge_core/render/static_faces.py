"""Keeps a port's draw list in step with the tree of static faces."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.arrays import FloatArray, IntArray, floats, grow, ints
from bge_core.render import tree_walking
from bge_core.render.face_tree import FaceTree
from bge_core.render.gathering import OUTDATED, RESTYLED, UNTOUCHED
from bge_core.render.objects import POINT_SIZE
from bge_core.render.queueing import FRAME
from bge_core.render.tree_walking import MOST_CORNERS, NEEDS_SIZE, ROW_NEED, VERTEX_NEED, VISIT_SIZE

if TYPE_CHECKING:
    from bge_core.render.perspective_queue import PerspectiveQueue
    from bge_core.render.scene import Scene
    from bge_core.render.units import Units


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
        self._row_count = 0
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
            self._row_count = 0
            if self._state == OUTDATED:
                self._tree.build(modes)
            if self._state != UNTOUCHED:
                self._measure(modes)
            self._state = UNTOUCHED
            if self._tree.node_count > 0:
                self._draw(queue, view, modes)

    def thread(self, queue: PerspectiveQueue, units: Units) -> None:
        """Write the draw list's order: the static rows, with each unit in its leaf."""
        draw_list = queue._draw_list
        grow(self._first_in_gap, self._row_count + 1)
        grow(self._next_in_gap, units.count)
        draw_list.count = tree_walking.thread_units(
            self._tree.nodes, self._tree.planes, self._visits, self._first_row, self._row_count,
            units.rows, units.starts, units.places, units.background_count, units.count,
            units.count, self._first_in_gap, self._next_in_gap, draw_list.order,
        )  # fmt: skip

    def _measure(self, modes: IntArray) -> None:
        tree = self._tree
        needs = self._needs
        tree_walking.measure_needs(tree.pieces, tree.piece_count, self._scene.objects, modes, needs)
        grow(self._visits, tree.node_count * VISIT_SIZE)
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
        self._row_count = tree_walking.draw_tree(
            tree.nodes, tree.pieces, tree.planes, tree.corners, self._visits, self._stack,
            scene.objects, scene.poses, scene.primitives, queue._seats, view, modes, self._face,
            self._edges, draw_list.rows, self._first_row, draw_list.vertices, self._first_vertex,
            draw_list.changes, draw_list.reshapes, queue._tally[FRAME],
        )  # fmt: skip
