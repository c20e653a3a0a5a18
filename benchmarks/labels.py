"""The data of the labels scene, the same for every library. +y is down."""

from importlib import resources

import numpy as np

from benchmarks.scenes import HEIGHT, WIDTH

FONT_FILE = str(resources.files("fontpkg_inter") / "files" / "Inter[opsz,wght].ttf")
FONT_SIZE = 20
COLOR = (255, 220, 120)


def corners(count: int) -> list[list[int]]:
    """Each label's top left."""
    return np.random.default_rng(4).integers(0, (WIDTH - 140, HEIGHT - 30), (count, 2)).tolist()


def wording(index: int, frame: int) -> str:
    """No label repeats itself or another, so remembering whole lines gains nothing."""
    return f"Score {100_000 + index + 2003 * frame % 900_000}"
