"""Turns shapes into pixels, for screenshots and for what SVG cannot describe."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from bge_core.graphics import draw_list as dl
from bge_svg.shapes import Box, Floats, Pixels, Shape

Indexes = NDArray[np.intp]

# A hair past the centre, so that rounding cannot move an edge that is on it to its other side.
_CENTRE = 0.5 + 1e-7


def premultiplied(pixels: bytes, width: int, height: int) -> Pixels:
    """Convert from straight RGBA bytes."""
    values = np.frombuffer(pixels, np.uint8).reshape(height, width, 4).astype(np.float32)
    values /= 255
    values[..., :3] *= values[..., 3:]
    return values


def straight(pixels: Pixels) -> NDArray[np.uint8]:
    """Convert to straight RGBA bytes."""
    alpha = pixels[..., 3:]
    colors = np.divide(pixels, alpha, out=np.zeros_like(pixels), where=alpha * 255 >= 0.5)
    colors[..., 3:] = alpha
    return np.asarray(colors.clip(0, 1) * 255 + 0.5, np.uint8)


def paint(target: Pixels, shape: Shape) -> None:
    """Draw a shape on the pixels."""
    if shape.operation == dl.OP_CLEAR:
        left, top, right, bottom = shape.clip
        target[top:bottom, left:right] = shape.color
        return
    for ys, xs, source in fragments(shape):
        below, alpha = target[ys, xs], source[..., 3:]
        if shape.blend == dl.BLEND_ADD:
            below = np.minimum(below + source, 1)
        elif shape.blend == dl.BLEND_MULTIPLY:
            below[:, :3] *= source[..., :3] + 1 - alpha
        else:
            below = source + below * (1 - alpha)
        target[ys, xs] = below


def fragments(shape: Shape) -> Iterator[tuple[Indexes, Indexes, Pixels]]:
    """Yield the rows and columns of the pixels that a fan covers, and its colour at each."""
    if shape.texels is None:
        yield *_covered(shape.vertices, shape.clip), shape.color
        return
    for index in range(1, len(shape.vertices) - 1):
        triangle = shape.vertices[[0, index, index + 1]]
        ys, xs = _covered(triangle, shape.clip)
        if len(ys):
            u, v = _texture_points(triangle, xs, ys)
            yield ys, xs, _sample(shape.texels, u, v, shape.sampling) * shape.color


def _covered(vertices: Floats, clip: Box) -> tuple[Indexes, Indexes]:
    """Return the pixels whose centres are in a convex polygon, or on its top or left edges."""
    left, top, right, bottom = clip
    heights = vertices[:, dl.Y]
    first, last = np.ceil(np.array([heights.min(), heights.max()]) - _CENTRE).clip(top, bottom)
    rows = np.arange(int(first), int(last))
    y = rows[:, None] + _CENTRE
    # Each edge is followed downward, so that two shapes that share it find the same crossings.
    ends = np.roll(vertices, 1, axis=0)
    is_falling = (heights < ends[:, dl.Y])[:, None]
    x0, y0 = np.where(is_falling, vertices, ends)[:, :2].T
    x1, y1 = np.where(is_falling, ends, vertices)[:, :2].T
    with np.errstate(all="ignore"):
        slope = (x1 - x0) / (y1 - y0)
        # From the nearer end, since a far one would swamp a pixel.
        x = np.where(y - y0 < y1 - y, x0 + (y - y0) * slope, x1 + (y - y1) * slope)
    crosses = (y0 <= y) & (y < y1)
    starts = np.ceil(x.min(1, where=crosses, initial=np.inf) - _CENTRE).clip(left, right)
    stops = np.ceil(x.max(1, where=crosses, initial=-np.inf) - _CENTRE).clip(left, right)
    columns = np.arange(int(starts.min(initial=right)), int(stops.max(initial=left)))
    down, across = np.nonzero((starts[:, None] <= columns) & (columns < stops[:, None]))
    return rows[down], columns[across]


def _texture_points(triangle: Floats, xs: Indexes, ys: Indexes) -> tuple[Floats, Floats]:
    """Return u and v at pixels of a triangle, in perspective."""
    x, y = xs + _CENTRE, ys + _CENTRE
    weights = []
    with np.errstate(all="ignore"):
        for corner in range(3):
            a, b = triangle[corner - 2], triangle[corner - 1]
            area = (b[dl.X] - a[dl.X]) * (y - a[dl.Y]) - (b[dl.Y] - a[dl.Y]) * (x - a[dl.X])
            weights.append(area * triangle[corner, dl.INVERSE_W])
        u, v = np.nan_to_num(triangle[:, [dl.U, dl.V]].T @ weights / sum(weights))
    return u, v


def _sample(texels: Pixels, u: Floats, v: Floats, sampling: int) -> Pixels:
    height, width = texels.shape[:2]
    repeats = sampling & dl.SAMPLE_REPEAT
    x, y = ((each % 1 if repeats else each.clip(0, 1)) for each in (u, v))
    x, y = x * width, y * height

    def texel(row: Floats, column: Floats) -> Pixels:
        if repeats:
            row, column = row % height, column % width
        row, column = row.clip(0, height - 1), column.clip(0, width - 1)
        return np.asarray(texels[row.astype(int), column.astype(int)])

    if not sampling & dl.SAMPLE_SMOOTH:
        return texel(np.floor(y), np.floor(x))
    (row, down), (column, across) = np.divmod(y - 0.5, 1), np.divmod(x - 0.5, 1)
    down, across = down[:, None], across[:, None]
    above = texel(row, column) * (1 - across) + texel(row, column + 1) * across
    below = texel(row + 1, column) * (1 - across) + texel(row + 1, column + 1) * across
    return np.asarray(above * (1 - down) + below * down, np.float32)
