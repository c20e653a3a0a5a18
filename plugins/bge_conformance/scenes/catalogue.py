"""What a scene is, and how far a backend may stray from it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from .cell import Cell
from .surface import Surface

# How far an edge may be from its place, in pixels, across and down.
# OpenGL may snap vertices to a sixteenth of a pixel.
SNAPPED = 1 / 32
# The core flattens a curve to within a tenth of a pixel, and those vertices are then snapped.
CURVED = 0.1 + SNAPPED

# The subjects on which a backend may declare a limit.
TRANSLUCENCY = "translucency"
EXTRA_BLENDS = "extra_blends"
MOVING_SHAPES = "moving_shapes"
CHANGING_SHAPES = "changing_shapes"
RESAMPLED_IMAGES = "resampled_images"
PERSPECTIVE = "perspective"
SMOOTHING = "smoothing"
CLAMPING = "clamping"
SMOOTH_REPEAT = "smooth_repeat"
TINTED_TRANSLUCENCY = "tinted_translucency"

Draw = Callable[[Surface], None]


@dataclass(frozen=True)
class Scene:
    """A square picture whose every pixel follows from the contract."""

    name: str
    rule: str
    draw: Draw
    """Called in each frame, on the backend and again on the arithmetic model."""
    pixels: float
    """How far an edge may be from its place, across and down."""
    levels: int
    """How far a channel may be out, of 255: one for each blend that is rounded to 8 bits."""
    subjects: tuple[str, ...]
    """The declared limits that apply to it."""
    size: int
    """Pixels along each side."""
    frames: int
    """How many it is drawn in. The last is judged."""
    instead: Callable[[Cell], None] | None
    """What the backend gets in place of `draw`, which then only says how that must end up."""


class Group:
    """One module's scenes."""

    def __init__(self) -> None:
        self.scenes: list[Scene] = []

    def scene(
        self,
        name: str,
        rule: str,
        *,
        pixels: float = 0.0,
        levels: int = 0,
        subjects: tuple[str, ...] = (),
        size: int = 64,
        frames: int = 1,
        instead: Callable[[Cell], None] | None = None,
    ) -> Callable[[Draw], Draw]:
        """Return a decorator that makes a function the `draw` of a new scene."""

        def add(draw: Draw) -> Draw:
            self.scenes.append(
                Scene(name, rule, draw, pixels, levels, subjects, size, frames, instead)
            )
            return draw

        return add
