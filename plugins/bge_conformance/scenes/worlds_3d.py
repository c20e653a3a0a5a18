"""Back faces, culling, clipping and planes under a 3D camera.

Each scene is a pair: a function that drives drawables, with y up, and the picture it must leave.
"""

from __future__ import annotations

import math

from bge_core import (
    Camera3d,
    DrawablePlane,
    DrawableRectangle,
    Renderer,
)

from .catalogue import (
    PERSPECTIVE,
    SNAPPED,
    Group,
)
from .cell import Cell
from .surface import BLACK, GREEN, Surface, mapped

WORLDS_3D = Group()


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


@WORLDS_3D.scene(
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


@WORLDS_3D.scene(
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


@WORLDS_3D.scene(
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


@WORLDS_3D.scene(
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
