"""Executes draw lists with OpenGL."""

from __future__ import annotations

from array import array

import numpy as np
from pyglet import gl

from bge_core import BadTypeError, Bitmap, Compositor
from bge_core.arrays import IntArray, floats, grow, ints
from bge_core.graphics.draw_list import ALL_OPERATIONS, ALPHA, RGB, ROW_SIZE, DrawList
from bge_core.graphics.lowering.rewriting import Lowering
from bge_core.raster import unpremultiply
from bge_pyglet.batching import fill_stream, survey_rows
from bge_pyglet.bitmap import GlBitmap
from bge_pyglet.buffers import ITEM_BYTES, Buffers
from bge_pyglet.geometry import MAPPING_SIZE, PIECE_SIZE
from bge_pyglet.shaders import programs
from bge_pyglet.storage import NO_SOURCE, Storage, Store
from bge_pyglet.stream import (
    BATCH_FEATURES,
    BATCH_SIZE,
    BATCH_START,
    BATCH_TEXTURES,
    BATCHES,
    INDICES,
    MOST_CORNERS,
    POINT_SIZE,
    Stream,
)
from bge_pyglet.textures import activate, free_after, largest_side

# The viewport overhangs the target by this many pixels, and the kernel cuts off whatever goes
# further. OpenGL, whose floats would move the edges, is left nothing to clip.
MARGIN = 1024


