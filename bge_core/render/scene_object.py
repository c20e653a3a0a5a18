"""The contract for the thing that draws a drawable."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core.errors import PluginError

if TYPE_CHECKING:
    from bge_core.math.vec3 import Vec3, VectorLike
    from bge_core.render.geometry import Geometry
    from bge_core.render.scene import Placement
    from bge_core.render.view import View


class SceneObject:
    """Draws one drawable. A plugin subclasses it in one of two ways.

    Most types override `build_geometry` alone. Kernels then transform, cull, order and draw
    the result in every mode, and no Python runs for it from frame to frame.

    A type whose picture depends on the camera or on time overrides `perform_draw`, and the
    steps before it as it needs. A step that returns False has failed, and runs again next
    frame.
    """

    layer = 0
    """For a per-frame type under a 3D camera: lower layers are drawn first, at any depth."""

    _placement: Placement

    def __init__(self, drawable: Any) -> None:
        self.drawable = drawable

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

    def find_canvas_position(self, view: View) -> bool | None:
        """Work out whatever depends on the camera, and keep it in `view.state`.

        Runs for each port, after the object, the mode or the port's view changes.
        """
        return True

    def perform_draw(self, view: View) -> bool | None:
        """Draw with the view's calls, in canvas pixels. Runs every frame, for each port."""
        return True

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
