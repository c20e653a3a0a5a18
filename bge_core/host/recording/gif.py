"""Writes an animated GIF a frame at a time, so that memory does not grow with its length."""

from __future__ import annotations

from PIL import GifImagePlugin, Image, ImageChops

from bge_core.host.files.outputs import Output
from bge_core.host.recording.frames import flattened

# GIF counts in hundredths of a second, and players slow anything shorter than two right down.
_SHORTEST_DELAY = 2
_LONGEST_DELAY = 65535
_FRAME_SECONDS = 0.03


class GifWriter:
    """Each frame stays up until the next one's time, and stores only the part that changed."""

    def __init__(self, output: Output) -> None:
        self._output = output
        self._shown: Image.Image | None = None
        self._changed = (0, 0, 0, 0)
        self._added_at = 0.0
        self._hundredths_written = 0

    def wants_frame(self, seconds: float) -> bool:
        """Whether enough time has passed since the last frame for a GIF to show another."""
        return self._shown is None or seconds - self._added_at >= _FRAME_SECONDS

    def add(self, image: Image.Image, seconds: float) -> None:
        """Show an RGBA image, on black, from this many seconds after the start."""
        frame = flattened(image, (self._shown or image).size)
        self._added_at = seconds
        if self._shown is None:
            self._shown, self._changed = frame, (0, 0, *frame.size)
            return
        if changed := ImageChops.difference(frame, self._shown).getbbox():
            self._write_shown(until=seconds)
            self._shown, self._changed = frame, changed

    def finish(self, seconds: float) -> None:
        """End the animation this many seconds after its start. It needs at least one frame."""
        self._write_shown(until=seconds)
        with self._output.writing() as stream:
            stream.write(b";")

    def _write_shown(self, until: float) -> None:
        assert self._shown is not None
        part = self._shown.crop(self._changed)
        # Median cut is exact up to 256 colours, and slow beyond them.
        is_exact = part.getcolors(256) is not None
        indexed = part.quantize(
            method=Image.Quantize.MEDIANCUT if is_exact else Image.Quantize.FASTOCTREE
        )
        # Measured from the start, so that rounding never adds up.
        delay = round(until * 100) - self._hundredths_written
        delay = min(max(delay, _SHORTEST_DELAY), _LONGEST_DELAY)
        self._hundredths_written += delay
        chunks = GifImagePlugin.getdata(
            indexed, self._changed[:2], duration=delay * 10, include_color_table=True
        )
        with self._output.writing() as stream:
            if stream.tell() == 0:
                header, _ = GifImagePlugin.getheader(Image.new("P", part.size), info={"loop": 0})
                chunks = header + chunks
            # One call, so that Ctrl-C cannot leave half a frame in the file.
            stream.write(b"".join(chunks))
