"""Reads from a font's layout rules whether its ASCII text can be shaped a pair at a time."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from typing import Any

import uharfbuzz as harfbuzz

PRINTABLE_ASCII = range(0x20, 0x7F)

# Apple's layout tables, and the old kerning table, whose pairs move their second glyph too.
_OTHER_LAYOUT_TABLES = {"kern", "kerx", "mort", "morx", "trak"}
# HarfBuzz applies these only around a fraction slash, which is not ASCII.
_FRACTION_FEATURES = ["dnom", "frac", "numr"]
_OUTLINE_TABLES = ["CFF ", "CFF2", "glyf", "gvar", "loca"]
_SINGLE, _PAIR = 1, 2
_EXTENSION = {"GSUB": 7, "GPOS": 9}
_SKIPS_LETTERS = 0x2 | 0x4  # Flags of a lookup: it passes over base glyphs, or ligatures.
_NO_FEATURE = 0xFFFF


def is_pairwise(face: Any, unused_features: list[str]) -> bool:
    """Whether, in ASCII text without marks, only the next character can affect a glyph.

    Then a character always has the same glyph, and the next one decides only how it is placed.
    HarfBuzz's subsetter finds the rules that such text can reach. Any doubt answers False.
    """
    if _OTHER_LAYOUT_TABLES & set(face.table_tags):
        return False
    request = harfbuzz.SubsetInput()
    request.unicode_set.update(PRINTABLE_ASCII)
    for feature in unused_features + _FRACTION_FEATURES:
        request.layout_feature_tag_set.discard(int.from_bytes(feature.encode()))
    for table in _OUTLINE_TABLES:
        request.drop_table_tag_set.add(int.from_bytes(table.encode()))
    try:
        reachable = harfbuzz.subset(face, request)
        return not any(
            _requires_a_feature(face.reference_table(name).data)
            or _looks_further(name, reachable.reference_table(name).data)
            for name in _EXTENSION
        )
    except (RuntimeError, struct.error):
        return False


def _requires_a_feature(table: bytes) -> bool:
    """Whether a script applies a feature unasked, which the subsetter may have dropped."""
    for script in _offsets(table, _short(table, 4), 0, 6) if table else ():
        language = _short(table, script)
        if language and _short(table, script + language + 2) != _NO_FEATURE:
            return True
    return False


def _looks_further(name: str, table: bytes) -> bool:
    """Whether any rule does more than change one glyph, or place the first of two neighbours."""
    for lookup in _offsets(table, _short(table, 8), 0, 2) if table else ():
        if _short(table, lookup + 2) & _SKIPS_LETTERS:
            return True
        for rule in _offsets(table, lookup, 4, 2):
            kind = _short(table, lookup)
            if kind == _EXTENSION[name]:
                kind, distance = struct.unpack_from(">HI", table, rule + 2)
                rule += distance
            is_kerning = name == "GPOS" and kind == _PAIR and _short(table, rule + 6) == 0
            if kind != _SINGLE and not is_kerning:
                return True
    return False


def _offsets(table: bytes, start: int, header: int, record: int) -> Iterator[int]:
    """Follow a counted list, `header` bytes after `start`, of records that end in an offset."""
    for index in range(_short(table, start + header) if start else 0):
        yield start + _short(table, start + header + record * (index + 1))


def _short(table: bytes, at: int) -> int:
    return int(struct.unpack_from(">H", table, at)[0])
