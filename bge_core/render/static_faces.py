"""The faces of static objects, in a BSP tree."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bge_core.arrays import FloatArray, IntArray
    from bge_core.render.perspective_queue import PerspectiveQueue
    from bge_core.render.scene import Scene
    from bge_core.render.units import Units


class StaticFaces:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def update(
        self, queue: PerspectiveQueue, view: FloatArray, modes: IntArray, has_moved: bool
    ) -> None:
        """`has_moved`: the view or the modes changed, and earlier room in the draw list is gone.

        Set `queue._is_order_stale` if `thread` must run; `queue._take_room` does so too.
        """
        raise NotImplementedError

    def thread(self, queue: PerspectiveQueue, units: Units) -> None:
        """Write `queue._draw_list.order` and `.count`."""
        raise NotImplementedError
