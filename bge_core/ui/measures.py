"""Checks for the sizes, spacings and callbacks that widgets are given."""

from __future__ import annotations

import math
from typing import Any

from bge_core import checks
from bge_core.errors import BadValueError

FILL = "fill"
FARTHEST = 1000000


def pixels(what: str, value: Any, lowest: int = 0) -> int:
    """Return a number as the nearest whole pixel."""
    exact = checks.number(what, value)
    if not lowest <= exact <= FARTHEST:
        raise BadValueError(f"{what} must be from {lowest} to {FARTHEST} pixels, not {value}.")
    return math.floor(exact + 0.5)


def extent(what: str, value: Any) -> int | str | None:
    """Return a width or a height: pixels, "fill", or None to fit the content."""
    if isinstance(value, str):
        if value != FILL:
            raise BadValueError(f'{what} is pixels, "fill" or None to fit, and not {value!r}.')
        return value
    return None if value is None else pixels(what, value)


class Edges:
    """Pixels on four sides, from a number, (top and bottom, sides) or all four from the top."""

    def __init__(self, what: str, value: Any) -> None:
        given = value if isinstance(value, (tuple, list)) else [value]
        if len(given) not in (1, 2, 4):
            raise BadValueError(
                f"{what} is a number, (vertical, horizontal) or (top, right, bottom, left), "
                f"and not {value!r}."
            )
        self.top = pixels(what, given[0])
        self.right = self.top if len(given) == 1 else pixels(what, given[1])
        self.bottom = pixels(what, given[2]) if len(given) == 4 else self.top
        self.left = pixels(what, given[3]) if len(given) == 4 else self.right
        self.across = self.left + self.right
        self.down = self.top + self.bottom

    def sides(self) -> tuple[int, int, int, int]:
        """Return top, right, bottom and left."""
        return self.top, self.right, self.bottom, self.left


def callback(what: str, value: checks.Callback) -> checks.Callback:
    """Return a function, or None."""
    return value if value is None else checks.callback(what, value)
