"""Rewrites all of a frame's changed labels at once, each on a bitmap that it keeps.

It leaves the scene's tables, and the pixels that they name, as building each label again would.
"""

from __future__ import annotations

import struct
from array import array
from collections import defaultdict
from itertools import chain
from typing import TYPE_CHECKING, Any

import numpy as np

from bge_core.arrays import FloatArray, IntArray, ints
from bge_core.drawables.text import DrawableText
from bge_core.graphics.text import fraction_across, margin_of, split_lines
from bge_core.platform import kernel
from bge_core.raster.bitmap import SoftwareBitmap
from bge_core.raster.glyph_font import GlyphFont
from bge_core.raster.machine import LongArray
from bge_core.raster.stamping import (
    LINE_SIZE,
    LINE_WIDTH,
    PEN_ADDRESS,
    PEN_BASELINE,
    PEN_BOTTOM,
    PEN_CLEARS,
    PEN_RIGHT,
    PEN_SIZE,
    PEN_STRIDE,
    PEN_X,
)
from bge_core.render.geometry import PARTS_OF_FRAME
from bge_core.render.world.building import write_quad
from bge_core.render.world.objects import PART_TEXTURED, SHAPE_IMAGE, SHAPE_RECTANGLE

if TYPE_CHECKING:
    from bge_core.render.world.placement import Placement
    from bge_core.render.world.scene import Scene

# Columns of a sheet.
_ROW = 0  # Its label's, in the scene.
_HALVES_ACROSS = 1  # The alignment: 0 for left, 1 for centre and 2 for right.
_SLOT = 2
_ADDRESS = 3
_WIDTH = 4
_HEIGHT = 5
_SHEET_SIZE = 6

_MISFIT_SIZE = 3  # A label's index, and the width and height that it needs.

_SHEET = struct.Struct(f"{_SHEET_SIZE}q")
_NO_SHEET = bytes(_SHEET.size)
_LARGEST_SHEET = 2048
_MOST_WIDTH_TO_TEXT = 4


class Sheet:
    """A label's own bitmap, with some room for its text to grow."""

    __slots__ = ("bitmap", "columns", "pixels", "slots", "version")

    def __init__(self, label: DrawableText, width: int, height: int) -> None:
        placement = label._placement
        assert placement is not None
        graphics = placement.scene.target.graphics
        self.bitmap: Any = graphics.create_bitmap(width, height)
        if isinstance(self.bitmap, SoftwareBitmap):
            self.pixels = self.bitmap.pixels
        else:
            self.pixels = np.zeros((height, width), np.uint32)
        slot = graphics._bitmaps.acquire(self.bitmap)
        placement.scene._retired_slots += placement.slots
        # The scene shows this sheet for as long as both of these are still the label's.
        self.slots = placement.slots = [slot]
        self.version = label._geometry_version
        halves = int(2 * fraction_across(label._alignment))
        address = self.pixels.ctypes.data
        self.columns = _SHEET.pack(placement.row, halves, slot, address, width, height)


class Relabeller:
    """One scene's. Whatever it cannot rewrite, it leaves to be built again."""

    def __init__(self) -> None:
        self.changed: dict[int, DrawableText] = {}
        """By row: the labels whose text has changed."""

    def rewrite(self, scene: Scene) -> None:
        """Bring the changed labels up to date."""
        changed, self.changed = self.changed, {}
        by_font: dict[Any, list[DrawableText]] = defaultdict(list)
        for row, label in changed.items():
            placement, sheet = scene.placements[row], label._sheet
            if placement is None or placement is not label._placement:
                continue
            if (
                sheet is None
                or sheet.slots is not placement.slots
                or sheet.version != label._geometry_version
            ):
                label._sheet = None
                if not _can_rewrite(label, placement):
                    label.invalidate_geometry()
                    continue
            by_font[label._font].append(label)
        try:
            for font, labels in by_font.items():
                while labels:
                    labels = _rewrite(scene, font, labels)
        except BaseException:
            # Nothing is lost: a game that carries on builds them again.
            for label in changed.values():
                label.invalidate_geometry()
            raise


def _can_rewrite(label: DrawableText, placement: Placement) -> bool:
    """Whether the scene holds just the label's picture and frame, and only its text is stale."""
    target = placement.scene.target
    return (
        placement.built_version == label._geometry_version
        and len(placement.slots) == 1
        and vars(type(placement.scene_object)).get("shows_plain_text", False)
        and type(label).block is DrawableText.block
        and isinstance(label._font, GlyphFont)
        and (isinstance(target, SoftwareBitmap) or hasattr(target, "replace_pixels"))
    )


