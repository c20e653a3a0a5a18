"""Turns a perspective queue into runs of rows in drawing order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.arrays import FloatArray, IntArray, grow, ints
from bge_core.platform import kernel
from bge_core.render.objects import IS_PER_FRAME, OBJECT_SIZE
from bge_core.render.perspective_queueing import SPAN_MIDDLE, SPAN_SIZE
from bge_core.render.queueing import SEAT_ROW, SEAT_ROW_COUNT, SEAT_SIZE
from bge_core.tables.sorting import _sort_rows

if TYPE_CHECKING:
    from bge_core.render.perspective_queue import PerspectiveQueue
    from bge_core.render.units import Units

_BACKGROUND_KEY = -5e29


class Clusters:
    """Makes one unit of each object, with its own faces far to near."""

    def __init__(self) -> None:
        self._run = ints(0)
        self._scratch = ints(0)
        self._background_count = ints(1)

    def arrange(self, queue: PerspectiveQueue, units: Units) -> None:
        """Fill `units` from the queue, which is already far to near."""
        grow(self._run, len(units.rows))
        grow(self._scratch, len(units.rows))
        units.count = make_units(
            queue._queue, queue._count, queue._scene.objects, queue._seats, queue._keys,
            queue._spans, queue._row_keys, self._run, self._scratch, units.rows, units.starts,
            units.places, self._background_count,
        )  # fmt: skip
        units.background_count = self._background_count[0]


@kernel
def make_units(
    queue: IntArray,
    count: int,
    objects: IntArray,
    seats: IntArray,
    keys: FloatArray,
    spans: FloatArray,
    row_keys: FloatArray,
    run: IntArray,
    scratch: IntArray,
    rows: IntArray,
    starts: IntArray,
    places: FloatArray,
    background_count: IntArray,
) -> int:
    made = 0
    length = 0
    background_count[0] = 0
    for i in range(count):
        row = queue[i]
        row_count = seats[row * SEAT_SIZE + SEAT_ROW_COUNT]
        if row_count > 0:
            for j in range(row_count):
                run[j] = seats[row * SEAT_SIZE + SEAT_ROW] + j
            if objects[row * OBJECT_SIZE + IS_PER_FRAME] == 0:
                _sort_rows(row_keys, run, row_count, scratch)
            starts[made] = length
            for j in range(row_count):
                rows[length + j] = run[j]
            length += row_count
            for axis in range(3):
                places[3 * made + axis] = spans[row * SPAN_SIZE + SPAN_MIDDLE + axis]
            made += 1
            if keys[2 * row] < _BACKGROUND_KEY:
                background_count[0] = made
    starts[made] = length
    return made
