"""Entities that collisions move, in place of the engine's plain velocity step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.math.vec3 import Vec3
from bge_core.tables.bodies import ACCELERATION, ACTIVITY, INACTIVE, STATE_SIZE, VELOCITY

if TYPE_CHECKING:
    from bge_core.arrays import FloatArray
    from bge_core.collision.sliding import Slider
    from bge_core.collision.sweeps import Sweeps
    from bge_core.collision.table import Collisions
    from bge_core.game.record import EntityRecord


class Motion:
    """Keeps sliders and swept entities out of the velocity step, and moves them after it."""

    def __init__(self, table: Collisions) -> None:
        self.sliders: list[Slider] = []
        """Those that have moved themselves since the last step."""
        self.sweeps: Sweeps | None = None
        self._table = table
        self._dt = 0.0
        self._swept: list[EntityRecord] = []

    def step(self, dt: float, least_activity: int) -> None:
        """Run the velocity step for everything else."""
        bodies = self._table.bodies
        self._dt = dt
        held = [slider.record for slider in self.sliders if slider.record.table is bodies]
        if self.sweeps is not None:
            self._swept = self.sweeps.movers(least_activity)
            held += self._swept
        for record in held:
            bodies.state[record.row * STATE_SIZE + ACTIVITY] = INACTIVE
        bodies.move(dt, least_activity)
        for record in held:
            bodies.state[record.row * STATE_SIZE + ACTIVITY] = record.activity

    def finish(self, least_activity: int) -> None:
        """Now that platforms and targets have moved, carry the riders and sweep."""
        sliders = self.sliders
        self.sliders = []
        for slider in sliders:
            slider.has_moved = False
            if slider.record.slider is slider:
                slider.ride(self._table)
        if self.sweeps is not None:
            self.sweeps.run(self._swept, self._dt, least_activity)


def motion_of(table: Collisions) -> Motion:
    """Return a game's `Motion`, which is made when first wanted."""
    motion = table.motion
    if motion is None:
        motion = Motion(table)
        table.motion = motion
    return motion


def accelerated(record: EntityRecord, dt: float) -> Vec3:
    """Return an entity's velocity after `dt` seconds of its acceleration."""
    values: FloatArray = record.values
    at: int = record.at
    velocity = at + VELOCITY
    acceleration = at + ACCELERATION
    return Vec3(
        values[velocity] + values[acceleration] * dt,
        values[velocity + 1] + values[acceleration + 1] * dt,
        values[velocity + 2] + values[acceleration + 2] * dt,
    )
