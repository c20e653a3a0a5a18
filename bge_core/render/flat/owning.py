"""Kernels that tell which object each of a port's rows belongs to, and order rows by that."""

from __future__ import annotations

from bge_core.arrays import IntArray
from bge_core.platform import kernel
from bge_core.render.flat.queueing import SEAT_ROW, SEAT_ROW_COUNT, SEAT_SIZE
from bge_core.render.world.objects import LAYER, OBJECT_SIZE


@kernel
def note_owners(queue: IntArray, count: int, seats: IntArray, owners: IntArray) -> None:
    """Write each queued object's number under each of its rows."""
    for i in range(count):
        owner = queue[i]
        first = seats[owner * SEAT_SIZE + SEAT_ROW]
        for row in range(first, first + seats[owner * SEAT_SIZE + SEAT_ROW_COUNT]):
            owners[row] = owner


@kernel
def sort_by_layer(
    order: IntArray,
    count: int,
    owners: IntArray,
    objects: IntArray,
    lowest: int,
    starts: IntArray,
    scratch: IntArray,
) -> None:
    """Sort rows by layer, keeping their order within each. `starts` spans all layers, and one."""
    for i in range(len(starts)):
        starts[i] = 0
    for i in range(count):
        scratch[i] = order[i]
        starts[objects[owners[order[i]] * OBJECT_SIZE + LAYER] - lowest + 1] += 1
    for i in range(1, len(starts)):
        starts[i] += starts[i - 1]
    for i in range(count):
        layer = objects[owners[scratch[i]] * OBJECT_SIZE + LAYER] - lowest
        order[starts[layer]] = scratch[i]
        starts[layer] += 1
