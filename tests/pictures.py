"""Ways to place things and to read what was drawn."""

import numpy as np

from bge_core import GameEntity

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
RED = (255, 0, 0)
LIME = (0, 255, 0)
BLUE = (0, 0, 255)
YELLOW = (255, 255, 0)


def put(game, x=0, y=0, z=0, **options):
    return game.add_entity(GameEntity(position=(x, y, z), **options))


def frame(game):
    """Step once, and return the RGB pixels by row."""
    game.step()
    return np.asarray(game.screenshot())[..., :3].astype(int)


def color_at(pixels, x, y):
    return tuple(int(level) for level in pixels[y, x])


def mask_of(pixels, color=None):
    """Where the pixels are one colour, or by default anything but black."""
    return pixels.any(axis=-1) if color is None else (pixels == color).all(axis=-1)


def box_of(pixels, color=None):
    """Left, top, right and bottom (exclusive) around `mask_of`; None if it is empty."""
    ys, xs = np.nonzero(mask_of(pixels, color))
    return (xs.min(), ys.min(), xs.max() + 1, ys.max() + 1) if len(xs) else None


def world_centres(game):
    """World x and y of each pixel's centre, under the default camera."""
    ys, xs = np.mgrid[: game.height, : game.width]
    return xs + 0.5, game.height - ys - 0.5


def bitmap_of(game, rows):
    """A bitmap from rows of RGB or RGBA."""
    pixels = np.array(rows, dtype=np.uint8)
    if pixels.shape[-1] == 3:
        pixels = np.dstack([pixels, np.full(pixels.shape[:2], 255, np.uint8)])
    return game.create_bitmap(pixels.shape[1], pixels.shape[0], pixels.tobytes())
