"""Sound through whichever of pyglet's drivers can start."""

from __future__ import annotations

import math

from pyglet import media
from pyglet.media.codecs.base import AudioData, AudioFormat, Source

from bge_core import AudioOutput, BackendError, Samples, Voice

_LATENCY_SECONDS = 0.5
_MOST_VOICES = 64


class _Endless(Source):
    """Repeats its samples, or follows them with silence.

    pyglet loops and ends a source through its own event loop, which does not run here, and
    which would leave a gap in a loop.
    """

    def __init__(self, samples: Samples, loop: bool) -> None:
        self.audio_format = AudioFormat(samples.channels, 16, samples.rate)  # type: ignore[assignment]
        self._data = samples.data
        self._loop = loop
        self._offset = 0
        self._frame_bytes = 2 * samples.channels

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        size = int(num_bytes) // self._frame_bytes * self._frame_bytes
        start = self._offset % len(self._data) if self._loop else self._offset
        self._offset = start + size
        data = self._data[start : start + size]
        if self._loop:
            laps, rest = divmod(size - len(data), len(self._data))
            data += self._data * laps + self._data[:rest]
        return AudioData(data.ljust(size, b"\0"), size)


class PygletVoice(Voice):
    """One of pyglet's players."""

    def __init__(self, samples: Samples, volume: float, loop: bool, is_music: bool) -> None:
        self.is_lasting = loop or is_music
        self._ends_at = math.inf if loop else samples.duration + _LATENCY_SECONDS
        self._is_stopped = False
        self._player = media.Player()
        self._player.volume = volume
        self._player.queue(_Endless(samples, loop))
        self._player.play()

    @property
    def is_over(self) -> bool:
        """Whether it has nothing left to play."""
        return self._is_stopped or self._player.time > self._ends_at

    def set_volume(self, volume: float) -> None:
        self._player.volume = volume

    def pause(self) -> None:
        self._player.pause()

    def resume(self) -> None:
        if not self._is_stopped:
            self._player.play()

    def stop(self) -> None:
        self._is_stopped = True
        self._player.pause()
        self._player.delete()


class PygletAudio(AudioOutput):
    """pyglet's driver has a thread of its own, so a slow frame does not interrupt the sound."""

    def __init__(self) -> None:
        driver = media.get_audio_driver()  # type: ignore[no-untyped-call]
        if driver is None or type(driver).__name__ == "SilentDriver":
            raise BackendError(
                "pyglet found no audio device (on Linux it needs PulseAudio or OpenAL)"
            )
        self._voices: list[PygletVoice] = []

    def load(self, samples: Samples) -> Samples:
        return samples

    def play(self, clip: Samples, volume: float, loop: bool, is_music: bool) -> Voice:
        self.update()
        if len(self._voices) >= _MOST_VOICES:
            self._drop(min(self._voices, key=lambda voice: voice.is_lasting))
        self._voices.append(PygletVoice(clip, volume, loop, is_music))
        return self._voices[-1]

    def update(self) -> None:
        for voice in [each for each in self._voices if each.is_over]:
            self._drop(voice)

    def close(self) -> None:
        for voice in list(self._voices):
            self._drop(voice)

    def _drop(self, voice: PygletVoice) -> None:
        voice.stop()
        self._voices.remove(voice)
