"""Text that is shaped from remembered pairs comes out as HarfBuzz would shape it whole."""

import random
from importlib import resources

import pytest
import uharfbuzz as harfbuzz
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

from bge_core import Graphics

CHARACTERS = {"A": "A", "V": "V", "1": "one", "7": "seven", "`": "grave", "\u0301": "acute"}
KERN = "feature kern { pos A V -170; pos V A -30; pos one seven 55; %s } kern;"
RULES = {
    "pairs": KERN % "",
    "pairs that shift": KERN % "pos A <10 20 30 0> A <NULL>;",
    "pairs that consume both": KERN % "pos V <0 0 -40 0> V <0 0 90 0>;",
    "triples": KERN % "pos one A' 300 V;",
    "ligature": "feature rlig { sub A V A by other; } rlig;",
    "unused ligature": KERN % "" + "feature liga { sub A V A by other; } liga;",
    "alternate": "feature rclt { sub V A A' by other; } rclt;",
    "by script": "languagesystem DFLT dflt; languagesystem latn dflt;"
    "feature kern { script latn; pos one seven -200; } kern;"
    "feature locl { script latn; sub seven by other; } locl;",
    "mark": "table GDEF { GlyphClassDef [A V], , [grave acute], ; } GDEF;"
    "feature kern { lookupflag IgnoreMarks; pos A V -170; } kern;",
    "skipped letters": "table GDEF { GlyphClassDef [A V], , , ; } GDEF;"
    "feature kern { lookupflag IgnoreBaseGlyphs; pos one seven -170; } kern;",
    "required": "languagesystem DFLT dflt; languagesystem latn dflt;"
    "feature ss01 { script latn; language dflt required; sub V A A' by other; } ss01;",
    "old kerning": "",
}


def write_font(path, rules):
    names = [".notdef", "other", *CHARACTERS.values()]
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(key): name for key, name in CHARACTERS.items()})
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((300, 600))
    pen.lineTo((500, 0))
    pen.closePath()
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics({name: (500 + 37 * i, 0) for i, name in enumerate(names)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    if rules:
        builder.addOpenTypeFeatures(rules)
    else:
        pairs = KernTable_format_0()
        pairs.coverage, pairs.kernTable = 1, {("A", "V"): -171, ("V", "A"): 40}
        table = builder.font["kern"] = newTable("kern")
        table.version, table.kernTables = 0, [pairs]
    builder.save(path)


def check_against_harfbuzz(path, alphabets, monkeypatch):
    """Return how many of the last hundred lines the engine asked HarfBuzz to shape."""
    with Graphics() as graphics:
        font = graphics.load_font(path, 23)
    plain = harfbuzz.Font(harfbuzz.Face(path.read_bytes()))
    plain.scale = (23 * 64, 23 * 64)
    shape, asked = harfbuzz.shape, []
    monkeypatch.setattr(harfbuzz, "shape", lambda *given: asked.append(shape(*given)))
    chance = random.Random(8)
    for _ in range(8):
        asked.clear()
        lines = [
            "".join(chance.choices(chance.choice(alphabets), k=chance.randint(1, 9)))
            for _ in range(100)
        ]
        glyphs, spans = font.shape(lines)
        asked_count = len(asked)
        for index, line in enumerate(lines):
            buffer = harfbuzz.Buffer()
            buffer.add_str(line)
            buffer.language = "und"
            buffer.guess_segment_properties()
            shape(plain, buffer, {"calt": False, "liga": False})
            expected = []
            for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
                expected += [info.codepoint, at.x_advance, at.x_offset, at.y_offset]
            start, end, width = spans[3 * index : 3 * index + 3]
            assert list(glyphs[start:end]) == expected, line
            assert width == -(-sum(expected[1::4]) // 64) == font.text_width(line)
    return asked_count


@pytest.mark.parametrize("name", RULES)
def test_every_kind_of_rule_is_obeyed(tmp_path, monkeypatch, name):
    write_font(tmp_path / "font.ttf", RULES[name])
    alphabets = ["AV", "17", "AV17", "AV17`", "AV\u0301"]
    asked = check_against_harfbuzz(tmp_path / "font.ttf", alphabets, monkeypatch)
    if name in ("pairs", "unused ligature", "by script"):
        assert asked < 25  # Only lines with an accent are left.


def test_the_default_font_is_shaped_alike_in_any_script(monkeypatch):
    path = resources.files("fontpkg_inter") / "files" / "Inter[opsz,wght].ttf"
    alphabets = ["AVTo.", "fij->", "17/ ,", "1\u20442", "iX\u0301\u0323", "ГДЖ.ж", "\u0644\u06271"]
    check_against_harfbuzz(path, alphabets, monkeypatch)
