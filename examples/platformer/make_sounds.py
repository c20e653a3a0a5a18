"""Synthesises the effects and the tune in `sounds`. Run it after changing them."""

from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

Wave = NDArray[np.float64]
EFFECT_RATE, MUSIC_RATE = 11025, 22050
QUAVER = 0.21
# Semitones from middle C. A dash holds the note before it.
TUNE = """
12 - 16 19 21 - 19 16   17 - 21 17 12 - 14 16   14 - 19 23 26 - 23 19   24 - 19 16 19 - - -
21 - 24 21 16 - 19 21   17 21 24 21 17 - 16 14  14 16 17 19 23 - 19 14  12 - 16 - 12 - - -
"""
BASS = [-12, -7, -5, -12, -15, -7, -5, -12]


def tone(start: float, end: float, seconds: float, rate: int = EFFECT_RATE, edge: int = 3) -> Wave:
    """A fading glide between two pitches. More `edge`, in odd harmonics, makes it squarer."""
    count = round(seconds * rate)
    hertz = 261.63 * 2 ** (np.linspace(start, end, count) / 12)
    phase = np.cumsum(hertz) * 2 * np.pi / rate
    wave = np.zeros(count)
    for harmonic in range(1, 2 * edge, 2):
        wave += np.sin(harmonic * phase) / harmonic * (harmonic * hertz < rate / 2)
    wave *= np.minimum(np.arange(count) / (0.004 * rate), 1) * np.linspace(1, 0, count)
    return wave


def jingle(pitches: list[int], seconds: float) -> Wave:
    """The last note rings on."""
    notes = [tone(pitch, pitch, seconds) for pitch in pitches[:-1]]
    return np.concatenate([*notes, tone(pitches[-1], pitches[-1], 2.5 * seconds)])


def music() -> Wave:
    step = round(QUAVER * MUSIC_RATE)
    notes = TUNE.split()
    track = np.zeros(step * len(notes))
    hiss = np.random.default_rng(1).uniform(-1, 1, 500) * np.linspace(1, 0, 500)

    def mix(index: int, wave: Wave) -> None:
        track[index * step : index * step + len(wave)] += wave

    for index, note in enumerate(notes):
        if note != "-":
            length = 1
            while notes[index + length : index + length + 1] == ["-"]:
                length += 1
            mix(index, 0.13 * tone(int(note), int(note), length * QUAVER * 0.98, MUSIC_RATE, 2))
        low = BASS[index // 8] + (0, 12, 7, 12)[index % 4]
        mix(index, 0.15 * tone(low, low, QUAVER * 0.9, MUSIC_RATE, 2))
        mix(index, hiss * (0.05 if index % 4 == 2 else 0.015))
    return track


def main() -> None:
    folder = Path(__file__).parent / "sounds"
    folder.mkdir(exist_ok=True)
    effects = {
        "jump": tone(2, 16, 0.13),
        "coin": jingle([23, 28], 0.05),
        "stomp": tone(7, -14, 0.12),
        "bounce": tone(-10, 22, 0.25),
        "hurt": tone(12, -18, 0.35),
        "checkpoint": jingle([12, 16, 19], 0.07),
        "win": jingle([12, 16, 19, 24, 19, 28], 0.1),
        "lose": jingle([7, 3, 2, 0], 0.14),
    }
    for name, wave in effects.items():
        soundfile.write(folder / f"{name}.wav", 0.35 * wave, EFFECT_RATE, "PCM_U8")
    # An MP3 goes to Roku as it is, so its size is chosen here.
    soundfile.write(
        folder / "theme.mp3", music(), MUSIC_RATE, compression_level=0.95, bitrate_mode="CONSTANT"
    )


if __name__ == "__main__":
    main()
