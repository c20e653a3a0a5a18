"""Decoded sound, as loaders give it and backends take it."""

from __future__ import annotations

import io
import wave
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bge_core.errors import AssetError, PluginError

if TYPE_CHECKING:
    from pathlib import Path

_SAMPLE_BYTES = 2


class AudioWarning(UserWarning):
    """There is no way to the speakers, and the game carries on in silence."""


@dataclass(frozen=True)
class Samples:
    """A whole sound, which a loader of the kind "sound" returns."""

    rate: int
    """Frames a second."""
    channels: int
    """1 or 2."""
    data: bytes = field(repr=False)
    """Signed 16-bit little-endian samples, with the channels interleaved."""

    def __post_init__(self) -> None:
        if self.rate < 1 or self.channels not in (1, 2):
            raise PluginError(f"Samples need a rate above 0 and 1 or 2 channels, unlike {self}.")
        if len(self.data) % (_SAMPLE_BYTES * self.channels):
            raise PluginError("Samples need whole frames of 16-bit samples.")
        if not self.data:
            raise AssetError("It holds no samples. Save it again.")

    @property
    def frames(self) -> int:
        """How many samples each channel has."""
        return len(self.data) // (_SAMPLE_BYTES * self.channels)

    @property
    def duration(self) -> float:
        """Its length in seconds."""
        return self.frames / self.rate

    def as_wav(self) -> bytes:
        """Return a WAV file of it."""
        stream = io.BytesIO()
        with wave.open(stream, "wb") as file:
            file.setparams((self.channels, _SAMPLE_BYTES, self.rate, self.frames, "NONE", ""))
            file.writeframes(self.data)
        return stream.getvalue()


def load_sound(root: str, path: str | Path) -> Samples:
    """Decode a sound file, relative to `root`."""
    # Imported late, because reading package metadata would slow `import bge_core` down.
    from bge_core.host.files.assets import _decode, _loader_for, _locate

    file = _locate("sound", root, path)
    loader = _loader_for("sound", file)
    samples = _decode(loader, file)
    if not isinstance(samples, Samples):
        raise PluginError(
            f"The loader {loader.name!r} must return Samples, but did not for {file}."
        )
    return samples
