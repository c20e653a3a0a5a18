"""Colliders for 3D games. They follow their entity's x, y and z."""

from __future__ import annotations

from typing import Any

from bge_core import checks
from bge_core.collision.colliders import CircleCollider, RectangleCollider
from bge_core.collision.overlaps import find_any_hit


class SphereCollider(CircleCollider):
    """A sphere of `radius` units, anchored at its centre."""

    _is_deep = True

    def __init__(self, radius: float, **options: Any) -> None:
        super().__init__(radius, **options)
        self._find_hit = find_any_hit

    def _thickness(self) -> float:
        return self._width


class BoxCollider(RectangleCollider):
    """A box along the axes: `width` in x, `height` in y and `depth` in z, anchored at its centre.

    The anchor moves it in x and y, so (0.5, 1) stands it on its entity's position.
    """

    _is_deep = True

    def __init__(self, width: float, height: float, depth: float, **options: Any) -> None:
        self._depth = checks.size("depth", depth)
        if options.get("anchor") is None:
            options["anchor"] = (0.5, 0.5)
        super().__init__(width, height, **options)
        self._find_hit = find_any_hit

    @property
    def depth(self) -> float:
        """Units along z."""
        return self._depth

    @depth.setter
    def depth(self, value: float) -> None:
        self._depth = checks.size("depth", value)
        self._reshape()

    def _thickness(self) -> float:
        return self._depth
