"""The flat description of a picture that a compositor executes.

`order[:count]` names rows, which run in that order; there is no depth buffer. Row `r` is the
integers from `rows[r * ROW_SIZE]`, and vertex `v` the doubles from `vertices[v * VERTEX_SIZE]`.
Rows stay where they are between frames, so a frame rewrites only what moved.

Coordinates are pixels from the target's top left, y down, and may be anything, NaN included.
A pixel is covered when its centre is; a centre exactly on an edge belongs to the shape to
the right of it or below it, so shapes that share an edge neither overlap nor leave a gap.

A compositor may keep its work on a row for as long as `changes[r]` stays the same and is not 0.
If it differs but `reshapes[r]` does not, the row has only been moved. Neighbouring rows that
have the same stamp and share their vertices, as a fill and its outline do, run one after the other.
"""

from __future__ import annotations

from typing import Any

from bge_core.arrays import floats, grow, ints
from bge_core.graphics.bitmap import BitmapTable

__all__ = [
    "ALL_OPERATIONS",
    "ALPHA",
    "BITMAP",
    "BLEND",
    "BLEND_ADD",
    "BLEND_MULTIPLY",
    "BLEND_NORMAL",
    "FIRST_VERTEX",
    "INVERSE_W",
    "OPERATION",
    "OP_CLEAR",
    "OP_ELLIPSE",
    "OP_ELLIPSE_OUTLINE",
    "OP_FAN",
    "OP_IMAGE",
    "OP_LINE",
    "OP_POLYGON",
    "OP_POLYGON_OUTLINE",
    "OP_RECTANGLE",
    "OP_RECTANGLE_OUTLINE",
    "OP_TEXTURED_FAN",
    "REQUIRED_OPERATIONS",
    "RGB",
    "ROW_SIZE",
    "SAMPLE_REPEAT",
    "SAMPLE_SMOOTH",
    "SAMPLING",
    "SOURCE_HEIGHT",
    "SOURCE_WIDTH",
    "SOURCE_X",
    "SOURCE_Y",
    "STROKE",
    "VERTEX_COUNT",
    "VERTEX_SIZE",
    "DrawList",
    "U",
    "V",
    "X",
    "Y",
]

# Operations. The "four corners" are a parallelogram's: top left, top right, bottom right and
# bottom left as its picture has them, wherever those have landed.
OP_CLEAR = 0  # No vertices. Overwrites the clip rectangle with the colour, alpha included.
OP_FAN = 1  # A convex polygon in one colour, wound either way.
OP_TEXTURED_FAN = 2  # Triangles (0, i, i + 1), textured in perspective from u, v and 1/w.
OP_RECTANGLE = 3  # Four corners, with sides along the axes.
OP_POLYGON = 4  # Any polygon, concave or self-crossing, filled by the non-zero winding rule.
OP_ELLIPSE = 5  # Four corners; fills the ellipse that touches the middle of each side.
OP_IMAGE = 6  # Four corners; the source rectangle is mapped onto them. Ignores u, v and 1/w.
OP_LINE = 7  # Two vertices; STROKE pixels wide, centred on them, with flat ends.
# An outline covers those pixels of the filled shape that lie within STROKE of its edge.
OP_RECTANGLE_OUTLINE = 8  # The outline of an OP_RECTANGLE.
OP_POLYGON_OUTLINE = 9  # The outline of an OP_POLYGON.
OP_ELLIPSE_OUTLINE = 10  # The outline of an OP_ELLIPSE.

REQUIRED_OPERATIONS = (OP_CLEAR, OP_FAN, OP_TEXTURED_FAN)
"""What every compositor must execute. The rest can be rewritten as these."""
ALL_OPERATIONS = (
    OP_CLEAR,
    OP_FAN,
    OP_TEXTURED_FAN,
    OP_RECTANGLE,
    OP_POLYGON,
    OP_ELLIPSE,
    OP_IMAGE,
    OP_LINE,
    OP_RECTANGLE_OUTLINE,
    OP_POLYGON_OUTLINE,
    OP_ELLIPSE_OUTLINE,
)
"""Every `OP_` constant."""

