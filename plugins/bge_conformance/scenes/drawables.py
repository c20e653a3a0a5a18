"""Drawables, whose rows stay in the draw list from frame to frame with their stamps.

Each scene is a pair: a function that drives drawables, with y up, and the picture it must leave.
"""

from __future__ import annotations

import math

from bge_core import (
    Camera2d,
    Camera3d,
    Drawable,
    DrawableImage,
    DrawablePlane,
    DrawableRectangle,
    GameEntity,
    Renderer,
    SceneObject,
    Vec3,
    View,
)
from bge_core.graphics.draw_list import OP_ELLIPSE

from .catalogue import (
    CHANGING_SHAPES,
    CURVED,
    MOVING_SHAPES,
    PERSPECTIVE,
    RESAMPLED_IMAGES,
    SNAPPED,
    Group,
)
from .cell import Cell
from .surface import BLACK, GREEN, RED, WHITE, YELLOW, Surface, box, mapped, turned

DRAWABLES = Group()


def _square(cell: Cell, name: str, x: float, y: float, side: float) -> Drawable:
    """Return the cell's square of this name, which starts red with its top left at (x, y)."""
    if name not in cell.kept:
        square = DrawableRectangle(side, side, color=RED, offset=(x, cell.height - y))
        cell.kept[name] = cell.renderer().add_drawable(square)
    found: Drawable = cell.kept[name]
    return found


def _new_entity(cell: Cell, x: float, y: float) -> GameEntity:
    """Add an entity to the game itself, at a pixel of the cell."""
    game = cell.desk.game
    return game.add_entity(GameEntity(position=(cell.left + x, game.height - cell.top - y)))


def _move(cell: Cell) -> None:
    if cell.frame == 0:
        _new_entity(cell, 2, 2).add_rectangle("still", 6, 6, color=RED)
        movers = [_new_entity(cell, 0, 10), _new_entity(cell, 44, 24), _new_entity(cell, 48, 20)]
        movers[0].add_rectangle("square", 10, 10, color=RED)
        movers[1].add_image("chart", cell.picture("chart").target, scale=4)
        movers[2].add_circle("circle", 8, color=GREEN)
        for mover, step in zip(movers, [Vec3(3.25, 0), Vec3(-3, 0), Vec3(0, -3)], strict=True):
            mover.velocity = step * cell.desk.game.tick_rate


@DRAWABLES.scene(
    "frames.moved",
    "A row that only moves shows in its new place, and leaves nothing in the old.",
    pixels=CURVED,
    subjects=(MOVING_SHAPES,),
    frames=12,
    instead=_move,
)
def _moved(cell: Surface) -> None:
    cell.image(cell.picture("chart"), box(11, 24, 16, 16))
    cell.shape(OP_ELLIPSE, box(40, 45, 16, 16), GREEN)
    cell.rectangle(2, 2, 6, 6, RED)
    cell.rectangle(35.75, 10, 10, 10, RED)


