"""Where every entity is and how it moves.

A body is awake while it moves or has a velocity, and only awake bodies cost anything.
Writing to one of its vectors wakes it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.arrays import (
    FloatArray,
    IntArray,
    copy_floats,
    floats,
    grow,
    ints,
    transfer_floats,
    write_floats,
)
from bge_core.math.live_vec3 import LiveVec3, VectorOwner
from bge_core.math.vec3 import Vec3, to_vec3
from bge_core.platform import kernel
from bge_core.tables.pools import RowPool, room_for

if TYPE_CHECKING:
    from bge_core.math.vec3 import VectorLike
    from bge_core.tables.hierarchy import Hierarchy

# Columns of `values`.
POSITION = 0
VELOCITY = 3
ACCELERATION = 6
ROTATION = 9
SCALE = 12
_MOTION_GATE = 15  # Set while the body sleeps.
POSE_GATE = 16  # Set while rotation and scale are as last drawn.
_DRAWN_POSITION = 17
BODY_SIZE = 20

# Columns of `state`.
ACTIVITY = 0
CHANGE = 1  # What happened to a body that is on the `changed` list.
IS_AWAKE = 2
STATE_SIZE = 3

# Activities. A tick runs the bodies at or above some level.
INACTIVE = 0
PAUSEABLE = 1
UNPAUSEABLE = 2

# Changes. Each includes those before it.
MOVED = 1
POSED = 2

_AT_REST = floats(BODY_SIZE)
write_floats(_AT_REST, SCALE, [1.0, 1.0, 1.0])


class Body(VectorOwner):
    """One entity's vectors. They live in a table while it is in a game, and otherwise here."""

    __slots__ = ("_vectors", "at", "position", "row", "table", "values")

    def __init__(self) -> None:
        self.table: Bodies | None = None
        self.row = -1
        self.values = copy_floats(_AT_REST, 0, BODY_SIZE)
        self.at = 0
        """Where this body starts in `values`."""
        self.position = LiveVec3(self, self.values, POSITION, _MOTION_GATE)
        self._vectors: list[LiveVec3 | None] | None = None

    def vector(self, column: int) -> LiveVec3:
        """Return the live vector for a column. Most are never asked for, so each is made late."""
        vectors = self._vectors
        if vectors is None:
            vectors = [self.position, None, None, None, None]
            self._vectors = vectors
        vector = vectors[column // 3]
        if vector is None:
            gate = POSE_GATE if column >= ROTATION else _MOTION_GATE
            vector = LiveVec3(self, self.values, self.at + column, self.at + gate)
            vectors[column // 3] = vector
        return vector

    def assign(self, column: int, value: Vec3) -> None:
        """Copy a value into the vector of a column."""
        self.write(column, value.x, value.y, value.z)

    def take(self, column: int, value: VectorLike, what: str) -> None:
        """Check what a game has given for the vector of a column, and copy it in."""
        if isinstance(value, tuple) and len(value) == 2:
            x = value[0]
            y = value[1]
            if isinstance(x, float) and isinstance(y, float):
                self.write(column, x, y, 0.0)
            else:
                self.write(column, checks.number(what, x), checks.number(what, y), 0.0)
        else:
            vector = to_vec3(value, what)
            self.write(column, vector.x, vector.y, vector.z)

    def write(self, column: int, x: float, y: float, z: float) -> None:
        """Put three numbers into the vector of a column."""
        values = self.values
        at = self.at + column
        values[at] = x
        values[at + 1] = y
        values[at + 2] = z
        gate = self.at + (POSE_GATE if column >= ROTATION else _MOTION_GATE)
        if values[gate] != 0.0:
            values[gate] = 0.0
            self._on_vector_write()

    def _on_vector_write(self) -> None:
        if self.table is not None:
            self.table.wake(self.row)

    def _move_to(self, values: FloatArray, at: int, owner: VectorOwner) -> None:
        if self._vectors is None:
            position = self.position
            position._owner = owner
            position._values = values
            position._x_at = at
            position._y_at = at + 1
            position._z_at = at + 2
            position._gate = at + _MOTION_GATE
        else:
            for vector in self._vectors:
                if vector is not None:
                    vector._owner = owner
                    vector._move_to(values, at - self.at)
        self.values = values
        self.at = at


class Bodies:
    """The table of bodies."""

    def __init__(self) -> None:
        self.values = floats(0)
        self.state = ints(0)
        self.awake = ints(0)
        self.awake_count = 0
        self.changed = ints(0)
        """The bodies that `collect_changes` last found to have moved, turned or been scaled."""
        self.changed_count = 0
        self.hierarchy: Hierarchy | None = None
        self._rows = RowPool()
        self._counts = ints(1)

    def add(self, body: Body) -> None:
        """Move a body's numbers into the table. It is inactive until `set_activity`."""
        free = self._rows.free
        row = free.pop() if free else self._rows.take()
        if row >= len(self.awake):
            capacity = room_for(row)
            grow(self.values, capacity * BODY_SIZE)
            grow(self.state, capacity * STATE_SIZE)
            grow(self.awake, capacity)
            grow(self.changed, capacity)
        at = row * BODY_SIZE
        transfer_floats(body.values, 0, self.values, at, BODY_SIZE)
        body._move_to(self.values, at, body)
        body.table = self
        body.row = row
        self.wake(row)

    def remove(self, body: Body, stand_in: VectorOwner) -> None:
        """Hand a body its numbers back, so that a vector kept from it can move no other.

        Its vectors refer to `stand_in` until it is added again, which leaves no cycle.
        """
        self.state[body.row * STATE_SIZE + ACTIVITY] = INACTIVE
        self._rows.retired.append(body.row)
        body._move_to(copy_floats(self.values, body.at, BODY_SIZE), 0, stand_in)
        body.table = None
        body.row = -1

    def set_activity(self, row: int, activity: int) -> None:
        """Say in which ticks a body moves by its velocity."""
        at = row * STATE_SIZE
        self.state[at + ACTIVITY] = activity
        if self.state[at + IS_AWAKE] == 0:
            self.wake(row)

    def wake(self, row: int) -> None:
        """Put a body on the awake list, unless it is there."""
        at = row * STATE_SIZE + IS_AWAKE
        if self.state[at] == 0:
            self.state[at] = 1
            self.awake[self.awake_count] = row
            self.awake_count += 1

    def move(self, dt: float, least_activity: int) -> None:
        """Apply `dt` seconds of acceleration, and then of velocity."""
        integrate(self.values, self.state, self.awake, self.awake_count, dt, least_activity)

    def collect_changes(self) -> None:
        """List what changed since the last call, and let the rest fall asleep."""
        if self.hierarchy is not None:
            self.hierarchy.settle()
        self.awake_count = sort_out_awake(
            self.values, self.state, self.awake, self.awake_count, self.changed, self._counts
        )
        self.changed_count = self._counts[0]
        self._rows.recycle()


@kernel
def integrate(
    values: FloatArray, state: IntArray, awake: IntArray, count: int, dt: float, least: int
) -> None:
    for i in range(count):
        row = awake[i]
        if state[row * STATE_SIZE + ACTIVITY] >= least:
            start = row * BODY_SIZE
            for at in range(start, start + 3):
                speed = values[at + VELOCITY] + values[at + ACCELERATION] * dt
                values[at + VELOCITY] = speed
                values[at + POSITION] += speed * dt


@kernel
def sort_out_awake(
    values: FloatArray,
    state: IntArray,
    awake: IntArray,
    count: int,
    changed: IntArray,
    changed_count: IntArray,
) -> int:
    """Fill `changed`, drop the sleepers from `awake`, and return how many are left."""
    kept = 0
    found = 0
    for i in range(count):
        row = awake[i]
        at = row * BODY_SIZE
        here = row * STATE_SIZE
        x = values[at + POSITION]
        y = values[at + POSITION + 1]
        z = values[at + POSITION + 2]
        drawn = at + _DRAWN_POSITION
        change = 0
        if values[at + POSE_GATE] == 0.0:
            values[at + POSE_GATE] = 1.0
            change = POSED
        elif x != values[drawn] or y != values[drawn + 1] or z != values[drawn + 2]:
            change = MOVED
        stays_awake = change != 0
        if stays_awake:
            values[drawn] = x
            values[drawn + 1] = y
            values[drawn + 2] = z
            state[here + CHANGE] = change
            changed[found] = row
            found += 1
        elif state[here + ACTIVITY] != INACTIVE:
            for column in range(at + VELOCITY, at + ACCELERATION + 3):
                if values[column] != 0.0:
                    stays_awake = True
        if stays_awake:
            awake[kept] = row
            kept += 1
        else:
            state[here + IS_AWAKE] = 0
            values[at + _MOTION_GATE] = 1.0
    changed_count[0] = found
    return kept
