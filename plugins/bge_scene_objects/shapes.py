"""Scene objects in one flat colour."""

from __future__ import annotations

from bge_core import (
    DrawableCircle,
    DrawableLine,
    DrawablePolygon,
    DrawableRectangle,
    Geometry,
    SceneObject,
)


class SceneObjectRectangle(SceneObject):
    """Draws a `DrawableRectangle`."""

    drawable: DrawableRectangle

    def build_geometry(self, geometry: Geometry) -> None:
        geometry.add_rectangle(0.0, 0.0, self.drawable.width, self.drawable.height)


class SceneObjectCircle(SceneObject):
    """Draws a `DrawableCircle`."""

    drawable: DrawableCircle

    def build_geometry(self, geometry: Geometry) -> None:
        radius = self.drawable.radius
        geometry.add_ellipse(-radius, radius, 2 * radius, 2 * radius)


class SceneObjectPolygon(SceneObject):
    """Draws a `DrawablePolygon`."""

    drawable: DrawablePolygon

    def build_geometry(self, geometry: Geometry) -> None:
        geometry.add_polygon(self.drawable.points, two_sided=True)


class SceneObjectLine(SceneObject):
    """Draws a `DrawableLine`."""

    drawable: DrawableLine

    def build_geometry(self, geometry: Geometry) -> None:
        geometry.add_line(self.drawable.start, self.drawable.end)
