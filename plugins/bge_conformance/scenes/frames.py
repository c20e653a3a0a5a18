"""Rows that stay in the draw list from frame to frame, with their stamps.

Each scene is a pair: a function that drives drawables, with y up, and the picture it must leave.
"""

from __future__ import annotations

from bge_core import (
    Drawable,
    DrawableImage,
    DrawableRectangle,
    SceneObject,
    Vec3,
    View,
)
from bge_core.graphics.draw_list import OP_ELLIPSE

from .catalogue import (
    CHANGING_SHAPES,
    CURVED,
    MOVING_SHAPES,
    SNAPPED,
    Group,
)
from .cell import Cell
from .surface import BLACK, GREEN, RED, YELLOW, Surface, box, turned

FRAMES = Group()


def _square(cell: Cell, name: str, x: float, y: float, side: float) -> Drawable:
    """Return the cell's square of this name, which starts red with its top left at (x, y)."""
    if name not in cell.kept:
        square = DrawableRectangle(side, side, color=RED, offset=(x, cell.height - y))
        cell.kept[name] = cell.renderer().add_drawable(square)
    found: Drawable = cell.kept[name]
    return found


def _move(cell: Cell) -> None:
    if cell.frame == 0:
        cell.new_entity(2, 2).add_rectangle("still", 6, 6, color=RED)
        movers = [cell.new_entity(0, 10), cell.new_entity(44, 24), cell.new_entity(48, 20)]
        movers[0].add_rectangle("square", 10, 10, color=RED)
        movers[1].add_image("chart", cell.picture("chart").target, scale=4)
        movers[2].add_circle("circle", 8, color=GREEN)
        for mover, step in zip(movers, [Vec3(3.25, 0), Vec3(-3, 0), Vec3(0, -3)], strict=True):
            mover.velocity = step * cell.desk.game.tick_rate


@FRAMES.scene(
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


@FRAMES.scene(
    "frames.panned",
    "When the camera pans, every row moves and the clip rectangle does not.",
    frames=12,
    instead=_pan,
)
def _panned(cell: Surface) -> None:
    for i in range(20):
        cell.rectangle(20 * (i % 5) - 22, 20 * (i // 5) - 11, 14, 14, RED)


@FRAMES.scene(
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


@FRAMES.scene(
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


@FRAMES.scene(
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


@FRAMES.scene(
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


@FRAMES.scene(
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


@FRAMES.scene(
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


@FRAMES.scene(
    "frames.clip_grown",
    "What was culled or cut shows whole once its port grows.",
    frames=3,
    instead=_widen_port,
)
def _clip_grown(cell: Surface) -> None:
    cell.rectangle(4, 4, 12, 12, RED)
    cell.rectangle(20, 20, 24, 24, RED)
