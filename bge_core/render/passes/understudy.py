"""A hidden second port, for a pass in which listeners change draw modes.

A mode decides projection, culling and order, so no edit of finished rows could stand in for it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.render.port import Port
from bge_core.render.world.objects import MODE, OBJECT_SIZE

if TYPE_CHECKING:
    from bge_core.render.draw_mode import DrawMode
    from bge_core.render.world.placement import Placement


class Understudy:
    """Sees what a port sees. Within a `with` block, the scene holds the listeners' modes."""

    def __init__(self, original: Port) -> None:
        self.port = Port(original._scene, original.camera, original.viewport)
        # A port that has a list of passes keeps its models' faces, as listeners are promised.
        self.port._invocations = []
        self._original = original
        self._scene = original._scene
        self._modes: dict[int, tuple[Placement, int]] = {}
        self._displaced: list[tuple[int, int]] = []

    def __enter__(self) -> Port:
        objects = self._scene.objects
        self._displaced = []
        for placement, mode in self._modes.values():
            if placement.row >= 0:
                at = placement.row * OBJECT_SIZE + MODE
                self._displaced.append((at, objects[at]))
                objects[at] = mode
        return self.port

    def __exit__(self, *exception: object) -> None:
        for at, mode in self._displaced:
            self._scene.objects[at] = mode
        self.port._end_frame()

    def is_current(self) -> bool:
        """Whether the port still has the camera and viewport that this was made for."""
        original = self._original
        return self.port.camera is original.camera and self.port.viewport == original.viewport

    def follow(self) -> None:
        """Take in the scene's changes. Like any port, it must see each frame's."""
        with self as port:
            port._computes_clusters = self._original._computes_clusters
            port._update()

    def use_modes(self, wanted: list[tuple[Placement, DrawMode]]) -> None:
        """Have these objects, and no others, drawn in these modes."""
        modes = {each.row: (each, self._scene.mode_number(mode)) for each, mode in wanted}
        if modes != self._modes:
            self._modes = modes
            self.port._is_stale = True
            self.port.queue._forget_modes()
            self.follow()
