"""The shape of the circuit. The start line is at the first point."""

import math

from bge_core import Vec3

SIZE = 1024
"""Units along each side of the square that holds it."""
HALF_WIDTH = 34
POINT_COUNT = 120


def _centre(index: int) -> Vec3:
    angle = math.tau * index / POINT_COUNT
    radius = 350 + 52 * math.cos(2 * angle) + 42 * math.sin(3 * angle + 1.2)
    return Vec3(radius * math.cos(angle), 0, -radius * math.sin(angle))


POINTS = [_centre(index) for index in range(POINT_COUNT)]


def point(index: int) -> Vec3:
    """Return a point of the centre line. The index may run on, lap after lap."""
    return POINTS[index % POINT_COUNT]


def direction(index: int) -> Vec3:
    """Return the way that the road runs at a point."""
    return (point(index + 1) - point(index - 1)).normalized()


def beside(index: int, distance: float) -> Vec3:
    """Return the place that is a number of units to the driver's right of a point."""
    ahead = direction(index)
    return point(index) + Vec3(-ahead.z, 0, ahead.x) * distance


def follow(index: int, position: Vec3) -> int:
    """Return the neighbouring index if it is nearer. A cut across the middle gains no lap."""
    distance = position.distance_to(point(index))
    for neighbour in (index + 1, index - 1):
        if position.distance_to(point(neighbour)) < distance:
            return neighbour
    return index
