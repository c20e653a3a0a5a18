"""Asks a pass's listeners about each object, and keeps their answers in a table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.arrays import grow, ints, write_ints
from bge_core.graphics.graphics import source_columns
from bge_core.render.passes import copying
from bge_core.render.passes.edits import EDIT_NUMBER, EDIT_SIZE, SHOWN_IN
from bge_core.render.passes.operation import RenderOperation

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap, BitmapTable
    from bge_core.render.draw_mode import DrawMode
    from bge_core.render.passes.invocation import Invocation
    from bge_core.render.passes.listeners import Listener
    from bge_core.render.world.placement import Placement


class PassEdits:
    """What one pass leaves out and changes. An edit that repeats keeps its number."""

    def __init__(self, bitmaps: BitmapTable) -> None:
        self.table = ints(0)
        """By object, the columns that `edits` describes."""
        self.modes: list[tuple[Placement, DrawMode]] = []
        """The objects that are to be drawn in another mode."""
        self._bitmaps = bitmaps
        self._marks = ints(0)
        self._first_rows = ints(0)
        self._columns: dict[int, list[int]] = {}
        self._last_number = 0
        self._slots: list[int] = []

    def gather(
        self, invocation: Invocation, listeners: list[Listener], target: Bitmap, stamp: int
    ) -> None:
        """Go through the port's objects in drawing order."""
        port = invocation.port
        draw_list = port._rows_to_draw()
        owners = port.queue._find_owners()
        placements = port._scene.placements
        table = self.table
        grow(table, len(placements) * EDIT_SIZE)
        grow(self._marks, len(placements))
        grow(self._first_rows, len(placements))
        count = copying.list_owners(
            draw_list.order, draw_list.count, owners, stamp, self._marks, self._first_rows
        )
        include = invocation.include
        self.modes = []
        # A texture keeps its slot while it is in use, so that its number names it alone.
        earlier_slots = self._slots
        self._slots = []
        try:
            for i in range(count):
                first_row = self._first_rows[i]
                row = owners[first_row]
                placement = placements[row]
                if placement is None or not (include is None or include(placement.drawable)):
                    continue
                # `include` and the listeners are the game's code, and may have removed it.
                if placement.row < 0:
                    continue
                columns = None
                if listeners:
                    operation = RenderOperation(invocation, placement, draw_list, first_row)
                    for listener in listeners:
                        listener(operation)
                    if operation.hidden or placement.row < 0:
                        continue
                    columns = self._read(operation, target)
                table[row * EDIT_SIZE + SHOWN_IN] = stamp
                if columns is None:
                    table[row * EDIT_SIZE + EDIT_NUMBER] = 0
                else:
                    self._note(row, columns)
        finally:
            self._release(earlier_slots)

    def close(self) -> None:
        """Let go of the textures."""
        self._release(self._slots)
        self._slots = []

    def _read(self, operation: RenderOperation, target: Bitmap) -> list[int] | None:
        if operation._mode is not None:
            self.modes.append((operation._placement, operation._mode))
        columns = operation._edit_columns()
        texture = operation._new_texture()
        if columns is not None and texture is not None:
            source = source_columns(texture, target)
            self._slots.append(source[0])
            columns = columns[:-1] + source
        return columns

    def _note(self, row: int, columns: list[int]) -> None:
        at = row * EDIT_SIZE + EDIT_NUMBER
        if self.table[at] == 0 or self._columns[row] != columns:
            self._columns[row] = columns
            self._last_number = self._last_number % 2000000000 + 1
            write_ints(self.table, at, [self._last_number, *columns])

    def _release(self, slots: list[int]) -> None:
        for slot in slots:
            self._bitmaps.release(slot)
