"""What the shaders are fed: vertices, triangles and batches, and the kernels that append them.

A vertex is a point and a style. Only the first vertex of each triangle needs its style written,
because that is the one from which the fragment shader takes it.
"""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING, Annotated, TypeAlias

from bge_core import kernel
from bge_core.arrays import IntArray, grow, ints

if TYPE_CHECKING:
    SingleArray: TypeAlias = array[float]
else:
    SingleArray = Annotated[array, "float32"]

# A point is x and y in pixels, then u/w, v/w and 1/w with u and v in texels of the source
# rectangle. For an ellipse the three are a place in the unit circle, and minor / major.
POINT_SIZE = 5

# Columns of a style.
COLOUR = 0  # 0xRRGGBB, premultiplied.
MODE = 1  # Alpha in the low byte, then the bits below.
CORNER = 2  # The source rectangle in its texture, x | y << 16. For an ellipse, its stroke.
EXTENT = 3  # Width | height << 16.
STYLE_SIZE = 4

# Bits of MODE. The first four are features, which decide the program that a batch needs.
TEXTURED = 1 << 8
SMOOTH = 1 << 9
CURVED = 1 << 10
MIXED = 1 << 11  # Only a batch has this: it binds more than one texture.
FEATURES = TEXTURED | SMOOTH | CURVED | MIXED
REPEATS = 1 << 12
ADDS = 1 << 13
MULTIPLIES = 1 << 14
UNIT_SHIFT = 15  # From here up: which of the batch's textures to read.

UNITS = 4  # The most textures in a batch. The fragment shader has a branch for each.

WHOLE_STROKE = 1 << 30  # An ellipse's stroke is in this many parts of its major radius.

# Columns of a batch: the triangles of one draw call.
BATCH_START = 0  # In `indices`. It ends where the next one starts.
BATCH_FEATURES = 1
BATCH_TEXTURES = 2  # One for each unit; 0 for those that it does not need.
BATCH_SIZE = BATCH_TEXTURES + UNITS

# Items of `counts`.
VERTICES = 0
INDICES = 1
BATCHES = 2
AREA = 3  # The pixels of the last batch, up to LARGE_AREA.
COUNTS_SIZE = 4

# Another draw call costs less than putting this many pixels through features that they do not use.
LARGE_AREA = 65536

MOST_CORNERS = 20  # Four corners, after four cuts that each add at most half as many again.


class Stream:
    """The arrays for one draw list."""

    def __init__(self) -> None:
        self.points = array("f")
        self.styles = ints(0)
        self.indices = ints(0)
        self.batches = ints(0)
        self.counts = ints(COUNTS_SIZE)

    def reserve(self, vertex_count: int) -> None:
        """Make room for this many vertices, however they are joined and batched."""
        grow(self.points, vertex_count * POINT_SIZE)
        grow(self.styles, vertex_count * STYLE_SIZE)
        grow(self.indices, vertex_count * 3)
        grow(self.batches, (vertex_count // 3 + 1) * BATCH_SIZE)


@kernel
def _put_point(
    points: SingleArray, vertex: int, x: float, y: float, u: float, v: float, inverse_w: float
) -> None:
    at = vertex * POINT_SIZE
    points[at] = x
    points[at + 1] = y
    points[at + 2] = u
    points[at + 3] = v
    points[at + 4] = inverse_w


@kernel
def _join_batch(texture: int, mode: int, area: int, batches: IntArray, counts: IntArray) -> int:
    """Let the next triangles, of up to `area` pixels, extend the last batch or start another.

    Return their mode, with the unit to which the batch binds `texture`.
    """
    batch = (counts[BATCHES] - 1) * BATCH_SIZE
    unit = 0
    joins = batch >= 0
    if joins:
        while texture != 0 and unit < UNITS:
            bound = batches[batch + BATCH_TEXTURES + unit]
            if bound == texture or bound == 0:
                break
            unit += 1
        had, needs = batches[batch + BATCH_FEATURES], mode & FEATURES | (MIXED if unit > 0 else 0)
        joins = unit < UNITS and (area < LARGE_AREA or (had | needs) == mode & FEATURES)
        joins = joins and (counts[AREA] < LARGE_AREA or (had | needs) == had)
    if not joins:
        batch += BATCH_SIZE
        counts[BATCHES] += 1
        for column in range(BATCH_SIZE):
            batches[batch + column] = 0
        batches[batch + BATCH_START] = counts[INDICES]
        counts[AREA] = unit = 0
    if texture != 0:
        batches[batch + BATCH_TEXTURES + unit] = texture
    batches[batch + BATCH_FEATURES] |= mode & FEATURES | (MIXED if unit > 0 else 0)
    counts[AREA] = min(counts[AREA] + area, LARGE_AREA)
    return mode | unit << UNIT_SHIFT


@kernel
def _close_fan(
    count: int,
    colour: int,
    mode: int,
    corner: int,
    extent: int,
    styles: IntArray,
    indices: IntArray,
    counts: IntArray,
) -> None:
    """Make a fan of the `count` points that have been put after the last vertex."""
    first, index = counts[VERTICES], counts[INDICES]
    style = first * STYLE_SIZE
    styles[style + COLOUR] = colour
    styles[style + MODE] = mode
    styles[style + CORNER] = corner
    styles[style + EXTENT] = extent
    for vertex in range(first + 1, first + count - 1):
        indices[index] = first
        indices[index + 1] = vertex
        indices[index + 2] = vertex + 1
        index += 3
    counts[VERTICES] = first + count
    counts[INDICES] = index
