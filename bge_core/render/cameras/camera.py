"""Cameras: what part of the world a port shows."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.errors import BadValueError, StateError
from bge_core.math.rect import Rect
from bge_core.math.vec3 import Vec3, to_vec3
from bge_core.render.cameras.camera_rig import CameraRig, Following
from bge_core.render.flat.queue import RenderQueue

if TYPE_CHECKING:
    from bge_core.game.entity import GameEntity
    from bge_core.math.rect import RectLike
    from bge_core.math.vec3 import VectorLike
    from bge_core.render.port import Port

Viewport = tuple[int, int, int, int]
"""x, y, width and height, in canvas pixels from the top left."""


class Camera(ABC):
    """What all cameras have. Use `Camera2d` or `Camera3d`."""

    def __init__(self, position: VectorLike) -> None:
        self._position = to_vec3(position, "position").copy()
        self._seen_position = self._position.copy()
        self._viewport: Viewport | None = None
        self._rig: CameraRig | None = None
        self._version = 0
        self.projection_version = 0
        """Goes up when the camera changes in any way other than moving."""

    @property
    def position(self) -> Vec3:
        """The world point that the camera is at. Live: `camera.position.x += 1` moves it."""
        return self._position

    @position.setter
    def position(self, value: VectorLike) -> None:
        to = to_vec3(value, "position", self._position.z)
        self._position.set(to.x, to.y, to.z)

    @property
    def view_position(self) -> Vec3:
        """The point that it draws from: `position`, plus any shake and snapping. Read only."""
        return self._position if self._rig is None else self._displace(self._rig)

    @property
    def is_shaking(self) -> bool:
        """Whether a shake is under way."""
        return self._rig is not None and self._rig.shake is not None

    def shake(self, strength: float, seconds: float = 0.3, *, frequency: float = 25.0) -> None:
        """Throw the view up to `strength` units about, `frequency` times a second, fading out.

        `position` is left alone. Of two shakes at once, the stronger is kept.
        """
        self._own_rig().start_shake(strength, seconds, frequency)

    def stop_shaking(self) -> None:
        """End a shake at once."""
        if self._rig is not None:
            self._rig.stop_shaking()

    def stop_following(self) -> None:
        """Undo `follow`, and stay where it is."""
        if self._rig is not None:
            self._rig.following = None

    @abstractmethod
    def set_target(self, point: VectorLike) -> None:
        """Put a world point at the centre of the view."""

    def world_to_canvas(self, point: VectorLike) -> Vec3 | None:
        """Return where a world point is drawn, in canvas pixels from the top left; None if behind.

        A camera that several ports share answers for the first; ask the others themselves.
        """
        return self._to_canvas(to_vec3(point, "A point"), self._own_viewport())

    def canvas_to_world(self, pixel: VectorLike) -> Vec3:
        """Return the world point, at z = 0, that is drawn at canvas pixels from the top left."""
        return self._to_world(to_vec3(pixel, "A pixel"), self._own_viewport())

    @abstractmethod
    def _to_canvas(self, point: Vec3, viewport: Viewport) -> Vec3 | None: ...

    @abstractmethod
    def _to_world(self, pixel: Vec3, viewport: Viewport) -> Vec3: ...

    @abstractmethod
    def _view_columns(self, viewport: Viewport, margin: float) -> list[float]:
        """Return the `view` that the projecting kernels read, `margin` pixels generous."""

    @abstractmethod
    def _follow(self, following: Following, dt: float) -> None:
        """Move after the target for `dt` seconds."""

    def _keep_in_bounds(self, rig: CameraRig) -> None:  # noqa: B027
        """Only a 2D camera has any."""

    @abstractmethod
    def _displace(self, rig: CameraRig) -> Vec3: ...

    def _own_rig(self) -> CameraRig:
        if self._rig is None:
            self._rig = CameraRig(self)
        return self._rig

    def _make_queue(self, port: Port) -> RenderQueue:
        return RenderQueue(port)

    def _own_viewport(self) -> Viewport:
        if self._viewport is None:
            raise StateError(
                "This camera is not in use, so it has no canvas. Set game.camera to it first."
            )
        return self._viewport

    def _current_version(self) -> int:
        """Return a number that goes up whenever anything about the camera changes."""
        now = self.view_position
        seen = self._seen_position
        x: float = now.x
        y: float = now.y
        z: float = now.z
        if x != seen.x or y != seen.y or z != seen.z:
            seen.set(x, y, z)
            self._version += 1
        return self._version + self.projection_version


class Camera2d(Camera):
    """Looks straight down the z axis. Depth orders things, and neither shrinks nor hides them.

    A new camera is over the world's origin. A game's own starts over the canvas's centre,
    which puts the origin at the bottom left.
    """

    def __init__(
        self, position: VectorLike = (0.0, 0.0, 1000.0), *, zoom: float = 1.0, rotation: float = 0.0
    ) -> None:
        super().__init__(position)
        self._zoom = 1.0
        self._rotation = 0.0
        self._cos = 1.0
        self._sin = 0.0
        self.zoom = zoom
        self.rotation = rotation

    @property
    def zoom(self) -> float:
        """Pixels to a world unit. It zooms about the centre of the view."""
        return self._zoom

    @zoom.setter
    def zoom(self, value: float) -> None:
        zoom = checks.number("zoom", value)
        if not 0 < zoom < math.inf:
            raise BadValueError(f"zoom must be above 0 and finite, not {value}. 1 is life size.")
        if zoom != self._zoom:
            self._zoom = zoom
            self.projection_version += 1

    @property
    def rotation(self) -> float:
        """Radians that the camera is turned anticlockwise, so the world appears to turn back."""
        return self._rotation

    @rotation.setter
    def rotation(self, value: float) -> None:
        angle = checks.number("A 2D camera's rotation", value)
        if not math.isfinite(angle):
            raise BadValueError(f"A camera's rotation must be finite radians, not {value}.")
        if angle != self._rotation:
            self._rotation = angle
            # Exact at quarter turns, which keeps rectangles on the fast path.
            self._cos = _zero_if_tiny(math.cos(angle))
            self._sin = _zero_if_tiny(math.sin(angle))
            self.projection_version += 1

    def set_target(self, point: VectorLike) -> None:
        """Move over a world point. The camera's z stays as it is."""
        to = to_vec3(point, "A target")
        self._position.set(to.x, to.y, self._position.z)

    def follow(
        self,
        target: GameEntity | Vec3,
        *,
        smoothing: float = 0.0,
        dead_zone: VectorLike = (0.0, 0.0),
        offset: VectorLike = (0.0, 0.0),
        jump: bool = True,
    ) -> None:
        """Keep `offset` units from an entity, or a live vector, at the end of every tick.

        `smoothing` is the seconds that it lags by. The target moves freely within a `dead_zone`
        of (width, height) units. Without `jump` it travels there from where it is.
        """
        zone = to_vec3(dead_zone, "dead_zone")
        following = Following(target, smoothing, zone, to_vec3(offset, "offset"))
        rig = self._own_rig()
        rig.following = following
        if jump:
            self.set_target(following.place() + following.offset)
            self._keep_in_bounds(rig)

    @property
    def bounds(self) -> Rect | None:
        """The part of the world that the view stays in, as (left, bottom, width, height).

        Along an axis where the view is the larger, it is centred.
        """
        return None if self._rig is None else self._rig.bounds

    @bounds.setter
    def bounds(self, value: RectLike | None) -> None:
        bounds = None if value is None else Rect.of(value)
        if bounds is not None and not math.isfinite(bounds.right + bounds.top):
            raise BadValueError(f"A camera's bounds must be finite, not {value}. Use large ones.")
        rig = self._own_rig()
        rig.bounds = bounds
        self._keep_in_bounds(rig)

    @property
    def snap_to_pixels(self) -> bool:
        """Whether the view moves by whole pixels, so that pixel art does not shimmer."""
        return self._rig is not None and self._rig.snaps_to_pixels

    @snap_to_pixels.setter
    def snap_to_pixels(self, value: bool) -> None:
        self._own_rig().snaps_to_pixels = bool(value)

    @property
    def visible_area(self) -> Rect:
        """The smallest upright rectangle of the world that holds the view, shake aside."""
        reach = self._reach(self._own_viewport(), 0.0)
        return Rect.from_center(self._position, 2 * reach[0], 2 * reach[1])

    def world_to_canvas(self, point: VectorLike) -> Vec3:
        """Return where a world point is drawn, in canvas pixels from the top left."""
        return self._to_canvas(to_vec3(point, "A point"), self._own_viewport())

    def _to_canvas(self, point: Vec3, viewport: Viewport) -> Vec3:
        x, y, width, height = viewport
        eye = self.view_position
        right = (point.x - eye.x) * self._zoom
        up = (point.y - eye.y) * self._zoom
        return Vec3(
            x + width / 2 + right * self._cos + up * self._sin,
            y + height / 2 + right * self._sin - up * self._cos,
        )

    def _to_world(self, pixel: Vec3, viewport: Viewport) -> Vec3:
        x, y, width, height = viewport
        right = (pixel.x - x - width / 2) / self._zoom
        down = (pixel.y - y - height / 2) / self._zoom
        eye = self.view_position
        return Vec3(
            eye.x + right * self._cos + down * self._sin,
            eye.y + right * self._sin - down * self._cos,
        )

    def _view_columns(self, viewport: Viewport, margin: float) -> list[float]:
        x, y, width, height = viewport
        zoom = self._zoom
        cos = self._cos
        sin = self._sin
        reach_x, reach_y = self._reach(viewport, margin)
        eye = self.view_position
        at_x = eye.x
        at_y = eye.y
        return [
            zoom * cos, zoom * sin, zoom * sin, -zoom * cos, zoom,
            at_x, at_y, x + width / 2, y + height / 2,
            at_x - reach_x, at_y - reach_y, at_x + reach_x, at_y + reach_y,
            x, y, x + width, y + height,
        ]  # fmt: skip

    def _reach(self, viewport: Viewport, margin: float) -> tuple[float, float]:
        """Return how far the view extends from its centre along the world's x and y."""
        width: int = viewport[2]
        height: int = viewport[3]
        zoom: float = self._zoom
        half_width = (width / 2 + margin) / zoom
        half_height = (height / 2 + margin) / zoom
        cos = abs(self._cos)
        sin = abs(self._sin)
        return half_width * cos + half_height * sin, half_width * sin + half_height * cos

    def _follow(self, following: Following, dt: float) -> None:
        goal = following.place() + following.offset
        goal.z = self._position.z
        self.set_target(following.approach(self._position, goal, dt))

    def _keep_in_bounds(self, rig: CameraRig) -> None:
        bounds = rig.bounds
        viewport = self._viewport
        if bounds is not None and viewport is not None:
            reach = self._reach(viewport, 0.0)
            reach_x: float = reach[0]
            reach_y: float = reach[1]
            at = self._position
            x: float = at.x
            y: float = at.y
            at.x = _hold(x, bounds.left + reach_x, bounds.right - reach_x)
            at.y = _hold(y, bounds.bottom + reach_y, bounds.top - reach_y)

    def _displace(self, rig: CameraRig) -> Vec3:
        at = self._position
        shift = rig.displacement
        x: float = at.x + shift.x
        y: float = at.y + shift.y
        viewport = self._viewport
        if rig.snaps_to_pixels and viewport is not None and math.isfinite(float(x + y)):
            # The world's origin goes on a pixel's corner. Ties round as edges do when drawn,
            # so that a followed target stays on one pixel.
            width: int = viewport[2]
            height: int = viewport[3]
            zoom: float = self._zoom
            x = (math.ceil(x * zoom - 0.5) + width % 2 / 2) / zoom
            y = (math.floor(y * zoom + 0.5) - height % 2 / 2) / zoom
        return Vec3(x, y, at.z + shift.z)


def _hold(value: float, low: float, high: float) -> float:
    return (low + high) / 2 if low > high else max(low, min(value, high))


def _zero_if_tiny(value: float) -> float:
    return 0.0 if abs(value) < 1e-12 else value
