"""What a trial is: a check that needs the backend in this process."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from bge_conformance.results import MismatchError
from bge_core import Bitmap

Run = Callable[[str], None]

RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)
CLEAR = (0, 0, 0, 0)


class Trial(NamedTuple):
    """A check that is given a backend's name, and raises if the backend fails it."""

    name: str
    rule: str
    run: Run


class Trials(list[Trial]):
    """One module's trials."""

    def trial(self, name: str, rule: str) -> Callable[[Run], None]:
        """Return a decorator that makes a function the `run` of a new trial."""
        return lambda run: self.append(Trial(name, rule, run))


def expect(bitmap: Bitmap, wanted: ArrayLike, what: str, levels: int = 0) -> None:
    """Raise unless the bitmap reads back as one colour, or as an array of them."""
    data = bitmap.graphics.read_pixels(bitmap)
    shape = (bitmap.height, bitmap.width, 4)
    if len(data) != np.prod(shape):
        raise MismatchError(f"{what} reads back as {len(data)} bytes, not {np.prod(shape)}.")
    actual = np.frombuffer(data, np.uint8).reshape(shape).astype(int)
    pixels = np.broadcast_to(wanted, shape)
    wrong = np.argwhere(np.abs(actual - pixels).max(-1) > levels)
    if len(wrong):
        y, x = wrong[0]
        raise MismatchError(
            f"{what}: pixel ({x}, {y}) is {tuple(actual[y, x].tolist())}, "
            f"and should be {tuple(pixels[y, x].tolist())}."
        )
