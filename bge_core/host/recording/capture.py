"""The files that `--screenshot` and `--record` ask for."""

from __future__ import annotations

from contextlib import ExitStack, closing
from typing import TYPE_CHECKING, Self

from bge_core.host.files.outputs import Output, OutputError

if TYPE_CHECKING:
    from PIL import Image

    from bge_core.host.command.request import RunRequest
    from bge_core.host.recording.frames import Writer
    from bge_core.host.recording.progress import Progress


class Capture:
    """Creating one shows that the files can be written. None of them changes until `save`."""

    def __init__(self, request: RunRequest) -> None:
        self.frame_rate: float = 60
        """The game's ticks a second. An MP4 has the rate that this has at its first frame."""
        self.frame_count = request.frames
        """How many frames the run will have, if that is known, for the progress bar."""
        self.wants_every_frame = False
        """Whether the recording is an MP4. A GIF has room for only about 30 frames a second."""
        self._screenshot: Output | None = None
        self._recording: Output | None = None
        self._writer: Writer | None = None
        self._progress: Progress | None = None
        with ExitStack() as drafts:
            if request.screenshot is not None:
                self._screenshot = drafts.enter_context(Output(request.screenshot))
            if request.record is not None:
                from bge_core.host.recording import gif, mp4

                self._recording = drafts.enter_context(Output(request.record))
                if request.record.suffix.lower() == ".mp4":
                    self.wants_every_frame = True
                    writer = mp4.Mp4Writer(self._recording, lambda: self.frame_rate)
                    self._writer = drafts.enter_context(closing(writer))
                else:
                    self._writer = gif.GifWriter(self._recording)
            self._drafts = drafts.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.end_progress()
        self._drafts.close()

    @property
    def has_files(self) -> bool:
        """Whether any file was asked for."""
        return self._screenshot is not None or self._recording is not None

    def wants_frame(self, seconds: float) -> bool:
        """Whether the recording has room for a frame this many seconds after its start."""
        return self._writer is not None and self._writer.wants_frame(seconds)

    def add_frame(self, image: Image.Image, seconds: float) -> None:
        """Add an RGBA image to the recording, if it has room for one at that time.

        The image must not change afterwards. If it cannot be written, the recording is given up.
        """
        if self._writer is not None and self._writer.wants_frame(seconds):
            try:
                self._writer.add(image, seconds)
            except OutputError:
                self._writer = None
                raise
            self._show_progress(seconds)

    def end_progress(self) -> None:
        """End the progress bar's line, if there is one, so that a message can follow."""
        if self._progress is not None:
            self._progress.end()

    def save(self, last_frame: Image.Image, shown_at: float, until: float) -> None:
        """Finish the files with an RGBA image, which the recording shows between these seconds."""
        from bge_core.host.interrupts import riding_out_one_ctrl_c

        with riding_out_one_ctrl_c():
            if self._screenshot is not None:
                with self._screenshot.writing() as stream:
                    last_frame.save(stream, "PNG")
                self._screenshot.commit()
            if self._recording is not None and self._writer is not None:
                self._show_progress(shown_at)
                self._writer.add(last_frame, shown_at)
                self._writer.finish(until)
                self._recording.commit()

    def _show_progress(self, seconds: float) -> None:
        if self._recording is not None and self.frame_count:
            if self._progress is None:
                from bge_core.host.recording.progress import Progress

                self._progress = Progress(f"Recording {self._recording.path}", self.frame_count)
            self._progress.show(round(seconds * self.frame_rate) + 1)
