"""The contract for the thing that draws a drawable."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import platform
from bge_core.errors import PluginError
from bge_core.render.distance import distance_in_front
from bge_core.render.world.bounding import declared_bounding_points

if TYPE_CHECKING:
    from bge_core.math.vec3 import Vec3, VectorLike
    from bge_core.render.cameras.camera import Camera
    from bge_core.render.geometry import Geometry
    from bge_core.render.view import View
    from bge_core.render.world.placement import Placement

_last_id = 0


class SceneObject:
    """Draws one drawable. A plugin subclasses it in one of two ways.

    Most types override `build_geometry` alone. Kernels then transform, cull, order and draw
    the result in every mode, and no Python runs for it from frame to frame.

    A type whose picture depends on the camera or on time overrides `perform_draw`, or
    `draw_primitive` to draw in pieces, and the steps before them as it needs. A step that
    returns False has failed, and runs again next frame.
    """

    layer = 0
    """For a per-frame type under a 3D camera: lower layers are drawn first, at any depth."""

    _placement: Placement
    _id = ""
    _name = ""
    _has_only_primitives = False

    def __init__(self, drawable: Any) -> None:
        self.drawable = drawable
        """The drawable that it draws."""
        if platform.is_replaced(self.draw_primitive, SceneObject.draw_primitive) and (
            not platform.is_replaced(self.perform_draw, SceneObject.perform_draw)
        ):
            self._has_only_primitives = True

    @property
    def id(self) -> str:
        """A string that no other scene object has."""
        global _last_id
        if self._id == "":
            _last_id += 1
            self._id = str(_last_id)
        return self._id

    @id.setter
    def id(self, value: str) -> None:
        self._id = value

    @property
    def name(self) -> str:
        """Unless set: the drawable's name in its entity, or without one its type's name."""
        if self._name != "":
            return self._name
        entity = self.drawable.entity
        if entity is not None:
            for name, drawable in entity._engine_record.drawables.items():
                if drawable is self.drawable:
                    return str(name)
        return type(self.drawable).__name__

    @name.setter
    def name(self, value: str) -> None:
        self._name = value

    @property
    def neg_distance_from_camera(self) -> float:
        """Minus the depth of `get_position_for_camera_distance`, for the first port's camera."""
        camera = self._placement.scene.ports[0].camera
        return -distance_in_front(camera, self.get_position_for_camera_distance())

    @property
    def cluster_member_count(self) -> int:
        """The size of its overlap cluster in the first port's last frame; 1 if it was alone."""
        port = self._placement.scene.ports[0]
        clusters = port._clusters
        return 1 if clusters is None else clusters.member_count(self._placement.row)

    def is_enabled(self) -> bool:
        """Whether it is to be drawn. A per-frame type can override this to hide itself too."""
        placement = self._placement
        return placement.row >= 0 and not placement.is_hidden and placement.drawable._enabled

    def build_geometry(self, geometry: Geometry) -> bool | None:
        """Declare the shape. Called before the first frame, and after `invalidate_geometry`.

        Return False if it is not ready, to be asked again next frame.
        """
        raise PluginError(f"{type(self).__name__} must override build_geometry or perform_draw.")

    def update_world_position(self) -> bool | None:
        """Work out whatever depends on the drawable's place or settings, after they change."""
        return True

    def get_positions_for_frustum_check(self) -> list[Vec3] | None:
        """Return world points around all that is drawn; None means never cull it.

        Asked after `update_world_position`. While they are out of view, no other step runs.
        """
        return None

    def get_position_for_camera_distance(self) -> Vec3:
        """Return the world point by whose depth a 3D camera orders a per-frame object."""
        return self.world_position

    def get_bounding_points(self, camera: Camera | None = None) -> list[Vec3]:
        """Return world points around it. With fewer than three it has no hull to overlap with."""
        points = self.get_positions_for_frustum_check()
        if points is None:
            points = declared_bounding_points(self._placement)
        return points if len(points) > 0 else [self.world_position]

    def participates_in_overlap_detection(self) -> bool:
        """Whether it may join a cluster. A type that declares its geometry is asked only once."""
        return True

    def find_canvas_position(self, view: View) -> bool | None:
        """Work out whatever depends on the camera, and keep it in `view.state`.

        Runs for each port, after the object, the mode or the port's view changes.
        """
        return True

    def perform_draw(self, view: View) -> bool | None:
        """Draw with the view's calls, in canvas pixels. Runs every frame, for each port."""
        return True

    def get_primitive_count(self, view: View) -> int:
        """Return how many pieces `draw_primitive` draws this frame."""
        return 1

    def get_primitive_depth(self, view: View, index: int) -> float:
        """Return minus a piece's depth: negative in front of the camera, and least if farthest."""
        return -distance_in_front(view.camera, self.get_position_for_camera_distance())

    def draw_primitive(self, view: View, index: int) -> bool | None:
        """Draw one piece. Those of other objects in its cluster may come between its pieces."""
        return self.perform_draw(view)

    def is_deterministic_draw_failure(self, view: View) -> bool:
        """Whether a failed draw would fail again until something changes, and can be skipped."""
        return False

    def after_draw(self) -> None:
        """Called after each draw that succeeded."""

    @property
    def world_position(self) -> Vec3:
        """Where the drawable's origin is in the world, as of this frame."""
        return self.to_world((0.0, 0.0, 0.0))

    def to_world(self, point: VectorLike) -> Vec3:
        """Return where a point of the drawable's own space is in the world, as of this frame."""
        return self._placement.to_world(point)

    def is_culled(self) -> bool:
        """Whether no port showed this object in the last frame."""
        return not self._placement.is_on_screen()
