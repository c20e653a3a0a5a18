"""Cameras: what part of the world a port shows."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.errors import BadValueError, StateError
from bge_core.math.vec3 import Vec3, to_vec3
from bge_core.render.queue import RenderQueue

if TYPE_CHECKING:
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
        now = self._position
        seen = self._seen_position
        if now.x != seen.x or now.y != seen.y or now.z != seen.z:
            seen.set(now.x, now.y, now.z)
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

    def world_to_canvas(self, point: VectorLike) -> Vec3:
        """Return where a world point is drawn, in canvas pixels from the top left."""
        return self._to_canvas(to_vec3(point, "A point"), self._own_viewport())

    def _to_canvas(self, point: Vec3, viewport: Viewport) -> Vec3:
        x, y, width, height = viewport
        right = (point.x - self._position.x) * self._zoom
        up = (point.y - self._position.y) * self._zoom
        return Vec3(
            x + width / 2 + right * self._cos + up * self._sin,
            y + height / 2 + right * self._sin - up * self._cos,
        )

    def _to_world(self, pixel: Vec3, viewport: Viewport) -> Vec3:
        x, y, width, height = viewport
        right = (pixel.x - x - width / 2) / self._zoom
        down = (pixel.y - y - height / 2) / self._zoom
        return Vec3(
            self._position.x + right * self._cos + down * self._sin,
            self._position.y + right * self._sin - down * self._cos,
        )

    def _view_columns(self, viewport: Viewport, margin: float) -> list[float]:
        x, y, width, height = viewport
        zoom = self._zoom
        cos = self._cos
        sin = self._sin
        half_width = (width / 2 + margin) / zoom
        half_height = (height / 2 + margin) / zoom
        reach_x = half_width * abs(cos) + half_height * abs(sin)
        reach_y = half_width * abs(sin) + half_height * abs(cos)
        at_x = self._position.x
        at_y = self._position.y
        return [
            zoom * cos, zoom * sin, zoom * sin, -zoom * cos, zoom,
            at_x, at_y, x + width / 2, y + height / 2,
            at_x - reach_x, at_y - reach_y, at_x + reach_x, at_y + reach_y,
            x, y, x + width, y + height,
        ]  # fmt: skip


def _zero_if_tiny(value: float) -> float:
    return 0.0 if abs(value) < 1e-12 else value
