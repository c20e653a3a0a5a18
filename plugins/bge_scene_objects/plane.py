"""Draws a plane, as the part of the viewport whose rays hit it.

On a plane, 1 / depth and texel / depth are linear in a pixel's x and y. So the near and far
limits, the image's edges and each band of fog are straight cuts across the viewport.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core import Camera3d, Color, SceneObject, Vec3

if TYPE_CHECKING:
    from bge_core import DrawablePlane, View

_FOG_BANDS = 24
# In camera heights. It keeps 1 / depth above 0, and is far less than a pixel from the horizon.
_FARTHEST = 100000.0


class _Ramp:
    """A value that is linear in a pixel's x and y."""

    def __init__(self, per_x: float, per_y: float, base: float) -> None:
        self.per_x = float(per_x)
        self.per_y = float(per_y)
        self.base = float(base)

    def at(self, pixel: Vec3) -> float:
        return self.per_x * float(pixel.x) + self.per_y * float(pixel.y) + self.base

    def plus(self, other: _Ramp, times: float) -> _Ramp:
        return _Ramp(
            self.per_x + other.per_x * times,
            self.per_y + other.per_y * times,
            self.base + other.base * times,
        )


class _Rays:
    """The rays from a camera through a viewport's pixels."""

    def __init__(self, camera: Camera3d, view: View) -> None:
        x, y, width, height = view.viewport
        self._centre_x = float(x + width / 2)
        self._centre_y = float(y + height / 2)
        self._focal = float(camera.focal_length(width))
        self._ahead = camera.orientation.normalized()
        self._right = camera.right
        self._up = camera.up

    def along(self, axis: Vec3) -> _Ramp:
        """Return how far each pixel's ray goes along an axis, for each unit of depth."""
        per_x = axis.dot(self._right) / self._focal
        per_y = -axis.dot(self._up) / self._focal
        ahead = axis.dot(self._ahead)
        return _Ramp(per_x, per_y, ahead - per_x * self._centre_x - per_y * self._centre_y)


class _Picture:
    """What one port shows of a plane."""

    def __init__(self) -> None:
        self.corners: list[Vec3] = []
        self.texels: list[Vec3] = []
        self.inverse_depths: list[float] = []
        self.fog: list[tuple[list[Vec3], Color]] = []
        self.level_fog: list[tuple[float, float, float, float, Color]] = []
        """Bands that are rectangles: x, y, width, height and colour."""


