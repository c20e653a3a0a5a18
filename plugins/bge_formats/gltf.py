"""Reads glTF and GLB files, through trimesh."""

from __future__ import annotations

import io
import json
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
import trimesh

from bge_core import AssetError
from bge_formats.model_data import ModelData

_COMPRESSIONS = {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression"}
_GLB_JSON_START = 20


def read_gltf(path: Path) -> ModelData:
    """Return the file's scene as one model, each node where its transforms put it."""
    model = ModelData()
    data = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
    is_binary = data.startswith(b"glTF")
    files = _outside_files(model, path.parent, _header(data, is_binary))
    load: Any = trimesh.load_scene
    scene = load(io.BytesIO(data), "glb" if is_binary else "gltf", resolver=files, process=False)
    images: dict[int, int] = {}
    for node in scene.graph.nodes_geometry:
        matrix, name = scene.graph[node]
        if isinstance(scene.geometry[name], trimesh.Trimesh):
            _add_part(model, scene.geometry[name], matrix, images)
    return model


def _header(data: bytes, is_binary: bool) -> Any:
    if is_binary:
        if len(data) < max(_GLB_JSON_START, int.from_bytes(data[8:12], "little")):
            raise AssetError("It is cut short. Save or copy it again.")
        data = data[_GLB_JSON_START : _GLB_JSON_START + int.from_bytes(data[12:16], "little")]
    try:
        header = json.loads(data)
    except ValueError as error:
        raise AssetError(f"It is not glTF 2 ({error}). Export it again.") from None
    for name in _COMPRESSIONS.intersection(header.get("extensionsRequired", [])):
        raise AssetError(f"It is compressed with {name}. Export it without compression.")
    return header


def _outside_files(model: ModelData, folder: Path, header: Any) -> dict[str, bytes]:
    """Read the files that it names, so that a missing one is reported and nothing is fetched."""
    files = {"": b""}  # trimesh would take an empty dict for none.
    for kind in ("buffers", "images"):
        for entry in header.get(kind, []):
            uri = entry.get("uri", "data:")
            if uri.startswith("data:"):
                continue
            file = model.find_file(folder, unquote(uri))
            if file is not None:
                files[uri] = file.read_bytes()
            elif kind == "images":
                model.warn(f"Its texture {uri} is missing. Put it in {folder}.")
            else:
                raise AssetError(f"Its data file {uri} is missing. Put it in {folder}.")
    return files


def _add_part(model: ModelData, part: Any, matrix: Any, images: dict[int, int]) -> None:
    faces = np.asarray(part.faces)
    if np.linalg.det(matrix[:3, :3]) < 0:
        faces = faces[:, ::-1]  # A mirror would turn it inside out.
    visual = part.visual
    material = getattr(visual, "material", None)
    linear = np.ones((len(faces), 4))
    if getattr(material, "baseColorFactor", None) is not None:
        linear *= visual.material.baseColorFactor / 255
    if visual.kind == "vertex":
        tints = visual.vertex_colors
    else:
        tints = getattr(visual, "vertex_attributes", {}).get("color")
    if tints is not None:
        tints = np.asarray(tints)
        full = np.iinfo(tints.dtype).max if tints.dtype.kind in "iu" else 1
        linear[:, : tints.shape[1]] *= tints[faces].mean(axis=1) / full
    is_opaque = getattr(material, "alphaMode", None) not in ("BLEND", "MASK")
    if is_opaque:
        linear[:, 3] = 1

    image = getattr(material, "baseColorTexture", None)
    texture, points = None, [None] * len(faces)
    if getattr(visual, "uv", None) is not None:
        # trimesh has turned v to run upward.
        points = (visual.uv * [1, -1] + [0, 1])[faces].tolist()
        if image is not None:
            texture = images.setdefault(2 * id(image) + is_opaque, len(model.images))
            if texture == len(model.images):
                pixels = (image.convert("RGB") if is_opaque else image).convert("RGBA").tobytes()
                model.images.append((image.width, image.height, pixels))
    corners = (faces + len(model.vertices)).tolist()
    model.vertices += (part.vertices @ matrix[:3, :3].T + matrix[:3, 3]).tolist()
    for face, color, texels in zip(corners, _as_srgb(linear), points, strict=True):
        model.add_face(face, tuple(color), texture, texels)


def _as_srgb(linear: Any) -> Any:
    """glTF's colours are linear light, and the engine's are sRGB from 0 to 255."""
    colors = linear.clip(0, 1)
    rgb = colors[:, :3]
    colors[:, :3] = np.where(rgb <= 0.0031308, 12.92 * rgb, 1.055 * rgb ** (1 / 2.4) - 0.055)
    return np.rint(colors * 255).astype(int).tolist()
