"""A particle emitter."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core import checks, platform
from bge_core.drawables.drawable import Drawable
from bge_core.errors import BadValueError
from bge_core.game.record_holder import record_of
from bge_core.graphics.graphics import check_image
from bge_core.math.color import WHITE, Color
from bge_core.math.vec3 import Vec3, to_vec3

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap, Region
    from bge_core.math.color import ColorLike
    from bge_core.math.vec3 import VectorLike

_ONE_PIXEL = (1, 1)
_SHAPES = ["line", "rectangle", "image"]
_MOST_PARTICLES = 1000000
_LARGEST = 1e12  # Settings are held to this, so that no product of them overflows.
_LARGEST_SEED = 2147483647
_ROUNDING = 1e-9


class DrawableParticles(Drawable):
    """Emits particles that live in world space. It begins stopped.

    Times are seconds, and speeds units a second. A spread is uniform, to either side.
    An `end_` setting that is None stays at its `start_` value. Each option is an attribute.
    """

    extra_options = (
        "acceleration", "cell_height", "cell_width", "end_alpha", "end_color", "end_size",
        "image", "lifetime", "lifetime_spread", "max_particles", "rotation_speed", "seed",
        "spawn_rate", "start_alpha", "start_color", "start_size", "velocity",
        "velocity_spread_angle_degrees", "velocity_spread_magnitude",
    )  # fmt: skip

    def __init__(
        self,
        shape: str,
        *,
        spawn_rate: float = 0.0,
        lifetime: float = 1.0,
        lifetime_spread: float = 0.0,
        velocity: VectorLike = (0.0, 0.0, 0.0),
        acceleration: VectorLike = (0.0, 0.0, 0.0),
        velocity_spread_angle_degrees: float = 0.0,
        velocity_spread_magnitude: float = 0.0,
        start_color: ColorLike = WHITE,
        end_color: ColorLike | None = None,
        start_alpha: float = 255.0,
        end_alpha: float | None = None,
        start_size: float | None = None,
        end_size: float | None = None,
        rotation_speed: float = 0.0,
        image: Bitmap | Region | None = None,
        cell_width: int = 0,
        cell_height: int = 0,
        max_particles: int = 100,
        seed: int | None = None,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        # Here, so that a game without particles does not compile their kernels.
        from bge_core.drawables.particle_pool import ParticlePool

        platform.prepare_kernels()
        self.pool = ParticlePool()
        """The live particles, as a flat array that a kernel may read and change."""
        self.shape = shape
        """One of "rectangle", "line" and "image"."""
        self.spawn_rate = spawn_rate
        """Particles a second, while it is started."""
        self.lifetime = lifetime
        """The seconds that a particle lives."""
        self.lifetime_spread = lifetime_spread
        """The most seconds by which a life is longer or shorter."""
        self._velocity = to_vec3(velocity, "velocity").copy()
        self._acceleration = to_vec3(acceleration, "acceleration").copy()
        self.velocity_spread_angle_degrees = velocity_spread_angle_degrees
        """The most that a new particle's velocity is turned about z."""
        self.velocity_spread_magnitude = velocity_spread_magnitude
        """The most that a new particle's speed is changed, in units a second."""
        self.start_color = start_color
        """A new particle's colour, which `color` multiplies."""
        self.end_color = end_color
        """Its colour at the end of its life."""
        self.start_alpha = start_alpha
        """A new particle's opacity, from 0 to 255."""
        self.end_alpha = end_alpha
        """Its opacity at the end of its life."""
        usual_size = 1.0 if shape == "image" else 4.0
        self.start_size = usual_size if start_size is None else start_size
        """A new square's side or line's length in units, or an image's scale."""
        self.end_size = end_size
        """Its size at the end of its life."""
        self.rotation_speed = rotation_speed
        """Radians a second anticlockwise, for images."""
        self.image = image
        """The picture or sheet for the shape "image"."""
        self.cell_width = cell_width
        """The width in pixels of the sheet's cells, which play once a life; 0 for no cells."""
        self.cell_height = cell_height
        """Their height in pixels."""
        self.max_particles = max_particles
        """No more are emitted while this many are alive."""
        self._seed: int | None = None
        if seed is not None:
            self.seed = seed
        self._is_emitting = False
        self._owed = 0.0
        # Settings are checked as they are read. Read them now, to raise at the caller's line.
        _amount("spawn_rate", spawn_rate)
        self._room()
        self._recipe()
        self.look()
        self.cell_size()

    @property
    def velocity(self) -> Vec3:
        """A new particle's, in the world's axes, before the spreads. Live."""
        return self._velocity

    @velocity.setter
    def velocity(self, value: VectorLike) -> None:
        to = to_vec3(value, "velocity")
        self._velocity.set(to.x, to.y, to.z)

    @property
    def acceleration(self) -> Vec3:
        """Units a second squared, on every live particle. Live."""
        return self._acceleration

    @acceleration.setter
    def acceleration(self, value: VectorLike) -> None:
        to = to_vec3(value, "acceleration")
        self._acceleration.set(to.x, to.y, to.z)

    @property
    def seed(self) -> int | None:
        """Where its own random numbers started. Setting it starts them again.

        Without one, emitters differ from each other, and are the same from run to run.
        """
        return self._seed

    @seed.setter
    def seed(self, value: int) -> None:
        seed = checks.whole("seed", value, 0, _LARGEST_SEED)
        self._seed = seed
        self.pool.reseed(seed)

    @property
    def count(self) -> int:
        """How many particles are alive."""
        return self.pool.count

    @property
    def is_emitting(self) -> bool:
        """Whether it has been started, and not stopped since."""
        return self._is_emitting

    def start(self) -> None:
        """Emit `spawn_rate` particles a second."""
        self._is_emitting = True

    def stop(self) -> None:
        """Emit no more. Live particles finish their lives."""
        self._is_emitting = False

    def burst(self, n: int) -> None:
        """Emit `n` particles at once, or as many as `max_particles` leaves room for."""
        number = min(int(_amount("The size of a burst", n)), self._room())
        if number > 0:
            if not self.pool.is_seeded():
                entity_id = 0 if self._entity is None else record_of(self._entity).id
                row = 0 if self._placement is None else self._placement.row
                self.pool.reseed((entity_id * 1009 + row) % _LARGEST_SEED)
            self.pool.spawn(number, self._recipe())

    def on_tick(self, dt: float) -> None:
        """Age and move the particles by `dt` seconds, and then emit. The game calls this."""
        if self.pool.count > 0:
            push = self._acceleration
            self.pool.advance(dt, push.x, push.y, push.z)
        if self._is_emitting:
            owed = self._owed + _amount("spawn_rate", self.spawn_rate) * dt
            due = int(owed + _ROUNDING)
            self._owed = owed - due
            if due > 0:
                self.burst(due)

    def look(self) -> list[float]:
        """Return red, green, blue, alpha and size at birth, the same at death, and the spin.

        The drawable's own `color` and `alpha` are multiplied in.
        """
        end_color = self.start_color if self.end_color is None else self.end_color
        end_alpha = self.start_alpha if self.end_alpha is None else self.end_alpha
        end_size = self.start_size if self.end_size is None else self.end_size
        values: list[float] = []
        self._add_paint(values, self.start_color, _held("start_alpha", self.start_alpha))
        values.append(_amount("start_size", self.start_size))
        self._add_paint(values, end_color, _held("end_alpha", end_alpha))
        values.append(_amount("end_size", end_size))
        values.append(_held("rotation_speed", self.rotation_speed))
        return values

    def cell_size(self) -> tuple[int, int]:
        """Return the width and height of one picture in pixels, or (1, 1) for other shapes."""
        if self.shape not in _SHAPES:
            remedy = checks.suggestion(str(self.shape), _SHAPES)
            raise BadValueError(f"There is no particle shape {self.shape!r}. {remedy}")
        if self.shape != "image":
            return _ONE_PIXEL
        image = self.image
        if image is None:
            raise BadValueError("Image particles need a picture. Pass image=game.load_bitmap(...).")
        check_image(image)
        width = checks.whole("cell_width", self.cell_width, 0, image.width)
        height = checks.whole("cell_height", self.cell_height, 0, image.height)
        return (width or image.width, height or image.height)

    def _add_paint(self, values: list[float], color: ColorLike, alpha: float) -> None:
        own = Color.of(color)
        tint = self._color
        opacity = max(0.0, min(alpha, 255.0)) * (own.a / 255) * (tint.a / 255) * (self._alpha / 255)
        values.append(own.r * tint.r / 255)
        values.append(own.g * tint.g / 255)
        values.append(own.b * tint.b / 255)
        values.append(opacity)

    def _room(self) -> int:
        most = checks.whole("max_particles", self.max_particles, 0, _MOST_PARTICLES)
        return most - self.pool.count

    def _recipe(self) -> list[float]:
        velocity = self._velocity
        angle = _amount("velocity_spread_angle_degrees", self.velocity_spread_angle_degrees)
        return [
            *self._origin(),
            _held("velocity", velocity.x),
            _held("velocity", velocity.y),
            _held("velocity", velocity.z),
            0.0,
            _amount("lifetime", self.lifetime),
            _amount("lifetime_spread", self.lifetime_spread),
            math.radians(angle),
            _amount("velocity_spread_magnitude", self.velocity_spread_magnitude),
        ]

    def _origin(self) -> list[float]:
        """Where the emitter is now. The scene knows only where it was last drawn."""
        arm = self.offset
        entity = self._entity
        if entity is None:
            return [arm.x, arm.y, arm.z]
        scale = entity.scale
        at = Vec3(arm.x * scale.x, arm.y * scale.y, arm.z * scale.z)
        turn = entity.rotation
        if math.isfinite(turn.x + turn.y + turn.z):
            at = at.rotated(turn)
        at = at + entity.position
        return [at.x, at.y, at.z]


def _held(what: str, value: float) -> float:
    number = checks.number(what, value)
    if number != number:
        raise BadValueError(f"{what} must be a number, not NaN.")
    return max(-_LARGEST, min(number, _LARGEST))


def _amount(what: str, value: float) -> float:
    return _held(what, checks.size(what, value))
