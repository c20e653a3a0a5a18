"""What a scene object declares its shape with."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.errors import BadValueError
from bge_core.graphics.bitmap import Bitmap, Region
from bge_core.graphics.graphics import source_columns
from bge_core.graphics.tiling import cut_into_tiles
from bge_core.math.color import Color
from bge_core.math.vec3 import to_vec3
from bge_core.render.world.objects import (
    PART_ALL,
    PART_BACK,
    PART_FLAT,
    PART_MATERIAL,
    PART_OUTLINE,
    PART_TEXTURED,
    POINT_SIZE,
    SHAPE_ELLIPSE,
    SHAPE_IMAGE,
    SHAPE_LINE,
    SHAPE_POLYGON,
    SHAPE_RECTANGLE,
    SHAPE_TEXTURED,
)

if TYPE_CHECKING:
    from collections.abc import Sequence

    from bge_core.graphics.mesh import Mesh
    from bge_core.math.color import ColorLike
    from bge_core.math.vec3 import VectorLike

PARTS_OF_FRAME = PART_FLAT | PART_OUTLINE
NO_SLOTS: list[int] = []
_NO_SOURCE = [0, 0, 0, 0, 0]
_IN_LISTS = -1


class Geometry:
    """Collects primitives in the drawable's own space: +x right, +y up, facing +z.

    They are drawn in the order given. A primitive's `color` is multiplied by the drawable's.
    The engine applies the drawable's anchor, flips, size, outline and the rest.
    """

    def __init__(self, target: Bitmap) -> None:
        self.graphics = target.graphics
        """For a type that makes bitmaps of its own."""
        self._target = target
        self._primitives: list[int] = []
        self._points: list[float] = []
        self._slots = NO_SLOTS
        self._frame_point = -1
        # An uncoloured quad (1), and then its frame (2), wait in the fields below, from which a
        # kernel writes them. Anything more moves them to the lists.
        self._quads = 0
        self._shape = self._parts = self._slot = self._source_x = self._source_y = 0
        self._left = self._top = self._width = self._height = 0.0
        self._frame_left = self._frame_top = self._frame_width = self._frame_height = 0.0

    def add_polygon(
        self,
        points: Sequence[VectorLike],
        *,
        color: ColorLike | None = None,
        two_sided: bool = False,
    ) -> None:
        """Add a flat polygon, which may be concave. From its front, points run anticlockwise."""
        if len(points) < 3:
            raise BadValueError(f"A polygon needs at least 3 points, not {len(points)}.")
        parts = PART_ALL | PART_BACK if two_sided else PART_ALL
        self._begin(SHAPE_POLYGON, parts, len(points), color, _NO_SOURCE)
        for point in points:
            self._add_point(point, 0.0, 0.0)

    def add_textured_polygon(
        self,
        points: Sequence[VectorLike],
        image: Bitmap | Region,
        texture_points: Sequence[VectorLike],
        *,
        color: ColorLike | None = None,
    ) -> None:
        """Add a convex polygon. Texture points run from (0, 0), top left, to (1, 1)."""
        if len(points) < 3 or len(points) != len(texture_points):
            raise BadValueError(
                "A textured polygon needs at least 3 points and as many texture points, "
                f"not {len(points)} and {len(texture_points)}."
            )
        self._begin(SHAPE_TEXTURED, PART_ALL, len(points), color, self._source(image))
        for index in range(len(points)):
            texel = to_vec3(texture_points[index], "A texture point")
            self._add_point(points[index], texel.x, texel.y)

    def add_mesh(self, mesh: Mesh) -> None:
        """Add every triangle of a mesh, in its own colour and texture."""
        vertices = mesh.vertices
        last_image: Bitmap | Region | None = None
        source = _NO_SOURCE
        for index in range(len(mesh.faces)):
            color = mesh.colors[index]
            image = mesh.textures[index]
            texels = mesh.texture_points[index]
            face = mesh.faces[index]
            if image is None or texels is None:
                self._begin(SHAPE_POLYGON, PART_ALL, 3, color, _NO_SOURCE)
                for corner in face:
                    x, y, z = vertices[corner]
                    self._points += [x, y, z, 0.0, 0.0]
            else:
                if image is not last_image:
                    last_image = image
                    source = self._source(image)
                corners = []
                is_tiled = False
                for place in range(3):
                    x, y, z = vertices[face[place]]
                    u, v = texels[place]
                    is_tiled = is_tiled or u < 0 or u > 1 or v < 0 or v > 1
                    corners.append([x, y, z, u, v])
                for piece in cut_into_tiles(corners) if is_tiled else [corners]:
                    self._begin(SHAPE_TEXTURED, PART_ALL | PART_MATERIAL, len(piece), color, source)
                    for point in piece:
                        self._points += point

    def add_line(
        self, start: VectorLike, end: VectorLike, *, color: ColorLike | None = None
    ) -> None:
        """Add a line, as many pixels wide as the drawable's `outline_width`, in every mode."""
        self._begin(SHAPE_LINE, PART_BACK, 2, color, _NO_SOURCE)
        self._add_point(start, 0.0, 0.0)
        self._add_point(end, 0.0, 0.0)

    def add_rectangle(
        self,
        left: float,
        top: float,
        width: float,
        height: float,
        *,
        color: ColorLike | None = None,
    ) -> None:
        """Add a rectangle that reaches right and down from (left, top)."""
        self._add_shape(SHAPE_RECTANGLE, color, left, top, width, height)

    def add_ellipse(
        self,
        left: float,
        top: float,
        width: float,
        height: float,
        *,
        color: ColorLike | None = None,
    ) -> None:
        """Add the ellipse that fits the rectangle reaching right and down from (left, top)."""
        self._add_shape(SHAPE_ELLIPSE, color, left, top, width, height)

    def add_image(
        self,
        image: Bitmap | Region,
        left: float = 0.0,
        top: float = 0.0,
        *,
        color: ColorLike | None = None,
        is_framed: bool = False,
    ) -> None:
        """Add an image, one texel a unit, with its top left at (left, top).

        With `is_framed`, it leaves its outline and its solid form to `add_frame`.
        """
        parts = PART_TEXTURED if is_framed else PART_ALL
        if self._quads != 0 or color is not None:
            self._begin(SHAPE_IMAGE, parts, 4, color, self._source(image))
            self._add_corners(left, top, image.width, image.height)
        else:
            self._slot, self._source_x, self._source_y, self._width, self._height = source_columns(
                image, self._target
            )
            self._slots = [self._slot]
            self._quads = 1
            self._shape = SHAPE_IMAGE
            self._parts = parts
            self._left = left
            self._top = top

    def add_frame(self, left: float, top: float, width: float, height: float) -> None:
        """Say which rectangle the framed images stand for. Call it after adding them.

        Anchors, flips, outlines and the solid modes then use it: so padding around a picture,
        or space trimmed from it, changes nothing.
        """
        if self._quads == 1:
            self._frame_left = left
            self._frame_top = top
            self._frame_width = checks.number("width", width)
            self._frame_height = checks.number("height", height)
            self._quads = 2
        else:
            self._begin(SHAPE_RECTANGLE, PARTS_OF_FRAME, 4, None, _NO_SOURCE)
            self._frame_point = len(self._points) // POINT_SIZE
            self._add_corners(left, top, width, height)

    def _empty(self) -> None:
        """Let go of what was declared, and of the bitmaps that it holds."""
        if self._quads == _IN_LISTS:
            self._primitives = []
            self._points = []
            self._frame_point = -1
        self._quads = 0
        if self._slots is not NO_SLOTS:
            for slot in self._slots:
                self.graphics._bitmaps.release(slot)
            self._slots = NO_SLOTS

    def _add_shape(
        self,
        shape: int,
        color: ColorLike | None,
        left: float,
        top: float,
        width: float,
        height: float,
    ) -> None:
        if self._quads != 0 or color is not None:
            self._begin(shape, PART_ALL, 4, color, _NO_SOURCE)
            self._add_corners(left, top, width, height)
        else:
            self._left = left
            self._top = top
            self._width = checks.number("width", width)
            self._height = checks.number("height", height)
            self._quads = 1
            self._shape = shape
            self._parts = PART_ALL
            self._slot = self._source_x = self._source_y = 0

    def _use_lists(self) -> None:
        quads = self._quads
        self._quads = _IN_LISTS
        if quads > 0:
            source = _NO_SOURCE
            if self._shape == SHAPE_IMAGE:
                source = [self._slot, self._source_x, self._source_y]
                source += [int(self._width), int(self._height)]
            self._begin(self._shape, self._parts, 4, None, source)
            self._add_corners(self._left, self._top, self._width, self._height)
        if quads == 2:
            self.add_frame(self._frame_left, self._frame_top, self._frame_width, self._frame_height)

    def _source(self, image: Bitmap | Region) -> list[int]:
        columns = source_columns(image, self._target)
        if self._slots is NO_SLOTS:
            self._slots = []
        self._slots.append(columns[0])
        return columns

    def _begin(
        self, shape: int, parts: int, count: int, color: ColorLike | None, source: list[int]
    ) -> None:
        if self._quads != _IN_LISTS:
            self._use_lists()
        rgb = 0xFFFFFF
        alpha = 255
        if color is not None:
            tint = Color.of(color)
            rgb = tint._rgb
            alpha = tint._alpha
        self._primitives += [shape, parts, len(self._points) // POINT_SIZE, count, rgb, alpha]
        self._primitives += source

    def _add_point(self, point: VectorLike, u: float, v: float) -> None:
        at = to_vec3(point, "A point")
        self._points += [at.x, at.y, at.z, u, v]

    def _add_corners(self, left: float, top: float, width: float, height: float) -> None:
        right = left + checks.number("width", width)
        bottom = top - checks.number("height", height)
        self._points += [
            left, top, 0.0, 0.0, 0.0,
            right, top, 0.0, 1.0, 0.0,
            right, bottom, 0.0, 1.0, 1.0,
            left, bottom, 0.0, 0.0, 1.0,
        ]  # fmt: skip
