"""Puts a port's rows in order of layer, for a scene that uses layers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.arrays import IntArray, grow, ints
from bge_core.render.flat import owning

if TYPE_CHECKING:
    from bge_core.graphics.draw_list import DrawList


class Layers:
    """The span of the layers that have been used."""

    def __init__(self) -> None:
        self.version = 0
        """Goes up when any object changes layer."""
        self._lowest = 0
        self._highest = 0
        self._starts = ints(0)
        self._scratch = ints(0)

    def note(self, layer: int) -> None:
        """Call when an object moves to a layer."""
        self.version += 1
        self._lowest = min(self._lowest, layer)
        self._highest = max(self._highest, layer)

    def sort(self, draw_list: DrawList, owners: IntArray, objects: IntArray) -> None:
        """Reorder a draw list that is already far to near."""
        count = draw_list.count
        grow(self._starts, self._highest - self._lowest + 2)
        grow(self._scratch, count)
        owning.sort_by_layer(
            draw_list.order, count, owners, objects, self._lowest, self._starts, self._scratch
        )
