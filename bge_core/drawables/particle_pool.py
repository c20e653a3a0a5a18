"""An emitter's live particles, and the kernels that spawn and move them.

Imported with the first emitter, so that a game without particles does not compile it.
"""

from __future__ import annotations

import math

from bge_core.arrays import FloatArray, IntArray, floats, grow, ints, write_floats
from bge_core.platform import kernel

__all__ = ["AGE", "LIFETIME", "PARTICLE_SIZE", "POSITION", "VELOCITY"]

# Columns of a particle.
POSITION = 0  # World x, y and z.
VELOCITY = 3  # World units a second along x, y and z.
AGE = 6  # Seconds since it was born.
LIFETIME = 7  # The age, in seconds, at which it dies.
PARTICLE_SIZE = 8  # The doubles that each has in `emitter.pool.values`.

# A recipe is a newborn particle, and then these.
_LIFETIME_SPREAD = 8
_ANGLE_SPREAD = 9
_SPEED_SPREAD = 10
_RECIPE_SIZE = 11

_SHORTEST_LIFE = 0.01
_ROUNDING = 1e-9  # So that sixty ticks of 1/60 make a whole second.
_MODULUS = 2147483647


class ParticlePool:
    """`count` particles, oldest first, each PARTICLE_SIZE doubles of `values`."""

    def __init__(self) -> None:
        self.values = floats(0)
        self.count = 0
        self._recipe = floats(_RECIPE_SIZE)
        self._generator = ints(1)

    def is_seeded(self) -> bool:
        """Whether the generator has been given its start."""
        return self._generator[0] != 0

    def reseed(self, seed: int) -> None:
        """Start the generator from a number below 2**31."""
        # Not linear, or neighbouring seeds would give related sequences.
        mixed = (seed * 48271 + 987654321) % _MODULUS
        self._generator[0] = mixed * mixed % (_MODULUS - 1) + 1

    def spawn(self, number: int, recipe: list[float]) -> None:
        """Add particles from a newborn's columns and the spreads of lifetime, angle and speed."""
        end = self.count + number
        if end * PARTICLE_SIZE > len(self.values):
            grow(self.values, (end + self.count) * PARTICLE_SIZE)
        write_floats(self._recipe, 0, recipe)
        spawn_particles(self.values, self.count, end, self._recipe, self._generator)
        self.count = end

    def advance(self, dt: float, push_x: float, push_y: float, push_z: float) -> None:
        """Age and move them by `dt` seconds, under an acceleration."""
        self.count = advance_particles(self.values, self.count, dt, push_x, push_y, push_z)


@kernel
def _scatter(generator: IntArray) -> float:
    """Uniform from -1 to 1. Park and Miller's generator, kept within 32 bits by Schrage's trick."""
    state = generator[0]
    state = 48271 * (state % 44488) - 3399 * (state // 44488)
    if state < 0:
        state += _MODULUS
    generator[0] = state
    return 2.0 * float(state) / 2147483647.0 - 1.0


@kernel
def spawn_particles(
    values: FloatArray, first: int, end: int, recipe: FloatArray, generator: IntArray
) -> None:
    x = recipe[VELOCITY]
    y = recipe[VELOCITY + 1]
    z = recipe[VELOCITY + 2]
    speed = math.sqrt(x * x + y * y + z * z)
    for particle in range(first, end):
        at = particle * PARTICLE_SIZE
        for column in range(PARTICLE_SIZE):
            values[at + column] = recipe[column]
        life = recipe[LIFETIME] + recipe[_LIFETIME_SPREAD] * _scatter(generator)
        values[at + LIFETIME] = max(life, _SHORTEST_LIFE)
        turn = _scatter(generator)
        extra = recipe[_SPEED_SPREAD] * _scatter(generator)
        if speed > 0.0:
            angle = turn * recipe[_ANGLE_SPREAD]
            factor = max(speed + extra, 0.0) / speed
            cos = math.cos(angle)
            sin = math.sin(angle)
            values[at + VELOCITY] = (x * cos - y * sin) * factor
            values[at + VELOCITY + 1] = (x * sin + y * cos) * factor
            values[at + VELOCITY + 2] = z * factor
        else:
            values[at + VELOCITY] = math.cos(turn * math.pi) * abs(extra)
            values[at + VELOCITY + 1] = math.sin(turn * math.pi) * abs(extra)


@kernel
def advance_particles(
    values: FloatArray, count: int, dt: float, push_x: float, push_y: float, push_z: float
) -> int:
    """Move the survivors, closing the gaps so that they stay in order, and return their number."""
    kept = 0
    for particle in range(count):
        at = particle * PARTICLE_SIZE
        age = values[at + AGE] + dt
        life = values[at + LIFETIME]
        if age + _ROUNDING < life:
            to = kept * PARTICLE_SIZE
            x = values[at + VELOCITY] + push_x * dt
            y = values[at + VELOCITY + 1] + push_y * dt
            z = values[at + VELOCITY + 2] + push_z * dt
            values[to + POSITION] = values[at + POSITION] + x * dt
            values[to + POSITION + 1] = values[at + POSITION + 1] + y * dt
            values[to + POSITION + 2] = values[at + POSITION + 2] + z * dt
            values[to + VELOCITY] = x
            values[to + VELOCITY + 1] = y
            values[to + VELOCITY + 2] = z
            values[to + AGE] = age
            values[to + LIFETIME] = life
            kept += 1
    return kept
