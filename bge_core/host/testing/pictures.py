"""Finds where two pictures differ."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from bge_core import checks
from bge_core.errors import BadValueError

if TYPE_CHECKING:
    from numpy.typing import NDArray

_MARK = (255, 0, 0)
_EDGE_MARK = (255, 200, 0)


@dataclass(frozen=True, kw_only=True)
class Tolerance:
    """How far a picture may be from its snapshot. The defaults allow no difference."""

    levels: int = 0
    """How far a channel may be out, of 255, before its pixel counts as different."""
    pixels: int = 0
    """How many pixels may differ, anywhere and by any amount."""
    edges: float = 0
    """The share of the picture, from 0 to 1, that may also differ by an edge moving one pixel."""

    def __post_init__(self) -> None:
        checks.whole("A tolerance's levels", self.levels, 0, 255)
        checks.whole("A tolerance's pixels", self.pixels, 0, 2**31 - 1)
        if not 0 <= checks.number("A tolerance's edges", self.edges) <= 1:
            raise BadValueError(f"A tolerance's edges is a share from 0 to 1, not {self.edges}.")


class Difference:
    """The comparison of two RGBA pictures of one size."""

    def __init__(self, expected: Image.Image, actual: Image.Image, tolerance: Tolerance) -> None:
        self._expected = expected
        wanted, got = np.asarray(expected, np.int16), np.asarray(actual, np.int16)
        distances = np.abs(wanted - got).max(axis=2)
        self._differs = distances > tolerance.levels
        self._on_edge = np.zeros_like(self._differs)
        if tolerance.edges:
            ys, xs = np.nonzero(self._differs)
            self._on_edge[ys, xs] = _is_among_neighbours(
                got, wanted, ys, xs, tolerance.levels
            ) & _is_among_neighbours(wanted, got, ys, xs, tolerance.levels)
        self._furthest = int(distances.max())
        self._count = int(self._differs.sum())
        self._excused = min(int(self._on_edge.sum()), int(tolerance.edges * distances.size))
        self._tolerance = tolerance
        self.is_tolerated = self._count - self._excused <= tolerance.pixels

    def describe(self) -> str:
        """Say how many pixels differ, by how much, and where."""
        ys, xs = np.nonzero(self._differs)
        text = (
            f"{self._count} of {self._differs.size} pixels differ, by up to {self._furthest} of "
            f"255, from ({xs.min()}, {ys.min()}) to ({xs.max()}, {ys.max()})."
        )
        if self._tolerance != Tolerance():
            text += f" {self._tolerance} allows {self._excused + self._tolerance.pixels} of them."
        return text

    def picture(self) -> Image.Image:
        """Return the expected picture in dim grey, with differences in red, or amber on edges."""
        pixels = np.asarray(self._expected.convert("L").convert("RGB")) // 3
        pixels[self._differs] = _MARK
        pixels[self._on_edge] = _EDGE_MARK
        return Image.fromarray(pixels)


def _is_among_neighbours(
    picture: NDArray[np.int16],
    other: NDArray[np.int16],
    ys: NDArray[np.intp],
    xs: NDArray[np.intp],
    levels: int,
) -> NDArray[np.bool_]:
    """Whether each of these pixels is within the range of the 3 by 3 around it in `other`."""
    padded = np.pad(other, ((1, 1), (1, 1), (0, 0)), "edge")
    around = np.stack([padded[ys + down, xs + across] for down, across in np.ndindex(3, 3)])
    colors, lowest, highest = picture[ys, xs], around.min(axis=0), around.max(axis=0)
    # A thin stroke of text is dimmer where it straddles two pixels than where it fills one.
    slack = levels + (highest - lowest) // 2
    is_within = (lowest - slack <= colors) & (colors <= highest + slack)
    return np.asarray(is_within.all(axis=1))
