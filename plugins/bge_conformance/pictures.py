"""The images that scenes draw, as straight RGBA arrays."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Pixels = NDArray[np.uint8]


@cache
def pictures() -> dict[str, Pixels]:
    """Return every image by name."""
    # No two texels are alike, and no mirroring or turn of it looks the same.
    chart = np.array(
        [
            [(15 + 80 * x, 15 + 80 * y, 250 if (x + y) % 2 else 90, 255) for x in range(4)]
            for y in range(4)
        ]
    )
    # The chart at (3, 2), in a colour that shows wherever sampling leaves it.
    atlas = np.full((9, 11, 4), (255, 0, 0, 255))
    atlas[2:6, 3:7] = chart
    made = {
        "chart": chart,
        "atlas": atlas,
        "quarters": [
            [(255, 0, 0, 255), (0, 255, 0, 255)],
            [(0, 0, 255, 255), (255, 255, 255, 255)],
        ],
        "glass": [[(255, 160, 40, 255), (255, 160, 40, 128)], [(40, 160, 255, 64), (0, 255, 0, 0)]],
        "fringe": [[(255, 255, 255, 255), (0, 0, 0, 0)]] * 2,
        "tile": np.full((32, 32, 4), 255),
        "ground": chart.repeat(16, 0).repeat(16, 1),
        "disc31": _disc(31),
        "disc32": _disc(32),
    }
    return {name: np.array(pixels, np.uint8) for name, pixels in made.items()}


def write_pictures(folder: Path) -> None:
    """Write each image as NAME.png."""
    for name, pixels in pictures().items():
        Image.fromarray(pixels).save(folder / f"{name}.png")


def _disc(size: int) -> Pixels:
    y, x = np.indices((size, size)) + 0.5 - size / 2
    disc = np.zeros((size, size, 4), np.uint8)
    disc[np.hypot(x, y) < size / 2 - 2] = 255
    return disc