def _pan(cell: Cell) -> None:
    for i in range(20):
        _square(cell, str(i), 20 * (i % 5), 20 * (i // 5), 14)
    cell.renderer().camera.position = (32 + 2 * cell.frame, 32 - cell.frame, 1000)
    cell.draw_scene()


@DRAWABLES.scene(
    "frames.panned",
    "When the camera pans, every row moves and the clip rectangle does not.",
    frames=12,
    instead=_pan,
)
def _panned(cell: Surface) -> None:
    for i in range(20):
        cell.rectangle(20 * (i % 5) - 22, 20 * (i // 5) - 11, 14, 14, RED)


@DRAWABLES.scene(
    "frames.reshaped",
    "A row whose stamp is 0 may be another shape in every frame.",
    pixels=SNAPPED,
    subjects=(CHANGING_SHAPES,),
    frames=4,
)
def _reshaped(cell: Surface) -> None:
    cell.fan(turned(32, 32, 20 + 10 * cell.frame, 18, 0.7 * cell.frame), YELLOW)


def _change(cell: Cell) -> None:
    # Enough rows, and still for long enough, that a compositor may have merged them.
    squares = [_square(cell, str(i), 2 + 12 * (i % 5), 2 + 12 * (i // 5), 10) for i in range(20)]
    if cell.frame == 0:
        image = DrawableImage(cell.picture("chart").target, offset=(2, 13), scale=3)
        cell.kept["image"] = cell.renderer().add_drawable(image)
    if cell.frame == 39:
        squares[1].color = GREEN
        squares[7].set_size(4, 7)
        squares[8].enabled = False
        cell.renderer().remove_drawable(squares[12])
        _square(cell, "new", 30, 52, 8).color = YELLOW
        cell.kept["image"].image = cell.picture("quarters").target
    cell.draw_scene()


@DRAWABLES.scene(
    "frames.changed",
    "Rows that have long been still can change colour, size or image, and come and go.",
    frames=40,
    instead=_change,
)
def _changed(cell: Surface) -> None:
    for i in range(20):
        if i not in (8, 12):
            width, height = (4, 7) if i == 7 else (10, 10)
            color = GREEN if i == 1 else RED
            cell.rectangle(2 + 12 * (i % 5), 2 + 12 * (i // 5), width, height, color)
    cell.rectangle(30, 52, 8, 8, YELLOW)
    cell.image(cell.picture("quarters"), box(2, 51, 6, 6))


def _reorder(cell: Cell) -> None:
    for i, color in enumerate([RED, GREEN, YELLOW]):
        square = _square(cell, str(i), 6 + 10 * i, 6 + 10 * i, 32)
        if cell.frame == 0:
            square.color = color
        if cell.frame == 2:
            square.offset.z = [1, 2, 0][i]
    cell.draw_scene()


@DRAWABLES.scene(
    "frames.reordered",
    "Rows run as `order` names them, not as they are stored.",
    frames=3,
    instead=_reorder,
)
def _reordered(cell: Surface) -> None:
    cell.rectangle(26, 26, 32, 32, YELLOW)
    cell.rectangle(6, 6, 32, 32, RED)
    cell.rectangle(16, 16, 32, 32, GREEN)


def _repaint(cell: Cell) -> None:
    page = cell.bitmap("page", 20, 20)
    if cell.frame == 0:
        page.clear(RED)
        cell.renderer().add_drawable(DrawableImage(page.target, offset=(1, 63)))
        cell.renderer().add_drawable(DrawableImage(page.target, offset=(22, 42), scale=2))
    if cell.frame == 11:
        page.rectangle(5, 0, 15, 10, GREEN)
    cell.draw_scene()


@DRAWABLES.scene(
    "frames.source_repainted",
    "A row keeps its stamp when its bitmap is drawn on: `Bitmap.version` tells.",
    frames=12,
    instead=_repaint,
)
def _repainted(cell: Surface) -> None:
    for at, scale in ((1, 1), (22, 2)):
        cell.rectangle(at, at, 20 * scale, 20 * scale, RED)
        cell.rectangle(at + 5 * scale, at, 15 * scale, 10 * scale, GREEN)


def _come_and_go(cell: Cell) -> None:
    page = cell.bitmap("page", 8, 8)
    _square(page, "under", 1, 1, 6)
    if cell.frame == 0:
        _square(page, "over", 1, 1, 6).color = GREEN
    if cell.frame % 3 == 1:
        _square(page, "third", 0, 0, 1)
    elif "third" in page.kept:
        page.renderer().remove_drawable(page.kept.pop("third"))
    page.clear(BLACK)
    page.draw_scene()
    history = cell.bitmap("history", 64, 64)
    history.paste(page, 8 * (cell.frame % 8), 8 * (cell.frame // 8))
    cell.paste(history)


@DRAWABLES.scene(
    "frames.steady_order",
    "Green, added after red at one z, is on top in each of 60 frames as a third comes and goes.",
    frames=60,
    instead=_come_and_go,
)
def _steady_order(cell: Surface) -> None:
    for frame in range(60):
        x, y = 8 * (frame % 8), 8 * (frame // 8)
        cell.rectangle(x, y, 8, 8, BLACK)
        cell.rectangle(x + 1, y + 1, 6, 6, GREEN)
        if frame % 3 == 1:
            cell.rectangle(x, y, 1, 1, RED)


class _Late(Drawable):
    """Cannot be drawn at the first try."""


class _LateObject(SceneObject):
    has_tried = False

    def perform_draw(self, view: View) -> bool:
        is_ready = self.has_tried
        self.has_tried = True
        if is_ready:
            view.draw_rectangle(view.viewport[0] + 8, view.viewport[1] + 8, 40, 30, GREEN)
        return is_ready


def _fail_once(cell: Cell) -> None:
    if cell.frame == 0:
        cell.renderer().register_scene_object(_Late, _LateObject)
        cell.renderer().add_drawable(_Late())
    cell.draw_scene()


@DRAWABLES.scene(
    "frames.retried",
    "A draw that failed for a passing reason shows in the next frame.",
    frames=2,
    instead=_fail_once,
)
def _retried(cell: Surface) -> None:
    cell.rectangle(8, 8, 40, 30, GREEN)


def _widen_port(cell: Cell) -> None:
    inset = 24 if cell.frame < 2 else 0
    side = 64 - 2 * inset
    cell.renderer().ports[0].viewport = (cell.left + inset, cell.top + inset, side, side)
    _square(cell, "culled", 4, 4, 12)
    _square(cell, "cut", 20, 20, 24)
    cell.draw_scene()


@DRAWABLES.scene(
    "frames.clip_grown",
    "What was culled or cut shows whole once its port grows.",
    frames=3,
    instead=_widen_port,
)
def _clip_grown(cell: Surface) -> None:
    cell.rectangle(4, 4, 12, 12, RED)
    cell.rectangle(20, 20, 24, 24, RED)


def _lay_tiles(cell: Cell, zoom: float) -> None:
    """A row a frame, since an interpreted backend would seem to hang over all of them."""
    if cell.frame == 0:
        cell.kept["tile"] = cell.picture("tile").target
        camera = Camera2d()
        camera.zoom = zoom
        cell.renderer().camera = camera
    for column in range(20):
        offset = (32 * column - 320, 32 * cell.frame - 288)
        cell.renderer().add_drawable(DrawableImage(cell.kept["tile"], offset=offset))
    cell.rectangle(0, 0, cell.width, cell.height, BLACK)
    cell.draw_scene()


@DRAWABLES.scene(
    "scene.tiles_far",
    "20x20 white tiles of 32 px show no seam at zoom 0.07.",
    frames=20,
    instead=lambda cell: _lay_tiles(cell, 0.07),
)
def _tiles_far(cell: Surface) -> None:
    cell.rectangle(0, 0, 64, 64, BLACK)
    cell.rectangle(32 - 320 * 0.07, 32 - 320 * 0.07, 640 * 0.07, 640 * 0.07, WHITE)


@DRAWABLES.scene(
    "scene.tiles_near",
    "20x20 white tiles of 32 px show no seam at zoom 1.37.",
    size=204,
    frames=20,
    instead=lambda cell: _lay_tiles(cell, 1.37),
)
def _tiles_near(cell: Surface) -> None:
    cell.rectangle(0, 0, cell.width, cell.height, WHITE)


def _discs() -> list[tuple[str, int, int, float]]:
    """Return the image, pivot and angle of discs that go once round."""
    return [
        ("disc31" if i % 2 else "disc32", 24 + 39 * (i % 5), 24 + 39 * (i // 5), i * math.tau / 25)
        for i in range(25)
    ]


def _turn_discs(cell: Cell) -> None:
    for name, x, y, angle in _discs():
        disc = DrawableImage(cell.picture(name).target, anchor=(0.5, 0.5), rotation=(0, 0, angle))
        disc.offset = (x, cell.height - y)
        cell.renderer().add_drawable(disc)
    cell.draw_scene()


@DRAWABLES.scene(
    "scene.pivot",
    "Images of odd and even size turn about their very centre.",
    pixels=SNAPPED,
    subjects=(RESAMPLED_IMAGES,),
    size=204,
    instead=_turn_discs,
)
def _pivot(cell: Surface) -> None:
    for name, x, y, angle in _discs():
        disc = cell.picture(name)
        cell.image(disc, turned(x, y, disc.width, disc.height, angle))


def _emit_from_outside(cell: Cell) -> None:
    if cell.frame == 0:
        # It has two ticks to get from 100 px left of the canvas to 20 px into the cell.
        speed = (100 + cell.left + 20) * cell.desk.game.tick_rate / 2
        _new_entity(cell, -100 - cell.left, 40).add_particles(
            "spark", "rectangle", velocity=(speed, 0), start_size=16, start_color=YELLOW
        ).burst(1)


@DRAWABLES.scene(
    "scene.particles",
    "A particle shows although its emitter is off the canvas.",
    frames=3,
    instead=_emit_from_outside,
)
def _particles(cell: Surface) -> None:
    cell.rectangle(12, 32, 16, 16, YELLOW)


# Under these cameras, 90 degrees span 64 px: what is `d` ahead is drawn at 32 / d pixels a unit.


def _in_3d(cell: Cell, camera: Camera3d) -> Renderer:
    renderer = cell.bitmap("page", 64, 64).renderer()
    renderer.camera = camera
    return renderer


def _show_3d(cell: Cell) -> None:
    page = cell.bitmap("page", 64, 64)
    page.clear(BLACK)
    page.draw_scene()
    cell.paste(page)


def _turn_away(cell: Cell) -> None:
    renderer = _in_3d(cell, Camera3d((0, 0, 32)))
    modes = ["oriented", "solid", "oriented_draw_back_face", "solid_draw_back_face"]
    for i, mode in enumerate(modes):
        quad = DrawableRectangle(10, 40, color=GREEN, rotation=(0, math.pi, 0), draw_mode=mode)
        quad.offset = (15 * i - 18, 20)
        renderer.add_drawable(quad)
    _show_3d(cell)


@DRAWABLES.scene(
    "scene.back_faces",
    "Of four quads that face away, only the two in `_draw_back_face` modes show.",
    instead=_turn_away,
)
def _back_faces(cell: Surface) -> None:
    cell.rectangle(0, 0, 64, 64, BLACK)
    cell.rectangle(34, 12, 10, 40, GREEN)
    cell.rectangle(49, 12, 10, 40, GREEN)


def _widen_view(cell: Cell) -> None:
    if cell.frame == 0:
        cell.kept["camera"] = Camera3d((0, 0, 32), 20)
        quad = DrawableRectangle(12, 20, color=GREEN, offset=(16, 28))
        _in_3d(cell, cell.kept["camera"]).add_drawable(quad)
    if cell.frame == 2:
        cell.kept["camera"].field_of_view_degrees = 90
    _show_3d(cell)


@DRAWABLES.scene(
    "scene.view_widened",
    "A still object that was culled shows once the field of view takes it in.",
    frames=3,
    instead=_widen_view,
)
def _view_widened(cell: Surface) -> None:
    cell.rectangle(0, 0, 64, 64, BLACK)
    cell.rectangle(48, 4, 12, 20, GREEN)


def _on_ground(x: float, ahead: float, eye_height: float) -> tuple[float, float]:
    return 32 + 32 * x / ahead, 32 + 32 * eye_height / ahead


def _stand_on_floor(cell: Cell) -> None:
    floor = DrawableRectangle(14, 80, color=GREEN, rotation=(-math.pi / 2, 0, 0))
    floor.offset = (-5, 0, -40)
    _in_3d(cell, Camera3d((0, 10, 0))).add_drawable(floor)
    _show_3d(cell)


@DRAWABLES.scene(
    "scene.behind_camera",
    "Of a floor that passes behind the camera, the part in front is drawn.",
    pixels=SNAPPED,
    instead=_stand_on_floor,
)
def _behind_camera(cell: Surface) -> None:
    cell.rectangle(0, 0, 64, 64, BLACK)
    cell.fan([_on_ground(x, ahead, 10) for x, ahead in ((-5, 40), (9, 40), (9, 5), (-5, 5))], GREEN)


def _drive(cell: Cell) -> None:
    if cell.frame == 0:
        cell.kept["camera"] = Camera3d()
        plane = DrawablePlane(cell.picture("ground").target)
        _in_3d(cell, cell.kept["camera"]).add_drawable(plane)
    cell.kept["camera"].position = (9 * cell.frame, 10, 30 - 10 * cell.frame)
    _show_3d(cell)


@DRAWABLES.scene(
    "scene.plane_edge",
    "Past a plane's centre and near its edge, the background shows beyond it and nothing is stale.",
    pixels=SNAPPED,
    subjects=(PERSPECTIVE,),
    frames=5,
    instead=_drive,
)
def _plane_edge(cell: Surface) -> None:
    # The camera ends 4 units off the right edge, and 22 short of the far one.
    far, near = 22, 6
    corners = [_on_ground(x, d, 10) for x, d in ((-68, far), (-4, far), (-4, near), (-68, near))]
    cell.rectangle(0, 0, 64, 64, BLACK)
    vertices = mapped(corners, 0, 1, (1 / far, 1 / far, 1 / near, 1 / near))
    cell.image(cell.picture("ground"), vertices, source=(0, 0, 64, far - near))
