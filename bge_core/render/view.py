"""What a per-frame scene object sees of one port."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core import platform
from bge_core.render.distance import distance_in_front
from bge_core.render.immediate.painter import Painter
from bge_core.render.scene_object import SceneObject

if TYPE_CHECKING:
    from bge_core.graphics.draw_list import DrawList
    from bge_core.math.vec3 import Vec3, VectorLike
    from bge_core.render.cameras.camera import Camera, Viewport
    from bge_core.render.draw_mode import DrawMode
    from bge_core.render.port import Port
    from bge_core.render.world.placement import Placement


class View(Painter):
    """One object's view of one port. What it draws takes the object's place in the order."""

    mode: DrawMode
    """The drawable's mode, resolved for this port's camera."""

    def __init__(self, port: Port, placement: Placement, draw_list: DrawList) -> None:
        super().__init__(placement.scene.target, draw_list)
        self.state: dict[str, Any] = {}
        """The object's own notes for this port. They last while it stays in view."""
        self._port = port
        self._placement = placement
        self._run_count = 0
        self._seen_object = -1
        self._seen_view = -1
        self._has_position = False
        self._is_latched = False
        drawer = placement.scene_object
        self._has_primitives = platform.is_replaced(
            drawer.draw_primitive, SceneObject.draw_primitive
        ) or platform.is_replaced(drawer.get_primitive_depth, SceneObject.get_primitive_depth)
        self._pieces: list[tuple[float, int]] = []
        """For each of this frame's pieces, far to near: minus its depth, and where its rows end."""
        self._depths: list[float] | None = None
        """The least and greatest depths of its bounding points, once a cluster has needed them."""

    @property
    def camera(self) -> Camera:
        """The port's camera."""
        return self._port.camera

    @property
    def viewport(self) -> Viewport:
        """The port's x, y, width and height, in canvas pixels from the top left."""
        return self._port.viewport

    def world_to_canvas(self, point: VectorLike) -> Vec3 | None:
        """Return where this port draws a world point, in canvas pixels from the top left."""
        return self._port.world_to_canvas(point)

    def _run(self, mode: DrawMode, view_version: int, first_row: int, first_vertex: int) -> None:
        """Take the object through this frame's steps, writing from these places in the list."""
        placement = self._placement
        self._run_count += 1
        self._row_count = first_row
        self._vertex_count = first_vertex
        self.mode = mode
        if self._pieces:
            self._pieces = []
        self._blend = placement.drawable._blend
        drawer = placement.scene_object
        if not drawer.is_enabled():
            # Latched, it is not on screen; and it starts afresh once it is enabled.
            self._is_latched = True
            self._seen_object = -1
            return
        version: int = placement.version
        if self._seen_object != version or self._seen_view != view_version:
            self._seen_object = version
            self._seen_view = view_version
            self._has_position = False
            self._is_latched = False
            self._depths = None
        if self._is_latched:
            return
        if not self._has_position:
            self._has_position = drawer.find_canvas_position(self) is not False
        if self._has_position and placement.row >= 0:
            if self._has_primitives and (drawer._has_only_primitives or self._port._interleaves()):
                did_draw = self._draw_primitives(drawer)
            else:
                did_draw = drawer.perform_draw(self) is not False
            if not did_draw:
                self._is_latched = drawer.is_deterministic_draw_failure(self)
            else:
                drawer.after_draw()

    def _draw_primitives(self, drawer: SceneObject) -> bool:
        """Draw far to near. It is a failure only if there were pieces and every one failed."""
        pieces: list[tuple[float, int]] = []
        for index in range(drawer.get_primitive_count(self)):
            key = float(drawer.get_primitive_depth(self, index))
            if not math.isfinite(key):
                key = -distance_in_front(self.camera, drawer.get_position_for_camera_distance())
            pieces.append((key, index))
        pieces.sort()
        did_draw = len(pieces) == 0
        for key, index in pieces:
            if self._placement.row >= 0:
                if drawer.draw_primitive(self, index) is not False:
                    did_draw = True
                self._pieces.append((key, self._row_count))
        return did_draw
