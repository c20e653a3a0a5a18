"""Executes draw lists on the processor."""

from __future__ import annotations

from array import array
from collections import deque

from bge_core.arrays import grow, ints
from bge_core.errors import BadTypeError
from bge_core.graphics.bitmap import Bitmap
from bge_core.graphics.compositor import Compositor
from bge_core.graphics.draw_list import ALL_OPERATIONS, DrawList
from bge_core.host.kernels import kernel_mode
from bge_core.raster.bitmap import SoftwareBitmap
from bge_core.raster.blending import unpremultiply
from bge_core.raster.dispatch import SOURCE_SIZE, draw_band
from bge_core.raster.scratch import Scratch
from bge_core.raster.survey import JOB_SIZE, survey_rows
from bge_core.raster.threads import share, thread_count

# Waking a thread pays for about this much work, in pixels of a plain blit.
WORK_PER_THREAD = 1_000_000
# More bands than threads even out a picture that is busier in one part.
BANDS_PER_THREAD = 3

_NO_SOURCE = bytes(8 * SOURCE_SIZE)


class SoftwareCompositor(Compositor):
    """Draws every operation onto a `SoftwareBitmap`, sharing heavy lists among threads.

    A row is skipped if it has a number that is not finite, or names vertices, a bitmap or
    texels that do not exist. One compositor serves one thread at a time.
    """

    operations = ALL_OPERATIONS

    def __init__(self) -> None:
        self._threads = 1 if kernel_mode() == "python" else thread_count()
        self._release_memory()

    def execute(self, draw_list: DrawList, target: Bitmap) -> None:
        """Run the rows in order onto `target`, which none of them uses as a source."""
        pixels = _software(target).pixels
        height, width = pixels.shape
        left, right = max(draw_list.clip_left, 0), min(draw_list.clip_right, width)
        top, bottom = max(draw_list.clip_top, 0), min(draw_list.clip_bottom, height)
        count = min(draw_list.count, len(draw_list.order))
        if left >= right or top >= bottom or count <= 0:
            return

        rows, vertices, slots = draw_list.rows, draw_list.vertices, draw_list.bitmaps.slots
        grow(self._jobs, count * JOB_SIZE)
        grow(self._used_slots, count)
        grow(self._slot_places, len(slots))
        job_count, used_count, most_vertices, work = survey_rows(
            draw_list.order, count, rows, vertices, left, top, right, bottom,
            len(slots), self._slot_places, self._used_slots, self._jobs,
        )  # fmt: skip
        # The kernel sees only addresses, so this list keeps their owners alive.
        used = [slots[slot] for slot in self._used_slots[:used_count]]
        described = [_NO_SOURCE if each is None else _software(each)._as_source for each in used]
        sources = array("q", b"".join(described))

        threads = max(min(self._threads, work // WORK_PER_THREAD), 1)
        band_count = threads * BANDS_PER_THREAD if threads > 1 else 1
        band_height = -((top - bottom) // band_count)
        bands = deque(range(top, bottom, band_height))
        while len(self._scratches) < threads:
            self._scratches.append(Scratch())
        flat = pixels.reshape(-1)

        def draw_bands(worker: int) -> None:
            scratch = self._scratches[worker]
            scratch.reserve(width, height, job_count, most_vertices)
            while True:
                try:
                    band_top = bands.popleft()
                except IndexError:
                    return
                draw_band(
                    flat, width, band_top, band_top + band_height,
                    self._jobs, job_count, rows, vertices, sources, scratch.chosen,
                    scratch.points, scratch.mapping, scratch.crossings, scratch.spans,
                    scratch.marks, scratch.marked, scratch.across, scratch.down, scratch.line,
                )  # fmt: skip

        if threads > 1:
            share(draw_bands, threads)
        else:
            draw_bands(0)

    def read_pixels(self, target: Bitmap) -> bytes:
        """Return RGBA bytes, not premultiplied, top row first."""
        pixels = _software(target).pixels
        if pixels.min() >> 24 != 255:
            pixels = pixels.flatten()
            unpremultiply(pixels)
        return pixels.tobytes()

    def close(self) -> None:
        """Free the working memory."""
        self._release_memory()

    def _release_memory(self) -> None:
        self._jobs = ints(0)
        self._used_slots = ints(0)
        self._slot_places = ints(0)
        self._scratches: list[Scratch] = []


def _software(bitmap: Bitmap) -> SoftwareBitmap:
    if not isinstance(bitmap, SoftwareBitmap):
        raise BadTypeError(
            f"{bitmap!r} belongs to another backend. Load or create it with the game that draws it."
        )
    return bitmap
