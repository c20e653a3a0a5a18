"""The columns of the scene's tables: objects, their primitives, and those primitives' points."""

# Integer columns of an object. First its drawable's settings:
IS_SHOWN = 0
MODE = 1  # An index into the scene's modes.
IS_UPRIGHT = 2
COLOR = 3
OPACITY = 4
OUTLINE_COLOR = 5
OUTLINE_OPACITY = 6  # -1 without an outline colour
OUTLINE_WIDTH = 7
IS_FILLED = 8
OBJECT_SAMPLING = 9
IS_SHADED = 10
IS_STATIC = 11
LAYER = 12
OBJECT_BLEND = 13
SETTINGS_SIZE = 14
# Then its geometry:
FIRST_PRIMITIVE = 14
PRIMITIVE_COUNT = 15
FIRST_POINT = 16
POINT_COUNT = 17
FRAME_POINT = 18  # The first of four points that give the box for anchors, or -1.
# And the rest:
BODY = 19
IS_PER_FRAME = 20
OBJECT_CHANGE = 21  # MOVED, POSED or REBUILT while it is on the changed list, and otherwise 0.
OBJECT_SIZE = 22

REBUILT = 3

# Float columns of an object. First its drawable's settings:
OFFSET = 0
OWN_ROTATION = 3
OWN_SCALE = 6
# How freshly built points are to be fitted:
HAS_ANCHOR = 9
ANCHOR = 10
STRETCH = 12  # The width and height to stretch the box to; negative for its own.
FLIP = 14  # 1 or -1 for x, and for y
# What kernels derive:
LOCAL_LOW = 16
LOCAL_HIGH = 19
TURN = 22  # 3x3, by rows: from the drawable's space to the world, without translation.
SCREEN_TURN = 31  # 2x2: the same, leaving out rotation about x and y.
TOTAL_SCALE = 35
HANDEDNESS = 37  # Negative where scales or flips have reversed the winding of faces.
ARM = 38  # From the entity's position to the drawable's origin.
REACH_LOW = 41  # A world box around it, from the entity's position.
REACH_HIGH = 44
PIVOT = 47  # The drawable's origin in the world.
BIRTH = 50  # Orders objects of equal depth: by blend, and then by creation.
POSE_SIZE = 51

# Columns of a primitive.
SHAPE = 0
PARTS = 1
POINT_OFFSET = 2  # From the object's first point.
PRIMITIVE_POINTS = 3
PRIMITIVE_COLOR = 4
PRIMITIVE_OPACITY = 5
SOURCE = 6  # Bitmap slot, x, y, width and height.
PRIMITIVE_SIZE = 11

# Shapes. The first three have four points: top left, top right, bottom right, bottom left.
SHAPE_RECTANGLE = 0
SHAPE_IMAGE = 1
SHAPE_ELLIPSE = 2
SHAPE_POLYGON = 3
SHAPE_TEXTURED = 4
SHAPE_LINE = 5

# Bits of PARTS. The first two are the draw modes' FILL_TEXTURED and FILL_FLAT.
PART_TEXTURED = 1
PART_FLAT = 2
PART_OUTLINE = 4
PART_BACK = 8  # It has no back face to cull.
PART_MATERIAL = 16  # Its texture stays in the flat modes too.
PART_ALL = PART_TEXTURED | PART_FLAT | PART_OUTLINE

# A point is x, y, z, u, v.
POINT_SIZE = 5
