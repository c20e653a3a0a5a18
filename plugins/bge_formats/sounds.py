"""Decodes sound files with libsndfile."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING

import numpy as np
import soundfile

from bge_core import AssetError, Samples, limits
from bge_core.decoding import check_count, read_file

if TYPE_CHECKING:
    from pathlib import Path

    from numpy.typing import NDArray

_FULL_SCALE = 32768
_BLOCK_SAMPLES = 1 << 21
_UNKNOWN_LENGTH = 1 << 62
_LARGEST_FILE = 2 * limits.MOST_SAMPLES
_SHORTEN = "Shorten it, or cut it up."


def load_sound(path: Path) -> Samples:
    """Return a file's samples at its own rate. More than two channels are mixed into one."""
    blocks = []
    frames = 0
    try:
        # From memory, so that the contents decide the format, and not the name.
        with soundfile.SoundFile(io.BytesIO(read_file(path, _LARGEST_FILE))) as file:
            if file.frames < _UNKNOWN_LENGTH:
                _check_length(file, file.frames)
            # The header's length is not trusted: streamed and cut-off files get it wrong.
            while len(
                block := file.read(_BLOCK_SAMPLES // file.channels, "float32", always_2d=True)
            ):
                frames += len(block)
                _check_length(file, frames)
                blocks.append(_as_16_bits(block))
            return Samples(file.samplerate, 2 if file.channels == 2 else 1, b"".join(blocks))
    except soundfile.LibsndfileError as error:
        raise AssetError(
            f"It is damaged, or in an unknown format ({error.error_string.rstrip('.')}). "
            "Save it again as WAV, OGG, MP3 or FLAC."
        ) from None


def _check_length(file: soundfile.SoundFile, frames: int) -> None:
    check_count(frames * file.channels, "or more samples", limits.MOST_SAMPLES, _SHORTEN)
    # A backend resamples it, so a few samples at a very low rate would become very many.
    check_count(-(-frames // file.samplerate), "or more seconds", limits.LONGEST_SOUND, _SHORTEN)


def _as_16_bits(block: NDArray[np.float32]) -> bytes:
    if block.shape[1] > 2:
        block = block.mean(axis=1)
    scaled = np.rint(np.nan_to_num(block).clip(-1, 1) * _FULL_SCALE)
    return bytes(scaled.clip(max=_FULL_SCALE - 1).astype("<i2").tobytes())
