"""How a drawable answers to the camera. The modes themselves come from plugins."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import checks, platform

if TYPE_CHECKING:
    from collections.abc import Callable

    from bge_core.render.cameras.camera import Camera
    from bge_core.render.passes.batch import Batch

FACINGS = ["world", "screen", "upright"]
FACING_WORLD = 0
FACING_SCREEN = 1
FACING_UPRIGHT = 2

FILLS = ["none", "textured", "flat"]
FILL_NONE = 0
FILL_TEXTURED = 1
FILL_FLAT = 2

# Columns of a port's table of resolved modes.
MODE_FACING = 0
MODE_CULLS = 1
MODE_FILL = 2
MODE_EDGES = 3
MODE_SCALES = 4
MODE_SIZE = 5


class DrawMode:
    """A named set of fields, which are all that the kernels know of a mode.

    facing: "world" turns freely in 3D; "screen" turns about z only; "upright" never turns,
        not even with the camera. Only "world" has back faces.
    scales_with_distance: whether it shrinks under a perspective camera.
    draws_back_faces: whether faces that are turned away show.
    fill: "textured" as declared, "flat" without textures, or "none".
    draws_edges: whether to outline even a drawable that has no outline colour.
    resolve: a function of the camera that returns the mode to use instead.
    process: a function of a `Batch`, which may rewrite its vertices and colours once a pass.

    A subclass may override `resolve` and `process` instead.
    """

    def __init__(
        self,
        name: str,
        *,
        facing: str = "world",
        scales_with_distance: bool = True,
        draws_back_faces: bool = False,
        fill: str = "textured",
        draws_edges: bool = False,
        resolve: Callable[[Camera], DrawMode] | None = None,
        process: Callable[[Batch], object] | None = None,
    ) -> None:
        self.name = name
        """What a drawable's `draw_mode` calls it."""
        self.facing = checks.choice("draw mode facing", facing, FACINGS)
        """One of "world", "screen" and "upright"."""
        self.scales_with_distance = scales_with_distance
        """Whether it shrinks under a perspective camera."""
        self.draws_back_faces = draws_back_faces
        """Whether faces that are turned away show."""
        self.fill = checks.choice("draw mode fill", fill, FILLS)
        """One of "textured", "flat" and "none"."""
        self.draws_edges = draws_edges
        """Whether it outlines even a drawable that has no outline colour."""
        self._resolve = resolve
        self._process = process
        if process is not None and not callable(process):
            raise checks.wrong_kind("process", "a function that takes a batch", process)

    def __repr__(self) -> str:
        return f"DrawMode({self.name!r})"

    def resolve(self, camera: Camera) -> DrawMode:
        """Return the mode to draw in under this camera. Asked once a frame for each port."""
        return self if self._resolve is None else self._resolve(camera)

    def process(self, batch: Batch) -> None:
        """Rewrite the rows that one pass draws in this mode. Not called if there are none."""
        if self._process is not None:
            self._process(batch)

    def _columns(self) -> list[int]:
        culls = self.facing == "world" and not self.draws_back_faces
        facing = FACINGS.index(self.facing)
        fill = FILLS.index(self.fill)
        return [facing, int(culls), fill, int(self.draws_edges), int(self.scales_with_distance)]


def get_draw_mode_name(mode: DrawMode | str) -> str:
    """Return the name of a mode, given the mode itself or a name that is registered."""
    return mode.name if isinstance(mode, DrawMode) else platform.draw_modes().get(mode).name
