"""The table that carries children along with their parents.

Bodies always hold world values. A row here, which is its body's row, holds the local values and
the world values as last settled. A body that differs from those has been written to, and
settling turns that into a change of its local values before the parent's own move is passed on.
"""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray, IntArray, floats, grow, ints
from bge_core.platform import kernel
from bge_core.tables.bodies import (
    BODY_SIZE,
    IS_AWAKE,
    POSE_GATE,
    POSITION,
    ROTATION,
    SCALE,
    STATE_SIZE,
    Bodies,
)
from bge_core.tables.pools import Chains

# Columns of `nodes`. The first two blocks each hold a position, a rotation and a scale.
LOCAL = 0
_SETTLED = 9
_TURN = 18  # The settled rotation as a matrix, row by row.
GATES = 27  # One for each local vector, cleared when it is written.
NODE_SIZE = 30

# Columns of `links`.
_PARENT = 0  # Its row plus one, 0 for a root.
_IS_MEMBER = 1
_CHANGED = 2  # While settling: bit 1 position, 2 rotation, 4 scale.
_LINK_SIZE = 3


class Hierarchy:
    """Settling costs the awake bodies, plus the descendants of those that changed."""

    def __init__(self, bodies: Bodies) -> None:
        self.nodes = floats(0)
        self._bodies = bodies
        self._links = ints(0)
        self._children = Chains()
        self._queue = ints(0)
        self._one = ints(1)
        self._scratch = floats(18)

    def add(self, row: int) -> None:
        """Make a body a root."""
        if row >= len(self._queue):
            capacity = 2 * row + 16
            grow(self.nodes, capacity * NODE_SIZE)
            grow(self._links, capacity * _LINK_SIZE)
            grow(self._queue, capacity)
        self._links[row * _LINK_SIZE + _IS_MEMBER] = 1
        start_node(self._bodies.values, self.nodes, row)

    def remove(self, row: int) -> None:
        """Forget a body that has neither parent nor children."""
        self._links[row * _LINK_SIZE + _IS_MEMBER] = 0

    def link(self, row: int, parent: int, keep_world_pose: bool) -> None:
        """Give a settled root a settled parent."""
        self._links[row * _LINK_SIZE + _PARENT] = parent + 1
        self._children.link(parent, row)
        if keep_world_pose:
            find_local(self._bodies.values, self.nodes, row, parent, 7, self._scratch)

    def unlink(self, row: int, parent: int) -> None:
        """Make a settled child a root."""
        self._links[row * _LINK_SIZE + _PARENT] = 0
        self._children.unlink(parent, row)

    def settle(self) -> None:
        """Bring every child up to date."""
        self._settle(self._bodies.awake, self._bodies.awake_count)

    def settle_one(self, row: int) -> None:
        """Bring one body up to date."""
        self._one[0] = row
        self._settle(self._one, 1)

    def _settle(self, rows: IntArray, count: int) -> None:
        bodies = self._bodies
        bodies.awake_count = settle_rows(
            rows,
            count,
            bodies.values,
            bodies.state,
            bodies.awake,
            bodies.awake_count,
            self.nodes,
            self._links,
            self._children.first,
            self._children.next,
            self._queue,
            self._scratch,
        )


@kernel
def start_node(values: FloatArray, nodes: FloatArray, row: int) -> None:
    """Take a body's pose as both its settled and its local one."""
    node = row * NODE_SIZE
    for axis in range(3):
        at = row * BODY_SIZE + axis
        nodes[node + _SETTLED + axis] = values[at + POSITION]
        nodes[node + _SETTLED + 3 + axis] = values[at + ROTATION]
        nodes[node + _SETTLED + 6 + axis] = values[at + SCALE]
        nodes[node + GATES + axis] = 1.0
    for k in range(9):
        nodes[node + LOCAL + k] = nodes[node + _SETTLED + k]
    _write_matrix(nodes, node + _SETTLED + 3, nodes, node + _TURN)


