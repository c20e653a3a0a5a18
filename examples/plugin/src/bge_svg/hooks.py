"""The backend's hooks, and the compositor and the window that they return."""

import os
from pathlib import Path

from bge_core import BackendError, Bitmap, Compositor, DrawList, Window, hookimpl
from bge_svg import raster
from bge_svg.document import to_svg
from bge_svg.picture import Picture
from bge_svg.shapes import shapes_of


class SvgCompositor(Compositor):
    """It leaves `operations` as it is, so the engine rewrites all else into clears and fans."""

    def execute(self, draw_list: DrawList, target: Bitmap) -> None:
        for shape in shapes_of(draw_list, lambda source: _picture(source).pixels()):
            _picture(target).add(shape)

    def read_pixels(self, target: Bitmap) -> bytes:
        return raster.straight(_picture(target).pixels()).tobytes()


class FrameFolder(Window):
    """Shows a frame by writing it to the next numbered file."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._count = 0

    def present(self, canvas: Bitmap) -> None:
        self._count += 1
        file = self._folder / f"frame-{self._count:05}.svg"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            file.write_text(to_svg(_picture(canvas)), "utf-8")
        except OSError as error:
            raise BackendError(
                f"Cannot write {file}: {error.strerror}. Set BGE_SVG_DIR to another folder."
            ) from error


@hookimpl
def bge_create_compositor() -> Compositor:
    return SvgCompositor()


@hookimpl
def bge_create_bitmap(width: int, height: int, pixels: bytes | None) -> Bitmap:
    return Picture(width, height, pixels)


@hookimpl
def bge_create_window() -> Window | None:
    folder = os.environ.get("BGE_SVG_DIR")
    return FrameFolder(Path(folder).absolute()) if folder else None


def _picture(bitmap: Bitmap) -> Picture:
    assert isinstance(bitmap, Picture)
    return bitmap
