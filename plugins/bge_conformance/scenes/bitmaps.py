"""Bitmaps as targets."""

from __future__ import annotations

from .catalogue import TRANSLUCENCY, Group
from .surface import GREEN, RED, WHITE, YELLOW, Surface, box

BITMAPS = Group()


@BITMAPS.scene("bitmap.target", "A new bitmap is clear, and is the same way up when drawn from.")
def _target(cell: Surface) -> None:
    page = cell.bitmap("page", 27, 19)
    page.rectangle(0, 0, 20, 5, RED)
    page.rectangle(0, 5, 6, 14, GREEN)
    cell.paste(page, 3, 3)
    cell.image(page, box(3, 28, 48, 30), source=(2, 1, 16, 10))


@BITMAPS.scene("bitmap.changed", "Each draw shows a bitmap as it is then, even within one frame.")
def _changed(cell: Surface) -> None:
    page = cell.bitmap("page", 16, 16)
    for i, color in enumerate([RED, GREEN, YELLOW]):
        page.rectangle(4 * i, 4 * i, 16, 16, color)
        cell.paste(page, 4 + 20 * i, 4)
        cell.image(page, box(4 + 20 * i, 26, 16, 32))


@BITMAPS.scene("bitmap.loaded", "Drawing on a loaded image keeps the rest, and spills on no other.")
def _loaded(cell: Surface) -> None:
    first, second = cell.picture("chart"), cell.picture("atlas")
    cell.image(first, box(4, 4, 24, 24))
    cell.image(second, box(36, 4, 22, 18))
    first.rectangle(2, 1, 40, 40, WHITE)
    cell.image(first, box(4, 36, 24, 24))
    cell.image(second, box(36, 36, 22, 18))


@BITMAPS.scene("bitmap.chain", "Two bitmaps can be drawn on each other in turn.")
def _chain(cell: Surface) -> None:
    first, second = cell.bitmap("first", 64, 64), cell.bitmap("second", 64, 64)
    first.image(cell.picture("chart"), box(2, 2, 8, 8))
    for shift in (9, 18):
        second.paste(first, shift, 0)
        first.paste(second, 0, shift)
    cell.paste(first)


@BITMAPS.scene(
    "bitmap.clear_alpha",
    "A clear replaces alpha as well, and does not blend.",
    levels=1,
    subjects=(TRANSLUCENCY,),
)
def _clear_alpha(cell: Surface) -> None:
    page = cell.bitmap("page", 56, 56)
    page.clear(RED)
    page.clip(6, 4, 20, 30)
    page.clear((255, 255, 255, 0))
    page.clip(30, 22, 20, 30)
    page.clear((0, 255, 0, 128))
    cell.paste(page, 4, 4)


@BITMAPS.scene(
    "bitmap.lasts", "A bitmap keeps its pixels between frames, unlike the canvas.", frames=6
)
def _lasts(cell: Surface) -> None:
    page = cell.bitmap("page", 64, 32)
    page.rectangle(2 + 10 * cell.frame, 2 + 4 * cell.frame, 8, 8, YELLOW)
    cell.paste(page)
    cell.rectangle(2 + 10 * cell.frame, 44, 8, 8, GREEN)
