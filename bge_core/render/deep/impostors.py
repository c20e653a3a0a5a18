"""Lets a slow target show a moving model as one picture, without projecting its faces."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from bge_core.arrays import FloatArray, IntArray, floats, grow, ints
from bge_core.graphics.draw_list import (
    ALPHA,
    BITMAP,
    BLEND,
    BLEND_NORMAL,
    FIRST_VERTEX,
    INVERSE_W,
    OP_IMAGE,
    OPERATION,
    RGB,
    ROW_SIZE,
    SAMPLING,
    VERTEX_COUNT,
    VERTEX_SIZE,
    X,
    Y,
)
from bge_core.platform import kernel
from bge_core.render.deep.perspective import CANVAS_BOX
from bge_core.render.deep.perspective_queueing import (
    SPAN_BOX,
    SPAN_FARTHEST,
    SPAN_NEAREST,
    SPAN_SIZE,
    _locate,
    _note_review,
)
from bge_core.render.draw_mode import FACING_WORLD, MODE_FACING, MODE_SIZE
from bge_core.render.flat.queueing import (
    FRAME,
    ROWS_WANTED,
    SEAT_ROW,
    SEAT_ROW_COUNT,
    SEAT_SIZE,
    SEAT_VERTEX,
    SEEN_IN_FRAME,
    VERTICES_WANTED,
    _seat,
)
from bge_core.render.world.objects import (
    BIRTH,
    IS_PER_FRAME,
    IS_SHOWN,
    IS_STATIC,
    MODE,
    OBJECT_SIZE,
    POSE_SIZE,
    PRIMITIVE_COUNT,
)

if TYPE_CHECKING:
    from bge_core.render.deep.perspective_queue import PerspectiveQueue
    from bge_core.render.world.scene import Scene

_FEWEST_FACES = 16
_REST_FRAMES = 8
_SOURCE_SIZE = SAMPLING - BITMAP


class ModelPictures(Protocol):
    """A target's cache of pictures of one port's models."""

    def end_frame(self) -> None:
        """Call once a frame, after every `find`."""

    def find(
        self, scene: Scene, row: int, view: FloatArray, modes: IntArray, spans: FloatArray
    ) -> IntArray | None:
        """Return the source columns of a picture that can stand for an object, if there is one.

        The object's span then has the box to stretch it over, and its depths.
        """

    def clear(self) -> None:
        """Let go of every picture."""


class Impostors:
    """Gives a queue's moving models one image row each, while they need not interleave."""

    def __init__(self, queue: PerspectiveQueue, pictures: ModelPictures) -> None:
        self.pictures = pictures
        self._queue = queue
        self._found = ints(0)
        self._rests_until = floats(0)
        """By object: the frame until which it keeps its faces, having met something."""
        self._shown: list[int] = []
        self._shown_before: list[int] = []

    def review(self, candidates: IntArray, count: int, view: FloatArray, modes: IntArray) -> None:
        """Queue those that have a picture. The queue's own review then passes over them."""
        queue = self._queue
        if queue._port._invocations is not None:
            # A pass's listeners and modes are promised the faces.
            return
        scene = queue._scene
        grow(self._found, len(queue._queue))
        grow(self._rests_until, len(queue._queue))
        count = _find_moving_models(
            candidates, count, scene.objects, modes, queue._seats, queue._tally[FRAME],
            self._rests_until, self._found,
        )  # fmt: skip
        for i in range(count):
            row = self._found[i]
            source = self.pictures.find(scene, row, view, modes, queue._spans)
            if source is not None:
                self._shown.append(row)
                self._show(row, source, view)

    def withdraw(self, view: FloatArray, modes: IntArray) -> bool:
        """Give their faces back to those that have stopped or met something; say if any has."""
        queue = self._queue
        seats = queue._seats
        frame = queue._tally[FRAME]
        count = 0
        for row in self._shown_before:
            if seats[row * SEAT_SIZE + SEEN_IN_FRAME] != frame:
                self._found[count] = row
                count += 1
        self._shown_before = []
        for row in self._shown:
            if queue._port._computes_clusters and _meets_another(
                row, queue._queue, queue._count, queue._scene.objects, modes, seats, queue._spans,
                queue._clusters._takes_part,
            ):  # fmt: skip
                self._rests_until[row] = frame + _REST_FRAMES
                seats[row * SEAT_SIZE + SEEN_IN_FRAME] = 0
                self._found[count] = row
                count += 1
            else:
                self._shown_before.append(row)
        self._shown = []
        self.pictures.end_frame()
        if count > 0:
            queue._review_faces(self._found, count, view, modes)
        return count > 0

    def _show(self, row: int, source: IntArray, view: FloatArray) -> None:
        queue = self._queue
        draw_list = queue._draw_list
        tally = queue._tally
        while not _seat(
            1, 4, queue._seats, row * SEAT_SIZE, tally, len(queue._row_keys) // 2,
            len(queue._face) // VERTEX_SIZE,
        ):  # fmt: skip
            queue._reserve(tally[ROWS_WANTED], tally[VERTICES_WANTED])
        _queue_picture(
            row, source, queue._scene.poses, view, queue._seats, queue._keys, queue._spans,
            queue._arrivals, tally, draw_list.rows, queue._row_keys, draw_list.changes,
            draw_list.reshapes, draw_list.vertices,
        )  # fmt: skip


