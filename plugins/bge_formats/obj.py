"""Reads Wavefront OBJ files and their MTL materials.

trimesh is not used here, as it misreads negative indexes and concave faces.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bge_core import AssetError
from bge_core.decoding import read_file
from bge_core.limits import MOST_TRIANGLES, MOST_VERTICES
from bge_formats.model_data import (
    ModelData,
    bad_line,
    check_corners,
    check_size,
    mean_color,
    numbers,
)
from bge_formats.text import text_of

_COMMENT = re.compile(r"(^|\s)#.*")
_MAP_OPTION = re.compile(r"-(?:(?:imfchan|type)\s+\S+|(\w+)((?:\s+(?:on|off|[-+.\d]+))+))\s+")


@dataclass
class _Material:
    folder: Path
    color: list[float] | None = None
    opacity: float | None = None
    texture: str | None = None
    scale: tuple[float, float] = (1.0, 1.0)
    shift: tuple[float, float] = (0.0, 0.0)


def read_obj(path: Path) -> ModelData:
    """Return every object and group in the file as one model."""
    model = ModelData()
    tints: list[list[float] | None] = []
    texels: list[list[float]] = []
    materials: dict[str, _Material] = {}
    faces: list[tuple[int, str, list[int], list[int]]] = []
    libraries: set[str] = set()
    name = ""
    triangles = 0
    text = text_of(read_file(path))
    # Counting lines as exporters write them refuses a huge file at once. Parsing finds the rest.
    check_size(text.count("\nv "), text.count("\nf "))
    for number, keyword, rest in _statements(text):
        try:
            if keyword == "v":
                values = numbers(rest.partition("#")[0].split(), 3)
                model.vertices.append(values[:3])
                tints.append(values[3:6] if len(values) >= 6 else None)
            elif keyword == "vt":
                texels.append([*numbers(rest.partition("#")[0].split(), 1), 0.0])
            elif keyword == "f":
                faces.append((number, name, *_face(rest, len(model.vertices), len(texels))))
                triangles += len(faces[-1][2]) - 2
            elif keyword == "usemtl":
                name = rest
            elif keyword == "mtllib" and rest not in libraries:
                libraries.add(rest)
                _read_libraries(model, path.parent, rest, materials)
        except ValueError as error:
            raise bad_line(number, error) from None
        if triangles > MOST_TRIANGLES or len(tints) > MOST_VERTICES:
            check_size(len(tints), triangles)

    if any(max(tint) > 1 for tint in tints if tint):
        tints = [tint and [channel / 255 for channel in tint] for tint in tints]
    textures: dict[str, int | None] = {}
    for number, name, corners, places in faces:
        _check_range(number, "vertex", corners, len(model.vertices))
        material = materials.get(name)
        if material is None:
            if name and materials:
                model.warn(f"Its material {name} is in none of its MTL files. Add it to one.")
            material = _Material(path.parent)
        texture, points = None, None
        if len(places) == len(corners) and texels:
            _check_range(number, "texture point", places, len(texels))
            points = [_texture_point(texels[place], material) for place in places]
            if material.texture and name not in textures:
                textures[name] = model.add_image_file(material.folder, material.texture)
            texture = textures.get(name)
        # Exporters write any Kd beside a texture, black included, so the texture replaces it.
        colors = [[1.0, 1.0, 1.0]]
        if texture is None and material.color:
            colors = [material.color]
        elif texture is None:
            colors = [tint for corner in corners if (tint := tints[corner])] or colors
        opacity = 1.0 if material.opacity is None else material.opacity
        color = mean_color([[*each, opacity] for each in colors])
        model.add_face(corners, color, texture, points)
    return model


def _statements(text: str) -> Iterator[tuple[int, str, str]]:
    """Yield each statement's last line number, its keyword in lower case, and the rest."""
    held: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        line = (_COMMENT.sub("", line) if "#" in line else line).strip()
        if line.endswith("\\"):
            held.append(line[:-1])
            continue
        if held:
            line, held = " ".join([*held, line]), []
        if line.strip():
            keyword, *rest = line.split(None, 1)
            yield number, keyword.lower(), "".join(rest).strip()


def _face(text: str, vertex_count: int, texel_count: int) -> tuple[list[int], list[int]]:
    corners, places = [], []
    words = text.partition("#")[0].split()
    check_corners(len(words), "Its face")
    for word in words:
        vertex, texel, *_ = [*word.split("/"), ""]
        corners.append(_index(vertex, vertex_count))
        if texel:
            places.append(_index(texel, texel_count))
    if len(corners) < 3:
        raise ValueError(f"A face needs at least 3 corners, not {len(corners)}.")
    return corners, places


def _index(word: str, count: int) -> int:
    try:
        index = int(word)
    except ValueError:
        raise ValueError(f"The index {word!r} is not a whole number.") from None
    if index == 0 or index < -count:
        raise ValueError(f"There is no index {index}: they count from 1, or back to -{count}.")
    return index - 1 if index > 0 else count + index


def _check_range(number: int, what: str, indexes: list[int], count: int) -> None:
    if max(indexes) >= count:
        cause = f"It uses {what} {max(indexes) + 1}, and the file has {count}."
        raise bad_line(number, ValueError(cause))


def _texture_point(texel: list[float], material: _Material) -> tuple[float, float]:
    (across, up), (right, raised) = material.scale, material.shift
    return texel[0] * across + right, 1 - (texel[1] * up + raised)


def _read_libraries(
    model: ModelData, folder: Path, text: str, materials: dict[str, _Material]
) -> None:
    # Spaces separate files, unless they are part of one file's name.
    is_one = model.find_file(folder, text) is not None
    for name in [text] if is_one else re.split(r'(?i)(?<=\.mtl)"?\s+', text):
        file = model.find_file(folder, name)
        if file is None:
            model.warn(f"Its material file {name} is missing. Put it in {folder}.")
            continue
        try:
            _read_library(model, file, materials)
        except OSError as error:
            model.warn(f"Its material file {name} cannot be read. {error.strerror}.")
        except AssetError as error:
            model.warn(str(error))


def _read_library(model: ModelData, file: Path, materials: dict[str, _Material]) -> None:
    material = _Material(file.parent)
    for number, keyword, rest in _statements(text_of(read_file(file))):
        try:
            if keyword == "newmtl":
                material = materials[rest] = _Material(file.parent)
            elif keyword == "kd":
                material.color = (numbers(rest.split(), 1) * 3)[:3]
            elif keyword == "d":
                material.opacity = numbers(rest.split()[-1:], 1)[0]
            elif keyword == "map_kd":
                _read_map(material, rest)
        except ValueError as error:
            model.warn(f"Line {number} of {file.name} is ignored. {error}")


def _read_map(material: _Material, text: str) -> None:
    at = 0
    while option := _MAP_OPTION.match(text, at):
        if option[1] == "s":
            across, up, *_ = [*numbers(option[2].split(), 1), 1.0]
            material.scale = (across, up)
        elif option[1] == "o":
            right, raised, *_ = [*numbers(option[2].split(), 1), 0.0]
            material.shift = (right, raised)
        at = option.end()
    material.texture = text[at:]
