"""Draws on a bitmap: at once, or from a scene of drawables."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.drawables.drawable import check_unattached
from bge_core.errors import BadValueError, NotFoundError, StateError
from bge_core.graphics.bitmap import Bitmap
from bge_core.graphics.draw_list import ALPHA, BLEND, OP_CLEAR, OPERATION, RGB
from bge_core.math.color import Color
from bge_core.render.cameras.camera import Camera2d
from bge_core.render.immediate.bitmap_painter import BitmapPainter
from bge_core.render.port import Port, share_viewports
from bge_core.render.world.scene import Scene
from bge_core.tables.bodies import Bodies, Body

if TYPE_CHECKING:
    from collections.abc import Callable

    from bge_core.arrays import IntArray
    from bge_core.drawables.drawable import AnyDrawable, Drawable
    from bge_core.math.color import ColorLike
    from bge_core.render.cameras.camera import Camera, Viewport
    from bge_core.render.scene_object import SceneObject


class Renderer(BitmapPainter):
    """Draws on any bitmap, with or without a Game.

    For a renderer of your own, subclass it, override `draw_scene`, and pass the class to `Game`.
    """

    def __init__(self, target: Bitmap) -> None:
        if not isinstance(target, Bitmap):
            raise checks.wrong_kind("A renderer's target", "a Bitmap", target)
        super().__init__(target)
        self._scene = Scene(target, Bodies())
        self._origin: Body | None = None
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
    def scene_objects(self) -> list[SceneObject]:
        """A new list of what draws each drawable in the scene, seen or not, in no set order."""
        return [each.scene_object for each in self._scene.placements if each is not None]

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
        self._scene.ports = [*self._scene.ports, port]
        share_viewports(self._scene.ports)
        return port

    def remove_port(self, port: Port) -> None:
        """Stop drawing a port of this renderer's. If it was the first, the next one now is."""
        if port not in self._scene.ports:
            raise BadValueError("Only a port that is in this renderer's `ports` can be removed.")
        if len(self._scene.ports) == 1:
            raise BadValueError("A renderer keeps at least one port. Add another one first.")
        port._close()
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
        self._scene.add(drawable, self._origin.row, False)
        return drawable

    def remove_drawable(self, drawable: Drawable) -> None:
        """Take out a drawable that `add_drawable` put in."""
        placement = drawable._placement
        if placement is None or placement.scene is not self._scene or drawable._entity is not None:
            raise NotFoundError(f"{drawable!r} was not added with this renderer's add_drawable.")
        self._scene.remove(placement)

    def draw_scene(self) -> None:
        """Draw the scene through each port, over whatever the bitmap holds."""
        self.update_scene()
        ports = self._scene.ports
        try:
            for port in ports:
                port._draw_on_bitmaps()
            for port in ports:
                port._draw()
        finally:
            for port in ports:
                port._end_frame()

    def update_scene(self) -> None:
        """Take in what has changed, as `draw_scene` does first, and draw nothing.

        Scene objects' places, and whether they are culled, are then this frame's.
        """
        scene = self._scene
        scene.sync()
        for port in scene.ports:
            port._update()
        scene.forget_changes()

    def clear(self, color: ColorLike = "transparent") -> None:
        """Overwrite every pixel with a colour, alpha included."""
        paint = Color.of(color)
        self._begin_row()
        rows: IntArray = self._draw_list.rows
        # A frame nearly always starts with the row that the last one did.
        if (
            self._row_count == 0 < self._numbered_rows
            and rows[OPERATION] == OP_CLEAR
            and rows[RGB] == paint._rgb
            and rows[ALPHA] == paint._alpha
            and rows[BLEND] == self._blend
        ):
            self._row_count = 1
        else:
            super().clear(paint)

    def _begin_row(self) -> None:
        if self._is_locked:
            raise StateError(
                "The canvas is cleared after each tick, so nothing drawn on it now would show. "
                "Draw from on_draw_begin(self, renderer) or on_draw_end(self, renderer)."
            )
        super()._begin_row()


def make_renderer(factory: Callable[[Bitmap], Renderer], canvas: Bitmap) -> Renderer:
    """Return a game's renderer, from the class or function that it was given."""
    if not callable(factory):
        expected = "a subclass of Renderer, or a function that makes one from the canvas"
        raise checks.wrong_kind("renderer", expected, factory)
    made = factory(canvas)
    if not isinstance(made, Renderer):
        raise checks.wrong_kind("What `renderer` makes", "a Renderer", made)
    if not hasattr(made, "_scene"):
        raise checks.missing_init(made)
    if made.target is not canvas:
        raise BadValueError("A game's renderer must draw on the canvas that it is given.")
    return made
