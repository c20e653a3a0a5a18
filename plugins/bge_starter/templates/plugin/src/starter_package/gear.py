"""A drawable holds settings, and its scene object says what shape they make."""

import math
from typing import Any

from bge_core import BadValueError, Drawable, Geometry, SceneObject, Vec3

# One tooth's corners, anticlockwise: how far round, in teeth, and how far out, in radii.
TOOTH = [(-0.5, 0.4), (-0.5, 0.7), (-0.15, 1.0), (0.15, 1.0), (0.5, 0.7), (0.5, 0.4)]


class Gear(Drawable):
    """A gear around its origin, with one tooth along +x. It takes every drawable option."""

    def __init__(self, radius: float, teeth: int = 8, **options: Any) -> None:
        super().__init__(**options)
        if teeth < 3:
            raise BadValueError(f"A gear needs at least 3 teeth, not {teeth}.")
        self._teeth = teeth
        self._radius = radius

    @property
    def teeth(self) -> int:
        """How many teeth it has."""
        return self._teeth

    @property
    def radius(self) -> float:
        """Units from its centre to the tip of a tooth."""
        return self._radius

    @radius.setter
    def radius(self, value: float) -> None:
        self._radius = value
        self.invalidate_geometry()


class SceneObjectGear(SceneObject):
    """Declares the shape once. The engine moves, sorts and draws it, in any mode."""

    def build_geometry(self, geometry: Geometry) -> None:
        gear = self.drawable
        for tooth in range(gear.teeth):
            corners = []
            for along, out in TOOTH:
                angle = math.tau * (tooth + along) / gear.teeth
                corners.append(Vec3.from_angle(angle, out * gear.radius))
            geometry.add_polygon(corners)