@kernel
def _find_moving_models(
    candidates: IntArray,
    count: int,
    objects: IntArray,
    modes: IntArray,
    seats: IntArray,
    frame: int,
    rests_until: FloatArray,
    found: IntArray,
) -> int:
    """List the objects of many faces that were up for review in the last frame too."""
    length = 0
    for i in range(count):
        row = candidates[i]
        at = row * OBJECT_SIZE
        if (
            objects[at + PRIMITIVE_COUNT] >= _FEWEST_FACES
            and frame > 1
            and seats[row * SEAT_SIZE + SEEN_IN_FRAME] == frame - 1
            and not frame < rests_until[row] <= frame + _REST_FRAMES
            and objects[at + IS_SHOWN] != 0
            and objects[at + IS_STATIC] == 0
            and modes[objects[at + MODE] * MODE_SIZE + MODE_FACING] == FACING_WORLD
        ):
            found[length] = row
            length += 1
    return length


@kernel
def _queue_picture(
    row: int,
    source: IntArray,
    poses: FloatArray,
    view: FloatArray,
    seats: IntArray,
    keys: FloatArray,
    spans: FloatArray,
    arrivals: IntArray,
    tally: IntArray,
    rows: IntArray,
    row_keys: FloatArray,
    changes: IntArray,
    reshapes: IntArray,
    vertices: FloatArray,
) -> None:
    """Write a seated object's one row, over the box in its span."""
    box = row * SPAN_SIZE + SPAN_BOX
    is_visible = (
        spans[box + 2] > view[CANVAS_BOX]
        and spans[box] < view[CANVAS_BOX + 2]
        and spans[box + 3] > view[CANVAS_BOX + 1]
        and spans[box + 1] < view[CANVAS_BOX + 3]
    )
    if is_visible:
        depth = _locate(poses, row, True, view, spans)
        drawn = seats[row * SEAT_SIZE + SEAT_ROW]
        vertex = seats[row * SEAT_SIZE + SEAT_VERTEX]
        keys[2 * row] = row_keys[2 * drawn] = -depth
        keys[2 * row + 1] = poses[row * POSE_SIZE + BIRTH]
        row_keys[2 * drawn + 1] = drawn
        changes[drawn] = reshapes[drawn] = tally[FRAME]
        at = drawn * ROW_SIZE
        rows[at + OPERATION] = OP_IMAGE
        rows[at + FIRST_VERTEX] = vertex
        rows[at + VERTEX_COUNT] = 4
        rows[at + RGB] = 0xFFFFFF
        rows[at + ALPHA] = 255
        rows[at + BLEND] = BLEND_NORMAL
        rows[at + SAMPLING] = 0
        for column in range(_SOURCE_SIZE):
            rows[at + BITMAP + column] = source[column]
        for corner in range(4):
            at = (vertex + corner) * VERTEX_SIZE
            vertices[at + X] = spans[box + ((corner + 1) & 2)]
            vertices[at + Y] = spans[box + 1 + (corner & 2)]
            vertices[at + INVERSE_W] = 1.0 / depth
    _note_review(row, is_visible, 1 if is_visible else 0, seats, arrivals, tally)


@kernel
def _meets_another(
    row: int,
    queue: IntArray,
    count: int,
    objects: IntArray,
    modes: IntArray,
    seats: IntArray,
    spans: FloatArray,
    takes_part: IntArray,
) -> bool:
    """Whether something may lie between an object's faces. A billboard counts by its middle."""
    span = row * SPAN_SIZE
    nearest = spans[span + SPAN_NEAREST]
    farthest = spans[span + SPAN_FARTHEST]
    found = False
    for i in range(count if seats[row * SEAT_SIZE + SEAT_ROW_COUNT] > 0 else 0):
        other = queue[i]
        at = other * SPAN_SIZE
        if spans[at + SPAN_NEAREST] <= farthest and spans[at + SPAN_FARTHEST] >= nearest:
            if objects[other * OBJECT_SIZE + IS_PER_FRAME] != 0:
                found = found or (other < len(takes_part) and takes_part[other] != 0)
            elif other != row and seats[other * SEAT_SIZE + SEAT_ROW_COUNT] > 0:
                left, top = spans[at + SPAN_BOX], spans[at + SPAN_BOX + 1]
                right, bottom = spans[at + SPAN_BOX + 2], spans[at + SPAN_BOX + 3]
                mode = objects[other * OBJECT_SIZE + MODE] * MODE_SIZE
                box = span + SPAN_BOX
                if modes[mode + MODE_FACING] != FACING_WORLD:
                    left = right = (left + right) / 2.0
                    top = bottom = (top + bottom) / 2.0
                found = found or (
                    right > spans[box]
                    and left < spans[box + 2]
                    and bottom > spans[box + 1]
                    and top < spans[box + 3]
                )
    return found
