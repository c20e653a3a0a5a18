"""Pictures of moving models. One is stretched into place for as long as it would look the same.

A point of a model's box is its middle plus t[k] of each half side, with t from -1 to 1. It lands
`zoom * (t . across) / (1 + t . deep)` to the right of the middle, and likewise above it. So those
three vectors are all there is to a model's aspect, and two aspects bound how far any point strays.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core.arrays import FloatArray, IntArray, floats, grow, ints, write_ints
from bge_core.graphics.draw_list import ROW_SIZE, VERTEX_SIZE
from bge_core.graphics.graphics import source_columns
from bge_core.platform import kernel
from bge_core.render.deep.perspective import (
    CANVAS_BOX,
    CENTER,
    FAR,
    FOCAL,
    MATRIX_SIZE,
    NEAR,
    _write_matrix,
)
from bge_core.render.deep.perspective_queueing import (
    SPAN_BOX,
    SPAN_FARTHEST,
    SPAN_NEAREST,
    SPAN_SIZE,
)
from bge_core.render.deep.triangles import _project_triangles
from bge_core.render.draw_mode import FACING_WORLD, MODE_SIZE
from bge_core.render.overlap.interleaving import _list_roughly
from bge_core.render.world.objects import (
    BIRTH,
    IS_STATIC,
    LOCAL_HIGH,
    LOCAL_LOW,
    MODE,
    OBJECT_BLEND,
    OBJECT_SIZE,
    POSE_SIZE,
    PRIMITIVE_COUNT,
)
from bge_core.tables.sorting import _sort_rows
from bge_roku.device.compositor import RokuBitmap, _items
from bge_roku.runtime import native

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import BitmapTable
    from bge_core.render.world.scene import Scene

# How far a corner of a model's box may stray: in pixels, and as a share of its reach.
_STRAY_PIXELS = 2.0
_STRAY_SHARE = 0.15
_DETAIL = 2.0
"""Texels to a pixel when a picture is taken. It halves a sketch's error, and lets it grow."""
_LONGEST_REACH = 300.0
_MOST_PICTURES = 24
_MOST_TEXELS = 2000000
_IDLE_FRAMES = 128

# Columns of an aspect. First across, upward and deep, for each of the model's axes.
_ACROSS = 0
_UPWARD = 1
_DEEP = 2
_ZOOM = 9
_BOX = 10  # A picture's left, top, right and bottom, from the middle, at a zoom of 1.
_USED_IN = 14
_ASPECT_SIZE = 15
# And for the present one:
_MIDDLE = 10  # On the canvas.
_DEPTH = 12
_THICKNESS = 13  # Half the box's depth, as a share of the middle's.
_REACH = 14  # From the middle, at a zoom of 1.

_LOOK_SIZE = IS_STATIC - MODE + MODE_SIZE + 1


class _Album:
    """The pictures of one object, as long as it keeps its geometry and its look."""

    def __init__(self, birth: float, version: int) -> None:
        self.birth = birth
        self.version = version
        self.look = ints(_LOOK_SIZE)
        self.aspects = floats(0)
        self.sources: list[IntArray] = []
        self.is_refused = False
        self.used_in = 0


