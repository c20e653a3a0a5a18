"""Rectangles, circles, polygons and lines."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.drawables.drawable import Drawable
from bge_core.errors import BadValueError
from bge_core.math.live_vec3 import watched_vector
from bge_core.math.vec3 import Vec3, to_vec3

if TYPE_CHECKING:
    from collections.abc import Iterable

    from bge_core.math.vec3 import VectorLike


class DrawableRectangle(Drawable):
    """A rectangle, `width` by `height` units, anchored at its top left."""

    _anchor: tuple[float, float] | None = (0.0, 0.0)

    def __init__(self, width: float, height: float, **options: Any) -> None:
        super().__init__(**options)
        self.set_size(width, height)

    @property
    def width(self) -> float:
        """Units across, before `scale`."""
        return self._width

    @width.setter
    def width(self, value: float) -> None:
        self.set_size(value, self._height)

    @property
    def height(self) -> float:
        """Units down, before `scale`."""
        return self._height

    @height.setter
    def height(self, value: float) -> None:
        self.set_size(self._width, value)

    def set_size(self, width: float, height: float) -> None:
        """Resize it about its anchor, in units."""
        self._width, self._height = checks.size("width", width), checks.size("height", height)
        self.invalidate_geometry()


class DrawableCircle(Drawable):
    """A circle of `radius` units, anchored at its centre. `set_size` makes it an ellipse."""

    _anchor: tuple[float, float] | None = (0.5, 0.5)

    def __init__(self, radius: float, **options: Any) -> None:
        super().__init__(**options)
        self.radius = radius

    @property
    def radius(self) -> float:
        """In units, before `scale`. Setting it undoes `set_size`."""
        return self._radius

    @radius.setter
    def radius(self, value: float) -> None:
        self._radius = checks.size("radius", value)
        self._stretch = None
        self.invalidate_geometry()

    def set_radius(self, radius: float) -> None:
        """Set `radius`, in units."""
        self.radius = radius


class DrawableSphere(DrawableCircle):
    """A ball of `radius` units: a circle that faces the camera, and shrinks with distance."""

    _default_draw_mode = "direct_scaled"


class DrawablePolygon(Drawable):
    """A polygon, which may be concave or cross itself. Both of its sides show."""

    def __init__(self, points: Iterable[VectorLike], **options: Any) -> None:
        super().__init__(**options)
        self.points = points

    @property
    def points(self) -> list[Vec3]:
        """Its corners, in units from its origin, +y up.

        Assign a new list, or change this one and call `invalidate_geometry`.
        """
        return self._points

    @points.setter
    def points(self, value: Iterable[VectorLike]) -> None:
        points = [to_vec3(point, "A polygon's point").copy() for point in value]
        if len(points) < 3:
            raise BadValueError(
                f"A polygon needs at least 3 points, not {len(points)}. For 2, use add_line."
            )
        self._points = points
        self.invalidate_geometry()


class DrawableLine(Drawable):
    """A line from `start` to `end`, in units from its origin, `outline_width` pixels wide."""

    def __init__(self, start: VectorLike, end: VectorLike, **options: Any) -> None:
        super().__init__(**options)
        self._start = watched_vector(self.invalidate_geometry)
        self._end = watched_vector(self.invalidate_geometry)
        self.start = start
        self.end = end

    @property
    def start(self) -> Vec3:
        """One end. Live."""
        return self._start

    @start.setter
    def start(self, value: VectorLike) -> None:
        to = to_vec3(value, "start")
        self._start.set(to.x, to.y, to.z)

    @property
    def end(self) -> Vec3:
        """The other end. Live."""
        return self._end

    @end.setter
    def end(self, value: VectorLike) -> None:
        to = to_vec3(value, "end")
        self._end.set(to.x, to.y, to.z)
