"""Finds where the focus goes in a direction."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bge_core.ui.widget import Widget

# Up and down prefer the next row to a better-aligned one; left and right keep to their row.
_VERTICAL_WEIGHT = 4
_HORIZONTAL_DRIFT = 8
_FAR_BEHIND = 100000


def neighbour(start: Widget, others: list[Widget], x: int, y: int, wraps: bool) -> Widget | None:
    """Return the nearest of `others` in a direction, with y down, from the closest container.

    If there is none and it `wraps`, look again as if from beyond the opposite side.
    """
    container = start._parent
    while container is not None:
        inside = [each for each in others if each._is_within(container)]
        found = _nearest(start, inside, x, y, 0)
        if found is not None:
            return found
        container = container._parent
    if not wraps:
        return None
    behind = [each for each in others if _nearest(start, [each], -x, -y, 0) is not None]
    return _nearest(start, behind, x, y, _FAR_BEHIND)


def _nearest(start: Widget, others: list[Widget], x: int, y: int, behind: int) -> Widget | None:
    best = None
    best_cost = 0.0
    for other in others:
        right = other._x - start._x + (other._box_width - start._box_width) / 2
        down = other._y - start._y + (other._box_height - start._box_height) / 2
        ahead = right * x + down * y + behind
        own = (start._box_width if x != 0 else start._box_height) / 2
        theirs = (other._box_width if x != 0 else other._box_height) / 2
        if ahead > own and ahead > theirs:
            aside = abs(down if x != 0 else right)
            if x != 0:
                drift = max(0.0, aside - (start._box_height + other._box_height) / 2)
                cost = ahead - theirs + drift * _HORIZONTAL_DRIFT
            else:
                drift = max(0.0, aside - (start._box_width + other._box_width) / 2)
                cost = (ahead - theirs) * _VERTICAL_WEIGHT + drift
            cost += aside / 1000
            if best is None or cost < best_cost:
                best = other
                best_cost = cost
    return best