class RokuModelPictures:
    """Takes and keeps pictures of models that are made of opaque triangles in flat colours."""

    def __init__(self, bitmaps: BitmapTable) -> None:
        self._bitmaps = bitmaps
        self._albums: list[_Album | None] = []
        self._frame = 0
        self._taken_in = -1
        self._texels = 0
        self._aspect = floats(_ASPECT_SIZE)
        self._matrix = floats(MATRIX_SIZE)
        self._open_view = floats(CANVAS_BOX + 4)
        self._rows = ints(0)
        self._keys = floats(0)
        self._vertices = floats(0)
        self._order = ints(0)
        self._scratch = ints(0)

    def end_frame(self) -> None:
        """Count a frame, and now and then drop the pictures of models that have gone or stopped."""
        self._frame += 1
        if self._frame % _IDLE_FRAMES == 0:
            self._drop_albums(self._frame - _IDLE_FRAMES - 1)

    def clear(self) -> None:
        """Let go of every picture."""
        self._drop_albums(self._frame)

    def find(
        self, scene: Scene, row: int, view: FloatArray, modes: IntArray, spans: FloatArray
    ) -> IntArray | None:
        """Return the source columns of a picture of an object, having put its box in `spans`."""
        source = None
        aspect = self._aspect
        if _find_aspect(scene.poses, row, view, self._matrix, aspect):
            album = self._album(scene, row, modes)
            if not album.is_refused:
                # With one picture taken already, a frame puts up with more to spread the work.
                leeway = 2.0 if self._taken_in == self._frame else 1.0
                index = _closest(album.aspects, len(album.sources), aspect, leeway)
                if index < 0:
                    index = self._take(scene, row, view, modes, album)
                if index >= 0:
                    album.aspects[index * _ASPECT_SIZE + _USED_IN] = self._frame
                    _place(album.aspects, index, aspect, spans, row * SPAN_SIZE)
                    source = album.sources[index]
        return source

    def _album(self, scene: Scene, row: int, modes: IntArray) -> _Album:
        while len(self._albums) <= row:
            self._albums.append(None)
        placement = scene.placements[row]
        version = -1 if placement is None else placement.built_version
        birth = scene.poses[row * POSE_SIZE + BIRTH]
        album = self._albums[row]
        if album is None:
            album = _Album(birth, version)
            self._albums[row] = album
        is_same = _note_look(scene.objects, row * OBJECT_SIZE, modes, album.look)
        if not (is_same and album.birth == birth and album.version == version):
            self._empty(album)
            album.birth = birth
            album.version = version
            album.is_refused = False
        album.used_in = self._frame
        return album

    def _take(
        self, scene: Scene, row: int, view: FloatArray, modes: IntArray, album: _Album
    ) -> int:
        """Add a picture of an object as it is now, and return its index; or -1."""
        if self._texels > _MOST_TEXELS:
            self._empty(album)
            if self._texels > _MOST_TEXELS:
                return -1
        count = self._project(scene, row, view, modes)
        box = native.raw(
            "bge_box_faces({0}, {1}, {2:i}, {3:d})",
            _items(self._rows),
            _items(self._vertices),
            count,
            _DETAIL,
        )
        if box is None:
            album.is_refused = count != 0
            return -1
        self._taken_in = self._frame
        _list_roughly(self._keys, 0, count, self._order, 0, self._scratch)
        _sort_rows(self._keys, self._order, count, self._scratch)
        width = native.small("{0}.width", box)
        height = native.small("{0}.height", box)
        bitmap = scene.target.graphics.create_bitmap(width, height)
        assert isinstance(bitmap, RokuBitmap)
        native.run(
            "bge_sketch_faces({0}.image, {1}, {2}, {3:i})",
            bitmap.surface,
            box,
            _items(self._order),
            count,
        )
        source = ints(5)
        write_ints(source, 0, source_columns(bitmap, scene.target))
        self._texels += width * height
        index = len(album.sources)
        if index < _MOST_PICTURES:
            album.sources.append(source)
            grow(album.aspects, (index + 1) * _ASPECT_SIZE)
        else:
            index = _least_used(album.aspects, index)
            self._release(album.sources[index])
            album.sources[index] = source
        left = native.double("(1# * {0}.x)", box)
        top = native.double("(1# * {0}.y)", box)
        _keep(self._aspect, left, top, left + width, top + height, album.aspects, index)
        return index

    def _project(self, scene: Scene, row: int, view: FloatArray, modes: IntArray) -> int:
        """Write an object's rows, on the canvas or off it; return their number, or -1."""
        room = 2 * scene.objects[row * OBJECT_SIZE + PRIMITIVE_COUNT]
        grow(self._rows, room * ROW_SIZE)
        grow(self._keys, 2 * room)
        grow(self._vertices, 2 * room * VERTEX_SIZE)
        grow(self._order, room)
        grow(self._scratch, room)
        for column in range(CANVAS_BOX):
            self._open_view[column] = view[column]
        for side in range(4):
            self._open_view[CANVAS_BOX + side] = -1e30 if side < 2 else 1e30
        return _project_triangles(
            scene.objects, scene.poses, scene.primitives, scene.points, row, self._open_view,
            modes, self._matrix, self._rows, self._keys, 0, self._vertices, 0,
        )  # fmt: skip

    def _drop_albums(self, last_use: int) -> None:
        for row in range(len(self._albums)):
            album = self._albums[row]
            if album is not None and album.used_in <= last_use:
                self._empty(album)
                self._albums[row] = None

    def _empty(self, album: _Album) -> None:
        for source in album.sources:
            self._release(source)
        album.sources = []

    def _release(self, source: IntArray) -> None:
        self._texels -= source[3] * source[4]
        self._bitmaps.release(source[0])


