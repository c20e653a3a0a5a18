"""Reads STL files, as text or binary. trimesh refuses a binary one with trailing bytes."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from pathlib import Path

from bge_core import AssetError
from bge_core.decoding import read_file
from bge_formats.model_data import ModelData, bad_line, check_size, numbers
from bge_formats.text import text_lines

_HEADER_SIZE = 84
_TRIANGLE = struct.Struct("<12x9f2x")
_Facet = list[tuple[float, ...]]


def read_stl(path: Path) -> ModelData:
    """Return the file's triangles, with equal corners joined into one vertex."""
    data = read_file(path)
    count = int.from_bytes(data[80:_HEADER_SIZE], "little")
    end = _HEADER_SIZE + count * _TRIANGLE.size
    # A binary header may start with "solid" too. Text, read as a count, claims many megabytes.
    if len(data) >= end:
        check_size(0, count)
        rows = _TRIANGLE.iter_unpack(data[_HEADER_SIZE:end])
        facets: Iterator[_Facet] = ([row[:3], row[3:6], row[6:]] for row in rows)
    else:
        check_size(0, data.lower().count(b"endloop"))
        lines = text_lines(data)
        if any("\0" in line for line in lines[1:]) or "\0" in lines[0][80:] or not any(lines):
            raise AssetError(
                f"It is cut short: its {count} triangles need {end} bytes, and it has "
                f"{len(data)}. Save or copy it again."
            )
        facets = _text_facets(lines)
    model = ModelData()
    places: dict[tuple[float, ...], int] = {}
    for facet in facets:
        model.add_face([places.setdefault(corner, len(places)) for corner in facet])
    model.vertices += places
    return model


def _text_facets(lines: list[str]) -> Iterator[_Facet]:
    facet: _Facet = []
    is_open = False
    for number, line in enumerate(lines, 1):
        words = line.lower().split()
        if words and words[0] in ("solid", "endsolid") and "vertex" not in words:
            is_open = words[0] == "solid"
            continue
        try:
            for place, word in enumerate(words):
                if word == "vertex":
                    facet.append(tuple(numbers(words[place + 1 : place + 4], 3)))
                elif word == "endloop":
                    if len(facet) < 3:
                        raise ValueError(f"Its facet needs 3 vertices, not {len(facet)}.")
                    yield facet
                    facet = []
        except ValueError as error:
            raise bad_line(number, error) from None
    if facet or is_open:
        missing = "endloop" if facet else "endsolid"
        raise AssetError(f"It is cut short: it ends with no {missing}. Save or copy it again.")
