"""Easing curves: Robert Penner's families, by name."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.errors import BadValueError

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    Easing: TypeAlias = Callable[[float], float]
    EasingLike: TypeAlias = str | Easing

_FAMILIES = (
    "quadratic square cubic quartic quintic sinusoidal "
    "exponential circular elastic overshoot bounce"
)


def get_easing_names() -> list[str]:
    """Return every name that `get_easing` knows."""
    names = ["linear", "spherical"]
    for family in _FAMILIES.split():
        names.extend([family + form for form in ("", "_in", "_out", "_in_out", "_out_in")])
    return names


def get_easing(easing: EasingLike) -> Easing:
    """Return the curve of this name, such as "cubic_out". A function is returned as it is.

    A curve turns progress into an amount: exactly 0 up to 0, and exactly 1 from 1 on.
    """
    if not isinstance(easing, str):
        if not callable(easing):
            raise checks.wrong_kind("An easing", 'a name such as "cubic_out" or a function', easing)
        return easing
    if easing.startswith("back"):
        # What other engines call it.
        easing = "overshoot" + easing[4:]
    if easing not in _curves:
        if easing.startswith("ease"):
            # By spelling, the nearest is "elastic", which is far from what was meant.
            raise BadValueError(
                f"There is no easing {easing!r}. Name its curve, as in 'quadratic_out'. "
                f"The curves are: {', '.join(_FAMILIES.split())}."
            )
        _curves[easing] = _make_curve(checks.choice("easing", easing, get_easing_names()))
    return _curves[easing]


_curves: dict[str, Easing] = {}


def _make_curve(name: str) -> Easing:
    family, _, form = ("sinusoidal" if name == "spherical" else name).partition("_")
    form = "in" if family == "linear" else form or "in_out"
    rise = _get_rise(family, form == "in_out")

    def ease_in(t: float) -> float:
        return 0.0 if t <= 0 else 1.0 if t >= 1 else rise(t)

    if form == "in":
        return ease_in
    if form == "out":
        return lambda t: 1 - ease_in(1 - t)
    if form == "in_out":
        return lambda t: ease_in(2 * t) / 2 if t < 0.5 else 1 - ease_in(2 - 2 * t) / 2
    return lambda t: (1 - ease_in(1 - 2 * t)) / 2 if t < 0.5 else (1 + ease_in(2 * t - 1)) / 2


def _get_rise(family: str, is_in_out: bool) -> Easing:
    """Return a family's ease-in shape, of which its other forms are reflections."""
    period = 0.45 if is_in_out else 0.3
    pull = 1.70158 * 1.525 if is_in_out else 1.70158
    rises: dict[str, Easing] = {
        "linear": lambda t: t,
        "quadratic": lambda t: t * t,
        "square": lambda t: t * t,
        "cubic": lambda t: t * t * t,
        "quartic": lambda t: t * t * t * t,
        "quintic": lambda t: t * t * t * t * t,
        "sinusoidal": lambda t: 1 - math.cos(t * math.pi / 2),
        "exponential": _exponential,
        "circular": lambda t: 1 - math.sqrt(1 - t * t),
        "elastic": lambda t: _exponential(t) * math.cos((t - 1) * math.tau / period),
        "overshoot": lambda t: t * t * ((pull + 1) * t - pull),
        "bounce": _bounce,
    }
    return rises[family]


def _exponential(t: float) -> float:
    return math.exp((t - 1) * 6.931471805599453)  # 2 to the power of 10(t - 1)


def _bounce(t: float) -> float:
    # Four parabolas, each a quarter as high as the one after it.
    place = (1 - t) * 2.75
    if place < 1:
        return 1 - place * place
    if place < 2:
        return 0.25 - (place - 1.5) * (place - 1.5)
    if place < 2.5:
        return 0.0625 - (place - 2.25) * (place - 2.25)
    return 0.015625 - (place - 2.625) * (place - 2.625)
