"""Bitmaps, and the hand-over of draw lists to `compositor.brs`."""

from __future__ import annotations

from typing import Any, NoReturn

from bge_core.errors import StateError
from bge_core.graphics.bitmap import Bitmap, BitmapTable
from bge_core.graphics.compositor import Compositor
from bge_core.graphics.draw_list import ALL_OPERATIONS, DrawList
from bge_roku.runtime import native


class RokuBitmap(Bitmap):
    """A bitmap whose pixels are in a surface of `surfaces.brs`."""

    def __init__(self, width: int, height: int, surface: Any) -> None:
        super().__init__(width, height)
        self.surface = surface


class RokuCompositor(Compositor):
    """Executes draw lists with Draw2D."""

    operations = ALL_OPERATIONS

    def __init__(self) -> None:
        self._sources = native.raw('CreateObject("roArray", 16, true)')
        self._seen_table = -1

    def execute(self, draw_list: DrawList, target: Bitmap) -> None:
        count: int = draw_list.count
        if count > 0 and isinstance(target, RokuBitmap):
            version: int = draw_list.bitmaps.version
            if version != self._seen_table:
                self._seen_table = version
                self._mirror(draw_list.bitmaps)
            if draw_list.notes is None:
                draw_list.notes = self._new_view(draw_list)
            native.run(
                "bge_execute({0}, {1}, {2:i}, {3:i}, {4:i}, {5:i}, {6:i})",
                draw_list.notes,
                target.surface,
                count,
                draw_list.clip_left,
                draw_list.clip_top,
                draw_list.clip_right,
                draw_list.clip_bottom,
            )

    def read_pixels(self, target: Bitmap) -> NoReturn:
        raise StateError("Pixels can be read only on a desktop.")

    def _new_view(self, draw_list: DrawList) -> Any:
        return native.raw(
            "bge_new_view({0}, {1}, {2}, {3}, {4}, {5})",
            _items(draw_list.order),
            _items(draw_list.rows),
            _items(draw_list.vertices),
            _items(draw_list.changes),
            _items(draw_list.reshapes),
            self._sources,
        )

    def _mirror(self, table: BitmapTable) -> None:
        """Copy the table's slots to where BrightScript can read them."""
        slots = table.slots
        for slot in range(len(slots)):
            bitmap = slots[slot]
            if isinstance(bitmap, RokuBitmap):
                native.run("{0}[{1:i}] = {2}", self._sources, slot, bitmap.surface)
            else:
                native.run("{0}[{1:i}] = invalid", self._sources, slot)


def _items(array: Any) -> Any:
    return array.native_items
