"""A draw mode can rewrite what the engine has projected, just before it is drawn."""

import math

from bge_core import Batch, DrawMode

REACH = 10  # Canvas pixels to either side.
WAVELENGTH = 240  # Canvas pixels from one crest down to the next.


def wobble(batch: Batch) -> None:
    """Sway every corner from side to side, once a second."""
    for index in range(batch.vertex_count):
        x, y = batch.get_point(index)
        batch.set_point(index, x + REACH * math.sin(math.tau * (y / WAVELENGTH + batch.time)), y)


# No two installed modes may share a name, so this one starts with the plugin's.
WOBBLE = DrawMode("starter_name_wobble", process=wobble)
