"""Loads the models that export put in the channel."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core.graphics.mesh import Mesh
from bge_core.math.color import Color
from bge_roku.device import assets, baked, paths
from bge_roku.runtime import native

if TYPE_CHECKING:
    from pathlib import Path

    from bge_core.graphics.graphics import Graphics

_HIGH_UNIT = 67108864.0  # A number is a high part, a low part and a power of two.
_FACE_SIZE = 6  # Three corners, then a colour, an image and a first texel, each of them or -1.


def load_model(graphics: Graphics, path: str | Path) -> Mesh:
    """Return a new mesh of an exported model. Export has checked it and cut it into triangles."""
    graphics._check_open()
    name = paths.asset_name(graphics.root, str(path))
    if name not in baked.MODELS:
        raise assets.refusal("model", name, list(baked.MODELS))
    table = native.raw("ParseJson(ReadAsciiFile({0}))", baked.MODELS[name])
    parts = _integers(native.raw("{0}.numbers", table))
    numbers = [
        (parts[at] * _HIGH_UNIT + parts[at + 1]) * 2.0 ** parts[at + 2]
        for at in range(0, len(parts), 3)
    ]
    rgba = _integers(native.raw("{0}.colors", table))
    colors = [
        Color(rgba[at], rgba[at + 1], rgba[at + 2], rgba[at + 3]) for at in range(0, len(rgba), 4)
    ]
    images = [
        assets.open_image(graphics, native.text('("" + {0}.images[{1:i}])', table, at))
        for at in range(native.small("{0}.images.Count()", table))
    ]
    xyz = [numbers[at] for at in _integers(native.raw("{0}.vertices", table))]
    uv = [numbers[at] for at in _integers(native.raw("{0}.texels", table))]
    faces = _integers(native.raw("{0}.faces", table))
    mesh = Mesh([], [])
    mesh.vertices = [(xyz[at], xyz[at + 1], xyz[at + 2]) for at in range(0, len(xyz), 3)]
    for at in range(0, len(faces), _FACE_SIZE):
        color, image, texel = faces[at + 3], faces[at + 4], faces[at + 5]
        mesh.faces.append((faces[at], faces[at + 1], faces[at + 2]))
        mesh.colors.append(None if color < 0 else colors[color])
        mesh.textures.append(None if image < 0 else images[image])
        if texel < 0:
            mesh.texture_points.append(None)
        else:
            mesh.texture_points.append([(uv[i], uv[i + 1]) for i in range(texel, texel + 6, 2)])
    return mesh


def _integers(array: Any) -> list[int]:
    count = native.small("{0}.Count()", array)
    return [native.small("(0 + {0}[{1:i}])", array, at) for at in range(count)]
