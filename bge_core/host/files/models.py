"""Turns what a model loader returns into a mesh."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from bge_core.decoding import pixel_tally
from bge_core.errors import AssetError, BadTypeError, BadValueError, PluginError
from bge_core.graphics.mesh import Mesh
from bge_core.host.files import assets
from bge_core.host.messages import warn_at_game

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.graphics.graphics import Graphics


def load_model(graphics: Graphics, path: str | Path) -> Mesh:
    """Decode a model file, relative to `graphics.root`, with its textures."""
    graphics._check_open()
    file = assets._locate("model", graphics.root, path)
    loader = assets._loader_for("model", file)
    data = assets._decode(loader, file)
    if not (isinstance(data, dict) and "vertices" in data and "faces" in data):
        raise PluginError(
            f"The loader {loader.name!r} must return a dict with 'vertices' and 'faces', "
            f"but did not for {file}."
        )
    notes = list(data.get("warnings", ()))
    pixels = pixel_tally()
    bitmaps = []
    try:
        for image in data.get("images", ()):
            bitmaps.append(bitmap := _texture(graphics, image, notes))
            pixels.add(0 if bitmap is None else bitmap.width * bitmap.height)
        mesh = mesh_of(data, bitmaps)
    except (AssetError, BadTypeError, BadValueError) as error:
        raise assets._refusal("model", file, str(error)) from None
    for note in notes:
        warn_at_game(f"The model {file} is incomplete. {note}")
    return mesh


def mesh_of(data: dict[str, Any], bitmaps: list[Bitmap | None]) -> Mesh:
    """Return the mesh for a model loader's result, given a bitmap for each of its images."""
    places = data.get("textures")
    mesh = Mesh(
        data["vertices"],
        data["faces"],
        colors=data.get("colors"),
        textures=None if places is None else [None if i is None else bitmaps[i] for i in places],
        texture_points=data.get("texture_points"),
    )
    if not mesh.faces:
        raise AssetError("It has no faces. Export it as a mesh, not as points, lines or curves.")
    return mesh


def _texture(graphics: Graphics, image: Any, notes: list[str]) -> Bitmap | None:
    try:
        if isinstance(image, Path):
            return assets.load_bitmap(graphics, image)
        return graphics.create_bitmap(*image)
    except (AssetError, BadValueError) as error:
        notes.append(str(error))
        return None
