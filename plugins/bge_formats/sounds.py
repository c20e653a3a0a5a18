"""Decodes sound files with libsndfile."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING

import numpy as np
import soundfile

from bge_core import AssetError, Samples

if TYPE_CHECKING:
    from pathlib import Path

    from numpy.typing import NDArray

_FULL_SCALE = 32768
_BLOCK_FRAMES = 1 << 20


def load_sound(path: Path) -> Samples:
    """Return a file's samples at its own rate. More than two channels are mixed into one."""
    blocks = []
    try:
        # From memory, so that the contents decide the format, and not the name.
        with soundfile.SoundFile(io.BytesIO(path.read_bytes())) as file:
            # The header's length is not trusted: streamed and cut-off files get it wrong.
            while len(block := file.read(_BLOCK_FRAMES, "float32", always_2d=True)):
                blocks.append(_as_16_bits(block))
            return Samples(file.samplerate, 2 if file.channels == 2 else 1, b"".join(blocks))
    except soundfile.LibsndfileError as error:
        raise AssetError(
            f"It is damaged, or in an unknown format ({error.error_string.rstrip('.')}). "
            "Save it again as WAV, OGG, MP3 or FLAC."
        ) from None


def _as_16_bits(block: NDArray[np.float32]) -> bytes:
    if block.shape[1] > 2:
        block = block.mean(axis=1)
    scaled = np.rint(np.nan_to_num(block).clip(-1, 1) * _FULL_SCALE)
    return bytes(scaled.clip(max=_FULL_SCALE - 1).astype("<i2").tobytes())
