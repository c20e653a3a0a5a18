"""Images and textured fans: placing, tint, sampling and perspective."""

from __future__ import annotations

from bge_core.graphics.draw_list import SAMPLE_REPEAT, SAMPLE_SMOOTH

from .catalogue import (
    CLAMPING,
    PERSPECTIVE,
    RESAMPLED_IMAGES,
    SMOOTH_REPEAT,
    SMOOTHING,
    SNAPPED,
    TINTED_TRANSLUCENCY,
    TRANSLUCENCY,
    Group,
)
from .surface import WHITE, Surface, box, mapped, turned

IMAGES = Group()

_CHART_IN_ATLAS = (3, 2, 4, 4)
_TINT = (255, 128, 64, 160)
# Bilinear weights may have 8 bits, across and then down.
_SMOOTH_LEVELS = 2


@IMAGES.scene("image.unscaled", "An image lands texel for pixel, by the pixel-centre rule.")
def _unscaled(cell: Surface) -> None:
    atlas = cell.picture("atlas")
    for i, fraction in enumerate([0, 0.25, 0.75]):
        cell.image(atlas, box(4 + 20 * i + fraction, 6 + fraction, 11, 9))
        cell.image(atlas, box(4 + 20 * i + fraction, 30 + fraction, 4, 4), source=_CHART_IN_ATLAS)


@IMAGES.scene("image.scaled", "A 4x4 image at scale 50 is sixteen blocks of 50x50.", size=204)
def _scaled(cell: Surface) -> None:
    cell.image(cell.picture("chart"), box(2, 2, 200, 200))


@IMAGES.scene("image.shrunk", "Shrinking takes the texel under each centre, with no mipmap.")
def _shrunk(cell: Surface) -> None:
    ground = cell.picture("ground")
    cell.image(ground, box(4, 4, 20, 20), source=(0, 0, 60, 60))
    cell.image(ground, box(36, 36, 12, 20), source=(3, 2, 60, 60))


@IMAGES.scene("image.mirrored", "The corners say which way an image faces, quarter turns too.")
def _mirrored(cell: Surface) -> None:
    chart = cell.picture("chart")
    cell.image(chart, box(28, 4, -24, 24))
    cell.image(chart, box(36, 28, 24, -24))
    cell.image(chart, [(28, 36), (28, 60), (4, 60), (4, 36)])
    cell.image(chart, [(36, 36), (36, 60), (60, 60), (60, 36)])


@IMAGES.scene(
    "image.turned",
    "An image fills any parallelogram.",
    pixels=SNAPPED,
    subjects=(RESAMPLED_IMAGES,),
)
def _turned(cell: Surface) -> None:
    cell.image(cell.picture("ground"), turned(22, 22, 32, 28, 0.4))
    cell.image(cell.picture("ground"), [(30.2, 42.1), (56.4, 34.3), (62.1, 54.5), (35.9, 62.3)])


@IMAGES.scene(
    "image.tint",
    "Colour and alpha both multiply an image, whether it is plain or scaled.",
    levels=2,
    subjects=(TRANSLUCENCY,),
)
def _tint(cell: Surface) -> None:
    chart = cell.picture("chart")
    cell.image(chart, box(4, 4, 4, 4), _TINT)
    cell.image(chart, box(12, 4, 24, 24), _TINT)
    cell.image(chart, box(40, 4, 20, 20), (90, 255, 200, 255))
    cell.image(chart, mapped(box(34, 34, 24, 24), 0, 1), _TINT)


@IMAGES.scene(
    "image.tint_translucent",
    "A tint multiplies translucent texels as it does opaque ones.",
    levels=2,
    subjects=(TRANSLUCENCY, TINTED_TRANSLUCENCY),
)
def _tint_translucent(cell: Surface) -> None:
    cell.image(cell.picture("glass"), box(4, 4, 56, 56), _TINT)


@IMAGES.scene(
    "image.tint_turned",
    "Colour and alpha both multiply an image that is only turned.",
    pixels=SNAPPED,
    levels=2,
    subjects=(TRANSLUCENCY, RESAMPLED_IMAGES),
)
def _tint_turned(cell: Surface) -> None:
    cell.image(cell.picture("ground"), turned(32, 32, 40, 40, 0.3), _TINT, source=(12, 12, 40, 40))


