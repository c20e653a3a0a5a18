"""The sizes and colours that the screens share. The origin is at the bottom left."""

WIDTH = 1280
HEIGHT = 720
CENTRE = WIDTH // 2

# The inner faces of the walls.
LEFT = 120
RIGHT = 1160
TOP = 632

BACKGROUND = "#0b0e1c"
PANEL = "#151a33"
WALL = "#39426e"
BRIGHT = "#f2f4ff"
DIM = "#8f99c7"
ACCENT = "#ffd24a"
ROW_COLORS = ["#f0506e", "#ff9440", "#ffd24a", "#4fd68c", "#4aa8ff"]
