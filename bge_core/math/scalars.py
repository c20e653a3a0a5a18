"""Everyday sums on single numbers that Python lacks."""

from __future__ import annotations

import math

from bge_core.errors import BadValueError


def clamp(value: float, low: float, high: float) -> float:
    """Return the nearest value from `low` to `high`."""
    if low > high:
        raise BadValueError(f"clamp needs low <= high, not {low} and {high}. Swap them.")
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, amount: float) -> float:
    """Return the value `amount` of the way along: `start` at 0, `end` at 1, and on beyond."""
    return start * (1 - amount) + end * amount


def inverse_lerp(start: float, end: float, value: float) -> float:
    """Return how far along `value` is: 0 at `start`, 1 at `end`. It is 0 if those are equal."""
    return 0.0 if start == end else (value - start) / (end - start)


def move_toward(value: float, goal: float, step: float) -> float:
    """Return `value` moved by at most `step` toward `goal`, never past it."""
    if abs(goal - value) <= step:
        return goal
    return value + step if goal > value else value - step


def wrap(value: float, low: float, high: float) -> float:
    """Return `value` wrapped round into the range from `low` up to, but not including, `high`."""
    if not low < high:
        raise BadValueError(f"wrap needs low < high, not {low} and {high}.")
    if low <= value < high:
        return value
    wrapped = low + (value - low) % (high - low)
    return low if wrapped >= high else wrapped


def wrap_angle(radians: float) -> float:
    """Return the same direction within ±π. `wrap_angle(b - a)` is the shortest turn from a to b."""
    return wrap(radians, -math.pi, math.pi)
