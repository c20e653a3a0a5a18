"""numpy: sort and sweep, which lists the pairs and calls nothing for them."""

import numpy as np

from benchmarks.scenes import COLLIDER_COUNT, COLLIDER_SIZE, bodies
from benchmarks.trial import Trial


def sweep() -> Trial:
    items, index = bodies(COLLIDER_COUNT), np.arange(COLLIDER_COUNT)

    def frame() -> int:
        for body in items:
            body.move()
        x, y = np.array([body.x for body in items]), np.array([body.y for body in items])
        order = np.argsort(x)
        x, y = x[order], y[order]
        counts = np.searchsorted(x, x + COLLIDER_SIZE, "right") - index - 1
        i = index.repeat(counts)
        j = np.arange(len(i)) + (index + 1 - counts.cumsum() + counts).repeat(counts)
        hit = (x[i] - x[j]) ** 2 + (y[i] - y[j]) ** 2 <= COLLIDER_SIZE**2
        return len(np.c_[order[i[hit]], order[j[hit]]])

    return Trial(frame)
