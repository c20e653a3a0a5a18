"""Argument checks, and the wording that their errors share."""

from __future__ import annotations

import math
from typing import Any, TypeVar

from bge_core import platform
from bge_core.errors import BadTypeError, BadValueError

_MOST_CHOICES_LISTED = 24
_WIDEST_STROKE = 32768

Callback = TypeVar("Callback")


def suggestion(name: str, choices: list[str]) -> str:
    """Return the remedy for an unknown name: its near match, or else the choices."""
    match = platform.near_match(name, choices)
    if match is not None:
        return f"Did you mean {match!r}?"
    if not choices:
        return "There are none."
    more = ", ..." if len(choices) > _MOST_CHOICES_LISTED else "."
    return "Use one of: " + ", ".join(choices[:_MOST_CHOICES_LISTED]) + more


def unknown_option(owner: object, unknown: dict[str, Any], known: list[str]) -> BadTypeError:
    """Return the error for the first of the keywords that a constructor does not have."""
    name = next(iter(unknown))
    owner_name = type(owner).__name__
    return BadTypeError(f"{owner_name} has no option {name!r}. {suggestion(name, known)}")


def missing_init(owner: object) -> BadTypeError:
    """Return the error for an object whose class skipped its base's constructor."""
    name = type(owner).__name__
    return BadTypeError(
        f"{name} did not call super().__init__(). Make that the first line of {name}.__init__. "
        "A dataclass calls it from __post_init__, and has no field named like one of its options."
    )


def uncopyable(owner: object) -> BadTypeError:
    """Return the error for copying an object whose copy would share its place in the tables."""
    name = type(owner).__name__
    return BadTypeError(f"{name} cannot be copied or pickled. Make another with {name}(...).")


def wrong_kind(what: str, expected: str, value: object) -> BadTypeError:
    """Return the error for a value of the wrong type. A class is probably a forgotten call."""
    if isinstance(value, type):
        name = value.__name__
        return BadTypeError(f"{what} must be {expected}, not the class {name}. Write {name}(...).")
    return BadTypeError(f"{what} must be {expected}, not {value!r}.")


def choice(what: str, value: str, choices: list[str]) -> str:
    """Return a name that is one of the choices."""
    if value not in choices:
        raise BadValueError(f"There is no {what} {value!r}. {suggestion(str(value), choices)}")
    return value


def callback(what: str, value: Callback) -> Callback:
    """Return something that can be called. Anything else is probably the result of calling it."""
    if not callable(value):
        raise wrong_kind(what, "a function, written without its brackets", value)
    return value


def number(what: str, value: Any) -> float:
    """Return any kind of number as a float. NaN and the infinities pass."""
    if isinstance(value, float):
        return value
    if not isinstance(value, str):
        try:
            return float(value)
        except OverflowError:
            return math.inf if value > 0 else -math.inf
        except TypeError:
            pass
    raise wrong_kind(what, "a number", value)


def size(what: str, value: float) -> float:
    """Return a length that is not negative."""
    length = number(what, value)
    if length < 0:
        raise BadValueError(f"{what} cannot be negative, and {value} is.")
    return length if length == math.inf else value


def whole(what: str, value: float, lowest: int, highest: int) -> int:
    """Return a whole number that lies within limits."""
    exact = number(what, value)
    if not (lowest <= exact <= highest and exact % 1 == 0):
        raise BadValueError(
            f"{what} must be a whole number from {lowest} to {highest}, not {value}."
        )
    return int(exact)


def stroke(value: float) -> int:
    """Return the width of a line or outline in whole pixels: 0 for none, or at least 1."""
    width = number("A line's width", value)
    if not width >= 0:
        raise BadValueError(f"A line's width must be 0 or more pixels, not {value}.")
    return 0 if width == 0 else max(1, int(min(width, _WIDEST_STROKE) + 0.5))
