"""The columns of the table in which a pass keeps its listeners' changes."""

# Columns of an object's edit. Each NEW_ column may be UNCHANGED.
SHOWN_IN = 0  # The last pass that kept the object.
EDIT_NUMBER = 1  # 0 without an edit; otherwise a number that no other edit has had.
OLD_RGB = 2
NEW_RGB = 3
OLD_ALPHA = 4
NEW_ALPHA = 5
NEW_BLEND = 6
NEW_SAMPLING = 7
NEW_SOURCE = 8  # Bitmap slot or NO_TEXTURE, and then x, y, width and height.
EDIT_SIZE = 13

UNCHANGED = -1
NO_TEXTURE = -2
