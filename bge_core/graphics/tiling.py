"""Cuts a face along the edges of its repeating texture, since sampling never wraps."""

from __future__ import annotations

import math

_MOST_TILES = 4096
_SLACK = 1e-4  # Exporters round, so 1.00001 is no second tile.
_U = 3
_V = 4


def cut_into_tiles(corners: list[list[float]]) -> list[list[list[float]]]:
    """Return convex pieces with u and v from 0 to 1. A corner is [x, y, z, u, v]."""
    left, right = _span(corners, _U)
    top, bottom = _span(corners, _V)
    if (right - left) * (bottom - top) > _MOST_TILES:
        return [corners]
    return [piece for strip in _strips(corners, _U) for piece in _strips(strip, _V)]


def _span(corners: list[list[float]], axis: int) -> tuple[int, int]:
    values = [corner[axis] for corner in corners]
    first = math.floor(min(values) + _SLACK)
    return first, max(first + 1, math.ceil(max(values) - _SLACK))


def _strips(corners: list[list[float]], axis: int) -> list[list[list[float]]]:
    first, end = _span(corners, axis)
    strips = []
    for tile in range(first, end):
        strip = corners if tile == first else _clip(corners, axis, tile, 1.0)
        strip = strip if tile == end - 1 else _clip(strip, axis, tile + 1, -1.0)
        strip = [list(corner) for corner in strip]
        for corner in strip:
            corner[axis] = max(0.0, min(corner[axis] - tile, 1.0))
        if len(strip) >= 3:
            strips.append(strip)
    return strips


def _clip(corners: list[list[float]], axis: int, edge: int, side: float) -> list[list[float]]:
    kept = []
    for index in range(len(corners)):
        start, end = corners[index - 1], corners[index]
        before, after = (start[axis] - edge) * side, (end[axis] - edge) * side
        if before * after < 0:
            share = before / (before - after)
            kept.append([start[i] + (end[i] - start[i]) * share for i in range(len(start))])
        if after >= 0:
            kept.append(end)
    return kept
