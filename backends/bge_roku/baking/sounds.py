"""Encodes sounds as a Roku plays them."""

from __future__ import annotations

import io
from pathlib import Path

import numpy as np

from bge_core import Samples

LONGEST_EFFECT = 10
"""Seconds. Anything longer is compressed, and streamed."""

_STREAM_RATES = (44100, 48000)
_MP3_COMPRESSION = 0.6


def bake_sound(file: Path, samples: Samples, is_music: bool) -> tuple[str, bytes]:
    """Return a sound's file extension and contents: WAV for an effect, or else MP3."""
    frames = np.frombuffer(samples.data, "<i2").reshape(-1, samples.channels)
    if (frames[:, :1] == frames).all():
        samples = Samples(samples.rate, 1, frames[:, 0].tobytes())
    if is_music or samples.duration > LONGEST_EFFECT:
        return "mp3", _as_mp3(file, samples)
    return "wav", samples.as_wav()


def _as_mp3(file: Path, samples: Samples) -> bytes:
    import soundfile

    original = file.read_bytes()
    try:
        if soundfile.info(io.BytesIO(original)).subtype == "MPEG_LAYER_III":
            return original
    except soundfile.LibsndfileError:
        pass  # It is in a plugin's format.
    frames = np.frombuffer(samples.data, "<i2").reshape(-1, samples.channels) / np.float32(32768)
    rate = samples.rate if samples.rate in _STREAM_RATES else _STREAM_RATES[0]
    if rate != samples.rate:
        count = max(1, round(samples.duration * rate))
        frames = np.fft.irfft(np.fft.rfft(frames, axis=0), count, axis=0) * (count / len(frames))
    stream = io.BytesIO()
    soundfile.write(
        stream,
        frames.clip(-1, 1),
        rate,
        format="MP3",
        compression_level=_MP3_COMPRESSION,
        bitrate_mode="VARIABLE",
    )
    return stream.getvalue()
