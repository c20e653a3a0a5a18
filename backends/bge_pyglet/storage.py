"""Where a bitmap's texels are: in main memory until first used, then in textures."""

from __future__ import annotations

import struct

from bge_core import StateError
from bge_pyglet.atlas import Atlas, Spot, is_small
from bge_pyglet.batching import SOURCE_SIZE
from bge_pyglet.textures import Texture

_SOURCE = struct.Struct(f"{SOURCE_SIZE}i")
NO_SOURCE = bytes(_SOURCE.size)


class Store:
    """One compositor's atlas, and every storage that it has used."""

    def __init__(self) -> None:
        self.atlas = Atlas()
        self.storages: set[Storage] = set()

    def free(self) -> None:
        """Delete every texture."""
        for storage in list(self.storages):
            storage.free()
        self.atlas.close()


class Storage:
    """One bitmap's texels. It outlives the bitmap until the context is current again.

    A small bitmap is drawn from an atlas. It is drawn on in a texture of its own, which is copied
    to the atlas when it is next a source.
    """

    def __init__(self, width: int, height: int, pixels: bytes | None) -> None:
        self.source = b""
        """Its row of `fill_stream`'s sources; empty until `prepare_source` has been called."""
        self._width, self._height = width, height
        self._pixels = pixels
        """Texels that no texture has yet."""
        self._texture: Texture | None = None
        self._spot: Spot | None = None
        self._store: Store | None = None
        self._is_freed = False

    def prepare_source(self, store: Store) -> bytes:
        """Get ready to be drawn, and return `source`."""
        atlas = self._join(store).atlas
        width, height = self._width, self._height
        if not is_small(width, height):
            self.source = _SOURCE.pack(self.own_texture().name, 0, 0, width, height)
            return self.source
        spot = self._spot = self._spot or atlas.take(width, height)
        if self._texture is not None:
            spot.texture.copy(spot.x, spot.y, width, height, self.own_texture(), 0, 0)
        else:
            pixels = self._pixels or bytes(4 * width * height)
            spot.texture.write(spot.x, spot.y, width, height, pixels)
            self._pixels = None
        self.source = _SOURCE.pack(spot.texture.name, spot.x, spot.y, width, height)
        return self.source

    def prepare_target(self, store: Store) -> None:
        """Bind its framebuffer, to be drawn on."""
        self._join(store)
        self.own_texture().bind_framebuffer()
        self.source = b""

    def replace(self, pixels: bytes) -> None:
        """Take new texels, which go to OpenGL when they are next used."""
        self._check_alive()
        self._pixels, self.source = pixels, b""

    def own_texture(self) -> Texture:
        """Return a texture that holds just this bitmap."""
        self._check_alive()
        if self._texture is None:
            texture, spot = Texture(self._width, self._height, self._pixels), self._spot
            if self._pixels is None and spot is not None:
                texture.copy(0, 0, self._width, self._height, spot.texture, spot.x, spot.y)
            elif self._pixels is None:
                texture.clear()
            self._texture = texture
        elif self._pixels is not None:
            self._texture.write(0, 0, self._width, self._height, self._pixels)
        self._pixels = None
        return self._texture

    def read(self) -> bytes | bytearray:
        """Return the premultiplied texels, top row first."""
        self._check_alive()
        if self._pixels is not None:
            return self._pixels
        if self._texture is not None:
            return self._texture.read(0, 0, self._width, self._height)
        if self._spot is not None:
            return self._spot.texture.read(self._spot.x, self._spot.y, self._width, self._height)
        return bytes(4 * self._width * self._height)

    def free(self) -> None:
        """Give up the texels, for good. A second call does nothing."""
        if self._texture is not None:
            self._texture.delete()
        if self._store is not None:
            self._store.storages.remove(self)
            if self._spot is not None:
                self._store.atlas.give_back(self._spot)
        self._pixels = self._texture = self._spot = self._store = None
        self.source = b""
        self._is_freed = True

    def _join(self, store: Store) -> Store:
        self._check_alive()
        if self._store is None:
            self._store = store
            store.storages.add(self)
        return self._store

    def _check_alive(self) -> None:
        if self._is_freed:
            raise StateError("This bitmap's game is closed. Use its bitmaps before close().")