@IMAGES.scene("sampling.nearest_region", "Sampling never leaves the source rectangle.")
def _nearest_region(cell: Surface) -> None:
    atlas = cell.picture("atlas")
    cell.image(atlas, box(2.25, 2.75, 28, 28), source=_CHART_IN_ATLAS)
    cell.image(atlas, box(61.75, 62.25, -28, -28), source=_CHART_IN_ATLAS)


@IMAGES.scene(
    "sampling.clamp",
    "Where u or v is outside 0 to 1, the source rectangle's edge goes on.",
    subjects=(RESAMPLED_IMAGES, CLAMPING),
)
def _clamp(cell: Surface) -> None:
    cell.image(cell.picture("atlas"), mapped(box(4, 4, 56, 56), -0.5, 1.5), source=_CHART_IN_ATLAS)


@IMAGES.scene(
    "sampling.smooth",
    "Smooth sampling is bilinear between texel centres, inside the source rectangle.",
    levels=_SMOOTH_LEVELS,
    subjects=(RESAMPLED_IMAGES, SMOOTHING),
)
def _smooth(cell: Surface) -> None:
    atlas = cell.picture("atlas")
    cell.image(atlas, box(0, 0, 32, 32), source=_CHART_IN_ATLAS, sampling=SAMPLE_SMOOTH)
    corners = mapped(box(32, 32, 32, 32), 0, 1)
    cell.image(atlas, corners, source=_CHART_IN_ATLAS, sampling=SAMPLE_SMOOTH)


@IMAGES.scene(
    "sampling.no_fringe",
    "Texels are premultiplied before smoothing, so white beside clear black stays white.",
    levels=1,
)
def _no_fringe(cell: Surface) -> None:
    cell.rectangle(4, 4, 56, 56, WHITE)
    cell.image(cell.picture("fringe"), box(24, 24, 16, 16), sampling=SAMPLE_SMOOTH)


@IMAGES.scene(
    "sampling.repeat",
    "Repeating tiles the source rectangle, not the bitmap, below 0 as well.",
    subjects=(RESAMPLED_IMAGES,),
)
def _repeat(cell: Surface) -> None:
    corners = mapped(box(2, 2, 60, 60), -0.75, 1.75)
    cell.image(cell.picture("atlas"), corners, source=_CHART_IN_ATLAS, sampling=SAMPLE_REPEAT)


@IMAGES.scene(
    "sampling.smooth_repeat",
    "Smoothing a repeated source blends each edge with the opposite one.",
    levels=_SMOOTH_LEVELS,
    subjects=(RESAMPLED_IMAGES, SMOOTHING, SMOOTH_REPEAT),
)
def _smooth_repeat(cell: Surface) -> None:
    sampling = SAMPLE_REPEAT | SAMPLE_SMOOTH
    corners = mapped(box(0, 0, 64, 64), -0.5, 1.5)
    cell.image(cell.picture("atlas"), corners, source=_CHART_IN_ATLAS, sampling=sampling)


@IMAGES.scene(
    "texture.triangle",
    "A triangle takes its texels from each vertex's u and v.",
    pixels=SNAPPED,
    subjects=(RESAMPLED_IMAGES,),
)
def _triangle(cell: Surface) -> None:
    vertices = [(5.2, 9.1, 1, 1, 0), (60.3, 3.4, 1, 0.1, 0.2), (27.6, 60.7, 1, 0.6, 1)]
    cell.image(cell.picture("ground"), vertices)


@IMAGES.scene(
    "texture.floor",
    "u/w, v/w and 1/w vary linearly, so the far half of a floor is the smaller.",
    pixels=SNAPPED,
    subjects=(PERSPECTIVE,),
)
def _floor(cell: Surface) -> None:
    corners = [(22, 3), (42, 3), (62, 61), (2, 61)]
    cell.image(cell.picture("ground"), mapped(corners, 0, 1, (1, 1, 3, 3)))


@IMAGES.scene(
    "texture.wall",
    "Perspective holds across the target too, whatever the unit of 1/w.",
    pixels=SNAPPED,
    subjects=(PERSPECTIVE,),
)
def _wall(cell: Surface) -> None:
    corners = [(3, 2), (61, 20), (61, 44), (3, 62)]
    cell.image(cell.picture("ground"), mapped(corners, 0, 1, (0.005, 0.002, 0.002, 0.005)))