@kernel
def settle_rows(
    rows: IntArray,
    count: int,
    values: FloatArray,
    state: IntArray,
    awake: IntArray,
    awake_count: int,
    nodes: FloatArray,
    links: IntArray,
    first_child: IntArray,
    next_child: IntArray,
    queue: IntArray,
    scratch: FloatArray,
) -> int:
    """Settle these rows and their ancestors, wake what that moves, and return `awake_count`."""
    for i in range(count):
        row = rows[i]
        top = -1
        if row < len(queue) and links[row * _LINK_SIZE + _IS_MEMBER] != 0:
            while row >= 0:
                if _world_writes(values, nodes, row) != 0 or _local_writes(nodes, row) != 0:
                    top = row
                row = links[row * _LINK_SIZE + _PARENT] - 1
        if top >= 0:
            end = _gather(top, values, nodes, links, first_child, next_child, queue, scratch)
            for k in range(end):
                row = queue[k]
                parent = links[row * _LINK_SIZE + _PARENT] - 1
                stale = _local_writes(nodes, row)
                if k > 0:
                    above = links[parent * _LINK_SIZE + _CHANGED]
                    # A turn or a scaling moves a child, and a mirroring also turns it.
                    stale = stale | (7 if above >= 4 else 3 if above >= 2 else above)
                if stale != 0 and parent >= 0:
                    _find_world(values, nodes, row, parent, stale, scratch)
                changed = _world_writes(values, nodes, row)
                links[row * _LINK_SIZE + _CHANGED] = changed
                _mark_settled(values, nodes, row, changed)
                if changed != 0 and state[row * STATE_SIZE + IS_AWAKE] == 0:
                    state[row * STATE_SIZE + IS_AWAKE] = 1
                    awake[awake_count] = row
                    awake_count += 1
    return awake_count


@kernel
def _gather(
    top: int,
    values: FloatArray,
    nodes: FloatArray,
    links: IntArray,
    first_child: IntArray,
    next_child: IntArray,
    queue: IntArray,
    scratch: FloatArray,
) -> int:
    """Queue a subtree, parents first, while turning its world writes into local values."""
    queue[0] = top
    end = 1
    done = 0
    while done < end:
        row = queue[done]
        done += 1
        parent = links[row * _LINK_SIZE + _PARENT] - 1
        written = _world_writes(values, nodes, row) & (7 - _local_writes(nodes, row))
        if written != 0 and parent >= 0:
            find_local(values, nodes, row, parent, written, scratch)
        child = first_child[row] - 1 if row < len(first_child) else -1
        while child >= 0:
            queue[end] = child
            end += 1
            child = next_child[child] - 1
    return end


@kernel
def _world_writes(values: FloatArray, nodes: FloatArray, row: int) -> int:
    body = row * BODY_SIZE
    settled = row * NODE_SIZE + _SETTLED
    written = 0
    for axis in range(3):
        now = values[body + POSITION + axis]
        was = nodes[settled + axis]
        # A NaN that a parent passed down is no write, though it differs from itself.
        if now != was and (now == now or was == was):
            written = written | 1
        now = values[body + ROTATION + axis]
        was = nodes[settled + 3 + axis]
        if now != was and (now == now or was == was):
            written = written | 2
        now = values[body + SCALE + axis]
        was = nodes[settled + 6 + axis]
        if now != was and (now == now or was == was):
            written = written | 4
    return written


@kernel
def _local_writes(nodes: FloatArray, row: int) -> int:
    gates = row * NODE_SIZE + GATES
    return 7 - int(nodes[gates] + 2.0 * nodes[gates + 1] + 4.0 * nodes[gates + 2])


@kernel
def _mark_settled(values: FloatArray, nodes: FloatArray, row: int, changed: int) -> None:
    body = row * BODY_SIZE
    node = row * NODE_SIZE
    for axis in range(3):
        nodes[node + _SETTLED + axis] = values[body + POSITION + axis]
        nodes[node + GATES + axis] = 1.0
    if changed >= 2:
        values[body + POSE_GATE] = 0.0
        for axis in range(3):
            nodes[node + _SETTLED + 3 + axis] = values[body + ROTATION + axis]
            nodes[node + _SETTLED + 6 + axis] = values[body + SCALE + axis]
        _write_matrix(nodes, node + _SETTLED + 3, nodes, node + _TURN)


@kernel
def _find_world(
    values: FloatArray, nodes: FloatArray, row: int, parent: int, parts: int, scratch: FloatArray
) -> None:
    """Work out some of a body's world vectors from its local ones."""
    body = row * BODY_SIZE
    local = row * NODE_SIZE + LOCAL
    above = parent * NODE_SIZE + _SETTLED
    if (parts & 1) != 0:
        x = nodes[local] * nodes[above + 6]
        y = nodes[local + 1] * nodes[above + 7]
        z = nodes[local + 2] * nodes[above + 8]
        for axis in range(3):
            turn = parent * NODE_SIZE + _TURN + 3 * axis
            arm = nodes[turn] * x + nodes[turn + 1] * y + nodes[turn + 2] * z
            values[body + POSITION + axis] = nodes[above + axis] + arm
    if (parts & 2) != 0:
        _mirror(nodes, local + 3, nodes, above + 6, values, body + ROTATION)
        _turn_angles(values, body + ROTATION, nodes, parent, 1.0, scratch)
    if (parts & 4) != 0:
        for axis in range(3):
            values[body + SCALE + axis] = nodes[local + 6 + axis] * nodes[above + 6 + axis]


