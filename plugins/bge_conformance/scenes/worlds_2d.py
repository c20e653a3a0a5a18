"""Tiles, turned images and particles under a 2D camera.

Each scene is a pair: a function that drives drawables, with y up, and the picture it must leave.
"""

from __future__ import annotations

import math

from bge_core import (
    Camera2d,
    DrawableImage,
)

from .catalogue import (
    RESAMPLED_IMAGES,
    SNAPPED,
    Group,
)
from .cell import Cell
from .surface import BLACK, WHITE, YELLOW, Surface, turned

WORLDS_2D = Group()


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


@WORLDS_2D.scene(
    "scene.tiles_far",
    "20x20 white tiles of 32 px show no seam at zoom 0.07.",
    frames=20,
    instead=lambda cell: _lay_tiles(cell, 0.07),
)
def _tiles_far(cell: Surface) -> None:
    cell.rectangle(0, 0, 64, 64, BLACK)
    cell.rectangle(32 - 320 * 0.07, 32 - 320 * 0.07, 640 * 0.07, 640 * 0.07, WHITE)


@WORLDS_2D.scene(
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


@WORLDS_2D.scene(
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
        cell.new_entity(-100 - cell.left, 40).add_particles(
            "spark", "rectangle", velocity=(speed, 0), start_size=16, start_color=YELLOW
        ).burst(1)


@WORLDS_2D.scene(
    "scene.particles",
    "A particle shows although its emitter is off the canvas.",
    frames=3,
    instead=_emit_from_outside,
)
def _particles(cell: Surface) -> None:
    cell.rectangle(12, 32, 16, 16, YELLOW)
