"""Functions for numbers, easing and geometry. The classes are imported from `bge_core`."""

from bge_core.math.easing import get_easing, get_easing_names
from bge_core.math.figures import (
    closest_point_on_segment,
    convex_hull,
    line_intersection,
    polygon_area,
    polygon_contains,
    segment_intersection,
)
from bge_core.math.scalars import clamp, inverse_lerp, lerp, move_toward, wrap, wrap_angle

__all__ = [
    "clamp",
    "closest_point_on_segment",
    "convex_hull",
    "get_easing",
    "get_easing_names",
    "inverse_lerp",
    "lerp",
    "line_intersection",
    "move_toward",
    "polygon_area",
    "polygon_contains",
    "segment_intersection",
    "wrap",
    "wrap_angle",
]
