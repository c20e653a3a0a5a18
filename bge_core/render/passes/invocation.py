"""One pass of the scene through a port."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import checks, platform
from bge_core.errors import BadValueError
from bge_core.graphics.bitmap import Bitmap
from bge_core.math.color import Color
from bge_core.render.passes.listeners import add_to, remove_from

if TYPE_CHECKING:
    from collections.abc import Callable

    from bge_core.drawables.drawable import Drawable
    from bge_core.math.color import ColorLike
    from bge_core.render.passes.listeners import Listener
    from bge_core.render.port import Port


class Invocation:
    """Draws a port's queue once a frame, on the canvas or on a bitmap.

    Get one from `port.add_invocation`. Passes onto bitmaps run before any onto the canvas.
    """

    def __init__(self, port: Port) -> None:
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
        # Here, so that only a game that needs them compiles these kernels, and not in a frame.
        from bge_core.render.passes.pass_runner import PassRunner

        self._runner = PassRunner(self, port)
        platform.prepare_kernels()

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
