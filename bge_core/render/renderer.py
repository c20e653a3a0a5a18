"""Draws on a bitmap: at once, or from a scene of drawables."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.drawables.drawable import check_unattached
from bge_core.errors import BadValueError, NotFoundError, StateError
from bge_core.graphics.bitmap import Bitmap
from bge_core.graphics.draw_list import OP_CLEAR, DrawList
from bge_core.render.camera import Camera2d
from bge_core.render.painter import Painter
from bge_core.render.port import Port, share_viewports
from bge_core.render.scene import Scene
from bge_core.tables.bodies import Bodies, Body

if TYPE_CHECKING:
    from bge_core.drawables.drawable import AnyDrawable, Drawable
    from bge_core.math.color import ColorLike
    from bge_core.render.camera import Camera, Viewport
    from bge_core.render.scene_object import SceneObject

_ROWS_A_BATCH = 4096


class Renderer(Painter):
    """Draws on any bitmap, with or without a Game.

    Immediate calls are collected and run in batches, before anything can see the bitmap.
    """

    def __init__(self, target: Bitmap) -> None:
        if not isinstance(target, Bitmap):
            raise checks.wrong_kind("A renderer's target", "a Bitmap", target)
        super().__init__(target, DrawList(target.graphics._bitmaps))
        self._draw_list.set_clip(0, 0, target.width, target.height)
        self._graphics = target.graphics
        self._scene = Scene(target, Bodies())
        self._origin: Body | None = None
        self._numbered_rows = 0
        self._is_locked = False
        self._computes_clusters = True
        self.add_port(Camera2d((target.width / 2, target.height / 2, 1000.0)))

    @property
    def ports(self) -> list[Port]:
        """The ports, in the order they are drawn. The first starts out filling the canvas."""
        return list(self._scene.ports)

    @property
    def camera(self) -> Camera:
        """The first port's camera."""
        return self._scene.ports[0].camera

    @camera.setter
    def camera(self, camera: Camera) -> None:
        self._scene.ports[0].camera = camera

    @property
    def object_count(self) -> int:
        """The number of drawables in the scene, seen or not."""
        return self._scene.object_count

    @property
    def compute_overlap_clusters(self) -> bool:
        """Whether, under a 3D camera, the faces of objects that overlap are ordered together."""
        return self._computes_clusters

    @compute_overlap_clusters.setter
    def compute_overlap_clusters(self, value: bool) -> None:
        self._computes_clusters = bool(value)
        for port in self._scene.ports:
            port._computes_clusters = self._computes_clusters

    def get_overlap_clusters(self) -> list[list[SceneObject]]:
        """Return the clusters of the first port's last frame, far to near, lone objects included.

        There are none under a 2D camera, or with `compute_overlap_clusters` off.
        """
        clusters = self._scene.ports[0]._clusters
        return [] if clusters is None else clusters.listed()

    def add_port(self, camera: Camera, viewport: Viewport | None = None) -> Port:
        """Show the scene once more, over the earlier ports, in (x, y, width, height) pixels."""
        if viewport is None:
            viewport = (0, 0, self.width, self.height)
        port = Port(self._scene, camera, viewport)
        port._computes_clusters = self._computes_clusters
        self._scene.ports.append(port)
        share_viewports(self._scene.ports)
        return port

    def remove_port(self, port: Port) -> None:
        """Stop drawing a port that `add_port` returned."""
        if port not in self._scene.ports[1:]:
            raise BadValueError("Only a port that this renderer's add_port made can be removed.")
        self._scene.ports = [each for each in self._scene.ports if each is not port]
        share_viewports(self._scene.ports)

    def register_scene_object(
        self, drawable_type: type[Drawable], scene_object_type: type[SceneObject]
    ) -> None:
        """Have this renderer draw a drawable type, and its subclasses, with a type of your own."""
        self._scene.register(drawable_type, scene_object_type)

    def add_drawable(self, drawable: AnyDrawable) -> AnyDrawable:
        """Put a drawable in the scene without an entity; its `offset` is its place."""
        check_unattached(drawable)
        if self._origin is None:
            self._origin = Body()
            self._scene.bodies.add(self._origin)
        self._scene.add(drawable, self._origin.row)
        return drawable

    def remove_drawable(self, drawable: Drawable) -> None:
        """Take out a drawable that `add_drawable` put in."""
        placement = drawable._placement
        if placement is None or placement.scene is not self._scene or drawable._entity is not None:
            raise NotFoundError(f"{drawable!r} was not added with this renderer's add_drawable.")
        self._scene.remove(placement)

    def clear(self, color: ColorLike = "transparent") -> None:
        """Overwrite every pixel with a colour, alpha included."""
        self._add(OP_CLEAR, [], color, 1)

    def draw_scene(self) -> None:
        """Draw the scene through each port, over whatever the bitmap holds."""
        scene = self._scene
        scene.sync()
        ports = scene.ports
        for port in ports:
            port._update()
        scene.forget_changes()
        for port in ports:
            port._draw()

    def flush(self) -> None:
        """Run the immediate calls collected so far. The engine does so whenever it matters."""
        count = self._row_count
        if count > 0:
            draw_list = self._draw_list
            for row in range(self._numbered_rows, count):
                draw_list.order[row] = row
                self._numbered_rows = row + 1
            draw_list.count = count
            self._row_count = 0
            self._vertex_count = 0
            try:
                self._graphics._execute(draw_list, self.target)
            finally:
                self._release_bitmaps()

    def _begin_row(self) -> None:
        if self._is_locked:
            raise StateError(
                "The canvas is cleared after each tick, so nothing drawn on it now would show. "
                "Draw from on_draw_begin(self, renderer) or on_draw_end(self, renderer)."
            )
        if self._graphics._pending is not self:
            self._graphics._switch_to(self)
        elif self._row_count >= _ROWS_A_BATCH:
            self.flush()
