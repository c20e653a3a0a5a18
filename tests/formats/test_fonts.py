"""The default font, font files, and the text that they draw."""

import tracemalloc
from importlib import resources

import numpy as np
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from bge_core import AssetError, BadValueError, Graphics

NO_FONT_HAS_THIS = "\U0010fffd"


@pytest.fixture
def graphics(tmp_path):
    with Graphics(root=tmp_path) as graphics:
        yield graphics


@pytest.fixture
def font(graphics):
    return graphics.load_font(None, 32)


@pytest.fixture
def ink(graphics, font):
    def ink(text, font=font, size=(200, 80), left=10, top=10):
        lines = text.split("\n")
        bitmap = font.render(graphics, *size, lines, [left] * len(lines), top)
        pixels = np.asarray(bitmap.to_image())
        assert (pixels[pixels[..., 3] > 0][:, :3] == 255).all()
        return pixels[..., 3]

    return ink


def write_font(path, advance=8):
    """Ten units to the em. "A" is a block from x = 1 to 5 and 6 high, and "AA" kerns by -2."""
    is_ttf = path.suffix == ".ttf"
    builder = FontBuilder(1000, isTTF=is_ttf)
    builder.setupGlyphOrder([".notdef", "A"])
    builder.setupCharacterMap({ord("A"): "A"})
    pen = TTGlyphPen(None) if is_ttf else T2CharStringPen(advance * 100, None)
    pen.moveTo((100, 0))
    for point in [(100, 600), (500, 600), (500, 0)]:
        pen.lineTo(point)
    pen.closePath()
    if is_ttf:
        builder.setupGlyf(dict.fromkeys([".notdef", "A"], pen.glyph()))
    else:
        builder.setupCFF("Block", {}, dict.fromkeys([".notdef", "A"], pen.getCharString()), {})
    builder.setupHorizontalMetrics(dict.fromkeys([".notdef", "A"], (advance * 100, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200, lineGap=100)
    builder.addOpenTypeFeatures("feature kern { pos A A -200; } kern;")
    builder.save(path)


@pytest.mark.parametrize("name", ["block.ttf", "block.otf"])
def test_a_font_file_is_measured_kerned_and_drawn_to_the_pixel(graphics, ink, tmp_path, name):
    write_font(tmp_path / name)
    block = graphics.load_font(name, 10)
    assert (block.size, block.ascent, block.line_height) == (10, 8, 11)
    assert [block.text_width(text) for text in ("", "A", "AA")] == [0, 8, 14]
    assert block.with_size(20).text_width("AA") == 28
    expected = np.zeros((30, 20), np.uint8)
    expected[5:11, 3:7] = expected[5:11, 9:13] = expected[16:22, 3:7] = 255
    assert (ink("AA\nA", block, (20, 30), left=2, top=3) == expected).all()


def test_a_changed_file_is_read_again(graphics, tmp_path):
    write_font(tmp_path / "block.ttf")
    assert graphics.load_font("block.ttf", 10).text_width("A") == 8
    write_font(tmp_path / "new.ttf", advance=9)
    (tmp_path / "block.ttf").write_bytes((tmp_path / "new.ttf").read_bytes() + bytes(4))
    assert graphics.load_font("block.ttf", 10).text_width("A") == 9


def test_the_default_font_is_a_ttf_file_with_fixed_measures(graphics, font, ink):
    file = resources.files("fontpkg_inter") / "files" / "Inter[opsz,wght].ttf"
    assert (ink("Score 42", graphics.load_font(file, 32)) == ink("Score 42")).all()
    assert (font.ascent, font.line_height) == (31, 39)


@pytest.mark.parametrize("letters", ["éñßøłőşệ", "Ωλάψ", "ЖщЯїґ", "€…←→♥★✓"])
def test_the_default_font_has_more_than_ascii(ink, letters):
    pictures = {ink(letter).tobytes() for letter in [*letters, NO_FONT_HAS_THIS, " "]}
    assert len(pictures) == len(letters) + 2


def test_the_default_font_kerns(font):
    assert font.text_width("AVAVAV") < font.text_width("AAAVVV") - 4


def test_combining_marks_sit_on_their_letter(font, ink):
    assert (ink("e\u0301") == ink("é")).all()
    # No single character is an X with an acute accent.
    assert font.text_width("X\u0301") == font.text_width("X")
    rows, columns = np.nonzero(ink("X\u0301") != ink("X"))
    letter_rows, letter_columns = np.nonzero(ink("X"))
    assert rows.max() < letter_rows.min()
    assert letter_columns.min() < columns.mean() < letter_columns.max()


@pytest.mark.parametrize(
    "unseen", ["\0", "\x07", "\x1b", "\x7f", "\x85", "\u200b", "\ufeff", "\ud800"]
)
def test_control_characters_draw_nothing(font, ink, unseen):
    assert font.text_width(unseen) == 0
    assert (ink(f"1{unseen}2") == ink("12")).all()


def test_a_tab_is_spaces(ink):
    assert (ink("a\tb") == ink("a   b")).all()


@pytest.mark.parametrize(("left", "top"), [(0, 0), (15, 22), (40, 30), (150, 0), (0, 60)])
def test_text_is_cut_off_at_the_bitmaps_edges(ink, left, top):
    window = ink("Wjgy", size=(12, 12), left=10 - left, top=10 - top)
    assert (window == ink("Wjgy")[top : top + 12, left : left + 12]).all()


@pytest.mark.parametrize("text", ["Score 1047", "fjf_/.,iTAVW", "Åq\u0323\u0301\u0308 jÉ"])
@pytest.mark.parametrize(("left", "top"), [(10, 10), (-7, -12), (150, 60)])
def test_a_line_looks_the_same_alone_as_in_a_paragraph(ink, text, left, top):
    alone = ink(text, left=left, top=top)
    assert alone.any()
    assert (alone == ink(text + "\n", left=left, top=top)).all()


def test_changing_text_does_not_fill_memory(graphics):
    font = graphics.load_font(None, 400)
    tracemalloc.start()
    try:
        for number in range(6000):
            font.text_width(f"Score {number} of a great many")
        for code in range(0x100, 0x300):
            font.render(graphics, 1, 1, [chr(code)], [0], 0)
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held < 8 << 20


@pytest.mark.parametrize("size", [0, -3, 10**9, float("nan")])
def test_an_impossible_size_is_refused(font, size):
    with pytest.raises(BadValueError, match="size"):
        font.with_size(size)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[:10], "cut short"),
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[:4] + bytes(500), "damaged"),
        (lambda data: data[:-330] + bytes(330), "damaged"),
        (lambda data: b"<html>Not found</html>", "not a TrueType or OpenType font"),
        (lambda data: b"wOF2" + data, "TTF or OTF version"),
    ],
)
def test_a_damaged_font_is_refused(graphics, tmp_path, damage, cause):
    file = tmp_path / "block.ttf"
    write_font(file)
    file.write_bytes(damage(file.read_bytes()))
    with pytest.raises(AssetError, match=rf"block\.ttf.*{cause}"):
        graphics.load_font("block.ttf", 10)
