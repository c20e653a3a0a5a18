"""The backend hooks, imported once this backend is chosen."""

from __future__ import annotations

from bge_core import AudioOutput, Bitmap, Compositor, Window, hookimpl
from bge_core.raster import SoftwareBitmap, SoftwareCompositor
from bge_pygame.availability import why_no_window


@hookimpl
def bge_create_compositor() -> Compositor:
    return SoftwareCompositor()


@hookimpl
def bge_create_bitmap(width: int, height: int, pixels: bytes | None) -> Bitmap:
    return SoftwareBitmap(width, height, pixels)


@hookimpl
def bge_create_window(width: int, height: int, title: str, fullscreen: bool) -> Window | None:
    # Off screen a game holds nothing of SDL's, so any number of them can live side by side.
    if why_no_window() is not None:
        return None
    from bge_pygame.window import PygameWindow

    return PygameWindow(width, height, title, fullscreen)


@hookimpl
def bge_create_audio() -> AudioOutput:
    from bge_pygame.audio import PygameAudio

    return PygameAudio()
