"""Draws the same stamps frame after frame, by moving the rows that they left in the draw list."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.arrays import FloatArray, IntArray, floats, write_ints
from bge_core.graphics.draw_list import VERTEX_SIZE
from bge_core.platform import kernel
from bge_core.tiles.stamps import draw_stamps

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Region
    from bge_core.graphics.draw_list import DrawList
    from bge_core.math.color import Color
    from bge_core.render.view import View
    from bge_core.tiles.stamps import Affine, Stamp
    from bge_core.tiles.tileset import Tile

__all__ = ["StampRows", "has_moved_on"]

# Changes count down, so that they never equal the queue's, which count up.
_FIRST_CHANGE = -2
_LAST_CHANGE = -2000000000
_change = _FIRST_CHANGE


def _next_change() -> int:
    global _change
    _change = _change - 1 if _change > _LAST_CHANGE else _FIRST_CHANGE
    return _change


def has_moved_on(frames: list[tuple[Tile, Region]], time: float) -> bool:
    """Whether any of these animated tiles no longer shows the picture beside it."""
    return any(tile.image_at(time) is not image for tile, image in frames)


class StampRows:
    """Does what `draw_stamps` does, and tells the compositor when they have only scrolled."""

    def __init__(self) -> None:
        self._stamps: list[Stamp] = []
        self._draw_list: DrawList | None = None
        self._count = 0
        self._row = -1
        self._vertex = -1
        self._across = 1.0
        self._down = 1.0
        self._style = -1
        self._frames: list[tuple[Tile, Region]] = []
        self._offsets = floats(0)
        self._is_animated = False
        self._slots: list[int] = []
        self._change = 0
        self._x = 0.0
        self._y = 0.0
        self._run_count = 0

    def draw(
        self, view: View, stamps: list[Stamp], to: Affine, color: Color, smooth: bool, time: float
    ) -> None:
        """Draw a list of stamps, which must not be changed afterwards."""
        # At other scales, a compositor that moves whole pixels would open seams.
        is_rescaled = to.across_x != self._across or to.down_y != self._down
        is_fractional = is_rescaled and (to.across_x % 1 != 0 or to.down_y % 1 != 0)
        if to.across_y != 0 or to.down_x != 0 or is_fractional:
            draw_stamps(view, stamps, to, color, smooth, time)
            return
        style = ((color._rgb * 256 + color._alpha) * 256 + view._blend) * 2 + (1 if smooth else 0)
        is_same = (
            not is_rescaled
            and style == self._style
            and view._row_count == self._row
            and view._vertex_count == self._vertex
            and stamps is self._stamps
            and view._draw_list is self._draw_list
        )
        if not (is_same and self._move(view, to, time)):
            self._stamps = stamps
            self._count = len(stamps)
            self._draw_list = view._draw_list
            self._row = view._row_count
            self._vertex = view._vertex_count
            self._across = to.across_x
            self._down = to.down_y
            self._style = style
            self._write(view, to, color, smooth, time)
        self._x = to.x
        self._y = to.y
        self._run_count = view._run_count

    def _move(self, view: View, to: Affine, time: float) -> bool:
        """Move last frame's rows, unless something has replaced them or their pictures."""
        if self._is_animated and has_moved_on(self._frames, time):
            return False
        draw_list = view._draw_list
        row = self._row
        count = self._count
        # In a frame without these rows, others may have used their vertices.
        is_still = to.x == self._x and to.y == self._y and view._run_count == self._run_count + 1
        change = self._change if is_still else _next_change()
        if not restamp_rows(draw_list.changes, row, count, self._change, change):
            return False
        if not is_still:
            self._change = change
            move_corners(draw_list.vertices, self._vertex, self._offsets, count, to.x, to.y)
        view._row_count = row + count
        view._vertex_count = self._vertex + 4 * count
        return True

    def _write(self, view: View, to: Affine, color: Color, smooth: bool, time: float) -> None:
        stamps = self._stamps
        draw_list = view._draw_list
        row = view._row_count
        at = view._vertex_count * VERTEX_SIZE
        first_slot = len(view._slots)
        draw_stamps(view, stamps, to, color, smooth, time)
        self._change = _next_change()
        write_ints(draw_list.changes, row, [self._change] * len(stamps))
        write_ints(draw_list.reshapes, row, [self._change] * len(stamps))
        self._offsets = floats(8 * len(stamps))
        for index in range(0, 8 * len(stamps), 2):
            self._offsets[index] = draw_list.vertices[at] - to.x
            self._offsets[index + 1] = draw_list.vertices[at + 1] - to.y
            at += VERTEX_SIZE
        self._frames = []
        for stamp in stamps:
            tile = stamp.look.animated
            if tile is not None and not any(each is tile for each, _ in self._frames):
                self._frames.append((tile, tile.image_at(time)))
        self._is_animated = len(self._frames) > 0

        # The bitmaps must outlast the frame, so they become the object's, and go when it does.
        placement = view._placement
        held = list(placement.slots)
        for slot in self._slots:
            held.remove(slot)
        placement.scene._retired_slots += self._slots
        self._slots = view._slots[first_slot:]
        del view._slots[first_slot:]
        placement.slots = held + self._slots


@kernel
def restamp_rows(changes: IntArray, first: int, count: int, earlier: int, change: int) -> bool:
    """Give rows a new stamp, and say whether they all still had the earlier one."""
    for row in range(first, first + count):
        if changes[row] != earlier:
            return False
        changes[row] = change
    return True


@kernel
def move_corners(
    vertices: FloatArray, first: int, offsets: FloatArray, count: int, x: float, y: float
) -> None:
    at = first * VERTEX_SIZE
    for index in range(0, 8 * count, 2):
        vertices[at] = x + offsets[index]
        vertices[at + 1] = y + offsets[index + 1]
        at += VERTEX_SIZE
