"""Trials of giving and reading raw pixels."""

from __future__ import annotations

import numpy as np

from bge_conformance.trials import BLUE, GREEN, RED, Trials, expect
from bge_core import Graphics, Renderer

PIXELS = Trials()


@PIXELS.trial(
    "pixels.round_trip", "Pixels go in and come out as RGBA, top row first, at any width."
)
def _round_trip(backend: str) -> None:
    with Graphics(backend) as graphics:
        for width, height in ((1, 1), (3, 5), (7, 2), (33, 17)):
            pixels = (np.arange(height * width * 4) * 37 % 251).reshape(height, width, 4)
            pixels[..., 3] = 255
            bitmap = graphics.create_bitmap(width, height, pixels.astype(np.uint8).tobytes())
            expect(bitmap, pixels, f"A {width}x{height} bitmap")


@PIXELS.trial("pixels.straight_alpha", "Pixels that are given or read are not premultiplied.")
def _straight_alpha(backend: str) -> None:
    color = (250, 120, 30, 128)
    with Graphics(backend) as graphics:
        # Half a level lost to premultiplying by a half comes back doubled.
        expect(graphics.create_bitmap(2, 2, bytes(color) * 4), color, "A given bitmap", 2)
        drawn = graphics.create_bitmap(2, 2)
        Renderer(drawn).draw_rectangle(0, 0, 2, 2, color)
        expect(drawn, color, "A bitmap that was drawn on", 2)


@PIXELS.trial(
    "pixels.read_between_draws", "Reading shows all that was drawn, and disturbs nothing."
)
def _read_between_draws(backend: str) -> None:
    with Graphics(backend) as graphics:
        bitmap = graphics.create_bitmap(3, 2)
        renderer = Renderer(bitmap)
        pixels = np.zeros((2, 3, 4), int)
        for x, y, color in ((0, 0, RED), (2, 1, GREEN), (0, 0, BLUE)):
            expect(bitmap, pixels, "Before a draw")
            renderer.draw_rectangle(x, y, 1, 1, color)
            pixels[y, x] = color
            expect(bitmap, pixels, "After a draw")


@PIXELS.trial("pixels.large_bitmap", "A bitmap of 4,096 pixels across keeps every one of them.")
def _large_bitmap(backend: str) -> None:
    pixels = np.full((2, 4096, 4), 255, np.uint8)
    pixels[..., 0], pixels[..., 1] = np.divmod(np.arange(4096) * 15, 256)
    with Graphics(backend) as graphics:
        target = graphics.create_bitmap(16, 2)
        Renderer(target).draw_image(graphics.create_bitmap(4096, 2, pixels.tobytes()), -4080, 0)
        expect(target, pixels[:, -16:], "Its right end")
