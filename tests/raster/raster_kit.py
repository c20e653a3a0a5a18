"""Builds draw lists by hand, and works out by brute force what they should cover."""

import math

import numpy as np

from bge_core.arrays import write_floats, write_ints
from bge_core.graphics import draw_list as dl
from bge_core.graphics.bitmap import BitmapTable
from bge_core.raster import SoftwareBitmap, SoftwareCompositor

WIDTH, HEIGHT = 96, 80
UNIT_SQUARE = [(0, 0), (1, 0), (1, 1), (0, 1)]


class Picture:
    """A draw list under construction, for a target of a given size."""

    def __init__(self, width=WIDTH, height=HEIGHT):
        self.width, self.height = width, height
        self.list = dl.DrawList(BitmapTable())
        self.list.set_clip(0, 0, width, height)
        self.vertex_count = 0

    def add(
        self, operation, points=(), *, rgb=0xFFFFFF, alpha=255, blend=0, stroke=1,
        bitmap=None, source=None, sampling=0,
    ):  # fmt: skip
        """Append a row. A point is (x, y) or (x, y, 1/w, u, v)."""
        rows, row = self.list, self.list.count
        rows.reserve(row + 1, self.vertex_count + len(points))
        slots = rows.bitmaps.slots
        if bitmap and bitmap not in slots[-1:]:
            slots.append(bitmap)  # Not `acquire`, which ties a bitmap to one table.
        slot = len(slots) - 1 if bitmap else -1
        source = source or ((0, 0, bitmap.width, bitmap.height) if bitmap else (0, 0, 0, 0))
        columns = [operation, self.vertex_count, len(points), rgb, alpha, blend, stroke, slot]
        write_ints(rows.rows, row * dl.ROW_SIZE, [*columns, *source, sampling])
        for point in points:
            write_floats(rows.vertices, self.vertex_count * dl.VERTEX_SIZE, [*point, 0, 0, 0][:5])
            self.vertex_count += 1
        rows.order[row] = row
        rows.count += 1
        return self

    def draw(self, target=None, draw_list=None):
        """Return the premultiplied result as integers, height by width by RGBA."""
        target = target or SoftwareBitmap(self.width, self.height)
        SoftwareCompositor().execute(draw_list or self.list, target)
        return channels(target)


def channels(bitmap):
    return bitmap.pixels.view(np.uint8).reshape(bitmap.height, bitmap.width, 4).astype(int)


def bitmap_of(rgba):
    rgba = np.asarray(rgba, np.uint8)
    return SoftwareBitmap(rgba.shape[1], rgba.shape[0], rgba.tobytes())


def noise(width, height, seed=0, opaque=True):
    rgba = np.random.default_rng(seed).integers(0, 256, (height, width, 4))
    if opaque:
        rgba[..., 3] = 255
    return bitmap_of(rgba)


def box(x, y, width, height):
    return [(x + u * width, y + v * height) for u, v in UNIT_SQUARE]


def turned(x, y, width, height, angle, shear=0.0):
    """The corners of a parallelogram centred on (x, y)."""
    cos, sin = math.cos(angle), math.sin(angle)
    local = [(u + v * shear, v) for u, v in box(-width / 2, -height / 2, width, height)]
    return [(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in local]


def textured(corners, repeats=1):
    return [
        (x, y, 1, u * repeats, v * repeats)
        for (x, y), (u, v) in zip(corners, UNIT_SQUARE, strict=True)
    ]


def covered(operation, points, **options):
    """Return where one row draws, having checked that it blends each pixel once."""
    alpha = Picture().add(operation, points, alpha=100, **options).draw()[..., 3]
    assert set(np.unique(alpha)) <= {0, 100}
    return alpha > 0


def centres(width=WIDTH, height=HEIGHT):
    y, x = np.mgrid[:height, :width] + 0.5
    return x, y


def edges(points):
    points = [tuple(point) for point in points]
    return zip(points, points[1:] + points[:1], strict=True)


def inside_polygon(points):
    x, y = centres()
    winding = np.zeros(x.shape, int)
    for (x0, y0), (x1, y1) in edges(points):
        side = (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
        winding += (y0 <= y) & (y < y1) & (side <= 0)
        winding -= (y1 <= y) & (y < y0) & (side >= 0)
    return winding != 0


def edge_distance(points):
    x, y = centres()
    nearest = np.full(x.shape, np.inf)
    for (x0, y0), (x1, y1) in edges(points):
        dx, dy = x1 - x0, y1 - y0
        along = np.clip(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1), 0, 1)
        nearest = np.minimum(nearest, np.hypot(x - x0 - along * dx, y - y0 - along * dy))
    return nearest


def corner_coordinates(corners):
    """Each pixel centre's u and v in a parallelogram."""
    origin, second, _, fourth = np.array(corners, float)
    inverse = np.linalg.inv(np.column_stack([second - origin, fourth - origin]))
    x, y = centres()
    return np.tensordot(inverse, np.array([x - origin[0], y - origin[1]]), 1)


def ellipse_points(corners, count=600):
    origin, second, third, fourth = np.array(corners, float)
    angle = np.linspace(0, math.tau, count, endpoint=False)[:, None]
    return (
        origin + third + np.cos(angle) * (second - origin) + np.sin(angle) * (fourth - origin)
    ) / 2


def random_corners(random):
    x, y = random.uniform(0, (WIDTH, HEIGHT))
    width, height = random.uniform(2, 90, 2) * random.choice([-1, 1], 2)
    return turned(x, y, width, height, random.uniform(0, 7), random.uniform(-0.5, 0.5))


def random_polygon(random):
    return random.uniform(-20, (WIDTH + 20, HEIGHT + 20), (random.integers(3, 10), 2)).tolist()


def random_picture(seed, count=60, width=WIDTH, height=HEIGHT, values=None):
    """Rows of every kind. With `values`, some of their numbers are replaced by those."""
    random = np.random.default_rng(seed)
    picture = Picture(width, height)
    texture = noise(16, 12, seed, opaque=False)
    for index in range(count):
        operation = dl.ALL_OPERATIONS[1:][index % 10]
        points = random_corners(random)
        is_upright = operation == dl.OP_IMAGE and random.random() < 0.6
        if operation in (dl.OP_POLYGON, dl.OP_POLYGON_OUTLINE):
            points = random_polygon(random)
        elif operation == dl.OP_LINE:
            points = points[:2]
        elif is_upright or operation in (dl.OP_RECTANGLE, dl.OP_RECTANGLE_OUTLINE):
            size = (11, 9) if random.random() < 0.5 else random.uniform(-40, 40, 2)
            points = box(*points[0], *size)
        shift = random.uniform(0, (width - WIDTH + 1, height - HEIGHT + 1))
        points = np.column_stack([points + shift, random.uniform(0.2, 2, (len(points), 3))])
        if values is not None:
            spoiled = random.random(points.shape) < random.choice([0.1, 0.5, 1])
            points[spoiled] = random.choice(values, spoiled.sum())
        is_plain = random.random() < 0.4
        picture.add(
            operation,
            points.tolist(),
            rgb=0xFFFFFF if is_plain else random.integers(1 << 24),
            alpha=255 if is_plain else random.integers(256),
            blend=random.choice([0, 0, 1, 2]),
            stroke=random.choice([1, 2, 5] if values is None else [-3, 0, 1, 4, 2**31 - 1]),
            bitmap=texture,
            source=(3, 2, 11, 9),
            sampling=random.integers(4),
        )
    return picture
