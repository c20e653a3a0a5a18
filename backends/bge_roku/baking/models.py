"""Encodes a model as the JSON that `bge_roku.device.models` reads."""

from __future__ import annotations

import json
import math
from typing import Any

from bge_core import Bitmap
from bge_core.inspection import mesh_of

_LOW_BITS = 26
_MANTISSA_BITS = 53


def bake_model(data: dict[str, Any], images: list[str | None]) -> bytes:
    """Encode a loader's result, already cut into triangles. `images` names its exported ones."""
    stand_ins = [None if name is None else Bitmap(1, 1) for name in images]
    mesh = mesh_of(data, stand_ins)
    used: dict[object, int] = {None: -1}
    for bitmap in filter(None, stand_ins):
        used[bitmap] = len(used) - 1
    numbers: dict[float, int] = {}
    colors: dict[tuple[int, ...], int] = {}
    vertices = [numbers.setdefault(each, len(numbers)) for at in mesh.vertices for each in at]
    faces: list[int] = []
    texels: list[int] = []
    for index, face in enumerate(mesh.faces):
        tint, points = mesh.colors[index], mesh.texture_points[index]
        color = -1
        if tint is not None:
            color = colors.setdefault((tint.r, tint.g, tint.b, tint.a), len(colors))
        faces += [*face, color, used[mesh.textures[index]], len(texels) if points else -1]
        texels += [numbers.setdefault(each, len(numbers)) for at in points or () for each in at]
    table = {
        "numbers": [part for number in numbers for part in double_parts(number)],
        "colors": [channel for color in colors for channel in color],
        "images": [name for name in images if name is not None],
        "vertices": vertices,
        "faces": faces,
        "texels": texels,
    }
    return json.dumps(table, separators=(",", ":")).encode()


def double_parts(number: float) -> tuple[int, int, int]:
    """Split a double into Integers, exactly: ParseJson reads fractions in single precision."""
    fraction, exponent = math.frexp(number)
    high, low = divmod(int(math.ldexp(fraction, _MANTISSA_BITS)), 1 << _LOW_BITS)
    return high, low, exponent - _MANTISSA_BITS
