"""Synthesises the effects in `sounds`."""

import wave
from pathlib import Path
from typing import Any

import numpy as np

SOUNDS = Path(__file__).with_name("sounds")
RATE = 11025
random = np.random.default_rng(3)


def tone(seconds: float, first_hertz: float, last_hertz: float) -> Any:
    """Return a soft square wave that slides between two pitches."""
    phase = np.cumsum(np.geomspace(first_hertz, last_hertz, int(seconds * RATE))) / RATE
    return np.tanh(3 * np.sin(2 * np.pi * phase))


def rumble(seconds: float, hertz: float) -> Any:
    """Return noise with nothing much above a pitch. It ends where it starts, so it can loop."""
    knots = random.uniform(-1, 1, int(seconds * hertz))
    places = np.linspace(0, len(knots), int(seconds * RATE), endpoint=False)
    return np.interp(places, np.arange(len(knots)), knots, period=len(knots))


def fading(samples: Any) -> Any:
    return samples * np.linspace(1, 0, len(samples)) ** 2


def save(name: str, samples: Any) -> None:
    with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
        file.setparams((1, 1, RATE, 0, "NONE", ""))
        file.writeframes(np.round(128 + 127 * samples).astype(np.uint8).tobytes())


if __name__ == "__main__":
    save("shot", 0.35 * fading(tone(0.16, 1500, 260)))
    save("burst", 0.8 * fading(rumble(0.4, 1400)))
    save("crash", fading(0.7 * rumble(0.9, 700) + 0.3 * tone(0.9, 160, 30)))
    save("engine", 0.3 * rumble(0.4, 500))
    save("wave", 0.35 * np.concatenate([fading(tone(0.14, f, f)) for f in (392, 523, 659, 784)]))
    save("click", 0.3 * fading(tone(0.05, 900, 900)))
