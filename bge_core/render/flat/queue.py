"""A port's queue of visible objects, and the draw list that is kept in step with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.arrays import FloatArray, IntArray, floats, grow, ints
from bge_core.graphics.draw_list import VERTEX_SIZE, DrawList
from bge_core.render.flat import owning, queueing
from bge_core.render.flat.projecting import VIEW_WORLD_BOX
from bge_core.render.flat.queueing import (
    ARRIVAL_COUNT,
    CURRENT_LAYOUT,
    FRAME,
    IS_UNSETTLED,
    LAYOUT,
    LIVE_ROWS,
    LIVE_VERTICES,
    OUT,
    PER_FRAME_COUNT,
    PROJECTED,
    PROJECTION,
    ROWS_USED,
    ROWS_WANTED,
    SEAT_ROW,
    SEAT_ROW_COUNT,
    SEAT_SIZE,
    STANDING,
    SWAPPED,
    TALLY_SIZE,
    VERTICES_USED,
    VERTICES_WANTED,
)
from bge_core.render.passes.listeners import add_to, remove_from

if TYPE_CHECKING:
    from bge_core.render.passes.listeners import Listener
    from bge_core.render.port import Port

# Rows and vertices of objects that have left the view are reclaimed once there are this many
# more than twice those in use.
_SPARE_ROWS = 1024
_SPARE_VERTICES = 4096


class RenderQueue:
    """What one port shows, by layer, then depth, then blend. All the port's passes share it."""

    def __init__(self, port: Port) -> None:
        scene = port._scene
        self.did_sort = False
        """Whether the last frame had anything to sort."""
        self._port = port
        self._scene = scene
        self._listeners = port._listeners
        self._draw_list = DrawList(scene.target.graphics._bitmaps)
        self._count = 0
        self._capacity = 0
        self._queue = ints(0)
        self._merged = ints(0)
        self._arrivals = ints(0)
        self._per_frame = ints(0)
        self._seats = ints(0)
        self._keys = floats(0)
        self._extents = floats(0)
        self._offsets = floats(0)
        self._tally = ints(TALLY_SIZE)
        self._is_order_stale = False
        self._owners = ints(0)
        self._has_owners = False
        self._seen_layers = 0

    def __len__(self) -> int:
        """The number of objects that the last frame did not cull."""
        return self._count

    def add_listener(self, listener: Listener) -> None:
        """Call `listener(operation)` for each object of each of the port's passes, in order."""
        add_to(self._listeners, listener)
        self._port._own_invocations()

    def remove_listener(self, listener: Listener) -> None:
        """Stop calling a listener."""
        remove_from(self._listeners, listener)

    def _holds(self, row: int) -> bool:
        return row < self._capacity and self._seats[row * SEAT_SIZE + STANDING] != OUT

    def _note_swap(self, row: int) -> None:
        """Call when an object's one primitive has taken another source of the same size."""
        seats = self._seats
        at = row * SEAT_SIZE + PROJECTION
        if row < self._capacity and seats[at] == PROJECTED:
            seats[at] = SWAPPED

    def _update(
        self, view: FloatArray, modes: IntArray, has_moved: bool, is_reshaped: bool
    ) -> None:
        """Follow the scene's changes, and the view's if it has moved or changed otherwise."""
        scene = self._scene
        tally = self._tally
        if len(scene.placements) > self._capacity:
            self._grow(len(scene.placements))
        tally[FRAME] = tally[FRAME] % 2000000000 + 1
        if (
            is_reshaped
            or tally[ROWS_USED] > 2 * tally[LIVE_ROWS] + _SPARE_ROWS
            or tally[VERTICES_USED] > 2 * tally[LIVE_VERTICES] + _SPARE_VERTICES
        ):
            tally[CURRENT_LAYOUT] += 1
            tally[ROWS_USED] = 0
            tally[VERTICES_USED] = 0
            has_moved = True
        if scene.changed_count > 0:
            self._review(scene.changed, scene.changed_count, view, modes)
        if has_moved:
            self._review(scene.grid.found, self._find_candidates(view, modes), view, modes)
            queueing.drop_unseen(self._queue, self._count, self._seats, tally)
        self.did_sort = tally[ARRIVAL_COUNT] > 0
        if tally[IS_UNSETTLED] != 0:
            self._settle()

    def _forget_modes(self) -> None:
        """Call when objects have changed mode without being listed as changed."""

    def _per_frame_rows(self) -> list[int]:
        """Return the queued objects that draw themselves."""
        return [self._per_frame[i] for i in range(self._tally[PER_FRAME_COUNT])]

    def _give_rows(self, row: int, first_row: int, row_count: int) -> None:
        """Note which rows a per-frame object has drawn."""
        seat = row * SEAT_SIZE
        seats = self._seats
        seats[seat + LAYOUT] = 0
        if seats[seat + SEAT_ROW] != first_row or seats[seat + SEAT_ROW_COUNT] != row_count:
            seats[seat + SEAT_ROW] = first_row
            seats[seat + SEAT_ROW_COUNT] = row_count
            self._is_order_stale = True

    def _ordered(self) -> DrawList:
        """Return the draw list, ready to execute."""
        layers = self._scene.layers
        if layers is not None and layers.version != self._seen_layers:
            self._seen_layers = layers.version
            self._is_order_stale = True
        if self._is_order_stale:
            self._is_order_stale = False
            self._has_owners = False
            self._write_order()
            if layers is not None:
                layers.sort(self._draw_list, self._find_owners(), self._scene.objects)
        return self._draw_list

    def _write_order(self) -> None:
        draw_list = self._draw_list
        order = draw_list.order
        draw_list.count = queueing.write_order(self._queue, self._count, self._seats, order)

    def _find_owners(self) -> IntArray:
        """Return, for each row of the ordered draw list, the object that it belongs to."""
        if not self._has_owners:
            self._has_owners = True
            grow(self._owners, len(self._draw_list.order))
            self._note_owners()
        return self._owners

    def _note_owners(self) -> None:
        owning.note_owners(self._queue, self._count, self._seats, self._owners)

    def _find_candidates(self, view: FloatArray, modes: IntArray) -> int:
        """Put all that might be in view in the grid's `found`, and return their number."""
        at = VIEW_WORLD_BOX
        return self._scene.grid.query(view[at], view[at + 1], view[at + 2], view[at + 3])

    def _review(self, candidates: IntArray, count: int, view: FloatArray, modes: IntArray) -> None:
        scene = self._scene
        draw_list = self._draw_list
        done = 0
        while done < count:
            done = queueing.review_objects(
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
                self._extents,
                self._arrivals,
                self._tally,
                draw_list.rows,
                draw_list.changes,
                draw_list.reshapes,
                len(draw_list.order),
                draw_list.vertices,
                self._offsets,
            )
            if done < count:
                draw_list.reserve(self._tally[ROWS_WANTED], self._tally[VERTICES_WANTED])
                grow(self._offsets, 2 * (len(draw_list.vertices) // VERTEX_SIZE))

    def _settle(self) -> None:
        self._count = queueing.settle_queue(
            self._queue,
            self._count,
            self._arrivals,
            self._merged,
            self._scene.objects,
            self._seats,
            self._keys,
            self._tally,
            self._per_frame,
        )
        self._queue, self._merged = self._merged, self._queue
        self._is_order_stale = True

    def _grow(self, capacity: int) -> None:
        self._capacity = capacity
        grow(self._queue, capacity)
        grow(self._merged, capacity)
        grow(self._arrivals, capacity)
        grow(self._per_frame, capacity)
        grow(self._seats, capacity * SEAT_SIZE)
        grow(self._keys, capacity * 2)
        grow(self._extents, capacity * 4)
