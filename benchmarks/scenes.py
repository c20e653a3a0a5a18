"""The scenes' data, the same for every library. Here +y is down, and speeds are per frame."""

import math

import numpy as np
from PIL import Image

WIDTH, HEIGHT = 1280, 720
BACKGROUND = (20, 24, 40, 255)
COLLIDER_COUNT, COLLIDER_SIZE = 2000, 16


def sprite_image(size: int) -> Image.Image:
    """A disc with graded alpha, or a translucent square for particles."""
    y, x = np.mgrid[:size, :size] - (size - 1) / 2
    alpha = np.clip((1 - np.hypot(x, y) / (size / 2)) * 600, 0, 230) if size > 4 else 160 + 0 * x
    return Image.fromarray(np.dstack([230 + 0 * x, 128 + 7 * x, 128 + 7 * y, alpha]).astype("u1"))


def movers(count: int) -> np.ndarray:
    """Rows of x, y, vx, vy."""
    return np.random.default_rng(1).uniform((0, 0, -2, -2), (WIDTH, HEIGHT, 2, 2), (count, 4))


class Body:
    """A mover, for libraries whose sprites do not move themselves."""

    __slots__ = ("angle", "scale", "vx", "vy", "x", "y")

    def __init__(self, x: float, y: float, vx: float, vy: float) -> None:
        self.x, self.y, self.vx, self.vy, self.angle, self.scale = x, y, vx, vy, x, 1.0

    def move(self) -> None:
        self.x = (self.x + self.vx) % WIDTH
        self.y = (self.y + self.vy) % HEIGHT

    def spin(self) -> None:
        self.angle += 2
        self.scale = 1.25 + 0.5 * math.sin(self.angle * 0.02)


def bodies(count: int) -> list[Body]:
    return [Body(*row) for row in movers(count).tolist()]
