"""Reads PLY files, as text or binary. trimesh cuts their concave faces into wrong triangles."""

from __future__ import annotations

import codecs
import re
import struct
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bge_core import AssetError
from bge_core.decoding import read_file
from bge_formats.model_data import (
    ModelData,
    bad_line,
    check_corners,
    check_size,
    mean_color,
    numbers,
)
from bge_formats.text import text_lines

_CODES = {
    **dict(zip("char uchar short ushort int uint float double".split(), "bBhHiIfd", strict=True)),
    **dict(zip("int8 uint8 int16 uint16 int32 uint32".split(), "bBhHiI", strict=True)),
    **{"float32": "f", "float64": "d"},
}
_ORDERS = {"ascii": "", "binary_little_endian": "<", "binary_big_endian": ">"}
_TEXEL_NAMES = (("s", "t"), ("u", "v"), ("texture_u", "texture_v"))
_INDEX_NAMES = ("vertex_indices", "vertex_index")
_COLOR_NAMES = ("red", "green", "blue", "alpha")
_LIST_NAMES = {*_INDEX_NAMES, "texcoord"}
_NUMBER_NAMES = {*"xyz", *_COLOR_NAMES, *(name for pair in _TEXEL_NAMES for name in pair)}
_Row = dict[str, Any]


@dataclass
class _Element:
    count: int
    properties: dict[str, list[str]] = field(default_factory=dict)
    """The struct code of each; for a list, that of its length and that of its items."""
    rows: list[_Row] = field(default_factory=list)

    def color(self, row: _Row) -> list[float]:
        """Return a row's channels from 0 to 1, or none."""
        if not {"red", "green", "blue"} <= row.keys():
            return []
        full = {"f": 1, "d": 1, "H": 65535}.get(self.properties["red"][0], 255)
        return [row.get(name, full) / full for name in _COLOR_NAMES]


def read_ply(path: Path) -> ModelData:
    """Return the file's faces, with their colours and texture."""
    data = read_file(path)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", errors="replace").encode()
    end = re.search(rb"end_header[ \t]*(\r\n|\n|\r)", data)
    if end is None:
        raise AssetError("It has no end_header line. Export it again as PLY.")
    header = text_lines(data[: end.start()])
    order, elements, image = _read_header(header)
    vertices, faces = (elements.get(name, _Element(0)) for name in ("vertex", "face"))
    check_size(vertices.count, faces.count)
    body = data[end.end() :]
    # Every value takes a byte at least.
    if sum(each.count * len(each.properties) for each in elements.values()) > len(body):
        raise _cut_short()
    take = _binary_reader(body, order) if order else _text_reader(body, len(header) + 1)
    for element in elements.values():
        for number in range(element.count if element.properties else 0):
            row: _Row = {}
            for name, codes in element.properties.items():
                row[name] = take(codes[0])
                if len(codes) == 2:
                    length = _whole(row[name])
                    if name in _INDEX_NAMES:
                        check_corners(length, f"Face {number}")
                    row[name] = [take(codes[1]) for _ in range(length)]
            element.rows.append(row)
    model = ModelData()
    texture = model.add_image_file(path.parent, image) if image else None
    _fill(model, vertices, faces, texture)
    return model


def _read_header(lines: list[str]) -> tuple[str, dict[str, _Element], str]:
    order, image = "", ""
    elements: dict[str, _Element] = {}
    element = _Element(0)
    for number, line in enumerate(lines, 1):
        try:
            match line.split():
                case ["format", name, *_]:
                    order = _ORDERS[name]
                case ["comment", "TextureFile", *words]:
                    image = " ".join(words)
                case ["element", name, count]:
                    element = elements[name] = _Element(_whole(float(count)))
                case ["property", "list", _, _, name] if name in _NUMBER_NAMES:
                    raise ValueError
                case ["property", _, name] if name in _LIST_NAMES:
                    raise ValueError
                case ["property", "list", length, item, name]:
                    element.properties[name] = [_CODES[length], _CODES[item]]
                case ["property", kind, name]:
                    element.properties[name] = [_CODES[kind]]
        except (KeyError, ValueError):
            raise bad_line(number, ValueError(f"PLY has no {line.strip()!r}.")) from None
    return order, elements, image


def _whole(value: float) -> int:
    if not (value >= 0 and value.is_integer()):
        raise AssetError(f"It has {value:g} as a count or an index. Export the model again.")
    return int(value)


def _cut_short() -> AssetError:
    return AssetError("It is cut short: its header promises more. Save or copy it again.")


def _binary_reader(body: bytes, order: str) -> Callable[[str], float]:
    layouts = {code: struct.Struct(order + code) for code in _CODES.values()}
    at = 0

    def take(code: str) -> float:
        nonlocal at
        start, at = at, at + layouts[code].size
        if at > len(body):
            raise _cut_short()
        return float(layouts[code].unpack_from(body, start)[0])

    return take


def _text_reader(body: bytes, first_line: int) -> Callable[[str], float]:
    lines = enumerate(text_lines(body), first_line)
    words = ((number, word) for number, line in lines for word in line.split())

    def take(code: str) -> float:
        number, word = next(words, (0, ""))
        if not word:
            raise _cut_short()
        try:
            # Exporters write NaN for a normal that they cannot work out.
            return float(word) if "nan" in word.lower() else numbers([word], 1)[0]
        except ValueError as error:
            raise bad_line(number, error) from None

    return take


def _fill(model: ModelData, vertices: _Element, faces: _Element, texture: int | None) -> None:
    if not {"x", "y", "z"} <= vertices.properties.keys():
        raise AssetError("Its vertices lack x, y or z. Export it again as a mesh.")
    model.vertices += [(row["x"], row["y"], row["z"]) for row in vertices.rows]
    names = next((pair for pair in _TEXEL_NAMES if vertices.properties.keys() >= set(pair)), ())
    for number, face in enumerate(faces.rows):
        listed: list[float] = next((face[name] for name in _INDEX_NAMES if name in face), [])
        corners = [_whole(each) for each in listed]
        if len(corners) < 3 or max(corners) >= len(vertices.rows):
            raise AssetError(
                f"Face {number} needs 3 or more indexes below {len(vertices.rows)}, "
                f"not {corners[:20]}. Export the model again."
            )
        rows = [vertices.rows[corner] for corner in corners]
        colors = [faces.color(face)] if faces.color(face) else [vertices.color(r) for r in rows]
        flat = face.get("texcoord") or [row[name] for row in rows for name in names]
        points = None
        if len(flat) == 2 * len(corners):
            points = [(u, 1 - v) for u, v in zip(flat[::2], flat[1::2], strict=True)]
        color = mean_color(colors) if colors[0] else None
        model.add_face(corners, color, texture if points else None, points)