# Columns of a row.
OPERATION = 0  # One of the OP_ constants.
FIRST_VERTEX = 1  # The number of its first vertex. The rest follow that one.
VERTEX_COUNT = 2  # How many vertices it has.
RGB = 3  # 0xRRGGBB, not premultiplied. It multiplies a texture.
ALPHA = 4  # 0 to 255
BLEND = 5  # One of the BLEND_ constants.
STROKE = 6  # Whole pixels, at least 1. For lines and outlines only.
BITMAP = 7  # A slot of `bitmaps`. This and what follows are for textured operations only.
SOURCE_X = 8  # The source rectangle, in texels. Sampling never leaves it.
SOURCE_Y = 9  # From the bitmap's top.
SOURCE_WIDTH = 10  # In texels.
SOURCE_HEIGHT = 11  # In texels.
SAMPLING = 12  # SAMPLE_ bits.
ROW_SIZE = 13  # The integers in a row.

# Columns of a vertex.
X = 0  # Pixels from the target's left.
Y = 1  # Pixels from its top.
INVERSE_W = 2  # 1 / depth, for perspective.
U = 3  # 0 to 1 across the source rectangle
V = 4  # 0 to 1 down it
VERTEX_SIZE = 5  # The doubles in a vertex.

# With premultiplied source s and destination d, for each colour channel:
BLEND_NORMAL = 0  # s + d * (1 - s.alpha); alpha likewise
BLEND_ADD = 1  # min(s + d, 1); alpha likewise
BLEND_MULTIPLY = 2  # d * (s + 1 - s.alpha); alpha is kept

# Bits of SAMPLING. With neither: the nearest texel, clamped to the source rectangle.
SAMPLE_SMOOTH = 1  # Bilinear, on premultiplied texels.
SAMPLE_REPEAT = 2  # The source rectangle tiles. For OP_TEXTURED_FAN only.


class DrawList:
    """Rows of drawing operations, with their vertices, bitmaps and clip rectangle."""

    def __init__(self, bitmaps: BitmapTable) -> None:
        self.bitmaps = bitmaps
        """The table whose slots the BITMAP column names."""
        # Whole pixels, within the target. Right and bottom are exclusive.
        self.clip_left = 0
        """The first column of pixels that may be drawn on."""
        self.clip_top = 0
        """The first row of pixels that may be drawn on."""
        self.clip_right = 0
        """The column after the last."""
        self.clip_bottom = 0
        """The row after the last."""
        self.count = 0
        """How many entries of `order` are in use."""
        self.order = ints(16)
        """Row numbers, in the order of drawing."""
        self.rows = ints(16 * ROW_SIZE)
        """ROW_SIZE integers for each row."""
        self.vertices = floats(64 * VERTEX_SIZE)
        """VERTEX_SIZE doubles for each vertex."""
        self.changes = ints(16)
        """For each row, a stamp that differs once it or its vertices do; 0 promises nothing."""
        self.reshapes = ints(16)
        """Likewise for changes other than a move. It means nothing where `changes` is 0."""
        self.notes: Any = None
        """The compositor's own, for what it keeps between frames."""

    def set_clip(self, left: int, top: int, right: int, bottom: int) -> None:
        """Confine drawing to a rectangle of pixels; right and bottom are exclusive."""
        self.clip_left = left
        self.clip_top = top
        self.clip_right = right
        self.clip_bottom = bottom

    def reserve(self, row_count: int, vertex_count: int) -> None:
        """Make room for at least this many rows and vertices in all."""
        if row_count > len(self.order):
            grow(self.order, 2 * row_count)
            grow(self.changes, 2 * row_count)
            grow(self.reshapes, 2 * row_count)
            grow(self.rows, 2 * row_count * ROW_SIZE)
        if vertex_count * VERTEX_SIZE > len(self.vertices):
            grow(self.vertices, 2 * vertex_count * VERTEX_SIZE)
