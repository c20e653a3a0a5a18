"""What moves a camera by itself: following, bounds and shake."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.errors import BadValueError
from bge_core.math.vec3 import Vec3
from bge_core.tables.bodies import PAUSEABLE

if TYPE_CHECKING:
    from bge_core.math.rect import Rect
    from bge_core.render.cameras.camera import Camera

_NOISE_MODULUS = 2147483647
_ARRIVED = 1e-4


class Following:
    """How a camera trails an entity or a live vector."""

    def __init__(self, target: Any, smoothing: float, dead_zone: Vec3, offset: Vec3) -> None:
        if not isinstance(target, Vec3) and not hasattr(target, "_engine_record"):
            raise checks.wrong_kind("What a camera follows", "an entity or a Vec3", target)
        self.target = target
        self.offset = offset.copy()
        self.aim = Vec3()
        self.turns_with_target = False
        self._smoothing = _amount("smoothing", smoothing)
        self._reach_x = float(_amount("dead_zone", dead_zone.x)) / 2
        self._reach_y = float(_amount("dead_zone", dead_zone.y)) / 2
        self._dt = 0.0
        self._lag = 1.0
        """The part of the way that is left after `_dt` seconds."""

    def place(self) -> Vec3:
        """Return where the target is."""
        target = self.target
        position: Vec3 = target if isinstance(target, Vec3) else target.position
        return position

    def heading(self) -> float:
        """Return the target's turn about y, in radians, if the camera is to share it."""
        if not self.turns_with_target or isinstance(self.target, Vec3):
            return 0.0
        forward = Vec3(0.0, 0.0, -1.0).rotated(self.target.rotation)
        return math.atan2(-forward.x, -forward.z)

    def has_ended(self) -> bool:
        """Whether the target has been destroyed."""
        if isinstance(self.target, Vec3):
            return False
        record = self.target._engine_record
        return bool(record.id != 0 and not record.is_present())

    def runs_in_a_pause(self) -> bool:
        """Whether the target does."""
        return not isinstance(self.target, Vec3) and not self.target.pauseable

    def approach(self, now: Vec3, goal: Vec3, dt: float) -> Vec3:
        """Return where `now` is after `dt` seconds of closing on the dead zone round `goal`."""
        now_x: float = now.x
        now_y: float = now.y
        x: float = goal.x
        y: float = goal.y
        z: float = goal.z
        x = max(x - self._reach_x, min(now_x, x + self._reach_x))
        y = max(y - self._reach_y, min(now_y, y + self._reach_y))
        behind_x = now_x - x
        behind_y = now_y - y
        behind_z: float = now.z - z
        square = behind_x * behind_x + behind_y * behind_y + behind_z * behind_z
        # Arriving exactly lets the renderer see that the camera is still.
        if self._smoothing == 0 or square < _ARRIVED * _ARRIVED:
            return Vec3(x, y, z)
        if dt != self._dt:
            self._dt = dt
            self._lag = math.exp(-dt / self._smoothing)
        lag = self._lag
        return Vec3(x + behind_x * lag, y + behind_y * lag, z + behind_z * lag)


class Shake:
    """A wander between points of a fixed pseudo-random sequence, fading evenly to nothing."""

    def __init__(self, strength: float, seconds: float, frequency: float, seed: int) -> None:
        self._strength = _amount("A shake's strength", strength)
        self._seconds = _amount("A shake's seconds", seconds)
        self._frequency = min(_amount("A shake's frequency", frequency), 1000.0)
        self._age = 0.0
        self._turns = 0
        self.seed = seed
        self._from = self._next_point(1.0)
        self._to = self._next_point(-1.0)

    def strength(self) -> float:
        """Return what is left of its strength."""
        left = self._seconds - self._age
        return self._strength * left / self._seconds if left > 1e-9 else 0.0

    def advance(self, dt: float) -> None:
        """Let time pass."""
        self._age += dt
        while self._turns + 1 <= self._age * self._frequency:
            self._turns += 1
            self._from = self._to
            self._to = self._next_point(-1.0 if self._to.x > 0 else 1.0)

    def displacement(self) -> Vec3:
        """Return how far right and up the view is thrown."""
        along = self._age * self._frequency - self._turns
        return self._from.lerp(self._to, along) * self.strength()

    def _next_point(self, side: float) -> Vec3:
        # Sides alternate, so that even the shortest shake goes to and fro.
        self.seed = self.seed * 48271 % _NOISE_MODULUS
        up = 2 * self.seed / _NOISE_MODULUS - 1
        return Vec3(side * math.sqrt(1 - up * up), up)


class CameraRig:
    """All of a camera's automatic movement. A camera has none until it first needs one."""

    def __init__(self, camera: Camera) -> None:
        self.following: Following | None = None
        self.bounds: Rect | None = None
        self.snaps_to_pixels = False
        self.shake: Shake | None = None
        self.displacement = Vec3()
        self._camera = camera
        self._seed = 20011
        self._last_tick = -1

    def start_shake(self, strength: float, seconds: float, frequency: float) -> None:
        """Begin a shake, unless a stronger one is under way."""
        shake = Shake(strength, seconds, frequency, self._seed)
        if self.shake is None or shake.strength() >= self.shake.strength():
            self._seed = shake.seed
            self.shake = shake

    def stop_shaking(self) -> None:
        """End any shake."""
        self.shake = None
        self.displacement = Vec3()

    def advance(self, tick: int, dt: float, least_activity: int) -> None:
        """Run one tick, once however many ports share the camera."""
        if tick == self._last_tick:
            return
        self._last_tick = tick
        following = self.following
        if following is not None:
            if following.has_ended():
                self.following = None
            elif least_activity == PAUSEABLE or following.runs_in_a_pause():
                # Smoothing would never bring it back from NaN.
                if math.isfinite(float(following.place().length_squared())):
                    self._camera._follow(following, dt)
        self._camera._keep_in_bounds(self)
        shake = self.shake
        if shake is not None and least_activity == PAUSEABLE:
            self.displacement = shake.displacement()
            if shake.strength() == 0:
                self.shake = None
            shake.advance(dt)


def _amount(what: str, value: float) -> float:
    amount = checks.number(what, value)
    if not 0 <= amount < math.inf:
        raise BadValueError(f"{what} must be finite, and 0 or more, not {value}.")
    return amount
