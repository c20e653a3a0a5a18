"""Kernels that keep one pass's copy of a port's rows, with that pass's edits."""

from __future__ import annotations

from bge_core.arrays import FloatArray, IntArray
from bge_core.graphics.draw_list import (
    ALPHA,
    BITMAP,
    BLEND,
    FIRST_VERTEX,
    OP_FAN,
    OP_IMAGE,
    OP_RECTANGLE,
    OP_RECTANGLE_OUTLINE,
    OP_TEXTURED_FAN,
    OPERATION,
    RGB,
    ROW_SIZE,
    SAMPLE_REPEAT,
    SAMPLING,
    STROKE,
    VERTEX_COUNT,
    VERTEX_SIZE,
    X,
    Y,
)
from bge_core.platform import kernel
from bge_core.render.passes.edits import (
    EDIT_NUMBER,
    EDIT_SIZE,
    NEW_ALPHA,
    NEW_BLEND,
    NEW_RGB,
    NEW_SAMPLING,
    NEW_SOURCE,
    NO_TEXTURE,
    OLD_ALPHA,
    OLD_RGB,
    SHOWN_IN,
    UNCHANGED,
)

# Columns of `origins`: what a row of the copy was made from.
_FROM_CHANGE = 0
_FROM_RESHAPE = 1
_FROM_EDIT = 2
ORIGIN_SIZE = 3

# Entries of `fit`, which maps the port's viewport onto the target.
FIT_SCALE = 0
FIT_SHIFT = 2
FIT_SIZE = 4


@kernel
def copy_rows(
    order: IntArray,
    count: int,
    rows: IntArray,
    vertices: FloatArray,
    changes: IntArray,
    reshapes: IntArray,
    owners: IntArray,
    has_edits: bool,
    edits: IntArray,
    is_flat: bool,
    fit: FloatArray,
    stamp: int,
    origins: IntArray,
    to_order: IntArray,
    to_rows: IntArray,
    to_vertices: FloatArray,
    to_changes: IntArray,
    to_reshapes: IntArray,
) -> int:
    """Bring the copy up to date, and return the length of its order.

    Rows keep their numbers, and one that has not changed keeps its stamps, so that a compositor
    can keep its work on it. A row of the copy whose `changes` is 0 is always made afresh.
    """
    scale_x = fit[FIT_SCALE]
    scale_y = fit[FIT_SCALE + 1]
    shift_x = fit[FIT_SHIFT]
    shift_y = fit[FIT_SHIFT + 1]
    length = 0
    for i in range(count):
        row = order[i]
        edit = owners[row] * EDIT_SIZE
        if not has_edits or edits[edit + SHOWN_IN] == stamp:
            to_order[length] = row
            length += 1
            number = edits[edit + EDIT_NUMBER] if has_edits else 0
            origin = row * ORIGIN_SIZE
            change = changes[row]
            is_new = change == 0 or to_changes[row] == 0 or origins[origin + _FROM_EDIT] != number
            if is_new or origins[origin + _FROM_CHANGE] != change:
                at = row * ROW_SIZE
                if is_new or origins[origin + _FROM_RESHAPE] != reshapes[row]:
                    for column in range(at, at + ROW_SIZE):
                        to_rows[column] = rows[column]
                    stroke = rows[at + STROKE] * (scale_x + scale_y) / 2.0
                    to_rows[at + STROKE] = max(1, int(min(stroke, 32768.0) + 0.5))
                    if number != 0:
                        _apply(edits, edit, is_flat, to_rows, at)
                    to_reshapes[row] = stamp
                first = rows[at + FIRST_VERTEX] * VERTEX_SIZE
                end = first + rows[at + VERTEX_COUNT] * VERTEX_SIZE
                for vertex in range(first, end, VERTEX_SIZE):
                    to_vertices[vertex + X] = vertices[vertex + X] * scale_x + shift_x
                    to_vertices[vertex + Y] = vertices[vertex + Y] * scale_y + shift_y
                    for column in range(vertex + Y + 1, vertex + VERTEX_SIZE):
                        to_vertices[column] = vertices[column]
                to_changes[row] = 0 if change == 0 else stamp
                origins[origin + _FROM_CHANGE] = change
                origins[origin + _FROM_RESHAPE] = reshapes[row]
                origins[origin + _FROM_EDIT] = number
    return length


@kernel
def _apply(edits: IntArray, edit: int, is_flat: bool, rows: IntArray, at: int) -> None:
    operation = rows[at + OPERATION]
    rgb = edits[edit + NEW_RGB]
    if rgb != UNCHANGED:
        if operation < OP_RECTANGLE_OUTLINE:
            rgb = _recolor(rows[at + RGB], edits[edit + OLD_RGB], rgb)
        rows[at + RGB] = rgb
    alpha = edits[edit + NEW_ALPHA]
    if alpha != UNCHANGED:
        old = edits[edit + OLD_ALPHA]
        if old > 0:
            alpha = min((rows[at + ALPHA] * alpha + old // 2) // old, 255)
        rows[at + ALPHA] = alpha
    if edits[edit + NEW_BLEND] != UNCHANGED:
        rows[at + BLEND] = edits[edit + NEW_BLEND]
    is_textured = operation == OP_IMAGE or operation == OP_TEXTURED_FAN
    slot = edits[edit + NEW_SOURCE]
    if slot == NO_TEXTURE:
        if is_textured:
            rows[at + OPERATION] = OP_FAN
    elif slot != UNCHANGED:
        if operation == OP_RECTANGLE or operation == OP_FAN:
            rows[at + SAMPLING] = 0
            if operation == OP_RECTANGLE or (is_flat and rows[at + VERTEX_COUNT] == 4):
                rows[at + OPERATION] = OP_IMAGE
            elif not is_flat:
                rows[at + OPERATION] = OP_TEXTURED_FAN
        for column in range(5):
            rows[at + BITMAP + column] = edits[edit + NEW_SOURCE + column]
    if edits[edit + NEW_SAMPLING] != UNCHANGED:
        rows[at + SAMPLING] = (rows[at + SAMPLING] & SAMPLE_REPEAT) | edits[edit + NEW_SAMPLING]


@kernel
def _recolor(rgb: int, old: int, new: int) -> int:
    """Swap the drawable's colour in a row's, which also holds its face's colour and shading."""
    shown = 0
    whole = 0
    for shift in range(0, 24, 8):
        shown += (rgb >> shift) & 255
        whole += (old >> shift) & 255
    light = min(shown / whole, 1.0) if whole > 0 else 1.0
    result = 0
    for shift in range(0, 24, 8):
        level = (old >> shift) & 255
        share = min(((rgb >> shift) & 255) / level, 1.0) if level > 0 else light
        result += int(((new >> shift) & 255) * share + 0.5) << shift
    return result


@kernel
def list_owners(
    order: IntArray, count: int, owners: IntArray, stamp: int, marks: IntArray, firsts: IntArray
) -> int:
    """List each object's first row, in order, and return how many objects there are."""
    found = 0
    for i in range(count):
        owner = owners[order[i]]
        if marks[owner] != stamp:
            marks[owner] = stamp
            firsts[found] = order[i]
            found += 1
    return found


@kernel
def find_reader(order: IntArray, count: int, rows: IntArray, slot: int) -> int:
    """Return a row that draws from the bitmap in this slot, or -1."""
    found = -1
    for i in range(count):
        at = order[i] * ROW_SIZE
        operation = rows[at + OPERATION]
        if (operation == OP_IMAGE or operation == OP_TEXTURED_FAN) and rows[at + BITMAP] == slot:
            found = order[i]
    return found
