"""The queue of a port that looks through a perspective camera."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import platform
from bge_core.arrays import FloatArray, IntArray, floats, grow, ints, write_floats
from bge_core.render.deep import perspective_queueing as kernels
from bge_core.render.deep.perspective import AXES, EYE, FAR, MATRIX_SIZE, SLOPES
from bge_core.render.deep.perspective_queueing import SPAN_MIDDLE, SPAN_SIZE
from bge_core.render.draw_mode import FACING_WORLD, MODE_FACING, MODE_SIZE
from bge_core.render.flat.queue import RenderQueue
from bge_core.render.flat.queueing import (
    ARRIVAL_COUNT,
    CURRENT_LAYOUT,
    LIVE_ROWS,
    LIVE_VERTICES,
    ROWS_USED,
    ROWS_WANTED,
    VERTICES_USED,
    VERTICES_WANTED,
)
from bge_core.render.overlap.clusters import Clusters
from bge_core.render.overlap.units import Units
from bge_core.render.static.static_faces import StaticFaces

if TYPE_CHECKING:
    from bge_core.render.deep.impostors import Impostors
    from bge_core.render.port import Port

LAYER_KEY = 1e30
"""An object on another layer has this many times its layer as its key, in place of a depth."""
_EVERYWHERE = 1e300


class PerspectiveQueue(RenderQueue):
    """Keys are minus depths, so ascending is far to near: `_keys` by object, `_row_keys` by row."""

    def __init__(self, port: Port) -> None:
        super().__init__(port)
        self._clusters = Clusters()
        self._static_faces: StaticFaces | None = None
        self._units = Units()
        self._spans = floats(0)
        self._highest = floats(0)
        self._row_keys = floats(0)
        self._matrix = floats(MATRIX_SIZE)
        self._face = floats(0)
        """Room for the points of any one face, as long as the draw list's vertices."""
        self._view = floats(0)
        self._sorted_count = 0
        self._extra_rows = 0
        self._extra_vertices = 0
        self._has_looked_for_static = False
        self._impostors: Impostors | None = None
        pictures = platform.model_pictures(self._scene.target.graphics)
        if pictures is not None:
            from bge_core.render.deep import impostors

            self._impostors = impostors.Impostors(self, pictures)

    def _update(
        self, view: FloatArray, modes: IntArray, has_moved: bool, is_reshaped: bool
    ) -> None:
        self._view = view
        layout = self._tally[CURRENT_LAYOUT]
        super()._update(view, modes, has_moved, is_reshaped or has_moved)
        if self._impostors is not None and self._impostors.withdraw(view, modes):
            self._settle()
        is_laid_out_anew = self._tally[CURRENT_LAYOUT] != layout
        if is_laid_out_anew:
            self._extra_rows = 0
            self._extra_vertices = 0
        if self._static_faces is None and self._has_static(modes, is_reshaped):
            self._static_faces = StaticFaces(self._scene)
            self._units.rows = ints(0)
            is_laid_out_anew = True
        if self._static_faces is not None:
            self._static_faces.update(self, view, modes, is_laid_out_anew)
        self.did_sort = self._is_order_stale

    def _forget_modes(self) -> None:
        if self._static_faces is not None:
            self._static_faces.forget_modes()

    def _has_static(self, modes: IntArray, is_reshaped: bool) -> bool:
        scene = self._scene
        if is_reshaped or not self._has_looked_for_static:
            self._has_looked_for_static = True
            found = scene.grid.query(-_EVERYWHERE, -_EVERYWHERE, _EVERYWHERE, _EVERYWHERE)
            return kernels.has_static(scene.objects, modes, scene.grid.found, found)
        return kernels.has_static(scene.objects, modes, scene.changed, scene.changed_count)

    def _take_room(self, row_count: int, vertex_count: int) -> tuple[int, int]:
        """Return a first row and vertex, which are the caller's until the next new layout."""
        tally = self._tally
        taken = (tally[ROWS_USED], tally[VERTICES_USED])
        tally[ROWS_USED] += row_count
        tally[VERTICES_USED] += vertex_count
        tally[LIVE_ROWS] += row_count
        tally[LIVE_VERTICES] += vertex_count
        self._extra_rows += row_count
        self._extra_vertices += vertex_count
        self._reserve(tally[ROWS_USED], tally[VERTICES_USED])
        self._is_order_stale = True
        return taken

    def _give_rows(self, row: int, first_row: int, row_count: int) -> None:
        super()._give_rows(row, first_row, row_count)
        self._is_order_stale = True
        room = self._draw_list
        if len(self._row_keys) < 2 * len(room.order) or len(self._face) < len(room.vertices):
            self._reserve(0, 0)
        placement = self._scene.placements[row]
        if placement is not None:
            drawer = placement.scene_object
            if drawer.layer != 0:
                self._keys[2 * row] = drawer.layer * LAYER_KEY
            else:
                place = drawer.get_position_for_camera_distance()
                middle = [place.x, place.y, place.z]
                write_floats(self._spans, row * SPAN_SIZE + SPAN_MIDDLE, middle)
                depth = 0.0
                for axis in range(3):
                    depth += self._view[AXES + 6 + axis] * (middle[axis] - self._view[EYE + axis])
                self._keys[2 * row] = -depth if abs(depth) < LAYER_KEY / 2 else 0.0

    def _write_order(self) -> None:
        draw_list = self._draw_list
        kernels.sort_by_depth(
            self._queue,
            self._sorted_count,
            self._count,
            self._keys,
            self._highest,
            self._arrivals,
            self._merged,
        )
        self._queue, self._merged = self._merged, self._queue
        self._sorted_count = self._count
        units = self._units
        if self._static_faces is None:
            units.rows = draw_list.order
        grow(units.rows, len(draw_list.order))
        self._clusters.arrange(self, units)
        draw_list.count = units.starts[units.count]
        if self._static_faces is not None:
            self._static_faces.thread(self, units)

    def _note_owners(self) -> None:
        super()._note_owners()
        if self._static_faces is not None:
            self._static_faces.note_owners(self._owners)

    def _find_candidates(self, view: FloatArray, modes: IntArray) -> int:
        grid = self._scene.grid
        for at in range(MODE_FACING, len(modes), MODE_SIZE):
            if modes[at] != FACING_WORLD:
                # A billboard can reach into the view from outside it.
                return grid.query(-_EVERYWHERE, -_EVERYWHERE, _EVERYWHERE, _EVERYWHERE)
        box = []
        for sign in (-1.0, 1.0):
            for axis in range(2):
                spread = abs(view[AXES + axis]) * view[SLOPES]
                spread += abs(view[AXES + 3 + axis]) * view[SLOPES + 1]
                slope = sign * view[AXES + 6 + axis] + spread
                reach = min(slope * view[FAR], _EVERYWHERE) if slope > 0 else 0.0
                box.append(view[EYE + axis] + sign * reach)
        return grid.query(box[0], box[1], box[2], box[3])

    def _review(self, candidates: IntArray, count: int, view: FloatArray, modes: IntArray) -> None:
        if self._impostors is not None:
            self._impostors.review(candidates, count, view, modes)
        self._review_faces(candidates, count, view, modes)

    def _review_faces(
        self, candidates: IntArray, count: int, view: FloatArray, modes: IntArray
    ) -> None:
        scene = self._scene
        draw_list = self._draw_list
        done = 0
        while done < count:
            done = kernels.review_in_perspective(
                candidates,
                done,
                count,
                scene.objects,
                scene.poses,
                scene.primitives,
                scene.points,
                scene.grid.bounds,
                view,
                modes,
                self._seats,
                self._keys,
                self._spans,
                self._arrivals,
                self._tally,
                self._matrix,
                self._face,
                draw_list.rows,
                self._row_keys,
                draw_list.changes,
                draw_list.reshapes,
                draw_list.vertices,
            )
            if done < count:
                self._reserve(self._tally[ROWS_WANTED], self._tally[VERTICES_WANTED])

    def _reserve(self, row_count: int, vertex_count: int) -> None:
        draw_list = self._draw_list
        draw_list.reserve(row_count, vertex_count)
        grow(self._row_keys, 2 * len(draw_list.order))
        grow(self._face, len(draw_list.vertices))

    def _settle(self) -> None:
        tally = self._tally
        self._sorted_count = kernels.gather_queue(
            self._queue,
            self._count,
            self._arrivals,
            self._scene.objects,
            self._seats,
            tally,
            self._per_frame,
        )
        self._count = self._sorted_count + tally[ARRIVAL_COUNT]
        tally[ARRIVAL_COUNT] = 0
        tally[LIVE_ROWS] += self._extra_rows
        tally[LIVE_VERTICES] += self._extra_vertices
        self._is_order_stale = True

    def _grow(self, capacity: int) -> None:
        super()._grow(capacity)
        grow(self._spans, capacity * SPAN_SIZE)
        grow(self._highest, capacity)
        self._units.reserve(capacity)
