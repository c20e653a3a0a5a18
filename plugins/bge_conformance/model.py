"""Works out a scene's picture in floating point, from the contract's formulas."""

from __future__ import annotations

import numpy as np

from bge_conformance.coverage import Floats, covered, texture_coordinates
from bge_conformance.pictures import pictures
from bge_conformance.scenes.catalogue import Scene
from bge_conformance.scenes.surface import BACKGROUND, Row, Surface
from bge_core.graphics import draw_list

# A centre on an edge belongs to the shape on its right, or failing that to the one below.
_TIE_RIGHT = 1e-6
_TIE_DOWN = 1e-9

_OPERATION_NAMES = {
    getattr(draw_list, name): name for name in dir(draw_list) if name.startswith("OP_")
}


class ModelSurface(Surface):
    """Premultiplied colours from 0 to 1, taken `shift` away from each pixel's centre."""

    def __init__(self, width: int, height: int, shift: tuple[float, float]) -> None:
        super().__init__(width, height)
        self.colors = np.zeros((height, width, 4))
        self._shift = shift
        self._y, self._x = np.indices((height, width)) + 0.5
        self._bitmaps: dict[str, Surface] = {}
        self._rows: list[Row] = []
        self._topmost = np.full((height, width), -1)

    def start_frame(self, frame: int) -> None:
        """Clear to the background, as a game does its canvas."""
        self.frame = frame
        self.colors[:] = _premultiplied(np.array(BACKGROUND))
        self._rows.clear()
        self._topmost[:] = -1
        self.clip(0, 0, self.width, self.height)

    def bitmap(self, name: str, width: int, height: int) -> Surface:
        return self._bitmaps.setdefault(name, ModelSurface(width, height, self._shift))

    def picture(self, name: str) -> Surface:
        pixels = pictures()[name]
        surface = ModelSurface(pixels.shape[1], pixels.shape[0], self._shift)
        surface.colors = _premultiplied(pixels.astype(float))
        return surface

    def add(self, row: Row) -> None:
        dx, dy = (0, 0) if row.is_exact else self._shift
        area = self._reach(row)
        x, y = self._x[area] + dx + _TIE_RIGHT, self._y[area] + dy + _TIE_DOWN
        inside = covered(row, x, y)
        self._topmost[area][inside] = len(self._rows)
        self._rows.append(row)
        if inside.any():
            paint = _premultiplied(np.array(row.color))
            if row.image is not None:
                paint = paint * _sampled(row, *texture_coordinates(row, x[inside], y[inside]))
            colors = self.colors[area]
            is_clear = row.operation == draw_list.OP_CLEAR
            colors[inside] = paint if is_clear else _blended(row, paint, colors[inside])

    def _reach(self, row: Row) -> tuple[slice, slice]:
        """Return the lines and columns of the clip rectangle that are worth asking about."""
        left, top, width, height = self.clip_box
        bounds = np.array([(left, top), (left + width, top + height)])
        corners = np.array([point[:2] for point in row.points], float)
        if corners.size and np.isfinite(corners).all():
            margin = row.stroke + max(map(abs, self._shift)) + 1
            bounds = np.clip([corners.min(0) - margin, corners.max(0) + margin], *bounds)
        (left, top), (right, bottom) = bounds.astype(int)
        return slice(top, bottom), slice(left, right)

    def explain(self, x: int, y: int) -> str:
        """Say what decides a pixel."""
        index = self._topmost[y, x]
        if index < 0:
            return "nothing covers its centre"
        name = _OPERATION_NAMES[self._rows[index].operation]
        return f"shape {index + 1} of {len(self._rows)} ({name}) is the last to cover its centre"


def expected(scene: Scene, shift: tuple[float, float] = (0, 0)) -> ModelSurface:
    """Return the scene's last frame."""
    cell = ModelSurface(scene.size, scene.size, shift)
    # What a scene expects of drawables depends on no earlier frame.
    for frame in range(0 if scene.instead is None else scene.frames - 1, scene.frames):
        cell.start_frame(frame)
        scene.draw(cell)
    return cell


def _premultiplied(straight: Floats) -> Floats:
    colors = straight / 255
    colors[..., :3] *= colors[..., 3:]
    return colors


def _blended(row: Row, source: Floats, destination: Floats) -> Floats:
    alpha = source[..., 3:]
    if row.blend == draw_list.BLEND_ADD:
        return np.minimum(source + destination, 1)
    if row.blend == draw_list.BLEND_MULTIPLY:
        return np.asarray(destination * (source + 1 - alpha))
    return np.asarray(source + destination * (1 - alpha))


def _sampled(row: Row, u: Floats, v: Floats) -> Floats:
    assert isinstance(row.image, ModelSurface)
    left, top, width, height = row.source
    texels = row.image.colors[top : top + height, left : left + width]

    def texel(x: Floats, y: Floats) -> Floats:
        if row.sampling & draw_list.SAMPLE_REPEAT:
            x, y = x % width, y % height
        return np.asarray(
            texels[y.clip(0, height - 1).astype(int), x.clip(0, width - 1).astype(int)]
        )

    if not row.sampling & draw_list.SAMPLE_SMOOTH:
        return texel(np.floor(u * width), np.floor(v * height))
    x, right = np.divmod(u * width - 0.5, 1)
    y, down = np.divmod(v * height - 0.5, 1)
    right, down = right[:, None], down[:, None]
    upper = texel(x, y) * (1 - right) + texel(x + 1, y) * right
    lower = texel(x, y + 1) * (1 - right) + texel(x + 1, y + 1) * right
    return np.asarray(upper * (1 - down) + lower * down)
