"""One pass of the scene through a port."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import checks, platform
from bge_core.errors import BadValueError
from bge_core.graphics.bitmap import Bitmap
from bge_core.math.color import Color
from bge_core.render import copying
from bge_core.render.bitmap_painter import BitmapPainter
from bge_core.render.listeners import add_to, remove_from
from bge_core.render.pass_copy import PassCopy
from bge_core.render.pass_edits import PassEdits
from bge_core.render.processing import Processor
from bge_core.render.understudy import Understudy

if TYPE_CHECKING:
    from collections.abc import Callable

    from bge_core.drawables.drawable import Drawable
    from bge_core.math.color import ColorLike
    from bge_core.render.listeners import Listener
    from bge_core.render.port import Port


class Invocation:
    """Draws a port's queue once a frame, on the canvas or on a bitmap.

    Get one from `port.add_invocation`. Passes onto bitmaps run before any onto the canvas.
    """

    def __init__(self, port: Port) -> None:
        platform.prepare_kernels()
        self.port = port
        """The port whose queue it draws."""
        self.enabled = True
        """Whether it runs. While it does not, its bitmap keeps the last picture."""
        self.clears = True
        """Whether a bitmap is cleared to `background` first, or else drawn over."""
        self._target: Bitmap | None = None
        self._include: Callable[[Drawable], object] | None = None
        self._background: Color | None = None
        self._listeners: list[Listener] = []
        self._stamp = 0
        self._edits = PassEdits(port._scene.target.graphics._bitmaps)
        self._processor = Processor(port)
        self._copy: PassCopy | None = None
        self._understudy: Understudy | None = None
        self._painter: BitmapPainter | None = None

    def __repr__(self) -> str:
        return f"<Invocation onto {'the canvas' if self._target is None else repr(self._target)}>"

    @property
    def target(self) -> Bitmap | None:
        """The bitmap that the port's whole view is stretched over; None for the viewport."""
        return self._target

    @target.setter
    def target(self, value: Bitmap | None) -> None:
        canvas = self.port._scene.target
        if value is not None and not isinstance(value, Bitmap):
            raise checks.wrong_kind("A target", "a Bitmap (from create_bitmap) or None", value)
        if value is not None and value.graphics is not canvas.graphics:
            raise BadValueError(
                f"{value!r} belongs to another game. Create it with the game that draws on it."
            )
        self._target = None if value is canvas else value

    @property
    def include(self) -> Callable[[Drawable], object] | None:
        """A function that says whether a visible drawable takes part; None for all of them."""
        return self._include

    @include.setter
    def include(self, value: Callable[[Drawable], object] | None) -> None:
        if value is not None and not callable(value):
            raise checks.wrong_kind("include", "a function that takes a drawable, or None", value)
        self._include = value

    @property
    def background(self) -> Color | None:
        """What is painted over the viewport first, or what a bitmap is cleared to."""
        return self._background

    @background.setter
    def background(self, value: ColorLike | None) -> None:
        self._background = None if value is None else Color.of(value)

    def add_listener(self, listener: Listener) -> None:
        """Call `listener(operation)` for each object of this pass, after the queue's listeners."""
        add_to(self._listeners, listener)

    def remove_listener(self, listener: Listener) -> None:
        """Stop calling a listener."""
        remove_from(self._listeners, listener)

    def _follow(self) -> None:
        """Called each frame while the scene's changes are still listed."""
        understudy = self._understudy
        if understudy is not None:
            if self.enabled and understudy.is_current():
                understudy.follow()
            else:
                self._understudy = None

    def _run(self) -> None:
        port = self.port
        target = self._target or port._scene.target
        listeners = port.queue._listeners + self._listeners
        has_edits = len(listeners) > 0 or self._include is not None
        self._stamp = self._stamp % 2000000000 + 1
        if has_edits:
            self._edits.gather(self, listeners, target, self._stamp)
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
        if has_edits or self._target is not None or port._processing_modes:
            copy = self._copy
            if copy is None or not copy.follows(port, self._target):
                copy = PassCopy(port, self._target)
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
        is_bitmap = self._target is not None
        if self.clears if is_bitmap else self._background is not None:
            painter = self._painter
            if painter is None or painter.target is not target:
                painter = BitmapPainter(target)
                self._painter = painter
            color = self._background or "transparent"
            if is_bitmap:
                painter.clear(color)
            else:
                x, y, width, height = self.port.viewport
                painter.draw_rectangle(x, y, width, height, color)

    def _close(self) -> None:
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
