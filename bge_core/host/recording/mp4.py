"""Streams frames to ffmpeg, which writes them as H.264."""

from __future__ import annotations

import os
import queue
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction

from PIL import Image

from bge_core.host.files.outputs import Output, OutputError
from bge_core.host.recording.frames import flattened

_ENCODER = "libx264"
_FASTEST_RATE = 120
_WAITING_FRAMES = 8
_PROBE_SECONDS = 60
_LINES_OF_COMPLAINT = 3
# Every player takes yuv420p, which needs even sides. They guess the colours unless they are told.
_FILTERS = (
    "pad=ceil(iw/2)*2:ceil(ih/2)*2,"
    "scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd,"
    "format=yuv420p,"
    "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"
)


class Mp4Writer:
    """The video has a constant rate, so a frame is repeated until the next one's time.

    Creating one shows that ffmpeg can do the job. `frame_rate` is asked at the first frame.
    """

    def __init__(self, output: Output, frame_rate: Callable[[], float]) -> None:
        self._output = output
        self._program = _find_ffmpeg(output)
        self._frame_rate = frame_rate
        self._encoder: _Encoder | None = None
        self._shown: Image.Image | None = None
        self._frames_written = 0

    def wants_frame(self, seconds: float) -> bool:
        """Whether the video has moved on since the last frame."""
        return self._encoder is None or round(seconds * self._encoder.rate) > self._frames_written

    def add(self, image: Image.Image, seconds: float) -> None:
        """Show an RGBA image, on black, from this many seconds after the start."""
        if self._encoder is None:
            rate = min(self._frame_rate(), _FASTEST_RATE)
            self._encoder = _Encoder(self._program, self._output, image.size, rate)
        else:
            self._write_shown(seconds, at_least=0)
        self._shown = image

    def finish(self, seconds: float) -> None:
        """End the video this many seconds after its start. It needs at least one frame."""
        assert self._encoder is not None
        self._write_shown(seconds, at_least=1)
        self._encoder.finish()

    def close(self) -> None:
        """End ffmpeg, if it is still running."""
        if self._encoder is not None:
            self._encoder.close()

    def _write_shown(self, until: float, at_least: int) -> None:
        assert self._encoder is not None
        assert self._shown is not None
        count = max(round(until * self._encoder.rate) - self._frames_written, at_least)
        self._frames_written += count
        self._encoder.write(self._shown, count)


class _Encoder:
    """A thread feeds ffmpeg, so that the game seldom waits and Ctrl-C cannot split a frame."""

    def __init__(self, program: str, output: Output, size: tuple[int, int], rate: float) -> None:
        self.rate = rate
        self._output = output
        self._size = size
        self._frames: queue.Queue[tuple[Image.Image, int] | None] = queue.Queue(_WAITING_FRAMES)
        self._is_cut_off = False
        with output.writing() as draft:
            # A pipe that nobody reads could fill up, and stall ffmpeg.
            self._complaints = tempfile.TemporaryFile()
            self._process = subprocess.Popen(
                _command(program, size, rate, draft.name),
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=self._complaints,
                # Out of reach of the terminal's Ctrl-C, after which there are frames to come.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        self._feeder = threading.Thread(target=self._feed, name="bge-ffmpeg", daemon=True)
        self._feeder.start()

    def write(self, image: Image.Image, count: int) -> None:
        if self._is_cut_off:
            raise self._failure()
        self._frames.put((image, count))

    def finish(self) -> None:
        self._frames.put(None)
        self._feeder.join()
        if self._process.wait() != 0 or self._is_cut_off:
            raise self._failure()

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        if self._feeder.is_alive():
            self._frames.put(None)
            self._feeder.join()
        self._complaints.close()

    def _feed(self) -> None:
        pipe = self._process.stdin
        assert pipe is not None
        try:
            while waiting := self._frames.get():
                image, count = waiting
                pixels = flattened(image, self._size).tobytes()
                for _ in range(count):
                    pipe.write(pixels)
        except (OSError, ValueError, MemoryError):
            self._is_cut_off = True
        with suppress(OSError):
            pipe.close()
        # The game may be waiting for room in the queue.
        while self._is_cut_off and self._frames.get():
            pass

    def _failure(self) -> OutputError:
        status = self._process.wait()
        self._complaints.seek(0)
        lines = self._complaints.read().decode(errors="replace").strip().splitlines()
        how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
        said = "".join(f"\n  {line}" for line in lines[:_LINES_OF_COMPLAINT])
        return OutputError(
            f"Cannot write {self._output.path}: ffmpeg {how}. Check the space on the disk, or "
            f"record a .gif.{said}"
        )


def _command(program: str, size: tuple[int, int], rate: float, file: str) -> list[str]:
    return [
        *(program, "-hide_banner", "-nostats", "-loglevel", "error"),
        *("-f", "rawvideo", "-pixel_format", "rgb24", "-video_size", "{}x{}".format(*size)),
        *("-framerate", str(Fraction(rate).limit_denominator(1001)), "-i", "pipe:0"),
        *("-vf", _FILTERS, "-c:v", _ENCODER, "-preset", "veryfast", "-crf", "16"),
        # Without `file:`, a colon in the path would name a protocol.
        *("-movflags", "+faststart", "-f", "mp4", "-y", f"file:{file}"),
    ]


def _find_ffmpeg(output: Output) -> str:
    remedy = {"darwin": "brew install ffmpeg", "win32": "winget install ffmpeg"}.get(
        sys.platform, "apt install ffmpeg"
    )

    def refusal(reason: str) -> OutputError:
        return OutputError(
            f"Cannot write {output.path}: {reason}. Install an ffmpeg with {_ENCODER} "
            f"(such as by `{remedy}`), or record a .gif."
        )

    if (found := shutil.which("ffmpeg")) is None:
        raise refusal("an MP4 needs ffmpeg, which is not on PATH")
    # The game may change directory.
    program = os.path.abspath(found)
    try:
        listing = subprocess.run(
            [program, "-hide_banner", "-encoders"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_PROBE_SECONDS,
            check=True,
        ).stdout
    except (OSError, subprocess.SubprocessError):
        raise refusal(f"{program} does not run") from None
    if _ENCODER.encode() not in listing.split():
        raise refusal(f"{program} has no {_ENCODER} encoder")
    return program
