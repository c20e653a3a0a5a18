"""A rectangle of the canvas that shows the scene through a camera."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.arrays import floats, grow, ints, write_floats, write_ints
from bge_core.errors import BadValueError, NotFoundError
from bge_core.math.vec3 import Vec3, to_vec3
from bge_core.platform import is_replaced
from bge_core.render.cameras.camera import Camera, Camera2d, Viewport
from bge_core.render.draw_mode import MODE_SIZE, DrawMode
from bge_core.render.flat.queueing import PER_FRAME_COUNT, ROWS_USED, VERTICES_USED
from bge_core.render.immediate.overlays import PortOverlays
from bge_core.render.passes.invocation import Invocation
from bge_core.render.view import View
from bge_core.render.world.objects import MODE, OBJECT_SIZE
from bge_core.ui.interfaces import port_ui

if TYPE_CHECKING:
    from collections.abc import Callable

    from bge_core.drawables.drawable import Drawable
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.graphics.draw_list import DrawList
    from bge_core.math.color import ColorLike
    from bge_core.math.vec3 import VectorLike
    from bge_core.render.immediate.port_painter import PortPainter
    from bge_core.render.overlap.clusters import Clusters
    from bge_core.render.passes.listeners import Listener
    from bge_core.render.world.placement import Placement
    from bge_core.render.world.scene import Scene
    from bge_core.ui.root import UiRoot

_FARTHEST_PIXEL = 1000000


class Port:
    """One view of the scene. All that depends on a camera is kept here, and not on objects."""

    def __init__(self, scene: Scene, camera: Camera, viewport: Viewport) -> None:
        self._scene = scene
        self._viewport = _check_viewport(viewport)
        self._camera = _check_camera(camera)
        self._listeners: list[Listener] = []
        self.queue = camera._make_queue(self)
        """What is in view, in order. Listeners stay when a camera of another kind replaces it."""
        self._invocations: list[Invocation] | None = None
        self._overlays: PortOverlays | None = None
        self._ui: UiRoot | None = None
        self._has_all_rows = False
        self._processing_modes: list[DrawMode] = []
        self._view = floats(0)
        self._view_version = 0
        self._modes: list[DrawMode] = []
        self._mode_table = ints(0)
        self._views: dict[int, View] = {}
        self._drawn_views: list[View] = []
        self._is_stale = True
        self._seen_camera = -1
        self._seen_projection = -1
        self._seen_stroke = 0
        self._computes_clusters = True

    @property
    def camera(self) -> Camera:
        """The camera that the port looks through."""
        return self._camera

    @camera.setter
    def camera(self, camera: Camera) -> None:
        is_of_a_kind = isinstance(self._camera, Camera2d) == isinstance(camera, Camera2d)
        self._camera = _check_camera(camera)
        if not is_of_a_kind:
            self._end_frame()
            self._drop_pictures()
            self.queue = camera._make_queue(self)
            self._views = {}
            self._drawn_views = []
        share_viewports(self._scene.ports)
        self._is_stale = True

    @property
    def viewport(self) -> Viewport:
        """x, y, width and height, in canvas pixels from the top left."""
        return self._viewport

    @viewport.setter
    def viewport(self, viewport: Viewport) -> None:
        self._viewport = _check_viewport(viewport)
        if self._ui is not None:
            self._ui._set_viewport(self._viewport)
        share_viewports(self._scene.ports)
        self._is_stale = True

    @property
    def invocations(self) -> list[Invocation]:
        """Its passes, in the order they were added. At first there is one, onto the canvas."""
        return list(self._own_invocations())

    def add_invocation(
        self,
        target: Bitmap | None = None,
        *,
        include: Callable[[Drawable], object] | None = None,
        background: ColorLike | None = None,
    ) -> Invocation:
        """Draw the scene once more each frame: over the viewport, or stretched over a bitmap."""
        invocation = Invocation(self)
        invocation.target = target
        invocation.include = include
        invocation.background = background
        self._invocations = [*self._own_invocations(), invocation]
        return invocation

    def remove_invocation(self, invocation: Invocation) -> None:
        """Stop drawing one of its passes."""
        if invocation not in self._own_invocations():
            raise NotFoundError(f"{invocation!r} is not one of this port's invocations.")
        self._invocations = [each for each in self._own_invocations() if each is not invocation]
        invocation._runner.close()

    def add_overlay(self, overlay: Callable[[PortPainter], object]) -> None:
        """Call `overlay(painter)` after the port's passes, to draw over them in its own pixels."""
        if not callable(overlay):
            raise checks.wrong_kind("An overlay", "a function that takes a painter", overlay)
        self._overlays = self._overlays or PortOverlays(self)
        self._overlays.functions.append(overlay)

    def remove_overlay(self, overlay: Callable[[PortPainter], object]) -> None:
        """Stop calling an overlay."""
        if self._overlays is None or overlay not in self._overlays.functions:
            raise NotFoundError(f"{overlay!r} is not one of this port's overlays.")
        self._overlays.functions.remove(overlay)

    @property
    def ui(self) -> UiRoot:
        """Its own widgets, over its overlays, in canvas pixels from the viewport's top left."""
        root = self._ui or port_ui(self)
        self._ui = root
        return root

    def contains(self, pixel: VectorLike) -> bool:
        """Whether a point, in canvas pixels from the top left, is inside the viewport."""
        at = to_vec3(pixel, "A pixel")
        x, y, width, height = self._viewport
        return x <= at.x < x + width and y <= at.y < y + height

    def world_to_canvas(self, point: VectorLike) -> Vec3 | None:
        """Return where this port draws a world point, in canvas pixels from the top left."""
        return self._camera._to_canvas(to_vec3(point, "A point"), self._viewport)

    def canvas_to_world(self, pixel: VectorLike) -> Vec3:
        """Return the world point, at z = 0, that this port draws at a canvas pixel."""
        return self._camera._to_world(to_vec3(pixel, "A pixel"), self._viewport)

    @property
    def _clusters(self) -> Clusters | None:
        """Only a perspective queue has any, which keeps their kernels out of a 2D game."""
        return getattr(self.queue, "_clusters", None)

    def _interleaves(self) -> bool:
        return self._computes_clusters and self._clusters is not None

    def _shows(self, placement: Placement) -> bool:
        view = self._views.get(placement.row)
        if view is not None and view._placement is placement and view._is_latched:
            return False
        return self.queue._holds(placement.row)

    def _update(self) -> None:
        """Bring the queue up to date with the scene and the camera."""
        camera = self._camera
        scene = self._scene
        version = camera._current_version()
        is_reshaped = self._resolve_modes()
        if self._is_stale or camera.projection_version != self._seen_projection:
            is_reshaped = True
        has_moved = version != self._seen_camera or scene.widest_stroke != self._seen_stroke
        if has_moved or is_reshaped:
            self._is_stale = False
            self._seen_camera = version
            self._seen_projection = camera.projection_version
            self._seen_stroke = scene.widest_stroke
            self._view_version += 1
            margin = scene.widest_stroke / 2
            columns = camera._view_columns(self._viewport, margin)
            grow(self._view, len(columns))
            write_floats(self._view, 0, columns)
            self._clip(self.queue._draw_list)
        self.queue._update(self._view, self._mode_table, has_moved, is_reshaped)
        if self._invocations is not None:
            for invocation in self._invocations:
                invocation._runner.follow()

    def _own_invocations(self) -> list[Invocation]:
        """Until this is first called, the one pass needs no object, nor its code or kernels."""
        invocations = self._invocations
        if invocations is None:
            invocations = [Invocation(self)]
            self._invocations = invocations
        return invocations

    def _draw_on_bitmaps(self) -> None:
        if self._invocations is not None:
            for invocation in self._invocations:
                if invocation.enabled and invocation.target is not None:
                    invocation._runner.run()

    def _draw(self) -> None:
        if self._invocations is None:
            target = self._scene.target
            draw_list = self._rows_to_draw()
            target.graphics._switch_to(None)
            target.graphics._execute(draw_list, target)
        else:
            for invocation in self._invocations:
                if invocation.enabled and invocation.target is None:
                    invocation._runner.run()
        if self._overlays is not None:
            self._overlays.draw()
        if self._ui is not None:
            self._clip(self._ui._painter._draw_list)
            self._ui._draw()

    def _rows_to_draw(self) -> DrawList:
        """Return the ordered draw list. Per-frame objects add their rows once a frame."""
        queue = self.queue
        if not self._has_all_rows:
            self._has_all_rows = True
            clusters = self._clusters
            if clusters is not None and clusters.is_on != self._computes_clusters:
                clusters.is_on = self._computes_clusters
                queue._is_order_stale = True
            if queue._tally[PER_FRAME_COUNT] > 0 or self._views:
                self._draw_per_frame_objects()
        return queue._ordered()

    def _end_frame(self) -> None:
        self._has_all_rows = False
        for view in self._drawn_views:
            view._release_bitmaps()

    def _close(self) -> None:
        self._drop_pictures()
        if self._ui is not None:
            self._ui._forget_drawing()
        self._end_frame()
        if self._invocations is not None:
            for invocation in self._invocations:
                invocation._runner.close()

    def _drop_pictures(self) -> None:
        """Call before the queue is let go of. Only a perspective one has impostors."""
        impostors = getattr(self.queue, "_impostors", None)
        if impostors is not None:
            impostors.pictures.clear()

    def _clip(self, draw_list: DrawList) -> None:
        x, y, width, height = self._viewport
        target = self._scene.target
        draw_list.set_clip(
            min(max(x, 0), target.width),
            min(max(y, 0), target.height),
            min(max(x + width, 0), target.width),
            min(max(y + height, 0), target.height),
        )

    def _resolve_modes(self) -> bool:
        """Fill the table of modes, and say whether one already in it has changed."""
        has_changed = False
        for index, declared in enumerate(self._scene.modes):
            mode = declared.resolve(self._camera)
            is_new = index == len(self._modes)
            if is_new or mode is not self._modes[index]:
                if not isinstance(mode, DrawMode):
                    raise checks.wrong_kind(f"What {declared!r} resolves to", "a DrawMode", mode)
                if is_new:
                    self._modes.append(mode)
                    grow(self._mode_table, (index + 1) * MODE_SIZE)
                else:
                    self._modes[index] = mode
                    has_changed = True
                write_ints(self._mode_table, index * MODE_SIZE, mode._columns())
                # Spelled out, so that an export can see when no mode has one.
                if mode._process is not None or is_replaced(mode.process, DrawMode.process):
                    if mode not in self._processing_modes:
                        self._processing_modes.append(mode)
                    self._own_invocations()
        return has_changed

    def _draw_per_frame_objects(self) -> None:
        scene = self._scene
        queue = self.queue
        views = self._views
        drawn: list[View] = []
        self._drawn_views = drawn
        clusters = self._clusters
        if clusters is not None:
            clusters.forget_drawn()
        next_row = queue._tally[ROWS_USED]
        next_vertex = queue._tally[VERTICES_USED]
        rows = queue._per_frame_rows()
        for each in rows:
            row: int = each
            placement = scene.placements[row]
            first_row = next_row
            if placement is not None:
                view = views.get(row)
                if view is None or view._placement is not placement:
                    view = View(self, placement, queue._draw_list)
                    views[row] = view
                drawn.append(view)
                mode = self._modes[scene.objects[row * OBJECT_SIZE + MODE]]
                view._run(mode, self._view_version, next_row, next_vertex)
                next_row = view._row_count
                next_vertex = view._vertex_count
            queue._give_rows(row, first_row, next_row - first_row)
            if clusters is not None and next_row > first_row:
                clusters.note_drawn(row, views[row], first_row)
        if len(views) > len(drawn):
            kept = [row for row in rows if row in views and scene.placements[row] is not None]
            self._views = {row: views[row] for row in kept}


def share_viewports(ports: list[Port]) -> None:
    """Give each camera the viewport of the first port that looks through it."""
    for port in reversed(ports):
        port._camera._viewport = port._viewport


def _check_camera(camera: Camera) -> Camera:
    if not isinstance(camera, Camera):
        raise checks.wrong_kind("camera", "a Camera2d or a Camera3d", camera)
    if not hasattr(camera, "_seen_position"):
        raise checks.missing_init(camera)
    return camera


def _check_viewport(viewport: Any) -> Viewport:
    if not isinstance(viewport, (tuple, list)) or len(viewport) != 4:
        raise BadValueError(f"A viewport is (x, y, width, height) in pixels, not {viewport!r}.")
    return (
        checks.whole("A viewport's x", viewport[0], -_FARTHEST_PIXEL, _FARTHEST_PIXEL),
        checks.whole("A viewport's y", viewport[1], -_FARTHEST_PIXEL, _FARTHEST_PIXEL),
        checks.whole("A viewport's width", viewport[2], 1, _FARTHEST_PIXEL),
        checks.whole("A viewport's height", viewport[3], 1, _FARTHEST_PIXEL),
    )
