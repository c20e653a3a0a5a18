"""A game's calls for loading and making assets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.graphics.graphics import DEFAULT_FONT_SIZE, Graphics

if TYPE_CHECKING:
    from pathlib import Path

    from bge_core.graphics.atlas import Atlas
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.graphics.font import Font
    from bge_core.graphics.mesh import Mesh
    from bge_core.tiles.tile_map import TileMap


class AssetCalls:
    """Part of `Game`. Paths are relative to its `root`."""

    graphics: Graphics

    def load_bitmap(self, path: str | Path) -> Bitmap:
        """Return the picture in an image file."""
        return self.graphics.load_bitmap(path)

    def create_bitmap(self, width: int, height: int, pixels: bytes | None = None) -> Bitmap:
        """Return a new bitmap: clear, or from RGBA bytes. Draw on it with `Renderer(bitmap)`."""
        return self.graphics.create_bitmap(width, height, pixels)

    def load_atlas(self, path: str | Path) -> Atlas:
        """Return the frames and animations in TexturePacker's or Aseprite's JSON."""
        return self.graphics.load_atlas(path)

    def load_map(self, path: str | Path) -> TileMap:
        """Return a new copy of the map in a Tiled TMX or JSON file."""
        return self.graphics.load_map(path)

    def load_model(self, path: str | Path) -> Mesh:
        """Return the mesh in an OBJ, STL, PLY, glTF or GLB file, with colours and textures."""
        return self.graphics.load_model(path)

    def load_font(self, path: str | Path | None, size: int = DEFAULT_FONT_SIZE) -> Font:
        """Return a TTF or OTF font, or with None the default one, at `size` pixels to the em."""
        return self.graphics.load_font(path, size)
