"""One pass's own copy of a port's draw list, which it may change without harm."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.arrays import floats, grow, ints, write_floats
from bge_core.graphics.draw_list import DrawList
from bge_core.render.cameras.camera import Camera2d
from bge_core.render.passes import copying
from bge_core.render.passes.copying import FIT_SIZE, ORIGIN_SIZE

if TYPE_CHECKING:
    from bge_core.arrays import IntArray
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.render.port import Port

_NO_EDITS = ints(0)


class PassCopy:
    """Follows one queue onto one target. It costs what has changed, as the queue does."""

    def __init__(self, port: Port, target: Bitmap | None) -> None:
        self.draw_list = DrawList(port._scene.target.graphics._bitmaps)
        self._queue = port.queue
        self._target = target
        self._viewport = port.viewport
        self._origins = ints(0)
        self._fit = floats(FIT_SIZE)
        if target is None:
            self.area = port.viewport
            write_floats(self._fit, 0, [1.0, 1.0, 0.0, 0.0])
            port._clip(self.draw_list)
        else:
            self.area = (0, 0, target.width, target.height)
            x, y, width, height = port.viewport
            across = target.width / width
            down = target.height / height
            write_floats(self._fit, 0, [across, down, -x * across, -y * down])
            self.draw_list.set_clip(0, 0, target.width, target.height)

    def follows(self, port: Port, target: Bitmap | None) -> bool:
        """Whether it was made for this port, as that now is, and this target."""
        is_same = self._queue is port.queue and self._target is target
        return is_same and self._viewport == port.viewport

    def refresh(self, port: Port, edits: IntArray | None, stamp: int) -> None:
        """Copy what has changed. With `edits`, keep only the objects that they show in `stamp`."""
        source = port._rows_to_draw()
        copy = self.draw_list
        row_room = len(source.order)
        copy.reserve(row_room, 0)
        grow(copy.vertices, len(source.vertices))
        grow(self._origins, row_room * ORIGIN_SIZE)
        copy.count = copying.copy_rows(
            source.order, source.count, source.rows, source.vertices, source.changes,
            source.reshapes, port.queue._find_owners(), edits is not None,
            _NO_EDITS if edits is None else edits, isinstance(port.camera, Camera2d), self._fit,
            stamp, self._origins, copy.order, copy.rows, copy.vertices, copy.changes,
            copy.reshapes,
        )  # fmt: skip
