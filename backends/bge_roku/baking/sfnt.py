"""Rewrites a font file so that a device and the simulator find and place it alike."""

from __future__ import annotations

import struct
from typing import Any

_COPYRIGHT = 0
_CHECKSUM_TOTAL = 0xB1B0AFBA
_REGULAR = 1 << 6
_BLANK_POST = struct.pack(">H30x", 3)  # Version 3 has no glyph names.
_BLANK_OS2 = struct.pack(">6xH70x", 5)  # Version 0, of medium width.


def rebuild(face: Any, family: str) -> bytes:
    """Return a HarfBuzz face as the regular style of `family`, with a known baseline.

    A device puts the baseline the `hhea` ascender below where text is drawn. The simulator puts
    it half the descender, plus the em's share of the typographic ascender, below. With these
    values both are an em and a quarter, which is also what `GetAscent` reports.
    """
    tables = {tag: bytearray(face.reference_table(tag).data) for tag in face.table_tags}
    em = face.upem
    ascender, descender = em + em // 4, 2 * (em // 4)
    struct.pack_into(">hhh", tables["hhea"], 4, ascender, -descender, 0)
    struct.pack_into(">I", tables["head"], 8, 0)
    struct.pack_into(">H", tables["head"], 44, 0)
    # A desktop does without these two, but the simulator's browser refuses such a font.
    tables.setdefault("post", bytearray(_BLANK_POST))
    if len(tables.get("OS/2", b"")) < len(_BLANK_OS2):
        tables["OS/2"] = bytearray(_BLANK_OS2)
    struct.pack_into(">H", tables["OS/2"], 4, 400)
    struct.pack_into(">H", tables["OS/2"], 62, _REGULAR)
    struct.pack_into(">hhhHH", tables["OS/2"], 68, em, 0, 0, ascender, descender)
    notice = face.get_name(_COPYRIGHT) or ""
    names = {_COPYRIGHT: notice, 1: family, 2: "Regular", 3: family, 4: family, 6: family}
    tables["name"] = _name_table(names)
    return _pack(tables)


def _name_table(names: dict[int, str]) -> bytearray:
    table = bytearray(struct.pack(">HHH", 0, len(names), 6 + 12 * len(names)))
    strings = b""
    for number, name in names.items():
        encoded = name.encode("utf-16-be")
        # Windows, Unicode, US English.
        table += struct.pack(">6H", 3, 1, 0x409, number, len(encoded), len(strings))
        strings += encoded
    return table + strings


def _pack(tables: dict[str, bytearray]) -> bytes:
    count = len(tables)
    power = count.bit_length() - 1
    directory = b"\0\1\0\0" if "glyf" in tables else b"OTTO"
    directory += struct.pack(">4H", count, 16 << power, power, 16 * count - (16 << power))
    body = bytearray()
    starts = {}
    for tag, table in sorted(tables.items()):
        starts[tag] = 12 + 16 * count + len(body)
        padded = table + bytes(-len(table) % 4)
        directory += struct.pack(">4sIII", tag.encode(), _checksum(padded), starts[tag], len(table))
        body += padded
    font = bytearray(directory) + body
    struct.pack_into(">I", font, starts["head"] + 8, (_CHECKSUM_TOTAL - _checksum(font)) % 2**32)
    return bytes(font)


def _checksum(data: bytearray) -> int:
    return int(sum(struct.unpack(f">{len(data) // 4}I", data)) % 2**32)
