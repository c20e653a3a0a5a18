"""The files that `--screenshot` and `--record` ask for."""

from __future__ import annotations

from contextlib import ExitStack
from typing import TYPE_CHECKING, Self

from bge_core.host.files.outputs import Output

if TYPE_CHECKING:
    from PIL import Image

    from bge_core.host.command.request import RunRequest
    from bge_core.host.recording.gif import GifWriter


class Capture:
    """Creating one shows that the files can be written. None of them changes until `save`."""

    def __init__(self, request: RunRequest) -> None:
        self._screenshot: Output | None = None
        self._recording: Output | None = None
        self._gif: GifWriter | None = None
        with ExitStack() as drafts:
            if request.screenshot is not None:
                self._screenshot = drafts.enter_context(Output(request.screenshot))
            if request.record is not None:
                from bge_core.host.recording import gif

                self._recording = drafts.enter_context(Output(request.record))
                self._gif = gif.GifWriter(self._recording)
            self._drafts = drafts.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._drafts.close()

    @property
    def has_files(self) -> bool:
        """Whether any file was asked for."""
        return self._screenshot is not None or self._recording is not None

    def wants_frame(self, seconds: float) -> bool:
        """Whether the recording has room for a frame this many seconds after its start."""
        return self._gif is not None and self._gif.wants_frame(seconds)

    def add_frame(self, image: Image.Image, seconds: float) -> None:
        """Add an RGBA image to the recording, if it has room for one at that time."""
        if self._gif is not None and self._gif.wants_frame(seconds):
            self._gif.add(image, seconds)

    def save(self, last_frame: Image.Image, shown_at: float, until: float) -> None:
        """Finish the files with an RGBA image, which the recording shows between these seconds."""
        if self._screenshot is not None:
            with self._screenshot.writing() as stream:
                last_frame.save(stream, "PNG")
            self._screenshot.commit()
        if self._recording is not None and self._gif is not None:
            self._gif.add(last_frame, shown_at)
            self._gif.finish(until)
            self._recording.commit()
