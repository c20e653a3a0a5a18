"""Decoding sound files."""

import sys
import wave

import numpy as np
import pytest
import soundfile

from bge_core import AssetError, MissingAssetError, PluginError, Samples
from bge_core.platform import load_sound
from tones import pitch_of, tone, write_tone


def decoded(path):
    samples = load_sound(str(path.parent), path.name)
    return samples, np.frombuffer(samples.data, "<i2") / 32768


@pytest.mark.parametrize("width", [1, 2, 3, 4])
def test_wav_of_every_width(tmp_path, width):
    wanted = tone(0.05, rate=22050)
    numbers = np.rint(wanted * 2 ** (8 * width - 1)).astype(int) + (128 if width == 1 else 0)
    with wave.open(str(tmp_path / "a.wav"), "wb") as file:
        file.setparams((1, width, 22050, 0, "NONE", ""))
        file.writeframes(
            b"".join(int(n).to_bytes(width, sys.byteorder, signed=width > 1) for n in numbers)
        )
    samples, found = decoded(tmp_path / "a.wav")
    assert (samples.rate, samples.channels) == (22050, 1)
    assert np.abs(found - wanted).max() <= (1 / 256 if width == 1 else 1 / 32768)


@pytest.mark.parametrize("kind", ["OGG", "MP3", "FLAC", "AIFF"])
def test_other_formats_load_whatever_their_names_say(tmp_path, kind):
    for name in (f"Été 1.{kind}", "misnamed.wav"):
        samples, found = decoded(write_tone(tmp_path / name, 0.5, 660, format=kind))
        assert samples.duration == pytest.approx(0.5, abs=0.001)
        assert pitch_of(found, 44100) == pytest.approx(660, abs=3)
        assert found.std() == pytest.approx(0.5 / 2**0.5, rel=0.05)


def test_floats_are_clipped_and_many_channels_are_mixed(tmp_path):
    soundfile.write(tmp_path / "a.wav", [[2, -2], [0.5, np.nan]], 8000, "FLOAT")
    assert list(decoded(tmp_path / "a.wav")[1]) == [32767 / 32768, -1, 0.5, 0]
    soundfile.write(tmp_path / "b.wav", [[0.5, 0.5, 0, 0]], 8000, "FLOAT")
    assert list(decoded(tmp_path / "b.wav")[1]) == [0.25]


def test_bad_files_are_named_with_the_cause(tmp_path):
    (tmp_path / "text.wav").write_text("not a sound at all")
    (tmp_path / "song.m4a").write_text("not a sound at all")
    write_tone(tmp_path / "empty.wav", 0)
    for name, cause in [("text.wav", "damaged"), ("song.m4a", ".ogg"), ("empty.wav", "no samples")]:
        with pytest.raises(AssetError, match=f"{name}.*{cause}"):
            decoded(tmp_path / name)
    with pytest.raises(MissingAssetError, match=r"empty\.wav"):
        decoded(tmp_path / "emty.wav")
    for arguments in [(8000, 3, b"123456"), (8000, 2, b"12")]:
        with pytest.raises(PluginError):
            Samples(*arguments)
