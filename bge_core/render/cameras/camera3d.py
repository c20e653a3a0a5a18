"""The perspective camera."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core import checks, platform
from bge_core.errors import BadValueError
from bge_core.math.vec3 import Vec3, to_vec3
from bge_core.render.cameras.camera import Camera, Viewport
from bge_core.render.cameras.camera_rig import CameraRig, Following

if TYPE_CHECKING:
    from bge_core.game.entity import GameEntity
    from bge_core.math.vec3 import VectorLike
    from bge_core.render.flat.queue import RenderQueue
    from bge_core.render.port import Port


class Camera3d(Camera):
    """Looks along `orientation`, at first toward -z, and shows what lies from `near` to `far`.

    The field of view is horizontal, and spans the port's viewport.
    """

    def __init__(
        self,
        position: VectorLike = (0.0, 0.0, 1000.0),
        field_of_view_degrees: float = 90.0,
        *,
        orientation: VectorLike = (0.0, 0.0, -1.0),
        roll_degrees: float = 0.0,
        near: float = 0.1,
        far: float = 100000.0,
    ) -> None:
        super().__init__(position)
        self._orientation = Vec3(0.0, 0.0, -1.0)
        self._seen_orientation = Vec3()
        self._axes = (Vec3(), Vec3(), Vec3())
        self._field_of_view = 90.0
        self._roll = 0.0
        self._near = 0.0
        self._far = math.inf
        self.is_wire_frame = False
        """Whether drawables in the mode `match_camera` show as wire frames."""
        self.orientation = orientation
        self.field_of_view_degrees = field_of_view_degrees
        self.roll_degrees = roll_degrees
        self.near = near
        self.far = far
        # Here, so that a 2D game never compiles these kernels, nor a 3D one in the middle of play.
        from bge_core.render.deep.perspective_queue import PerspectiveQueue

        self._queue_type = PerspectiveQueue
        platform.prepare_kernels()

    @property
    def orientation(self) -> Vec3:
        """The direction that it faces, of any length. Live."""
        return self._orientation

    @orientation.setter
    def orientation(self, value: VectorLike) -> None:
        to = to_vec3(value, "orientation")
        if to.length_squared() == 0:
            raise BadValueError("A camera's orientation is a direction, so it cannot be zero.")
        self._orientation.set(to.x, to.y, to.z)

    @property
    def field_of_view_degrees(self) -> float:
        """The angle from the viewport's left edge to its right."""
        return self._field_of_view

    @field_of_view_degrees.setter
    def field_of_view_degrees(self, value: float) -> None:
        degrees = checks.number("field_of_view_degrees", value)
        if not 0 < degrees < 180:
            raise BadValueError(f"field_of_view_degrees must be between 0 and 180, not {value}.")
        # From the cosine, which makes the usual 90 degrees exact.
        self._view_cosine = round(math.cos(math.radians(degrees)), 15)
        self._view_sine = max(math.sin(math.radians(degrees)), 1e-15)
        if degrees != self._field_of_view:
            self._field_of_view = degrees
            self.projection_version += 1

    @property
    def roll_degrees(self) -> float:
        """Its turn about its own line of sight. Positive lowers its right side."""
        return self._roll

    @roll_degrees.setter
    def roll_degrees(self, value: float) -> None:
        degrees = checks.number("roll_degrees", value)
        if not math.isfinite(degrees):
            raise BadValueError(f"roll_degrees must be finite, not {value}.")
        if degrees != self._roll:
            self._roll = degrees
            self._aim()

    @property
    def near(self) -> float:
        """The depth, in units, nearer than which things are cut away."""
        return self._near

    @near.setter
    def near(self, value: float) -> None:
        self._set_depths(checks.number("near", value), self._far)

    @property
    def far(self) -> float:
        """The depth, in units, beyond which things are cut away."""
        return self._far

    @far.setter
    def far(self, value: float) -> None:
        self._set_depths(self._near, checks.number("far", value))

    @property
    def right(self) -> Vec3:
        """The unit vector that points right on the screen."""
        return self._current_axes()[0].copy()

    @property
    def up(self) -> Vec3:
        """The unit vector that points up the screen: toward +y, or +z when it looks along y."""
        return self._current_axes()[1].copy()

    def set_target(self, point: VectorLike) -> None:
        """Turn to face a world point. It does not keep facing it as either moves."""
        direction = to_vec3(point, "A target") - self._position
        if direction.length_squared() == 0:
            raise BadValueError("A camera cannot face its own position. Move it back first.")
        self.orientation = direction.normalized()

    def follow(
        self,
        target: GameEntity | Vec3,
        *,
        smoothing: float = 0.0,
        offset: VectorLike | None = None,
        aim: VectorLike = (0.0, 0.0, 0.0),
        turn_with_target: bool = False,
        jump: bool = True,
    ) -> None:
        """Keep `offset` units from an entity or a live vector, facing the point `aim` from it.

        `offset` is by default the present one, and `smoothing` the seconds that it lags by. With
        `turn_with_target`, both vectors turn about y as the entity does, as for a chase camera.
        """
        following = Following(target, smoothing, Vec3(), Vec3())
        following.aim = to_vec3(aim, "aim").copy()
        following.turns_with_target = turn_with_target
        if offset is None:
            away = self._position - following.place()
            following.offset = away.rotated((0.0, -following.heading(), 0.0))
        else:
            following.offset = to_vec3(offset, "offset").copy()
        self._own_rig().following = following
        if jump:
            self._follow(following, math.inf)

    def rotate(self, rotation: VectorLike) -> None:
        """Turn its orientation by radians about the world's x, then y, then z."""
        self.orientation = self._orientation.rotated(rotation)

    def toggle_wire_frame(self) -> None:
        """Switch `is_wire_frame`."""
        self.is_wire_frame = not self.is_wire_frame

    def focal_length(self, viewport_width: float) -> float:
        """Return how many pixels one unit covers at a depth of one unit."""
        return viewport_width / 2 * (1 + self._view_cosine) / self._view_sine

    def depth_of(self, point: VectorLike) -> float:
        """Return how far in front of it a world point is, along its line of sight."""
        return (to_vec3(point, "A point") - self.view_position).dot(self._current_axes()[2])

    def canvas_to_ray(self, pixel: VectorLike) -> tuple[Vec3, Vec3]:
        """Return the origin and unit direction of the ray through a canvas pixel."""
        direction = self._direction(to_vec3(pixel, "A pixel"), self._own_viewport())
        return self.view_position.copy(), direction.normalized()

    def _set_depths(self, near: float, far: float) -> None:
        if not 0 < near < far:
            raise BadValueError(f"A camera needs 0 < near < far, not near={near} and far={far}.")
        if near != self._near or far != self._far:
            self._near = near
            self._far = far
            self.projection_version += 1

    def _current_axes(self) -> tuple[Vec3, Vec3, Vec3]:
        now = self._orientation
        seen = self._seen_orientation
        if now.x != seen.x or now.y != seen.y or now.z != seen.z:
            self._aim()
        return self._axes

    def _aim(self) -> None:
        now = self._orientation
        self._seen_orientation.set(now.x, now.y, now.z)
        forward = now.normalized()
        right = Vec3(-forward.z, 0.0, forward.x)
        if right.length_squared() < 1e-18:
            right = Vec3(forward.y, 0.0, 0.0)
        right = right.normalized()
        up = right.cross(forward)
        if self._roll != 0:
            cos = round(math.cos(math.radians(self._roll)), 15)
            sin = round(math.sin(math.radians(self._roll)), 15)
            right, up = right * cos - up * sin, up * cos + right * sin
        self._axes = (right, up, forward)
        self._version += 1

    def _current_version(self) -> int:
        self._current_axes()
        return super()._current_version()

    def _follow(self, following: Following, dt: float) -> None:
        turn = Vec3(0.0, following.heading(), 0.0)
        place = following.place().copy()
        goal = place + following.offset.rotated(turn)
        self.position = following.approach(self._position, goal, dt)
        direction = place + following.aim.rotated(turn) - self._position
        if direction.length_squared() > 0:
            self.orientation = direction.normalized()

    def _displace(self, rig: CameraRig) -> Vec3:
        right, up, _ = self._current_axes()
        return self._position + right * rig.displacement.x + up * rig.displacement.y

    def _make_queue(self, port: Port) -> RenderQueue:
        return self._queue_type(port)

    def _direction(self, pixel: Vec3, viewport: Viewport) -> Vec3:
        """Return the vector through a pixel that is one unit deep."""
        x, y, width, height = viewport
        right, up, forward = self._current_axes()
        focal = self.focal_length(width)
        across = (pixel.x - x - width / 2) / focal
        down = (pixel.y - y - height / 2) / focal
        return forward + right * across - up * down

    def _to_canvas(self, point: Vec3, viewport: Viewport) -> Vec3 | None:
        x, y, width, height = viewport
        right, up, forward = self._current_axes()
        away = point - self.view_position
        depth = away.dot(forward)
        if not depth > 0:
            return None
        focal = self.focal_length(width)
        return Vec3(
            x + width / 2 + focal * away.dot(right) / depth,
            y + height / 2 - focal * away.dot(up) / depth,
        )

    def _to_world(self, pixel: Vec3, viewport: Viewport) -> Vec3:
        direction = self._direction(pixel, viewport)
        eye = self.view_position
        if not direction.z * eye.z < 0:
            raise BadValueError(
                f"The pixel ({pixel.x}, {pixel.y}) does not show the plane z = 0. "
                "Use canvas_to_ray instead."
            )
        return eye - direction * (eye.z / direction.z)

    def _view_columns(self, viewport: Viewport, margin: float) -> list[float]:
        x, y, width, height = viewport
        right, up, forward = self._current_axes()
        focal = self.focal_length(width)
        eye = self.view_position
        return [
            eye.x, eye.y, eye.z,
            right.x, right.y, right.z,
            up.x, up.y, up.z,
            forward.x, forward.y, forward.z,
            focal, x + width / 2, y + height / 2, self._near, self._far,
            x - margin, y - margin, x + width + margin, y + height + margin,
            (width / 2 + margin) / focal, (height / 2 + margin) / focal,
        ]  # fmt: skip
