"""The limits that a backend may declare, and the most that each may ask for."""

from __future__ import annotations

from typing import NamedTuple

from bge_conformance.scenes import catalogue
from bge_core import Backend, Limit, PluginError


class Ceiling(NamedTuple):
    """Past this, a scene could no longer tell a right picture from a wrong one."""

    pixels: float = 0
    levels: int = 0
    may_be_missing: bool = False


CEILINGS = {
    catalogue.TRANSLUCENCY: Ceiling(levels=3),
    catalogue.EXTRA_BLENDS: Ceiling(levels=3, may_be_missing=True),
    catalogue.MOVING_SHAPES: Ceiling(pixels=1),
    catalogue.CHANGING_SHAPES: Ceiling(pixels=3, levels=3),
    catalogue.RESAMPLED_IMAGES: Ceiling(pixels=1.5, levels=3),
    catalogue.PERSPECTIVE: Ceiling(pixels=3, levels=3),
    catalogue.SMOOTHING: Ceiling(levels=16),
    catalogue.CLAMPING: Ceiling(may_be_missing=True),
    catalogue.SMOOTH_REPEAT: Ceiling(may_be_missing=True),
    catalogue.TINTED_TRANSLUCENCY: Ceiling(may_be_missing=True),
}


def checked(backend: Backend) -> tuple[Limit, ...]:
    """Return a backend's limits, or raise if one asks for more than any backend may."""
    for limit in backend.limits:
        if not isinstance(limit, Limit) or limit.subject not in CEILINGS or not limit.reason:
            raise PluginError(
                f"The backend {backend.name!r} declares {limit!r}. Give a Limit with a reason, "
                f"and one of these subjects: {', '.join(CEILINGS)}."
            )
        most = CEILINGS[limit.subject]
        is_within = 0 <= limit.pixels <= most.pixels and 0 <= limit.levels <= most.levels
        if not is_within or (limit.is_missing and not most.may_be_missing):
            raise PluginError(
                f"The backend {backend.name!r} asks too much for {describe(limit)} The most is "
                f"{amount(most.pixels, most.levels)}."
            )
    return tuple(backend.limits)


def describe(limit: Limit) -> str:
    """Return a limit as the report prints it."""
    extent = "missing" if limit.is_missing else amount(limit.pixels, limit.levels)
    return f"{limit.subject} ({extent}): {limit.reason}"


def amount(pixels: float, levels: int) -> str:
    """Return a tolerance in words."""
    parts = [f"{pixels:.2g} px"] if pixels else []
    if levels:
        parts.append(f"{levels} level{'s' if levels > 1 else ''}")
    return " and ".join(parts) or "no error"
