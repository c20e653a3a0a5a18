"""What lies along a ray, or in an area."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.collision.colliders import ALL_FLAGS
from bge_core.collision.contacts import TOUCHING
from bge_core.collision.overlaps import BEYOND, point_at
from bge_core.collision.pieces import Piece, add_pieces, colliders_in
from bge_core.collision.probe import MISSED, SKIN
from bge_core.errors import BadValueError
from bge_core.game.entity import GameEntity

if TYPE_CHECKING:
    from bge_core.collision.colliders import Collider
    from bge_core.collision.probe import Probe
    from bge_core.collision.table import Collisions
    from bge_core.math.vec3 import Vec3

_FILTER_NAMES = ["flags", "ignore", "solid_only", "tag"]
# A ray is looked up a stretch at a time, so that it costs what lies along it up to its hit.
_FIRST_STRETCH = 64.0
_STRETCH_GROWTH = 1.125


class RayHit:
    """Where a ray enters a collider."""

    def __init__(self, piece: Piece, point: Vec3, normal: Vec3, distance: float) -> None:
        self.collider = piece.collider
        """The collider that was met."""
        self.entity: GameEntity = piece.collider._record.entity
        """The entity that has the collider."""
        self.point = point
        """In the world."""
        self.normal = normal
        """A unit vector out of the collider."""
        self.distance = distance
        """Units from the ray's origin."""
        self.tile: Any = piece.shape.tile
        """Which tile, for a `TileCollider`."""

    def __repr__(self) -> str:
        return f"<RayHit {self.entity!r} point={self.point!r} normal={self.normal!r}>"


class Overlap:
    """A collider that an area query found."""

    def __init__(self, collider: Collider) -> None:
        self.collider = collider
        """The collider that was found."""
        self.entity: GameEntity = collider._record.entity
        """The entity that has the collider."""
        self.tiles: list[Any] = []
        """The tiles in the area, for a `TileCollider`."""

    def __repr__(self) -> str:
        return f"<Overlap {self.entity!r} {self.collider!r}>"


class Query:
    """A question about the colliders that pass some filters."""

    def __init__(
        self,
        table: Collisions,
        *,
        flags: int = ALL_FLAGS,
        tag: str | None = None,
        ignore: GameEntity | None = None,
        solid_only: bool = False,
        **unknown: Any,
    ) -> None:
        if unknown:
            raise checks.unknown_option(self, unknown, _FILTER_NAMES)
        if tag is not None and not isinstance(tag, str):
            raise checks.wrong_kind("tag", "a string", tag)
        if ignore is not None and not isinstance(ignore, GameEntity):
            raise checks.wrong_kind("ignore", "a GameEntity", ignore)
        self._table = table
        self._flags = checks.whole("flags", flags, 0, ALL_FLAGS)
        self._tag = tag
        self._ignore = ignore
        self._solid_only = solid_only

    def pieces_in(self, left: float, bottom: float, right: float, top: float) -> list[Piece]:
        """Return the pieces near a box, oldest first."""
        pieces: list[Piece] = []
        for collider in colliders_in(
            self._table, left, bottom, right, top, self._flags, self._ignore
        ):
            record = collider._record
            if (collider.solid or not self._solid_only) and (
                self._tag is None
                or (collider._tags is not None and self._tag in collider._tags)
                or (record.tags is not None and self._tag in record.tags)
            ):
                add_pieces(pieces, collider, left, bottom, right, top)
        return pieces

    def overlaps(self, probe: Probe, least_depth: float) -> list[Overlap]:
        """Return the colliders that a probe is at least this deep in."""
        shape = probe.shape
        x = probe.x
        y = probe.y
        found: list[Overlap] = []
        for piece in self.pieces_in(
            x + shape.left, y + shape.bottom, x + shape.right, y + shape.top
        ):
            if probe.gap(piece, 0.0, 0.0, 0.0) <= -least_depth:
                if not found or found[-1].collider is not piece.collider:
                    found.append(Overlap(piece.collider))
                if piece.collider._tiles is not None:
                    found[-1].tiles.append(piece.shape.tile)
        return found

    def cast_ray(self, origin: Vec3, vector: Vec3, wants_all: bool) -> list[RayHit]:
        """Return where a ray first enters each collider, nearest first, or at least the nearest."""
        length = vector.length()
        if not math.isfinite(length + origin.length()):
            raise BadValueError(
                f"A ray needs a finite origin and length, not {origin!r} and {length}. "
                "Give the farthest distance that matters."
            )
        ray = point_at(origin.x, origin.y, origin.z)
        hits: list[RayHit] = []
        reached = 0.0
        stretch = _FIRST_STRETCH
        while reached < length and (wants_all or not hits):
            start = origin + vector * (reached / length)
            reached = min(reached + stretch, length)
            stretch *= _STRETCH_GROWTH
            end = origin + vector * (reached / length)
            for piece in self.pieces_in(
                min(start.x, end.x) - SKIN,
                min(start.y, end.y) - SKIN,
                max(start.x, end.x) + SKIN,
                max(start.y, end.y) + SKIN,
            ):
                part = ray.cast(piece, vector.x, vector.y, vector.z, 0.0)
                if part < MISSED and ray.first_gap > -TOUCHING and part * length <= reached + SKIN:
                    point = origin + vector * part
                    _keep(hits, RayHit(piece, point, ray.normal(), part * length), piece)
        hits.sort(key=_distance)
        return hits


def _keep(hits: list[RayHit], hit: RayHit, piece: Piece) -> None:
    """Add a hit, unless its collider has a better one."""
    is_first = True
    for index in range(len(hits)):
        earlier = hits[index]
        if earlier.collider is hit.collider:
            is_first = False
            lead = earlier.distance - hit.distance
            if lead > SKIN or (lead > -SKIN and _is_in_seam(earlier, piece)):
                hits[index] = hit
    if is_first:
        hits.append(hit)


def _is_in_seam(hit: RayHit, piece: Piece) -> bool:
    """Whether a hit's normal runs along or into the tile next to its own."""
    spot = hit.point + hit.normal * BEYOND
    return point_at(spot.x, spot.y, spot.z).gap(piece, 0.0, 0.0, 0.0) < SKIN


def _distance(hit: RayHit) -> float:
    return hit.distance
