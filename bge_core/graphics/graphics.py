"""A started backend: the owner of a set of bitmaps, and the way to draw on them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from bge_core import checks, platform
from bge_core.errors import AssetError, BadValueError, StateError
from bge_core.graphics.atlas import Atlas
from bge_core.graphics.bitmap import Bitmap, BitmapTable, Region
from bge_core.graphics.draw_list import DrawList
from bge_core.graphics.text import TextCache
from bge_core.limits import LARGEST_BITMAP, LARGEST_FONT

if TYPE_CHECKING:
    from pathlib import Path

    from bge_core.debug.meter import Meter
    from bge_core.graphics.font import Font
    from bge_core.graphics.mesh import Mesh
    from bge_core.render.immediate.bitmap_painter import BitmapPainter
    from bge_core.tiles.tile_map import TileMap
    from bge_core.ui.interfaces import Interfaces

DEFAULT_FONT_SIZE = 28


class Graphics:
    """Makes and loads bitmaps. Every Game has one; make your own to draw without a Game.

    `backend` is by default the best headless one. Paths are relative to `root`, by default
    the folder of the calling file.
    """

    def __init__(
        self,
        backend: str | None = None,
        *,
        root: str | Path | None = None,
        needs_window: bool = False,
    ) -> None:
        self.root = platform.asset_root(root)
        self._backend = platform.open_backend(backend, needs_window)
        self.backend = self._backend.name
        """The name of the backend in use."""
        self._compositor = self._backend.create_compositor()
        self._bitmaps = BitmapTable()
        self._texts = TextCache()
        self._lowering = platform.lowering_for(self._compositor.operations)
        self._pending: BitmapPainter | None = None
        self._interfaces: Interfaces | None = None
        self._meter: Meter | None = None
        self._is_closed = False
        platform.prepare_kernels()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Free the backend. Its bitmaps cannot be used afterwards."""
        if not self._is_closed:
            self._is_closed = True
            self._pending = None
            self._compositor.close()

    def create_bitmap(self, width: int, height: int, pixels: bytes | None = None) -> Bitmap:
        """Return a new bitmap: clear, or from RGBA bytes (not premultiplied, top row first)."""
        self._check_open()
        width = checks.whole("A bitmap's width", width, 1, LARGEST_BITMAP)
        height = checks.whole("A bitmap's height", height, 1, LARGEST_BITMAP)
        if pixels is not None and len(pixels) != 4 * width * height:
            raise BadValueError(
                f"A {width}x{height} bitmap needs {4 * width * height} bytes of RGBA, "
                f"not {len(pixels)}."
            )
        bitmap = self._backend.create_bitmap(width, height, pixels)
        bitmap.graphics = self
        return bitmap

    def load_bitmap(self, path: str | Path) -> Bitmap:
        """Return the picture in an image file."""
        return platform.load_bitmap(self, path)

    def load_atlas(self, path: str | Path) -> Atlas:
        """Return the frames and animations in TexturePacker's or Aseprite's JSON."""
        data, pages = platform.load_document(self, "atlas", path)
        try:
            return Atlas(data, pages)
        except BadValueError as error:
            raise AssetError(f"Cannot load the atlas {path}. {error}") from None

    def load_map(self, path: str | Path) -> TileMap:
        """Return a new copy of the map in a Tiled TMX or JSON file."""
        # Here, because maps draw with this module.
        from bge_core.tiles.tile_map import TileMap

        data, bitmaps = platform.load_document(self, "map", path)
        try:
            return TileMap(data, bitmaps, self)
        except BadValueError as error:
            raise AssetError(f"Cannot load the map {path}. {error}") from None

    def load_model(self, path: str | Path) -> Mesh:
        """Return the mesh in an OBJ, STL, PLY, glTF or GLB file, with colours and textures."""
        return platform.load_model(self, path)

    def load_font(self, path: str | Path | None, size: int = DEFAULT_FONT_SIZE) -> Font:
        """Return a TTF or OTF font, or with None the default one, at `size` pixels to the em."""
        size = checks.whole("A font's size", size, 1, LARGEST_FONT)
        if path is None:
            return platform.default_font(size)
        return platform.load_font(self.root, path, size)

    def read_pixels(self, bitmap: Bitmap) -> bytes:
        """Return a bitmap's RGBA bytes, not premultiplied, top row first."""
        self._check_open()
        self._switch_to(None)
        return self._compositor.read_pixels(bitmap)

    def _switch_to(self, painter: BitmapPainter | None) -> None:
        """Let a painter start collecting rows. Only one does at a time, which keeps order."""
        earlier = self._pending
        self._pending = painter
        if earlier is not None:
            earlier.flush()

    def _execute(self, draw_list: DrawList, target: Bitmap) -> None:
        self._check_open()
        if self._meter is not None:
            self._meter.begin_rows(draw_list.count)
        if self._lowering is not None:
            draw_list = self._lowering.rewrite(draw_list)
        self._compositor.execute(draw_list, target)
        target.version += 1
        if self._meter is not None:
            self._meter.end_rows()

    def _check_open(self) -> None:
        if self._is_closed:
            raise StateError("This game is closed. Draw, load and take screenshots before close().")


def check_image(source: Bitmap | Region) -> None:
    """Raise unless this is something that can be drawn as an image."""
    if not isinstance(source, (Bitmap, Region)):
        raise checks.wrong_kind("An image", "a Bitmap (from load_bitmap) or a Region", source)


def source_columns(source: Bitmap | Region, target: Bitmap) -> list[int]:
    """Return the slot, x, y, width and height through which `source` is drawn on `target`.

    The caller releases the slot.
    """
    if isinstance(source, Region):
        return [_acquire(source.bitmap, target), source.x, source.y, source.width, source.height]
    check_image(source)
    return [_acquire(source, target), 0, 0, source.width, source.height]


def _acquire(source: Bitmap, target: Bitmap) -> int:
    if source is target:
        raise BadValueError(
            f"{source!r} cannot be drawn into itself. Draw it on a second bitmap first."
        )
    if source.graphics is not target.graphics:
        raise BadValueError(
            f"{source!r} belongs to another game. Load or create it with the game that draws it."
        )
    return target.graphics._bitmaps.acquire(source)
