"""The backend hooks, imported once this backend is chosen."""

from __future__ import annotations

from bge_core import Bitmap, Compositor, hookimpl
from bge_core.raster import SoftwareBitmap, SoftwareCompositor


@hookimpl
def bge_create_compositor() -> Compositor:
    return SoftwareCompositor()


@hookimpl
def bge_create_bitmap(width: int, height: int, pixels: bytes | None) -> Bitmap:
    return SoftwareBitmap(width, height, pixels)