def _rewrite(scene: Scene, font: GlyphFont, labels: list[DrawableText]) -> list[DrawableText]:
    """Rewrite the labels that fit their sheets. Give the others new ones, and return those."""
    paragraphs = [split_lines(label._text) for label in labels]
    lines = list(chain.from_iterable(paragraphs))
    shaped = font.shape(lines)
    sheets = [label._sheet for label in labels]
    columns = b"".join([_NO_SHEET if sheet is None else sheet.columns for sheet in sheets])
    pens = array("q", [0]) * (len(lines) * PEN_SIZE)
    misfits = ints(len(labels) * _MISFIT_SIZE)
    margin = margin_of(font)
    scene.changed_count, misfits_end = lay_out_labels(
        array("q", columns), array("i", map(len, paragraphs)), shaped.lines,
        margin, font.ascent, font.line_height, pens, misfits,
        scene.objects, scene.primitives, scene.points, scene.changed, scene.changed_count,
    )  # fmt: skip
    font._stamp(shaped, pens)
    is_direct = isinstance(scene.target, SoftwareBitmap)
    for sheet in filter(None, sheets):
        sheet.bitmap.version += 1
        if not is_direct:
            sheet.bitmap.replace_pixels(sheet.pixels.tobytes())

    unwritten = []
    for at in range(0, misfits_end, _MISFIT_SIZE):
        index, width, height = misfits[at : at + _MISFIT_SIZE]
        label = labels[index]
        room = width + width // 8
        if width > 2 * margin and max(room, height) <= _LARGEST_SHEET:
            label._sheet = Sheet(label, room, height)
            unwritten.append(label)
        else:
            label._sheet = None
            label.invalidate_geometry()
    return unwritten


@kernel
def lay_out_labels(
    sheets: LongArray,
    line_counts: IntArray,
    lines: IntArray,
    margin: int,
    ascent: int,
    line_height: int,
    pens: LongArray,
    misfits: IntArray,
    objects: IntArray,
    primitives: IntArray,
    points: FloatArray,
    changed: IntArray,
    changed_count: int,
) -> tuple[int, int]:
    """Write each label's pens and geometry, and add it to `changed[:changed_count]`.

    One that is empty or does not suit its sheet goes in `misfits` instead. Return how much of
    those two lists is filled.
    """
    misfits_end = end = 0
    for label in range(len(line_counts)):
        first = end
        end += line_counts[label]
        width = 0
        for line in range(first, end):
            width = max(width, lines[line * LINE_SIZE + LINE_WIDTH])
        height = (end - first) * line_height
        across, down = width + 2 * margin, height + 2 * margin
        sheet = label * _SHEET_SIZE
        room = sheets[sheet + _WIDTH]
        is_snug = across <= room <= _MOST_WIDTH_TO_TEXT * across
        if width == 0 or not is_snug or down != sheets[sheet + _HEIGHT]:
            misfits[misfits_end] = label
            misfits[misfits_end + 1] = across
            misfits[misfits_end + 2] = down
            misfits_end += _MISFIT_SIZE
            continue

        for line in range(first, end):
            spare = width - lines[line * LINE_SIZE + LINE_WIDTH]
            pen = line * PEN_SIZE
            pens[pen + PEN_ADDRESS] = sheets[sheet + _ADDRESS]
            pens[pen + PEN_STRIDE] = room
            pens[pen + PEN_RIGHT] = across
            pens[pen + PEN_BOTTOM] = down
            pens[pen + PEN_X] = margin + spare * sheets[sheet + _HALVES_ACROSS] // 2
            pens[pen + PEN_BASELINE] = margin + ascent + (line - first) * line_height
            pens[pen + PEN_CLEARS] = 1 if line == first else 0

        row = sheets[sheet + _ROW]
        changed_count = write_quad(
            objects, primitives, points, changed, changed_count, row, 0, SHAPE_IMAGE, PART_TEXTURED,
            sheets[sheet + _SLOT], 0, 0, -margin, margin, across, down,
        )  # fmt: skip
        write_quad(
            objects, primitives, points, changed, changed_count, row, 1,
            SHAPE_RECTANGLE, PARTS_OF_FRAME, 0, 0, 0, 0.0, 0.0, width, height,
        )  # fmt: skip
    return changed_count, misfits_end
