"""The three blends, on opaque and on translucent destinations."""

from __future__ import annotations

from bge_core.graphics.draw_list import BLEND_ADD, BLEND_MULTIPLY, BLEND_NORMAL

from .catalogue import EXTRA_BLENDS, TRANSLUCENCY, Group
from .surface import BLACK, WHITE, Surface, box, mapped

BLENDING = Group()


def _plaid(cell: Surface, blend: int, under_alpha: int) -> None:
    """Cross stripes of several colours with each kind of source."""
    for i, gray in enumerate([0, 100, 255]):
        cell.rectangle(4 + 16 * i, 0, 12, 64, (gray, 255 - gray, gray // 2, under_alpha))
    for i, alpha in enumerate([0, 64, 191, 255]):
        cell.rectangle(0, 1 + 6 * i, 64, 5, (200, 90, 255, alpha), blend)
    cell.fan(box(0, 25, 64, 5), (255, 128, 0, 128), blend)
    glass = cell.picture("glass")
    for x in (2, 34):
        cell.image(glass, box(x, 32, 28, 14), blend=blend)
        cell.image(glass, mapped(box(x, 48, 28, 14), 0, 1), blend=blend)


def _plaid_on_glass(cell: Surface, blend: int) -> None:
    page = cell.bitmap("page", 64, 64)
    _plaid(page, blend, 140)
    cell.rectangle(0, 0, 64, 64, WHITE)
    cell.paste(page)


@BLENDING.scene(
    "blend.normal", "Normal is s + d * (1 - s.alpha).", levels=1, subjects=(TRANSLUCENCY,)
)
def _normal(cell: Surface) -> None:
    _plaid(cell, BLEND_NORMAL, 255)


@BLENDING.scene("blend.add", "Add is min(s + d, 1).", levels=1, subjects=(EXTRA_BLENDS,))
def _add(cell: Surface) -> None:
    _plaid(cell, BLEND_ADD, 255)


@BLENDING.scene(
    "blend.multiply", "Multiply is d * (s + 1 - s.alpha).", levels=1, subjects=(EXTRA_BLENDS,)
)
def _multiply(cell: Surface) -> None:
    _plaid(cell, BLEND_MULTIPLY, 255)


@BLENDING.scene(
    "blend.normal_alpha",
    "Normal blends the target's alpha as it does the colours.",
    levels=2,
    subjects=(TRANSLUCENCY,),
)
def _normal_alpha(cell: Surface) -> None:
    _plaid_on_glass(cell, BLEND_NORMAL)


@BLENDING.scene("blend.add_alpha", "Add adds alpha too.", levels=2, subjects=(EXTRA_BLENDS,))
def _add_alpha(cell: Surface) -> None:
    _plaid_on_glass(cell, BLEND_ADD)


@BLENDING.scene(
    "blend.multiply_alpha", "Multiply keeps the target's alpha.", levels=2, subjects=(EXTRA_BLENDS,)
)
def _multiply_alpha(cell: Surface) -> None:
    _plaid_on_glass(cell, BLEND_MULTIPLY)


@BLENDING.scene(
    "blend.premultiplied",
    "White at alpha 128 on a clear bitmap, and that on black, is 128: alpha applies once.",
    levels=1,
    subjects=(TRANSLUCENCY,),
)
def _premultiplied(cell: Surface) -> None:
    page = cell.bitmap("page", 48, 48)
    page.rectangle(8, 8, 32, 32, (255, 255, 255, 128))
    cell.rectangle(0, 0, 64, 64, BLACK)
    cell.paste(page, 8, 8)
