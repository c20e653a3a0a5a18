"""The backend hooks, imported once this backend is chosen.

Each makes the context before it imports anything that uses `pyglet.gl`.
"""

from __future__ import annotations

from bge_core import AudioOutput, Bitmap, Compositor, Window, hookimpl
from bge_pyglet.availability import why_no_window
from bge_pyglet.context import shared_context


@hookimpl
def bge_create_compositor() -> Compositor:
    shared_context().make_current()
    from bge_pyglet.compositor import GlCompositor

    return GlCompositor()


@hookimpl
def bge_create_bitmap(width: int, height: int, pixels: bytes | None) -> Bitmap:
    shared_context().make_current()
    from bge_pyglet.bitmap import GlBitmap

    return GlBitmap(width, height, pixels)


@hookimpl
def bge_create_window(width: int, height: int, title: str, fullscreen: bool) -> Window | None:
    if not shared_context().has_display or why_no_window() is not None:
        return None
    from bge_pyglet.window import PygletWindow

    return PygletWindow(width, height, title, fullscreen)


@hookimpl
def bge_create_audio() -> AudioOutput:
    shared_context().make_current()
    from bge_pyglet.audio import PygletAudio

    return PygletAudio()
