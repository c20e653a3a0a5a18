"""Cuts a face into triangles."""

from __future__ import annotations

Point = tuple[float, float, float]

# After this many cuts that were not ears, a face is a tangle, and looking for more is cubic.
_MOST_FORCED = 8


def triangulate(corners: list[Point]) -> list[tuple[int, int, int]]:
    """Return two fewer triangles than corners, as places in the list, wound as the face is."""
    xs, ys = _flatten(corners)
    ring = list(range(len(corners)))
    # Only a corner that is not convex can lie in the way of a cut.
    dents = [i for i in ring if _turn(xs, ys, i - 1, i, (i + 1) % len(ring)) < 0]
    if not dents:
        return [(0, i, i + 1) for i in range(1, len(ring) - 1)]
    dents = [i for i in ring if _turn(xs, ys, i - 1, i, (i + 1) % len(ring)) <= 0]
    triangles = []
    at = 0
    misses = 0
    forced = 0
    while len(ring) > 3:
        at %= len(ring)
        a, b, c = ring[at - 1], ring[at], ring[(at + 1) % len(ring)]
        # A face that crosses itself may have no ear left, and is then cut anywhere.
        if misses >= len(ring):
            forced += 1
        if misses >= len(ring) or forced > _MOST_FORCED or _is_ear(xs, ys, a, b, c, dents):
            triangles.append((a, b, c))
            del ring[at]
            if b in dents:
                dents.remove(b)
            misses = 0
        else:
            at += 1
            misses += 1
    triangles.append((ring[0], ring[1], ring[2]))
    return triangles


def _flatten(corners: list[Point]) -> tuple[list[float], list[float]]:
    """Return the corners as seen along the axis nearest the normal, running anticlockwise."""
    xs = [corner[0] - corners[0][0] for corner in corners]
    ys = [corner[1] - corners[0][1] for corner in corners]
    zs = [corner[2] - corners[0][2] for corner in corners]
    best = (xs, ys)
    largest = 0.0
    for across, up in [(xs, ys), (ys, zs), (zs, xs)]:
        area = 0.0
        for i in range(1, len(corners)):
            area += across[i - 1] * up[i] - across[i] * up[i - 1]
        if abs(area) > largest:
            largest = abs(area)
            best = (across, up) if area > 0 else (up, across)
    return best


def _turn(xs: list[float], ys: list[float], a: int, b: int, c: int) -> float:
    return (xs[b] - xs[a]) * (ys[c] - ys[a]) - (ys[b] - ys[a]) * (xs[c] - xs[a])


def _is_ear(xs: list[float], ys: list[float], a: int, b: int, c: int, dents: list[int]) -> bool:
    turn = _turn(xs, ys, a, b, c)
    if turn <= 0:
        return turn == 0
    # A face with a hole visits some places twice.
    own = [(xs[a], ys[a]), (xs[b], ys[b]), (xs[c], ys[c])]
    for i in dents:
        if _turn(xs, ys, c, a, i) >= 0 and _turn(xs, ys, a, b, i) >= 0:
            if _turn(xs, ys, b, c, i) >= 0 and (xs[i], ys[i]) not in own:
                return False
    return True
