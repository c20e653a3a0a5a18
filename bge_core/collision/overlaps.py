"""Hits that involve tiles, one-way platforms or a third dimension."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core.collision.contacts import TOUCHING, Hit
from bge_core.collision.pieces import Piece, add_pieces
from bge_core.collision.probe import SKIN, UPWARD, Probe, probe_of
from bge_core.collision.shapes import Shape
from bge_core.math.vec3 import Vec3
from bge_core.tables.bodies import VELOCITY

if TYPE_CHECKING:
    from bge_core.collision.colliders import Collider

# How far beyond a side to look for a neighbour that continues it.
BEYOND = 1e-4


class WayOut:
    """A push that takes a probe out of a piece."""

    def __init__(self, piece: Piece, normal: Vec3, depth: float) -> None:
        self.piece = piece
        self.normal = normal
        self.depth = depth


def find_any_hit(mine: Collider, other: Collider, neighbours: list[Collider]) -> Hit | None:
    """Return the hit between any two colliders, if they overlap. For tiles it is the deepest."""
    is_swapped = mine._tiles is not None or (mine._one_way and other._tiles is None)
    mover = other if is_swapped else mine
    ground = mine if is_swapped else other
    hit = None
    if mover._tiles is None:
        probe = probe_of(mover)
        left = probe.x + mover._left
        bottom = probe.y + mover._bottom
        right = probe.x + mover._right
        top = probe.y + mover._top
        pieces: list[Piece] = []
        add_pieces(pieces, ground, left, bottom, right, top)
        around: list[Piece] = []
        if ground._is_deep and not is_swapped:
            for neighbour in neighbours:
                add_pieces(around, neighbour, left, bottom, right, top)
        way = find_way_out(probe, pieces, around, TOUCHING)
        if way is None:
            way = find_landing(probe, pieces, ground, _last_approach(mover, ground))
        if way is not None:
            hit = Hit(mine, other, -way.normal if is_swapped else way.normal, way.depth)
            hit.tile = way.piece.shape.tile
    return hit


def find_way_out(
    probe: Probe, pieces: list[Piece], around: list[Piece], least_depth: float
) -> WayOut | None:
    """Return the way out of the piece that it is deepest in, one-way pieces aside.

    It does not lead through a side that one of the pieces `around` continues.
    """
    way = None
    for piece in pieces:
        if not piece.shape.one_way:
            depth = -probe.gap(piece, 0.0, 0.0, 0.0)
            if depth > least_depth:
                least_depth = depth
                way = WayOut(piece, probe.normal(), depth)
    if way is not None and _is_closed(probe, way, around):
        piece = way.piece
        shortest = math.inf
        for normal in _sides_of(piece.shape, probe.shape._is_deep):
            depth = _height(piece, normal) - _centre(probe).dot(normal)
            side = WayOut(piece, normal, depth + _reach(probe, normal))
            if side.depth < shortest and not _is_closed(probe, side, around):
                shortest = side.depth
                way = side
    return way


def find_landing(probe: Probe, pieces: list[Piece], ground: Collider, fall: Vec3) -> WayOut | None:
    """Return the way up out of a one-way piece of `ground` that it entered by moving `fall`."""
    way = None
    deepest = TOUCHING
    for piece in pieces:
        if (
            piece.shape.one_way
            and piece.collider is ground
            and probe.gap(piece, 0.0, 0.0, 0.0) < -TOUCHING
        ):
            before = Probe(probe.shape, probe.x - fall.x, probe.y - fall.y, probe.z - fall.z)
            if before.cast(piece, fall.x, fall.y, fall.z, SKIN) <= 1.0:
                normal = before.normal()
                depth = _height(piece, normal) - _centre(probe).dot(normal)
                depth += _reach(probe, normal)
                if normal.y >= UPWARD and depth > deepest:
                    deepest = depth
                    way = WayOut(piece, normal, depth)
    return way


def point_at(x: float, y: float, z: float) -> Probe:
    """Return a probe of no size."""
    shape = Shape(0.0, 0.0, 0.0, 0.0)
    shape._deepen(0.0, 0.0)
    return Probe(shape, x, y, z)


def _last_approach(mover: Collider, ground: Collider) -> Vec3:
    """Return how far velocity moves one collider in a tick, as the other sees it."""
    game = mover._record.game
    velocity = mover._record.vector(VELOCITY) - ground._record.vector(VELOCITY)
    return velocity if game is None else velocity / game.tick_rate


def _reach(probe: Probe, normal: Vec3) -> float:
    return probe.reach(float(normal.x), float(normal.y), float(normal.z))


def _centre(probe: Probe) -> Vec3:
    shape = probe.shape
    return Vec3(
        probe.x + 0.5 * (shape.left + shape.right),
        probe.y + 0.5 * (shape.bottom + shape.top),
        probe.z + 0.5 * (shape._back + shape._front),
    )


def _height(piece: Piece, normal: Vec3) -> float:
    """Return how far along a normal the piece reaches, from the world's origin."""
    shape = piece.shape
    height = -math.inf
    if shape.points is None:
        box = Probe(shape, piece.at_x, piece.at_y, piece.at_z)
        height = _centre(box).dot(normal) + _reach(box, normal)
    else:
        for edge in shape._polygon_edges():
            height = max(
                height,
                (piece.at_x + edge.start_x) * normal.x + (piece.at_y + edge.start_y) * normal.y,
            )
    return height


def _sides_of(shape: Shape, has_depth: bool) -> list[Vec3]:
    sides = [Vec3(0.0, 1.0), Vec3(0.0, -1.0), Vec3(1.0, 0.0), Vec3(-1.0, 0.0)]
    if has_depth and shape._is_deep:
        sides += [Vec3(0.0, 0.0, 1.0), Vec3(0.0, 0.0, -1.0)]
    return sides + [Vec3(edge.normal_x, edge.normal_y) for edge in shape._polygon_edges()]


def _is_closed(probe: Probe, way: WayOut, around: list[Piece]) -> bool:
    """Whether a neighbour lies just beyond the side that a way leads through, near the probe."""
    piece = way.piece
    shape = piece.shape
    spot = _centre(probe)
    spot.x = min(max(spot.x, piece.at_x + shape.left + BEYOND), piece.at_x + shape.right - BEYOND)
    spot.y = min(max(spot.y, piece.at_y + shape.bottom + BEYOND), piece.at_y + shape.top - BEYOND)
    if shape._is_deep:
        spot.z = min(
            max(spot.z, piece.at_z + shape._back + BEYOND), piece.at_z + shape._front - BEYOND
        )
    spot += way.normal * (_height(piece, way.normal) - spot.dot(way.normal) + 0.5 * BEYOND)
    point = point_at(spot.x, spot.y, spot.z)
    if piece.collider._tiles is not None:
        around = list(around)
        add_pieces(around, piece.collider, spot.x, spot.y, spot.x, spot.y)
    return shape._radius == 0.0 and any(
        not other.shape.one_way and point.gap(other, 0.0, 0.0, 0.0) < 0.0 for other in around
    )
