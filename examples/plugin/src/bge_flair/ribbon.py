"""A type that draws each frame, because its shape depends on where the camera is."""

import math
from typing import Any

from bge_core import BadValueError, Camera3d, Drawable, SceneObject, Vec3, View


class Ribbon(Drawable):
    """A strip along the path that it has taken in the last `seconds`, turned to the camera.

    It is `width` world units wide at its head. With age it narrows to nothing and, if it
    `fades`, grows clear.
    """

    extra_options = ("fades", "seconds", "width")

    def __init__(
        self, width: float, *, seconds: float = 0.5, fades: bool = True, **options: Any
    ) -> None:
        super().__init__(**options)
        if not (0 < width < math.inf and 0 < seconds < math.inf):
            raise BadValueError(
                f"A ribbon's width and seconds are finite and above 0, not {width} and {seconds}."
            )
        self.width = width
        self.seconds = seconds
        self.fades = fades
        self.path: list[Vec3] = []
        """The world points that it has passed, oldest first."""
        self._times: list[float] = []
        self._now = 0.0

    def clear(self) -> None:
        """Forget the path, as after a jump to somewhere else."""
        self.path = []
        self._times = []
        self.invalidate_geometry()

    def life(self, index: int) -> float:
        """Return how young a point of the path is: 1 when new, and 0 when it is about to go."""
        return max(0.0, 1 - (self._now - self._times[index]) / self.seconds)

    def on_tick(self, dt: float) -> None:
        """Extend the path. On ticks, not frames, so that it pauses with the game and repeats."""
        entity = self.entity
        if entity is None:
            return
        self._now += dt
        here = entity.position + (self.offset * entity.scale).rotated(entity.rotation)
        if not self.path or here != self.path[-1]:
            self.path.append(here)
            self._times.append(self._now)
        if len(self.path) == 1:
            # At rest with nothing to show, it costs a frame no work.
            self._times[0] = self._now
            return
        while len(self.path) > 1 and self.life(1) == 0:
            del self.path[0]
            del self._times[0]
        self.invalidate_geometry()


class SceneObjectRibbon(SceneObject):
    """Draws a `Ribbon` a segment at a time, so that in 3D it can wind around other things."""

    def get_positions_for_frustum_check(self) -> list[Vec3]:
        ribbon: Ribbon = self.drawable
        path = ribbon.path or [self.world_position]
        reach = ribbon.width / 2
        xs = [point.x for point in path]
        ys = [point.y for point in path]
        zs = [point.z for point in path]
        return [
            Vec3(x, y, z)
            for x in (min(xs) - reach, max(xs) + reach)
            for y in (min(ys) - reach, max(ys) + reach)
            for z in (min(zs) - reach, max(zs) + reach)
        ]

    def find_canvas_position(self, view: View) -> None:
        # In `view.state`, because each port has a camera, and so a shape, of its own.
        path: list[Vec3] = self.drawable.path
        sides = [self._side(view, index) for index in range(len(path))]
        outlines = []
        for index in range(len(path) - 1):
            old, new = path[index], path[index + 1]
            old_side, new_side = sides[index], sides[index + 1]
            corners = [old - old_side, new - new_side, new + new_side, old + old_side]
            outlines.append(_project(view, corners))
        view.state["outlines"] = outlines

    def get_primitive_count(self, view: View) -> int:
        return len(view.state["outlines"])

    def get_primitive_depth(self, view: View, index: int) -> float:
        camera = view.camera
        if not isinstance(camera, Camera3d):
            return 0.0
        path: list[Vec3] = self.drawable.path
        return -camera.depth_of(path[index].lerp(path[index + 1], 0.5))

    def draw_primitive(self, view: View, index: int) -> None:
        ribbon: Ribbon = self.drawable
        outline = view.state["outlines"][index]
        if len(outline) >= 3:
            opacity = ribbon.alpha / 255 * (ribbon.life(index + 1) if ribbon.fades else 1.0)
            color = ribbon.color.with_alpha(ribbon.color.a * opacity)
            if view.mode.fill == "none" or not ribbon.filled:
                view.draw_polygon_outline(outline, color, ribbon.outline_width)
            else:
                view.draw_polygon(outline, color)

    def _side(self, view: View, index: int) -> Vec3:
        """Return the step from a point of the path to the strip's edge."""
        ribbon: Ribbon = self.drawable
        path = ribbon.path
        along = path[min(index + 1, len(path) - 1)] - path[max(index - 1, 0)]
        camera = view.camera
        to_eye = camera.position - path[index] if isinstance(camera, Camera3d) else Vec3(0, 0, 1)
        across = to_eye.cross(along)
        length = across.length()
        return across * (ribbon.width / 2 * ribbon.life(index) / length) if length > 0 else across


def _project(view: View, corners: list[Vec3]) -> list[Vec3]:
    """Return the part of a world polygon that the camera sees, in canvas pixels."""
    camera = view.camera
    if isinstance(camera, Camera3d):
        corners = _cut(corners, [camera.depth_of(each) - camera.near for each in corners])
        corners = _cut(corners, [camera.far - camera.depth_of(each) for each in corners])
    pixels = [view.world_to_canvas(corner) for corner in corners]
    return [pixel for pixel in pixels if pixel is not None]


def _cut(corners: list[Vec3], distances: list[float]) -> list[Vec3]:
    """Return the part of a polygon that is in front of a plane, given each corner's distance."""
    kept = []
    for index in range(len(corners)):
        before, now = distances[index - 1], distances[index]
        if (before < 0) != (now < 0):
            kept.append(corners[index - 1].lerp(corners[index], before / (before - now)))
        if now >= 0:
            kept.append(corners[index])
    return kept
