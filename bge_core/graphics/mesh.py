"""The triangles of a model."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core import checks, limits
from bge_core.errors import BadValueError
from bge_core.graphics.bitmap import Bitmap, Region
from bge_core.graphics.triangulation import Point, triangulate
from bge_core.math.color import Color
from bge_core.math.vec3 import to_vec3

if TYPE_CHECKING:
    from collections.abc import Iterable

    from bge_core.math.color import ColorLike
    from bge_core.math.vec3 import VectorLike

_WHOLE: list[tuple[int, int, int]] = [(0, 1, 2)]


class Mesh:
    """Triangles that share vertices. Any number of models can show one mesh.

    A face lists three or more indexes into `vertices`, anticlockwise from outside, and may be
    concave. `colors`, `textures` and `texture_points` each have one entry a face, which may be
    None. Texture points, one a corner, run from (0, 0), top left, to (1, 1), and repeat beyond.
    """

    def __init__(
        self,
        vertices: Iterable[VectorLike],
        faces: Iterable[Iterable[int]],
        *,
        colors: Iterable[ColorLike | None] | None = None,
        textures: Iterable[Bitmap | Region | None] | Bitmap | Region | None = None,
        texture_points: Iterable[Iterable[VectorLike] | None] | None = None,
    ) -> None:
        points = _listed(vertices, "A mesh", "vertices", limits.MOST_VERTICES)
        self.vertices: list[Point] = [_vertex(vertex) for vertex in points]
        """(x, y, z) triples, in units."""
        self.faces: list[tuple[int, int, int]] = []
        """Triangles: triples of indexes into `vertices`."""
        self.colors: list[Color | None] = []
        """Each triangle's colour, or None."""
        self.textures: list[Bitmap | Region | None] = []
        """Each triangle's picture, or None."""
        self.texture_points: list[list[tuple[float, float]] | None] = []
        """Each triangle's three (u, v), from the picture's top left, or None."""
        given = _listed(faces, "A mesh", "faces", limits.MOST_TRIANGLES)
        _check_triangles(given)
        if isinstance(textures, (Bitmap, Region)):
            textures = [textures] * len(given)
        tints = _per_face("colors", colors, len(given))
        images = _per_face("textures", textures, len(given))
        texels = _per_face("texture_points", texture_points, len(given))
        for number in range(len(given)):
            corners = _indexes(number, given[number], len(self.vertices))
            self._add_face(number, corners, tints[number], images[number], texels[number])

    def __repr__(self) -> str:
        return f"<Mesh of {len(self.faces)} triangles>"

    def _add_face(self, number: int, corners: list[int], tint: Any, image: Any, uvs: Any) -> None:
        color = None if tint is None else Color.of(tint)
        texels = None if uvs is None else [_texel(uv) for uv in uvs]
        if image is not None and not isinstance(image, (Bitmap, Region)):
            raise checks.wrong_kind("A texture", "a Bitmap (from load_bitmap) or a Region", image)
        count = 0 if texels is None else len(texels)
        if count != len(corners) and (image is not None or texels is not None):
            raise BadValueError(
                f"Face {number} has {len(corners)} corners and {count} texture points. "
                "Give `texture_points` a (u, v) for each corner."
            )
        cuts = _WHOLE if len(corners) == 3 else triangulate([self.vertices[i] for i in corners])
        for a, b, c in cuts:
            self.faces.append((corners[a], corners[b], corners[c]))
            self.colors.append(color)
            self.textures.append(image)
            if texels is None:
                self.texture_points.append(None)
            else:
                self.texture_points.append([texels[a], texels[b], texels[c]])


def _listed(values: Any, owner: str, what: str, limit: int) -> list[Any]:
    """Return a new list, reading no further than the limit: an iterator may never end."""
    if isinstance(values, (list, tuple)):
        _check_count(owner, len(values), what, limit)
        return list(values)
    items = []
    for item in values:
        items.append(item)
        if len(items) > limit:
            _check_count(owner, len(items), "or more " + what, limit)
    return items


def _check_count(owner: str, count: int, what: str, limit: int) -> None:
    if count > limit:
        raise BadValueError(limits.excess(owner, count, what, limit, "Simplify it."))


def _check_triangles(faces: list[Any]) -> None:
    """Count them before any face is cut up. Each face is left as a list or a tuple."""
    count = 0
    for number in range(len(faces)):
        face = faces[number]
        if not isinstance(face, (list, tuple)) or len(face) > limits.MOST_CORNERS:
            name = f"Face {number}"
            try:
                faces[number] = _listed(face, name, "corners", limits.MOST_CORNERS)
            except TypeError:
                raise checks.wrong_kind(name, "indexes, such as (0, 1, 2)", face) from None
        count += len(faces[number]) - 2
    _check_count("A mesh", count, "triangles", limits.MOST_TRIANGLES)


def _vertex(value: VectorLike) -> Point:
    at = to_vec3(value, "A vertex")
    if not math.isfinite(at.x + at.y + at.z):
        raise BadValueError(f"A vertex must be finite, not ({at.x}, {at.y}, {at.z}).")
    return (float(at.x), float(at.y), float(at.z))


def _texel(value: VectorLike) -> tuple[float, float]:
    at = to_vec3(value, "A texture point")
    if not math.isfinite(at.x + at.y):
        raise BadValueError(f"A texture point must be finite, not ({at.x}, {at.y}).")
    return (float(at.x), float(at.y))


def _per_face(name: str, values: Any, count: int) -> list[Any]:
    if values is None:
        return [None] * count
    if isinstance(values, (str, int, Color)):
        raise checks.wrong_kind(name, "a list with one entry a face", values)
    entries = list(values)
    if len(entries) != count:
        raise BadValueError(f"{name} needs one entry a face: {count}, not {len(entries)}.")
    return entries


def _indexes(number: int, given: Any, vertex_count: int) -> list[int]:
    if len(given) < 3:
        raise BadValueError(f"Face {number} needs at least 3 corners, not {len(given)}.")
    corners = []
    for index in given:
        if not (isinstance(index, int) and 0 <= index < vertex_count):
            what = f"With {vertex_count} vertices, an index of face {number}"
            index = checks.whole(what, index, 0, vertex_count - 1)
        corners.append(index)
    return corners
