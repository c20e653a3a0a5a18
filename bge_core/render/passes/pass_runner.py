"""Carries an invocation out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.errors import BadValueError
from bge_core.render.immediate.bitmap_painter import BitmapPainter
from bge_core.render.passes import copying
from bge_core.render.passes.pass_copy import PassCopy
from bge_core.render.passes.pass_edits import PassEdits
from bge_core.render.passes.processing import Processor
from bge_core.render.passes.understudy import Understudy

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.render.passes.invocation import Invocation
    from bge_core.render.port import Port


class PassRunner:
    """Executes the port's own draw list if the pass changes nothing, and otherwise a copy."""

    def __init__(self, invocation: Invocation, port: Port) -> None:
        self._invocation = invocation
        self._stamp = 0
        self._edits = PassEdits(port._scene.target.graphics._bitmaps)
        self._processor = Processor(port)
        self._copy: PassCopy | None = None
        self._understudy: Understudy | None = None
        self._painter: BitmapPainter | None = None

    def follow(self) -> None:
        """Call each frame, while the scene's changes are still listed."""
        understudy = self._understudy
        if understudy is not None:
            if self._invocation.enabled and understudy.is_current():
                understudy.follow()
            else:
                self._understudy = None

    def run(self) -> None:
        """Ask the listeners, and draw."""
        invocation = self._invocation
        port = invocation.port
        target = invocation.target or port._scene.target
        listeners = port.queue._listeners + invocation._listeners
        has_edits = len(listeners) > 0 or invocation.include is not None
        self._stamp = self._stamp % 2000000000 + 1
        if has_edits:
            self._edits.gather(invocation, listeners, target, self._stamp)
        else:
            self._edits.close()
        if has_edits and self._edits.modes:
            understudy = self._understudy or Understudy(port)
            self._understudy = understudy
            understudy.use_modes(self._edits.modes)
            with understudy as stand_in:
                self._draw(stand_in, target, True)
        else:
            self._understudy = None
            self._draw(port, target, has_edits)

    def _draw(self, port: Port, target: Bitmap, has_edits: bool) -> None:
        draw_list = port._rows_to_draw()
        if has_edits or self._invocation.target is not None or port._processing_modes:
            copy = self._copy
            if copy is None or not copy.follows(port, self._invocation.target):
                copy = PassCopy(port, self._invocation.target)
                self._copy = copy
            copy.refresh(port, self._edits.table if has_edits else None, self._stamp)
            draw_list = copy.draw_list
            if port._processing_modes:
                self._processor.run(port, draw_list, port.queue._find_owners(), copy.area)
            if target._users > 0:
                row = copying.find_reader(
                    draw_list.order, draw_list.count, draw_list.rows, target._slot
                )
                if row >= 0:
                    raise _drawn_into_itself(port, row, target)
        else:
            self._copy = None
        self._paint_background(target)
        target.graphics._switch_to(None)
        target.graphics._execute(draw_list, target)

    def _paint_background(self, target: Bitmap) -> None:
        is_bitmap = self._invocation.target is not None
        if self._invocation.clears if is_bitmap else self._invocation.background is not None:
            painter = self._painter
            if painter is None or painter.target is not target:
                painter = BitmapPainter(target)
                self._painter = painter
            color = self._invocation.background or "transparent"
            if is_bitmap:
                painter.clear(color)
            else:
                x, y, width, height = self._invocation.port.viewport
                painter.draw_rectangle(x, y, width, height, color)

    def close(self) -> None:
        """Let go of all that it holds."""
        self._edits.close()
        self._understudy = None
        self._copy = None


def _drawn_into_itself(port: Port, row: int, target: Bitmap) -> BadValueError:
    placement = port._scene.placements[port.queue._find_owners()[row]]
    culprit = "a drawable"
    if placement is not None:
        entity = placement.drawable.entity
        culprit = repr(placement.scene_object.name)
        if entity is not None:
            culprit += f" of {entity.name}"
    return BadValueError(
        f"{target!r} cannot be drawn into itself: it is an invocation's target, and {culprit} "
        "shows it in that pass. Leave that out with the invocation's `include`, or hide it "
        "from a listener."
    )