@kernel
def _find_aspect(
    poses: FloatArray, row: int, view: FloatArray, matrix: FloatArray, aspect: FloatArray
) -> bool:
    """Note how an object is seen. False if it is cut by near or far, huge, or off the canvas."""
    pose = row * POSE_SIZE
    _write_matrix(poses, pose, FACING_WORLD, True, view, matrix)
    x, y, z = matrix[3], matrix[7], matrix[11]
    for k in range(3):
        middle = (poses[pose + LOCAL_LOW + k] + poses[pose + LOCAL_HIGH + k]) / 2.0
        x += matrix[k] * middle
        y += matrix[4 + k] * middle
        z += matrix[8 + k] * middle
    is_usable = view[NEAR] < z < view[FAR]
    if is_usable:
        across = 0.0
        upward = 0.0
        thickness = 0.0
        for k in range(3):
            half = (poses[pose + LOCAL_HIGH + k] - poses[pose + LOCAL_LOW + k]) / 2.0
            deep = matrix[8 + k] * half / z
            aspect[3 * k + _ACROSS] = matrix[k] * half - x * deep
            aspect[3 * k + _UPWARD] = matrix[4 + k] * half - y * deep
            aspect[3 * k + _DEEP] = deep
            across += abs(aspect[3 * k + _ACROSS])
            upward += abs(aspect[3 * k + _UPWARD])
            thickness += abs(deep)
        zoom = view[FOCAL] / z
        x = view[CENTER] + x * zoom
        y = view[CENTER + 1] - y * zoom
        aspect[_ZOOM] = zoom
        aspect[_MIDDLE] = x
        aspect[_MIDDLE + 1] = y
        aspect[_DEPTH] = z
        aspect[_THICKNESS] = thickness
        aspect[_REACH] = max(across, upward)
        is_usable = thickness < 0.5
        if is_usable:
            reach = aspect[_REACH] * zoom / (1.0 - thickness)
            is_usable = (
                view[NEAR] < z * (1.0 - thickness)
                and z * (1.0 + thickness) < view[FAR]
                and 0.0 < reach < _LONGEST_REACH
                and view[CANVAS_BOX] - reach < x < view[CANVAS_BOX + 2] + reach
                and view[CANVAS_BOX + 1] - reach < y < view[CANVAS_BOX + 3] + reach
            )
    return is_usable


@kernel
def _note_look(objects: IntArray, at: int, modes: IntArray, look: IntArray) -> bool:
    """Copy an object's settings and its mode's into `look`, and say whether they were there."""
    is_same = look[0] == objects[at + OBJECT_BLEND]
    look[0] = objects[at + OBJECT_BLEND]
    for column in range(MODE, IS_STATIC):
        if look[column] != objects[at + column]:
            look[column] = objects[at + column]
            is_same = False
    mode = objects[at + MODE] * MODE_SIZE
    for column in range(MODE_SIZE):
        if look[IS_STATIC + column] != modes[mode + column]:
            look[IS_STATIC + column] = modes[mode + column]
            is_same = False
    return is_same


@kernel
def _closest(aspects: FloatArray, count: int, aspect: FloatArray, leeway: float) -> int:
    """Return the index of the picture that strays least from an aspect, if near enough; or -1."""
    zoom = aspect[_ZOOM]
    reach = aspect[_REACH]
    least = leeway * min(_STRAY_PIXELS * (1.0 - aspect[_THICKNESS]) / zoom, _STRAY_SHARE * reach)
    best = -1
    for index in range(count):
        at = index * _ASPECT_SIZE
        # One column rules most of them out.
        gap = aspects[at + _ACROSS + 6] - aspect[_ACROSS + 6]
        if -least < gap < least and zoom < aspects[at + _ZOOM] * _DETAIL < 5.0 * zoom:
            across = 0.0
            upward = 0.0
            deep = 0.0
            for k in range(0, 9, 3):
                across += abs(aspects[at + k + _ACROSS] - aspect[k + _ACROSS])
                upward += abs(aspects[at + k + _UPWARD] - aspect[k + _UPWARD])
                deep += abs(aspects[at + k + _DEEP] - aspect[k + _DEEP])
            stray = max(across, upward) + deep * reach
            if stray < least:
                least = stray
                best = index
    return best


@kernel
def _least_used(aspects: FloatArray, count: int) -> int:
    oldest = 0
    used_in = math.inf
    for index in range(count):
        if aspects[index * _ASPECT_SIZE + _USED_IN] < used_in:
            used_in = aspects[index * _ASPECT_SIZE + _USED_IN]
            oldest = index
    return oldest


@kernel
def _keep(
    aspect: FloatArray,
    left: float,
    top: float,
    right: float,
    bottom: float,
    aspects: FloatArray,
    index: int,
) -> None:
    """Note the aspect of a new picture, whose box is in texels from the canvas's top left."""
    at = index * _ASPECT_SIZE
    for column in range(_BOX):
        aspects[at + column] = aspect[column]
    zoom = aspect[_ZOOM]
    aspects[at + _BOX] = (left / _DETAIL - aspect[_MIDDLE]) / zoom
    aspects[at + _BOX + 1] = (top / _DETAIL - aspect[_MIDDLE + 1]) / zoom
    aspects[at + _BOX + 2] = (right / _DETAIL - aspect[_MIDDLE]) / zoom
    aspects[at + _BOX + 3] = (bottom / _DETAIL - aspect[_MIDDLE + 1]) / zoom


@kernel
def _place(
    aspects: FloatArray, index: int, aspect: FloatArray, spans: FloatArray, span: int
) -> None:
    """Write the box that a picture covers now, and the depths of its object."""
    box = index * _ASPECT_SIZE + _BOX
    for side in range(4):
        middle = aspect[_MIDDLE + (side & 1)]
        spans[span + SPAN_BOX + side] = middle + aspects[box + side] * aspect[_ZOOM]
    spans[span + SPAN_NEAREST] = aspect[_DEPTH] * (1.0 - aspect[_THICKNESS])
    spans[span + SPAN_FARTHEST] = aspect[_DEPTH] * (1.0 + aspect[_THICKNESS])
