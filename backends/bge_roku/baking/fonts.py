"""Cuts a font down to a game's characters, and tabulates the desktop's measures of them."""

from __future__ import annotations

import json
import unicodedata
from collections import defaultdict
from itertools import pairwise
from typing import Any

import uharfbuzz as harfbuzz

from bge_core import AssetError
from bge_roku.baking.sfnt import rebuild

_ALWAYS = {chr(code) for code in (*range(0x20, 0x7F), *range(0xA0, 0x100))} | set(
    "\u2013\u2014\u2018\u2019\u201c\u201d\u2022\u2026\u20ac"
)
# Every pair of this many characters is measured; of the rest, pairs that the game has.
_MOST_PAIRED = 360
_FEATURES = {"calt": False, "liga": False}  # As the desktop's fonts have them.
_LAYOUT_TABLES = (b"GDEF", b"GPOS", b"GSUB", b"STAT", b"kern")
_UNDRAWN = {"Cc", "Cs", "Zl", "Zp"}


def needs_shaping(texts: set[str]) -> bool:
    """Whether any of the text would be wrong if drawn a character at a time."""
    return any(
        unicodedata.bidirectional(character) in ("R", "AL") or unicodedata.combining(character)
        for character in set().union(*texts)
    )


def bake_font(data: bytes, family: str, texts: set[str]) -> dict[str, bytes]:
    """Return the channel's files for a font: its outlines, and the table for `text.brs`."""
    face = harfbuzz.Face(data)
    if not {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
        raise AssetError("A Roku reads only TrueType and OpenType fonts. Use a TTF or OTF file.")
    wanted = _ALWAYS.union(*texts)
    characters = sorted(each for each in wanted if unicodedata.category(each) not in _UNDRAWN)
    outlines = rebuild(_subset(face, characters), family)
    file = family + (".otf" if outlines.startswith(b"OTTO") else ".ttf")
    table = {"file": file, **_measure(face, characters, texts)}
    return {
        f"fonts/{file}": outlines,
        f"fonts/{family}.json": json.dumps(table, separators=(",", ":")).encode(),
    }


def _subset(face: Any, characters: list[str]) -> Any:
    request = harfbuzz.SubsetInput()
    request.unicode_set.update(harfbuzz.Set({ord(each) for each in characters}))
    for tag in _LAYOUT_TABLES:
        request.drop_table_tag_set.add(int.from_bytes(tag))
    flags = harfbuzz.SubsetFlags
    request.flags = flags.NO_HINTING | flags.NOTDEF_OUTLINE | flags.NO_LAYOUT_CLOSURE
    if face.has_var_data:
        request.flags |= flags.SET_OVERLAPS_FLAG | flags.DOWNGRADE_CFF2
        request.pin_all_axes_to_default(face)
    return harfbuzz.Face(harfbuzz.subset(face, request).blob.data)


def _measure(face: Any, characters: list[str], texts: set[str]) -> dict[str, Any]:
    """Return the font's measures in its own units."""
    font = harfbuzz.Font(face)
    advances, inked = {}, set()
    for character in characters:
        shaped = _shape(font, character)
        advances[character] = sum(each.x_advance for each in shaped.glyph_positions)
        extents = [font.get_glyph_extents(each.codepoint) for each in shaped.glyph_infos]
        if any(each is not None and each.width for each in extents):
            inked.add(character)

    pairs = _kerning(font, advances, texts)
    # Characters that kern alike share a row or a column. The first of each is all zeros.
    rows: dict[tuple[tuple[str, int], ...], int] = {(): 0}
    row_of = {each: rows.setdefault(tuple(pairs[each].items()), len(rows)) for each in characters}
    lookups = [dict(row) for row in rows]
    columns = {(0,) * len(rows): 0}
    glyphs = {}
    for each in characters:
        column = columns.setdefault(tuple(row.get(each, 0) for row in lookups), len(columns))
        glyphs[str(ord(each))] = [advances[each], row_of[each], column, int(each in inked)]

    extents = font.get_font_extents("ltr")
    return {
        "em": face.upem,
        "ascender": extents.ascender,
        "descender": -abs(extents.descender),
        "gap": max(0, extents.line_gap),
        "missing": [font.get_glyph_h_advance(0), 0, 0, 1],
        "glyphs": glyphs,
        "kerning": list(zip(*columns, strict=True)),
    }


def _kerning(font: Any, advances: dict[str, int], texts: set[str]) -> dict[str, dict[str, int]]:
    """Return, for each character, the others that it is kerned against, and by how much."""
    spacing = [each for each, advance in advances.items() if advance and not needs_shaping({each})]
    paired = spacing[:_MOST_PAIRED]
    rest = set(spacing[_MOST_PAIRED:])
    found: dict[str, dict[str, int]] = defaultdict(dict)

    def measure(first: str, second: str) -> None:
        width = sum(each.x_advance for each in _shape(font, first + second).glyph_positions)
        if kern := width - advances[first] - advances[second]:
            found[first][second] = kern

    for index, first in enumerate(paired):
        # One line holds this character before and after each later one.
        line = first + first + "".join(second + first for second in paired[index + 1 :])
        positions = _shape(font, line).glyph_positions
        if len(positions) == len(line):
            for (left, right), position in zip(pairwise(line), positions, strict=False):
                if kern := position.x_advance - advances[left]:
                    found[left][right] = kern
        else:
            for left, right in pairwise(line):
                measure(left, right)
    if rest:
        known = set(spacing)
        for pair in {pair for text in texts for pair in pairwise(text)}:
            if known.issuperset(pair) and not rest.isdisjoint(pair):
                measure(*pair)
    return {each: dict(sorted(found[each].items())) for each in advances}


def _shape(font: Any, text: str) -> Any:
    buffer = harfbuzz.Buffer()
    buffer.add_str(text)
    buffer.language = "und"
    buffer.direction = "ltr"
    buffer.guess_segment_properties()
    harfbuzz.shape(font, buffer, _FEATURES)
    return buffer
