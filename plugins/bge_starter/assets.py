"""Makes the pictures and sounds of a new game."""

from __future__ import annotations

import io
import math
import struct
import wave

from PIL import Image, ImageDraw

_OVERSAMPLING = 4
_SAMPLE_RATE = 22050
_LOUDEST_SAMPLE = 9000


def game_assets() -> dict[str, bytes]:
    """Return each file, by its path in the game's folder."""
    return {
        "art/ship.png": _ship(),
        "art/star.png": _star(),
        "art/rock.png": _rock(),
        "sounds/catch.wav": _glide(700, 1500, 0.14),
        "sounds/crash.wav": _glide(260, 50, 0.4),
    }


def _ship() -> bytes:
    picture, pen = _canvas(96, 64)
    pen.ellipse((112, 8, 272, 190), "#9be7ff")
    pen.ellipse((148, 34, 184, 70), "white")
    pen.ellipse((104, 170, 280, 250), "#4a5685")
    pen.ellipse((4, 106, 380, 226), "#d7deef")
    for x, y in ((72, 164), (152, 184), (232, 184), (312, 164)):
        pen.circle((x, y), 15, "#ff7a59")
    return _as_png(picture)


def _star() -> bytes:
    picture, pen = _canvas(48, 48)
    pen.polygon(_ring(96, [95, 44] * 5), "#ffc233")
    pen.polygon(_ring(96, [56, 26] * 5), "#fff3b8")
    return _as_png(picture)


def _rock() -> bytes:
    picture, pen = _canvas(72, 72)
    pen.polygon(_ring(144, [138, 122, 140, 130, 114, 140, 126, 138, 118, 134]), "#a5625a")
    for centre, radius in (((104, 104), 28), ((190, 160), 22), ((120, 200), 15)):
        pen.circle(centre, radius, "#74403f")
    return _as_png(picture)


def _ring(centre: float, reaches: list[int]) -> list[tuple[float, float]]:
    turn = math.tau / len(reaches)
    return [
        (centre + reach * math.sin(index * turn), centre - reach * math.cos(index * turn))
        for index, reach in enumerate(reaches)
    ]


def _canvas(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    picture = Image.new("RGBA", (width * _OVERSAMPLING, height * _OVERSAMPLING))
    return picture, ImageDraw.Draw(picture)


def _as_png(picture: Image.Image) -> bytes:
    stream = io.BytesIO()
    picture.reduce(_OVERSAMPLING).save(stream, "PNG")
    return stream.getvalue()


def _glide(first_hertz: float, last_hertz: float, seconds: float) -> bytes:
    """Return a WAV of a tone that slides and fades."""
    count = round(seconds * _SAMPLE_RATE)
    samples, phase = [], 0.0
    for index in range(count):
        done = index / count
        phase += math.tau * (first_hertz + (last_hertz - first_hertz) * done) / _SAMPLE_RATE
        samples.append(round(_LOUDEST_SAMPLE * (1 - done) * math.tanh(3 * math.sin(phase))))
    stream = io.BytesIO()
    with wave.open(stream, "wb") as file:
        file.setparams((1, 2, _SAMPLE_RATE, count, "NONE", ""))
        file.writeframes(struct.pack(f"={count}h", *samples))
    return stream.getvalue()
