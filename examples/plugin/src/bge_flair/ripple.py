"""A draw mode's `process`: it rewrites what the engine has projected, just before it is drawn."""

import math

from bge_core import Batch

REACH = 6.0
"""Canvas pixels that a corner sways to either side."""
WAVELENGTH = 80.0
"""Canvas pixels from one crest down to the next."""
PERIOD = 1.0
"""Seconds of game time in which a wave passes."""
WATER = "#0080ff"
TINT = 0.25
"""How far each colour goes toward `WATER`."""


def ripple(batch: Batch) -> None:
    """Show things as if under water: their corners sway, and their colours turn blue."""
    for index in range(batch.vertex_count):
        x, y = batch.get_point(index)
        turns = y / WAVELENGTH + batch.time / PERIOD
        batch.set_point(index, x + REACH * math.sin(2 * math.pi * turns), y)
    for row in range(batch.count):
        color = batch.get_color(row)
        batch.set_color(row, color.lerp(WATER, TINT).with_alpha(color.a))
