"""What scenes draw with: one call for each operation of the draw list."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

from bge_core.graphics.draw_list import (
    BLEND_NORMAL,
    OP_CLEAR,
    OP_FAN,
    OP_IMAGE,
    OP_RECTANGLE,
    OP_TEXTURED_FAN,
)

Rgba = tuple[int, int, int, int]
Box = tuple[int, int, int, int]
Points = Sequence[Sequence[float]]

BACKGROUND = (40, 60, 90, 255)
BLACK = (0, 0, 0, 255)
WHITE = (255, 255, 255, 255)
RED = (230, 30, 20, 255)
GREEN = (20, 210, 60, 255)
YELLOW = (250, 220, 10, 255)


class Row:
    """A row of a draw list. Each point is x and y, and in a textured fan also 1/w, u and v."""

    def __init__(self, operation: int, points: Points, color: Rgba, blend: int) -> None:
        self.operation = operation
        self.points = points
        self.color = color
        self.blend = blend
        self.stroke = 1
        self.image: Surface | None = None
        self.source = (0, 0, 0, 0)
        self.sampling = 0
        self.is_exact = False
        """Whether it gets none of the scene's tolerance in position."""


class Surface(ABC):
    """A scene's cell of the canvas, or a bitmap. Coordinates are pixels from its top left."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.frame = 0
        """Counts the scene's own frames from 0."""
        self.clip_box = (0, 0, width, height)

    @abstractmethod
    def add(self, row: Row) -> None:
        """Draw a row."""

    @abstractmethod
    def bitmap(self, name: str, width: int, height: int) -> Surface:
        """Return the scene's bitmap of this name, which starts clear and outlasts the frame."""

    @abstractmethod
    def picture(self, name: str) -> Surface:
        """Return a newly loaded copy of one of the suite's images."""

    def clip(self, x: int, y: int, width: int, height: int) -> None:
        """Confine the rows that follow to a rectangle."""
        self.clip_box = (x, y, width, height)

    def clear(self, color: Rgba) -> None:
        """Overwrite the clip rectangle. On the canvas, set one first."""
        self.add(Row(OP_CLEAR, [], color, BLEND_NORMAL))

    def shape(self, operation: int, points: Points, color: Rgba, stroke: int = 1) -> None:
        """Draw any operation that has no texture."""
        row = Row(operation, points, color, BLEND_NORMAL)
        row.stroke = stroke
        self.add(row)

    def fan(self, points: Points, color: Rgba, blend: int = BLEND_NORMAL) -> None:
        """Fill a convex polygon."""
        self.add(Row(OP_FAN, points, color, blend))

    def rectangle(
        self, x: float, y: float, width: float, height: float, color: Rgba, blend: int = 0
    ) -> None:
        """Fill a rectangle."""
        self.add(Row(OP_RECTANGLE, box(x, y, width, height), color, blend))

    def image(
        self,
        image: Surface,
        points: Points,
        color: Rgba = WHITE,
        *,
        source: Box | None = None,
        sampling: int = 0,
        blend: int = BLEND_NORMAL,
    ) -> None:
        """Map an image onto four corners, or onto a fan if the points have 1/w, u and v."""
        row = Row(OP_IMAGE if len(points[0]) == 2 else OP_TEXTURED_FAN, points, color, blend)
        row.image = image
        row.source = (0, 0, image.width, image.height) if source is None else source
        row.sampling = sampling
        self.add(row)

    def paste(self, image: Surface, x: int = 0, y: int = 0) -> None:
        """Draw an image pixel for pixel."""
        row = Row(OP_IMAGE, box(x, y, image.width, image.height), WHITE, BLEND_NORMAL)
        row.image = image
        row.source = (0, 0, image.width, image.height)
        row.is_exact = True
        self.add(row)


def box(x: float, y: float, width: float, height: float) -> Points:
    """Return the four corners of an upright rectangle."""
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def turned(x: float, y: float, width: float, height: float, angle: float) -> Points:
    """Return the four corners of a rectangle centred on (x, y), turned anticlockwise."""
    cos, sin = math.cos(angle), math.sin(angle)
    corners = box(-width / 2, -height / 2, width, height)
    return [(x + p[0] * cos + p[1] * sin, y + p[1] * cos - p[0] * sin) for p in corners]


def mapped(
    corners: Points, low: float, high: float, inverse_depths: Sequence[float] = (1, 1, 1, 1)
) -> Points:
    """Return four corners as a textured fan's vertices, with u and v from `low` to `high`."""
    texels = box(low, low, high - low, high - low)
    return [
        (corners[i][0], corners[i][1], inverse_depths[i], texels[i][0], texels[i][1])
        for i in range(4)
    ]
