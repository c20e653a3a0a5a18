"""Opens and checks TrueType and OpenType files."""

from __future__ import annotations

import functools
import struct
from pathlib import Path

import uharfbuzz as harfbuzz

from bge_core import AssetError
from bge_core.decoding import read_file
from bge_formats.fonts import Typeface
from bge_formats.signatures import WEB_FONT_STARTS, is_font

_REQUIRED_TABLES = {"cmap", "head", "hhea", "hmtx", "maxp"}
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_DAMAGED = "It is damaged or cut short ({}). Copy or download it again."


def open_typeface(path: Path) -> Typeface:
    """Return the typeface in a file, or a collection's first. An unchanged file is read once."""
    status = path.stat()
    return _open(path, (status.st_mtime_ns, status.st_ctime_ns, status.st_size))


@functools.lru_cache(maxsize=16)
def _open(path: Path, version: tuple[int, ...]) -> Typeface:
    data = read_file(path)
    if data.startswith(WEB_FONT_STARTS):
        raise AssetError("It is a compressed web font (WOFF). Use its TTF or OTF version.")
    if not is_font(data):
        raise AssetError("It is not a TrueType or OpenType font. Use a TTF or OTF file.")
    # HarfBuzz never refuses a file: it would draw a damaged one as blanks.
    tables = _table_names(data)
    if missing := _REQUIRED_TABLES - tables:
        raise AssetError(_DAMAGED.format(f"it has no {min(missing)} table"))
    if not tables & _OUTLINE_TABLES:
        raise AssetError("It has no outlines, only pictures of glyphs. Use a scalable font.")
    face = harfbuzz.Face(data)
    font = harfbuzz.Font(face)
    extents = (font.get_glyph_extents(font.get_nominal_glyph(each) or 0) for each in face.unicodes)
    if not any(each is not None and each.width for each in extents):
        raise AssetError(_DAMAGED.format("none of its characters can be drawn"))
    return Typeface(face)


def _table_names(data: bytes) -> set[str]:
    """Return the tables that the file lists, having checked that each is all there."""
    names = set()
    try:
        start = struct.unpack_from(">I", data, 12)[0] if data.startswith(b"ttcf") else 0
        for index in range(struct.unpack_from(">H", data, start + 4)[0]):
            tag, _, offset, length = struct.unpack_from(">4sIII", data, start + 12 + 16 * index)
            if offset + length > len(data):
                raise AssetError(_DAMAGED.format("a table runs past its end"))
            if not tag.isascii():
                raise AssetError(_DAMAGED.format("a table's name is not text"))
            names.add(tag.decode())
    except struct.error:
        raise AssetError(_DAMAGED.format("its list of tables is incomplete")) from None
    return names
