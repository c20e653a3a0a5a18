"""What `Graphics` and `Game` ask for their compositor, bitmaps and window."""

from __future__ import annotations

from bge_core.errors import BadTypeError
from bge_roku.device.audio import RokuAudio
from bge_roku.device.compositor import RokuBitmap, RokuCompositor
from bge_roku.device.window import RokuWindow
from bge_roku.runtime import native


class RokuBackend:
    """The only backend in a channel."""

    def __init__(self) -> None:
        self.name = "roku"
        self._awaits_canvas: RokuWindow | None = None
        native.run("bge_start()")

    def create_compositor(self) -> RokuCompositor:
        """Return a new compositor."""
        return RokuCompositor()

    def create_bitmap(self, width: int, height: int, pixels: object) -> RokuBitmap:
        """Return a clear bitmap. The first one after a window is that window's canvas."""
        if pixels is not None:
            raise BadTypeError(
                "A bitmap cannot be made from pixels on a Roku. Load an image, or draw on it."
            )
        window = self._awaits_canvas
        self._awaits_canvas = None
        if window is not None:
            return RokuBitmap(width, height, window.canvas)
        return RokuBitmap(width, height, native.raw("bge_new_surface({0:i}, {1:i})", width, height))

    def create_window(self, width: int, height: int, title: str, fullscreen: bool) -> RokuWindow:
        """Take the screen for a canvas of this many pixels."""
        window = RokuWindow(width, height)
        self._awaits_canvas = window
        return window

    def create_audio(self) -> RokuAudio:
        """Return the way to the speakers."""
        return RokuAudio()
