"""Reads glTF and GLB files, through trimesh."""

from __future__ import annotations

import base64
import functools
import io
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
import trimesh
from PIL import Image

from bge_core import AssetError
from bge_core.decoding import IMAGE_FORMATS, Tally, open_image, parse_json, pixel_tally, read_file
from bge_core.limits import LARGEST_FILE
from bge_formats.gltf_survey import survey
from bge_formats.model_data import ModelData

_COMPRESSIONS = {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression"}
_GLB_JSON_START = 20
_GLB_CHUNK_HEADER = 8


def read_gltf(path: Path) -> ModelData:
    """Return the file's scene as one model, each node where its transforms put it."""
    data = read_file(path).removeprefix(b"\xef\xbb\xbf")
    try:
        with np.errstate(all="ignore"), warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)
            return _read(data, path.parent)
    except (AssetError, MemoryError):
        raise
    except Exception as error:  # trimesh checks little, and so may raise anything.
        raise AssetError(f"It is damaged, or not glTF 2 ({error!r}). Export it again.") from error


def _read(data: bytes, folder: Path) -> ModelData:
    model = ModelData()
    is_binary = data.startswith(b"glTF")
    header = _header(data, is_binary)
    survey(header)
    files = _outside_files(model, folder, header)
    _check_image_sizes(header, data if is_binary else b"", files)
    load: Any = trimesh.load_scene
    scene = load(io.BytesIO(data), "glb" if is_binary else "gltf", resolver=files, process=False)
    parts = [each for each in _placed(scene) if isinstance(each[0], trimesh.Trimesh)]
    _check_textures([part for part, _ in parts])
    images: dict[int, int] = {}
    for part, matrix in parts:
        _add_part(model, part, matrix, images)
    return model


def _check_image_sizes(header: Any, binary: bytes, files: dict[str, bytes]) -> None:
    """trimesh would drop an image that is far too large without a word."""

    @functools.cache
    def bytes_at(uri: str) -> bytes:
        if not uri:
            start = _GLB_JSON_START + int.from_bytes(binary[12:16], "little")
            return binary[start + _GLB_CHUNK_HEADER :]
        return files[uri] if uri in files else base64.b64decode(uri.partition("base64,")[2])

    for number, entry in enumerate(header.get("images", [])):
        if "bufferView" in entry:
            view = header["bufferViews"][entry["bufferView"]]
            start = view.get("byteOffset", 0)
            whole = bytes_at(header["buffers"][view["buffer"]].get("uri", ""))
            blob = whole[start : start + view["byteLength"]]
        else:
            blob = bytes_at(entry.get("uri", "data:"))
        # One that cannot be opened matters only if it is used.
        with suppress(OSError), open_image(io.BytesIO(blob), f"Its image {number}"):
            pass


def _placed(scene: Any) -> list[tuple[Any, Any]]:
    """Return each part and its matrix. trimesh's own look-up is cubic in a node's depth."""
    edges = {child: (parent, about) for parent, child, about in scene.graph.to_edgelist()}

    @functools.cache
    def matrix_of(node: str) -> Any:
        if node not in edges:
            return np.eye(4)
        parent, about = edges[node]
        return matrix_of(parent) @ np.array(about["matrix"])

    nodes = scene.graph.nodes_geometry
    return [(scene.geometry[edges[node][1]["geometry"]], matrix_of(node)) for node in nodes]


def _check_textures(parts: list[Any]) -> None:
    """trimesh has read only their headers so far."""
    materials = [getattr(part.visual, "material", None) for part in parts]
    images = [getattr(material, "baseColorTexture", None) for material in materials]
    pixels = pixel_tally()
    for image in {id(each): each for each in images if each is not None}.values():
        if image.format not in (*IMAGE_FORMATS, "MPO"):
            raise AssetError(f"One of its textures is {image.format}. Use PNG or JPEG.")
        pixels.add(image.width * image.height)


def _header(data: bytes, is_binary: bool) -> Any:
    if is_binary:
        if len(data) < max(_GLB_JSON_START, int.from_bytes(data[8:12], "little")):
            raise AssetError("It is cut short. Save or copy it again.")
        data = data[_GLB_JSON_START : _GLB_JSON_START + int.from_bytes(data[12:16], "little")]
    try:
        header = parse_json(data)
    except AssetError:
        raise
    except ValueError as error:
        raise AssetError(f"It is not glTF 2 ({error}). Export it again.") from None
    for name in _COMPRESSIONS.intersection(header.get("extensionsRequired", [])):
        raise AssetError(f"It is compressed with {name}. Export it without compression.")
    return header


def _outside_files(model: ModelData, folder: Path, header: Any) -> dict[str, bytes]:
    """Read the files that it names, so that a missing one is reported and nothing is fetched."""
    files = {"": b""}  # trimesh would take an empty dict for none.
    size = Tally("bytes in the files that it names", LARGEST_FILE, "Make them smaller.")
    for kind in ("buffers", "images"):
        for entry in header.get(kind, []):
            uri = entry.get("uri", "data:")
            if uri.startswith("data:") or uri in files:
                continue
            file = model.find_file(folder, unquote(uri))
            if file is not None:
                size.add(file.stat().st_size)
                files[uri] = read_file(file)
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
