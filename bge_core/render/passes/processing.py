"""Runs the draw modes that have a `process` over a pass's rows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.arrays import IntArray, grow, ints
from bge_core.graphics.draw_list import ROW_SIZE, VERTEX_SIZE
from bge_core.render.passes import batching
from bge_core.render.passes.batch import Batch

if TYPE_CHECKING:
    from bge_core.graphics.draw_list import DrawList
    from bge_core.render.cameras.camera import Viewport
    from bge_core.render.draw_mode import DrawMode
    from bge_core.render.port import Port


class Processor:
    """Keeps the room that one pass's batches need."""

    def __init__(self, port: Port) -> None:
        self._batch = Batch(port.camera, port.viewport)
        self._is_wanted = ints(0)
        self._picked = ints(0)
        self._starts = ints(0)

    def run(self, port: Port, copy: DrawList, owners: IntArray, viewport: Viewport) -> None:
        """Have each of the port's modes rewrite its own rows of the copy."""
        self._batch.camera = port.camera
        self._batch.viewport = viewport
        self._batch.time = port._scene.time
        for mode in port._processing_modes:
            self._run_mode(mode, port, copy, owners)

    def _run_mode(self, mode: DrawMode, port: Port, copy: DrawList, owners: IntArray) -> None:
        grow(self._is_wanted, len(port._scene.modes))
        for index in range(len(port._modes)):
            self._is_wanted[index] = 1 if port._modes[index] is mode else 0
        picked = self._picked
        starts = self._starts
        grow(picked, copy.count)
        count = batching.pick_rows(
            copy.order, copy.count, owners, port._scene.objects, self._is_wanted, picked
        )
        if count > 0:
            batch = self._batch
            rows = batch.rows
            vertices = batch.vertices
            grow(starts, count)
            grow(rows, count * ROW_SIZE)
            grow(vertices, batching.count_vertices(picked, count, copy.rows) * VERTEX_SIZE)
            batch.count = count
            batch.vertex_count = batching.lend_rows(
                picked, count, copy.rows, copy.vertices, rows, vertices, starts
            )
            mode.process(batch)
            batching.take_rows_back(
                picked, count, rows, vertices, starts, copy.rows, copy.vertices, copy.changes
            )
