"""Finds the outline of an object."""

from __future__ import annotations

import math
from collections.abc import Callable

from bge_core.decoding import check_count
from bge_core.limits import MOST_CORNERS
from bge_core.tiles.stamps import Affine
from bge_tiled.decoder.files import Node, flag, number

Point = tuple[float, float]

_ELLIPSE_SIDES = 16


def shape_of(node: Node) -> str:
    """Return what kind of object it is."""
    if node.get("gid") not in (None, 0, "0"):
        return "tile"
    for shape in ("text", "polygon", "polyline"):
        if node.get(shape):
            return shape
    return next((shape for shape in ("ellipse", "point") if flag(node, shape)), "rectangle")


def outline_of(
    node: Node, project: Callable[[float, float], Point], anchor: Point = (0.0, 0.0)
) -> list[list[float]]:
    """Return its points in the picture. `project` takes the file's coordinates there."""
    shape = shape_of(node)
    x, y = number(node, "x"), number(node, "y")
    width, height = number(node, "width"), number(node, "height")
    if shape == "polygon":
        check_count(len(node[shape]), "corners", MOST_CORNERS, "Cut it up.", "A polygon")
    if shape in ("polygon", "polyline"):
        points = [(number(each, "x"), number(each, "y")) for each in node[shape]]
    elif shape == "point":
        points = [(0.0, 0.0)]
    elif shape == "ellipse":
        angles = [math.tau * side / _ELLIPSE_SIDES for side in range(_ELLIPSE_SIDES)]
        points = [((1 + math.cos(a)) * width / 2, (1 + math.sin(a)) * height / 2) for a in angles]
    else:
        corners = [(0, 0), (1, 0), (1, 1), (0, 1)]
        points = [((u - anchor[0]) * width, (v - anchor[1]) * height) for u, v in corners]
    pivot_x, pivot_y = project(x, y)
    # Tiles and text stand upright on an isometric map, and shapes lie on it.
    if shape not in ("tile", "text"):
        points = [project(x + u, y + v) for u, v in points]
        points = [(u - pivot_x, v - pivot_y) for u, v in points]
    turn = Affine.turn(math.radians(number(node, "rotation")), pivot_x, pivot_y)
    return [list(turn.apply(u, v)) for u, v in points]