class SceneObjectPlane(SceneObject):
    """Draws a `DrawablePlane` as one polygon, with bands of fog over it."""

    drawable: DrawablePlane
    layer = -1
    _shades: list[Color]
    _thickest: Color | None = None
    _opacity = 0.0

    def update_world_position(self) -> None:
        plane = self.drawable
        self._origin = self.world_position
        width = 1.0 if plane.image is None else plane.width
        height = 1.0 if plane.image is None else plane.height
        across = self.to_world((-width if plane.flip_x else width, 0.0, 0.0)) - self._origin
        down = self.to_world((0.0, 0.0, -height if plane.flip_y else height)) - self._origin
        self._normal = down.cross(across)
        area_squared = self._normal.length_squared()
        self._has_area = 1e-200 < area_squared < math.inf
        if self._has_area:
            # A dot product with one of these gives a distance in images.
            self._per_across = self._normal.cross(down) / area_squared
            self._per_down = across.cross(self._normal) / area_squared
            self._normal = self._normal / math.sqrt(area_squared)

    def find_canvas_position(self, view: View) -> None:
        picture = _Picture()
        view.state["picture"] = picture
        camera = view.camera
        if not (self._has_area and isinstance(camera, Camera3d)):
            return
        eye = camera.view_position - self._origin
        altitude = eye.dot(self._normal)
        if not (abs(altitude) > 1e-9 and eye.length_squared() < 1e200):
            return

        x, y, width, height = view.viewport
        area = [Vec3(x, y), Vec3(x + width, y), Vec3(x + width, y + height), Vec3(x, y + height)]
        rays = _Rays(camera, view)
        nearness = rays.along(self._normal / -altitude)
        area = _split(area, nearness, 1 / min(camera.far, abs(altitude) * _FARTHEST))[1]
        area = _split(area, nearness, 1 / camera.near)[0]

        plane = self.drawable
        image = plane.image
        if image is not None:
            eye_u = eye.dot(self._per_across) + 0.5
            eye_v = eye.dot(self._per_down) + 0.5
            if not math.isfinite(eye_u + eye_v):
                return
            if plane.tiled:
                eye_u %= 1.0
                eye_v %= 1.0
            u = rays.along(self._per_across).plus(nearness, eye_u)
            v = rays.along(self._per_down).plus(nearness, eye_v)
            if not plane.tiled:
                for ramp in (u, v):
                    area = _split(area, ramp, 0.0)[1]
                    area = _split(area, ramp.plus(nearness, -1.0), 0.0)[0]
        picture.corners = self._add_fog(picture, area, nearness)
        if image is not None:
            for corner in picture.corners:
                inverse = max(nearness.at(corner), 1e-200)
                texel = Vec3(u.at(corner) * image.width, v.at(corner) * image.height)
                picture.texels.append(texel / inverse)
                picture.inverse_depths.append(inverse * abs(altitude))

    def perform_draw(self, view: View) -> None:
        plane = self.drawable
        picture: _Picture = view.state["picture"]
        color = plane.color.with_alpha(plane.color.a * plane.alpha / 255)
        if plane.image is None:
            _fill(view, picture.corners, color)
        elif picture.corners:
            view.draw_image_polygon(
                plane.image,
                picture.texels,
                picture.corners,
                inverse_depths=picture.inverse_depths,
                repeat=plane.tiled,
                color=color,
                smooth=plane.smooth,
            )
        for band, fog in picture.fog:
            _fill(view, band, fog)
        for x, y, width, height, fog in picture.level_fog:
            view.draw_rectangle(x, y, width, height, fog)

    def _add_fog(self, picture: _Picture, area: list[Vec3], nearness: _Ramp) -> list[Vec3]:
        """Add the bands of fog, and return the part of the area that still shows through."""
        plane = self.drawable
        fog = plane.fog_color
        if fog is None:
            return area
        opacity = fog.a * plane.alpha / 255
        thickest = fog.with_alpha(opacity)
        if thickest != self._thickest or opacity != self._opacity:
            self._thickest = thickest
            self._opacity = opacity
            self._shades = [
                fog.with_alpha(opacity * (i + 0.5) / _FOG_BANDS) for i in range(_FOG_BANDS)
            ]
        shades = self._shades
        start = float(plane.fog_start)
        end = float(max(plane.fog_end, 1e-9))
        beyond, within = _split(area, nearness, 1 / end)
        picture.fog.append((beyond, thickest))
        step = (end - start) / _FOG_BANDS
        box = _as_rectangle(within) if nearness.per_x == 0 and nearness.per_y > 0 else None
        if step > 0 and box is not None:
            left, top, width, height = box
            y = float(top)
            bottom = y + float(height)
            for i in range(_FOG_BANDS - 1, -1, -1):
                cut = (1 / max(start + step * i, 1e-9) - nearness.base) / nearness.per_y
                cut = min(cut, bottom)
                if cut > y:
                    picture.level_fog.append((left, y, width, cut - y, shades[i]))
                    y = cut
        elif step > 0:
            rest = within
            for i in range(_FOG_BANDS - 1, -1, -1):
                band, rest = _split(rest, nearness, 1 / max(start + step * i, 1e-9))
                if band:
                    picture.fog.append((band, shades[i]))
        return within if opacity >= 255 else area


def _split(corners: list[Vec3], ramp: _Ramp, level: float) -> tuple[list[Vec3], list[Vec3]]:
    """Return the parts of a convex polygon below and above a level. They share the cut exactly."""
    below: list[Vec3] = []
    above: list[Vec3] = []
    if corners:
        last = corners[-1]
        level = float(level)
        before = float(ramp.at(last)) - level
        for corner in corners:
            now = float(ramp.at(corner)) - level
            if before < 0 < now or now < 0 < before:
                share = before / (before - now)
                cut = Vec3(
                    last.x + (corner.x - last.x) * share, last.y + (corner.y - last.y) * share
                )
                below.append(cut)
                above.append(cut)
            if now <= 0:
                below.append(corner)
            if now >= 0:
                above.append(corner)
            last = corner
            before = now
    if len(below) == len(above) == len(corners) and ramp.per_x == ramp.per_y == 0:
        # All of it is at the level, and it must not be drawn twice.
        below = []
    return (below if len(below) > 2 else [], above if len(above) > 2 else [])


def _as_rectangle(corners: list[Vec3]) -> tuple[float, float, float, float] | None:
    """Return x, y, width and height if the corners are an upright rectangle's."""
    if len(corners) == 4:
        a, b, c, d = corners
        flat_first = abs(a.y - b.y) + abs(b.x - c.x) + abs(c.y - d.y) + abs(d.x - a.x)
        upright_first = abs(a.x - b.x) + abs(b.y - c.y) + abs(c.x - d.x) + abs(d.y - a.y)
        if min(flat_first, upright_first) < 1e-9:
            return (min(a.x, c.x), min(a.y, c.y), abs(c.x - a.x), abs(c.y - a.y))
    return None


def _fill(view: View, corners: list[Vec3], color: Color) -> None:
    # A level camera makes rectangles, which every backend fills faster than polygons.
    box = _as_rectangle(corners)
    if box is not None:
        view.draw_rectangle(box[0], box[1], box[2], box[3], color)
    elif corners:
        view.draw_polygon(corners, color)
