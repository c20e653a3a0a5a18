"""Sound files whose contents are known."""

import numpy as np
import soundfile


def tone(seconds, pitch=440, rate=44100, level=0.5):
    return level * np.sin(2 * np.pi * pitch * np.arange(round(seconds * rate)) / rate)


def write_tone(path, seconds, pitch=440, rate=44100, **options):
    soundfile.write(path, tone(seconds, pitch, rate), rate, **options)
    return path


def pitch_of(samples, rate):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)