class GlCompositor(Compositor):
    """Draws onto a `GlBitmap`, in a few draw calls.

    A row is skipped if it has a number that is not finite, or names vertices, a bitmap or
    texels that do not exist. All compositors share one context, and so one thread.
    """

    # Lines, polygons and their outlines do go through the core's lowering, but declaring them
    # spares that copy to the lists that have none.
    operations = ALL_OPERATIONS

    def __init__(self) -> None:
        activate()
        self._programs = programs()
        self._store = Store()
        self._buffers = Buffers()
        free_after(self, self._store.free)
        free_after(self, self._buffers.free)
        self._piece = floats(PIECE_SIZE)
        self._mapping = floats(MAPPING_SIZE)
        self._release_memory()

    def execute(self, draw_list: DrawList, target: Bitmap) -> None:
        """Run the rows in order onto `target`, which none of them uses as a source."""
        storage = _storage_of(target)
        left, right = max(draw_list.clip_left, 0), min(draw_list.clip_right, target.width)
        top, bottom = max(draw_list.clip_top, 0), min(draw_list.clip_bottom, target.height)
        if left >= right or top >= bottom or draw_list.count <= 0:
            return
        activate()
        used_count, last_clear, lacking = self._survey(draw_list)
        if lacking:
            draw_list = self._lowering_for(lacking).rewrite(draw_list)
            used_count, last_clear, _ = self._survey(draw_list)
        sources = self._prepare_sources(draw_list, used_count)

        margin = min(MARGIN, (largest_side() - max(target.width, target.height)) // 2)
        stream, count = self._stream, min(draw_list.count, len(draw_list.order))
        stream.reserve(4 * count + MOST_CORNERS)
        while not fill_stream(
            draw_list.order, last_clear + 1, count, draw_list.rows, draw_list.vertices,
            sources, self._slot_places, len(draw_list.bitmaps.slots),
            left, top, right, bottom, margin, target.width, target.height,
            self._piece, self._mapping,
            stream.points, stream.styles, stream.indices, stream.batches, stream.counts,
        ):  # fmt: skip
            stream.reserve(2 * len(stream.points) // POINT_SIZE)

        storage.prepare_target(self._store)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glScissor(left, top, right - left, bottom - top)
        gl.glDisable(gl.GL_DITHER)
        if last_clear >= 0:
            row = draw_list.order[last_clear] * ROW_SIZE
            _clear(draw_list.rows[row + RGB], draw_list.rows[row + ALPHA])
        if stream.counts[BATCHES] > 0:
            self._draw_stream(margin, target.width + 2 * margin, target.height + 2 * margin)

    def read_pixels(self, target: Bitmap) -> bytes:
        """Return RGBA bytes, not premultiplied, top row first."""
        activate()
        pixels = np.frombuffer(_storage_of(target).read(), np.uint32).copy()
        unpremultiply(pixels)
        return pixels.tobytes()

    def close(self) -> None:
        """Delete the buffers, and the textures of every bitmap that has been used."""
        activate()
        self._store.free()
        self._buffers.free()
        gl.glFlush()  # A driver frees nothing that queued commands still use.
        self._release_memory()

    def _release_memory(self) -> None:
        self._stream = Stream()
        self._used_slots = ints(0)
        self._slot_places = ints(0)
        self._lowerings: dict[int, Lowering] = {}

    def _survey(self, draw_list: DrawList) -> tuple[int, int, int]:
        slot_count = len(draw_list.bitmaps.slots)
        grow(self._used_slots, slot_count)
        grow(self._slot_places, slot_count)
        return survey_rows(
            draw_list.order, min(draw_list.count, len(draw_list.order)),
            draw_list.rows, draw_list.vertices, slot_count, self._slot_places, self._used_slots,
        )  # fmt: skip

    def _lowering_for(self, lacking: int) -> Lowering:
        if lacking not in self._lowerings:
            kept = tuple(each for each in ALL_OPERATIONS if not lacking >> each & 1)
            self._lowerings[lacking] = Lowering(kept)
        return self._lowerings[lacking]

    def _prepare_sources(self, draw_list: DrawList, used_count: int) -> IntArray:
        sources = []
        for slot in self._used_slots[:used_count]:
            bitmap = draw_list.bitmaps.slots[slot]
            if bitmap is None:
                sources.append(NO_SOURCE)
            else:
                storage = _storage_of(bitmap)
                sources.append(storage.source or storage.prepare_source(self._store))
        return array("i", b"".join(sources))

    def _draw_stream(self, margin: int, width: int, height: int) -> None:
        """Draw the batches, through a viewport of this size that starts `margin` off the target."""
        gl.glViewport(-margin, -margin, width, height)
        projection = (2 / width, 2 / height, 2 * margin / width - 1, 2 * margin / height - 1)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_SRC1_COLOR)
        gl.glProvokingVertex(gl.GL_FIRST_VERTEX_CONVENTION)
        stream = self._stream
        self._buffers.load(stream)
        batches = stream.batches[: stream.counts[BATCHES] * BATCH_SIZE]
        ends = [*batches[BATCH_SIZE + BATCH_START :: BATCH_SIZE], stream.counts[INDICES]]
        features = None
        for batch, end in zip(range(0, len(batches), BATCH_SIZE), ends, strict=True):
            if features != batches[batch + BATCH_FEATURES]:
                features = batches[batch + BATCH_FEATURES]
                self._programs[features].use(projection)
            _bind(batches[batch + BATCH_TEXTURES : batch + BATCH_SIZE])
            start = batches[batch + BATCH_START]
            gl.glDrawElements(gl.GL_TRIANGLES, end - start, gl.GL_UNSIGNED_INT, start * ITEM_BYTES)


def _bind(textures: IntArray) -> None:
    # Spare units are emptied, since one might hold what is now the target. Unit 0 is left active.
    for unit in reversed(range(len(textures))):
        gl.glActiveTexture(gl.GL_TEXTURE0 + unit)
        gl.glBindTexture(gl.GL_TEXTURE_2D, textures[unit])


def _clear(rgb: int, alpha: int) -> None:
    alpha = min(max(alpha, 0), 255)
    levels = [((rgb >> shift & 255) * alpha + 127) // 255 for shift in (16, 8, 0)]
    gl.glClearColor(*(level / 255 for level in (*levels, alpha)))
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)


def _storage_of(bitmap: Bitmap) -> Storage:
    if not isinstance(bitmap, GlBitmap):
        raise BadTypeError(
            f"{bitmap!r} belongs to another backend. Load or create it with the game that draws it."
        )
    return bitmap._storage
