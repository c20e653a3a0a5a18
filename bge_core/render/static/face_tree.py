"""A BSP tree of the faces of static objects. Where the camera is plays no part here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.arrays import IntArray, floats, grow, ints, write_ints
from bge_core.errors import BadValueError
from bge_core.render.static import gathering, partitioning
from bge_core.render.static.partitioning import (
    CORNER_SIZE,
    CORNERS_USED,
    CORNERS_WANTED,
    COUNTS_SIZE,
    HEAD,
    NODE_SIZE,
    NODES_DONE,
    NODES_USED,
    PIECE_SIZE,
    PIECES_USED,
    PIECES_WANTED,
    PLANE_SIZE,
)
from bge_core.render.world.objects import BIRTH, POSE_SIZE

if TYPE_CHECKING:
    from bge_core.render.world.scene import Scene

# Faces that all cross each other make pieces by the cube of their number.
MOST_CUTS = 200000
MOST_CUT_CORNERS = 3000000


class FaceTree:
    """The tables that `partitioning` describes. Node 0 is the root."""

    def __init__(self, scene: Scene) -> None:
        self.node_count = 0
        self.piece_count = 0
        self.nodes = ints(0)
        self.pieces = ints(0)
        self.planes = floats(0)
        self.corners = floats(0)
        self._scene = scene
        self._counts = ints(COUNTS_SIZE)
        self._members = ints(0)
        self._record_of = ints(0)
        self._records = floats(0)

    def review(self, modes: IntArray, has_new_modes: bool) -> int:
        """Say what the scene's changes mean: `gathering.UNTOUCHED`, `RESTYLED` or `OUTDATED`."""
        scene = self._scene
        grow(self._record_of, len(scene.placements))
        if has_new_modes and gathering.has_other_members(scene.objects, modes, self._record_of):
            return gathering.OUTDATED
        return gathering.review_changes(
            scene.changed, scene.changed_count, scene.objects, scene.poses, scene.primitives,
            scene.points, modes, self._record_of, self._records,
        )  # fmt: skip

    def build(self, modes: IntArray) -> None:
        """Start again from the scene. If that raises, the tree is left empty."""
        self.node_count = 0
        self.piece_count = 0
        self._gather(modes)
        counts = self._counts
        face_count = counts[PIECES_USED]
        corner_count = counts[CORNERS_USED]
        if face_count == 0:
            return
        self.nodes[HEAD] = 0
        counts[NODES_USED] = 1
        counts[NODES_DONE] = 0
        is_done = False
        while not is_done:
            is_done = partitioning.divide_nodes(
                self.nodes, self.pieces, self.planes, self.corners, counts, self._members
            )
            if (
                counts[PIECES_WANTED] > face_count + MOST_CUTS
                or counts[CORNERS_WANTED] > corner_count + MOST_CUT_CORNERS
            ):
                raise BadValueError(
                    f"The {face_count} static faces cross each other too often: ordering them "
                    f"passes the limit of {MOST_CUTS} cuts or {MOST_CUT_CORNERS} new corners. "
                    "Set is_static=False on the most tangled or detailed drawables."
                )
            if not is_done:
                self._reserve(counts[PIECES_WANTED] * 3 // 2, counts[CORNERS_WANTED] * 3 // 2)
        self.node_count = counts[NODES_USED]
        self.piece_count = counts[PIECES_USED]

    def _gather(self, modes: IntArray) -> None:
        scene = self._scene
        counts = self._counts
        grow(self._record_of, len(scene.placements))
        rows = ints(len(scene.placements))
        count = gathering.list_objects(scene.objects, modes, self._record_of, rows)
        # Rows are reused, so theirs is not the order of creation.
        listed = [rows[i] for i in range(count)]
        write_ints(rows, 0, sorted(listed, key=lambda row: scene.poses[row * POSE_SIZE + BIRTH]))
        record_size = gathering.measure_objects(
            rows, count, scene.objects, scene.primitives, counts
        )
        grow(self._records, record_size)
        self._reserve(counts[PIECES_WANTED], counts[CORNERS_WANTED])
        gathering.gather_objects(
            rows, count, scene.objects, scene.poses, scene.primitives, scene.points,
            self._record_of, self._records, self.pieces, self.planes, self.corners, counts,
        )  # fmt: skip

    def _reserve(self, piece_count: int, corner_count: int) -> None:
        grow(self.nodes, piece_count * NODE_SIZE)
        grow(self.pieces, piece_count * PIECE_SIZE)
        grow(self.planes, piece_count * PLANE_SIZE)
        grow(self._members, piece_count)
        grow(self.corners, corner_count * CORNER_SIZE)
