"""What passes from ordering the moving things to threading them through the static ones."""

from __future__ import annotations

from bge_core.arrays import floats, grow, ints


class Units:
    """Runs of draw-list rows, far to near. A run is an object or a cluster, and is drawn whole."""

    def __init__(self) -> None:
        self.count = 0
        self.background_count = 0
        """How many of the first are on lower layers, and so go before everything else."""
        self.rows = ints(0)
        """Row numbers in drawing order. It has room for every row of the draw list."""
        self.starts = ints(1)
        """Where each unit begins in `rows`, and after the last, where that ends."""
        self.places = floats(0)
        """A world x, y and z for each unit."""

    def reserve(self, capacity: int) -> None:
        """Make room for this many units."""
        grow(self.starts, capacity + 1)
        grow(self.places, 3 * capacity)