@kernel
def find_local(
    values: FloatArray, nodes: FloatArray, row: int, parent: int, parts: int, scratch: FloatArray
) -> None:
    """Work out some of a body's local vectors. An axis that is scaled to nothing keeps its own."""
    body = row * BODY_SIZE
    local = row * NODE_SIZE + LOCAL
    above = parent * NODE_SIZE + _SETTLED
    x = values[body + POSITION] - nodes[above]
    y = values[body + POSITION + 1] - nodes[above + 1]
    z = values[body + POSITION + 2] - nodes[above + 2]
    for axis in range(3):
        scale = nodes[above + 6 + axis]
        if scale != 0.0 and (parts & 1) != 0:
            turn = parent * NODE_SIZE + _TURN + axis
            arm = nodes[turn] * x + nodes[turn + 3] * y + nodes[turn + 6] * z
            nodes[local + axis] = arm / scale
        if scale != 0.0 and (parts & 4) != 0:
            nodes[local + 6 + axis] = values[body + SCALE + axis] / scale
    if (parts & 2) != 0:
        for axis in range(3):
            nodes[local + 3 + axis] = values[body + ROTATION + axis]
        _turn_angles(nodes, local + 3, nodes, parent, -1.0, scratch)
        _mirror(nodes, local + 3, nodes, above + 6, nodes, local + 3)


@kernel
def _mirror(
    angles: FloatArray, at: int, scales: FloatArray, scale_at: int, out: FloatArray, to: int
) -> None:
    """Copy angles, reversing each whose plane a negative scale turns over."""
    for axis in range(3):
        first = scales[scale_at + (axis + 1) % 3] < 0.0
        second = scales[scale_at + (axis + 2) % 3] < 0.0
        out[to + axis] = angles[at + axis] if first == second else 0.0 - angles[at + axis]


@kernel
def _turn_angles(
    angles: FloatArray, at: int, nodes: FloatArray, parent: int, way: float, scratch: FloatArray
) -> None:
    """Follow a rotation with a parent's, or for a `way` of -1 with its inverse."""
    above = parent * NODE_SIZE + _SETTLED + 3
    if nodes[above] == 0.0 and nodes[above + 1] == 0.0:
        # Turns about z just add, so 2D angles stay exact and are not wrapped.
        angles[at + 2] += way * nodes[above + 2]
    else:
        _write_matrix(angles, at, scratch, 9)
        turn = parent * NODE_SIZE + _TURN
        for i in range(3):
            for j in range(3):
                total = 0.0
                for k in range(3):
                    cell = 3 * i + k if way > 0.0 else 3 * k + i
                    total += nodes[turn + cell] * scratch[9 + 3 * k + j]
                scratch[3 * i + j] = total
        level = math.sqrt(scratch[0] * scratch[0] + scratch[3] * scratch[3])
        angles[at + 1] = math.atan2(0.0 - scratch[6], level)
        if level > 1e-8:
            angles[at] = math.atan2(scratch[7], scratch[8])
            angles[at + 2] = math.atan2(scratch[3], scratch[0])
        else:
            # At a quarter turn about y, the other two axes coincide.
            angles[at] = math.atan2(0.0 - scratch[5], scratch[4])
            angles[at + 2] = 0.0


@kernel
def _write_matrix(angles: FloatArray, at: int, out: FloatArray, to: int) -> None:
    cos_x = math.cos(angles[at])
    sin_x = math.sin(angles[at])
    cos_y = math.cos(angles[at + 1])
    sin_y = math.sin(angles[at + 1])
    cos_z = math.cos(angles[at + 2])
    sin_z = math.sin(angles[at + 2])
    out[to] = cos_z * cos_y
    out[to + 1] = cos_z * sin_y * sin_x - sin_z * cos_x
    out[to + 2] = cos_z * sin_y * cos_x + sin_z * sin_x
    out[to + 3] = sin_z * cos_y
    out[to + 4] = sin_z * sin_y * sin_x + cos_z * cos_x
    out[to + 5] = sin_z * sin_y * cos_x - cos_z * sin_x
    out[to + 6] = 0.0 - sin_y
    out[to + 7] = cos_y * sin_x
    out[to + 8] = cos_y * cos_x
