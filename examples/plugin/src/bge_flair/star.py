"""A type that declares its geometry once. The engine does the rest, in every mode."""

import math
from typing import Any

from bge_core import BadValueError, Drawable, Geometry, SceneObject, Vec3


class Star(Drawable):
    """A star around its origin, with one tip straight up, `radius` units away.

    The notches between the tips are `waist` times as far out.
    """

    extra_options = ("radius", "tips", "waist")

    def __init__(self, radius: float, *, tips: int = 5, waist: float = 0.5, **options: Any) -> None:
        super().__init__(**options)
        if tips < 2:
            raise BadValueError(f"A star needs at least 2 tips, not {tips}.")
        if not 0 < waist <= 1:
            raise BadValueError(f"A star's waist is above 0 and at most 1, not {waist}.")
        self._tips = tips
        self._waist = waist
        self.radius = radius

    @property
    def radius(self) -> float:
        """Units from the centre to a tip."""
        return self._radius

    @radius.setter
    def radius(self, value: float) -> None:
        if not 0 <= value < math.inf:
            raise BadValueError(f"A star's radius must be finite and 0 or more, not {value}.")
        self._radius = value
        self.invalidate_geometry()

    def corners(self) -> list[Vec3]:
        """Return its tips and notches in its own space, anticlockwise from the top."""
        corners = []
        for index in range(2 * self._tips):
            reach = self._radius * (self._waist if index % 2 else 1.0)
            corners.append(Vec3.from_angle(math.pi / 2 + index * math.pi / self._tips, reach))
        return corners


class SceneObjectStar(SceneObject):
    """Draws a `Star`."""

    def build_geometry(self, geometry: Geometry) -> None:
        geometry.add_polygon(self.drawable.corners())
