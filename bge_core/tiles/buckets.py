"""An index of still boxes."""

from __future__ import annotations

import math

_SIDE = 512
_MOST_BUCKETS = 64
_FEW = 4  # Testing this many boxes is quicker than finding their buckets.


class Buckets:
    """Finds which of some boxes, each a least x and y and then a greatest, touch another."""

    def __init__(self, boxes: list[list[float]]) -> None:
        self._boxes = boxes
        self._buckets: dict[int, list[int]] = {}
        self._all = list(range(len(boxes)))
        self._large: list[int] = []
        self.box = [0.0, 0.0, 0.0, 0.0]
        """The box around them all."""
        if boxes:
            self.box = [min(box[side] for box in boxes) for side in (0, 1)]
            self.box += [max(box[side] for box in boxes) for side in (2, 3)]
        for index, box in enumerate(boxes):
            keys = _keys(box)
            if keys is None:
                self._large.append(index)
            else:
                for key in keys:
                    self._buckets.setdefault(key, []).append(index)

    def touching(self, left: float, top: float, right: float, bottom: float) -> list[int]:
        """Return their places in the list, in order."""
        keys = None if len(self._boxes) <= _FEW else _keys([left, top, right, bottom])
        if keys is None or len(keys) >= len(self._boxes):
            candidates = self._all
        else:
            candidates = list(self._large)
            for key in keys:
                candidates += self._buckets.get(key, [])
            candidates.sort()
        found: list[int] = []
        last = -1
        for candidate in candidates:
            index: int = candidate
            box: list[float] = self._boxes[index]
            if index != last and box[0] <= right and box[2] >= left:
                if box[1] <= bottom and box[3] >= top:
                    found.append(index)
            last = index
        return found


def _keys(box: list[float]) -> list[int] | None:
    """Return the buckets under a box, or None if it is too large for them to help."""
    if not ((box[2] - box[0]) / _SIDE + 1) * ((box[3] - box[1]) / _SIDE + 1) <= _MOST_BUCKETS:
        return None
    return [
        row * 65536 + column
        for row in range(math.floor(box[1] / _SIDE), math.floor(box[3] / _SIDE) + 1)
        for column in range(math.floor(box[0] / _SIDE), math.floor(box[2] / _SIDE) + 1)
    ]
