"""A few figures of a game's state, by which a replay is seen to have diverged."""

from __future__ import annotations

import math
import random
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bge_core.game.game import Game

# `math` may differ in its last digits between machines.
_TOLERANCE = 1e-6
_FARTHEST = 1e15


def checkpoint(game: Game) -> list[Any]:
    """Return the values of a "check" event. They are part of the format, and must never change."""
    records = game._world.directory.by_id.values()
    total = 0.0
    for record in records:
        position = record.entity.position
        weighted = position.x + 2 * position.y + 3 * position.z
        if abs(weighted) < _FARTHEST:
            total += weighted
    state = random.getstate()
    draw = random.getrandbits(30)
    random.setstate(state)
    return [len(game._world.directory.by_id), total, draw]


def difference(then: list[Any], now: list[Any]) -> str | None:
    """Return how two checkpoints differ, if they do."""
    if then[0] != now[0]:
        return f"the count of entities is {now[0]}, and was {then[0]}"
    if then[2] != now[2]:
        return "the game has drawn other random numbers"
    if not math.isclose(then[1], now[1], rel_tol=_TOLERANCE / 1000, abs_tol=_TOLERANCE):
        return "entities are in other places"
    return None
