"""Draws the pictures in `art`. They are files because a Roku cannot draw gradients."""

from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

ART = Path(__file__).with_name("art")
random = np.random.default_rng(6)


def grid(size: int) -> tuple[Any, Any, Any]:
    """Return x, y and the distance from the centre for each pixel, where the edges are at 1."""
    x, y = np.meshgrid(*[(np.arange(size) + 0.5) * 2 / size - 1] * 2)
    return x, y, np.hypot(x, y)


def ramp(level: Any, stops: dict[Any, Any]) -> Image.Image:
    """Return a paletted picture of levels from 0 to 1, coloured between RGBA stops."""
    picture = Image.fromarray(np.round(np.clip(level, 0, 1) * 255).astype(np.uint8))
    steps = np.linspace(0, 1, 256)
    channels = [np.interp(steps, list(stops), each) for each in zip(*stops.values(), strict=True)]
    picture.putpalette(np.stack(channels, -1).round().astype(np.uint8).tobytes(), "RGBA")
    return picture


def corona() -> Image.Image:
    x, y, distance = grid(256)
    angle = np.arctan2(y, x)
    streaks = sum(np.sin(angle * n + random.uniform(0, 7)) for n in (5, 8, 13, 19, 29, 37, 47))
    level = (1 + 0.055 * streaks * np.clip(distance * 5, 0, 1)) / (1 + (distance * 2.7) ** 1.5)
    stops = {
        0: (0, 0, 0, 255),
        0.12: (16, 10, 38, 255),
        0.28: (72, 30, 68, 255),
        0.48: (158, 66, 58, 255),
        0.72: (234, 138, 56, 255),
        1: (255, 232, 160, 255),
    }
    return ramp(np.round(level * 127) / 127, stops)


def glow() -> Image.Image:
    level = np.interp(grid(96)[2], [0, 0.5, 0.56, 0.75, 1], [1, 0.8, 0.5, 0.15, 0])
    stops = {0: (255, 220, 130, 0), 0.75: (255, 244, 200, 255), 1: (255, 255, 255, 255)}
    return ramp(level, stops)


def planet() -> Image.Image:
    """Lit from the left."""
    x, y, distance = grid(128)
    z = np.sqrt(np.clip(1 - distance**2, 0, 1))
    latitude = y + 0.04 * np.sin(7 * x + 5 * y)
    bands = 0.86 + 0.08 * np.sin(13 * latitude) + 0.06 * np.sin(29 * latitude + 1)
    light = 0.16 + 0.95 * np.clip(0.2 + 0.3 * z - 0.85 * x, 0, 1) ** 0.8
    shade = np.clip(bands * light, 0, 1) * (distance < 1.05)
    pixels = np.stack([np.round(shade * 63) / 63, np.clip((1 - distance) * 64, 0, 1)], -1)
    return Image.fromarray((pixels * 255).round().astype(np.uint8))


def stars() -> Image.Image:
    level = np.zeros((1024, 1024))
    x, y = random.integers(0, 1024, (2, 700))
    level[y, x] = random.uniform(0.4, 1, 700) ** 3 * np.clip(grid(1024)[2][y, x] * 2 - 0.3, 0, 1)
    return ramp(np.round(level * 7) / 7, {0: (225, 230, 255, 0), 1: (225, 230, 255, 255)})


def icon(size: int, *polygons: tuple[int, Any]) -> Image.Image:
    """Return polygons, in a square from -1 to 1, each with its grey, smoothed and outlined."""
    picture = Image.new("LA", (size * 8, size * 8))
    for grey, points in polygons:
        corners = [((x + 1) * size * 4, (y + 1) * size * 4) for x, y in points]
        ImageDraw.Draw(picture).polygon(corners, (grey, 255), (25, 255), 6)
    return picture.resize((size, size), Image.Resampling.BOX)


def spikes(count: int, outer: float, inner: float) -> list[tuple[float, float]]:
    angles = np.arange(2 * count) * np.pi / count
    radii = np.resize([outer, inner], 2 * count)
    return list(zip(radii * np.sin(angles), -radii * np.cos(angles), strict=True))


PICTURES = {
    "corona": corona(),
    "glow": glow(),
    "planet": planet(),
    "stars": stars(),
    "ship": icon(
        40,
        (255, [(1, 0), (-0.85, 0.75), (-0.5, 0), (-0.85, -0.75)]),
        (70, [(0.45, 0), (-0.05, 0.2), (-0.2, 0), (-0.05, -0.2)]),
    ),
    "prize": icon(44, (255, spikes(5, 1, 0.5))),
    "arrow": icon(24, (255, [(0.9, 0), (-0.7, 0.8), (-0.7, -0.8)])),
}

if __name__ == "__main__":
    for name, picture in PICTURES.items():
        picture.save(ART / f"{name}.png", optimize=True)
