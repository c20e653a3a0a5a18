"""What ties a drawable to its row in a scene, and to the scene object that draws it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.math.vec3 import Vec3, to_vec3
from bge_core.render.geometry import NO_SLOTS
from bge_core.render.world.objects import PIVOT, POSE_SIZE, TURN

if TYPE_CHECKING:
    from bge_core.drawables.drawable import Drawable
    from bge_core.math.vec3 import VectorLike
    from bge_core.render.scene_object import SceneObject
    from bge_core.render.world.scene import Scene


class Placement:
    """One drawable's place in a scene."""

    __slots__ = (
        "_drawer",
        "_drawer_type",
        "body",
        "built_version",
        "drawable",
        "has_new_settings",
        "is_edited",
        "is_hidden",
        "is_per_frame",
        "row",
        "scene",
        "slots",
        "version",
    )

    def __init__(
        self, scene: Scene, drawable: Drawable, drawer_type: type[SceneObject], row: int, body: int
    ) -> None:
        self.scene = scene
        self.drawable = drawable
        self._drawer_type = drawer_type
        self._drawer: SceneObject | None = None
        self.row = row
        """-1 once it has been removed."""
        self.body = body
        self.is_hidden = False
        """Whether its entity is disabled."""
        self.is_per_frame = False
        self.is_edited = True
        """Whether it is on the scene's `edited` list, as a newcomer is."""
        self.has_new_settings = False
        self.built_version = -1
        self.slots = NO_SLOTS
        self.version = 0
        """For a per-frame object: goes up each time it is placed anew."""

    @property
    def scene_object(self) -> SceneObject:
        """What draws it. An image whose geometry is a copy has none until this is asked."""
        drawer = self._drawer
        if drawer is None:
            drawer = self._drawer_type(self.drawable)
            drawer._placement = self
            self._drawer = drawer
        return drawer

    def edit(self) -> None:
        """Have the drawable's settings read again before the next frame."""
        self.has_new_settings = True
        if not self.is_edited:
            self.revisit()

    def revisit(self) -> None:
        """Have it looked at before the next frame, and built again if its geometry has changed."""
        if not self.is_edited:
            self.is_edited = True
            self.scene.edited.append(self)

    def is_on_screen(self) -> bool:
        """Whether any port showed it in the last frame."""
        if self.row < 0:
            return False
        return any(port._shows(self) for port in self.scene.ports)

    def to_world(self, point: VectorLike) -> Vec3:
        """Transform a point of the drawable's own space."""
        local = to_vec3(point, "A point")
        poses = self.scene.poses
        pose = self.row * POSE_SIZE
        world = []
        for axis in range(3):
            at = pose + TURN + 3 * axis
            turned = poses[at] * local.x + poses[at + 1] * local.y + poses[at + 2] * local.z
            world.append(poses[pose + PIVOT + axis] + turned)
        return Vec3(world[0], world[1], world[2])
